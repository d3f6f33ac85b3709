"""Illegal, stale and malformed choices are refused with a reason, and change nothing."""

from functools import cache

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from spearhead import records
from spearhead.agents import make_agent
from spearhead.engine import decisions
from spearhead.engine.decisions import ChoiceError
from tests.battles import moments

KINDS = [getattr(decisions, name) for name in decisions.__all__ if name.startswith("Choose")]

ATOMS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-2, 40),
    st.floats(),
    st.just(10**400),
    st.text(max_size=4),
    st.just("u0"),
)
JUNK = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=1)
    ),
)


@cache
def one_of_each_kind():
    found = {}
    for seed in range(20):
        for game in moments(seed=seed):
            if game.decision and type(game.decision) not in found:
                found[type(game.decision)] = game.copy()
        if len(found) == len(KINDS):
            return found
    raise AssertionError(f"no battle had a {set(KINDS) - set(found)}")


def spoiled(choice, data):
    """The choice with one part of it replaced."""
    if isinstance(choice, tuple | list) and choice and data.draw(st.integers(0, 4)):
        at = data.draw(st.integers(0, len(choice) - 1))
        return [*choice[:at], spoiled(choice[at], data), *choice[at + 1 :]]
    return data.draw(JUNK)


class BadChoices(RuleBasedStateMachine):
    @initialize(kind=st.sampled_from(KINDS))
    def start(self, kind):
        self.game, self.agent = one_of_each_kind()[kind].copy(), make_agent("random", 0)

    def legal(self):
        return self.agent.choose(self.game.view(self.game.decision.player))

    def attempt(self, choice):
        game = self.game
        before = records.checkpoint(game), len(game.log), len(game.choices), game.decision
        try:
            game.apply(choice)
        except ChoiceError as error:
            reason = str(error)
        else:
            return
        assert len(reason) > 10
        assert (records.checkpoint(game), len(game.log), len(game.choices), game.decision) == before

    @rule(choice=JUNK)
    def malformed(self, choice):
        self.attempt(choice)

    @rule(data=st.data())
    def nearly_legal(self, data):
        if self.game.decision:
            self.attempt(spoiled(self.legal(), data))

    @rule(back=st.integers(1, 10))
    def stale(self, back):
        self.attempt(self.game.choices[-back:][0] if self.game.choices else "first")

    @rule()
    def play_on(self):
        if self.game.decision:
            self.game.apply(self.legal())


TestBadChoices = BadChoices.TestCase
TestBadChoices.settings = settings(
    max_examples=60, stateful_step_count=12, deadline=None, derandomize=True
)

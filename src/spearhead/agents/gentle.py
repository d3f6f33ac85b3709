"""The `gentle` agent: it plays the plain game soundly, and leaves the finer points alone."""

import random
from dataclasses import replace

from spearhead.agents.base import Suggestion, pending
from spearhead.agents.estimates.futility import is_scarce
from spearhead.agents.greedy import abilities, combat, pre_battle
from spearhead.agents.greedy.agent import answer
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine.decisions import Choice, ChooseAbility, ChooseMany, ChooseOne, Offer, Topic
from spearhead.game import View
from spearhead.rules.stages import GO_FIRST, GO_SECOND, would_seize

_SELDOM = 0.1


class GentleAgent:
    """It is `greedy` without a thought for its cards, commands or once-per-battle abilities.

    It seldom runs or gangs up on a unit, and never takes two turns in a row. It remembers nothing,
    so it plays alike if it is built afresh for each decision.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._seed = random.Random(seed).getrandbits(32)

    def choose(self, view: View) -> Choice:
        return self.suggest(view).choice

    def suggest(self, view: View) -> Suggestion:
        decision, state = pending(view), view.state
        survey = Survey(state, state.players[decision.player].side, [])
        rng = random.Random(f"{self._seed} {state.clock} {state.serial} {decision.topic}")
        match decision:
            case ChooseOne() if decision.topic in pre_battle.TOPICS and decision.options:
                return Suggestion(rng.choice(list(decision.options)), "Any of these will do.")
            case ChooseOne(topic=Topic.FIRST_TURN) if GO_FIRST.key in decision.options:
                turn = GO_SECOND if would_seize(state, survey.side) else GO_FIRST
                return Suggestion(turn.key, "The players keep taking turns about.")
            case ChooseMany(topic=Topic.DISCARD):
                return Suggestion(decision.default(), "These cards may yet be scored.")
            case ChooseAbility(optional=True):
                keen = rng.random() < _SELDOM
                offers = decision.options.items()
                plain = {key: offer for key, offer in offers if _is_plain(survey, offer, keen)}
                decision = replace(decision, options=plain)
        return answer(survey, decision)


def _is_plain(survey: Survey, offer: Offer, keen: bool) -> bool:
    if not abilities.is_routine(offer):
        return not is_scarce(offer.held) or offer.held.is_a(kw.DEPLOY) or _is_an_arrival(offer)
    if keen:
        return True
    if offer.held.name == kw.CHARGE and offer.unit is not None:
        best = max(combat.charges(survey, offer.unit), key=lambda c: c[0] * c[1], default=None)
        return best is None or best[2].id not in survey.engaged
    return offer.held.name != kw.RUN


def _is_an_arrival(offer: Offer) -> bool:
    """Leaving a unit in reserve for good would look like a fault."""
    return offer.unit is not None and not offer.unit.on_table

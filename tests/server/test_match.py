import pytest

from spearhead.agents import make_agent
from spearhead.server.archive import Archive
from spearhead.server.match import Match
from spearhead.server.messages import NewBattle
from spearhead.server.refusals import RefusedError, UnreadableError
from spearhead.server.settings import Settings
from spearhead.server.store import Store
from tests.server.client import STARTERS

BOTH = (0, 1)


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


@pytest.fixture
def start(store, tmp_path):
    def started(practice=False):
        seats = [{"army": army, "kind": "here"} for army in STARTERS]
        wanted = NewBattle(seats=seats, seed=1, practice=practice)
        return Match(store, Archive(Settings(tmp_path), store).create(wanted, "device"))

    return started


def play(match, until):
    agent = make_agent("greedy")
    while not until(decision := match.game.decision):
        match.answer(decision, agent.choose(match.game.view(decision.player)))


def roll_to_run(match):
    def run_offer(decision):
        return next((key for key in getattr(decision, "options", ()) if key[:4] == "run:"), None)

    play(match, until=run_offer)
    log = list(match.game.log)
    match.answer(match.game.decision, run_offer(match.game.decision))
    return log


def test_a_rolled_die_cannot_be_undone(start):
    match = start()
    roll_to_run(match)
    with pytest.raises(RefusedError, match="once a die is rolled"):
        match.undo(BOTH)


def test_practice_undoes_past_dice_and_cards_even_after_a_restart(start, store):
    match = start(practice=True)
    opening, before_the_roll = list(match.game.log), roll_to_run(match)
    match = Match(store, match.listing)
    match.undo(BOTH)
    assert match.game.log == before_the_roll == Match(store, match.listing).game.log
    while match.undo_point(BOTH) is not None:
        match.undo(BOTH)
    assert match.game.log == opening


def test_a_choice_that_cannot_be_stored_is_not_made(start, store, monkeypatch):
    def full(*arguments):
        raise UnreadableError("The disk is full.")

    match = start()
    decision = match.game.decision
    monkeypatch.setattr(store, "append", full)
    with pytest.raises(UnreadableError):
        match.answer(decision, decision.default())
    assert (match.game.decision.topic, len(match.game.choices)) == (decision.topic, 0)


def test_two_servers_cannot_both_make_the_next_choice(start, store):
    one = start()
    other = Match(store, one.listing)
    one.answer(one.game.decision, "attacker")
    with pytest.raises(UnreadableError, match="changed or deleted elsewhere"):
        other.answer(other.game.decision, "defender")
    assert list(other.game.choices) == ["attacker"]

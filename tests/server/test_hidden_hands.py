"""Two battles that differ only in an unseen hand look alike to the other player."""

import asyncio
import json
import random
from dataclasses import replace

import pytest

from spearhead import records
from spearhead.agents import make_agent
from spearhead.engine.decisions import ASK, PASS
from spearhead.server import computer
from spearhead.server.audience import Guest, updates
from spearhead.server.match import Match, first_step
from spearhead.server.store.rows import new_battle_id
from tests.hands import twin
from tests.server.matches import play


def copy_of(match, record, kind):
    saved = records.kept_in(record)
    ours, theirs = match.listing.seats
    listing = replace(match.listing, id=new_battle_id(), seats=(ours, replace(theirs, kind=kind)))
    match.store.add(listing, first_step(saved), saved.checkpoint)
    return Match(match.store, listing)


def heard(match, guest):
    (text,) = updates(match, [guest])
    return text.replace(match.listing.id, "").replace(match.decision_id, "")


def keeping_cards(match, agent):
    """A choice that shows none of side 1's cards."""
    decision = match.game.decision
    if decision.player == 1 and decision.veiled:
        if decision.topic == "score":
            return []
        choice = agent.choose(match.game.view(1)) if decision.only() is ASK else PASS
        others = (key for key in decision.options if not key.startswith("command/"))
        instead = PASS if decision.optional else next(others)
        return instead if choice.startswith("command/") else choice
    if decision.player == 1 and decision.topic == "discard":
        return []
    return agent.choose(match.game.view(decision.player))


@pytest.mark.parametrize(
    ("kind", "battlepack", "practice"),
    [
        ("computer", "fire-and-jade", False),
        ("computer", "sand-and-bone", True),
        ("link", "city-of-ash", False),
    ],
)
def test_the_same_messages_come_at_the_same_pauses(start, kind, battlepack, practice):
    begun = start(battlepack=battlepack, practice=practice)
    play(begun, until=lambda _: begun.game.state.phase == "hero")
    rng, agent, differed = random.Random(1), make_agent("random", 1), 0
    twins = [copy_of(begun, twin(begun.game, rng, own_deck=False), kind) for _ in range(2)]
    guests = [Guest.holding(match.listing, match.listing.token) for match in twins]
    while twins[0].game.decision and twins[0].game.state.round < 4:
        assert heard(twins[0], guests[0]) == heard(twins[1], guests[1])
        offered = [list(getattr(match.game.decision, "options", ())) for match in twins]
        differed += offered[0] != offered[1]
        choice = json.loads(json.dumps(keeping_cards(twins[0], agent)))
        for match in twins:
            match.answer(match.game.decision, choice)
    assert differed


def test_a_person_is_not_paused_to_veil_a_hand_from_the_computer(start):
    match, asked = start(("here", "computer")), set()

    def note_until_round_2(decision):
        asked.add((decision.player, decision.only() is ASK))
        return match.game.state.round == 2

    play(match, until=note_until_round_2)
    assert asked == {(0, True), (1, True), (1, False)}


@pytest.mark.parametrize(
    ("level", "only", "seconds", "pause"),
    [
        ("greedy", PASS, 0, 0.2),
        ("greedy", ASK, 0.07, 0.2),
        ("search", PASS, 0, 0.5),
        ("search", ASK, 0.4, 0.5),
    ],
)
def test_the_computer_takes_as_long_with_a_card_as_without(
    monkeypatch, level, only, seconds, pause
):
    clock = [0.0]

    class ComputerWorkers:
        async def choose(self, *arguments):
            clock[0] += seconds
            return PASS

    async def sleep(more):
        clock[0] += more

    monkeypatch.setattr(computer, "VEIL_SECONDS", 0.2)
    monkeypatch.setattr(computer, "monotonic", lambda: clock[0])
    monkeypatch.setattr(computer, "sleep", sleep)
    task = computer.Task("", {}, 1, level, 0, only, veiled=True)
    asyncio.run(computer.Computer(ComputerWorkers(), {level: ""})._think(task))
    assert clock == [pytest.approx(pause)]

"""Scenes that the tests of several battlepacks share. The Stormcast are side 0, at the top."""

import pytest

from spearhead.battlepacks.registry import plain_plans
from spearhead.engine.battle import Harm
from spearhead.engine.decisions import Topic
from spearhead.game import Game
from spearhead.rules import casualties, control, scoring
from tests.table import SKAVEN, STORMCAST, Table

PLANS = [plan for plan in plain_plans() if not plan.matched_play]
FOUR_ARMIES = (STORMCAST, SKAVEN, SKAVEN, STORMCAST)

# The dice of a roll-off, and those of a fight in which every attack misses.
SIDE_0_WINS, SIDE_1_WINS = [6, 1], [1, 6]
SEER_MISSES, VERITANT_MISSES = [1] * 3, [1] * 4


def table(realm, *armies, **more):
    """A table in that realm. The Lord-Veritant has lost his Gryph-crow, and so has no ward."""
    pack = next(plan.id for plan in PLANS if realm in plan.twists)
    t = Table(*armies, realm=realm, battlepack=pack, **more)
    t.state.marks = {}
    return t


def holding(card, realm, phase="hero", active=0, side=0):
    """A table in that phase, with the card in the side's hand."""
    t = table(realm)
    t.hand(card, side=side)
    if (phase, active) != ("hero", 0):
        t.skip_to(phase, active)
    return t


def in_each_pack_with(card):
    """Run a test in one realm of each pack that has this tactic or command."""
    plans = [p for p in PLANS if any(card in (c.name, c.command.name) for c in p.tactics)]
    return pytest.mark.parametrize("realm", [next(iter(plan.twists)) for plan in plans])


def duel(t, x=15, y=9):
    """The Lord-Veritant, with the Grey Seer just below in combat."""
    veritant = t.place("Lord-Veritant", x, y)
    return veritant, t.place_below("Grey Seer", veritant)


def kill(t, *units, by=None):
    for unit in units:
        t.run(casualties.destroy(t.battle, Harm(unit, 0, by, None, None)))


def flip(t, *names, to=0):
    """These objectives were the other side's as the turn began."""
    keys = [t.objective(name, held_by=to).key for name in names]
    t.state.control_at_start = t.state.control_at_start | dict.fromkeys(keys, 1 - to)


def settle(t, *answers):
    """Determine control now, whatever the phase."""
    t.run(control.determine_control(t.battle), *answers)


def extra_vp(t, at_round_end=False):
    """What the twist would give each side."""
    return [scoring.twist_points(t.state, side, at_round_end) for side in (0, 1)]


def vp(t):
    return list(scoring.points(t.state))


def asked(t):
    """Who made each decision so far."""
    return [decision.player for decision in t.decisions]


def play_until(game, test):
    """Take the default at each decision, up to the first that passes the test."""
    while not test(game.decision):
        game.apply(game.decision.default())
    return game.decision


def at_terrain(pack, realm, layout, *armies, **more):
    """A game at its first terrain decision, with the defender in the map's first territory."""
    game = Game(*(armies or (STORMCAST, SKAVEN)), battlepack=pack, seed=1, **more)
    play_until(game, lambda decision: decision.topic is Topic.REALM)
    game.apply(realm)
    game.apply(layout)
    game.apply(game.decision.default())
    return game


def assert_scored_by_holding(t, card, objective):
    for place in t.state.battlefield.objectives:
        t.objective(place.name, held_by=int(place.name == objective))
    assert not t.scores(card)
    assert t.scores(card, side=1)

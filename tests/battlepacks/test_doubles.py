"""Spearhead Doubles. Players 0 and 1 are a team, on the left; 2 and 3 are on the right."""

import pytest

from spearhead.abilities import Phase
from spearhead.engine.decisions import Topic
from spearhead.errors import BadInputError
from spearhead.game import Game
from tests.answers import anywhere
from tests.battlepacks.scenes import (
    FOUR_ARMIES,
    SEER_MISSES,
    VERITANT_MISSES,
    asked,
    at_terrain,
    play_until,
    settle,
    table,
    vp,
)
from tests.battles import finished
from tests.table import SKAVEN, STORMCAST


def _table(realm="aqshy", **more):
    return table(realm, *FOUR_ARMIES, **more)


def _twins(t, name):
    return [place for place in t.state.battlefield.objectives if place.name == name]


def _give(t, places, side):
    t.state.control = t.state.control | {place.key: side for place in places}


def test_teammates_take_different_armies():
    with pytest.raises(BadInputError, match="different armies"):
        Game(STORMCAST, SKAVEN, SKAVEN, SKAVEN)


def test_two_boards_lie_side_by_side():
    field = at_terrain("sand-and-bone", "ossia", "straight", *FOUR_ARMIES).state.battlefield
    assert (field.width, field.height, len(field.objectives)) == (30, 44, 8)
    assert [o.shape.centre for o in field.objectives if o.name == "Night"] == [
        (27.5, 17),
        (2.5, 27),
    ]
    assert [round(crypt.shape.centre[1]) for crypt in field.terrain] == [11, 33]
    assert len(field.by_key) == len({area.key for area in field.by_key.values()}) == 20


def test_teammates_roll_off_for_overlord_and_teams_add_their_dice():
    t = _table()
    t.state.phase = Phase.PRE_BATTLE
    t.stage("overlords", dice=[3, 3, 5, 2, 1, 4])
    assert [side.team for side in t.state.sides] == [(0, 1), (3, 2)]
    t.stage("roles", "Attack", dice=[6, 1, 4, 4])
    assert (asked(t), t.state.attacker) == ([3], 1)


def test_priority_and_twists_use_the_doubles_roll_off():
    t = _table()
    t.twist("Wreathed in Smoke", "objective/ignax-2", dice=[6, 1, 4, 4])
    t.skip_to("start of round")
    t.stage("priority", "second", dice=[6, 1, 4, 4])
    assert asked(t) == [2, 2]


@pytest.mark.parametrize(
    ("pack", "realm", "names"),
    [
        ("fire-and-jade", "ghyran", ["Ruined Domicile"] * 2 + ["Ravaged Shrine"] * 2),
        ("sand-and-bone", "dolorum", ["Large Wall", "Large Fence", "Small Fence", "Small Wall"]),
    ],
)
def test_each_team_places_two_large_and_two_small_features(pack, realm, names):
    game = at_terrain(pack, realm, "diagonal", *FOUR_ARMIES)
    play_until(game, lambda decision: decision.topic is not Topic.TERRAIN)
    state = game.state
    placed = [
        (piece.name, piece.placed_by == state.attacker) for piece in state.battlefield.terrain
    ]
    assert placed == [(name, attacks) for attacks in (False, True) for name in names]


def test_the_teams_deploy_an_army_at_a_time_in_the_order_that_they_choose():
    game, pickers, deployers, firsts = Game(*FOUR_ARMIES, seed=3), [], [], []
    while (decision := game.decision).topic is not Topic.FIRST_TURN:
        choice = decision.default()
        if decision.topic is Topic.ENHANCEMENT:
            pickers.append(decision.player)
        elif decision.topic is Topic.OPTION:
            firsts.append(decision.player)
            choice = list(decision.options)[1]
        elif decision.topic is Topic.SET_UP:
            deployers.append(decision.player)
        game = game.copy()  # Every step can be resumed from the state alone.
        game.apply(choice)
    attackers, defenders = (game.state.sides[(game.state.attacker + n) % 2].team for n in (0, 1))
    assert pickers == [*attackers, *defenders]
    assert firsts == [attackers[0], defenders[0]]
    assert deployers == sorted(deployers, key=[attackers[1], defenders[1], *firsts].index)
    assert all(unit.on_table for unit in game.state.units)


def test_a_team_shares_one_hand():
    game = Game(*FOUR_ARMIES, seed=3)
    play_until(game, lambda _: game.state.sides[0].hand_size)
    hands = [game.view(player).hand for player in range(4)]
    assert len(hands[0]) == 3
    assert hands[0] == hands[1] != hands[2] == hands[3]


def test_a_teammates_units_are_friendly_to_cards_but_out_of_reach_of_army_rules():
    t = _table()
    t.hand("Inspiring Presence", "Raid")
    veritant = t.place("Lord-Veritant", 5, 10, player=0)
    seer = t.place("Grey Seer", 20, 10, player=1)
    assert t.can_pick("Shield of Azyr", player=0) == [veritant]
    assert t.can_pick("Inspiring Presence") == [veritant, seer]
    assert t.scores("Raid")
    assert not t.can_use("Cleansing Fires", t.place(veritant, 20, 8))


def test_a_teammates_unit_guards_a_hero_and_is_never_in_combat_with_it():
    t = _table()
    veritant = t.place("Lord-Veritant", 5, 10, player=0)
    engineer = t.place("Warlock Engineer", 5, 2, player=2)
    assert t.attack(engineer, veritant, ranged=True).hit == 3
    t.place_below("Clanrats", veritant, player=1)
    assert t.attack(engineer, veritant, ranged=True).hit == 4
    t.skip_to("movement")
    assert t.can_use("Normal Move", veritant)


def test_teammates_add_their_control_scores():
    t = _table()
    t.place("Lord-Veritant", 13, 11, player=0)
    t.place("Clanrats", 15, 13, player=2, models=3)
    t.place("Grey Seer", 15, 9, player=1)
    settle(t)
    assert t.state.control == {"objective/dracothion": 0}


def test_a_named_objective_takes_both_of_that_name():
    t = _table()
    first, second = _twins(t, "Ignax")
    _give(t, [first], 0)
    assert not t.scores("The Ignax Dais")
    _give(t, [second], 0)
    assert t.scores("The Ignax Dais")


def test_a_terrain_feature_takes_both_but_never_the_crypt():
    t = _table("ossia")
    t.terrain("Large Wall", 8, 2)
    t.terrain("Large Fence", 8, 42)
    t.terrain("Crypt of Blood", 8, 22, side=None)
    t.place("Lord-Veritant", 8, 4, player=0)
    settle(t)
    assert not t.scores("Hold Ground")
    t.place("Grey Seer", 8, 40, player=1)
    settle(t)
    assert t.scores("Hold Ground")


def test_the_long_edges_are_those_of_the_joined_table():
    t = _table()
    t.place("Lord-Veritant", 10, 2, player=0)
    seer = t.place("Grey Seer", 10, 42, player=1)
    assert (t.scores("Take the Flanks"), t.scores("Raze")) == (True, False)
    t.place(seer, 28, 22)
    assert (t.scores("Take the Flanks"), t.scores("Raze")) == (False, True)


def test_teams_take_turns_to_pick_one_unit_from_either_army_to_fight():
    t = _table()
    ours = [t.place("Lord-Veritant", 5, 10, player=0), t.place("Grey Seer", 5, 30, player=1)]
    theirs = [
        t.place_below("Grey Seer", ours[0], player=2),
        t.place_below("Lord-Veritant", ours[1], player=3),
    ]
    t.skip_to("combat")
    order = t.fights(ours[1], theirs[1], dice=(SEER_MISSES + VERITANT_MISSES) * 2)
    assert order == [ours[1], theirs[1], ours[0], theirs[0]]
    assert [d.player for d in t.decisions if d.topic is Topic.FIGHT] == [0, 2]


def test_each_army_calls_its_own_reinforcements():
    t = _table()
    liberators, rats = t.destroyed("Liberators", 0), t.destroyed("Clanrats", 1)
    t.skip_to("movement")
    for player, unit in enumerate((liberators, rats)):
        assert t.can_pick("Call for Reinforcements", player=player) == [unit]
        t.use("Call for Reinforcements", None, anywhere, player=player)
    assert [unit.player for unit in t.state.on_table()] == [0, 1]


@pytest.mark.parametrize(
    ("ours", "theirs", "points"), [(1, 1, 0), (1, 0, 1), (2, 2, 1), (3, 4, 1), (4, 4, 2), (4, 3, 3)]
)
def test_a_team_scores_for_two_objectives_for_four_and_for_more(ours, theirs, points):
    t = _table()
    places = t.state.battlefield.objectives
    _give(t, places[:ours], 0)
    _give(t, places[ours : ours + theirs], 1)
    t.skip_to("end of turn")
    t.stage("score")
    assert vp(t) == [points, 0]


def test_a_whole_battle_finishes():
    game = finished(*FOUR_ARMIES, battlepack="sand-and-bone", modules=["desolation"])
    assert (game.state.round, game.result.vp) == (4, tuple(side.vp for side in game.state.sides))

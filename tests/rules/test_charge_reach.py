import random
from dataclasses import replace

from spearhead.armies import army_ids
from spearhead.dice import Seeded
from spearhead.engine import stats
from spearhead.engine.context import Use
from spearhead.engine.decisions import ChooseMove
from spearhead.engine.roll import Roll
from spearhead.geometry import Polygon, gap, settled
from spearhead.odds import roll_needed
from spearhead.rules import movement
from spearhead.rules.charge_reach import least_charge
from tests.answers import into
from tests.battles import moments
from tests.rules.advanced.test_terrain import Kind, across
from tests.rules.test_movement import duel
from tests.table import Table

MOST = 12


def way_in(game, offer, enemy, total):
    """The move that the game would offer, and accept, had the unit rolled that much."""
    battle = game._runner.battle.fork(Seeded(0))
    unit = battle.state.units[offer.unit.id]
    use = battle.using = Use(battle.state, offer.held, unit.player, unit.side, unit, {}, {})
    use.roll = Roll(stats.CHARGE_ROLL, unit.player, unit, [total])
    decision = next(movement.charge(battle, use, unit), None)
    if not isinstance(decision, ChooseMove) or enemy.shape not in decision.goals:
        return None
    move = decision.contact(enemy.shape)
    return move if move is None else decision.accept(list(move))


def chances_to_charge(seed, *armies, **more):
    """Each unit that may charge, with each enemy, as the charge phases of a battle begin."""
    clock = None
    for game in moments(*armies, seed=seed, agent="greedy", **more):
        decision, state = game.decision, game.state
        if state.phase == "charge" and state.clock != clock and decision.top_level:
            clock = state.clock
            for offer in decision.options.values():
                if offer.held.name == "Charge":
                    yield from ((game, offer, e) for e in state.on_table(1 - offer.unit.side))


def battles():
    for seed, pack in enumerate(("fire-and-jade", "sand-and-bone", "city-of-ash") * 2):
        armies = random.Random(seed).sample(army_ids(), 2)
        yield from chances_to_charge(seed, *armies, battlepack=pack)
    yield from chances_to_charge(0, "stormcast-1000", "skaven-1000", battlepack="border-war")


def test_the_roll_needed_and_all_above_it_have_a_way_in_and_none_below_has():
    hindered = 0
    for game, offer, enemy in battles():
        needs = least_charge(game.state, offer.unit, enemy, MOST) or MOST + 1
        straight = roll_needed(gap(offer.unit.shape, enemy.shape))
        hindered += needs > straight
        for total in range(straight - 1, MOST + 1):
            assert (way_in(game, offer, enemy, total) is not None) == (total >= needs)
    assert hindered > 20


def test_in_the_open_a_charge_needs_the_gap_less_half_an_inch():
    t, red, blue = duel(gap=7.5, phase="charge")
    assert (least_charge(t.state, red, blue, 12), least_charge(t.state, red, blue, 6)) == (7, None)
    t.use("Charge", red, into(blue), dice=[3, 4])
    assert t.state.did(red, "charged")


def test_a_wall_in_the_way_adds_its_climb():
    t, red, blue = across(Kind.OBSTACLE, 10)
    wall = Polygon(((0, 7), (30, 7), (30, 7.5), (0, 7.5)))
    t.reshape(terrain=(replace(t.state.battlefield.terrain[0], shape=wall, height=2.0),))
    t.place(blue, 10, 11)
    assert least_charge(t.state, red, blue, 12) == roll_needed(t.gap(red, blue)) + 2 + 2


def test_a_unit_on_a_tower_with_no_room_is_reached_at_its_foot():
    t, red, blue = across(Kind.AREA, 10)
    top = Polygon(((9.4, 9.4), (10.6, 9.4), (10.6, 10.6), (9.4, 10.6)))
    t.reshape(terrain=(replace(t.state.battlefield.terrain[0], shape=top, height=3.0),))
    t.place(blue, 10, 10)
    t.state.stand(blue, settled(t.state.battlefield.table, blue.shape))
    assert least_charge(t.state, red, blue, 12) == roll_needed(gap(red.shape, top))


def test_an_enemy_with_no_way_in_is_not_offered_as_a_goal():
    t = Table()
    red, near = t.place("Lord-Veritant", 10, 4), t.place("Grey Seer", 16, 4)
    walled = t.place("Warlock Engineer", 10, 10)
    wall = Polygon(((0, 7), (30, 7), (30, 7.5), (0, 7.5)))
    t.reshape(terrain=(replace(t.terrain("Ruined Domicile", 10, 7), shape=wall),))
    t.skip_to("charge")

    def answer(decision):
        assert walled.shape in decision.goals
        assert decision.open_goals() == (near.shape,)
        return decision.any()

    t.use("Charge", red, answer, dice=[3, 3])
    assert t.gap(red, near) <= 0.5

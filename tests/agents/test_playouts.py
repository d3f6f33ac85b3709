import numpy as np
import pytest

from spearhead.agents.playouts import luck, reading
from spearhead.agents.playouts.movement import Orders, Pace
from spearhead.agents.playouts.planning import Planner
from spearhead.agents.playouts.profiles import Figures
from spearhead.agents.value import features, network
from spearhead.agents.value.judging import Margin
from spearhead.engine.clock import Phase
from spearhead.odds.charges import charge_table, crosses
from spearhead.odds.unit_means import Means
from spearhead.rules.control import would_control
from tests.battles import moments
from tests.table import Table

ROLLS = 256


def planner_of(state):
    turn = reading.turn_in(state, state.active)
    position = reading.position_in(state, state.active, reading.figures_in(state, None))
    return Planner(turn, position, Margin(network.trained()), seed=0)


def row(force, unit):
    return force.now.ids.index(unit.id)


@pytest.mark.parametrize("mean", [0.5, 2, 9])
def test_sampled_damage_keeps_its_mean(mean):
    dice = luck.dice_for([0], 0, 2048)[luck.Die.FIGHT]
    assert luck.damage(np.float32([mean]), 0.75, dice).mean() == pytest.approx(mean, abs=0.08)


def test_a_charge_comes_off_as_often_as_the_odds_say():
    table = Table()
    knight, seer = table.place("Lord-Vigilant", 15, 3), table.place("Grey Seer", 15, 13)
    table.skip_to("charge", active=0)
    planner = planner_of(table.state)
    own, foe = planner.position.own, planner.position.foe
    orders = Orders.to_stay(own)
    assert not planner.play(orders, ROLLS).own.charged.any()
    orders.target[row(own, knight)] = row(foe, seer)
    chance = crosses(charge_table(table.state, knight), table.gap(knight, seer))
    charged = planner.play(orders, ROLLS).own.charged[row(own, knight)]
    assert 0.1 < charged.mean() == pytest.approx(chance, abs=0.01)


def test_a_unit_that_runs_goes_further_and_cannot_charge():
    table = Table()
    knight, seer = table.place("Lord-Vigilant", 2, 11), table.place("Grey Seer", 28, 11)
    table.skip_to("movement", active=0)
    planner = planner_of(table.state)
    at = row(planner.position.own, knight)
    orders = Orders.to_stay(planner.position.own)
    orders.goal[at], orders.target[at] = 28 + 11j, row(planner.position.foe, seer)
    ends = []
    for pace in (Pace.WALK, Pace.RUN):
        orders.pace[at] = pace
        ends.append(planner.play(orders, ROLLS).own)
    walked, ran = ends
    assert walked.at[at].real.min() == pytest.approx(2 + table.move(knight), abs=0.01)
    assert ran.at[at].real.mean() == pytest.approx(2 + table.move(knight) + 3.5, abs=0.05)
    assert (walked.charged.any(), ran.charged.any()) == (True, False)


def test_whoever_fights_first_spares_itself_the_blows_of_the_slain():
    losses = []
    for active in (0, 1):
        table = Table()
        rats = table.place("Clanrats A", 12, 12)
        knight = table.place_below("Lord-Vigilant", rats)
        table.skip_to("combat", active=active)
        planner = planner_of(table.state)
        ends = planner.play(Orders.to_stay(planner.position.own), ROLLS)
        force = ends.foe if active else ends.own
        losses.append(knight.warscroll.health - force.health[row(force, knight)].mean())
    assert losses[0] < 0.7 * losses[1]
    assert losses[1] == pytest.approx(0.9 * Means(table.state).damage(rats, knight), rel=0.1)


def test_it_agrees_with_the_rules_on_who_holds_each_objective():
    compared = 0
    for game in moments(seed=2, agent="greedy"):
        state = game.state
        if state.phase is Phase.CHARGE:
            planner = planner_of(state)
            planner.turn.settle_control(planner.position)
            for place, sign in zip(
                state.battlefield.objectives, planner.position.holder, strict=False
            ):
                side = would_control(state, place, state.on_table())
                assert sign == (0 if side is None else 1 if side == state.active else -1)
                compared += 1
    assert compared > 20


def test_figures_that_build_on_others_show_a_new_effect_and_only_while_it_lasts():
    table = Table()
    rats = table.place("Clanrats A", 12, 12)
    liberators = table.place_below("Liberators", rats)
    table.hand("War of Attrition")
    table.skip_to("hero", active=1)
    before = reading.figures_in(table.state, None)
    table.use("Stand Guard", player=0)
    now, later = (each.sides[0] for each in reading.figures_in(table.state, before))
    at = now.ids.index(liberators.id)
    assert (before[0].sides[0].rank[at], now.rank[at], later.rank[at]) == (0, -1, 0)
    assert np.array_equal(now.melee, Figures(table.state).sides[0].melee)


def test_the_value_owes_nothing_to_the_order_of_units_or_to_units_that_are_gone():
    state = next(g.state for g in moments(seed=2, agent="greedy") if g.state.phase is Phase.COMBAT)
    planner = planner_of(state)
    described = features.describe(planner.turn, planner.position, planner.turn.following)
    padded = np.pad(described.own[:, ::-1], ((0, 0), (0, 2), (0, 0)))
    values = [
        network.points_to_come(network.trained(), each, 1)
        for each in (described, described._replace(own=padded))
    ]
    assert values[0] == pytest.approx(values[1], abs=1e-4)


def test_the_value_falls_as_the_mover_loses_units():
    state = next(g.state for g in moments(seed=2, agent="greedy") if g.state.phase is Phase.HERO)
    planner = planner_of(state)
    position, values = planner.position, []
    for unit in range(3):
        values.append(planner.judge.to_come(planner.turn, position, planner.turn.following)[0])
        position.own.health[unit] = position.own.waiting[unit] = 0
    assert values[0] > values[1] + 0.5 > values[2] + 1


def test_it_expects_of_each_side_only_the_cards_that_it_could_yet_hold():
    table = Table()
    table.place("Liberators", 12, 3)
    table.place("Clanrats A", 12, 19)
    table.hand("Raid", "Raze")
    table.skip_to("hero", active=1)
    state, cards = table.state, table.state.plan.tactic
    state.first, state.sides[1] = 1, state.sides[1]._replace(scored=("raid",))
    hands = [cards["raid"], cards["raze"]], []
    position = reading.position_in(state, 1, reading.figures_in(state, None), hands)
    theirs, ours = (
        dict(zip(cards, f.cards[:, 0], strict=False)) for f in (position.own, position.foe)
    )
    assert {key: share for key, share in ours.items() if share} == {"raid": 0.5, "raze": 0.5}
    assert (theirs["raid"], theirs["raze"]) == (0, pytest.approx(1 / 11))

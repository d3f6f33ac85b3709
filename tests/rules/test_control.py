"""Core Rules 12, 24 and 32, and Spearhead's objectives and reinforcements."""

from contextlib import nullcontext
from dataclasses import replace

import pytest

from spearhead.abilities import (
    ANY_HERO_PHASE,
    FRIENDLY,
    FRIENDLY_TERRITORY,
    ONCE_PER_BATTLE,
    REPLACEABLE,
    TARGET,
    THIS,
    YOUR_MOVEMENT_PHASE,
    Ability,
    Heal,
    Models,
    Passive,
    Pick,
    Replace,
    SetUp,
    add,
    beyond,
    inside,
    set_to,
    stats,
    this_battle,
    unit,
)
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.unit import Status
from spearhead.geometry import Circle
from spearhead.rules import control
from tests.answers import anywhere, by, row, stay
from tests.made_up import duel, scroll, skirmish
from tests.table import Table


def holders(t, *answers):
    t.skip_to("end of turn")
    t.stage("control", *answers)
    return {t.state.thing(key).name: side for key, side in t.state.control.items()}


def armies(ours=3, theirs=2, **more):
    return skirmish(
        [unit(scroll("Reds"), ours)], [unit(scroll("Blues", control=2), theirs)], **more
    )


@pytest.mark.parametrize(("y", "held"), [(7.4, {}), (7.6, {"Dracothion": 0})])
def test_a_model_contests_only_by_standing_on_the_objective(y, held):
    t = armies(1)
    t.place("Reds", 15, y)
    assert holders(t) == held


def test_a_unit_away_from_an_objective_adds_nothing_to_a_control_score():
    t = armies(1, 1)
    red, blue = t.place("Reds", 15, 11), t.place("Blues", 28, 20)
    (middle,) = [o for o in t.state.battlefield.objectives if o.name == "Dracothion"]
    assert control.army_scores(t.state, middle, [red, blue]) == [1, 0]


def test_control_scores_count_only_the_models_on_the_objective():
    t = armies(5, 1)
    t.place("Reds", 18, 11)
    t.place("Blues", 14, 11)
    assert holders(t) == {"Dracothion": 1}


def test_a_tie_or_an_empty_objective_changes_nothing():
    t = armies(2, 1)
    t.objective("Dracothion", held_by=1)
    t.objective("Ignax", held_by=0)
    t.place("Reds", 14, 10)
    t.place("Blues", 14, 12)
    assert holders(t) == {"Dracothion": 1, "Ignax": 0}


def test_a_control_score_cannot_fall_below_1():
    t = armies(traits=(Passive("Dread", add(FRIENDLY, stats.CONTROL_SCORE, -9)),))
    assert t.control_score(t.place("Reds", 14, 10)) == 1


def test_a_unit_on_two_objectives_counts_for_the_one_its_player_picks():
    t = armies(9)
    red = t.place("Reds", 6, 6, per_row=9)
    t.reshape(
        objectives=tuple(
            replace(o, shape=Circle(x, 6, 3))
            for o, x in zip(t.state.battlefield.objectives, (5, 15), strict=False)
        )
    )
    assert holders(t, "Vulcatrix") == {"Vulcatrix": 0}
    assert all(control.contests(t.state, red, place) for place in t.state.battlefield.objectives)


def test_a_unit_holds_an_objective_and_terrain_at_once_but_terrain_only_while_there():
    t = armies()
    red = t.place("Reds", 14, 9)
    t.terrain("small", 15, 5.5)
    assert holders(t) == {"Dracothion": 0, "Ravaged Shrine": 0}
    t.place(red, 25, 11)
    assert holders(t) == {"Dracothion": 0}


@pytest.mark.parametrize(("relief_first", "holder"), [(True, 0), (False, None)])
def test_terrain_is_lost_as_soon_as_its_holder_stops_contesting_it(relief_first, holder):
    t = skirmish([scroll("Guard"), scroll("Relief")], [scroll("Blues")])
    shrine = t.terrain("small", 15, 5)
    guard, relief = t.place("Guard", 15, 8), t.place("Relief", 22, 5)
    holders(t)
    t.skip_to("movement", active=0)
    for unit_, move in [(guard, by(0, 5)), (relief, by(-4, 0))][:: -1 if relief_first else 1]:
        t.use("Normal Move", unit_, move)
    assert control.controller(t.state, shrine) == t.state.control.get(shrine.key) == holder
    assert holders(t)[shrine.name] == 0


def test_terrain_stays_held_while_its_holder_counts_towards_other_terrain():
    t = armies(1)
    t.place("Reds", 10, 6)
    t.terrain("small", 10, 3)
    holders(t)
    t.terrain("large", 10, 8)
    assert holders(t, "Ruined Domicile") == {"Ravaged Shrine": 0, "Ruined Domicile": 0}


@pytest.mark.parametrize(("dice", "decider"), [([5, 2], 0), ([2, 5], 1), ([4, 4], 0)])
def test_the_priority_roll_is_won_by_the_higher_die_and_a_tie_by_who_went_first(dice, decider):
    t = Table()
    t.skip_to("start of round")
    t.stage("priority", "second", dice=dice)
    assert (t.decisions[0].player, t.state.active) == (decider, 1 - decider)


def test_any_other_roll_off_is_rolled_again_on_a_tie():
    t = Table()
    t.twist("Wreathed in Smoke", "Ignax", dice=[3, 3, 1, 2])
    assert t.decisions[0].player == 1


@pytest.mark.parametrize(("vp", "underdog"), [((2, 3), 0), ((3, 2), 1), ((2, 2), None)])
def test_the_underdog_has_fewer_victory_points(vp, underdog):
    t = Table()
    t.state.sides = [
        side._replace(vp=points) for side, points in zip(t.state.sides, vp, strict=True)
    ]
    t.skip_to("start of round")
    t.stage("underdog")
    assert t.state.underdog == underdog


def reinforcing(size=2, **changes):
    oath = Ability(
        "Oath", YOUR_MOVEMENT_PHASE, ONCE_PER_BATTLE, effect=this_battle(add(THIS, stats.MOVE, 3))
    )
    levy = scroll("Levy", keywords=("Infantry", "Reinforcements"), abilities=(oath,), **changes)
    t = skirmish([unit(levy, size), scroll("Elite")], [scroll("Blues")])
    t.skip_to("movement")
    return t


def test_reinforcements_may_arrive_by_a_short_edge_near_enemy_territory():
    t = reinforcing()
    t.destroyed("Levy")
    t.use("Call for Reinforcements", None, row(1, 6.5))
    assert [unit.name for unit in t.state.on_table()] == ["Levy (replacement)"]


@pytest.mark.parametrize(
    ("place", "cause"),
    [(row(1, 10.7), "friendly territory"), (row(12, 5.7), "edge"), (row(22, 2), "not in combat")],
)
def test_reinforcements_keep_to_their_territory_the_edge_and_out_of_combat(place, cause):
    t = reinforcing()
    t.destroyed("Levy")
    t.place("Blues", 22, 5)
    with pytest.raises(IllegalChoiceError, match=cause):
        t.use("Call for Reinforcements", None, place)


def test_five_ovals_come_back_and_cannot_claim_that_there_is_no_room():
    for answer in (anywhere, stay):
        t = reinforcing(5, base=(60, 35))
        t.destroyed("Levy")
        with pytest.raises(IllegalChoiceError, match="room") if answer is stay else nullcontext():
            t.use("Call for Reinforcements", None, answer)
        assert sum(len(unit.alive) for unit in t.state.on_table()) == (0 if answer is stay else 5)


def test_only_a_destroyed_unit_with_the_keyword_is_called():
    t = reinforcing()
    t.place("Levy", 5, 5)
    t.destroyed("Elite")
    assert not t.can_use("Call for Reinforcements")


def test_a_replacement_is_a_new_unit_that_cannot_move_at_once_or_be_replaced():
    t = reinforcing()
    original = t.place("Levy", 5, 5)
    t.use("Oath", original)
    t.destroyed(original)
    t.use("Call for Reinforcements", None, anywhere)
    new = t.state.units[-1]
    assert (t.move(new), new.general, t.can_use("Oath", new)) == (6, False, True)
    assert "set up this turn" in t.why_not("Normal Move", new)
    t.skip_to("charge")
    assert t.can_use("Charge", new)
    t.destroyed(new)
    t.skip_to("movement", active=0)
    assert not t.can_use("Call for Reinforcements")


def test_a_part_replacement_has_the_models_picked_and_that_size_for_good():
    halve = Ability(
        "Halve",
        ANY_HERO_PHASE,
        declare=Pick(REPLACEABLE),
        effect=Replace(TARGET, beyond(6), models=2),
    )
    mixed = unit(scroll("Levy"), Models(3), Models(1, name="Captain"))
    t = skirmish([mixed], [scroll("Blues")], (halve,))
    t.destroyed("Levy")
    t.use("Halve", None, ["Captain", "Levy 1"], anywhere)
    assert ([model.name for model in t.state.units[-1].roster], t.state.units[-1].slain) == (
        ["Captain", ""],
        [],
    )


def test_a_unit_can_move_before_it_is_set_up_again():
    blink = Ability("Blink", YOUR_MOVEMENT_PHASE, effect=SetUp(FRIENDLY, beyond(6)))
    t, red, _ = duel(gap=9, phase="movement", traits=(blink,))
    t.use("Normal Move", red, by(1, 0))
    t.use("Blink", None, row(25, 3))
    assert red.shape.centre == (25, 3)


def test_an_ability_whose_set_up_has_no_room_is_not_spent():
    blink = Ability("Blink", ANY_HERO_PHASE, ONCE_PER_BATTLE, effect=SetUp(FRIENDLY, beyond(40)))
    t, red, _ = duel(phase="hero", traits=(blink,))
    t.use("Blink", None, stay)
    assert (red.shape.centre, t.can_use("Blink")) == ((10, 8), False)
    t.skip_to("hero")
    assert t.can_use("Blink")


def test_only_reserves_placed_by_a_deploy_ability_are_lost_after_round_3():
    t = skirmish([scroll("Deep"), scroll("Late")], [scroll("Blues")])
    deep, late = t.state.units[:2]
    deep.status, late.status = Status.RESERVE, Status.HELD_BACK
    for round, status in ((2, "in reserve"), (3, "destroyed")):
        t.skip_to("end of round", round=round)
        t.stage("reserves")
        assert (deep.status, late.status) == (status, "held back")


@pytest.mark.parametrize(("y", "near"), [(3.5, True), (3.6, False)])
def test_distance_to_an_edge_is_from_the_rim_of_the_base(y, near):
    t = armies(1)
    t.place("Reds", 15, 22 - y)
    assert t.scores("Raze") is near


def test_a_unit_off_the_battlefield_is_not_outside_any_territory():
    lure = Ability(
        "Lure", ANY_HERO_PHASE, declare=Pick(FRIENDLY & ~inside(FRIENDLY_TERRITORY)), effect=Heal(1)
    )
    t = armies(traits=(lure,))
    t.destroyed("Reds")
    assert not t.can_use("Lure")


def skirmishers():
    loose = Passive("Loose", set_to(THIS, stats.COHERENCY, 2))
    levy = scroll("Levy", keywords=("Reinforcements",), abilities=(loose,))
    return skirmish([unit(levy, 2)], [scroll("Blues")])


def apart(inches):
    return lambda decision: [(5, 2, 0), (6 + inches, 2, 0)]


@pytest.mark.parametrize("inches", [2, 2.1])
def test_a_units_own_coherency_range_applies_as_it_deploys(inches):
    t = skirmishers()
    t.skip_to("deployment")
    with pytest.raises(IllegalChoiceError, match="oheren") if inches > 2 else nullcontext():
        t.use("Deploy Unit", t.unit("Levy"), apart(inches))
    assert len(t.state.on_table()) == (inches <= 2)


def test_a_replacement_is_set_up_with_its_warscrolls_coherency_range():
    t = skirmishers()
    t.destroyed("Levy")
    t.skip_to("movement")
    t.use("Call for Reinforcements", None, apart(2))
    assert [body.x for body in t.state.units[-1].shape.bodies] == [5, 8]

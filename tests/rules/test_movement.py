"""Core Rules 6, 7, 14 and 15, and Spearhead's terrain."""

from contextlib import nullcontext

import pytest

from spearhead.abilities import (
    D3,
    D6,
    ENEMY,
    FRIENDLY,
    INFANTRY,
    Ability,
    Passive,
    RollDice,
    add,
    kw,
    must_use,
    passes_across,
    stats,
    unit,
    you_declare,
)
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.rules.attack_profile import cover
from spearhead.rules.combat_range import in_combat, sees
from spearhead.rules.targets import reach
from tests.answers import by, into, positional, stay
from tests.made_up import BOW, INCH, SWORD, duel, scroll, skirmish

FLYER = scroll("Reds", move=12, keywords=("Infantry", "Fly"))


def refused(cause):
    return pytest.raises(IllegalChoiceError, match=cause)


def alone(ours=None):
    t, red, blue = duel(ours, phase="movement")
    t.place(blue, 28, 20)
    return t, red


def path(*points):
    return [(0, [(x, y, 0) for x, y in points])]


def test_a_normal_move_goes_exactly_as_far_as_move():
    t, red = alone()
    t.use("Normal Move", red, by(6, 0))
    assert red.shape.centre == (16, 8)
    t.skip_to("movement", active=0)
    with refused(r'move 6\.05", but may move 6"'):
        t.use("Normal Move", red, by(-6.05, 0))


def test_every_leg_of_a_path_counts():
    t, red = alone()
    with refused("may move 6"):
        t.use("Normal Move", red, path((14, 8), (11, 8)))


def test_turning_an_oval_costs_distance():
    t, red = alone(scroll("Reds", base=(4 * INCH, 2 * INCH)))
    with refused("may move 6"):
        t.use("Normal Move", red, [(0, [(15, 8, 0), (15, 8, 90)])])


def test_a_run_adds_its_roll():
    t, red = alone()
    t.use("Run", red, by(10, 0), dice=[4])
    assert t.decisions[-1].limits.distance == 10


def test_a_random_move_is_rolled_after_the_reactions():
    lucky = Ability("Lucky", you_declare(kw.RUN), effect=RollDice(D3))
    t, red, _ = duel(scroll("Reds", move=D6 + 2), gap=12, phase="movement", traits=(lucky,))
    t.use("Run", red, "Lucky", stay, dice=[1, 6, 5])
    assert t.decisions[-1].limits.distance == 13


def test_a_model_cannot_leave_the_battlefield():
    t, red = alone(FLYER)
    with refused("edge"):
        t.use("Normal Move", red, by(0, -7.6))


@pytest.mark.parametrize(("dy", "cause"), [(4, "through another model"), (2.5, "another model")])
def test_a_model_cannot_cross_or_stop_on_a_friend(dy, cause):
    t = skirmish([scroll("Reds"), scroll("Friends")], [scroll("Blues")])
    red, _ = t.place("Reds", 10, 8), t.place("Friends", 10, 10)
    t.skip_to("movement")
    with refused(cause):
        t.use("Normal Move", red, by(0, dy))


@pytest.mark.parametrize("ability", ["Normal Move", "Run"])
def test_no_part_of_a_move_may_enter_combat(ability):
    t, red, _ = duel(gap=4, phase="movement")
    with refused("enter combat"):
        t.use(ability, red, path((10, 9.5), (10, 8)), dice=[1] * (ability == "Run"))


def test_exactly_3_inches_is_out_of_combat():
    t, red, _ = duel(gap=4, phase="movement")
    t.use("Normal Move", red, by(0, 1))
    assert not in_combat(t.state, red)


def test_a_flyer_crosses_models_and_combat_ranges_but_cannot_end_in_them():
    t, red, blue = duel(FLYER, gap=4, phase="movement")
    t.use("Normal Move", red, by(0, 9))
    assert red.shape.centre[1] > blue.shape.centre[1]
    t.skip_to("movement", active=0)
    with refused("enter combat"):
        t.use("Normal Move", red, by(0, -7))


def test_a_unit_in_combat_can_only_retreat_and_one_out_of_it_cannot():
    for gap, offers in ((2.9, [False, False, True]), (3, [True, True, False])):
        t, red, _ = duel(gap=gap, phase="movement")
        assert [t.can_use(name, red) for name in ("Normal Move", "Run", "Retreat")] == offers


def test_retreating_3_inches_from_base_contact_leaves_combat_and_costs_d3():
    t, red, _ = duel(scroll("Reds", health=5), gap=0, phase="movement")
    t.use("Retreat", red, by(0, -3), dice=[2])
    assert (in_combat(t.state, red), red.damage) == (False, 2)


def test_a_retreat_cannot_end_within_combat_range():
    t, red, _ = duel(gap=0, phase="movement")
    with refused("outside the combat range"):
        t.use("Retreat", red, by(0, -2.9), dice=[1])


def test_exactly_half_an_inch_is_coherent():
    t, red = alone(unit(scroll("Reds"), 2))
    t.use("Normal Move", red, path((9.6, 8)))
    t.skip_to("movement", active=0)
    with refused("coherent"):
        t.use("Normal Move", red, path((9.55, 8)))


def test_two_pairs_apart_are_not_coherent():
    t, red = alone(unit(scroll("Reds"), 4))
    with refused("coherent"):
        t.use("Normal Move", red, [(0, [(8, 8, 0)]), (1, [(9.1, 8, 0)])])


@pytest.mark.parametrize(("models", "legal"), [(6, True), (7, False)])
def test_a_single_file_is_coherent_only_up_to_six_models(models, legal):
    t, red = alone(unit(scroll("Reds"), models))
    t.place(red, 10, 8, per_row=7)
    if legal:
        t.use("Normal Move", red, by(0, 1))
    else:
        with refused("coherent"):
            t.use("Normal Move", red, by(0, 1))
    assert red.shape.centre[1] == 8 + legal


def test_a_charge_ending_exactly_half_an_inch_away_succeeds():
    t, red, blue = duel(gap=7.5, phase="charge")
    t.use("Charge", red, by(0, 7), dice=[3, 4])
    assert (t.gap(red, blue), t.state.did(red, "charged")) == (0.5, True)


def test_a_charge_roll_that_falls_short_moves_nobody():
    t, red, blue = duel(gap=7.6, phase="charge")
    t.use("Charge", red, dice=[3, 4])
    assert (t.gap(red, blue), t.state.did(red, "charged")) == (pytest.approx(7.6), False)
    assert not t.can_use("Charge", red)


def test_a_charge_cannot_stop_short_but_can_be_declined():
    t, red, _ = duel(gap=5, phase="charge")
    with refused('within ½"'):
        t.use("Charge", red, by(0, 4.4), dice=[6, 6])
    t.skip_to("charge", active=0)
    t.use("Charge", red, stay, dice=[6, 6])
    assert not t.state.did(red, "charged")


def test_a_compelled_charge_cannot_be_declined_when_it_can_be_made():
    t, red, _ = duel(
        gap=5, phase="charge", traits=(Passive("Hunger", must_use(FRIENDLY, kw.CHARGE)),)
    )
    with refused("so it must be"):
        t.use("Charge", red, stay, dice=[6, 6])


def test_extra_charge_dice_count_as_unmodified_and_a_bonus_does_not():
    traits = (
        Passive("Eager", add(FRIENDLY, stats.CHARGE_DICE, 1), add(FRIENDLY, stats.CHARGE_ROLL, 2)),
    )
    t, red, blue = duel(gap=8, phase="charge", traits=traits)
    t.use("Charge", red, into(blue), dice=[1, 2, 3])
    assert (red.charge_roll, t.decisions[-1].limits.distance) == (6, 8)


def test_no_charging_from_combat():
    t, red, _ = duel(gap=2, phase="charge")
    assert "is in combat" in t.why_not("Charge", red)


def test_a_pile_in_goes_3_inches_and_no_further_from_its_target():
    t, red, blue = duel(gap=2.9)
    t.use("Fight", red, by(0, 2.9), dice=[1])
    assert t.gap(red, blue) == pytest.approx(0, abs=0.01)
    for answer, cause in (
        (by(0, -0.1), "further from"),
        (positional(lambda _: path((10, 9), (10, 10.9))), "may move 3"),
    ):
        t.skip_to("combat")
        with refused(cause):
            t.use("Fight", red, answer)


def test_a_pile_in_must_stay_in_combat_with_everyone():
    t = skirmish([scroll("Reds")], [scroll("Front"), scroll("Back")])
    red, front, _ = t.place("Reds", 10, 10), t.place("Front", 10, 13), t.place("Back", 10, 7)
    t.skip_to("combat")
    with refused("stay in combat with Back"):
        t.use("Fight", red, front, by(0, 1.5))


def test_a_unit_that_charged_but_is_out_of_combat_piles_in_anywhere_and_fights():
    t, red, blue = duel(gap=5)
    assert not t.can_use("Fight", red)
    t.charged(red)
    t.use("Fight", red, by(0, 3), dice=[4, 4, 1])
    assert blue.damage == 1


def walled(ours=None, theirs=None, kind="large", gap=6):
    """The long wall runs from y = 9.5 to 10, between the two units."""
    t, red, blue = duel(ours or scroll("Reds", BOW, SWORD), theirs, gap=gap, phase="movement")
    t.terrain(kind, 10, 9 if kind == "large" else 9.25)
    return t, red, blue


def test_crossing_a_wall_pays_for_the_climb_and_the_way_down():
    t, red, _ = walled(scroll("Reds", move=9), gap=12)
    with refused("may move 9"):
        t.use("Normal Move", red, by(0, 3.2))
    t.skip_to("movement", active=0)
    t.use("Normal Move", red, by(0, 3))
    assert red.shape.centre == (10, 11)


def test_jumping_down_is_free_but_ends_the_move():
    t, red, _ = walled(gap=12)
    t.use("Normal Move", red, by(0, 2.55))
    t.place(red, 10, 8)
    t.skip_to("movement", active=0)
    with refused("may move 6"):
        t.use("Normal Move", red, by(0, 2.9))


def test_a_flyer_crosses_a_wall_freely_but_nobody_stops_on_it():
    t, red, _ = walled(FLYER, gap=12)
    with refused("terrain"):
        t.use("Normal Move", red, by(0, 1.75))
    t.skip_to("movement", active=0)
    t.use("Normal Move", red, by(0, 9))
    assert red.shape.centre == (10, 17)


def test_an_enemy_hidden_behind_a_wall_is_not_in_combat():
    t, red, blue = walled(gap=2)
    assert (sees(t.state, red, blue), in_combat(t.state, red)) == (False, False)


def test_the_enemy_need_only_be_visible_where_the_charge_ends():
    t, red, blue = walled(gap=5)
    t.skip_to("charge")
    t.use("Charge", red, into(blue), dice=[6, 6])
    assert in_combat(t.state, red)


def test_a_charge_cannot_end_beside_an_enemy_that_a_wall_hides():
    t, red, blue = walled(gap=5)
    t.place(blue, 10, 10.5)
    t.place(red, 10, 5)
    t.skip_to("charge")
    with refused("visible enemy"):
        t.use("Charge", red, by(0, 4), dice=[6, 6])


def test_a_visible_enemy_behind_obscuring_terrain_can_be_fought_but_not_shot():
    t, red, blue = walled(theirs=scroll("Blues", keywords=("Monster",), health=9), gap=2.9)
    t.skip_to("combat")
    t.use("Fight", red, dice=[5, 4, 1])
    assert blue.damage == 1
    t.place(blue, 10, 20)
    assert reach(t.state, red, BOW, blue) == "they are behind Obscuring terrain"


def test_small_terrain_gives_cover_but_hides_nothing():
    t, red, blue = walled(kind="small")
    assert (reach(t.state, red, BOW, blue), t.attack(red, blue, "Bow").hit) == ((True,), 5)
    t.charged(blue)
    assert t.attack(red, blue, "Bow").hit == 4


def test_a_flyer_is_neither_hidden_obscured_nor_in_cover():
    t, red, blue = walled(theirs=scroll("Blues", keywords=("Infantry", "Fly")))
    assert (reach(t.state, red, BOW, blue), t.attack(red, blue, "Bow").hit) == ((True,), 4)


@pytest.mark.parametrize(("kind", "its_hit_roll"), [("small", [4]), ("large", [])])
def test_only_the_model_with_a_wall_in_its_way_is_hindered(kind, its_hit_roll):
    t, red, blue = duel(unit(scroll("Reds", BOW), 5), gap=10, phase="shooting")
    t.terrain(kind, 7.3 if kind == "large" else 8.8, 9)
    assert cover(t.state, red, blue) == (True, False, False, False, False)
    t.use("Shoot", red, dice=its_hit_roll + [4] * 8 + [1] * 4)
    assert blue.damage == 4


def test_a_taller_enemy_blocks_sight_but_the_observers_own_unit_does_not():
    giant = scroll("Giant", keywords=("Monster",), base=100)
    t = skirmish([unit(scroll("Reds", BOW), 2)], [scroll("Blues"), giant])
    red = t.place("Reds", 10, 2, per_row=1)
    blue = t.place("Blues", 10, 16)
    assert reach(t.state, red, BOW, blue) == (True, True)
    t.place("Giant", 10, 12)
    assert not sees(t.state, red, blue)


def test_range_and_sight_must_be_met_by_the_same_model():
    t, red, blue = walled(theirs=unit(scroll("Blues"), 10))
    t.place(blue, 10, 11, per_row=10)
    assert sees(t.state, red, blue)
    assert t.gap(red, blue) < 4
    assert not sees(t.state, red, blue, 4)


def test_a_move_may_end_within_3_inches_of_an_enemy_that_cannot_see_it():
    t, red, blue = walled(gap=6)
    t.place(blue, 10, 10.6)
    t.place(red, 10, 5)
    t.use("Normal Move", red, by(0, 3.5))
    assert (t.gap(red, blue) < 3, in_combat(t.state, red)) == (True, False)


def test_a_pile_in_cannot_leave_combat_by_stepping_out_of_sight():
    t = skirmish([scroll("Reds")], [scroll("Front"), scroll("Back")])
    t.terrain("large", 10, 9)
    red, front, _ = t.place("Reds", 13.7, 9), t.place("Front", 11, 7), t.place("Back", 13, 10.7)
    t.skip_to("combat")
    with refused("stay in combat with Back"):
        t.use("Fight", red, front, by(-2.2, -0.1))


def test_passing_across_models_is_only_for_those_that_the_ability_names():
    traits = (Passive("Trample", passes_across(FRIENDLY, ENEMY & INFANTRY)),)
    for keyword, legal in (("Infantry", True), ("Cavalry", False)):
        t, red, blue = duel(
            theirs=scroll("Blues", keywords=(keyword,)), gap=4, phase="charge", traits=traits
        )
        with nullcontext() if legal else refused("through another model"):
            t.use("Charge", red, by(0, 6.2), dice=[4, 4])
        assert (red.shape.centre[1] > blue.shape.centre[1]) is legal

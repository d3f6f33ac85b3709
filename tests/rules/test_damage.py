"""Core Rules 17.2, 18, 21 and 22."""

import pytest

from spearhead.abilities import (
    ANY_HERO_PHASE,
    DAMAGED,
    ENEMY,
    FRIENDLY,
    MODELS,
    THAT,
    THIS,
    YOU,
    Ability,
    Allocate,
    Gain,
    Heal,
    Mark,
    MortalDamage,
    On,
    Passive,
    Pick,
    ReturnModels,
    SlayModel,
    add,
    dice_showing,
    flag,
    melee,
    stats,
    unit,
    ward,
    whenever,
)
from spearhead.engine.battle import done
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.language import Step
from tests.answers import anywhere
from tests.made_up import duel, scroll, skirmish


def bolt(points):
    return Ability(
        "Bolt", ANY_HERO_PHASE, declare=Pick(ENEMY), effect=MortalDamage(points), repeatable=True
    )


def blasted(target, points, *answers, dice=(), enemy_traits=()):
    t, _, blue = duel(
        theirs=target, gap=5, phase="hero", traits=(bolt(points),), enemy_traits=enemy_traits
    )
    t.use("Bolt", None, *([blue.models[n] for n in answer] for answer in answers), dice=dice)
    return t, blue


def test_damage_spills_from_model_to_model():
    t, red, blue = duel(scroll("Reds", melee("Maul", 1, 4, 4, 0, 3)), unit(scroll("Blues"), 5))
    t.use("Fight", red, dice=[4, 4, 1])
    assert len(blue.alive) == 2


def test_damage_short_of_a_models_health_stays_on_the_unit():
    t, blue = blasted(unit(scroll("Blues", health=3), 3), 4)
    assert (len(blue.alive), blue.damage) == (2, 1)
    t.use("Bolt")
    assert (len(blue.alive), blue.damage) == (1, 2)


def test_the_last_model_slain_destroys_the_unit_and_the_rest_is_lost():
    _, blue = blasted(unit(scroll("Blues", health=2), 2), 9)
    assert (blue.status, blue.alive, blue.damage, blue.on_table) == ("destroyed", (), 0, False)


def test_each_point_of_mortal_damage_gets_a_ward_roll():
    _, blue = blasted(scroll("Blues", health=9, ward=5), 3, dice=[5, 4, 1])
    assert blue.damage == 2


def test_only_the_best_ward_applies():
    wards = (Passive("Charm", ward(FRIENDLY, 4), ward(FRIENDLY, 6)),)
    _, blue = blasted(scroll("Blues", health=9, ward=5), 2, dice=[4, 3], enemy_traits=wards)
    assert blue.damage == 1


def test_ward_rolls_can_be_modified_or_forbidden():
    warded = scroll("Blues", health=9, ward=5)
    _, blue = blasted(
        warded, 2, dice=[4, 3], enemy_traits=(Passive("Up", add(FRIENDLY, stats.WARD_ROLL, 1)),)
    )
    assert blue.damage == 1
    _, blue = blasted(warded, 2, enemy_traits=(Passive("None", flag(FRIENDLY, stats.NO_WARD)),))
    assert blue.damage == 2


def test_the_owner_picks_the_slain_models():
    t, blue = blasted(unit(scroll("Blues"), 4), 2, [0, 1])
    assert (blue.alive, t.decisions[-1].player) == ((2, 3), 1)


def test_breaking_coherency_costs_the_fewest_models_and_they_count_as_slain():
    t, blue = blasted(unit(scroll("Blues"), 5), 1, [1])
    assert blue.alive == (2, 3, 4)
    assert sum(deed.did == "slew" for deed in t.state.deeds) == 2


def test_the_owner_picks_between_equal_losses_to_coherency():
    t, _, blue = duel(theirs=unit(scroll("Blues"), 3), gap=5, phase="hero", traits=(bolt(1),))
    t.use("Bolt", None, [blue.models[1]], "Blues 1")
    assert blue.alive == (2,)


def test_seven_survivors_need_two_neighbours_each():
    t, _, blue = duel(theirs=unit(scroll("Blues"), 8), gap=5, phase="hero", traits=(bolt(1),))
    t.place(blue, 10, 14, per_row=4)
    t.use("Bolt", None, [blue.models[7]], "Blues 4")
    assert len(blue.alive) == 6


def test_only_the_first_damage_point_of_a_phase_is_ever_ignored():
    shields = tuple(Passive(name, flag(FRIENDLY, stats.IGNORES_FIRST_DAMAGE)) for name in "AB")
    t, blue = blasted(scroll("Blues", health=9), 3, enemy_traits=shields)
    t.use("Bolt")
    assert blue.damage == 5
    t.skip_to("hero")
    t.use("Bolt")
    assert blue.damage == 7


def test_a_shield_gained_after_the_phases_first_damage_ignores_nothing():
    late = (Passive("Late", flag(FRIENDLY & DAMAGED, stats.IGNORES_FIRST_DAMAGE)),)
    t, blue = blasted(scroll("Blues", health=9), 2, enemy_traits=late)
    t.use("Bolt")
    assert blue.damage == 4


@pytest.mark.parametrize(("cursed", "survives"), [(False, True), (True, False)])
def test_a_unit_that_cannot_be_healed_is_not_saved_by_healing(cursed, survives):
    traits = [Passive("Seed", whenever(stats.WOULD_BE_DESTROYED, FRIENDLY, Heal(1, THAT)))]
    traits += [Passive("Curse", flag(FRIENDLY, stats.NO_HEALING))] * cursed
    _, blue = blasted(scroll("Blues", health=3), 9, enemy_traits=tuple(traits))
    assert (blue.on_table, blue.damage) == (survives, 2 * survives)


def test_the_active_player_allocates_first():
    storm = Ability(
        "Storm", ANY_HERO_PHASE, effect=(MortalDamage(1, ENEMY), MortalDamage(1, FRIENDLY))
    )
    t, red, blue = duel(
        scroll("Reds", health=9, ward=4),
        scroll("Blues", health=9, ward=4),
        phase="hero",
        traits=(storm,),
    )
    t.use("Storm", dice=[6, 1])
    assert (red.damage, blue.damage) == (0, 1)


def test_healing_removes_damage_but_returns_no_model():
    t = skirmish(
        [unit(scroll("Reds", health=4), 2)],
        [scroll("Blues")],
        (Ability("Mend", ANY_HERO_PHASE, effect=Heal(3, FRIENDLY)),),
    )
    red = t.place("Reds", 10, 8, models=1, damage=2)
    t.use("Mend")
    assert (red.damage, len(red.alive)) == (0, 1)


def thinned(left, size=10, per_row=5):
    revive = Ability("Revive", ANY_HERO_PHASE, effect=ReturnModels(2, FRIENDLY), repeatable=True)
    t = skirmish([unit(scroll("Reds"), size)], [scroll("Blues")], (revive,))
    return t, t.place("Reds", 10, 8, models=left, per_row=per_row)


def test_models_return_beside_those_that_were_not_returned_this_phase():
    t, red = thinned(1)
    t.use("Revive", None, [[1, [11.5, 8, 0]]])
    with pytest.raises(IllegalChoiceError, match="coherent"):
        t.use("Revive", None, [[2, [13, 8, 0]]])
    t.skip_to("hero")
    t.use("Revive", None, [[2, [13, 8, 0]]])
    assert red.alive == (0, 1, 2)


def test_a_seventh_model_returns_beside_two_others():
    t, red = thinned(6, per_row=3)
    with pytest.raises(IllegalChoiceError, match="coherent"):
        t.use("Revive", None, [[6, [8.6, 8, 0]]])
    t.use("Revive", None, [[6, [9, 8.55, 0]]])
    assert len(red.alive) == 7


@pytest.mark.parametrize(("gap", "allowed"), [(2, True), (3.5, False)])
def test_a_model_returns_in_combat_only_if_its_unit_already_is(gap, allowed):
    t, red = thinned(1)
    t.place_below("Blues", red, gap)
    if allowed:
        t.use("Revive", None, [[1, [10, 9.1, 0]]])
    else:
        with pytest.raises(IllegalChoiceError, match="in combat"):
            t.use("Revive", None, [[1, [10, 9.1, 0]]])
    assert len(red.alive) == 1 + allowed


def test_only_slain_models_return():
    t, red = thinned(2, size=3)
    with pytest.raises(IllegalChoiceError, match="slain"):
        t.use("Revive", None, [[0, [10, 9.1, 0]]])
    t.use("Revive", None, anywhere)
    assert red.alive == (0, 1, 2)


def rolled(t, name):
    return [(e.faces, e.sides, e.result) for e in t.battle.log if getattr(e, "name", "") == name]


def test_one_abilitys_damage_meets_its_wards_together():
    weapons = melee("Left", 1, 4, 4, 0, 1), melee("Right", 1, 4, 4, 0, 2)
    t, red, _ = duel(scroll("Reds", *weapons), scroll("Blues", health=9, ward=5))
    t.use("Fight", red, dice=[4, 4, 1, 4, 4, 1, 5, 6, 1])
    assert rolled(t, "ward") == [((5, 6, 1), 6, 2)]


def test_no_damage_leaves_no_trace():
    t, blue = blasted(scroll("Blues", health=9), 0)
    assert (t.state.deeds, blue.did) == ((), {})


def test_damage_set_off_by_a_death_waits_for_the_rest_of_the_pool():
    spite = whenever(
        stats.MODEL_SLAIN, FRIENDLY, MortalDamage(1, FRIENDLY), Allocate(), when=MODELS >= 5
    )
    t, blue = blasted(unit(scroll("Blues"), 5), 2, enemy_traits=(Passive("Spite", spite),))
    assert len(blue.alive) == 2
    assert [len(decision.options) for decision in t.decisions] == [5, 3]


def test_a_ward_that_its_own_rolls_can_end_is_rolled_a_die_at_a_time():
    worn = Mark("worn", most=1)
    charm = Passive(
        "Charm",
        ward(THIS, 4, when=~worn.marked),
        whenever(stats.WARD_ROLL.after, THIS, Gain(worn, to=THIS), when=dice_showing(1) >= 1),
    )
    _, blue = blasted(scroll("Blues", health=9, abilities=(charm,)), 4, dice=[4, 1])
    assert blue.damage == 3


class PassOn(Step):
    def run(self, battle, use):
        use.scratch.unit = battle.state.on_table(use.side)[-1]
        return done()

    def describe(self):
        return "another unit takes the point"


def test_a_point_passed_on_meets_no_second_ward_and_none_is_rolled_for_after_death():
    shirk = Passive("Shirk", whenever(stats.ALLOCATING, THIS, On(4, PassOn())))
    t = skirmish(
        [scroll("Reds")],
        [scroll("Boss", health=2, abilities=(shirk,)), scroll("Minion", health=9, ward=2)],
        (bolt(6),),
    )
    boss, minion = t.place("Boss", 5, 15), t.place("Minion", 10, 15)
    t.use("Bolt", None, boss, dice=[4, 1, 4, 1])
    assert (boss.on_table, minion.damage) == (False, 2)


def test_a_spared_unit_loses_the_rest_of_its_pool_and_another_does_not():
    twice = Ability("Twice", ANY_HERO_PHASE, effect=MortalDamage(3, ENEMY))
    echo = Passive("Echo", whenever(stats.DECLARING, YOU, MortalDamage(3, ENEMY)))
    seed = Passive(
        "Seed", whenever(stats.WOULD_BE_DESTROYED, FRIENDLY, Heal(1, THAT), Gain(Mark("seeds")))
    )
    for health, damage, seeds in ((3, 2, 1), (9, 6, 0)):
        t, _, blue = duel(
            theirs=scroll("Blues", health=health),
            phase="hero",
            traits=(twice, echo),
            enemy_traits=(seed,),
        )
        t.use("Twice")
        assert (blue.damage, t.mark("seeds", player=1)) == (damage, seeds)


@pytest.mark.parametrize("watched", [False, True])
def test_the_order_of_a_whole_units_deaths_is_asked_only_if_it_can_matter(watched):
    traits = (
        Passive("Spite", whenever(stats.MODEL_SLAIN, FRIENDLY, Gain(Mark("spite")))),
    ) * watched
    t, blue = blasted(unit(scroll("Blues"), 3), 3, *[[1, 0, 2]] * watched, enemy_traits=traits)
    assert (blue.on_table, len(t.decisions)) == (False, watched)


def test_only_a_units_last_model_is_offered_a_reprieve():
    seed = Passive("Seed", whenever(stats.WOULD_BE_DESTROYED, FRIENDLY, Heal(1, THAT)))
    _, blue = blasted(unit(scroll("Blues", health=2), 2), 4, enemy_traits=(seed,))
    assert (len(blue.alive), blue.damage) == (1, 1)


def test_a_model_slain_outright_is_the_owners_pick_and_gets_no_ward():
    doom = Ability("Doom", ANY_HERO_PHASE, effect=SlayModel(ENEMY))
    t, _, blue = duel(
        theirs=unit(scroll("Blues", health=5, ward=2), 5), phase="hero", traits=(doom,)
    )
    t.use("Doom", None, [blue.models[1]])
    assert [(e.model, e.for_coherency) for e in t.battle.log if hasattr(e, "model")] == [
        (1, False),
        (0, True),
    ]


def test_a_reprieve_saves_a_last_model_from_being_slain_outright():
    doom = Ability("Doom", ANY_HERO_PHASE, effect=SlayModel(ENEMY))
    seed = Passive("Seed", whenever(stats.WOULD_BE_DESTROYED, FRIENDLY, Heal(1, THAT)))
    t, _, blue = duel(phase="hero", traits=(doom,), enemy_traits=(seed,))
    t.use("Doom")
    assert (blue.on_table, blue.damage) == (True, 8)

"""Core Rules 16, 17, 20 and 25 to 27."""

import pytest

from spearhead.abilities import (
    D3,
    ENEMY,
    FRIENDLY,
    MOVED,
    THIS,
    Ability,
    MortalDamage,
    Passive,
    Script,
    add,
    critical_on,
    flag,
    hit_only_on,
    ignores,
    kw,
    melee,
    multiply,
    named,
    opponent_declares,
    ranged,
    set_to,
    stats,
    unit,
    weapon,
    weapons_have,
    whenever,
)
from spearhead.engine.battle import done
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.events import Attacked
from spearhead.rules.targets import reach
from tests.answers import by
from tests.made_up import BOW, SWORD, duel, scroll, skirmish
from tests.table import Table


def armed(*abilities, attacks=1, hit=4, wound=4, rend=0, damage=1):
    return scroll("Reds", melee("Blade", attacks, hit, wound, rend, damage, *abilities))


def boon(*rules):
    return (Passive("Boon", *rules),)


def test_the_worked_example_of_core_rules_18():
    t = Table()
    clawlord = t.place("Clawlord", 13.4, 10.2)
    liberators = t.place("Liberators", 10, 8)
    t.skip_to("combat")
    warhammers = [3, 3, 4, 5, 5, 1, 2, 2] + [3, 4, 6, 1, 2] + [5, 4, 1]  # noqa: RUF005
    grandhammer = [6, 3] + [4] + [2]  # noqa: RUF005
    wards = [6, 6, 1, 2, 3, 5]
    t.use("Fight", liberators, dice=warhammers + grandhammer + wards)
    assert (clawlord.damage, clawlord.on_table) == (4, True)
    assert t.attack(clawlord, liberators, "Warpforged Halberd").attacks == 8


@pytest.mark.parametrize(
    ("dice", "damage"), [([3], 0), ([4, 3], 0), ([4, 4, 4], 0), ([4, 4, 3], 1)]
)
def test_each_step_of_the_sequence_can_end_the_attack(dice, damage):
    t, red, blue = duel()
    t.use("Fight", red, dice=dice)
    assert blue.damage == damage


@pytest.mark.parametrize(
    ("dice", "damage"), [([1], 0), ([2, 1], 0), ([2, 2, 1], 1), ([2, 2, 2], 0)]
)
def test_an_unmodified_1_always_fails(dice, damage):
    traits = boon(
        add(FRIENDLY, stats.HIT, 1), add(FRIENDLY, stats.WOUND, 1), add(ENEMY, stats.SAVE, 1)
    )
    t, red, blue = duel(armed(hit=2, wound=2), scroll("Blues", health=9, save=2), traits=traits)
    t.use("Fight", red, dice=dice)
    assert blue.damage == damage


@pytest.mark.parametrize(
    ("changes", "needs"), [((1, 1), 3), ((-1, -1), 5), ((1, 1, -1), 3), ((1, -1), 4)]
)
def test_hit_and_wound_modifiers_are_summed_and_then_capped_at_1(changes, needs):
    rules = (add(FRIENDLY, stat, n) for stat in (stats.HIT, stats.WOUND) for n in changes)
    t, red, blue = duel(traits=boon(*rules))
    assert (t.attack(red, blue).hit, t.attack(red, blue).wound) == (needs, needs)


@pytest.mark.parametrize(("bonus", "rend", "needs"), [(2, 0, 3), (2, 1, 3), (1, 1, 4), (-1, 2, 7)])
def test_rend_is_summed_with_save_modifiers_before_the_cap(bonus, rend, needs):
    t, red, blue = duel(armed(rend=rend), enemy_traits=boon(add(FRIENDLY, stats.SAVE, bonus)))
    assert t.attack(red, blue).save == needs


@pytest.mark.parametrize(("negative_only", "needs"), [(True, 3), (False, 4)])
def test_ignoring_negative_save_modifiers_ignores_rend(negative_only, needs):
    rules = boon(add(FRIENDLY, stats.SAVE, 1), ignores(FRIENDLY, stats.SAVE, negative_only))
    t, red, blue = duel(armed(rend=2), enemy_traits=rules)
    assert t.attack(red, blue).save == needs


def test_save_6_against_rend_fails_even_on_a_6():
    t, red, blue = duel(armed(rend=1), scroll("Blues", health=9, save=6))
    t.use("Fight", red, dice=[4, 4, 6])
    assert blue.damage == 1


def test_a_6_does_not_always_hit_or_wound():
    traits = boon(add(FRIENDLY, stats.HIT, -1), add(FRIENDLY, stats.WOUND, -1))
    for attacker, dice in ((armed(hit=6), [6]), (armed(wound=6), [6, 6])):
        t, red, blue = duel(attacker, traits=traits)
        t.use("Fight", red, dice=dice)
        assert blue.damage == 0


@pytest.mark.parametrize(
    ("ability", "dice", "damage"),
    [
        (kw.CRIT_MORTAL, [6], 2),
        (kw.CRIT_AUTO_WOUND, [6, 1], 2),
        (kw.CRIT_AUTO_WOUND, [6, 4], 0),
        (kw.CRIT_TWO_HITS, [6, 4, 4, 1, 1], 4),
        (kw.CRIT_MORTAL, [5, 1], 0),
        (kw.CRIT_AUTO_WOUND, [5, 1], 0),
        (kw.CRIT_TWO_HITS, [5, 1], 0),
    ],
)
def test_critical_hit_abilities(ability, dice, damage):
    t, red, blue = duel(armed(ability, damage=2))
    t.use("Fight", red, dice=dice)
    assert blue.damage == damage


@pytest.mark.parametrize(
    ("ability", "damage"), [(kw.CRIT_MORTAL, 1), (kw.CRIT_AUTO_WOUND, 0), (kw.CRIT_TWO_HITS, 0)]
)
def test_a_critical_hit_that_misses_still_deals_mortal_damage_but_nothing_else(ability, damage):
    t, red, blue = duel(armed(ability, hit=6), traits=boon(critical_on(FRIENDLY, 5)))
    t.use("Fight", red, dice=[5])
    assert blue.damage == damage


def test_the_attacker_picks_one_of_several_critical_hit_abilities():
    t, red, blue = duel(armed(kw.CRIT_MORTAL, kw.CRIT_TWO_HITS))
    t.use("Fight", red, kw.CRIT_TWO_HITS, dice=[6, 1, 1])
    assert blue.damage == 0


def test_different_anti_abilities_add_up_but_the_same_one_does_not():
    weapon = armed(kw.ANTI_CHARGE, kw.anti("Infantry"), kw.anti("Monster"))
    t, red, blue = duel(weapon, traits=boon(weapons_have(FRIENDLY, kw.anti("Infantry"))))
    assert t.attack(red, blue).rend == 1
    t.charged(blue)
    assert t.attack(red, blue).rend == 2


def test_charge_adds_damage_only_in_the_turn_of_the_charge():
    t, red, blue = duel(armed(kw.CHARGE_DAMAGE))
    t.charged(red)
    assert t.attack(red, blue).damage == 2
    t.skip_to("combat")
    assert t.attack(red, blue).damage == 1


def test_companion_weapons_take_friendly_penalties_and_enemy_effects_but_no_friendly_help():
    gifts = [
        add(FRIENDLY, stat, 1) for stat in (stats.WOUND, stats.ATTACKS, stats.REND, stats.DAMAGE)
    ]
    traits = boon(*gifts, weapons_have(FRIENDLY, kw.CRIT_MORTAL), add(FRIENDLY, stats.HIT, -1))
    t, red, blue = duel(
        armed(kw.COMPANION), traits=traits, enemy_traits=boon(add(ENEMY, stats.ATTACKS, 2))
    )
    attack = t.attack(red, blue)
    assert (attack.hit, attack.wound, attack.attacks, attack.rend, attack.damage) == (5, 4, 3, 0, 1)
    assert attack.crits == ()


def test_a_companion_weapon_is_helped_by_an_ability_that_names_it():
    t, red, blue = duel(
        armed(kw.COMPANION), traits=boon(add(FRIENDLY, stats.HIT, 1, weapons=weapon("Blade")))
    )
    assert t.attack(red, blue).hit == 3


def test_modifiers_set_then_multiply_rounding_down_then_add():
    traits = boon(
        add(FRIENDLY, stats.MOVE, 1),
        multiply(FRIENDLY, stats.MOVE, 0.5),
        set_to(FRIENDLY, stats.MOVE, 9),
    )
    t, red, _ = duel(traits=traits)
    assert t.move(red) == 5


def test_characteristics_stop_at_1_and_rend_at_0():
    t, red, blue = duel(
        armed(rend=1),
        traits=boon(*(add(FRIENDLY, s, -3) for s in (stats.ATTACKS, stats.REND, stats.DAMAGE))),
    )
    attack = t.attack(red, blue)
    assert (attack.attacks, attack.rend, attack.damage) == (1, 0, 1)


def test_the_active_players_passive_is_the_most_recent():
    t, red, _ = duel(
        traits=boon(set_to(FRIENDLY, stats.MOVE, 9)),
        enemy_traits=boon(set_to(ENEMY, stats.MOVE, 2)),
    )
    assert t.move(red) == 9
    t.skip_to("hero")
    assert t.move(red) == 2


def test_attacks_are_rolled_for_each_model_and_damage_for_each_attack_before_modifiers():
    t, red, blue = duel(
        unit(armed(attacks=D3, damage=D3), 2), traits=boon(add(FRIENDLY, stats.DAMAGE, 1))
    )
    t.use("Fight", red, dice=[1, 2, 4, 4, 1, 4, 4, 1, 1, 1, 3])
    assert blue.damage == 6


def test_only_the_rat_ogor_with_the_gun_rolls_its_attacks():
    t = Table()
    lord = t.place("Lord-Vigilant", 12, 5)
    ogors = t.place("Rat Ogors", 10, 12)
    t.skip_to("shooting", active=1)
    t.use("Shoot", ogors, dice=[1, 2, 2, 1, 1, 4, 1])
    assert lord.damage == 1


def two_targets(attackers, gap=1):
    t = skirmish([attackers], [scroll("Left", health=9), scroll("Right", health=9)])
    return t, t.place("Reds", 10, 8), t.place("Left", 9, 9 + gap), t.place("Right", 11, 9 + gap)


def test_a_model_can_split_its_attacks_but_must_make_them_all():
    t, red, left, right = two_targets(armed(attacks=3))
    t.skip_to("combat")
    t.use(
        "Fight", red, left, [[0, right.key, 1], [0, left.key, 2]], dice=[4, 4, 1, 4, 4, 4, 4, 1, 1]
    )
    assert (left.damage, right.damage) == (2, 1)
    t.skip_to("combat")
    with pytest.raises(IllegalChoiceError, match="must make 3 attacks"):
        t.use("Fight", red, left, [[0, left.key, 2]])


def test_only_models_within_combat_range_attack():
    t, red, blue = duel(unit(scroll("Reds"), 5), gap=2)
    t.use("Fight", red, dice=[4, 4, 4, 4, 4, 4, 1, 1, 1])
    assert blue.damage == 3


def test_a_unit_shoots_with_all_its_ranged_weapons_that_are_in_range():
    sling, dart = ranged("Sling", 12, 1, 4, 4, 0, 2), ranged("Dart", 6, 1, 4, 4, 0, 4)
    t, red, blue = duel(scroll("Reds", BOW, sling, dart, SWORD), gap=12, phase="shooting")
    t.use("Shoot", red, dice=[4, 4, 1] * 2)
    assert blue.damage == 3


def test_a_unit_in_combat_shoots_only_with_shoot_in_combat_and_only_at_its_foes():
    pistol = ranged("Pistol", 12, 1, 4, 4, 0, 2, kw.SHOOT_IN_COMBAT)
    t, red, left, right = two_targets(scroll("Reds", BOW, pistol))
    t.place(right, 18, 10)
    t.skip_to("shooting")
    t.use("Shoot", red, dice=[4, 4, 1])
    assert (left.damage, right.damage) == (2, 0)


@pytest.mark.parametrize("hurry", ["Run", "Retreat"])
def test_no_shooting_or_charging_after_running_or_retreating(hurry):
    t, red, _ = duel(scroll("Reds", BOW), gap=6, phase="movement")
    t.did(red, hurry)
    t.skip_to("shooting")
    assert "Run or Retreat" in t.why_not("Shoot", red)
    t.skip_to("charge")
    assert not t.can_use("Charge", red)


def test_a_weapon_barred_after_moving_gives_no_target_and_says_why():
    steady = Passive("Steady Aim", flag(THIS, stats.NO_ATTACKS, weapons=weapon("Bow"), when=MOVED))
    t, red, _ = duel(
        scroll("Reds", BOW, ranged("Dart", 4, 1, 4, 4, 0, 1), abilities=(steady,)),
        gap=9,
        phase="movement",
    )
    t.use("Normal Move", red, by(1, 0))
    t.skip_to("shooting")
    assert "Bow at Blues: Steady Aim forbids it" in t.why_not("Shoot", red)


def test_a_fight_goes_on_when_the_only_allowed_target_is_gone():
    duellist = scroll(
        "Reds",
        abilities=(Passive("Duel", flag(THIS, stats.NO_ATTACKS, against=ENEMY & ~named("Right"))),),
    )
    t, red, left, right = two_targets(duellist)
    t.destroyed(right)
    t.skip_to("combat")
    assert t.fights(dice=[1]) == [red, left]


@pytest.mark.parametrize(
    ("keywords", "guard", "gap", "needs"),
    [
        (("Hero", "Infantry"), "Infantry", 12, 5),
        (("Hero", "Infantry"), "Infantry", 12.1, None),
        (("Hero", "Cavalry"), "Infantry", 15, 5),
        (("Hero", "Monster"), "Infantry", 15, 4),
        (("Hero", "War Machine"), "Infantry", 15, 4),
        (("Hero", "Infantry"), "Hero", 15, 4),
    ],
)
def test_guarded_hero(keywords, guard, gap, needs):
    t = skirmish(
        [scroll("Reds", BOW, SWORD)],
        [scroll("Lord", keywords=keywords), scroll("Guard", keywords=(guard,))],
    )
    red = t.place("Reds", 10, 1)
    lord = t.place_below("Lord", red, gap)
    t.place_below("Guard", lord, 2.9)
    able = not isinstance(reach(t.state, red, BOW, lord), str)
    assert (t.attack(red, lord, "Bow").hit if able else None) == needs
    assert t.attack(red, lord, "Sword").hit == 4


def test_a_guarded_hero_is_shot_only_by_the_models_within_12_inches():
    t = skirmish(
        [unit(scroll("Reds", BOW), 2)],
        [scroll("Lord", keywords=("Hero", "Infantry")), scroll("Guard")],
    )
    red = t.place("Reds", 10, 1, per_row=1)
    lord = t.place_below("Lord", red, 11.5)
    guard = t.place_below("Guard", lord, 2)
    assert reach(t.state, red, BOW, lord) == (False, True)
    t.place(guard, 10, lord.shape.centre[1] + 4)
    assert reach(t.state, red, BOW, lord) == (True, True)


def test_attacks_on_a_target_destroyed_by_a_reaction_are_not_rolled():
    vanish = Ability("Vanish", opponent_declares(kw.ATTACK), effect=MortalDamage(9, FRIENDLY))
    t, red, blue = duel(enemy_traits=(vanish,))
    t.use("Fight", red, "Vanish")
    assert (blue.on_table, [e for e in t.battle.log if isinstance(e, Attacked)]) == (False, [])


def test_the_log_says_who_attacks_whom_with_what():
    t, red, _ = duel(armed(attacks=2))
    t.use("Fight", red, dice=[1, 1])
    assert "Reds makes 2 attacks on Blues with Blade." in [event.text for event in t.battle.log]


@pytest.mark.parametrize(("needs", "damage"), [(3, 1), (1, 3)])
def test_a_roll_in_place_of_the_sequence_takes_no_modifier(needs, damage):
    traits = boon(set_to(FRIENDLY, stats.MORTAL_ON, needs), add(FRIENDLY, stats.HIT, 1))
    t, red, blue = duel(armed(attacks=3), traits=traits)
    t.use("Fight", red, dice=[1, 2, 3])
    assert blue.damage == damage


def test_a_save_roll_knows_its_rend_apart_from_other_modifiers():
    rolls = []

    def note(battle, use):
        rolls.append(use.roll)
        return done()

    watch = whenever(stats.SAVE.after, FRIENDLY, Script("note the roll", note))
    t, red, _ = duel(armed(rend=2), enemy_traits=boon(watch, add(FRIENDLY, stats.SAVE, 1)))
    t.use("Fight", red, dice=[4, 4, 5])
    assert (rolls[0].rend, rolls[0].modifier) == (-2, -1)


def test_an_ability_can_give_cover_with_no_terrain():
    t, red, blue = duel(enemy_traits=boon(flag(FRIENDLY, stats.IN_COVER)))
    assert t.attack(red, blue).hit == 5


def test_a_rolled_number_of_hits_is_the_only_critical_effect_it_brings():
    t, red, blue = duel(traits=boon(set_to(FRIENDLY, stats.CRITICAL_HITS, D3)))
    t.use("Fight", red, dice=[6, 3, 4, 4, 4, 1, 1, 1])
    assert blue.damage == 3


@pytest.mark.parametrize(("floor", "needs"), [(5, 5), (1, 2)])
def test_a_lowest_unmodified_roll_overrides_any_bonus(floor, needs):
    traits = boon(hit_only_on(FRIENDLY, floor), add(FRIENDLY, stats.HIT, 1))
    t, red, blue = duel(armed(hit=2), traits=traits)
    assert t.attack(red, blue).hit == needs

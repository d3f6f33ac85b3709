import random
from dataclasses import replace

import pytest

from spearhead.errors import BadInputError
from spearhead.odds.duel import Duel, Kind, OwnModifier, duel_odds, prepare
from spearhead.odds.own_modifiers import OF_DEFENDER
from spearhead.odds.unit_means import Means
from tests.odds.test_duel import assert_agrees_with_the_engine, random_duel, side


def with_modifiers(duel, *modifiers):
    own = [OwnModifier(Kind(kind), *rest) for kind, *rest in modifiers]
    ours = tuple(each for each in own if each.kind not in OF_DEFENDER)
    theirs = tuple(each for each in own if each.kind in OF_DEFENDER)
    attacker, defender = duel.sides
    return replace(
        duel,
        attacker=replace(attacker, modifiers=ours),
        defender=replace(defender, modifiers=theirs),
    )


def odds_with(*modifiers, attacker="Rat Ogors"):
    return duel_odds(with_modifiers(Duel(side(attacker), side("Liberators")), *modifiers))


# 15 attacks hit on 4+ and wound on 3+. Rend 1 makes the save 4+, and each deals 2 damage.
@pytest.mark.parametrize(
    ("modifiers", "mean"),
    [
        ([], 5),
        ([("hit", "+1")], 5 * 4 / 3),
        ([("hit", "1"), ("hit", "1")], 5 * 4 / 3),
        ([("wound", "-1")], 5 * 3 / 4),
        ([("rend", "1")], 5 * 4 / 3),
        ([("attacks", "1")], 6),
        ([("damage", "-1")], 2.5),
        ([("ability", "Crit (D6 Hits)")], 5 * 5.5 / 3),
        ([("ability", "2 hits"), ("crit_on", "5+")], 5 * 5 / 3),
        ([("ability", "Crit (Mortal)")], 15 * 2 * (1 / 6 + 2 / 6 / 3)),
        ([("ability", "Anti-Infantry")], 5 * 4 / 3),
        ([("reroll_hits", "ones")], 5 * 7 / 6),
        ([("reroll_hits", "failed")], 7.5),
        ([("reroll_wounds", "failed")], 5 * 4 / 3),
        ([("save", "+1")], 5 * 2 / 3),
        ([("reroll_saves", "failed")], 2.5),
        ([("ward", "4+")], 2.5),
        ([("ward", "4+"), ("reroll_wards", "failed")], 1.25),
    ],
)
def test_each_kind_changes_the_attack_as_an_ability_would(modifiers, mean):
    odds = odds_with(*modifiers)
    assert (odds.damage.mean, odds.exact) == (pytest.approx(mean), True)
    assert len(odds.applied) == len(set(modifiers))


def test_one_weapon_can_be_named():
    # Two of the twelve attacks are the Grandhammer's.
    plain, each = odds_with(attacker="Liberators"), 1 / 6 + 3 / 6 * 4 / 6 * 3 / 6
    helped = odds_with(("damage", "1", "grandhammer"), attacker="Liberators")
    assert helped.damage.mean - plain.damage.mean == pytest.approx(2 * each)
    assert helped.applied == ("your +1 to Damage for Grandhammer",)


def test_a_companion_weapon_takes_a_bonus_only_when_it_is_named():
    lord = "Lord-Vigilant"
    plain, unnamed = odds_with(attacker=lord), odds_with(("attacks", "1"), attacker=lord)
    both = odds_with(("attacks", "1"), ("attacks", "1", "beak"), attacker=lord)
    assert plain.damage.mean < unnamed.damage.mean < both.damage.mean
    assert "Companion" in unnamed.notes[0]


@pytest.mark.parametrize(
    ("modifier", "message"),
    [
        (("hit", "lots"), "modifier to hit rolls must be a whole number"),
        (("attacks", "1", "Halberd"), "No weapon matches 'Halberd'"),
        (("reroll_hits", "twos"), "ones or failed"),
        (("ability", "Companion"), "cannot be added"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(modifier, message):
    with pytest.raises(BadInputError, match=message):
        odds_with(modifier)


@pytest.mark.parametrize("seed", range(1, 9))
def test_the_engines_dice_and_the_quick_mean_agree_with_them(seed):
    rng = random.Random(seed)
    rolls = ("hits", "wounds", "saves", "wards")
    rerolls = [(f"reroll_{roll}", rng.choice(["ones", "failed"])) for roll in rolls]
    crit = ("ability", rng.choice(["D3 Hits", "Mortal", "Auto-wound"]))
    duel = with_modifiers(random_duel(rng), *rerolls, crit, ("ward", "5"), ("hit", "-1"))
    assert_agrees_with_the_engine(duel, seed)
    scene, _ = prepare(replace(duel, cover=False))
    quick = Means(scene.state).damage(scene.attacker, scene.defender, duel.shooting)
    assert quick == pytest.approx(duel_odds(replace(duel, cover=False)).damage.mean)

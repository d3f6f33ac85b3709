import math
import random
from dataclasses import replace

import pytest

from spearhead.abilities import THIS, Army, Passive, Warscroll, flag, general, melee, stats
from spearhead.armies import all_armies
from spearhead.errors import BadInputError
from spearhead.odds.duel import (
    Combatant,
    Duel,
    Listed,
    duel_odds,
    effects_on_offer,
    find_unit,
    find_units,
    prepare,
    units_of,
)
from spearhead.odds.sampling import sample

EVERY_UNIT = [unit for army in all_armies() for unit in units_of(army)]


def side(name, **circumstances):
    return Combatant(find_unit(name)[0], **circumstances)


def mean(attacker, defender, **circumstances):
    return duel_odds(Duel(attacker, defender, **circumstances)).damage.mean


def made_up(*abilities):
    scroll = Warscroll(
        "Liberators",
        move=5,
        health=9,
        save=7,
        control=1,
        keywords=("Infantry",),
        base=40,
        weapons=(melee("Club", 1, 4, 4, 0, 3),),
        abilities=abilities,
    )
    return Army("My List", faction="None", alliance="Order", units=(general(scroll),))


def test_a_unit_attacks_with_its_mixed_weapons():
    # A 6 is mortal, and 3 to 5 hit; 3+ wounds, and only a 6 saves. One hammer has Damage 2.
    each = 1 / 6 + 3 / 6 * 4 / 6 * 5 / 6
    odds = duel_odds(Duel(side("Liberators"), side("Clanrats")))
    assert odds.damage.mean == pytest.approx(each * (8 + 2 * 2))
    assert odds.destroy_chance == pytest.approx(odds.damage.at_least(10))
    assert odds.samples is None
    assert mean(side("Liberators", models=1), side("Clanrats")) == pytest.approx(each * 2 * 2)


def test_a_warscroll_ability_applies_only_while_its_condition_holds():
    hurt = duel_odds(Duel(side("Clawlord on Gnaw", damage=1), side("Clanrats")))
    whole = duel_odds(Duel(side("Clawlord on Gnaw"), side("Clanrats")))
    assert (hurt.applied, whole.applied) == (("Cornered Rat",), ())
    assert hurt.damage.mean - whole.damage.mean == pytest.approx(3 * 4 / 6 * 3 / 6 * 5 / 6 * 2)


def test_charging_and_the_round_are_switches():
    knights, rats = side("bloodwind/chaos knights"), side("Clanrats")
    assert "Impaling Charge" in duel_odds(Duel(replace(knights, charged=True), rats)).applied
    assert "Impaling Charge" not in duel_odds(Duel(knights, rats)).applied
    boss = side("bad-moon-madmob/loonboss", enhancement="Hallucinogenic")
    by_round = [mean(rats, boss, round=number) for number in (1, 2, 3)]
    assert [12 * each / sum(by_round) for each in by_round] == pytest.approx([3, 4, 5])


def test_cover_is_minus_one_to_hit_but_not_for_a_target_that_charged_or_flies():
    rats = side("Clanrats")
    assert mean(rats, side("Liberators"), cover=True) == pytest.approx(20 * 2 / 6 * 2 / 6 * 2 / 6)
    for target in (side("Liberators", charged=True), side("Prosecutors")):
        odds = duel_odds(Duel(rats, target, cover=True))
        assert odds.damage.mean == pytest.approx(20 * 3 / 6 * 2 / 6 * 2 / 6)
        assert "gets no Cover" in odds.notes[0]


def test_an_enhancement_is_the_generals_alone():
    rats = side("Clanrats")
    warded = mean(rats, side("Lord-Vigilant", enhancement="hallowed scrolls"))
    assert warded == pytest.approx(mean(rats, side("Lord-Vigilant")) * 4 / 6)
    odds = duel_odds(Duel(rats, side("Liberators", enhancement="hallowed scrolls")))
    assert odds.notes == ("Hallowed Scrolls changes nothing here.",)


def test_only_the_effects_that_could_bear_on_the_attack_are_offered():
    def keys(attacker, **circumstances):
        offers = effects_on_offer(Duel(side(attacker), side("Liberators"), **circumstances))
        return [[e.key for e in offer if e.held.origin != "command"] for offer in offers]

    assert keys("Rat Ogors") == [["warpstone-charm", "unleashed-warp-fury"], ["shield-of-azyr"]]
    assert keys("Clanrats")[0] == ["warpstone-charm"]
    assert "warpstone-laced-bullets-warpfire-gun" in keys("Rat Ogors", shooting=True)[0]


def test_effects_of_both_sides_apply():
    plain = mean(side("Rat Ogors"), side("Liberators"))
    furious = side("Rat Ogors", effects=("unleashed warp-fury",))
    shielded = side("Liberators", effects=("shield-of-azyr",))
    assert mean(furious, shielded) == pytest.approx(plain * 6 / 5 * 4 / 6)


def test_an_army_object_works_and_ignoring_the_first_damage_is_exact():
    army = made_up(Passive("Tough", flag(THIS, stats.IGNORES_FIRST_DAMAGE)))
    unit = Combatant(Listed(army, 0))
    odds = duel_odds(Duel(unit, unit))
    assert odds.damage.chances == pytest.approx([0.75, 0, 0.25])
    assert odds.samples is None


def test_a_ward_that_its_own_rolls_use_up_is_sampled_and_says_so():
    odds = duel_odds(Duel(side("Rat Ogors"), side("Lord-Veritant")))
    assert odds.samples == 4000
    assert "Sense Unholy Sorcery cannot be worked out exactly" in odds.notes[0]
    # 15 attacks deal 5 with no ward, and 3.33 if the ward never went.
    assert 3.6 < odds.damage.mean < 4.3


def test_a_name_prefers_a_guest_then_a_starter_army_and_otherwise_asks():
    unit, notes = find_unit("clanrats")
    assert unit.key == "gnawfeast-clawpack/clanrats"
    assert "warpspark-clawpack/clanrats" in notes[0]
    assert find_unit("Warpspark/Clanrats")[0].army.id == "warpspark-clawpack"
    guest = made_up()
    assert find_unit("Liberators", [guest])[0] == find_unit("my list/lib", [guest])[0] == (guest, 0)
    with pytest.raises(BadInputError, match=r"differs between armies.*scrapglutt/ironguts"):
        find_unit("Ironguts")


@pytest.mark.parametrize(
    ("attacker", "circumstances", "message"),
    [
        ({}, {"shooting": True}, "Clanrats has no ranged weapons"),
        ({}, {"round": 5}, "from 1 to 4"),
        ({"models": 11}, {}, "from 1 to 10 models"),
        ({"damage": 1}, {}, "from 0 to 0 damage"),
        ({"effects": ("unleashed",)}, {}, "No effect for Clanrats"),
        ({"effects": ("charm",), "enhancement": "cloak"}, {}, "takes one enhancement"),
    ],
)
def test_what_cannot_be_is_refused(attacker, circumstances, message):
    with pytest.raises(BadInputError, match=message):
        mean(side("Clanrats", **attacker), side("Liberators"), **circumstances)


def test_every_unit_is_found_by_its_key_and_can_attack_and_be_attacked():
    for unit, other in zip(EVERY_UNIT, reversed(EVERY_UNIT), strict=True):
        assert find_unit(unit.key) == (unit, [])
        duel = Duel(
            Combatant(unit), Combatant(other), shooting=unit.entry.models[0].weapons[0].ranged
        )
        assert sum(duel_odds(duel).slain.chances) == pytest.approx(1)


def random_duel(rng):
    attacker, defender = (
        Combatant(rng.choice(EVERY_UNIT), charged=rng.random() < 0.4) for _ in "ab"
    )
    shooting = rng.choice([w for m in attacker.unit.entry.models for w in m.weapons]).ranged
    duel = Duel(attacker, defender, shooting=shooting, cover=rng.random() < 0.3)
    offers = ([e.key for e in offer] for offer in effects_on_offer(duel))
    ours, theirs = (tuple(rng.sample(keys, min(1, len(keys)))) for keys in offers)
    return replace(
        duel, attacker=replace(attacker, effects=ours), defender=replace(defender, effects=theirs)
    )


@pytest.mark.parametrize("seed", range(30))
def test_exact_odds_agree_with_the_engines_rolled_attacks(seed):
    assert_agrees_with_the_engine(random_duel(random.Random(seed)), seed)


@pytest.mark.parametrize("defending", [False, True])
def test_a_stored_re_roll_is_exact(defending):
    army = next(a for a in all_armies() if any(h.name == "Glimmering" for h in a.abilities))
    general = next(unit for unit in units_of(army) if unit.entry.general)
    sides = [Combatant(general, enhancement="Glimmering"), side("Liberators")]
    duel = Duel(*(reversed(sides) if defending else sides))
    assert "Glimmering" in duel_odds(duel).applied
    assert_agrees_with_the_engine(duel, samples=2000)


def assert_agrees_with_the_engine(duel, seed=0, samples=600):
    exact, rolled = duel_odds(duel), sample(prepare(duel)[0], samples, seed)
    assert exact.samples is None
    for truth, found in zip((exact.damage, exact.slain), rolled, strict=True):
        variance = sum(p * (n - truth.mean) ** 2 for n, p in enumerate(truth.chances))
        assert abs(found.mean - truth.mean) <= 4 * math.sqrt(variance / samples) + 1 / samples
        # The Kolmogorov-Smirnov bound at one chance in 100,000.
        gaps = (abs(truth.at_least(n) - found.at_least(n)) for n in range(len(truth.chances) + 1))
        assert max(gaps) < 2.47 / math.sqrt(samples)


def test_a_matched_play_unit_has_its_champion_and_its_commands():
    liberators, rats = side("stormcast-1000/liberators"), side("skaven-1000/clanrats")
    duel = Duel(replace(liberators, effects=("all-out attack",)), rats)
    exact = duel_odds(duel)
    assert exact.applied == ("Champion", "All-out Attack")
    rolled, _ = sample(prepare(duel)[0], 300)
    assert rolled.mean == pytest.approx(exact.damage.mean, abs=0.8)


def test_an_ability_that_blesses_friends_and_smites_enemies_is_offered_only_to_friends():
    zealots, rats = side("zenestra/steelhelms"), side("Clanrats")
    defending, attacking = Duel(rats, zealots), Duel(zealots, rats)
    assert "vessel-of-sigmar" in [effect.key for effect in effects_on_offer(defending)[1]]
    assert "vessel-of-sigmar" not in [effect.key for effect in effects_on_offer(attacking)[0]]


def test_a_lone_hero_has_no_champion():
    assert duel_odds(Duel(side("skaven-1000/grey seer"), side("Liberators"))).applied == ()


def test_a_name_is_sought_in_the_game_of_the_other_unit_and_a_note_says_which():
    _, rats, notes = find_units("stormcast-1000/liberators", "Clanrats")
    assert (rats.army.id, "(Matched Play)" in notes[0]) == ("skaven-1000", True)
    assert "(Spearhead). Its Matched Play warscroll may differ" in find_unit("Stormfiends")[1][0]

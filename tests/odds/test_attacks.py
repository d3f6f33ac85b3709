import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spearhead.dice import D3, D6, Dice
from spearhead.errors import BadInputError
from spearhead.odds import AttackProfile, Crit, Quantity, Target, attack_odds

VECTORS = json.loads((Path(__file__).parents[1] / "data" / "odds-vectors.json").read_text())
CRITS = {None: Crit.NONE, "2hits": Crit.HITS, "auto_wound": Crit.AUTO_WOUND, "mortal": Crit.MORTAL}


def quantity(value):
    return value if isinstance(value, Quantity) else Quantity(Dice.parse(str(value)))


def profile(attacks=1, damage=1, hit=4, wound=4, **rest):
    return AttackProfile(
        attacks=quantity(attacks), damage=quantity(damage), hit=hit, wound=wound, **rest
    )


def damage_of(**fields):
    return attack_odds([profile(**fields)], Target()).damage


def odds_of(vector):
    defence = dict(vector["target"])
    target = Target(defence.pop("health", 1))
    weapons = [{**weapon, "crit": CRITS[weapon["crit"]]} for weapon in vector["weapons"]]
    return attack_odds([profile(**weapon, **defence) for weapon in weapons], target)


@pytest.mark.parametrize(("group", "margin"), [("means", 0.0006), ("save_cap", 1e-6)])
def test_means_match_the_public_calculators(group, margin):
    expected = [vector["mean"] for vector in VECTORS[group]]
    found = [odds_of(vector).damage.mean for vector in VECTORS[group]]
    assert found == pytest.approx(expected, abs=margin)


@pytest.mark.parametrize("vector", VECTORS["distributions"])
def test_distributions_match_the_public_calculator(vector):
    odds = odds_of(vector)
    assert odds.damage.chances == pytest.approx(vector["pmf"], abs=1e-6)
    assert odds.slain.mean == pytest.approx(vector["mean_slain"], abs=1e-6)


# One attack that hits and wounds on 4+ inflicts 9/36 damage on average.
@pytest.mark.parametrize(
    ("fields", "in_36"),
    [
        pytest.param({"hit_mod": -3}, 6, id="hit modifiers are capped"),
        pytest.param({"wound_mod": 3}, 12, id="wound modifiers are capped"),
        pytest.param({"wound": 2, "wound_mod": 1}, 15, id="a 1 never wounds"),
        pytest.param({"hit": 6, "hit_mod": -1}, 0, id="a 6 need not hit"),
        pytest.param({"wound": 6, "wound_mod": -1}, 0, id="a 6 need not wound"),
        pytest.param({"save": 6, "rend": 1}, 9, id="a 6 need not save"),
        pytest.param({"save": 4, "save_mod": 2, "rend": 1}, 3, id="rend comes before the cap"),
        pytest.param({"save": 4, "save_mod": 3}, 3, id="save bonuses are capped"),
        pytest.param({"save": 2, "save_mod": -1, "rend": 2}, 6, id="save penalties are not"),
        pytest.param({"hit": 6, "hit_mod": -1, "crit": Crit.MORTAL}, 6, id="mortal on a miss"),
        pytest.param({"hit": 6, "crit_on": 5, "crit": Crit.HITS}, 6, id="no hits on a miss"),
        pytest.param({"hit": 6, "crit_on": 5, "crit": Crit.AUTO_WOUND}, 6, id="no wound on a miss"),
        pytest.param({"crit": Crit.HITS, "crit_hits": D6}, 16.5, id="a rolled number of hits"),
        pytest.param({"hit": 2, "hit_mod": 1, "lowest_hit": 5}, 6, id="low hit rolls fail"),
        pytest.param({"wound": 2, "lowest_wound": 6}, 3, id="low wound rolls fail"),
        pytest.param({"ward": 4, "ward_mod": -2}, 7.5, id="ward modifiers are not capped"),
        pytest.param({"damage": Quantity(D3, plus=-1)}, 12, id="damage is at least 1"),
        pytest.param({"damage": Quantity(D3, plus=-1, least=0)}, 9, id="unless a rule says 0"),
        pytest.param({"damage": Quantity(D6, times=0.5, plus=1)}, 22.5, id="halve, then add"),
    ],
)
def test_rules_of_the_attack_sequence(fields, in_36):
    assert damage_of(**fields).mean * 36 == pytest.approx(in_36)


def test_each_point_of_mortal_damage_has_its_own_ward_roll():
    damage = damage_of(damage=3, hit=6, crit=Crit.MORTAL, save=2, ward=5)
    assert damage.chances[1:] == pytest.approx([6 / 162, 12 / 162, 8 / 162])


def test_each_model_rolls_its_own_attacks():
    assert damage_of(models=2, attacks="D6").chances == pytest.approx(
        damage_of(attacks="2D6").chances
    )
    assert damage_of(attacks="D3").chances == pytest.approx(
        [111 / 192, 67 / 192, 13 / 192, 1 / 192]
    )


@pytest.mark.parametrize(
    ("target", "slain", "destroyed"),
    [
        (Target(health=1), [0.75, 0, 0, 0.25], None),
        (Target(health=1, models=2), [0.75, 0, 0.25], 0.25),
        (Target(health=2, models=2), [0.75, 0.25], 0),
        (Target(health=2, models=2, allocated=1), [0.75, 0, 0.25], 0.25),
    ],
)
def test_damage_spills_from_model_to_model(target, slain, destroyed):
    odds = attack_odds([profile(damage=3)], target)
    assert odds.slain.chances == pytest.approx(slain)
    assert odds.destroy_chance == pytest.approx(destroyed)


def test_no_weapons_inflict_nothing():
    assert attack_odds([], Target()).damage.chances == [1]


def test_an_absurd_size_is_refused():
    with pytest.raises(BadInputError, match="limit is 20,000"):
        damage_of(models=1000, attacks="100D6", damage="100D6")


DICE = st.sampled_from(["1", "3", "D3", "D6+1", "2D6"])
ROLLS = st.integers(2, 6)
PROFILES = st.builds(
    profile,
    models=st.integers(1, 5),
    attacks=DICE,
    damage=DICE,
    hit=ROLLS,
    wound=ROLLS,
    crit=st.sampled_from(Crit),
    save=st.none() | ROLLS,
    ward=st.none() | ROLLS,
)


@given(PROFILES, PROFILES)
def test_chances_sum_to_one_and_means_add(first, second):
    both = attack_odds([first, second], Target()).damage
    apart = [attack_odds([each], Target()).damage.mean for each in (first, second)]
    assert sum(both.chances) == pytest.approx(1)
    assert both.mean == pytest.approx(sum(apart))

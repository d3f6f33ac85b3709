from statistics import fmean

import pytest

from spearhead.dice import Seeded
from spearhead.engine.context import Use
from spearhead.engine.decisions import ChooseTargets, Line, Topic
from spearhead.odds.units import aimed_odds, charge_chance, not_counted, unit_odds
from spearhead.rules.attacks import resolve_attacks
from spearhead.rules.targets import Aimed
from tests.table import Table


def test_only_models_in_range_count_unless_all_are_assumed_to_be():
    table = Table()
    lord, rats = table.place("Lord-Vigilant", 5, 5), table.place("Clanrats", 5, 15)
    assert unit_odds(table.state, rats, lord, False).damage.mean == 0
    # 20 attacks hit on 4+ and wound on 5+, and fail to be saved on 1 or 2.
    everyone = unit_odds(table.state, rats, lord, False, all_in_range=True)
    assert everyone.damage.mean == pytest.approx(20 / 2 / 3 / 3)
    covered = unit_odds(table.state, rats, lord, False, all_in_range=True, in_cover=True)
    assert covered.damage.mean == pytest.approx(20 / 3 / 3 / 3)


def test_a_ward_from_an_ability_counts():
    table = Table()
    liberators, rats = table.place("Liberators", 5, 5), table.place("Clanrats", 5, 15)
    before = unit_odds(table.state, rats, liberators, False, all_in_range=True).damage.mean
    table.use("Shield of Azyr")
    after = unit_odds(table.state, rats, liberators, False, all_in_range=True).damage.mean
    assert after == pytest.approx(before * 2 / 3)


def test_it_agrees_with_the_engines_rolled_attacks():
    table = Table()
    liberators = table.place("Liberators", 5, 5)
    ogors = table.place_below("Rat Ogors", liberators)
    aimed = [Aimed(n, w, ogors, 2) for n in liberators.alive for w in liberators.roster[n].weapons]
    battle, totals = table.battle, []
    battle.dice, battle.log = Seeded(1), None
    use = Use(table.state, table.state.plan.abilities[0], 0, 0, liberators, {}, {})
    for _ in range(1500):
        assert not list(resolve_attacks(battle, use, liberators, aimed))
        totals.append(sum(harm.points for harm in battle.pool))
        battle.pool.clear()
    exact = unit_odds(table.state, liberators, ogors, False, all_in_range=True)
    assert fmean(totals) == pytest.approx(exact.damage.mean, abs=0.2)


def test_split_attacks_have_odds_for_each_target():
    table = Table()
    rats = table.place("Clanrats", 5, 5, models=1)
    targets = table.place("Lord-Vigilant", 5, 7), table.place("Liberators", 7, 5)
    line = Line(0, rats.warscroll.weapons[0], 3, targets)
    decision = ChooseTargets(player=1, topic=Topic.TARGETS, prompt="", unit=rats, lines=(line,))
    odds = aimed_odds(table.state, decision, [(0, targets[0].key, 1), (0, targets[1].key, 2)])
    assert [odds[target.key].damage.mean for target in targets] == pytest.approx([1 / 18, 2 / 18])


def test_what_it_cannot_count_is_named():
    table = Table()
    lord, rats = table.place("Lord-Veritant", 5, 5), table.place("Clanrats", 5, 15)
    assert not_counted(table.state, rats, lord) == ["Sense Unholy Sorcery"]
    assert not_counted(table.state, lord, rats) == []


@pytest.mark.parametrize(("name", "chance"), [("Liberators", 21 / 36), ("Prosecutors", 196 / 216)])
def test_the_chance_of_a_charge_counts_extra_dice(name, chance):
    table = Table()
    unit = table.place(name, 5, 5)
    seer = table.place_below("Grey Seer", unit, gap=7)
    assert charge_chance(table.state, unit, seer) == pytest.approx(chance)

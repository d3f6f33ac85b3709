from statistics import fmean

import pytest

from spearhead.armies.flesh_eater_courts.charnel_watch import PURSUIT
from spearhead.dice import Seeded
from spearhead.engine.context import Use
from spearhead.engine.decisions import ChooseTargets, Line, Topic
from spearhead.engine.modifiers import Source
from spearhead.engine.unit import DEALT_DAMAGE
from spearhead.odds.charges import charge_table, crosses
from spearhead.odds.units import aimed_odds, not_counted, unit_odds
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
    assert not_counted(table.state, rats, lord, False) == ["Sense Unholy Sorcery"]
    assert not_counted(table.state, lord, rats, False) == []


@pytest.mark.parametrize(("name", "chance"), [("Liberators", 21 / 36), ("Prosecutors", 196 / 216)])
def test_the_chance_of_a_charge_counts_extra_dice(name, chance):
    table = Table()
    unit = table.place(name, 5, 5)
    assert crosses(charge_table(table.state, unit), 7) == pytest.approx(chance)


def test_a_dice_that_is_removed_from_a_charge_roll_does_not_count():
    table = Table("charnel-watch")
    held = next(h for h in table.state.players[0].army.abilities if h.name == "Sound the Pursuit!")
    unit = table.place(next(u for u in table.state.units if held.belongs_to(u)), 5, 5)
    rules = [(rule, held, 0, 0, unit.id, {"target": (unit.key,)}, {}) for rule in PURSUIT.rules]
    table.state.begin_effects(Source(*rule) for rule in rules)
    # The best two of three dice make 12 in 16 ways of 216.
    assert charge_table(table.state, unit)[12:] == pytest.approx([16 / 216])


def test_the_first_damage_is_ignored_only_once_in_a_phase():
    table = Table("vigilant-brotherhood", "sunblooded-prowlers")
    liberators, pack = table.place("Liberators", 5, 5), table.place("Sunblood Pack", 5, 15)
    table.skip_to("shooting")
    table.did(pack, DEALT_DAMAGE)
    later = unit_odds(table.state, liberators, pack, False, all_in_range=True).damage.mean
    table.skip_to("combat")
    table.did(pack, DEALT_DAMAGE)
    again = unit_odds(table.state, liberators, pack, False, all_in_range=True).damage.mean
    assert (later, again) == pytest.approx((3.67, 4.67), abs=0.01)

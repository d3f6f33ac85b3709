import pytest

from spearhead.analysis.simulation import Fixture
from spearhead.analysis.soak import examine
from spearhead.armies import army_ids, find_army, matched_play_armies
from spearhead.armies.validation import first_fault
from spearhead.engine.warscroll import slug
from tests.armies.matched_play import test_primal_energy, test_skaven_1000, test_stormcast_1000


def test_they_are_found_by_name_and_listed_apart():
    assert army_ids(matched_play=True) == ["skaven-1000", "stormcast-1000"]
    assert find_army("Skaven 1000").composition.points_limit == 1000
    assert "skaven-1000" not in army_ids()


@pytest.mark.parametrize("army", matched_play_armies(), ids=lambda army: army.id)
def test_every_ability_has_a_test_and_a_description(army):
    tests = [*vars(test_primal_energy), *vars(test_skaven_1000), *vars(test_stormcast_1000)]
    for held in army.abilities:
        name = f"test_{slug(held.name).replace('-', '_')}"
        assert any(test.startswith(name) for test in tests), f"no {name}"
        assert held.text
    assert first_fault(army) is None


def test_they_fight_a_clean_battle_with_spells_commands_and_battle_tactics():
    fixture = Fixture(("stormcast-1000", "skaven-1000"), ("greedy", "random"), 1, "border-war")
    faults_found, used = examine(fixture)
    assert faults_found == []
    assert {"tactical-gambit", "all-out-defence"} <= set(used)
    assert any("summon" in key or "lightning-blast" in key for key in used)

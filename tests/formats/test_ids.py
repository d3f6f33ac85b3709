"""Every id that format 1's release stored still means something, or is in the table."""

import json
from pathlib import Path

import pytest

from spearhead import battlepacks, records
from spearhead.armies import find_army
from spearhead.records import format_1, setups
from spearhead.records.content import helds_of
from spearhead.records.fingerprints import effect_ids, hook_in
from spearhead.records.renamed import RENAMED
from tests.formats.stored import saved_battle
from tests.formats.test_battles import as_released, standing

IDS = json.loads((Path(__file__).parent / "ids-1.json").read_text())
RELEASED = format_1.released()


def today(key):
    return RENAMED.get(key, key)


def lost(released, ours):
    return {key for key in released if today(key) is not None and today(key) not in ours}


def plans(battlepack):
    plain = battlepacks.find_battleplan(battlepack)
    for modules in ((), *((module,) for module in plain.allowed_modules)):
        for doubles in {False, plain.allows_doubles}:
            yield battlepacks.find_battleplan(battlepack, modules, doubles)


def check_abilities(prefix, helds, strip=False):
    for key in (key for key in IDS["abilities"] if key.startswith(f"{prefix}/")):
        own = key.removeprefix(f"{prefix}/") if strip else key
        assert not lost([own], helds)
        if held := helds.get(today(own)):
            hooks = map(hook_in, RELEASED["effects"].get(key, ()))
            assert not lost(hooks, set(map(hook_in, effect_ids(held)))), key


def test_armies_warscrolls_abilities_and_effects():
    for key, units in RELEASED["armies"].items():
        army = find_army(today(key))
        assert not lost(units["warscrolls"], {scroll.id for scroll in army.warscrolls})
        check_abilities(key, {held.key: held for held in army.abilities})


@pytest.mark.parametrize("battlepack", sorted({pack for pack, _, _ in IDS["stages"]}))
def test_cards_twists_and_stages(battlepack):
    helds = {key: held for plan in plans(battlepack) for key, held in helds_of(plan, ()).items()}
    check_abilities(battlepack, helds, strip=True)
    for pack, phase, stage in IDS["stages"]:
        if pack == battlepack:
            assert any(today(stage) in plan.schedule[phase] for plan in plans(pack))


@pytest.mark.parametrize("name", ["doubles-mid-ability", "border-war-mid-ability"])
def test_a_released_save_opens_alike_after_every_army_is_reordered(monkeypatch, name):
    def reversed_army(key):
        army = find_army(key)
        return army.with_units(army.units[::-1])

    monkeypatch.setattr(setups, "find_army", reversed_army)
    game, note = records.from_record(saved_battle(name))
    assert (standing(game), note) == (as_released(name), None)

"""Finds the seasons and their battleplans, and puts a battle's rules together."""

import pkgutil
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from spearhead.battlepacks import doubles
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.battleplan import Battleplan
from spearhead.engine.ruleset import Module, Season
from spearhead.rulesets import optional_modules


@cache
def battlepack_ids() -> tuple[str, ...]:
    found = pkgutil.iter_modules(import_module(__name__.rpartition(".")[0]).__path__)
    return tuple(module.name.replace("_", "-") for module in found if module.ispkg)


def _package(pack: str) -> str:
    return f"{__package__}.{pack.replace('-', '_')}"


def season_of(pack: str) -> Season:
    season: Season = import_module(_package(pack)).SEASON
    return season


@cache
def other_battleplans(pack: str) -> Mapping[str, Battleplan]:
    """By id, those in the pack's `battleplans` folder. Each file defines a `BATTLEPLAN`."""
    folders = [str(Path(each, "battleplans")) for each in import_module(_package(pack)).__path__]
    names = (file.name for file in pkgutil.iter_modules(folders))
    return {
        name.replace("_", "-"): import_module(f"{_package(pack)}.battleplans.{name}").BATTLEPLAN
        for name in names
    }


@lru_cache(maxsize=256)
def assembled(
    pack: str, other: str, battleplan: Battleplan, switches: tuple[str, ...], teams: bool
) -> BattleRules:
    """`other` is the battleplan's id, unless it is the season's usual one."""
    season = season_of(pack)
    own, optional = season.ruleset.modules, optional_modules(season.ruleset)
    allowed = {_without(each): f"Without {each.name.lower()}" for each in own if each.switchable}
    in_force = (
        *(module for module in own if _without(module) not in switches),
        *(module for module in optional if module.id in switches),
        *((doubles.MODULE,) if teams else ()),
    )
    return BattleRules(
        f"{pack}/{other}" if other else pack,
        f"{season.name}: {battleplan.name}" if other else season.name,
        season=season,
        battleplan=doubles.for_teams(battleplan) if teams else battleplan,
        in_force=in_force,
        modules=switches,
        allowed_modules=allowed | {module.id: module.name for module in optional},
        allows_doubles=doubles.is_allowed(battleplan),
    )


def _without(module: Module) -> str:
    return f"no-{module.id}"


@cache
def plain_plan(pack: str, other: str) -> BattleRules:
    """The rules for two armies, with no switches and no overrides."""
    battleplan = other_battleplans(pack)[other] if other else season_of(pack).battleplan
    return assembled(pack, other, battleplan, (), False)


def plain_plans() -> list[BattleRules]:
    return [plain_plan(pack, "") for pack in battlepack_ids()]

"""The seasons, or battlepacks. Each is a package that defines `SEASON`."""

from dataclasses import replace
from functools import lru_cache

from spearhead.battlepacks.boards import Board
from spearhead.battlepacks.overrides import Overrides, read_overrides
from spearhead.battlepacks.registry import (
    assembled, battlepack_ids, other_battleplans, plain_plan, plain_plans,
)  # fmt: skip
from spearhead.battlepacks.terrain_set_up import check_room
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.grammar import listed
from spearhead.errors import BadInputError
from spearhead.names import resolve_name

__all__ = ["DEFAULT", "Overrides", "battlepack_ids", "find_battleplan", "read_overrides"]

DEFAULT = "fire-and-jade"


@lru_cache(maxsize=256)
def find_battleplan(
    name: str, modules: tuple[str, ...] = (), doubles: bool = False, board: Overrides | None = None
) -> BattleRules:
    """The rules of a battlepack, or of "battlepack/battleplan", by id or name.

    `board` has a player's own measurements of their box.
    """
    pack, other = _ids(name)
    plain = plain_plan(pack, other)
    if doubles and not plain.allows_doubles:
        packs = listed((plan.name for plan in plain_plans() if plan.allows_doubles), "or")
        raise BadInputError(f"{plain.name} is for two armies. Doubles is played on {packs}.")
    chosen = {_module(plain, typed) for typed in modules}
    switches = tuple(module for module in plain.allowed_modules if module in chosen)
    if board and isinstance(plain.map, Board):
        measured = replace(plain.battleplan, map=board.applied(plain.map))
        rules = assembled(pack, other, measured, switches, doubles)
        check_room(rules)
        return rules
    return (
        assembled(pack, other, plain.battleplan, switches, doubles)
        if switches or doubles
        else plain
    )


def _ids(name: str) -> tuple[str, str]:
    typed_pack, _, typed_plan = name.partition("/")
    pack = resolve_name(typed_pack, battlepack_ids(), lambda pack: [pack], "battlepack")
    if not typed_plan:
        return pack, ""
    plans = {"": plain_plan(pack, "").battleplan, **other_battleplans(pack)}
    kind = f"battleplan of {pack}"
    return pack, resolve_name(typed_plan, plans, lambda key: [plans[key].name, key], kind)


def _module(plan: BattleRules, typed: str) -> str:
    allowed = plan.allowed_modules
    if not allowed:
        raise BadInputError(f"{plan.name} has no optional modules.")
    return resolve_name(typed, allowed, lambda key: [key, allowed[key]], f"module of {plan.name}")

"""The battlepacks. Each is a package whose `battleplan(modules)` builds its `Battleplan`.

One that allows Doubles also takes `doubles`, and one that comes in a `box` takes `board`.
"""

from functools import lru_cache

from spearhead.battlepacks.overrides import Overrides, read_overrides
from spearhead.battlepacks.registry import battlepack_ids, builder, plain_plan, plain_plans
from spearhead.engine.battleplan import Battleplan
from spearhead.engine.grammar import listed
from spearhead.errors import BadInputError
from spearhead.names import resolve_name

__all__ = ["DEFAULT", "Overrides", "battlepack_ids", "find_battleplan", "read_overrides"]

DEFAULT = "fire-and-jade"


@lru_cache(maxsize=256)
def find_battleplan(
    name: str, modules: tuple[str, ...] = (), doubles: bool = False, board: Overrides | None = None
) -> Battleplan:
    """A battlepack's plan, by id or name. `board` has a player's own measurements of their box."""
    pack = resolve_name(name, battlepack_ids(), lambda pack: [pack], "battlepack")
    plain = plain_plan(pack)
    if doubles and not plain.allows_doubles:
        packs = listed((plan.name for plan in plain_plans() if plan.allows_doubles), "or")
        raise BadInputError(f"{plain.name} is for two armies. Doubles is played on {packs}.")
    chosen = {_module(plain, typed) for typed in modules}
    in_order = tuple(module for module in plain.allowed_modules if module in chosen)
    extras: dict[str, object] = {"doubles": True} if doubles else {}
    if board and hasattr(plain, "box"):
        extras["board"] = board
    return _built(pack, in_order, **extras) if in_order or extras else plain


def _module(plan: Battleplan, typed: str) -> str:
    allowed = plan.allowed_modules
    if not allowed:
        raise BadInputError(f"{plan.name} has no optional modules.")
    return resolve_name(typed, allowed, lambda key: [key, allowed[key]], f"module of {plan.name}")


@lru_cache(maxsize=64)
def _built(pack: str, modules: tuple[str, ...], **extras: object) -> Battleplan:
    return builder(pack)(modules, **extras)

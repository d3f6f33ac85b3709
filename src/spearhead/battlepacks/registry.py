"""Finds the battlepacks, so that adding one changes no file."""

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path

from spearhead.engine.battleplan import Battleplan


@cache
def battlepack_ids() -> tuple[str, ...]:
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    return tuple(module.name.replace("_", "-") for module in found if module.ispkg)


def builder(pack: str) -> Callable[..., Battleplan]:
    package = import_module(f"{__package__}.{pack.replace('-', '_')}")
    build: Callable[..., Battleplan] = package.battleplan
    return build


@cache
def plain_plan(pack: str) -> Battleplan:
    """The plan for two armies, with no modules and no overrides."""
    return builder(pack)()


def plain_plans() -> list[Battleplan]:
    return [plain_plan(pack) for pack in battlepack_ids()]

"""The battlepacks. Each is a package here whose `battleplan` builds its `Battleplan`."""

import pkgutil
from functools import cache
from importlib import import_module

from spearhead.engine.battleplan import Battleplan
from spearhead.errors import BadInputError
from spearhead.names import resolve_name

DEFAULT = "fire-and-jade"


@cache
def battlepack_ids() -> tuple[str, ...]:
    found = pkgutil.iter_modules(__path__)
    return tuple(module.name.replace("_", "-") for module in found if module.ispkg)


@cache
def find_battleplan(name: str, modules: tuple[str, ...] = (), doubles: bool = False) -> Battleplan:
    pack = resolve_name(name, battlepack_ids(), lambda pack: [pack], "battlepack")
    if pack != name:
        return find_battleplan(pack, modules, doubles)
    if modules or doubles:
        raise BadInputError(f"{pack} is played by two armies, with no modules.")
    plan: Battleplan = import_module(f"{__name__}.{pack.replace('-', '_')}").battleplan()
    return plan

"""The Spearhead armies. Each is a module `<faction>/<army>.py` here, which defines `ARMY`."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from spearhead.engine.army import Army
from spearhead.names import resolve_name


@cache
def _modules() -> dict[str, str]:
    """Each army's module, by the army's id. Nothing is imported until an army is wanted."""
    factions = [found.name for found in pkgutil.iter_modules(__path__) if found.ispkg]
    return {
        army.name.replace("_", "-"): f"{__name__}.{faction}.{army.name}"
        for faction in factions
        for army in pkgutil.iter_modules([str(Path(__file__).parent / faction)])
        if not army.name.startswith("_")
    }


def army_ids() -> list[str]:
    return list(_modules())


def find_army(name: str) -> Army:
    """The army with this id or name, in any case, or with this as a part of its name."""
    known = name if name in _modules() else resolve_name(name, army_ids(), lambda i: [i], "army")
    army: Army = import_module(_modules()[known]).ARMY
    return army


def all_armies() -> list[Army]:
    return [find_army(army) for army in army_ids()]

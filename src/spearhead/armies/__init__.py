"""The armies. Each is a module `<faction>/<army>.py` here, which defines `ARMY`."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from spearhead.engine.army import Army
from spearhead.engine.warscroll import slug
from spearhead.errors import BadInputError
from spearhead.names import resolve_name

_MATCHED_PLAY = "matched_play"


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


_guests: dict[str, Army] = {}


def register(army: Army) -> None:
    """Let an army from outside the package be found by name, in this process."""
    if army.id in _modules():
        raise BadInputError(f"name: there is already an army with the id {army.id!r}.")
    _guests[army.id] = army


def army_ids(matched_play: bool = False) -> list[str]:
    """The Spearhead armies' ids, or else those of the Matched Play armies."""
    ours = [
        army for army, module in _modules().items() if (_MATCHED_PLAY in module) == matched_play
    ]
    guests = [army.id for army in _guests.values() if bool(army.composition) == matched_play]
    return ours + guests


def find_army(name: str) -> Army:
    """The army with this id or name, in any case, or with this as a part of its name."""
    known = slug(name)
    if known not in _modules() and known not in _guests:
        known = resolve_name(name, army_ids(), lambda i: [i], "army")
    army: Army = _guests.get(known) or import_module(_modules()[known]).ARMY
    return army


def all_armies() -> list[Army]:
    return [find_army(army) for army in army_ids()]


def matched_play_armies() -> list[Army]:
    return [find_army(army) for army in army_ids(matched_play=True)]

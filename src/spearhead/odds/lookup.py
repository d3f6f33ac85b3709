"""Finds the unit that a player means by `unit` or `army/unit`."""

from collections.abc import Sequence
from typing import NamedTuple

from spearhead.armies import all_armies, find_army
from spearhead.engine.army import Army, Entry
from spearhead.engine.language import listed
from spearhead.errors import BadInputError
from spearhead.names import plain_words, resolve_name

STARTER_ARMIES = ("vigilant-brotherhood", "gnawfeast-clawpack")


class Listed(NamedTuple):
    """A unit in an army's list. `place` is its index in `army.units`."""

    army: Army
    place: int

    @property
    def entry(self) -> Entry:
        return self.army.units[self.place]

    @property
    def name(self) -> str:
        return self.entry.warscroll.name

    @property
    def key(self) -> str:
        """A name that `find_unit` takes. Each further version of a warscroll gets a number."""
        versions = [e for e in _versions(self.army) if e.warscroll.name == self.name]
        number = versions.index(self.entry) + 1
        return f"{self.army.id}/{self.entry.warscroll.id}" + f"-{number}" * (number > 1)


def _versions(army: Army) -> list[Entry]:
    return [entry for place, entry in enumerate(army.units) if entry not in army.units[:place]]


def units_of(army: Army) -> list[Listed]:
    """The army's units, without repeating one that it fields twice."""
    return [Listed(army, army.units.index(entry)) for entry in _versions(army)]


def find_unit(name: str, guests: Sequence[Army] = ()) -> tuple[Listed, list[str]]:
    """The unit, and a note if the name could have meant another.

    `guests` are armies beyond the built-in ones, such as imported lists. Where several armies have
    a unit of that name, a guest's is preferred, and then a starter army's.
    """
    army_name, slash, unit_name = name.rpartition("/")
    armies = [_find_army(army_name, guests)] if slash else [*guests, *all_armies()]
    units = [unit for army in armies for unit in units_of(army)]
    for unit in units if slash else ():
        if unit.key.endswith(f"/{unit_name}"):
            return unit, []
    names = dict.fromkeys(unit.name for unit in units)
    meant = resolve_name(unit_name, names, lambda each: [each], "unit")
    found = [unit for unit in units if unit.name == meant]
    preferred = [unit for unit in found if unit.army in guests or unit.army.id in STARTER_ARMIES]
    firsts = {unit.army: unit.entry for unit in reversed(found)}
    if not preferred and len({_as_printed(entry) for entry in firsts.values()}) > 1:
        choices = listed((unit.key for unit in found), "or")
        raise BadInputError(f"{meant} differs between armies. Choose {choices}.")
    chosen = (preferred or found)[0]
    others = listed((unit.key for unit in found if unit != chosen), "or")
    note = f"Using {meant} of {chosen.army.name}. You could instead name {others}."
    return chosen, [note] if others else []


def _as_printed(entry: Entry) -> tuple[object, ...]:
    scroll = entry.warscroll
    weapons = tuple(repr(model.weapons) for model in entry.models)
    abilities = tuple(ability.describe() for ability in scroll.abilities)
    return scroll.health, scroll.save, scroll.ward, scroll.keywords, weapons, abilities


def _find_army(name: str, guests: Sequence[Army]) -> Army:
    wanted = plain_words(name)
    named = (army for army in guests if wanted in (plain_words(army.id), plain_words(army.name)))
    return next(named, None) or find_army(name)

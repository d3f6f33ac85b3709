"""Finds the unit that a player means by `unit` or `army/unit`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from spearhead.armies import all_armies, find_army, matched_play_armies
from spearhead.engine.army import Army, Entry
from spearhead.engine.grammar import listed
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
    def game(self) -> str:
        """The two games have different warscrolls of the same name."""
        return "Matched Play" if self.army.composition else "Spearhead"

    @property
    def key(self) -> str:
        """A name that `find_unit` takes. Each further version of a warscroll gets a number."""
        versions = [e for e in _versions(self.army) if e.warscroll.name == self.name]
        number = versions.index(self.entry) + 1
        return f"{self.army.id}/{self.entry.warscroll.id}" + f"-{number}" * (number > 1)


def _versions(army: Army) -> list[Entry]:
    alike = [replace(entry, regiment=None) for entry in army.units]
    return [army.units[place] for place, entry in enumerate(alike) if entry not in alike[:place]]


def units_of(army: Army) -> list[Listed]:
    """The army's units, without repeating one that it fields twice."""
    return [Listed(army, army.units.index(entry)) for entry in _versions(army)]


def find_units(
    attacker: str, defender: str, guests: Sequence[Army] = (), matched_play: bool = False
) -> tuple[Listed, Listed, list[str]]:
    """Both units. If one is named with a Matched Play army, the other is sought in that game."""
    named = (
        _find_army(name.rpartition("/")[0], guests) for name in (attacker, defender) if "/" in name
    )
    matched_play = matched_play or any(army.composition for army in named)
    (first, notes), (second, more) = (
        find_unit(n, guests, matched_play) for n in (attacker, defender)
    )
    return first, second, list(dict.fromkeys([*notes, *more]))


def find_unit(
    name: str, guests: Sequence[Army] = (), matched_play: bool = False
) -> tuple[Listed, list[str]]:
    """The unit, and a note if the name could have meant another.

    `guests` are armies beyond the built-in ones, such as imported lists. Where several armies have
    a unit of that name, a guest's is preferred, and then a starter army's. With `matched_play`, or
    a guest that is a Matched Play army, a Spearhead unit has to be named with its army.
    """
    army_name, slash, unit_name = name.rpartition("/")
    matched_play = matched_play or any(army.composition for army in guests)
    built_in = matched_play_armies if matched_play else all_armies
    units = _units([_find_army(army_name, guests)] if slash else [*guests, *built_in()])
    for unit in units if slash else ():
        if unit.key.endswith(f"/{unit_name}"):
            return unit, []
    try:
        meant = _meant(unit_name, units)
    except BadInputError as error:
        hint = _spearhead_hint(unit_name) if matched_play and not slash else ""
        raise BadInputError(f"{error}{hint}") from None
    found = [unit for unit in units if unit.name == meant]
    preferred = [unit for unit in found if unit.army in guests or unit.army.id in STARTER_ARMIES]
    firsts = {unit.army: unit.entry for unit in reversed(found)}
    if not preferred and len({_as_printed(entry) for entry in firsts.values()}) > 1:
        choices = listed((unit.key for unit in found), "or")
        raise BadInputError(f"{meant} differs between armies. Choose {choices}.")
    chosen = (preferred or found)[0]
    others = listed((unit.key for unit in found if unit != chosen), "or")
    instead = f" You could instead name {others}." if others else ""
    if not (slash or matched_play or chosen.army in guests):
        instead += " Its Matched Play warscroll may differ: give your list with --list."
    note = f"Using {meant} of {chosen.army.name} ({chosen.game}).{instead}"
    return chosen, [note] if others or not (slash or chosen.army in guests) else []


def _units(armies: Sequence[Army]) -> list[Listed]:
    return [unit for army in armies for unit in units_of(army)]


def _meant(typed: str, units: list[Listed]) -> str:
    return resolve_name(typed, dict.fromkeys(u.name for u in units), lambda name: [name], "unit")


def _spearhead_hint(typed: str) -> str:
    units = _units(all_armies())
    try:
        meant = _meant(typed, units)
    except BadInputError:
        return ""
    keys = listed((unit.key for unit in units if unit.name == meant), "or")
    return f" Only Matched Play units were searched. For the Spearhead warscroll, name {keys}."


def _as_printed(entry: Entry) -> tuple[object, ...]:
    scroll = entry.warscroll
    weapons = tuple(repr(model.weapons) for model in entry.models)
    abilities = tuple(ability.describe() for ability in scroll.abilities)
    return scroll.health, scroll.save, scroll.ward, scroll.keywords, weapons, abilities


def _find_army(name: str, guests: Sequence[Army]) -> Army:
    wanted = plain_words(name)
    named = (army for army in guests if wanted in (plain_words(army.id), plain_words(army.name)))
    return next(named, None) or find_army(name)

"""The one check of an army, whether it comes from a player's file or from a pasted list."""

from collections import Counter
from collections.abc import Iterator

from spearhead.abilities.advanced.commands import COMMAND_POINTS
from spearhead.abilities.advanced.magic import MISCAST, RITUAL_POINTS
from spearhead.abilities.checks import argument_faults, declaration_faults, marks_given
from spearhead.dice import Dice
from spearhead.engine.army import Army
from spearhead.engine.warscroll import PieceKind, Warscroll, Weapon

MOST_UNITS, MOST_MODELS = 60, 60
MOST_ALIKE = 26  # Units of one name are told apart by a letter.
_BASE_MM = (20, 300)
_OF_A_WARSCROLL = {
    "move": (0, 99),
    "health": (1, 99),
    "save": (2, 7),
    "control": (0, 99),
    "ward": (2, 6),
    "banishment": (0, 99),
}
_OF_A_WEAPON = {
    "range": (1, 99),
    "attacks": (1, 99),
    "hit": (0, 6),
    "wound": (0, 6),
    "rend": (0, 6),
    "damage": (1, 99),
}
MARKS_OF_THE_RULES = {mark.name for mark in (COMMAND_POINTS, MISCAST, RITUAL_POINTS)}


def first_fault(army: Army) -> str | None:
    """What is wrong with it, as "whose: field: what is wanted"."""
    # Each check counts on those before it having passed.
    checks = (argument_faults, _unit_faults, _figure_faults, _ability_faults)
    return next((fault for check in checks for fault in check(army)), None)


def marks_of(army: Army) -> set[str] | None:
    """Those that its abilities can read, or None if any may be read."""
    if army.profile:  # A list can have a unit without the battle trait that would mark it.
        return None
    given = marks_given(held.ability for held in army.abilities)
    tokens = {name for entry in army.units for name in entry.tokens}
    return None if given is None else given | tokens | MARKS_OF_THE_RULES


def _unit_faults(army: Army) -> Iterator[str]:
    if sum(entry.general for entry in army.units) != 1:
        yield f"{army.name}: units: exactly one must be the general"
    if len(army.units) > MOST_UNITS:
        yield f"{army.name}: units: an army has at most {MOST_UNITS}, not {len(army.units)}"
    for name, number in Counter(entry.warscroll.name for entry in army.units).items():
        if number > MOST_ALIKE:
            yield f"{army.name}: units: at most {MOST_ALIKE} can be {name}, not {number}"
    least, most = _BASE_MM
    for entry in army.units:
        name = entry.warscroll.name
        if not 1 <= len(entry.models) <= MOST_MODELS:
            yield f"{name}: models: a unit has from 1 to {MOST_MODELS}, not {len(entry.models)}"
        for base in (model.base_mm for model in entry.models):
            if len(base) not in (1, 2) or not least <= base[-1] <= base[0] <= most:
                sizes = f"a diameter or (length, width), from {least} to {most} mm"
                yield f"{name}: base: must be {sizes}"


def _figure_faults(army: Army) -> Iterator[str]:
    for scroll in army.warscrolls:
        yield from _out_of_range(scroll, _OF_A_WARSCROLL)
        if scroll.kind is PieceKind.MANIFESTATION and scroll.banishment is None:
            yield f"{scroll.name}: banishment: a manifestation must have one"
        for weapon in scroll.weapons:
            yield from _out_of_range(weapon, _OF_A_WEAPON)


def _out_of_range(owner: Warscroll | Weapon, ranges: dict[str, tuple[int, int]]) -> Iterator[str]:
    for field, (least, most) in ranges.items():
        value = getattr(owner, field)
        if value is not None and not least <= Dice.of(value).most <= most:
            yield f"{owner.name}: {field}: must be a number from {least} to {most}, not {value}"


def _ability_faults(army: Army) -> Iterator[str]:
    keys, marks = Counter(held.key for held in army.abilities), marks_of(army)
    for held in army.abilities:
        if keys[held.key] > 1:
            yield f"{held.name}: name: two abilities have it"
        yield from declaration_faults(held, marks)

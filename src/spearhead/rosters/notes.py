"""The notes of a battle profile, which the data writes as conditions and modifiers.

They say who may join whose regiment, how many of a unit an army may have, and what each
season offers. A tag is the id of an entry or keyword, or its name if every faction shares it.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

LEADER = "Regimental Leader"
OPTION = "Regimental Option"
HERO_OPTION = "Regimental Hero"
REGIMENT = "Regiment"
AUXILIARY = "Auxillary Units"  # as the data spells it

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "atLeast": operator.ge,
    "atMost": operator.le,
    "lessThan": operator.lt,
    "greaterThan": operator.gt,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
}


@dataclass(eq=False, slots=True)
class Member:
    """A unit as the notes see it: what it is, and what was picked for it."""

    tags: set[str] = field(default_factory=set)
    picks: set[str] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Place:
    """Where a unit stands in its army."""

    setting: frozenset[str]  # the season, the faction and the kind of regiment
    unit: Member = field(default_factory=Member)
    regiment: Sequence[Member] = ()
    army: Sequence[Member] = ()

    def members(self, scope: str) -> Sequence[Member]:
        if scope == "roster":
            return self.army
        return self.regiment if scope in ("force", "parent") else (self.unit,)

    def count(self, tag: str, scope: str) -> int:
        if scope == "setting":
            return int(tag in self.setting)
        return sum(tag in unit.tags or tag in unit.picks for unit in self.members(scope))

    def within(self, *tags: str) -> "Place":
        return replace(self, setting=self.setting.union(tags))

    def without(self, *tags: str) -> "Place":
        return replace(self, setting=self.setting.difference(tags))


@dataclass(frozen=True, slots=True)
class Condition:
    """A test of one tag, a group of tests, or a count of the units that pass some tests."""

    kind: str
    scope: str = ""
    tag: str = ""
    value: int = 0
    parts: tuple["Condition", ...] = ()
    repeats: int = 0  # how often each unit counted applies the modifier

    def holds(self, place: Place) -> bool:
        if self.kind in ("and", "or"):
            combine = any if self.kind == "or" and self.parts else all
            return combine(part.holds(place) for part in self.parts)
        if self.kind in ("instanceOf", "notInstanceOf"):
            own = self.scope in ("self", "root-entry")
            found = self.tag in (place.unit.tags if own else place.setting)
            return found == (self.kind == "instanceOf")
        compare = _COMPARISONS.get(self.kind)
        return compare is None or compare(self.count(place), self.value)

    def count(self, place: Place) -> int:
        if not self.parts:
            return place.count(self.tag, self.scope)
        return sum(
            all(part.holds(replace(place, unit=unit)) for part in self.parts)
            for unit in place.members(self.scope)
        )


@dataclass(frozen=True, slots=True)
class Modifier:
    """A change to a field: "hidden", "category", "error", "pts" or the id of a limit."""

    action: str
    field: str
    value: str
    conditions: tuple[Condition, ...] = ()
    affects: str = ""  # the tag of the units in the regiment that it changes, if not its own

    def times(self, place: Place) -> int:
        if not all(condition.holds(place) for condition in self.conditions):
            return 0
        counts = [
            each.repeats * (each.count(place) // max(each.value, 1))
            for each in self.conditions
            if each.repeats and each.kind in ("repeat", "atLeast", "always")
        ]
        return sum(counts) if counts else 1


@dataclass(frozen=True, slots=True)
class Limit:
    """The least or most of something that a regiment or army may hold; -1 means any number."""

    id: str
    kind: str  # "min" or "max"
    scope: str
    value: int


@dataclass(frozen=True, slots=True)
class Notes:
    """The limits and modifiers of one entry in the data."""

    tag: str = ""
    hidden: bool = False
    limits: tuple[Limit, ...] = ()
    modifiers: tuple[Modifier, ...] = ()

    def applying(self, field: str, place: Place) -> Iterator[Modifier]:
        return (each for each in self.modifiers if each.field == field and each.times(place))

    def allow(self, place: Place) -> bool:
        hidden = self.hidden
        for modifier in self.applying("hidden", place):
            hidden = modifier.value == "true"
        return not hidden

    def number(self, field: str, value: int, place: Place) -> int:
        """A cost or a limit once its modifiers are applied."""
        for modifier in self.applying(field, place):
            amount = whole_number(modifier.value)
            match modifier.action:
                case "set":
                    value = amount
                case "multiply":
                    value *= amount
                case "increment":
                    value += amount * modifier.times(place)
                case "decrement":
                    value = max(0, value - amount * modifier.times(place))
        return value

    def bounds(self, kind: str, place: Place) -> Iterator[tuple[str, int]]:
        """The scope and value of each "min" or "max" limit in force."""
        for limit in self.limits:
            if limit.kind == kind and (value := self.number(limit.id, limit.value, place)) >= 0:
                yield limit.scope, value


def whole_number(text: str | None) -> int:
    """A number as the data writes it, such as "110" or "110.0"; anything else is 0."""
    try:
        return int(float(text or 0))
    except (ValueError, OverflowError):
        return 0

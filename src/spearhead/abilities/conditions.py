"""Conditions on what a unit is and has done, and on who holds a place."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from spearhead.abilities.selectors import OBJECTIVE, TERRAIN
from spearhead.abilities.wording import Said
from spearhead.engine import keywords as kw
from spearhead.engine import unit as units
from spearhead.engine.battlefield import LARGE, Terrain
from spearhead.engine.clock import Span
from spearhead.engine.context import Context
from spearhead.engine.grammar import (
    HAS,
    HAS_DONE,
    IS,
    WAS,
    Adjective,
    Claim,
    Clause,
    Order,
    Verb,
    indefinite,
    listed,
    spaced,
)
from spearhead.engine.language import Condition, Selector
from spearhead.engine.modifiers import Source, ask
from spearhead.engine.stats import Stat
from spearhead.engine.terms import Kind
from spearhead.engine.unit import Status, Unit
from spearhead.rules import control
from spearhead.rules.characteristics import has_keyword, ward


class OfUnit(Condition):
    tests = Kind.UNIT


@dataclass(frozen=True)
class HasKeyword(OfUnit):
    word: str

    def holds(self, context: Context, it: Unit) -> bool:
        return has_keyword(context.state, it, self.word)

    def claim(self) -> Claim:
        return Clause(HAS, f"the {kw.shown(self.word)} keyword")

    def adjective(self) -> Adjective:
        return Adjective(kw.shown(self.word))


def keyword(word: str) -> Condition:
    return HasKeyword(word)


@dataclass(frozen=True)
class Named(Condition):
    names: tuple[str, ...]

    tests = Kind.ANY

    def holds(self, context: Context, it: Any) -> bool:
        return self._includes(it.warscroll.name if isinstance(it, Unit) else it.name)

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return self._includes(unit.warscroll.name)

    def _includes(self, name: str) -> bool:
        return name in self.names or name.partition(" (")[0] in self.names

    def claim(self) -> Claim:
        return Clause(IS, listed(self.names, "or"))

    def adjective(self) -> Adjective:
        return Adjective(listed(self.names, "or"))


def named(*names: str) -> Condition:
    """A unit with one of these warscrolls, or a place with one of these names.

    A version of a warscroll, whose name ends in brackets, counts as that warscroll.
    """
    return Named(names)


@dataclass(frozen=True)
class Includes(OfUnit):
    model: str

    def holds(self, context: Context, it: Unit) -> bool:
        return any(it.roster[number].name == self.model for number in it.alive)

    def claim(self) -> Claim:
        return Clause(HAS, f"its {self.model}")


def includes(model: str) -> Condition:
    return Includes(model)


@dataclass(frozen=True)
class Flagged(OfUnit):
    stat: Stat

    def holds(self, context: Context, it: Unit) -> bool:
        return bool(ask(context.state, self.stat, it))

    def claim(self) -> Claim:
        return Clause.of(self.stat.text)


def flagged(stat: Stat) -> Condition:
    """The unit has a yes-or-no stat, as `flag` gives. An army can make a `Stat` of its own."""
    return Flagged(stat)


@dataclass(frozen=True)
class IsDamaged(OfUnit):
    def holds(self, context: Context, it: Unit) -> bool:
        return it.damage > 0

    def claim(self) -> Claim:
        return Clause(IS, "damaged")

    def adjective(self) -> Adjective:
        return Adjective("damaged", Order.STATE)


@dataclass(frozen=True)
class HasSlainModels(OfUnit):
    def holds(self, context: Context, it: Unit) -> bool:
        return bool(it.slain)

    def claim(self) -> Claim:
        return Clause(HAS_DONE, "lost models")


@dataclass(frozen=True)
class HasWard(OfUnit):
    def holds(self, context: Context, it: Unit) -> bool:
        return ward(context.state, it) is not None

    def claim(self) -> Claim:
        return Clause(HAS, "a ward")


@dataclass(frozen=True)
class HasStatus(OfUnit):
    status: Status

    def holds(self, context: Context, it: Unit) -> bool:
        return it.status is self.status

    def claim(self) -> Claim:
        return Clause(IS, self.status)


class Role(StrEnum):
    """What a unit is to its army. The name is that of the unit's field."""

    GENERAL = "a general"
    REPLACEMENT = "a replacement"
    REPLACED = "already replaced"


@dataclass(frozen=True)
class HasRole(OfUnit):
    role: Role

    def holds(self, context: Context, it: Unit) -> bool:
        return bool(getattr(it, self.role.name.lower()))

    def claim(self) -> Claim:
        return Clause(IS, self.role)


@dataclass(frozen=True)
class Happened(OfUnit):
    """Something that `Unit.did` notes has happened in this span: it `verb` `rest`."""

    what: str
    verb: Verb
    rest: str
    span: Span = Span.TURN

    def holds(self, context: Context, it: Unit) -> bool:
        return context.state.did(it, self.what, self.span)

    def claim(self) -> Claim:
        when = "this battle" if self.span is Span.BATTLE else self.span
        return Clause(self.verb, f"{self.rest} {when}")


@dataclass(frozen=True)
class Fell(Happened):
    """A manifestation or a terrain feature never counts as a destroyed unit (Core Rules FAQ)."""

    def holds(self, context: Context, it: Unit) -> bool:
        return it.warscroll.is_unit and super().holds(context, it)


def used(keyword: str, span: Span = Span.TURN) -> Condition:
    return Happened(keyword, HAS_DONE, f"used {indefinite(keyword)} ability", span)


@dataclass(frozen=True)
class Contesting(OfUnit):
    """With `wholly`, each of its models contests one or another of the places."""

    places: Selector
    wholly: bool = False

    place_fields = ("places",)

    def holds(self, context: Context, it: Unit) -> bool:
        state, places = context.state, self.places.select(context)
        if self.wholly:
            return control.wholly_contests(state, it, places)
        for place in places:  # noqa: SIM110 - as in `AllOf`
            if control.contests(state, it, place):
                return True
        return False

    def claim(self) -> Claim:
        return Clause(IS, spaced("contesting", self.places.one(), "with every model" * self.wholly))


def contesting(places: Selector = OBJECTIVE, wholly: bool = False) -> Condition:
    return Contesting(places, wholly)


class OfPlace(Condition):
    tests = Kind.CONTESTABLE


@dataclass(frozen=True)
class ContestedBy(OfPlace):
    """With `wholly`, by every model of one of the units."""

    units: Selector
    wholly: bool = False

    unit_fields = ("units",)

    def holds(self, context: Context, it: control.Place) -> bool:
        state, units = context.state, self.units.select(context)
        if self.wholly:
            return any(control.wholly_contests(state, unit, (it,)) for unit in units)
        for unit in units:  # noqa: SIM110 - as in `AllOf`
            if control.contests(state, unit, it):
                return True
        return False

    def claim(self) -> Claim:
        return Clause(IS, spaced("contested by", "every model of" * self.wholly, self.units.one()))


def contested_by(units: Selector, wholly: bool = False) -> Condition:
    return ContestedBy(units, wholly)


@dataclass(frozen=True)
class Controlled(OfPlace):
    """By your side or the `enemy`: now or, with `at_start`, as this turn began."""

    enemy: bool = False
    at_start: bool = False

    def holds(self, context: Context, it: control.Place) -> bool:
        state = context.state
        side = (
            state.control_at_start.get(it.key) if self.at_start else control.controller(state, it)
        )
        return side == context.side ^ self.enemy

    def claim(self) -> Claim:
        whose = f"under {'enemy' if self.enemy else 'your'} control"
        return Clause(WAS, f"{whose} as this turn began") if self.at_start else Clause(IS, whose)


@dataclass(frozen=True)
class IsLarge(Condition):
    """Mystical terrain is no player's, and so never "the large terrain feature"."""

    tests = Kind.TERRAIN

    def holds(self, context: Context, it: Terrain) -> bool:
        return it.kind == LARGE and it.placed_by is not None

    def claim(self) -> Claim:
        return Clause(IS, "large")

    def adjective(self) -> Adjective:
        return Adjective("large")


@dataclass(frozen=True)
class PlacedByEnemy(Condition):
    tests = Kind.TERRAIN

    def holds(self, context: Context, it: Terrain) -> bool:
        return it.placed_by == 1 - context.side

    def claim(self) -> Claim:
        return Clause(WAS, "placed by your opponent before the battle")


@dataclass(frozen=True)
class HasTerrainAbility(Condition):
    name: str

    tests = Kind.TERRAIN | Kind.UNIT

    def holds(self, context: Context, it: Terrain | Unit) -> bool:
        return self.name in context.state.terrain_abilities(it)

    def claim(self) -> Claim:
        return Clause(HAS, f"the {self.name} terrain ability")


HERO = keyword(kw.HERO)
INFANTRY = keyword(kw.INFANTRY)
CAVALRY = keyword(kw.CAVALRY)
MONSTER = keyword(kw.MONSTER)
WAR_MACHINE = keyword(kw.WAR_MACHINE)
FLY = keyword(kw.FLY)
WIZARD = keyword(kw.WIZARD)
PRIEST = keyword(kw.PRIEST)
REINFORCEMENTS = keyword(kw.REINFORCEMENTS)

DAMAGED = IsDamaged()
HAS_SLAIN_MODELS = HasSlainModels()
HAS_WARD = HasWard()
ON_TABLE = HasStatus(Status.ON_TABLE)
IS_DESTROYED = HasStatus(Status.DESTROYED)
A_GENERAL = HasRole(Role.GENERAL)
A_REPLACEMENT = HasRole(Role.REPLACEMENT)
REPLACED = HasRole(Role.REPLACED)

CHARGED = Happened(units.CHARGED, HAS_DONE, "charged")
CHARGED_THIS_PHASE = Happened(units.CHARGED, HAS_DONE, "charged", Span.PHASE)
SET_UP_THIS_TURN = Happened(units.SET_UP, WAS, "set up")
SET_UP_THIS_PHASE = Happened(units.SET_UP, WAS, "set up", Span.PHASE)
DESTROYED_THIS_TURN = Fell(Status.DESTROYED, WAS, "destroyed")
MOVED = used(kw.MOVE)
FOUGHT = used(kw.FIGHT)

CONTROLLED = Controlled()
ENEMY_CONTROLLED = Controlled(enemy=True)
GAINED = Said(Clause(WAS, "gained by you this turn"), ~Controlled(at_start=True) & CONTROLLED)
FLIPPED = Said(
    Clause(WAS, "taken from your opponent this turn"),
    Controlled(enemy=True, at_start=True) & CONTROLLED,
)
PLACED_BY_ENEMY = PlacedByEnemy()
LARGE_TERRAIN = TERRAIN & IsLarge()

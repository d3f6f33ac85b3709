"""Conditions on where things stand. Each also serves to say where a unit may go or be set up."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from spearhead import geometry
from spearhead.abilities.conditions import OfUnit
from spearhead.abilities.quantities import Quantity
from spearhead.abilities.selectors import ENEMY, THIS, is_of_units
from spearhead.abilities.things import Listed
from spearhead.engine.battlefield import Objective
from spearhead.engine.context import Context
from spearhead.engine.grammar import (
    IS,
    Adjective,
    Claim,
    Clause,
    Definite,
    NounPhrase,
    Order,
    distance,
)
from spearhead.engine.language import AllOf, Condition, Selector
from spearhead.engine.terms import Kind
from spearhead.engine.unit import Model, Unit
from spearhead.geometry import Beyond, Bound, Closer, Extent, Group, Shape, Within, areas
from spearhead.rules import movement
from spearhead.rules.combat_range import COMBAT_RANGE, foes, in_combat, models_in_combat, sees

_ANY_DISTANCE = 1000


class Place(Condition):
    tests = Kind.LOCATED

    @abstractmethod
    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        """What the judge must hold the unit's new position to."""


def bounds_of(where: Condition | None, context: Context, unit: Unit) -> tuple[Bound, ...]:
    if where is None:
        return ()
    if isinstance(where, AllOf):
        return tuple(bound for part in where.parts for bound in bounds_of(part, context, unit))
    if not isinstance(where, Place):
        raise TypeError(f"{context.held.name}: '{where.says('it')}' does not describe a place.")
    return where.bounds(context, unit, f"It must end up {where.as_place} | {context.held.name}")


def standpoints(things: Selector, context: Context) -> Sequence[Any]:
    """The things to measure from. The user may be measuring its ability from somewhere else."""
    if context.origin is not None and things == THIS:
        return (context.origin,)
    return things.select(context)


def _shapes(things: Selector, context: Context, but: Any = None) -> tuple[Shape, ...]:
    return tuple([thing.shape for thing in standpoints(things, context) if thing is not but])


def _pieces_among(things: Selector, context: Context, unit: Unit) -> tuple[Shape, ...]:
    """The unit's enemies that count as units for moves, set-ups and combat range (Magic 7.0)."""
    if not (context.state.plan.has_pieces and is_of_units(things)):
        return ()
    pieces = (p for p in context.state.combatants(1 - unit.side) if not p.warscroll.is_unit)
    return tuple(piece.shape for piece in pieces if things.holds(context, piece))


def _inches(inches: float | Quantity, context: Context) -> float:
    return inches if isinstance(inches, (int, float)) else inches.value(context, context.user)


def _from_above(shape: Shape) -> Shape:
    """Combat range is a cylinder, so it takes no account of height (Core Rules 7)."""
    if not (isinstance(shape, Group) and shape.raised):
        return shape
    return Group(tuple(body._replace(elevation=0.0) for body in shape.bodies))


@dataclass(frozen=True)
class Near(Place):
    """With `strict` it is measured as combat range is: flat, and short of its limit.

    `others` leaves `it` out.
    """

    inches: float | Quantity
    of: Selector
    extent: Extent = Extent.ANY
    strict: bool = False
    others: bool = False

    def holds(self, context: Context, it: Any) -> bool:
        own, shapes = it.shape, _shapes(self.of, context, it if self.others else None)
        if not self.inches and isinstance(it, Objective) and _are_territories(context, shapes):
            own = it.home or own
        if self.strict and self.inches == COMBAT_RANGE and isinstance(it, Unit):
            shapes += _pieces_among(self.of, context, it)
        if self.strict:
            own, shapes = _from_above(own), tuple(map(_from_above, shapes))
        close = geometry.under if self.strict else geometry.within
        inches = _inches(self.inches, context)
        near = [shape for shape in shapes if close(geometry.gap_up_to(own, shape, inches), inches)]
        if not near or self.extent is Extent.ANY:
            return bool(near)
        if self.extent is Extent.EACH:
            gaps = zip(*(geometry.gaps(own, shape) for shape in near), strict=True)
            return all(close(min(of_model), inches) for of_model in gaps)
        if not isinstance(own, Group):
            return any(_encloses(shape, own, inches) for shape in near)
        if not self._singly:
            return geometry.wholly_within(own, near, inches)
        return any(geometry.wholly_within(own, (shape,), inches) for shape in near)

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        shapes = _shapes(self.of, context, unit) + _pieces_among(self.of, context, unit)
        inches = _inches(self.inches, context)
        return (Within(shapes, inches, self.extent, self.strict, singly=self._singly, why=why),)

    @property
    def _singly(self) -> bool:
        """Two things' ranges do not join up, but the edges or a territory's parts are one area."""
        return self.extent is Extent.WHOLLY and self.of.kind is not Kind.AREA

    def claim(self) -> Claim:
        of = self.of.one()
        if self.others:
            of = self.of.phrase("another")
        if isinstance(self.inches, Quantity):
            reach = f"as many inches of {of} as {self.inches.describe()}"
        elif self.strict and self.inches == COMBAT_RANGE:
            reach = f"combat range of {of}"
        else:
            reach = f"{distance(self.inches)} of {of}" + " at any height" * self.strict
        how = {Extent.WHOLLY: "wholly ", Extent.EACH: "with each model ", Extent.ANY: ""}
        return Clause(IS, f"{how[self.extent]}within {reach if self.inches else of}")


def _are_territories(context: Context, shapes: Sequence[Shape]) -> bool:
    return any(area.shape in shapes for area in context.state.battlefield.territories)


def _encloses(outer: Shape, inner: geometry.Circle | geometry.Polygon, inches: float) -> bool:
    if isinstance(outer, Group):
        return areas.area_within(inner, outer, inches)
    return isinstance(outer, geometry.Polygon) and geometry.contains(outer, inner)


@dataclass(frozen=True)
class Far(Place):
    """With `inclusive` it is combat range, so exactly that far is far enough."""

    inches: float | Quantity
    of: Selector
    inclusive: bool = False

    def holds(self, context: Context, it: Any) -> bool:
        close = geometry.under if self.inclusive else geometry.within
        own, shapes = it.shape, _shapes(self.of, context, it)
        if self.inclusive:
            shapes += _pieces_among(self.of, context, it) if isinstance(it, Unit) else ()
            own, shapes = _from_above(own), tuple(map(_from_above, shapes))
        inches = _inches(self.inches, context)
        return not any(close(geometry.gap(own, shape), inches) for shape in shapes)

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        shapes = _shapes(self.of, context, unit) + _pieces_among(self.of, context, unit)
        inches = _inches(self.inches, context)
        return (Beyond(shapes, inches, inclusive=self.inclusive, why=why),) if shapes else ()

    def claim(self) -> Claim:
        if self.inclusive:
            return Clause(IS, f"outside the combat range of {self.of.each()}")
        if isinstance(self.inches, Quantity):
            far = f'more than X" from {self.of.each()}, where X is {self.inches.describe()}'
            return Clause(IS, far)
        if self.inches == 0 and self.of.kind is Kind.AREA:
            return Clause(IS, f"wholly outside {self.of.each()}")
        return Clause(IS, f"more than {distance(self.inches)} from {self.of.each()}")


@dataclass(frozen=True)
class InCombat(Place):
    """In combat (or, if not `engaged`, out of it) with one of `enemies`, or with anyone."""

    enemies: Selector | None = None
    engaged: bool = True

    tests = Kind.UNIT
    unit_fields = ("enemies",)

    def holds(self, context: Context, it: Unit) -> bool:
        if self.enemies is None:
            return in_combat(context.state, it) == self.engaged
        found = foes(context.state, it)
        if context.state.plan.has_pieces and is_of_units(self.enemies):
            # One's own manifestations and terrain are not among the friendly units in a combat.
            found = [foe for foe in found if foe.warscroll.is_unit or foe.side != context.side]
        return any(self.enemies.holds(context, foe) for foe in found) == self.engaged

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        enemies = context.state.combatants(1 - unit.side)
        if self.enemies is not None:
            enemies = [enemy for enemy in enemies if self.enemies.holds(context, enemy)]
        make = movement.in_combat_with if self.engaged else movement.out_of_combat
        return (make(enemies, why),)

    def claim(self) -> Claim:
        whom = f" with {self.enemies.one()}" if self.enemies else ""
        return Clause(IS, f"in combat{whom}", negative=not self.engaged)

    def __invert__(self) -> "InCombat":
        return InCombat(self.enemies, not self.engaged)


@dataclass(frozen=True)
class CloserTo(Place):
    """For the end of a move. As a condition: nearer to `goal` than `than` is."""

    goal: Selector
    than: Selector | None = None

    def holds(self, context: Context, it: Any) -> bool:
        rivals = _shapes(self.than, context) if self.than else ()
        return any(
            geometry.under(geometry.gap(it.shape, goal), geometry.gap(rival, goal))
            for goal in _shapes(self.goal, context)
            for rival in rivals
        )

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        return tuple(Closer(shape, why=why) for shape in _shapes(self.goal, context, unit))

    def claim(self) -> Claim:
        than = f" than {self.than.one()}" if self.than else ""
        return Clause(IS, f"closer to {self.goal.one()}{than}")


@dataclass(frozen=True)
class Provided(Place):
    """`where` binds only if `condition` holds of the unit before it goes."""

    condition: Condition
    where: Condition

    def holds(self, context: Context, it: Any) -> bool:
        return not self.condition.holds(context, it) or self.where.holds(context, it)

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        return bounds_of(self.where, context, unit) if self.condition.holds(context, unit) else ()

    def claim(self) -> Claim:
        start = "so" if self.condition == self.where else self.condition.as_place
        return Clause(IS, f"{self.where.as_place} (if it started {start})")


def _sees(context: Context, eye: Unit, it: Any, reach: float = inf) -> bool:
    if isinstance(it, Unit):
        return sees(context.state, eye, it, reach)
    height = getattr(it, "height", 0.0)
    return areas.area_sighted(context.state.scene, eye.shape, it.shape, height, reach)


@dataclass(frozen=True)
class VisibleTo(Place):
    observers: Selector

    tests = Kind.UNIT | Kind.CONTESTABLE
    unit_fields = ("observers",)

    def holds(self, context: Context, it: Any) -> bool:
        return any(_sees(context, eye, it) for eye in standpoints(self.observers, context))

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        eyes = _shapes(self.observers, context)
        return (Within(eyes, _ANY_DISTANCE, Extent.ANY, seen=True, why=why),)

    def claim(self) -> Claim:
        return Clause(IS, f"visible to {self.observers.one()}")

    def adjective(self) -> Adjective | None:
        return Adjective("visible", Order.STATE) if self.observers == THIS else None


@dataclass(frozen=True)
class ModelInCombat(Condition):
    """One model is in combat with one of `enemies`, whatever the rest of its unit is."""

    enemies: Selector

    tests = Kind.MODEL
    unit_fields = ("enemies",)

    def holds(self, context: Context, it: Model) -> bool:
        each = (models_in_combat(context.state, it.unit, e) for e in self.enemies.select(context))
        return any(
            (it.number, True) in zip(it.unit.alive, engaged, strict=False) for engaged in each
        )

    def claim(self) -> Claim:
        return Clause(IS, f"itself in combat with {self.enemies.one()}")


@dataclass(frozen=True)
class Closest(Listed):
    """Those of the things that are nearest to this unit, or else `to` something."""

    things: Selector
    to: Selector = THIS

    @property
    def kind(self) -> Kind:
        return self.things.kind

    def select(self, context: Context) -> Sequence[Any]:
        if not (shapes := _shapes(self.to, context)):
            return ()
        found = self.things.select(context)
        gaps = {it: min([geometry.gap(here, it.shape) for here in shapes]) for it in found}
        return [it for it, gap in gaps.items() if geometry.within(gap, min(gaps.values()))]

    def noun(self) -> NounPhrase:
        whom = "" if self.to == THIS else f" to {self.to.one()}"
        return Definite(self.things.phrase("the closest") + whom)


@dataclass(frozen=True)
class VisibleWithin(OfUnit):
    """One and the same model must be both in range and visible (Core Rules 6)."""

    inches: float
    of: Selector

    tests = Kind.UNIT | Kind.CONTESTABLE
    unit_fields = ("of",)

    def holds(self, context: Context, it: Any) -> bool:
        return any(_sees(context, eye, it, self.inches) for eye in standpoints(self.of, context))

    def claim(self) -> Claim:
        return Clause(IS, f'in sight within {self.inches:g}" of {self.of.one()}')


def within(inches: float | Quantity, of: Selector = THIS, others: bool = False) -> Place:
    return Near(inches, of, others=others)


def wholly_within(inches: float | Quantity, of: Selector = THIS, others: bool = False) -> Place:
    return Near(inches, of, Extent.WHOLLY, others=others)


def horizontally_within(inches: float, of: Selector = THIS) -> Place:
    return Near(inches, of, strict=True)


def visible_to(observers: Selector) -> Place:
    return VisibleTo(observers)


def each_within(inches: float, of: Selector = THIS) -> Place:
    return Near(inches, of, Extent.EACH)


def visible_within(inches: float, of: Selector = THIS) -> Condition:
    return VisibleWithin(inches, of)


def inside(area: Selector) -> Place:
    return Near(0, area)


def wholly_inside(area: Selector) -> Place:
    return Near(0, area, Extent.WHOLLY)


def in_combat_range(of: Selector = THIS, others: bool = False) -> Place:
    return Near(COMBAT_RANGE, of, strict=True, others=others)


def wholly_in_combat_range(of: Selector = THIS) -> Place:
    return Near(COMBAT_RANGE, of, Extent.WHOLLY, strict=True)


def beyond(inches: float | Quantity, of: Selector = ENEMY) -> Place:
    return Far(inches, of)


def in_combat_with(enemies: Selector = THIS) -> InCombat:
    return InCombat(enemies)


VISIBLE = VisibleTo(THIS)
IN_COMBAT = InCombat()
NOT_IN_COMBAT = ~IN_COMBAT
OUTSIDE_COMBAT_RANGES = Far(COMBAT_RANGE, ENEMY, inclusive=True)

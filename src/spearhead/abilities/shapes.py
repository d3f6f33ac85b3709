"""The values of the modifiers that hand geometry to the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from spearhead.abilities.places import bounds_of
from spearhead.engine.battlefield import Area
from spearhead.engine.context import Context
from spearhead.engine.language import Computed, Condition, Selector
from spearhead.engine.unit import Unit
from spearhead.geometry import Body, Bound, Group, Shape

_VIEWPOINTS_PER_INCH = 4
_SPECK = 1 / 1024


@dataclass(frozen=True)
class Bounds(Computed):
    where: Condition

    def value(self, context: Context, it: Unit) -> tuple[Bound, ...]:
        return bounds_of(self.where, context, it)

    def describe(self, it: str = "it") -> str:
        return self.where.as_place


@dataclass(frozen=True)
class Shapes(Computed):
    things: Selector

    def value(self, context: Context, it: Any) -> list[Shape]:
        return [thing.shape for thing in self.things.select(context)]

    def describe(self, it: str = "it") -> str:
        return self.things.one()


@dataclass(frozen=True)
class Viewpoints(Computed):
    """Specks along an edge, as tall as the shooter, to measure and sight from."""

    edge: Selector

    def value(self, context: Context, it: Unit) -> Group:
        height = it.roster[0].height
        targets = context.other.shape.bodies if context.other else ()
        points = (p for edge in self.edge.select(context) for p in _along(edge, targets))
        specks = (Body(x, y, 0, _SPECK, _SPECK, height) for x, y in points)
        return Group(tuple(specks), it.shape.airborne)

    def describe(self, it: str = "it") -> str:
        return f"any point on {self.edge.one()}"


def _along(edge: Area, targets: tuple[Body, ...]) -> Iterator[tuple[float, float]]:
    """The edge's point opposite each target, and then evenly spaced ones."""
    (x, y), half = edge.shape.centre, edge.shape.radius
    steps = int(half * _VIEWPOINTS_PER_INCH)
    offsets = [step / _VIEWPOINTS_PER_INCH for step in range(-steps, steps + 1)]
    if edge.key in ("edge/top", "edge/bottom"):
        yield from ((body.x, y) for body in targets)
        yield from ((x + offset, y) for offset in offsets)
    else:
        yield from ((x, body.y) for body in targets)
        yield from ((x, y + offset) for offset in offsets)

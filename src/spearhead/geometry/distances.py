"""Gaps between shapes, measured between their closest points."""

from collections.abc import Iterable
from math import inf, sqrt
from typing import TypeVar

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import BODY, CORNERS, ELEVATION, LONG, POINT, X, Y
from spearhead.geometry.measures import TOLERANCE
from spearhead.geometry.memory import remember
from spearhead.geometry.outlines import gap_to_outline, slide_strikes
from spearhead.geometry.ovals import form_at, nearest_body
from spearhead.geometry.shapes import Circle, Group, Polygon, Shape

AnyShape = TypeVar("AnyShape", bound=Shape)


def gap(one: Shape, other: Shape) -> float:
    """The distance between two shapes: 0 if they touch or overlap, infinite to an empty group."""
    if isinstance(one, Group):
        known: float | None = one.measured.get(other.key)
        return _measure(one, other) if known is None else known
    if isinstance(other, Group):
        return gap(other, one)
    for whole, rest in ((one, other), (other, one)):
        if isinstance(whole, Polygon) and whole.pieces:
            return min([gap(piece, rest) for piece in whole.pieces])
    if isinstance(one, Circle):
        return max(0.0, gap_to_outline(one.x, one.y, POINT, other.packed, 0) - one.radius)
    if isinstance(other, Circle):
        return gap(other, one)
    return _between_polygons(one.packed, other.packed)


def gap_up_to(one: Shape, other: Shape, limit: float) -> float:
    """The gap, unless that is clearly over the limit, when it may be given as infinite."""
    known: float | None = one.measured.get(other.key) if isinstance(one, Group) else None
    if known is not None:
        return known
    return inf if clear_of(one, other, limit + 2 * TOLERANCE) else gap(one, other)


def gaps(group: Group, shape: Shape, flat: bool = False) -> tuple[float, ...]:
    """Each body's gap to the shape. If `flat`, differences of elevation are ignored."""
    flat = flat and (group.raised or (isinstance(shape, Group) and shape.raised))
    key = ("gaps", shape.key, flat)
    known: tuple[float, ...] | None = group.measured.get(key)
    if known is not None:
        return known
    if isinstance(shape, Group):
        each = _gaps_to_bodies(group.packed, shape.packed, flat)
    elif isinstance(shape, Polygon) and shape.pieces:
        each = [
            min(of_body) for of_body in zip(*(gaps(group, p) for p in shape.pieces), strict=True)
        ]
    else:
        each = _gaps_to_outline(group.packed, shape.packed)
    return remember(group.measured, key, tuple(each))


def clear_of(one: Shape, other: Shape, distance: float) -> bool:
    """A quick test by bounding circles: true only if the gap is certainly over the distance."""
    (x0, y0), (x1, y1) = one.centre, other.centre
    dx, dy = x1 - x0, y1 - y0
    return sqrt(dx * dx + dy * dy) - one.radius - other.radius > distance


def not_clear_of(one: Shape, others: Iterable[AnyShape], distance: float) -> list[AnyShape]:
    """Those of the others that fail `clear_of`."""
    (x, y), radius, found = one.centre, one.radius, []
    for other in others:
        dx, dy = other.centre[0] - x, other.centre[1] - y
        if not sqrt(dx * dx + dy * dy) - radius - other.radius > distance:
            found.append(other)
    return found


def _measure(group: Group, shape: Shape) -> float:
    if not isinstance(shape, Group):
        return remember(group.measured, shape.key, min(gaps(group, shape), default=inf))
    # A fixed order gives the same bits whichever group asks first.
    one, other = (group, shape) if group.centre < shape.centre else (shape, group)
    least = _least_gap(one.packed, other.packed, *other.centre, other.radius)
    remember(shape.measured, group.key, least)
    return remember(group.measured, shape.key, least)


@kernel
def _between_polygons(one: Floats, other: Floats) -> float:
    least = inf
    for at in range(CORNERS, len(one) - 2, 2):
        if slide_strikes((one[at], one[at + 1], one[at + 2], one[at + 3]), POINT, other, 0, 1e-12):
            return 0.0
        least = min(least, gap_to_outline(one[at], one[at + 1], POINT, other, 0))
    for at in range(CORNERS, len(other) - 2, 2):
        least = min(least, gap_to_outline(other[at], other[at + 1], POINT, one, 0))
    return max(0.0, least)


@kernel
def _gaps_to_bodies(bodies: Floats, others: Floats, flat: bool) -> list[float]:
    each = []
    for at in range(0, len(bodies), BODY):
        x, y, elevation = bodies[at + X], bodies[at + Y], bodies[at + ELEVATION]
        each.append(max(0.0, nearest_body(x, y, form_at(bodies, at), elevation, others, flat)[0]))
    return each


@kernel
def _gaps_to_outline(bodies: Floats, outline: Floats) -> list[float]:
    each = []
    for at in range(0, len(bodies), BODY):
        x, y = bodies[at + X], bodies[at + Y]
        each.append(max(0.0, gap_to_outline(x, y, form_at(bodies, at), outline, 0)))
    return each


@kernel
def _least_gap(
    bodies: Floats, others: Floats, centre_x: float, centre_y: float, radius: float
) -> float:
    """The others lie within the given circle, which rules most bodies out unmeasured."""
    best = inf
    for at in range(0, len(bodies), BODY):
        x, y = bodies[at + X], bodies[at + Y]
        dx, dy = x - centre_x, y - centre_y
        if sqrt(dx * dx + dy * dy) - radius - bodies[at + LONG] < best:
            form, elevation = form_at(bodies, at), bodies[at + ELEVATION]
            best = min(best, nearest_body(x, y, form, elevation, others, False)[0])
    return max(0.0, best)

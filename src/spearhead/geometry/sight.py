"""What one group can see of another, and whether outlines lie between them."""

from collections.abc import Sequence
from math import inf

from spearhead.geometry.distances import gap
from spearhead.geometry.kernel import Floats, joined, kernel
from spearhead.geometry.layout import BODY, CORNERS, ELEVATION, Record, X, Y
from spearhead.geometry.measures import TOLERANCE, threshold
from spearhead.geometry.memory import remember
from spearhead.geometry.mists import unhidden
from spearhead.geometry.outlines import Segment, following, inside, near_box, segments_cross
from spearhead.geometry.ovals import (
    form_at,
    gap_to_body,
    nearest_body,
    separation,
    slanted,
    support,
)
from spearhead.geometry.shapes import Group, Polygon
from spearhead.geometry.sightlines import record_at, visible
from spearhead.geometry.table import Scene


def sighted(
    scene: Scene, observer: Group, target: Group, reach: float = inf, strict: bool = False
) -> tuple[bool, ...]:
    """For each observing body, whether one and the same target body is in reach and visible.

    A `strict` reach is horizontal, and exactly that far is outside it. The observer's own bodies
    never block, and it need not be in the scene.
    """
    key = ("each", observer.key, target.key, reach, strict)
    known: tuple[bool, ...] | None = scene.measured.get(key)
    if known is not None:
        return known
    each = sighted_past(scene, (observer,), observer, target, reach, strict)
    return remember(scene.measured, key, each)


def sighted_past(
    scene: Scene,
    ignored: tuple[Group, ...],
    observer: Group,
    target: Group,
    reach: float,
    strict: bool,
) -> tuple[bool, ...]:
    """As `sighted`, with every group of the scene blocking except those that are ignored."""
    limit = threshold(reach, strict)
    if _out_of_reach(observer, target, limit, strict):
        return (False,) * len(observer.bodies)
    blockers = scene.packed_without(*ignored)
    obstacles = scene.table.packed_opaque(observer.airborne or target.airborne)
    if mists := scene.table.mists:
        each = ((body.record, Group(unhidden(body, target, mists))) for body in observer.bodies)
        return tuple(
            bool(left.bodies) and sees(body, left.packed, limit, strict, blockers, obstacles)
            for body, left in each
        )
    return tuple(_each_sees(observer.packed, target.packed, limit, strict, blockers, obstacles))


def any_sighted(
    scene: Scene, observer: Group, target: Group, reach: float = inf, strict: bool = False
) -> bool:
    """Whether `sighted` is true of any body."""
    if _out_of_reach(observer, target, reach + TOLERANCE, strict):
        return False
    if scene.table.mists:
        return any(sighted(scene, observer, target, reach, strict))
    key = (observer.key, target.key, reach, strict)
    known: bool | None = scene.measured.get(key)
    if known is not None:
        return known
    blockers = scene.packed_without(observer)
    obstacles = scene.table.packed_opaque(observer.airborne or target.airborne)
    limit = threshold(reach, strict)
    seen = _any_sees(observer.packed, target.packed, limit, strict, blockers, obstacles)
    return remember(scene.measured, key, seen)


def screened(observer: Group, target: Group, outlines: Sequence[Polygon]) -> tuple[bool, ...]:
    """For each observer, whether its shortest line to every target base crosses an outline."""
    if not outlines or not target.bodies:
        return (False,) * len(observer.bodies)
    packed = joined([outline.packed for outline in outlines])
    return tuple(_each_screened(observer.packed, target.packed, packed))


def _out_of_reach(observer: Group, target: Group, limit: float, flat: bool) -> bool:
    """A quick test that is true only if no pair of bodies is within the limit."""
    (x0, y0), (x1, y1) = observer.centre, target.centre
    span = limit + observer.radius + target.radius
    if (x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0) > span * span:
        return True
    if limit == inf or (flat and (observer.raised or target.raised)):
        return False
    return gap(observer, target) > limit


@kernel
def sees(
    body: Record, targets: Floats, limit: float, flat: bool, blockers: Floats, obstacles: Floats
) -> bool:
    """Whether a body sees any target whose gap is at most the limit, trying the nearest first."""
    x, y, form, elevation = body[X], body[Y], body[2:6], body[ELEVATION]
    least, nearest = nearest_body(x, y, form, elevation, targets, flat)
    if nearest < 0 or least > limit:
        return False
    if visible(body, record_at(targets, nearest), blockers, obstacles):
        return True
    for at in range(0, len(targets), BODY):
        rise = 0.0 if flat else targets[at + ELEVATION] - elevation
        if (
            at != nearest
            and slanted(gap_to_body(x, y, form, targets, at), rise) <= limit
            and visible(body, record_at(targets, at), blockers, obstacles)
        ):
            return True
    return False


@kernel
def _each_sees(
    bodies: Floats, targets: Floats, limit: float, flat: bool, blockers: Floats, obstacles: Floats
) -> list[bool]:
    each = []
    for at in range(0, len(bodies), BODY):
        each.append(sees(record_at(bodies, at), targets, limit, flat, blockers, obstacles))
    return each


@kernel
def _any_sees(
    bodies: Floats, targets: Floats, limit: float, flat: bool, blockers: Floats, obstacles: Floats
) -> bool:
    for at in range(0, len(bodies), BODY):
        if sees(record_at(bodies, at), targets, limit, flat, blockers, obstacles):
            return True
    return False


@kernel
def _each_screened(bodies: Floats, targets: Floats, outlines: Floats) -> list[bool]:
    each = []
    for at in range(0, len(bodies), BODY):
        target = 0
        while target < len(targets) and _crosses(
            _shortest_line(bodies, at, targets, target), outlines
        ):
            target += BODY
        each.append(target == len(targets))
    return each


@kernel
def _shortest_line(bodies: Floats, at: int, targets: Floats, target: int) -> Segment:
    """The line between two bases' closest points, cut short of anything that they just touch."""
    x0, y0, x1, y1 = bodies[at + X], bodies[at + Y], targets[target + X], targets[target + Y]
    one, other = form_at(bodies, at), form_at(targets, target)
    length, nx, ny = separation(x1 - x0, y1 - y0, one, other)
    _, ax, ay = support(one, nx, ny)
    _, bx, by = support(other, nx, ny)
    trim = min(2 * TOLERANCE, length / 2)
    return x0 + ax + nx * trim, y0 + ay + ny * trim, x1 - bx - nx * trim, y1 - by - ny * trim


@kernel
def _crosses(line: Segment, outlines: Floats) -> bool:
    at = 0
    while at < len(outlines):
        end = following(outlines, at)
        if near_box(line, 0.0, outlines, at):
            for corner in range(at + CORNERS, end - 2, 2):
                edge = (
                    outlines[corner],
                    outlines[corner + 1],
                    outlines[corner + 2],
                    outlines[corner + 3],
                )
                if segments_cross(line, edge):
                    return True
            if inside(line[0], line[1], outlines, at):
                return True
        at = end
    return False

"""Whether the whole of a base, or of a shape, lies within others."""

from collections.abc import Sequence
from math import sqrt

from spearhead.geometry.kernel import Floats, joined, kernel
from spearhead.geometry.layout import BODY, CORNERS, ELEVATION, POINT, RADIUS, SHORT, Form, X, Y
from spearhead.geometry.measures import TOLERANCE
from spearhead.geometry.memory import remember
from spearhead.geometry.outlines import (
    following,
    gap_to_edges,
    gap_to_outline,
    gap_to_outlines,
    inside,
)
from spearhead.geometry.ovals import form_at, nearest_body, slanted
from spearhead.geometry.shapes import Circle, Group, Polygon, Shape


def wholly_within(group: Group, shapes: Sequence[Shape], distance: float = 0.0) -> bool:
    """Whether every part of every base is within the distance of the union of the shapes."""
    key = ("wholly", distance, *[shape.key for shape in shapes])
    known: bool | None = group.measured.get(key)
    if known is not None:
        return known
    verdict = bool(group.bodies) and first_uncovered(group, shapes, distance, False) is None
    return remember(group.measured, key, verdict)


def first_uncovered(
    group: Group, shapes: Sequence[Shape], distance: float, flat: bool
) -> int | None:
    """The first body that is not wholly within the distance (horizontal if `flat`), if any."""
    bodies = joined([shape.packed for shape in shapes if isinstance(shape, Group)])
    outlines = joined([shape.packed for shape in shapes if not isinstance(shape, Group)])
    at = _first_uncovered(group.packed, bodies, outlines, distance, flat)
    return None if at < 0 else at // BODY


def contains(outer: Polygon, inner: Circle | Polygon) -> bool:
    """Whether the inner shape lies wholly in the outer. They may share a boundary."""
    if outer.pieces:
        return any(contains(piece, inner) for piece in outer.pieces)
    if isinstance(inner, Circle):
        depth = -gap_to_outline(inner.x, inner.y, POINT, outer.packed, 0)
        return depth >= inner.radius - TOLERANCE
    return all(_contains(outer.packed, each.packed) for each in inner.solids)


@kernel
def _contains(outer: Floats, inner: Floats) -> bool:
    """Probes each corner, and a point in each piece that the outer polygon cuts an edge into."""
    for at in range(CORNERS, len(inner) - 2, 2):
        x, y = inner[at], inner[at + 1]
        dx, dy = inner[at + 2] - x, inner[at + 3] - y
        before = 0.0
        for cut in _cuts(x, y, dx, dy, outer):
            part, before = (before + cut) / 2, cut
            if gap_to_outline(x + dx * part, y + dy * part, POINT, outer, 0) > TOLERANCE:
                return False
    return True


@kernel
def _cuts(x: float, y: float, dx: float, dy: float, outline: Floats) -> list[float]:
    """From 0 to 1, how far along a segment it meets the line of each of the outline's edges."""
    cuts = [0.0, 1.0]
    for at in range(CORNERS, len(outline) - 2, 2):
        ax, ay = outline[at], outline[at + 1]
        ex, ey = outline[at + 2] - ax, outline[at + 3] - ay
        cross = dx * ey - dy * ex
        part = ((ax - x) * ey - (ay - y) * ex) / cross if cross != 0.0 else 0.0
        if 0.0 < part < 1.0:
            place = len(cuts) - 1
            while cuts[place - 1] > part:
                place -= 1
            cuts.insert(place, part)
    return cuts


@kernel
def _first_uncovered(
    group: Floats, bodies: Floats, outlines: Floats, distance: float, flat: bool
) -> int:
    for at in range(0, len(group), BODY):
        x, y, elevation = group[at + X], group[at + Y], group[at + ELEVATION]
        if not covered(x, y, form_at(group, at), elevation, bodies, outlines, distance, flat):
            return at
    return -1


@kernel
def covered(
    x: float,
    y: float,
    form: Form,
    elevation: float,
    bodies: Floats,
    outlines: Floats,
    distance: float,
    flat: bool,
) -> bool:
    """Whether every part of a base is within the distance of the bodies and outlines together.

    When no one shape settles it, the base is cut into ever smaller cells. A cell is settled once
    its middle is out of reach, or is so far within reach that the rest of it must be too.
    """
    limit = distance + TOLERANCE
    if _covered_by_a_body(x, y, form[0], elevation, bodies, limit, flat):
        return True
    if _covered_by_an_outline(x, y, form, outlines, limit):
        return True
    long, short, cos, sin = form
    # The cells divide a square round the unit disc, which is then stretched to fit the base.
    cells = [(0.0, 0.0, 1.0)]
    done = 0
    while done < len(cells):
        u, v, half = cells[done]
        done += 1
        out = max(1.0, sqrt(u * u + v * v))
        if out - 1.0 > half * 1.415:
            continue
        along, across = long * u / out, short * v / out
        px, py = x + along * cos - across * sin, y + along * sin + across * cos
        gap = min(
            nearest_body(px, py, POINT, elevation, bodies, flat)[0],
            gap_to_outlines(px, py, POINT, outlines),
        )
        if gap > limit:
            return False
        spread = long * half * 1.415
        if gap + spread > limit and spread > TOLERANCE / 4:
            half *= 0.5
            for corner in range(4):
                cells.append(
                    (u + (corner % 2 * 2 - 1) * half, v + (corner // 2 * 2 - 1) * half, half)
                )
    return True


@kernel
def _covered_by_a_body(
    x: float, y: float, radius: float, elevation: float, bodies: Floats, limit: float, flat: bool
) -> bool:
    for at in range(0, len(bodies), BODY):
        dx, dy = bodies[at + X] - x, bodies[at + Y] - y
        furthest = sqrt(dx * dx + dy * dy) + radius - bodies[at + SHORT]
        if slanted(furthest, 0.0 if flat else bodies[at + ELEVATION] - elevation) <= limit:
            return True
    return False


@kernel
def _covered_by_an_outline(x: float, y: float, form: Form, outlines: Floats, limit: float) -> bool:
    at = 0
    while at < len(outlines):
        if inside(x, y, outlines, at):
            furthest = -gap_to_edges(x, y, form, outlines, at)
        else:
            furthest = gap_to_edges(x, y, POINT, outlines, at) - outlines[at + RADIUS] + form[0]
        if furthest <= limit:
            return True
        at = following(outlines, at)
    return False

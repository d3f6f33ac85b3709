"""Zones: what a body must keep out of or stay in, packed for kernels and unpacked by them."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from spearhead.geometry.kernel import Floats, floats, joined, kernel
from spearhead.geometry.layout import BODY, POINT, Form, X, Y
from spearhead.geometry.outlines import following, inside
from spearhead.geometry.ovals import form_at, nearest_body, separation
from spearhead.geometry.planner.pieces import (
    MARGIN,
    Disc,
    Piece,
    add_bodies,
    add_edges,
    clearance,
    no_pieces,
)
from spearhead.geometry.shapes import Group, Shape

# A body ends CLEAR of a zone by its distance, and stays so all the way if the zone is SOLID.
# Or it ends with some part NEAR the zone, or WHOLLY within the distance.
CLEAR, SOLID, NEAR, WHOLLY = 0.0, 1.0, 2.0, 3.0

# A zone is a header, then bodies, then outlines. A body must be NEAR as many of them as it NEEDs.
KIND, DISTANCE, NEED, BODIES_SIZE, OUTLINES_SIZE, HEADER = range(6)

# (zone, first anchor, end of the anchors, distance, dx, dy, form): the form, set (dx, dy) from the
# body's centre, must be inside the zone or within the distance of its pieces, the anchors.
Tether = tuple[int, int, int, float, float, float, Form]
HELD, ADRIFT = -1, -2

# The pieces to end clear of, those of them that are solid, the offsets of the outlines to end
# outside, the tethers and their anchors.
Surroundings = tuple[list[Piece], list[Piece], list[tuple[int, float]], list[Tether], list[Piece]]


def zone(kind: float, shapes: Sequence[Shape], distance: float) -> Floats:
    bodies = [shape.packed for shape in shapes if isinstance(shape, Group)]
    outlines = [shape.packed for shape in shapes if not isinstance(shape, Group)]
    sizes = sum(map(len, bodies)), sum(map(len, outlines))
    return joined([header(kind, distance, 1, *sizes), *bodies, *outlines])


@lru_cache(maxsize=1024)
def header(kind: float, distance: float, need: int, bodies: int, outlines: int = 0) -> Floats:
    """The start of a zone, to be joined to arrays of bodies and of outlines of these sizes."""
    return floats((kind, distance, need, bodies, outlines))


@kernel
def surroundings(zones: Floats, form: Form, reach: Disc) -> Surroundings:
    """The parts of the zones that matter to a body whose centre stays within reach."""
    blocks, solids, anchors = no_pieces(), no_pieces(), no_pieces()
    barred = [(0, 0.0) for _ in range(0)]
    tethers = [(0, 0, 0, 0.0, 0.0, 0.0, POINT) for _ in range(0)]
    long, short, cos, sin = form
    at = 0
    while at < len(zones):
        kind, distance = zones[at + KIND], zones[at + DISTANCE]
        outline, end = _outlines(zones, at)
        if kind == NEAR:
            first = len(anchors)
            _add_zone(anchors, zones, at, distance, long, reach)
            tethers.append((at, first, len(anchors), distance, 0.0, 0.0, form))
        elif kind == WHOLLY:
            # A disc at each end of an oval covers it, so both must lie wholly within.
            first, ends = len(anchors), long - short
            _add_zone(anchors, zones, at, distance - short, ends, reach)
            for side in range(2 if ends > 0.0 else 1):
                dx, dy = (ends * cos, ends * sin) if side else (-ends * cos, -ends * sin)
                tethers.append((at, first, len(anchors), distance - short, dx, dy, POINT))
        else:
            _add_zone(solids if kind == SOLID else blocks, zones, at, distance, long, reach)
            while outline < end:
                barred.append((outline, distance))
                outline = following(zones, outline)
        at = end
    return solids + blocks, solids, barred, tethers, anchors


@kernel
def loose_anchor(
    x: float, y: float, tether: Tether, anchors: list[Piece], zones: Floats
) -> tuple[int, float]:
    """HELD if the tether holds here, or else the nearest anchor that it misses, or ADRIFT.

    With that comes a distance that the body must certainly go for the tether to hold.
    """
    at, first, last, distance, dx, dy, form = tether
    x, y, need = x + dx, y + dy, zones[at + NEED]
    outline, end = _outlines(zones, at)
    enclosed = False
    while outline < end and not enclosed:
        enclosed, outline = inside(x, y, zones, outline), following(zones, outline)
    if enclosed and distance >= 0.0:
        return HELD, 0.0
    nearest, least = ADRIFT, inf
    for index in range(first, last):
        anchor = anchors[index]
        dx, dy = x - anchor[0], y - anchor[1]
        far = max(least, abs(distance)) + form[0] + anchor[4] + anchor[5][0] + MARGIN
        if dx * dx + dy * dy > far * far:
            continue
        gap = clearance(x, y, form, anchor)[0]
        if distance < 0.0 and anchor[4] > 0.0:
            # A negative distance from an edge asks for that depth inside it.
            if enclosed and gap < -distance:
                return index, 0.0
        elif gap <= distance:
            need -= 1.0
            if need == 0.0:
                return HELD, 0.0
            continue
        if gap < least:
            nearest, least = index, gap
    return (HELD, 0.0) if enclosed else (nearest, least - distance)


@kernel
def _outlines(zones: Floats, at: int) -> tuple[int, int]:
    """The offsets of a zone's first outline and of the next zone."""
    first = at + HEADER + int(zones[at + BODIES_SIZE])
    return first, first + int(zones[at + OUTLINES_SIZE])


@kernel
def _add_zone(
    pieces: list[Piece], zones: Floats, at: int, keep: float, long: float, reach: Disc
) -> None:
    outline, end = _outlines(zones, at)
    add_bodies(pieces, zones, (at + HEADER, outline), keep, long, reach)
    while outline < end:
        add_edges(pieces, zones, outline, keep, long, reach)
        outline = following(zones, outline)


@kernel
def approach(x: float, y: float, form: Form, zone: Floats) -> tuple[float, float, float]:
    """The gap from one zone's shapes to a base, and the direction from them across that gap."""
    outline, end = _outlines(zone, 0)
    best = (inf, 1.0, 0.0)
    if outline > HEADER:
        at = HEADER + nearest_body(x, y, form, 0.0, zone[HEADER:outline], True)[1]
        best = separation(x - zone[at + X], y - zone[at + Y], form_at(zone, at), form)
    edges = no_pieces()
    while outline < end:
        if inside(x, y, zone, outline):
            return 0.0, 1.0, 0.0
        add_edges(edges, zone, outline, 0.0, 0.0, (x, y, inf))
        outline = following(zone, outline)
    for edge in edges:
        found = clearance(x, y, form, edge)
        if found[0] < best[0]:
            best = found
    return best


@kernel
def gaps_to_zone(bodies: Floats, zone: Floats) -> list[float]:
    each = []
    for at in range(0, len(bodies), BODY):
        each.append(approach(bodies[at + X], bodies[at + Y], form_at(bodies, at), zone)[0])
    return each

"""Kernels for packed polygons and circles. A gap here is negative for an overlap."""

from math import inf

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import (
    CORNERS,
    HEIGHT,
    MAX_X,
    MAX_Y,
    MIN_X,
    MIN_Y,
    POINT,
    RADIUS,
    SIZE,
    STANDABLE,
    Form,
)
from spearhead.geometry.measures import OVERHANG, TOLERANCE
from spearhead.geometry.ovals import swept_gap

# A straight line from (x0, y0) to (x1, y1).
Segment = tuple[float, float, float, float]


@kernel
def following(outlines: Floats, at: int) -> int:
    """The offset of the next outline."""
    return at + int(outlines[at + SIZE])


@kernel
def near_box(line: Segment, margin: float, outlines: Floats, at: int) -> bool:
    """False only if the line is certainly further than the margin from the outline."""
    x0, y0, x1, y1 = line
    left, right = outlines[at + MIN_X] - margin, outlines[at + MAX_X] + margin
    if (x0 < left and x1 < left) or (x0 > right and x1 > right):
        return False
    low, high = outlines[at + MIN_Y] - margin, outlines[at + MAX_Y] + margin
    return not ((y0 < low and y1 < low) or (y0 > high and y1 > high))


@kernel
def inside(x: float, y: float, outlines: Floats, at: int) -> bool:
    """Whether a point is among the outline's corners. It never is for a circle or a segment."""
    odd = False
    for corner in range(at + CORNERS, following(outlines, at) - 2, 2):
        ay, by = outlines[corner + 1], outlines[corner + 3]
        if (ay > y) != (by > y):
            ax, bx = outlines[corner], outlines[corner + 2]
            if x < ax + (y - ay) * (bx - ax) / (by - ay):
                odd = not odd
    return odd


@kernel
def gap_to_edges(x: float, y: float, form: Form, outlines: Floats, at: int) -> float:
    """The gap from a base to the nearest edge, from inside the outline or outside it."""
    best = inf
    ax, ay = outlines[at + CORNERS] - x, outlines[at + CORNERS + 1] - y
    for corner in range(at + CORNERS + 2, following(outlines, at), 2):
        bx, by = outlines[corner] - x, outlines[corner + 1] - y
        gap = swept_gap(ax, ay, bx, by, form, POINT)
        if gap < best:
            best = gap
        ax, ay = bx, by
    return best


@kernel
def gap_to_outline(x: float, y: float, form: Form, outlines: Floats, at: int) -> float:
    if inside(x, y, outlines, at):
        return -gap_to_edges(x, y, POINT, outlines, at) - form[1]
    return gap_to_edges(x, y, form, outlines, at) - outlines[at + RADIUS]


@kernel
def gap_to_outlines(x: float, y: float, form: Form, outlines: Floats) -> float:
    best, at = inf, 0
    while at < len(outlines):
        best = min(best, gap_to_outline(x, y, form, outlines, at))
        at = following(outlines, at)
    return best


@kernel
def segments_cross(one: Segment, other: Segment) -> bool:
    x0, y0, x1, y1 = one
    ax, ay, bx, by = other
    dx, dy, ex, ey = x1 - x0, y1 - y0, bx - ax, by - ay
    if (dx * (ay - y0) > dy * (ax - x0)) == (dx * (by - y0) > dy * (bx - x0)):
        return False
    return (ex * (y0 - ay) > ey * (x0 - ax)) != (ex * (y1 - ay) > ey * (x1 - ax))


@kernel
def slide_to_edge(slide: Segment, form: Form, edge: Segment) -> float:
    """The least gap between a sliding base and one edge."""
    if segments_cross(slide, edge):
        return -form[1]
    x0, y0, x1, y1 = slide
    ax, ay, bx, by = edge
    return min(
        swept_gap(ax - x0, ay - y0, bx - x0, by - y0, form, POINT),
        swept_gap(ax - x1, ay - y1, bx - x1, by - y1, form, POINT),
        swept_gap(x0 - ax, y0 - ay, x1 - ax, y1 - ay, form, POINT),
        swept_gap(x0 - bx, y0 - by, x1 - bx, y1 - by, form, POINT),
    )


@kernel
def slide_strikes(slide: Segment, form: Form, outlines: Floats, at: int, clear: float) -> bool:
    """Whether a sliding base comes under `clear` from the outline."""
    if not near_box(slide, form[0] + clear, outlines, at):
        return False
    x0, y0, x1, y1 = slide
    clear += outlines[at + RADIUS]
    margin = form[0] + clear
    left, right = min(x0, x1) - margin, max(x0, x1) + margin
    low, high = min(y0, y1) - margin, max(y0, y1) + margin
    for corner in range(at + CORNERS, following(outlines, at) - 2, 2):
        ax, ay = outlines[corner], outlines[corner + 1]
        bx, by = outlines[corner + 2], outlines[corner + 3]
        if (ax < left and bx < left) or (ax > right and bx > right):
            continue
        if (ay < low and by < low) or (ay > high and by > high):
            continue
        if slide_to_edge(slide, form, (ax, ay, bx, by)) < clear:
            return True
    return inside(x0, y0, outlines, at)


@kernel
def first_outline_struck(slide: Segment, form: Form, outlines: Floats, clear: float) -> int:
    """The offset of the first listed outline that a slide brings under `clear`, or -1."""
    at = 0
    while at < len(outlines):
        if slide_strikes(slide, form, outlines, at, clear):
            return at
        at = following(outlines, at)
    return -1


@kernel
def footing(x: float, y: float, form: Form, obstacles: Floats) -> tuple[float, bool]:
    """The height of the tallest obstacle under a base, and whether the base may stop there."""
    level, supported, barred, at = 0.0, True, False, 0
    while at < len(obstacles):
        if (
            near_box((x, y, x, y), form[0], obstacles, at)
            and gap_to_outline(x, y, form, obstacles, at) < -TOLERANCE
        ):
            barred = barred or obstacles[at + STANDABLE] == 0.0
            rests = gap_to_outline(x, y, POINT, obstacles, at) <= OVERHANG + TOLERANCE
            if obstacles[at + HEIGHT] > level:
                level, supported = obstacles[at + HEIGHT], rests
            elif obstacles[at + HEIGHT] == level:
                supported = supported or rests
        at = following(obstacles, at)
    return level, supported and not barred

"""Kernels that find a short way between two clear spots, round the pieces in between."""

from heapq import heappop, heappush
from math import sqrt

from spearhead.geometry.kernel import kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.outlines import Segment
from spearhead.geometry.ovals import support
from spearhead.geometry.planner.candidates import on_grid
from spearhead.geometry.planner.pieces import MARGIN, Piece, first_crowded, first_met

# The sharpest and the slightest bend in a route, as a cosine and a sine.
SHARPEST = (0.8660254037844387, 0.5)
SLIGHTEST = (0.99875, 0.04998437255783040)
SAME_PLACE = 0.1

# The least x and y, then the greatest, that keep a body on the table.
Box = tuple[float, float, float, float]
# (x, y, distance from the start along the route)
Stop = tuple[float, float, float]
# The stop that a leg ends at, and the index of the leg before it.
Leg = tuple[float, float, float, int]


@kernel
def find_route(
    slide: Segment, form: Form, pieces: list[Piece], box: Box, limit: float, effort: int
) -> list[Stop]:
    """The stops from one end of the slide to the other, or none if no route is under the limit.

    This is A* over legs that are made only when needed: a leg that meets a piece is replaced by
    legs that graze it on either side.
    """
    x0, y0, x1, y1 = slide
    direct = _length(x1 - x0, y1 - y0)
    legs = [(x0, y0, 0.0, -1), (x1, y1, direct, 0)]
    heap = [(direct, 1)]
    skirted, reached = [-1], [(x0, y0, 0)]
    while heap and effort > 0:
        estimate, leg = heappop(heap)
        x, y, _, before = legs[leg]
        from_x, from_y, so_far, _ = legs[before]
        arrived = x == x1 and y == y1
        if not arrived and _is_reached(x, y, reached, before):
            continue
        effort -= 1
        met = -1 if arrived else first_crowded(x, y, form, pieces)
        if met < 0:
            met = first_met((from_x, from_y, x, y), form, pieces)
        if met < 0 and arrived:
            return _traced(legs, leg)
        if met < 0:
            reached.append((x, y, leg))
            heappush(heap, (estimate, len(legs)))
            legs.append((x1, y1, estimate, leg))
        elif effort > 0 and before * len(pieces) + met not in skirted:
            skirted.append(before * len(pieces) + met)
            for x, y in _bends((from_x, from_y, x1, y1), form, pieces[met]):
                length = so_far + _length(x - from_x, y - from_y)
                estimate = length + _length(x1 - x, y1 - y)
                if estimate <= limit and box[0] <= x <= box[2] and box[1] <= y <= box[3]:
                    heappush(heap, (estimate, len(legs)))
                    legs.append((x, y, length, before))
    return _traced(legs, -1)


@kernel
def _length(dx: float, dy: float) -> float:
    return sqrt(dx * dx + dy * dy)


@kernel
def _is_reached(x: float, y: float, reached: list[tuple[float, float, int]], before: int) -> bool:
    """Whether a shorter route has already come to much the same place."""
    for other_x, other_y, leg in reached:
        dx, dy = other_x - x, other_y - y
        if dx * dx + dy * dy < SAME_PLACE * SAME_PLACE and leg != before:
            return True
    return False


@kernel
def _traced(legs: list[Leg], leg: int) -> list[Stop]:
    stops = []
    while leg >= 0:
        x, y, length, leg = legs[leg]
        stops.append((x, y, length))
    stops.reverse()
    return stops


@kernel
def _bends(slide: Segment, form: Form, piece: Piece) -> list[tuple[float, float]]:
    """Where to bend next in passing a piece: on each side of a base, or of each end of an edge."""
    px, py, _, keep, span, shape = piece
    keep += MARGIN
    bends = []
    for end in range(2 if span > 0.0 else 1):
        along = span if end else -span
        x, y = px + along * shape[2], py + along * shape[3]
        for side in (-1.0, 1.0):
            ax, ay = _graze(slide[0] - x, slide[1] - y, form, shape, keep, side)
            if along * (ax * shape[2] + ay * shape[3]) < -0.05 * span:
                continue  # The edge's other end stands out further on this side.
            bx, by = _graze(slide[2] - x, slide[3] - y, form, shape, keep, -side)
            cos, sin = ax * bx + ay * by, side * (ax * by - ay * bx)
            if cos < SHARPEST[0]:
                cos, sin = SHARPEST
            elif sin < SLIGHTEST[1]:
                cos, sin = SLIGHTEST
            sin *= side
            bx, by = ax * cos - ay * sin, ay * cos + ax * sin
            one = support(form, ax, ay)[0] + support(shape, ax, ay)[0] + keep
            other = support(form, bx, by)[0] + support(shape, bx, by)[0] + keep
            dx, dy = (one * by - other * ay) / sin, (other * ax - one * bx) / sin
            bends.append((on_grid(x + dx), on_grid(y + dy)))
    return bends


@kernel
def _graze(
    dx: float, dy: float, form: Form, shape: Form, keep: float, side: float
) -> tuple[float, float]:
    """The outward direction at which a line from (dx, dy) grazes a shape at the origin."""
    apart = _length(dx, dy)
    if apart == 0.0:
        return 1.0, 0.0
    nx, ny = dx / apart, dy / apart
    if form[0] == form[1] and shape[0] == shape[1]:
        cos = min(1.0, (form[0] + shape[0] + keep) / apart)
        sin = side * sqrt(1.0 - cos * cos)
        return nx * cos - ny * sin, ny * cos + nx * sin
    for _ in range(3):
        reach, ax, ay = support(form, nx, ny)
        girth, bx, by = support(shape, nx, ny)
        # Graze the circle that touches the forbidden area where the last guess did.
        ex, ey = dx - (ax + bx) + (reach + girth) * nx, dy - (ay + by) + (reach + girth) * ny
        apart = max(_length(ex, ey), MARGIN)
        cos = min(1.0, (reach + girth + keep) / apart)
        sin = side * sqrt(1.0 - cos * cos)
        nx, ny = (ex * cos - ey * sin) / apart, (ey * cos + ex * sin) / apart
    return nx, ny

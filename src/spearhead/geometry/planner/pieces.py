"""Kernels for pieces: the convex parts that a sliding body keeps clear of, or stays near."""

from math import sqrt

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import BODY, CORNERS, LONG, POINT, RADIUS, Form, X, Y
from spearhead.geometry.outlines import Segment, following
from spearhead.geometry.ovals import form_at, separation, support, swept_gap

# The planner aims this far inside every limit, which leaves room to snap to the grid.
MARGIN = 1 / 256

# A centre and a radius.
Disc = tuple[float, float, float]

# (x, y, outer, keep, span, shape): a base, or an edge that runs `span` each way from its centre
# along the shape's facing. The sliding body is `keep` clear whenever its centre is `outer` away.
Piece = tuple[float, float, float, float, float, Form]


@kernel
def no_pieces() -> list[Piece]:
    """An empty list whose type Numba can tell."""
    return [(0.0, 0.0, 0.0, 0.0, 0.0, POINT) for _ in range(0)]


@kernel
def add_bodies(
    pieces: list[Piece], bodies: Floats, part: tuple[int, int], keep: float, long: float, area: Disc
) -> None:
    """Add the bodies in a part of the array that matter to a body centred within the area."""
    x, y, radius = area
    for at in range(part[0], part[1], BODY):
        dx, dy, outer = bodies[at + X] - x, bodies[at + Y] - y, bodies[at + LONG] + long + keep
        if dx * dx + dy * dy < (radius + outer) * (radius + outer):
            pieces.append((bodies[at + X], bodies[at + Y], outer, keep, 0.0, form_at(bodies, at)))


@kernel
def add_edges(
    pieces: list[Piece], outlines: Floats, at: int, keep: float, long: float, area: Disc
) -> None:
    """Add the edges of one outline that matter to a body centred within the area."""
    x, y, radius = area
    girth = outlines[at + RADIUS]
    outer = girth + long + abs(keep)
    for corner in range(at + CORNERS, following(outlines, at) - 2, 2):
        ax, ay = outlines[corner], outlines[corner + 1]
        bx, by = outlines[corner + 2], outlines[corner + 3]
        if swept_gap(ax - x, ay - y, bx - x, by - y, POINT, POINT) < radius + outer:
            dx, dy = (bx - ax) * 0.5, (by - ay) * 0.5
            span = sqrt(dx * dx + dy * dy)
            shape = (0.0, 0.0, dx / span, dy / span) if span > 0.0 else (girth, girth, 1.0, 0.0)
            pieces.append((ax + dx, ay + dy, outer + span, keep, span, shape))


@kernel
def clearance(x: float, y: float, form: Form, piece: Piece) -> tuple[float, float, float]:
    """The gap from a piece to a base, and the direction from the piece across that gap."""
    px, py, _, _, span, shape = piece
    dx, dy = x - px, y - py
    if span > 0.0:
        ux, uy = shape[2], shape[3]
        nx, ny = (-uy, ux) if dy * ux >= dx * uy else (uy, -ux)
        reach, rim_x, rim_y = support(form, nx, ny)
        along = (dx - rim_x) * ux + (dy - rim_y) * uy
        if abs(along) <= span:
            return dx * nx + dy * ny - reach, nx, ny
        end = span if along > 0.0 else -span
        dx, dy = dx - end * ux, dy - end * uy
    return separation(dx, dy, shape, form)


@kernel
def first_crowded(x: float, y: float, form: Form, pieces: list[Piece]) -> int:
    """The index of the first piece that a base here is too near, or -1."""
    for index, piece in enumerate(pieces):
        dx, dy, outer = x - piece[0], y - piece[1], piece[2]
        square, inner = dx * dx + dy * dy, form[1] + piece[5][1] + piece[3] - MARGIN
        if square < outer * outer and (
            square < inner * inner or clearance(x, y, form, piece)[0] < piece[3]
        ):
            return index
    return -1


@kernel
def first_met(slide: Segment, form: Form, pieces: list[Piece]) -> int:
    """The index of the first piece in the way of a slide whose two ends are clear, or -1.

    The centres that a piece forbids form a convex area. A line that crosses the area also crosses
    its widest diameter, so it is enough to ask whether that happens between the ends.
    """
    x, y = slide[0], slide[1]
    dx, dy = slide[2] - x, slide[3] - y
    first, least = -1, sqrt(dx * dx + dy * dy)
    if least == 0.0:
        return first
    ux, uy = dx / least, dy / least
    reach, rim_x, rim_y = support(form, -uy, ux)
    for index, (px, py, outer, keep, span, shape) in enumerate(pieces):
        across = (py - y) * ux - (px - x) * uy
        if -outer < across < outer:
            along = (px - x) * ux + (py - y) * uy
            if -outer < along < least + outer:
                girth, side_x, side_y = support(shape, -uy, ux)
                lean = shape[3] * ux - shape[2] * uy
                end = span if lean > 0.0 else -span
                width = reach + girth + keep + end * lean
                skew = (rim_x + side_x + end * shape[2]) * ux
                skew += (rim_y + side_y + end * shape[3]) * uy
                along -= skew * across / width
                if -width < across < width and 0.0 < along < least:
                    first, least = index, along
    return first

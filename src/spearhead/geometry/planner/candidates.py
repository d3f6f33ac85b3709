"""Kernels that propose spots for a body's centre, nearest to its goal first.

Every limit is traced by circles, and a straight line is a very large one. The legal spot nearest
to a goal is the goal itself, the nearest point of one circle, or a crossing of two. Circles are
drawn only for the limits that earlier proposals broke, so most are never drawn at all.
"""

from heapq import heappop, heappush
from math import floor, sqrt

from spearhead.geometry.kernel import kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.measures import GRID
from spearhead.geometry.ovals import separation, support
from spearhead.geometry.planner.pieces import MARGIN, Disc, Piece, clearance
from spearhead.geometry.shapes import Point

STRAIGHT = 2.0**20  # The radius of a circle that stands for a line.
ALIKE = 1 / 512  # Circles that differ by less than this are drawn once.
# An oval limit is traced in a few COARSE directions until a spot misses it by less than ROUGH.
ROUGH, COARSE, FINE = 0.1, 1.3, 24.0

# (square of the distance to the goal, x, y)
Candidate = tuple[float, float, float]
# The goal's x and y, the disc that the body can reach, the circles drawn, a heap of candidates and
# the holes: discs in which no spot is legal.
Search = tuple[float, float, Disc, list[Disc], list[Candidate], list[Disc]]


@kernel
def on_grid(value: float) -> float:
    return floor(value * GRID + 0.5) / GRID


@kernel
def propose(search: Search, x: float, y: float) -> None:
    goal_x, goal_y, (start_x, start_y, reach), _, heap, holes = search
    dx, dy = x - start_x, y - start_y
    if dx * dx + dy * dy <= reach * reach and not _in_a_hole(x, y, holes):
        dx, dy = x - goal_x, y - goal_y
        heappush(heap, (dx * dx + dy * dy, x, y))


@kernel
def _in_a_hole(x: float, y: float, holes: list[Disc]) -> bool:
    for hole_x, hole_y, radius in holes:
        if (x - hole_x) * (x - hole_x) + (y - hole_y) * (y - hole_y) < radius * radius:
            return True
    return False


@kernel
def draw_circle(search: Search, x: float, y: float, radius: float) -> bool:
    """If the circle is new, propose its nearest point to the goal and its crossings."""
    goal_x, goal_y, _, circles, _, _ = search
    if radius <= 0.0:
        return False
    for other_x, other_y, other in circles:
        if -ALIKE < other_x - x < ALIKE and abs(other_y - y) + abs(other - radius) < ALIKE:
            return False
    dx, dy = goal_x - x, goal_y - y
    apart = sqrt(dx * dx + dy * dy)
    if apart == 0.0:
        dx = apart = 1.0
    propose(search, x + dx * radius / apart, y + dy * radius / apart)
    for other_x, other_y, other in circles:
        dx, dy = other_x - x, other_y - y
        apart = sqrt(dx * dx + dy * dy)
        if abs(radius - other) < apart < radius + other:
            # The product form keeps its precision when either circle stands for a line.
            along = ((apart - other) * (apart + other) + radius * radius) / (2.0 * apart)
            across = sqrt(max(0.0, (radius - along) * (radius + along)))
            ux, uy = dx / apart, dy / apart
            propose(search, x + along * ux - across * uy, y + along * uy + across * ux)
            propose(search, x + along * ux + across * uy, y + along * uy - across * ux)
    circles.append((x, y, radius))
    return True


@kernel
def draw_line(search: Search, x: float, y: float, nx: float, ny: float) -> None:
    """Draw the line through a point, square to a unit direction."""
    draw_circle(search, x - nx * STRAIGHT, y - ny * STRAIGHT, STRAIGHT)


@kernel
def draw_piece(
    search: Search, spot: Point, form: Form, piece: Piece, gap: float, out: bool
) -> Disc:
    """Trace the centres that leave a gap to the piece, and give the circle nearest to the spot.

    Where an oval is involved, that circle only touches the true curve: from within if the body
    must keep `out`, and otherwise from without, so that it never cuts off a legal spot.
    """
    x, y = spot
    px, py, _, _, span, shape = piece
    if span > 0.0:
        gap, ux, uy = abs(gap), shape[2], shape[3]
        width = support(form, -uy, ux)[0] + gap
        for side in (-1.0, 1.0):
            draw_line(search, px - side * width * uy, py + side * width * ux, -uy, ux)
        along = (x - px) * ux + (y - py) * uy
        end = span if along > 0.0 else -span
        draw_circle(search, px - end * ux, py - end * uy, form[0] + gap)
        px, py = px + end * ux, py + end * uy
        if abs(along) < span - form[0]:
            form = (form[0], form[0], ux, uy)  # The spot is far from the ends: a rough cap will do.
    if form[0] == form[1] and shape[0] == shape[1]:
        draw_circle(search, px, py, form[0] + shape[0] + gap)
        return px, py, form[0] + shape[0] + gap
    now, nx, ny = separation(x - px, y - py, shape, form)
    for steps in (COARSE if abs(now - gap) > ROUGH else FINE, FINE):
        ux, uy = _rounded(nx, ny, steps)
        ax, ay, one = _touching(form, ux, uy, out)
        bx, by, other = _touching(shape, ux, uy, out)
        circle = (px + ax + bx, py + ay + by, one + other + gap)
        if draw_circle(search, circle[0], circle[1], circle[2]):
            break
    return circle


@kernel
def _touching(form: Form, nx: float, ny: float, within: bool) -> Disc:
    """The closest circle within or without a form that touches it in a direction."""
    if form[0] == form[1]:
        return 0.0, 0.0, form[0]
    reach, x, y = support(form, nx, ny)
    radius = (form[1] * form[1] if within else form[0] * form[0]) / reach
    return x - radius * nx, y - radius * ny, radius


@kernel
def _rounded(nx: float, ny: float, steps: float) -> tuple[float, float]:
    """A unit direction with each part rounded to so many steps, so that its circle recurs."""
    across, down = floor(nx * steps + 0.5), floor(ny * steps + 0.5)
    length = sqrt(across * across + down * down)
    return across / length, down / length


@kernel
def keep_out(search: Search, x: float, y: float, form: Form, piece: Piece) -> None:
    """Trace a piece that a spot was too near, and rule out other spots for the same reason."""
    px, py, radius = draw_piece(search, (x, y), form, piece, piece[3] + MARGIN, True)
    hole = (px, py, radius - MARGIN)
    if piece[4] > 0.0:
        hole = (x, y, max(0.0, piece[3] - clearance(x, y, form, piece)[0]))
    search[5].append(hole)


@kernel
def next_candidate(search: Search) -> tuple[bool, float, float]:
    """Whether any spot is left that has not been ruled out, and the nearest one if so."""
    heap, holes = search[4], search[5]
    while heap:
        _, x, y = heappop(heap)
        if not _in_a_hole(x, y, holes):
            return True, x, y
    return False, 0.0, 0.0

"""Kernels that propose spots for a body's centre, nearest to its goal first.

Every limit is traced by circles, and a straight line is a very large one. The legal spot nearest
to a goal is the goal itself, the nearest point of one circle, or a crossing of two. Circles are
drawn only for the limits that earlier proposals broke, so most are never drawn at all.
"""

from heapq import heappush
from math import floor, sqrt

from spearhead.geometry.kernel import kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.measures import GRID
from spearhead.geometry.ovals import support
from spearhead.geometry.planner.pieces import Disc, Piece, clearance

STRAIGHT = 2.0**20  # The radius of a circle that stands for a line.
ALIKE = 1 / 512  # Circles that differ by less than this are drawn once.

# (square of the distance to the goal, x, y)
Candidate = tuple[float, float, float]
# The goal's x and y, the disc that the body can reach, the circles drawn and a heap of candidates.
Search = tuple[float, float, Disc, list[Disc], list[Candidate]]


@kernel
def on_grid(value: float) -> float:
    return floor(value * GRID + 0.5) / GRID


@kernel
def propose(search: Search, x: float, y: float) -> None:
    goal_x, goal_y, (start_x, start_y, reach), _, heap = search
    dx, dy = x - start_x, y - start_y
    if dx * dx + dy * dy <= reach * reach:
        dx, dy = x - goal_x, y - goal_y
        heappush(heap, (dx * dx + dy * dy, x, y))


@kernel
def draw_circle(search: Search, x: float, y: float, radius: float) -> None:
    """Propose the circle's nearest point to the goal, and its crossings with the others."""
    goal_x, goal_y, _, circles, _ = search
    if radius <= 0.0:
        return
    for other_x, other_y, other in circles:
        if -ALIKE < other_x - x < ALIKE and abs(other_y - y) + abs(other - radius) < ALIKE:
            return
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


@kernel
def draw_line(search: Search, x: float, y: float, nx: float, ny: float) -> None:
    """Draw the line through a point, square to a unit direction."""
    draw_circle(search, x - nx * STRAIGHT, y - ny * STRAIGHT, STRAIGHT)


@kernel
def draw_piece(search: Search, x: float, y: float, form: Form, piece: Piece, gap: float) -> None:
    """Trace the centres that leave a gap to the piece. For ovals it is exact near (x, y) only."""
    px, py, _, _, span, shape = piece
    if span > 0.0:
        gap, ux, uy = abs(gap), shape[2], shape[3]
        width = support(form, -uy, ux)[0] + gap
        for side in (-1.0, 1.0):
            draw_line(search, px - side * width * uy, py + side * width * ux, -uy, ux)
            draw_circle(search, px + side * span * ux, py + side * span * uy, form[0] + gap)
        if form[0] == form[1]:
            return
    now, nx, ny = clearance(x, y, form, piece)
    radius = support(form, nx, ny)[0] + support(shape, nx, ny)[0] + gap
    back = now + radius - gap
    draw_circle(search, x - back * nx, y - back * ny, radius)

"""Kernels for tall obstacles: their edges as pieces, and what it costs to cross them."""

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import CORNERS, HEIGHT, Form
from spearhead.geometry.measures import JUMP_REACH, TOLERANCE
from spearhead.geometry.outlines import following, near_box, segments_cross, slide_strikes
from spearhead.geometry.planner.pieces import Disc, Piece, add_edges, no_pieces
from spearhead.geometry.planner.routes import Stop


@kernel
def walls_near(area: Disc, long: float, obstacles: Floats) -> list[Piece]:
    """The obstacles' edges that a body centred within the area could touch."""
    x, y, radius = area
    edges, at = no_pieces(), 0
    while at < len(obstacles):
        if near_box((x, y, x, y), radius + long, obstacles, at):
            add_edges(edges, obstacles, at, 0.0, long, area)
        at = following(obstacles, at)
    return edges


@kernel
def likely_climb(stops: list[Stop], form: Form, obstacles: Floats) -> float:
    """The rises and falls along a route. It takes each obstacle by itself, unlike the judge."""
    total, at = 0.0, 0
    while at < len(obstacles):
        for index in range(1, len(stops)):
            leg = (stops[index - 1][0], stops[index - 1][1], stops[index][0], stops[index][1])
            if slide_strikes(leg, form, obstacles, at, -TOLERANCE):
                total += obstacles[at + HEIGHT] * _flights(stops, form, obstacles, at)
                break
        at = following(obstacles, at)
    return total


@kernel
def _flights(stops: list[Stop], form: Form, obstacles: Floats, at: int) -> int:
    """How often a route that meets an obstacle pays to go up or down it."""
    crossings = 0
    for index in range(1, len(stops)):
        leg = (stops[index - 1][0], stops[index - 1][1], stops[index][0], stops[index][1])
        for corner in range(at + CORNERS, following(obstacles, at) - 2, 2):
            ax, ay = obstacles[corner], obstacles[corner + 1]
            if segments_cross(leg, (ax, ay, obstacles[corner + 2], obstacles[corner + 3])):
                crossings += 1
    flights = 4 if crossings > 2 else 2
    x, y, _ = stops[0]
    if slide_strikes((x, y, x, y), form, obstacles, at, -TOLERANCE):
        flights -= 1
    (x0, y0, before), (x, y, after) = stops[-2], stops[-1]
    part = JUMP_REACH / max(after - before, JUMP_REACH)
    last = (x + (x0 - x) * part, y + (y0 - y) * part, x, y)
    return flights - 1 if slide_strikes(last, form, obstacles, at, -TOLERANCE) else flights

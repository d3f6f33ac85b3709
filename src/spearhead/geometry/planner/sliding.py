"""Kernels for the quick ways to make some progress when no route reaches the best spot."""

from math import sqrt

from spearhead.geometry.kernel import kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.planner.candidates import on_grid
from spearhead.geometry.planner.pieces import (
    MARGIN,
    Disc,
    Piece,
    clearance,
    first_crowded,
    first_met,
)
from spearhead.geometry.planner.routes import Stop
from spearhead.geometry.shapes import Point

SLIDES = 4
NEGLIGIBLE = 1 / 32


@kernel
def slide_towards(goal: Point, reach: Disc, form: Form, pieces: list[Piece]) -> list[Stop]:
    """The stops of a body that heads for the goal, and slides along whatever it meets."""
    x, y, distance = reach
    stops = [(x, y, 0.0)]
    nx = ny = length = 0.0
    for _ in range(SLIDES):
        dx, dy = goal[0] - x, goal[1] - y
        into = min(0.0, dx * nx + dy * ny)
        dx, dy = dx - into * nx, dy - into * ny
        wanted = sqrt(dx * dx + dy * dy)
        step = min(wanted, distance - MARGIN - length)
        if step < NEGLIGIBLE:
            break
        ux, uy = dx / wanted, dy / wanted
        step, nx, ny = _free_run((x, y), (ux, uy), step, form, pieces)
        if step >= NEGLIGIBLE:
            dx, dy = on_grid(x + ux * step) - x, on_grid(y + uy * step) - y
            x, y, length = on_grid(x + dx), on_grid(y + dy), length + sqrt(dx * dx + dy * dy)
            stops.append((x, y, length))
    return stops


@kernel
def _free_run(
    start: Point, heading: Point, step: float, form: Form, pieces: list[Piece]
) -> tuple[float, float, float]:
    """How much of a step is free, and the direction out of the piece that ends it."""
    (x, y), (ux, uy) = start, heading
    nx = ny = 0.0
    for _ in range(len(pieces) + 1):
        met = first_met((x, y, x + ux * step, y + uy * step), form, pieces)
        if met < 0:
            met = first_crowded(x + ux * step, y + uy * step, form, pieces)
        if met < 0:
            return step, nx, ny
        # The gap is convex along the way, so Newton's method never oversteps.
        free = 0.0
        for _ in range(4):
            gap, nx, ny = clearance(x + ux * free, y + uy * free, form, pieces[met])
            closing = -(nx * ux + ny * uy)
            if closing > 0.0:
                free += (gap - pieces[met][3] - MARGIN) / closing
        if not NEGLIGIBLE <= free < step:
            break
        step = free
    return 0.0, nx, ny


@kernel
def cut_short(stops: list[Stop], distance: float) -> list[Stop]:
    """As much of a route that is too long as fits the distance."""
    kept = [stop for stop in stops if stop[2] == 0.0 or stop[2] < distance - MARGIN]
    if len(kept) < len(stops):
        (x0, y0, before), (x1, y1, after) = kept[-1], stops[len(kept)]
        part = max(0.0, distance - MARGIN - before) / (after - before)
        kept.append((on_grid(x0 + (x1 - x0) * part), on_grid(y0 + (y1 - y0) * part), distance))
    return kept

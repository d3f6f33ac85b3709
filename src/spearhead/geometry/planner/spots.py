"""The kernel that finds one body the legal spot nearest to a goal, and a way to get there."""

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.outlines import Segment, footing, inside
from spearhead.geometry.ovals import support
from spearhead.geometry.planner.candidates import (
    Search,
    draw_circle,
    draw_line,
    draw_piece,
    keep_out,
    next_candidate,
    on_grid,
    propose,
)
from spearhead.geometry.planner.pieces import (
    MARGIN,
    Disc,
    Piece,
    add_edges,
    clearance,
    first_crowded,
    first_met,
    no_pieces,
)
from spearhead.geometry.planner.routes import Box, Stop, find_route
from spearhead.geometry.planner.walls import likely_climb, walls_near
from spearhead.geometry.planner.zones import (
    ADRIFT,
    HELD,
    Surroundings,
    Tether,
    loose_anchor,
    surroundings,
)

# A route may run this far over the distance, since its bends still show what can be reached.
OVERRUN = 1.5

# The table's width and height, its tall obstacles, and whether crossing those costs a climb.
Ground = tuple[float, float, Floats, bool]
# How many candidates to weigh, for how many of them to seek a detour, and with how many legs each.
Effort = tuple[int, int, int]


@kernel
def find_spot(
    goal: tuple[float, float],
    reach: Disc,
    form: Form,
    zones: Floats,
    ground: Ground,
    effort: Effort,
) -> list[Stop]:
    """The stops from the centre of the reach to the best spot within it, or none if none is legal.

    The radius of the reach is the distance that the body may travel.
    """
    start_x, start_y, distance = reach
    width, height, obstacles, _ = ground
    half_x, half_y = support(form, 1.0, 0.0)[0], support(form, 0.0, 1.0)[0]
    box = (half_x, half_y, width - half_x, height - half_y)
    around = surroundings(zones, form, reach)
    search = (goal[0], goal[1], reach, _none(), _none(), _none())
    propose(search, goal[0], goal[1])
    propose(search, start_x, start_y)
    draw_circle(search, start_x, start_y, distance - MARGIN / 2)
    candidates, detours, legs = effort
    widened = False
    while candidates >= 0:
        found, x, y = next_candidate(search)
        if not found and not widened:
            widened = True
            _draw_anchors(search, around[3], around[4])
            continue
        if not found or candidates == 0:
            x, y, candidates = start_x, start_y, 0
        candidates -= 1
        if x != start_x or y != start_y:
            x, y = on_grid(x), on_grid(y)
        if (
            _is_held(search, x, y, around, zones)
            and _is_on_table(search, x, y, box)
            and _is_clear(search, x, y, form, around, zones)
            and _has_footing(search, x, y, form, obstacles)
        ):
            slide = (start_x, start_y, x, y)
            stops = _way(search, slide, form, around[1], (box, ground), legs if detours > 0 else 1)
            if stops:
                return stops
            detours -= 1
    return _none()


@kernel
def _none() -> list[tuple[float, float, float]]:
    """An empty list whose type Numba can tell."""
    return [(0.0, 0.0, 0.0) for _ in range(0)]


@kernel
def _is_held(search: Search, x: float, y: float, around: Surroundings, zones: Floats) -> bool:
    """Like the tests that follow it, this draws the limit that the spot breaks."""
    tethers, anchors = around[3], around[4]
    for tether in tethers:
        missed = loose_anchor(x, y, tether, anchors, zones)
        if missed != HELD:
            if missed != ADRIFT:
                _draw_anchor(search, x, y, tether, anchors[missed])
            return False
    return True


@kernel
def _draw_anchor(search: Search, x: float, y: float, tether: Tether, anchor: Piece) -> None:
    _, _, _, distance, dx, dy, form = tether
    px, py, outer, keep, span, shape = anchor
    shifted = (px - dx, py - dy, outer, keep, span, shape)
    draw_piece(search, (x, y), form, shifted, distance - MARGIN, False)


@kernel
def _draw_anchors(search: Search, tethers: list[Tether], anchors: list[Piece]) -> None:
    """Draw every anchor, for when those near the goal have led nowhere."""
    for tether in tethers:
        for index in range(tether[1], tether[2]):
            _draw_anchor(search, search[2][0], search[2][1], tether, anchors[index])


@kernel
def _is_on_table(search: Search, x: float, y: float, box: Box) -> bool:
    if not box[0] <= x <= box[2]:
        draw_line(search, box[0] + MARGIN if x < box[0] else box[2] - MARGIN, 0.0, 1.0, 0.0)
        return False
    if not box[1] <= y <= box[3]:
        draw_line(search, 0.0, box[1] + MARGIN if y < box[1] else box[3] - MARGIN, 0.0, 1.0)
        return False
    return True


@kernel
def _is_clear(
    search: Search, x: float, y: float, form: Form, around: Surroundings, zones: Floats
) -> bool:
    blocks = around[0]
    crowded = first_crowded(x, y, form, blocks)
    if crowded >= 0:
        keep_out(search, x, y, form, blocks[crowded])
        return False
    for outline, distance in around[2]:
        if inside(x, y, zones, outline):
            edges = no_pieces()
            add_edges(edges, zones, outline, distance, form[0], search[2])
            for edge in edges:
                keep_out(search, x, y, form, edge)
            return False
    return True


@kernel
def _has_footing(search: Search, x: float, y: float, form: Form, obstacles: Floats) -> bool:
    padded = (form[0] + MARGIN / 2, form[1] + MARGIN / 2, form[2], form[3])
    if footing(x, y, padded, obstacles)[1]:
        return True
    edges = walls_near((x, y, 0.0), form[0] + MARGIN, obstacles)
    touched = [edge for edge in edges if clearance(x, y, form, edge)[0] < MARGIN / 2]
    for edge in touched if touched else walls_near(search[2], form[0], obstacles):
        keep_out(search, x, y, form, edge)
    return False


@kernel
def _way(
    search: Search,
    slide: Segment,
    form: Form,
    solids: list[Piece],
    table: tuple[Box, Ground],
    legs: int,
) -> list[Stop]:
    """A route that is short enough: over any obstacles, or else round them."""
    box, (_, _, obstacles, climbs) = table
    distance = search[2][2]
    for attempt in range(2):
        stops = find_route(slide, form, solids, box, distance + OVERRUN, legs)
        rise = likely_climb(stops, form, obstacles) if stops and climbs else 0.0
        if stops and stops[-1][2] + rise <= distance:
            return stops
        met = first_met(slide, form, solids)
        if met >= 0:
            _stop_short(search, form, solids[met])
        _draw_shortfall(search, stops, rise)
        if attempt or rise == 0.0:
            break
        solids = solids + walls_near(search[2], form[0], obstacles)
    return _none()


@kernel
def _stop_short(search: Search, form: Form, piece: Piece) -> None:
    """Trace a piece that was in the way, and propose its near side."""
    x, y, _ = search[2]
    draw_piece(search, (x, y), form, piece, piece[3] + MARGIN, True)
    gap, nx, ny = clearance(x, y, form, piece)
    step = gap - piece[3] - MARGIN
    # A tiny circle stands for the one spot, so that it is proposed only once.
    draw_circle(search, x - nx * step, y - ny * step, MARGIN / 8)


@kernel
def _draw_shortfall(search: Search, stops: list[Stop], rise: float) -> None:
    """Draw how far a route that was too long does reach, from its last bend in reach."""
    distance = search[2][2] - MARGIN
    for index in range(len(stops) - 2, -1, -1):
        x, y, length = stops[index]
        if length < distance:
            draw_circle(search, x, y, distance - length - rise)
            # A body that jumps down pays only for the way up.
            draw_circle(search, x, y, distance - length - rise * 0.5)
            return

"""Kernels that test whether a body may stand at a spot, and draw the limit that it breaks."""

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.outlines import footing, inside
from spearhead.geometry.planner.candidates import Search, draw_line, draw_piece, keep_out
from spearhead.geometry.planner.pieces import (
    MARGIN,
    Piece,
    add_edges,
    clearance,
    first_crowded,
    no_pieces,
)
from spearhead.geometry.planner.routes import Box
from spearhead.geometry.planner.walls import walls_near
from spearhead.geometry.planner.zones import ADRIFT, HELD, Surroundings, Tether, loose_anchor

SMALLEST_HOLE = 0.25  # A smaller one costs more to check than it saves.

# A body's form, the box that keeps it on the table, the zones, the parts of them that matter to
# it, and the tall obstacles.
Setting = tuple[Form, Box, Floats, Surroundings, Floats]


@kernel
def may_stand(search: Search, x: float, y: float, setting: Setting) -> bool:
    form, box, zones, around, obstacles = setting
    return (
        _is_held(search, x, y, around, zones)
        and _is_on_table(search, x, y, box)
        and _is_clear(search, x, y, form, around, zones)
        and _has_footing(search, x, y, form, obstacles)
    )


@kernel
def _is_held(search: Search, x: float, y: float, around: Surroundings, zones: Floats) -> bool:
    tethers, anchors = around[3], around[4]
    for tether in tethers:
        missed, short = loose_anchor(x, y, tether, anchors, zones)
        if missed != HELD:
            if missed != ADRIFT:
                if short > SMALLEST_HOLE:
                    search[5].append((x, y, short - MARGIN))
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
def draw_anchors(search: Search, tethers: list[Tether], anchors: list[Piece]) -> None:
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

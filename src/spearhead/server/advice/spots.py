"""Where a piece can stand with a given facing. Its rules are not shapes, so spots are tried."""

from functools import lru_cache
from math import dist

from spearhead.engine.decisions import ChoosePose
from spearhead.engine.decisions.positions import Point, read_pose
from spearhead.geometry import Pose, Table

CELL = 0.5
_STRIDE = 3


@lru_cache(maxsize=32)
def legal_spots(table: Table, decision: ChoosePose, facing: int) -> list[Pose]:
    """Try a coarse grid, and spread out from each legal spot over a fine one."""
    columns, rows = range(int(table.width / CELL) + 1), range(int(table.height / CELL) + 1)
    x, y, _ = decision.default()
    waiting = [(column, row) for column in columns[::_STRIDE] for row in rows[::_STRIDE]]
    waiting.append((round(x / CELL), round(y / CELL)))
    tried, legal = set(), []
    while waiting:
        column, row = cell = waiting.pop()
        if cell in tried or column not in columns or row not in rows:
            continue
        tried.add(cell)
        if decision.verdict(pose := (column * CELL, row * CELL, facing)) is None:
            legal.append(pose)
            waiting += [(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    return legal


def snapped(table: Table, decision: ChoosePose, point: Point, facing: int) -> Pose:
    """The nearest legal pose, turned only if the piece fits nowhere with this facing."""
    if decision.verdict(wanted := read_pose((*point, facing))) is None:
        return wanted
    if spots := legal_spots(table, decision, facing):
        return min(spots, key=lambda spot: dist(spot[:2], point))
    return decision.near(*wanted)

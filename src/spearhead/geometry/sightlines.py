"""Kernels that decide whether one upright cylinder can see another.

Everything that blocks rises from the table, so the best line joins the two tops. If any line
gets through, it can be slid and turned until it grazes two things, each a blocker, a corner or
one of the two bodies. Those are the lines that are tried.
"""

from math import sqrt

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import (
    BODY,
    CORNERS,
    COS,
    ELEVATION,
    HEIGHT,
    LONG,
    POINT,
    SHORT,
    SIN,
    TOP,
    Record,
    X,
    Y,
)
from spearhead.geometry.measures import TOLERANCE
from spearhead.geometry.outlines import Segment, following, near_box, segments_cross
from spearhead.geometry.ovals import support, swept_gap

# A point and a unit direction.
Line = tuple[float, float, float, float]
# An edge of an obstacle, and its height.
Wall = tuple[Segment, float]

# Lines are tried this far clear of what they graze, so bases in contact leave no slit.
MARGIN = 2 * TOLERANCE


@kernel
def record_at(bodies: Floats, at: int) -> Record:
    return (
        bodies[at + X],
        bodies[at + Y],
        bodies[at + LONG],
        bodies[at + SHORT],
        bodies[at + COS],
        bodies[at + SIN],
        bodies[at + ELEVATION],
        bodies[at + TOP],
    )


@kernel
def visible(one: Record, other: Record, blockers: Floats, obstacles: Floats) -> bool:
    """Whether a line joins two bodies. Either of them may be among the blockers."""
    if one[X] == other[X] and one[Y] == other[Y]:
        return True
    # A fixed order gives the same answer in both directions.
    tall, low = one, other
    if (one[TOP], one[X], one[Y]) < (other[TOP], other[X], other[Y]):
        tall, low = other, one
    posts = _posts_between(tall, low, blockers)
    walls = _walls_between(tall, low, obstacles)
    if len(posts) == 0 and len(walls) == 0:
        return True
    return _some_line_is_clear(tall, low, posts, walls)


@kernel
def _posts_between(tall: Record, low: Record, blockers: Floats) -> list[Record]:
    """The other bodies that are tall enough and near enough to matter."""
    posts = []
    x0, y0, x1, y1, top = tall[X], tall[Y], low[X], low[Y], low[TOP]
    width = max(tall[LONG], low[LONG])
    middle_x, middle_y = (x0 + x1) * 0.5, (y0 + y1) * 0.5
    half_x, half_y = abs(x1 - middle_x) + width, abs(y1 - middle_y) + width
    for at in range(0, len(blockers), BODY):
        if blockers[at + TOP] > top:
            x, y, long = blockers[at + X], blockers[at + Y], blockers[at + LONG]
            if abs(x - middle_x) > half_x + long or abs(y - middle_y) > half_y + long:
                continue
            if (x == x0 and y == y0) or (x == x1 and y == y1):
                continue
            if swept_gap(x0 - x, y0 - y, x1 - x, y1 - y, POINT, POINT) < width + long:
                posts.append(record_at(blockers, at))
    return posts


@kernel
def _walls_between(tall: Record, low: Record, obstacles: Floats) -> list[Wall]:
    """The edges of obstacles that are tall enough and near enough to matter."""
    walls = []
    x0, y0, x1, y1 = tall[X], tall[Y], low[X], low[Y]
    dx, dy = x1 - x0, y1 - y0
    width = max(tall[LONG], low[LONG])
    side = width * sqrt(dx * dx + dy * dy)
    at = 0
    while at < len(obstacles):
        end = following(obstacles, at)
        if obstacles[at + HEIGHT] > low[TOP] and near_box((x0, y0, x1, y1), width, obstacles, at):
            for corner in range(at + CORNERS, end - 2, 2):
                ax, ay = obstacles[corner], obstacles[corner + 1]
                bx, by = obstacles[corner + 2], obstacles[corner + 3]
                a, b = dx * (ay - y0) - dy * (ax - x0), dx * (by - y0) - dy * (bx - x0)
                if (a < side or b < side) and (a > -side or b > -side):
                    walls.append(((ax, ay, bx, by), obstacles[at + HEIGHT]))
        at = end
    return walls


@kernel
def _some_line_is_clear(tall: Record, low: Record, posts: list[Record], walls: list[Wall]) -> bool:
    if _is_clear(_line_across(tall, 0.0, low, 0.0), tall, low, posts, walls):
        return True
    if _walled_off(tall, low, walls):
        return False
    marks = [_grown(tall, -MARGIN), _grown(low, -MARGIN)]
    overlooked = False
    for post in posts:
        marks.append(_grown(post, MARGIN))
        overlooked = overlooked or post[TOP] < tall[TOP]
    for edge, height in walls:
        # A corner that matters joins two edges that do, so each edge offers only its first.
        marks.append((edge[0], edge[1], MARGIN, MARGIN, 1.0, 0.0, 0.0, height))
        overlooked = overlooked or height < tall[TOP]
    for second in range(1, len(marks)):
        for first in range(second):
            for sides in range(4):
                line = _tangent(marks[first], 1 - sides % 2 * 2, marks[second], 1 - sides // 2 * 2)
                if _is_clear(line, tall, low, posts, walls):
                    return True
    # A line that passes over something need graze nothing at its sides, so try a fan as well.
    for step in range(25 if overlooked else 0):
        line = _line_across(tall, (step % 5 - 2) * 0.4, low, (step // 5 - 2) * 0.4)
        if _is_clear(line, tall, low, posts, walls):
            return True
    return False


@kernel
def _grown(body: Record, margin: float) -> Record:
    x, y, long, short, cos, sin, elevation, top = body
    return (x, y, long + margin, short + margin, cos, sin, elevation, top)


@kernel
def _line_across(one: Record, one_side: float, other: Record, other_side: float) -> Line:
    """The line through a point of each base, from -1 at its right-hand rim to 1 at its left."""
    dx, dy = other[X] - one[X], other[Y] - one[Y]
    apart = sqrt(dx * dx + dy * dy)
    _, ax, ay = support(one[2:6], -dy / apart, dx / apart)
    _, bx, by = support(other[2:6], -dy / apart, dx / apart)
    dx, dy = dx + bx * other_side - ax * one_side, dy + by * other_side - ay * one_side
    apart = max(sqrt(dx * dx + dy * dy), 1e-12)
    return one[X] + ax * one_side, one[Y] + ay * one_side, dx / apart, dy / apart


@kernel
def _walled_off(tall: Record, low: Record, walls: list[Wall]) -> bool:
    """Whether one wall, too high to see over, spans the whole corridor between the bodies."""
    left, right = _corridor_side(tall, low, 1), _corridor_side(tall, low, -1)
    for edge, height in walls:
        if height > tall[TOP] and segments_cross(left, edge) and segments_cross(right, edge):
            return True
    return False


@kernel
def _corridor_side(one: Record, other: Record, side: int) -> Segment:
    x, y, ux, uy = _tangent(one, side, other, side)
    _, bx, by = support(other[2:6], -uy * side, ux * side)
    return x, y, other[X] + bx, other[Y] + by


@kernel
def _tangent(one: Record, one_side: int, other: Record, other_side: int) -> Line:
    """The line that grazes each base on the given side: 1 for its left, -1 for its right."""
    dx, dy = other[X] - one[X], other[Y] - one[Y]
    apart = sqrt(dx * dx + dy * dy)
    if apart == 0.0:
        return one[X], one[Y], 1.0, 0.0
    ux, uy = dx / apart, dy / apart
    ax, ay = -uy * one[LONG], ux * one[LONG]
    if one[LONG] == one[SHORT] and other[LONG] == other[SHORT]:
        sin = max(-1.0, min(1.0, (other_side * other[LONG] - one_side * one[LONG]) / apart))
        cos = sqrt(1.0 - sin * sin)
        ux, uy = ux * cos - uy * sin, uy * cos + ux * sin
        ax, ay = -uy * one[LONG], ux * one[LONG]
    else:
        # Aiming from one grazing point at the other is Newton's method for the tangent.
        for _ in range(8):
            _, ax, ay = support(one[2:6], -uy, ux)
            _, bx, by = support(other[2:6], -uy, ux)
            ex, ey = dx + bx * other_side - ax * one_side, dy + by * other_side - ay * one_side
            if abs(ux * ey - uy * ex) < 1e-5:
                break
            apart = sqrt(ex * ex + ey * ey)
            ux, uy = ex / apart, ey / apart
    return one[X] + ax * one_side, one[Y] + ay * one_side, ux, uy


@kernel
def _chord(line: Line, body: Record, margin: float) -> tuple[float, float]:
    """How far along the line it enters and leaves the grown base. They are equal if it misses."""
    x, y, ux, uy = line
    centre_x, centre_y, long, short, cos, sin, _, _ = body
    x, y, long, short = x - centre_x, y - centre_y, long + margin, short + margin
    if abs(x * uy - y * ux) >= long:
        return 0.0, 0.0
    px, py = (x * cos + y * sin) / long, (y * cos - x * sin) / short
    vx, vy = (ux * cos + uy * sin) / long, (uy * cos - ux * sin) / short
    square, along = vx * vx + vy * vy, px * vx + py * vy
    spread = along * along - square * (px * px + py * py - 1.0)
    if spread <= 0.0:
        return 0.0, 0.0
    return (-along - sqrt(spread)) / square, (-along + sqrt(spread)) / square


@kernel
def _is_clear(
    line: Line, tall: Record, low: Record, posts: list[Record], walls: list[Wall]
) -> bool:
    """Whether the line, run from the tall body's near rim to the low one's far rim, is clear."""
    behind, start = _chord(line, tall, -TOLERANCE)
    if behind == start:
        return False
    near, far = _chord(line, low, -TOLERANCE)
    if near == far:
        return False
    x, y, ux, uy = line
    if far < start:
        ux, uy, start, near, far = -ux, -uy, -behind, -far, -near
    # Something blocks only past the point where the line has dropped below its top.
    drop = tall[TOP] - low[TOP]
    run = (far - start) / drop if drop > 0.0 else 0.0
    for edge, height in walls:
        below = start + run * max(0.0, tall[TOP] - height)
        if below < near:
            exposed = (x + ux * below, y + uy * below, x + ux * near, y + uy * near)
            if segments_cross(exposed, edge):
                return False
    for post in posts:
        below = start + run * max(0.0, tall[TOP] - post[TOP])
        enters, leaves = _chord((x, y, ux, uy), post, TOLERANCE)
        if max(enters, below) < min(leaves, near):
            return False
    return True

"""A path as the slides that a base makes along it, and what it costs to follow."""

from itertools import pairwise
from math import inf, sqrt

from spearhead.geometry.kernel import Floats, floats, kernel
from spearhead.geometry.layout import CORNERS, SLIDE, Form
from spearhead.geometry.limits import Limits, Path, Pose
from spearhead.geometry.measures import JUMP_REACH, TOLERANCE, direction
from spearhead.geometry.outlines import (
    Segment,
    first_outline_struck,
    following,
    footing,
    slide_strikes,
    slide_to_edge,
)
from spearhead.geometry.ovals import first_struck
from spearhead.geometry.shapes import Body, Point
from spearhead.geometry.table import Table

# A straight run of the centre of a base, and the form that it keeps on the way.
Slide = tuple[Segment, Form]

TURN_STEP = 5  # An oval's turn is followed this many degrees at a time.
RIM = tuple(direction(degrees) for degrees in range(0, 360, 10))


def path_length(table: Table, body: Body, path: Path, limits: Limits) -> float:
    """How far the furthest-travelling point of the base goes, with any climbing."""
    return cost_of(slides_of(body, path), to_climb(table, limits))


def to_climb(table: Table, limits: Limits) -> Floats:
    """The obstacles that a move pays to cross."""
    if limits.flies or limits.over_terrain:
        return floats(())
    return (table.without_below(limits.stride) if limits.stride else table).packed_tall


def slides_of(body: Body, path: Path) -> Floats:
    x0, y0, facing, long, short, _, _ = body
    slides: list[float] = []
    if long != short and any((pose[2] - facing) % 180 for pose in path):
        for (x0, y0, before), (x1, y1, after) in pairwise(_waypoints(body, path)):
            x, y = (x0 + x1) / 2, (y0 + y1) / 2
            slides += (x0, y0, x, y, long, short, *direction(before))
            slides += (x, y, x1, y1, long, short, *direction(after))
        return floats(slides)
    cos, sin = direction(facing)
    for x1, y1, _ in path:
        slides += (x0, y0, x1, y1, long, short, cos, sin)
        x0, y0 = x1, y1
    return floats(slides)


@kernel
def slide_at(slides: Floats, at: int) -> Slide:
    line = (slides[at], slides[at + 1], slides[at + 2], slides[at + 3])
    return line, (slides[at + 4], slides[at + 5], slides[at + 6], slides[at + 7])


@kernel
def strikes_body(slides: Floats, bodies: Floats, skip: int, clear: float) -> bool:
    """Whether any of the slides comes under `clear` from a body other than `skip`."""
    for at in range(0, len(slides), SLIDE):
        (x0, y0, x1, y1), form = slide_at(slides, at)
        if first_struck(x0, y0, x1, y1, form, bodies, skip, clear) >= 0:
            return True
    return False


@kernel
def strikes_outline(slides: Floats, outlines: Floats, clear: float) -> bool:
    for at in range(0, len(slides), SLIDE):
        line, form = slide_at(slides, at)
        if first_outline_struck(line, form, outlines, clear) >= 0:
            return True
    return False


@kernel
def cost_of(slides: Floats, obstacles: Floats) -> float:
    """As `path_length`, given the slides and the obstacles to climb."""
    length, turns = 0.0, False
    for at in range(0, len(slides), SLIDE):
        line, form = slide_at(slides, at)
        length += length_of(line)
        turns = turns or form != slide_at(slides, 0)[1]
    if turns:
        length = _furthest_travel(slides)
    if strikes_outline(slides, obstacles, -TOLERANCE):
        return length + _climb(slides, obstacles)
    return length


@kernel
def length_of(line: Segment) -> float:
    x0, y0, x1, y1 = line
    return sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))


def point_along(line: Segment, part: float) -> Point:
    x0, y0, x1, y1 = line
    return (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)


def _waypoints(body: Body, path: Path) -> list[Pose]:
    """Poses a small turn apart. An oval is the same either way round, so it turns the short way."""
    poses = [(body.x, body.y, body.facing)]
    for x, y, facing in path:
        x0, y0, before = poses[-1]
        turn = (facing - before + 90) % 180 - 90
        steps = -(-abs(turn) // TURN_STEP)
        for step in range(1, steps):
            poses.append(
                (*point_along((x0, y0, x, y), step / steps), before + round(turn * step / steps))
            )
        poses.append((x, y, before + turn))
    return poses


@kernel
def _climb(slides: Floats, obstacles: Floats) -> float:
    """Every rise and fall, less the last fall if the path ends there: that is a jump."""
    line, form = slide_at(slides, 0)
    level = footing(line[0], line[1], form, obstacles)[0]
    climbed = last_fall = since_fall = 0.0
    for at in range(0, len(slides), SLIDE):
        line, form = slide_at(slides, at)
        x0, y0, x1, y1 = line
        cuts, enters = _cuts(line, form, obstacles), 0.0
        while enters <= 1.0:
            # Each stretch between two cuts is level, and the last is the very end of the slide.
            leaves = 1.0
            for cut in cuts:
                leaves = cut if enters < cut < leaves else leaves
            part = (enters + leaves) / 2
            height = footing(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part, form, obstacles)[0]
            if height != level:
                climbed += abs(height - level)
                last_fall, since_fall, level = max(0.0, level - height), 0.0, height
            since_fall += (leaves - enters) * length_of(line)
            enters = leaves if enters < leaves else inf
    return climbed - last_fall if since_fall <= JUMP_REACH + TOLERANCE else climbed


@kernel
def _cuts(line: Segment, form: Form, obstacles: Floats) -> list[float]:
    """The parts of the way along a slide at which the base meets or leaves an obstacle's edge."""
    x0, y0, x1, y1 = line
    cuts, at = [], 0
    while at < len(obstacles):
        end = following(obstacles, at)
        if slide_strikes(line, form, obstacles, at, -TOLERANCE):
            for corner in range(at + CORNERS, end - 2, 2):
                ax, ay = obstacles[corner], obstacles[corner + 1]
                edge = (ax, ay, obstacles[corner + 2], obstacles[corner + 3])
                if slide_to_edge(line, form, edge) < -TOLERANCE:
                    cuts.append(_first_contact(line, form, edge))
                    cuts.append(1.0 - _first_contact((x1, y1, x0, y0), form, edge))
        at = end
    return cuts


@kernel
def _first_contact(line: Segment, form: Form, edge: Segment) -> float:
    x0, y0, x1, y1 = line
    clear, struck = 0.0, 1.0
    for _ in range(13):
        part = (clear + struck) * 0.5
        if (
            slide_to_edge((x0, y0, x0 + (x1 - x0) * part, y0 + (y1 - y0) * part), form, edge)
            < -TOLERANCE
        ):
            struck = part
        else:
            clear = part
    return clear


@kernel
def _furthest_travel(slides: Floats) -> float:
    """The longest track of any point of the rim. Each two slides make one small turn."""
    long, short, _, _ = slide_at(slides, 0)[1]
    furthest = 0.0
    for along, across in RIM:
        u, v = long * along, short * across
        track = 0.0
        for at in range(0, len(slides), 2 * SLIDE):
            (x0, y0, _, _), before = slide_at(slides, at)
            (_, _, x1, y1), after = slide_at(slides, at + SLIDE)
            cos, sin = after[2] - before[2], after[3] - before[3]
            dx, dy = x1 - x0 + u * cos - v * sin, y1 - y0 + u * sin + v * cos
            track += sqrt(dx * dx + dy * dy)
        furthest = max(furthest, track)
    return furthest

"""Ways for one body to begin a path that the search for routes does not try: turns and vaults."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from spearhead.geometry.judge import judge_move
from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.limits import Path
from spearhead.geometry.measures import JUMP_REACH, direction, snap
from spearhead.geometry.outlines import first_outline_struck
from spearhead.geometry.paths import path_length
from spearhead.geometry.planner.course import Head
from spearhead.geometry.planner.march import March
from spearhead.geometry.planner.pieces import MARGIN
from spearhead.geometry.planner.site import Site
from spearhead.geometry.shapes import Body, Group, Point
from spearhead.geometry.table import Scene

LEAST_TURN = 25
SLANTS = (25, -25, 50, -50)  # Of a vault, in degrees from the way to the goal.
STEP = JUMP_REACH * 0.75
_BEARINGS = tuple((degrees, *direction(degrees)) for degrees in range(0, 360, 10))


class Heads:
    """For one body of a march, with the others where they now stand."""

    def __init__(self, march: March, index: int) -> None:
        course = march.course
        self.body, self.table = course.group.bodies[index], course.scene.table
        self.alone = Group((self.body,), course.group.airborne)
        fellows = Group(tuple([march.body(n) for n in range(len(course.group)) if n != index]))
        self.others = (fellows, *(each for each in course.scene.groups if each is not course.group))
        self.scene = Scene(self.table, (self.alone, *self.others))
        self.limits = replace(course.limits, ends=())
        self._turns: dict[int, Head | None] = {}

    def turns(self, goal: Point) -> Iterator[Head]:
        """An oval turned end on to its goal, or to an edge of the table."""
        if self.body.long == self.body.short:
            return
        tried = [self.body.facing]
        for facing in (self._bearing(goal), 0, 90):
            if all(abs((facing - other + 90) % 180 - 90) >= LEAST_TURN for other in tried):
                tried.append(facing)
                if facing not in self._turns:
                    ways = filter(None, map(self._judged, self._ways_to_turn(facing)))
                    self._turns[facing] = min(ways, key=lambda way: way.length, default=None)
                if head := self._turns[facing]:
                    yield head

    def landings(self, goal: Point) -> Iterator[Point]:
        """Spots just past a wall, where the body can jump down and so pay only for the way up."""
        body, limits, walls = self.body, self.limits, self.table.packed_tall
        if limits.flies or limits.over_terrain or not self.table.tall:
            return
        form, bearing = body.form, self._bearing(goal)
        reach = limits.distance - min(wall.height for wall in self.table.tall)
        # Between a wall and an edge of the table, the only way may be along that edge.
        square = round(bearing / 90) * 90 - bearing
        for slant in dict.fromkeys((0, square, *SLANTS)):
            cos, sin = direction(bearing + slant)
            found, x, y = _past_a_wall((body.x, body.y), (cos, sin), reach, form, walls)
            if found:
                yield x, y

    def climb_to(self, landing: Point) -> Head | None:
        """Over the wall and down its far side, so as to go on from there."""
        (x, y), body = landing, self.body
        x, y = x + (x - body.x) / 8, y + (y - body.y) / 8
        return self._judged(((snap(x), snap(y), body.facing),))

    def _judged(self, path: Path) -> Head | None:
        if judge_move(self.scene, self.alone, ((0, path),), self.limits):
            return None
        length = path_length(self.table, self.body, path, self.limits)
        return Head(path, length) if length < self.limits.distance - MARGIN else None

    def _ways_to_turn(self, facing: int) -> Iterator[Path]:
        """On the way to the nearest spot with room for the turned oval, or with room to spin."""
        body = self.body
        if near := self._site.around(body._replace(facing=facing), (body.x, body.y), body.long):
            yield ((near.x, near.y, facing),)
        if roomy := self._roomy:
            yield ((roomy.x, roomy.y, body.facing), (roomy.x, roomy.y, facing))

    @cached_property
    def _site(self) -> Site:
        return Site(Scene(self.table, self.others), 0.0, self.limits.avoid)

    @cached_property
    def _roomy(self) -> Body | None:
        body = self.body
        return self._site.around(body._replace(short=body.long), (body.x, body.y), 2 * body.long)

    def _bearing(self, goal: Point) -> int:
        dx, dy = goal[0] - self.body.x, goal[1] - self.body.y
        return max(_BEARINGS, key=lambda each: dx * each[1] + dy * each[2])[0]


@kernel
def _past_a_wall(
    start: Point, heading: Point, reach: float, form: Form, walls: Floats
) -> tuple[bool, float, float]:
    """Whether a base that goes straight on comes off a wall within reach, and where it does."""
    (x0, y0), (cos, sin) = start, heading
    if first_outline_struck((x0, y0, x0 + reach * cos, y0 + reach * sin), form, walls, 0.0) >= 0:
        was_on_wall = False
        for step in range(1, int(reach / STEP) + 1):
            x, y = x0 + step * STEP * cos, y0 + step * STEP * sin
            on_wall = first_outline_struck((x, y, x, y), form, walls, MARGIN) >= 0
            if was_on_wall and not on_wall:
                return True, x, y
            was_on_wall = on_wall
    return False, 0.0, 0.0

"""A march for tight spots, whose bodies turn, vault and go the long way. It is far slower."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import inf

from spearhead.geometry.kernel import Floats
from spearhead.geometry.limits import Path
from spearhead.geometry.paths import point_along
from spearhead.geometry.planner.course import QUICK, THOROUGH, Course, Head
from spearhead.geometry.planner.heads import Heads
from spearhead.geometry.planner.march import March
from spearhead.geometry.planner.pieces import MARGIN
from spearhead.geometry.planner.spots import SKIRT, Effort
from spearhead.geometry.shapes import Group, Point, distance_between

WORTHWHILE = 0.25  # Each harder way must end this much nearer to the goal.
GOOD = 0.8  # A path that gains this share of the way ends the search.
LONG_WAY = 16.0  # How far past its own distance a body looks for a way round.
DIRECT: Effort = (6, 1, 8)
ROUNDABOUT: Effort = (10, 1, 100)


def has_ovals(group: Group) -> bool:
    return any(body.long != body.short for body in group.bodies)


class NimbleMarch(March):
    def __init__(self, course: Course) -> None:
        super().__init__(course)
        self._heads: dict[tuple[int, int], Heads] = {}

    def find_path(
        self, index: int, goal: Point, zones: Sequence[Floats], effort: Effort = QUICK
    ) -> Path | None:
        start = self.spot(index)

        def miss(path: Path | None) -> float:
            return inf if path is None else distance_between(path[-1][:2] if path else start, goal)

        best = super().find_path(index, goal, zones, effort)
        way = distance_between(start, goal)
        good = way - GOOD * min(way, self.course.limits.distance) + WORTHWHILE
        if miss(best) > good:
            for path in self._harder_paths(index, goal, [*zones, *self.own_zone(index)]):
                if miss(path) < miss(best) - WORTHWHILE:
                    best = path
                    if miss(best) <= good:
                        break
        return best

    def _harder_paths(self, index: int, goal: Point, zones: list[Floats]) -> Iterator[Path | None]:
        key, course = (index, len(self.gone)), self.course
        heads = self._heads[key] = self._heads.get(key) or Heads(self, index)
        for landing in heads.landings(goal):
            if jump := course.find_path(index, landing, zones, DIRECT):
                if head := heads.climb_to(landing):
                    yield course.find_path(index, goal, zones, QUICK, head)
                yield jump
        for head in (None, *heads.turns(goal)):
            if head:
                yield course.find_path(index, goal, zones, QUICK, head)
            if not self.gone:
                yield self._long_way(index, goal, zones, head)

    def _long_way(
        self, index: int, goal: Point, zones: list[Floats], head: Head | None
    ) -> Path | None:
        """As far as the body gets along a way round that is more than one move long."""
        route = self._tireless.find_path(index, goal, zones, ROUNDABOUT, head)
        done, length = head or Head((), 0.0)
        distance = self.course.limits.distance - MARGIN
        for pose in (route or ())[len(done) :]:
            here = done[-1][:2] if done else self.spot(index)
            leg = distance_between(here, pose[:2])
            if length + leg > distance:
                stop = point_along((*here, *pose[:2]), (distance - length) / leg)
                head = Head(done, length) if done else None
                return self.course.find_path(index, stop, zones, THOROUGH, head)
            done, length = (*done, pose), length + leg
        return None

    @cached_property
    def _tireless(self) -> Course:
        course = self.course
        limits = replace(course.limits, distance=course.limits.distance + LONG_WAY)
        return Course(course.scene, course.group, limits, SKIRT)

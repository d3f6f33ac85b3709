"""A course: the limits on a move or a placement, turned into zones once for every attempt."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from spearhead.geometry.bounds import Beyond, Bound, Closer, Extent, NoFurther, Within
from spearhead.geometry.cohesion import Links, links_of
from spearhead.geometry.distances import not_clear_of
from spearhead.geometry.judge import judge_move
from spearhead.geometry.kernel import Floats, frozen, joined
from spearhead.geometry.limits import Limits, Move, Path
from spearhead.geometry.planner.pieces import MARGIN
from spearhead.geometry.planner.spots import CLIMB, IGNORE, Effort, find_spot
from spearhead.geometry.planner.zones import (
    CLEAR,
    DISTANCE,
    NEAR,
    SOLID,
    WHOLLY,
    gaps_to_zone,
    zone,
)
from spearhead.geometry.shapes import Body, Group, Point, Shape
from spearhead.geometry.table import Scene

QUICK: Effort = (30, 2, 30)
THOROUGH: Effort = (200, 8, 100)


class Duty(NamedTuple):
    """A zone that some one body must end near."""

    zone: Floats
    distance: float


class Head(NamedTuple):
    """The first part of a body's path, and the distance that it uses up."""

    path: Path
    length: float


def duty(shapes: Sequence[Shape], distance: float) -> Duty:
    return Duty(zone(NEAR, shapes, distance), distance)


def zones_for_each(bounds: Iterable[Bound]) -> list[Floats]:
    """The zones of those bounds that ask the same of every body, wherever it started."""
    zones = []
    for bound in bounds:
        if isinstance(bound, Beyond):
            zones.append(zone(CLEAR, bound.shapes, _least_gap(bound)))
        elif isinstance(bound, Within) and bound.extent is not Extent.ANY:
            kind = WHOLLY if bound.extent is Extent.WHOLLY else NEAR
            zones.append(zone(kind, bound.shapes, _greatest_gap(bound)))
    return zones


def duties_of(bounds: Iterable[Bound]) -> list[Duty]:
    return [
        duty(bound.shapes, _greatest_gap(bound))
        for bound in bounds
        if isinstance(bound, Within) and bound.extent is Extent.ANY
    ]


def _least_gap(bound: Beyond) -> float:
    return bound.distance if bound.inclusive else bound.distance + MARGIN


def _greatest_gap(bound: Within) -> float:
    return bound.distance - MARGIN if bound.strict else bound.distance


class Course:
    """One group's move across one scene."""

    def __init__(self, scene: Scene, group: Group, limits: Limits, crossing: int = CLIMB) -> None:
        self.scene = scene
        self.group = group
        self.limits = limits
        self.starts = [(body.x, body.y) for body in group.bodies]
        crossing = IGNORE if limits.flies or limits.over_terrain else crossing
        self.ground = (*scene.table.floor, crossing)
        self.own_kind = CLEAR if limits.flies or group in limits.passes else SOLID
        self._found: dict[Hashable, Path | None] = {}

    def accepts(self, move: Move) -> bool:
        return judge_move(self.scene, self.group, move, self.limits) is None

    def shifted(self, start: Point, end: Point) -> list[Point]:
        """Where each body would be after a move like that from the start to the end."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        return [(x + dx, y + dy) for x, y in self.starts]

    def gaps_to(self, target: Floats) -> list[float]:
        """Each body's horizontal gap to a zone's shapes, before the move."""
        return gaps_to_zone(self.group.packed, target)

    @cached_property
    def links(self) -> Links:
        """Each body's neighbours, before the move."""
        return links_of(self.group, self.limits.cohesion)

    @cached_property
    def duties(self) -> list[Duty]:
        duties = duties_of(self.limits.ends)
        for bound in self.limits.ends:
            if isinstance(bound, Closer):
                now = min(self.gaps_to(zone(NEAR, [bound.shape], 0.0)))
                duties.append(duty([bound.shape], now - MARGIN))
        return duties

    @cached_property
    def keepers(self) -> list[int]:
        """For each duty, the body that starts nearest to it."""
        all_gaps = [self.gaps_to(each.zone) for each in self.duties]
        return [gaps.index(min(gaps)) for gaps in all_gaps]

    def find_path(
        self,
        index: int,
        goal: Point,
        zones: Sequence[Floats],
        effort: Effort,
        head: Head | None = None,
    ) -> Path | None:
        """A path to the legal spot nearest to the goal, as if the body were alone in its group."""
        # Attempts at one move often begin alike, and so ask the same again.
        key = (index, goal, effort, head, frozen(zones))
        if key not in self._found:
            self._found[key] = self._search(index, goal, zones, effort, head)
        return self._found[key]

    def _search(
        self, index: int, goal: Point, zones: Sequence[Floats], effort: Effort, head: Head | None
    ) -> Path | None:
        body, distance = self.group.bodies[index], float(self.limits.distance)
        if head is not None:
            body, distance = Body(*head.path[-1], *body[3:]), distance - head.length
        packed = joined([self._shared_zones, *self._own_zones[index], *zones])
        reach = (body.x, body.y, distance)
        stops = find_spot(goal, reach, body.form, packed, self.ground, effort)
        if not stops:
            return None
        path = tuple([(x, y, body.facing) for x, y, length in stops if length > 0.0])
        return path if head is None else head.path + path

    @cached_property
    def _own_zones(self) -> list[list[Floats]]:
        """For each body, the zones that depend on where it starts."""
        zones: list[list[Floats]] = [[] for _ in self.starts]
        for bound in self.limits.ends:
            if isinstance(bound, NoFurther):
                near = zone(NEAR, [bound.shape], 0.0)
                for own, now in zip(zones, self.gaps_to(near), strict=True):
                    own.append(near.copy())
                    own[-1][DISTANCE] = max(now, 0.0) + 1e-9
        return zones

    @cached_property
    def _shared_zones(self) -> Floats:
        limits = self.limits
        kind = CLEAR if limits.flies else SOLID
        # The widest zones go first, as they rule out most at a stroke.
        zones = [
            zone(kind, self._in_reach(bound.shapes, bound.distance), self._kept_gap(bound))
            for bound in limits.avoid
        ]
        zones += zones_for_each(limits.ends)
        others = self._in_reach([each for each in self.scene.groups if each is not self.group], 0.0)
        zones.append(zone(kind, [each for each in others if each not in limits.passes], 0.0))
        if limits.passes:
            zones.append(zone(CLEAR, [each for each in others if each in limits.passes], 0.0))
        return joined(zones)

    def _in_reach(self, shapes: Sequence[Shape], distance: float) -> list[Shape]:
        return not_clear_of(self.group, shapes, self.limits.distance + distance + MARGIN)

    def _kept_gap(self, bound: Beyond) -> float:
        """A group that starts hidden inside a zone goes no deeper into it."""
        least = _least_gap(bound)
        if not bound.unless_hidden:
            return least
        return max(0.0, min(least, *self.gaps_to(zone(NEAR, bound.shapes, 0.0))))

"""The battlefield reduced to discs and half-planes, which are quick to measure against."""

from collections.abc import Hashable
from functools import lru_cache
from math import copysign, dist, sqrt
from typing import NamedTuple, cast

from spearhead.engine.battlefield import OBSCURING, UNSTABLE, Battlefield, Objective, Terrain
from spearhead.geometry import Circle, Group, gaps
from spearhead.geometry.distances import clear_of
from spearhead.geometry.memory import remember
from spearhead.geometry.shapes import Point

EDGE_REACH = 3.0
_MOST_REMEMBERED = 64
_THICKNESS = 1.2  # A goal this near to a wall is at the wall, and not beyond it.


class Site(NamedTuple):
    """An objective or terrain feature, which a base touching this disc contests."""

    place: Objective | Terrain
    x: float
    y: float
    radius: float
    objective: bool


class Region(NamedTuple):
    """The points whose distance along the direction (`dx`, `dy`) is at least `start`.

    A unit is there if any of it is or, for a region that needs it `wholly`, if all of it is.
    `samples` are some points in it, far apart.
    """

    name: str
    dx: float
    dy: float
    start: float
    wholly: bool
    samples: tuple[Point, ...]

    def shortfall(self, x: float, y: float, radius: float) -> float:
        """How much further a disc must go to be there; not above 0 if it is."""
        return self.start + (radius if self.wholly else -radius) - x * self.dx - y * self.dy


class Ground:
    """`regions` are, for each side, the places that cards send units to.

    It also keeps what has been found out about the cards and twists on this battlefield.
    """

    def __init__(self, field: Battlefield) -> None:
        self.field = field
        self.sites = (*map(_site, field.objectives), *map(_site, field.terrain))
        edges = tuple(_near_edge(field, number) for number in range(len(field.edges)))
        self.regions = tuple(
            (*edges, _enemy_territory(field, side)) if field.territories else edges
            for side in (0, 1)
        )
        self.walls = [_wall(piece) for piece in field.terrain if UNSTABLE in piece.abilities]
        self._blinds = [_wall(piece) for piece in field.terrain if OBSCURING in piece.abilities]
        self.ways: tuple[dict[Hashable, object], ...] = ({}, {})
        self.findings: dict[Hashable, object] = {}

    def detour(self, start: Point, goal: Point, radius: float) -> Point | None:
        """The point by which a disc gets round a wall that stands in its way, if one does."""
        (x, y), (goal_x, goal_y) = start, goal
        for middle_x, middle_y, dx, dy, half in self.walls:
            before = (x - middle_x) * dy - (y - middle_y) * dx
            after = (goal_x - middle_x) * dy - (goal_y - middle_y) * dx
            if before * after >= 0 or abs(after) < _THICKNESS:
                continue
            share = before / (before - after)
            along = (x + (goal_x - x) * share - middle_x) * dx
            along += (y + (goal_y - y) * share - middle_y) * dy
            if abs(along) < half + radius / 2:
                reach = copysign(half + radius + _THICKNESS / 2, along)
                return middle_x + dx * reach, middle_y + dy * reach
        return None

    def hides(self, start: Point, goal: Point) -> bool:
        """Whether Obscuring terrain stands across the line between the points."""
        (x, y), (goal_x, goal_y) = start, goal
        for middle_x, middle_y, dx, dy, half in self._blinds:
            before = (x - middle_x) * dy - (y - middle_y) * dx
            after = (goal_x - middle_x) * dy - (goal_y - middle_y) * dx
            if before * after < 0:
                share = before / (before - after)
                along = (x + (goal_x - x) * share - middle_x) * dx
                if abs(along + (y + (goal_y - y) * share - middle_y) * dy) < half:
                    return True
        return False

    def footing(self, shape: Group) -> tuple[tuple[int, int], ...]:
        """The number of each site that the group is at, with how many of its bodies are."""
        known = shape.measured.get(self)
        if known is None:
            counts = enumerate(_bodies_at(shape, site.place) for site in self.sites)
            known = remember(shape.measured, self, tuple(pair for pair in counts if pair[1]))
        return cast(tuple[tuple[int, int], ...], known)


_ground_like = lru_cache(maxsize=_MOST_REMEMBERED)(Ground)
# Hashing a battlefield is slow, so it is looked up by identity. Keeping it keeps its id its own.
_by_field: dict[int, tuple[Battlefield, Ground]] = {}


def ground_of(field: Battlefield) -> Ground:
    known = _by_field.get(id(field))
    if known is None:
        if len(_by_field) > _MOST_REMEMBERED:
            _by_field.clear()
        known = _by_field[id(field)] = field, _ground_like(field)
    return known[1]


def _wall(piece: Terrain) -> tuple[float, float, float, float, float]:
    """The middle, direction and half the length of the piece's longest side."""
    (ax, ay), (bx, by) = ends = max(piece.shape.edges, key=lambda edge: dist(*edge))
    length = dist(*ends)
    return (ax + bx) / 2, (ay + by) / 2, (bx - ax) / length, (by - ay) / length, length / 2


def _bodies_at(shape: Group, place: Objective | Terrain) -> int:
    if clear_of(shape, place.shape, place.reach):
        return 0
    return sum(gap <= place.reach for gap in gaps(shape, place.shape))


def _site(place: Objective | Terrain) -> Site:
    shape, objective = place.shape, isinstance(place, Objective)
    share = 1.0 if isinstance(shape, Circle) else 0.4 if place.reach else 0.7
    return Site(place, *shape.centre, shape.radius * share + place.reach, objective)


def _border(ends: tuple[Point, Point], behind: Point) -> tuple[float, float, float]:
    """The unit direction across a line and away from `behind`, and the line's distance along it."""
    (ax, ay), (bx, by) = ends
    length = sqrt((bx - ax) ** 2 + (by - ay) ** 2)
    dx, dy = (by - ay) / length, (ax - bx) / length
    if (ax - behind[0]) * dx + (ay - behind[1]) * dy < 0:
        dx, dy = -dx, -dy
    return dx, dy, ax * dx + ay * dy


def _along(ends: tuple[Point, Point], dx: float, dy: float) -> tuple[Point, ...]:
    """Two points near the ends of a line, shifted off it."""
    (ax, ay), (bx, by) = ends
    return tuple((ax + (bx - ax) * t + dx, ay + (by - ay) * t + dy) for t in (0.2, 0.8))


def _near_edge(field: Battlefield, number: int) -> Region:
    ends = field.corners[number].shape.centre, field.corners[(number + 1) % 4].shape.centre
    dx, dy, start = _border(ends, (field.width / 2, field.height / 2))
    name = f"the {field.edges[number].name}"
    return Region(name, dx, dy, start - EDGE_REACH, False, _along(ends, -2.5 * dx, -2.5 * dy))


def _enemy_territory(field: Battlefield, side: int) -> Region:
    own, theirs = field.territories[side].shape, field.territories[1 - side].shape
    x, y = own.centre

    def remoteness(ends: tuple[Point, Point]) -> float:
        (ax, ay), (bx, by) = ends
        return ((ax + bx) / 2 - x) ** 2 + ((ay + by) / 2 - y) ** 2

    assert not isinstance(theirs, Circle)
    front = min(theirs.edges, key=remoteness)
    dx, dy, start = _border(front, (x, y))
    return Region("enemy territory", dx, dy, start, True, _along(front, dx, dy))

"""Bodies, groups of them, circles and polygons. All are immutable."""

from array import array
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import sqrt
from typing import NamedTuple

from spearhead.geometry.kernel import Floats, floats
from spearhead.geometry.layout import Form, Record
from spearhead.geometry.measures import direction
from spearhead.geometry.memory import Memory

Point = tuple[float, float]


class Body(NamedTuple):
    """An upright cylinder on a round or oval base, whose long semi-axis lies along its facing."""

    x: float
    y: float
    facing: int
    long: float
    short: float
    height: float
    elevation: float = 0.0

    @property
    def form(self) -> Form:
        cos, sin = direction(self.facing)
        return (self.long, self.short, cos, sin)

    @property
    def record(self) -> Record:
        """The body as `layout` packs it."""
        x, y, facing, long, short, height, elevation = self
        cos, sin = direction(facing)
        return (x, y, long, short, cos, sin, elevation, elevation + height)


class Group:
    """Bodies that move together. A group equals only itself, and keeps what was measured on it.

    `centre` is the mean of the bodies' centres, and no base reaches past `radius` from there.
    It is `raised` if any body stands above the table.
    """

    __slots__ = ("_packed", "airborne", "bodies", "centre", "key", "measured", "radius", "raised")

    def __init__(self, bodies: tuple[Body, ...], airborne: bool = False) -> None:
        self.bodies = bodies
        self.airborne = airborne
        self.centre, self.radius, self.raised = _survey(bodies)
        # Other groups remember this one by its key, so that they do not keep it alive.
        self.key: Hashable = object()
        self.measured: Memory = {}
        self._packed: Floats | None = None

    def __len__(self) -> int:
        return len(self.bodies)

    def __repr__(self) -> str:
        return f"Group({self.bodies!r}, airborne={self.airborne})"

    def __reduce__(self) -> tuple[type["Group"], tuple[tuple[Body, ...], bool]]:
        return Group, (self.bodies, self.airborne)

    @property
    def packed(self) -> Floats:
        if self._packed is None:
            values: list[float] = []
            for body in self.bodies:
                values += body.record
            self._packed = floats(values)
        return self._packed


@dataclass(frozen=True)
class Circle:
    """A disc on the table. With no radius it is a point."""

    x: float
    y: float
    radius: float

    @property
    def centre(self) -> Point:
        return (self.x, self.y)

    @cached_property
    def key(self) -> Hashable:
        return (self.x, self.y, self.radius)

    @cached_property
    def packed(self) -> Floats:
        return floats(outline_record([self.centre], self.radius))


@dataclass(frozen=True)
class Polygon:
    """An area of the table, which may be concave. With two points it is a segment.

    One that has `pieces` is measured as just those, and its own `points` only serve to draw it.
    """

    points: tuple[Point, ...]
    pieces: tuple["Polygon", ...] = ()

    def __init__(self, points: Sequence[Point], pieces: Sequence["Polygon"] = ()) -> None:
        if len(points) < 2:
            raise ValueError(f"A polygon needs at least two points, not {len(points)}.")
        object.__setattr__(self, "points", tuple([(float(x), float(y)) for x, y in points]))
        object.__setattr__(self, "pieces", tuple(pieces))

    @property
    def solids(self) -> tuple["Polygon", ...]:
        """Its pieces, or else itself."""
        return self.pieces or (self,)

    @cached_property
    def edges(self) -> tuple[tuple[Point, Point], ...]:
        return tuple(zip(self.points, self.points[1:] + self.points[:1], strict=True))

    @cached_property
    def centre(self) -> Point:
        """The centroid, which for a concave polygon may lie outside it."""
        area = x = y = 0.0
        for (ax, ay), (bx, by) in self.edges:
            cross = ax * by - bx * ay
            area += cross
            x += (ax + bx) * cross
            y += (ay + by) * cross
        if abs(area) < 1e-9:
            (ax, ay), (bx, by) = min(self.points), max(self.points)
            return ((ax + bx) / 2, (ay + by) / 2)
        return (x / (3 * area), y / (3 * area))

    @cached_property
    def radius(self) -> float:
        """How far the furthest corner is from the centre."""
        return max(distance_between(self.centre, point) for point in self.points)

    @cached_property
    def key(self) -> Hashable:
        return array("d", chain(*self.points)).tobytes()  # Bytes are hashed just once.

    @cached_property
    def packed(self) -> Floats:
        return floats([value for each in self.solids for value in outline_record(each.points)])

    def posed(self, x: float, y: float, facing: int) -> "Polygon":
        """The polygon turned about the origin, then moved."""
        cos, sin = direction(facing)
        points = [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in self.points]
        return Polygon(points, [piece.posed(x, y, facing) for piece in self.pieces])


Shape = Group | Circle | Polygon


def distance_between(one: Point, other: Point) -> float:
    dx, dy = other[0] - one[0], other[1] - one[1]
    return sqrt(dx * dx + dy * dy)


def outline_record(
    corners: Sequence[Point], radius: float = 0.0, traits: Sequence[float] = (0.0, 0.0, 0.0, 0.0)
) -> list[float]:
    """An outline as `layout` packs it. The traits are the fields from HEIGHT to STANDABLE."""
    xs, ys = [x for x, _ in corners], [y for _, y in corners]
    box = (min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius)
    ring = [value for corner in (*corners, corners[0]) for value in corner]
    fields = [*box, radius, *traits, *ring]
    return [len(fields) + 1, *fields]


def _survey(bodies: tuple[Body, ...]) -> tuple[Point, float, bool]:
    if not bodies:
        return (0.0, 0.0), 0.0, False
    x = y = radius = elevation = 0.0
    for body in bodies:
        x += body.x
        y += body.y
        elevation += body.elevation
    x, y = x / len(bodies), y / len(bodies)
    for body in bodies:
        dx, dy = body.x - x, body.y - y
        reach = sqrt(dx * dx + dy * dy) + body.long
        if reach > radius:
            radius = reach
    return (x, y), radius, elevation > 0.0

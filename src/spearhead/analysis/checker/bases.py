"""The checker's own measurements of bases: exact for circles, by fine polygons for ovals."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

# With this many sides, a polygon round the largest base is within 0.0001" of it.
_ANGLES = np.linspace(0, 2 * np.pi, 1024, endpoint=False)
_COS, _SIN = np.cos(_ANGLES), np.sin(_ANGLES)


@dataclass(slots=True)
class Base:
    """An ellipse on the table. `long` and `short` are its half-axes, and `facing` is in degrees."""

    x: float
    y: float
    facing: float
    long: float
    short: float

    @property
    def is_round(self) -> bool:
        return self.long == self.short

    def bounds(self) -> tuple[float, float, float, float]:
        """The least x and y and the greatest x and y of any part of the base."""
        cos, sin = _direction(self.facing)
        across = math.hypot(self.long * cos, self.short * sin)
        down = math.hypot(self.long * sin, self.short * cos)
        return self.x - across, self.y - down, self.x + across, self.y + down


def gap(a: Base, b: Base) -> float:
    """The distance between two bases, or minus the depth to which they overlap."""
    dx, dy = b.x - a.x, b.y - a.y
    if a.is_round and b.is_round:
        return math.hypot(dx, dy) - a.long - b.long
    # Between two convex shapes, the gap is the widest empty strip in any direction.
    reaches = _reaches(a.long, a.short, a.facing) + _reaches(b.long, b.short, b.facing)
    return float((dx * _COS + dy * _SIN - reaches).max())


def closer_than(a: Base, b: Base, distance: float) -> bool:
    limit = distance + a.long + b.long
    return abs(a.x - b.x) < limit and abs(a.y - b.y) < limit and gap(a, b) < distance


def travel(start: Base, end: Base) -> float:
    """The least that the furthest-moving point of the base can have moved."""
    dx, dy = end.x - start.x, end.y - start.y
    if start.is_round or start.facing == end.facing:
        return math.hypot(dx, dy)
    before, after = _rim(start), _rim(end)
    # An oval looks the same after half a turn, so it may have turned either way.
    return min(float(np.abs(complex(dx, dy) + way * after - before).max()) for way in (1, -1))


def intrudes(base: Base, shape: shapely.Polygon | shapely.LineString, depth: float) -> bool:
    """Whether the shape reaches more than `depth` into the base."""
    distance = shape.distance(shapely.Point(base.x, base.y))
    if distance >= base.long - depth or distance < base.short - depth:
        return distance < base.long - depth
    rim = _rim(Base(base.x, base.y, base.facing, base.long - depth, base.short - depth))
    inner = shapely.Polygon(np.column_stack([rim.real + base.x, rim.imag + base.y]))
    return shape.intersects(inner)


def _direction(degrees: float) -> tuple[float, float]:
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


def _rim(base: Base) -> NDArray[np.complex128]:
    """Points round the rim, relative to the centre, as x + yj."""
    rim = (base.long * _COS + 1j * base.short * _SIN) * complex(*_direction(base.facing))
    return np.asarray(rim, dtype=np.complex128)


@lru_cache(maxsize=2048)
def _reaches(long: float, short: float, facing: float) -> NDArray[np.float64]:
    """How far an ellipse reaches from its centre in each direction."""
    angles = _ANGLES - math.radians(facing)
    return np.hypot(long * np.cos(angles), short * np.sin(angles))

"""Short ways to build scenes, and their Shapely counterparts."""

import math

import shapely
from shapely import affinity

from spearhead.geometry import Body, Group, Obstacle, Polygon, Scene, Table, snap


def disc(x, y, radius=0.5, height=1.5, elevation=0.0):
    return Body(x, y, 0, radius, radius, height, elevation)


def oval(x, y, facing=0):
    return Body(x, y, facing, 2.0, 1.0, 3.0)


def group(*bodies, airborne=False):
    return Group(bodies, airborne)


def row(count, x=5.0, y=5.0, step=1.25):
    return group(*(disc(x + step * index, y) for index in range(count)))


def box(left, low, right, high):
    return Polygon([(left, low), (right, low), (right, high), (left, high)])


def wall(outline, height=3.0, opaque=True, standable=False):
    return Obstacle(outline, height, opaque, False, standable)


def scene(*groups, obstacles=()):
    return Scene(Table(30, 22, tuple(obstacles)), groups)


def random_body(rng, low=5.0, high=15.0):
    short = rng.uniform(0.5, 1.2)
    long = rng.choice([short, short * rng.uniform(1.2, 1.8)])
    x, y = snap(rng.uniform(low, high)), snap(rng.uniform(low, high))
    return Body(x, y, rng.randrange(360), long, short, rng.choice([1.5, 2.0, 3.0, 5.0]))


def scattered(rng, count, clear_of=(), low=5.0, high=15.0):
    """Bodies that overlap neither each other nor the given polygons."""
    bodies, taken = [], [drawn(shape) for shape in clear_of]
    while len(bodies) < count:
        body = random_body(rng, low, high)
        base = drawn(body)
        if not any(base.intersects(other) for other in taken):
            bodies.append(body)
            taken.append(base)
    return bodies


def random_corner(rng):
    points = [(-3, 1), (3, 1), (3, 0.5), (-2.5, 0.5), (-2.5, -1), (-3, -1)]
    return Polygon(points).posed(rng.uniform(8, 12), rng.uniform(8, 12), rng.randrange(360))


UNIT_DISC = shapely.Point(0, 0).buffer(1, quad_segs=48)


def drawn(shape, grown=0.0):
    """The shape in Shapely, true to about a thousandth of an inch."""
    if isinstance(shape, Polygon):
        return shapely.Polygon(shape.points)
    cos, sin = math.cos(math.radians(shape.facing)), math.sin(math.radians(shape.facing))
    long, short = shape.long + grown, shape.short + grown
    matrix = [long * cos, -short * sin, long * sin, short * cos, shape.x, shape.y]
    return affinity.affine_transform(UNIT_DISC, matrix)

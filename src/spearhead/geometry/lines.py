"""Straight lines between shapes, and what they cross."""

from collections.abc import Iterator, Sequence
from math import sqrt

from spearhead.geometry.distances import gap
from spearhead.geometry.layout import POINT, Form
from spearhead.geometry.limits import Move
from spearhead.geometry.measures import TOLERANCE
from spearhead.geometry.ovals import separation, support
from spearhead.geometry.paths import slides_of, strikes_outline
from spearhead.geometry.shapes import Body, Circle, Group, Point, Polygon, Shape, distance_between

_Oval = tuple[float, float, Form]


def shortest_line(one: Group | Circle, other: Group | Circle) -> tuple[Point, Point]:
    """From the point of one that is closest to the other, seen from above, to that point."""
    lines = (_between(a, b) for a in _ovals(one) for b in _ovals(other))
    return min(lines, key=lambda line: distance_between(*line))


def _ovals(shape: Group | Circle) -> list[_Oval]:
    if isinstance(shape, Group):
        return [(body.x, body.y, body.form) for body in shape.bodies]
    return [(shape.x, shape.y, (shape.radius, shape.radius, 1.0, 0.0) if shape.radius else POINT)]


def _between(one: _Oval, other: _Oval) -> tuple[Point, Point]:
    (x0, y0, first), (x1, y1, second) = one, other
    length, nx, ny = separation(x1 - x0, y1 - y0, first, second)
    if length <= 0:
        return (x1, y1), (x1, y1)
    (_, ax, ay), (_, bx, by) = support(first, nx, ny), support(second, nx, ny)
    return (x0 + ax, y0 + ay), (x1 - bx, y1 - by)


def crosses(line: tuple[Point, Point], shape: Shape) -> bool:
    """Whether the line passes across the shape, or touches it."""
    return gap(Polygon(line), shape) <= TOLERANCE


def cut_off(observer: Group, target: Group, walls: Sequence[Body]) -> tuple[bool, ...]:
    """For each observer, whether every line to each target base crosses one and the same wall."""
    screens = [Group((wall,)) for wall in walls]
    return tuple(
        all(
            any(all(crosses(line, wall) for line in _outermost(one, other)) for wall in screens)
            for other in target.bodies
        )
        for one in observer.bodies
    )


def _outermost(one: Body, other: Body) -> Iterator[tuple[Point, Point]]:
    """The two lines that touch both bases on the same hand. All others lie between them."""
    for hand in (1, -1):
        start, end = (one.x, one.y), (other.x, other.y)
        for _ in range(4):  # Each pass corrects the last for the bases' difference in size.
            dx, dy = end[0] - start[0], end[1] - start[1]
            length = sqrt(dx * dx + dy * dy) or 1.0
            across = (-hand * dy / length, hand * dx / length)
            (_, ax, ay), (_, bx, by) = support(one.form, *across), support(other.form, *across)
            start, end = (one.x + ax, one.y + ay), (other.x + bx, other.y + by)
        yield start, end


def crossed_ring(group: Group, move: Move, ring: Group) -> tuple[int, ...]:
    """As `crossed`, for a line drawn round the ring's two or three round bases and all inside."""
    centres = Polygon([(body.x, body.y) for body in ring.bodies]).packed
    clear = ring.bodies[0].long - TOLERANCE
    across = (
        index
        for index, path in move
        if strikes_outline(slides_of(group.bodies[index], path), centres, clear)
    )
    return tuple(sorted(across))

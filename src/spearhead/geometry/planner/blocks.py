"""Blocks: tidy, staggered ranks that stay cohesive as bodies are removed."""

from collections.abc import Sequence
from math import fsum, isqrt

from spearhead.geometry.ovals import support
from spearhead.geometry.shapes import Body, Group, Point

SPACING = 1 / 16
STAGGER = 0.875  # Staggered ranks of like bases nest to this share of their depth.
STRAGGLING = 1.35  # A group is compact until its spread passes a block's by this factor.


def block(bodies: Sequence[Body], heading: Point) -> list[Point]:
    """Each body's offset from the centre of a block that faces along a unit heading.

    Bodies keep their places from front to back and from side to side as far as they can.
    """
    ux, uy = heading
    waiting = sorted(range(len(bodies)), key=lambda i: -(bodies[i].x * ux + bodies[i].y * uy))
    alike = len({body.form[: 2 if body.long == body.short else 4] for body in bodies}) == 1
    files = isqrt(len(bodies) - 1) + 1
    places = [(0.0, 0.0)] * len(bodies)
    front = 0.0
    for number, first in enumerate(range(0, len(bodies), files)):
        rank = waiting[first : first + files]
        rank.sort(key=lambda i: bodies[i].y * ux - bodies[i].x * uy)
        widths = [2 * support(bodies[i].form, -uy, ux)[0] + SPACING for i in rank]
        depth = max(2 * support(bodies[i].form, ux, uy)[0] + SPACING for i in rank)
        depth *= STAGGER if alike else 1.0
        side = -fsum(widths) / 2
        if alike and (files - len(rank) + number) % 2:
            side += widths[0] / 2
        for index, width in zip(rank, widths, strict=True):
            along, across = front - depth / 2, side + width / 2
            places[index] = (along * ux - across * uy, along * uy + across * ux)
            side += width
        front -= depth
    x, y = mean(places)
    return [(px - x, py - y) for px, py in places]


def is_compact(group: Group) -> bool:
    """Whether the bodies stand about as close together as they would in a block."""
    x, y = group.centre
    spread = area = 0.0
    for body in group.bodies:
        spread += (body.x - x) * (body.x - x) + (body.y - y) * (body.y - y)
        area += (2 * body.long + SPACING) * (2 * body.long + SPACING)
    # The mean square distance from the centre of a square is a sixth of its area.
    return spread / len(group) <= STRAGGLING * area / 6


def mean(points: Sequence[Point]) -> Point:
    x = y = 0.0
    for point in points:
        x += point[0]
        y += point[1]
    return x / len(points), y / len(points)

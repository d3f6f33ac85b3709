"""Bringing a group into contact with a target, with as many bodies as can be in range of it."""

from collections.abc import Iterator
from itertools import islice

from spearhead.geometry.distances import gap
from spearhead.geometry.kernel import Floats
from spearhead.geometry.limits import Limits, Move, Path
from spearhead.geometry.measures import within
from spearhead.geometry.planner.course import THOROUGH, Course
from spearhead.geometry.planner.following import Novelty, compass, follow, heading_of, led_by
from spearhead.geometry.planner.march import Grip, March, linked_order
from spearhead.geometry.planner.pieces import MARGIN
from spearhead.geometry.planner.zones import NEAR, approach, zone
from spearhead.geometry.shapes import Body, Group, Point, Shape
from spearhead.geometry.table import Scene

CONTACT = 0.5
RANGE = 3.0
TOUCHING = 1 / 32  # The gap that bodies aim to leave when they close on the target.
ATTEMPTS = 12


def plan_contact(scene: Scene, group: Group, limits: Limits, target: Shape) -> Move | None:
    """A move that ends with a body within 0.5 of the target, and as many as can be under 3."""
    if not within(gap(group, target), limits.distance + CONTACT):
        return None
    course = Course(scene, group, limits)
    contact = zone(NEAR, [target], CONTACT)
    gaps = course.gaps_to(contact)
    for leader, path in islice(_openings(course, contact, gaps), ATTEMPTS):
        move = crowd_in(course, leader, path, target, gaps)
        if move is None:
            move = follow(course, leader, path)
        if move is not None:
            return move
    return None


def closed_on(target: Floats, body: Body, spot: Point, leaving: float) -> Point:
    """Where a body at the spot stops if it goes straight at a zone until so little gap is left."""
    now, nx, ny = approach(spot[0], spot[1], body.form, target)
    step = max(0.0, now - leaving)
    return spot[0] - nx * step, spot[1] - ny * step


def crowd_in(
    course: Course, leader: int, path: Path, target: Shape, gaps: list[float]
) -> Move | None:
    """A move in which the others keep station on the leader, but close up to come in range."""
    march = led_by(course, leader, path)
    in_range = zone(NEAR, [target], RANGE - MARGIN)
    goals = [
        closed_on(in_range, body, station, RANGE / 2)
        for body, station in zip(course.group.bodies, march.stations(), strict=True)
    ]
    wishes = [in_range if each < course.limits.distance + RANGE else None for each in gaps]
    order = linked_order(course, heading_of(course, leader, path), leader, Grip.AS_BEFORE)
    return march.finish_towards(goals, order, Grip.AS_BEFORE, wishes)


def _openings(course: Course, contact: Floats, gaps: list[float]) -> Iterator[tuple[int, Path]]:
    """Leaders and their paths into contact: the most direct first, then from every side."""
    distance, starts, bodies = course.limits.distance, course.starts, course.group.bodies
    leaders = [index for index, each in enumerate(gaps) if each <= distance + CONTACT]
    leaders.sort(key=gaps.__getitem__)
    march, novelty, able = March(course), Novelty(), []
    for leader in leaders:
        goal = closed_on(contact, bodies[leader], starts[leader], TOUCHING)
        path = march.find_path(leader, goal, [contact], THOROUGH)
        if path is not None and novelty.is_new(leader, path):
            able.append(leader)
            yield leader, path
            if len(able) == 3:
                break
    for leader in able:
        for goal in (starts[leader], *compass(starts[leader], distance, 45)):
            path = march.find_path(leader, goal, [contact], THOROUGH)
            if path is not None and novelty.is_new(leader, path):
                yield leader, path

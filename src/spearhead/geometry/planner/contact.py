"""Bringing a group into contact with a target, with as many bodies as can be in range of it."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, floor

from spearhead.geometry.distances import gap, gaps
from spearhead.geometry.kernel import Floats
from spearhead.geometry.limits import Limits, Move
from spearhead.geometry.measures import TOLERANCE, snap, within
from spearhead.geometry.memory import remember
from spearhead.geometry.planner.course import THOROUGH, Course
from spearhead.geometry.planner.following import Opening, compass, follow, string_out
from spearhead.geometry.planner.heads import Heads
from spearhead.geometry.planner.march import Grip, March
from spearhead.geometry.planner.nimble import has_ovals
from spearhead.geometry.planner.pieces import MARGIN
from spearhead.geometry.planner.zones import NEAR, approach, zone
from spearhead.geometry.shapes import Body, Group, Point, Shape
from spearhead.geometry.table import Scene

CONTACT = 0.5
RANGE = 3.0
TOUCHING = 1 / 32  # The gap that bodies aim to leave when they close on the target.
LEADERS = 3
OPENINGS = 9


def plan_contact(scene: Scene, group: Group, limits: Limits, target: Shape) -> Move | None:
    """A move that ends with a body within 0.5 of the target, and as many as can be under 3.

    Whatever it finds with a whole number of inches, it finds with any greater distance.
    """
    if not within(gap(group, target), limits.distance + CONTACT):
        return None
    if (move := _attempt(scene, group, limits, target)) is not None:
        return move
    less = replace(limits, distance=ceil(limits.distance) - 1)
    shortest = shortest_contact(scene, group, less, target)
    return None if shortest is None else shortest[1]


def shortest_contact(
    scene: Scene, group: Group, limits: Limits, target: Shape
) -> tuple[int, Move] | None:
    """The fewest whole inches, within the limits, for which `plan_contact` finds a move."""
    straight = min(gap(group, target) - CONTACT - TOLERANCE, limits.distance + 1)
    for inches in range(max(1, ceil(straight)), floor(limits.distance) + 1):
        if (move := _attempt(scene, group, replace(limits, distance=inches), target)) is not None:
            return inches, move
    return None


def _attempt(scene: Scene, group: Group, limits: Limits, target: Shape) -> Move | None:
    """The scene keeps it, since what a charge needs is asked again as the charge is made."""
    key = ("contact", group.key, target.key, limits)
    if key not in scene.measured:
        return remember(scene.measured, key, _search(Course(scene, group, limits), target))
    known: Move | None = scene.measured[key]
    return known


def _search(course: Course, target: Shape) -> Move | None:
    styles = (lambda opening: crowd_in(opening, target), string_out)
    move = follow(_openings(course, target), styles, OPENINGS)
    if move is None and has_ovals(course.group):
        return follow(_turned_openings(course, target), styles, LEADERS)
    return move


def closed_on(target: Floats, body: Body, spot: Point, leaving: float) -> Point:
    """Where a body at the spot stops if it goes straight at a zone until so little gap is left."""
    now, nx, ny = approach(spot[0], spot[1], body.form, target)
    step = max(0.0, now - leaving)
    return spot[0] - nx * step, spot[1] - ny * step


def crowd_in(opening: Opening, target: Shape) -> Move | None:
    """The others keep station on the leader, but close up to come in range of the target."""
    course = opening.course
    in_range = zone(NEAR, [target], RANGE - MARGIN)
    goals = [
        closed_on(in_range, body, station, RANGE / 2)
        for body, station in zip(course.group.bodies, opening.stations(), strict=True)
    ]
    furthest = course.limits.distance + RANGE
    wishes = [in_range if each < furthest else None for each in gaps(course.group, target, True)]
    order = opening.order(Grip.AS_BEFORE)
    return opening.march().finish_towards(goals, order, Grip.AS_BEFORE, wishes)


def _openings(course: Course, target: Shape) -> Iterator[Opening]:
    """Paths into contact: the most direct first, then from every side."""
    distance, starts, bodies = course.limits.distance, course.starts, course.group.bodies
    contact, apart = zone(NEAR, [target], CONTACT), gaps(course.group, target, True)
    leaders = [index for index, each in enumerate(apart) if within(each, distance + CONTACT)]
    leaders.sort(key=apart.__getitem__)
    march, able = March(course), []
    for leader in leaders:
        body = bodies[leader]
        goal = closed_on(contact, body, starts[leader], TOUCHING)
        path = march.find_path(leader, goal, [contact], THOROUGH)
        if path is not None:
            able.append(leader)
            yield Opening(course, leader, path)
        elif apart[leader] > distance + CONTACT - 2 * MARGIN:
            # There is no room for a margin when the distance is only just enough.
            x, y = closed_on(
                contact, body, starts[leader], (apart[leader] - distance + CONTACT) / 2
            )
            yield Opening(course, leader, ((snap(x), snap(y), body.facing),))
        if len(able) == LEADERS:
            break
    for leader in able:
        for goal in (starts[leader], *compass(starts[leader], distance, 45)):
            path = march.find_path(leader, goal, [contact], THOROUGH)
            if path is not None:
                yield Opening(course, leader, path)


def _turned_openings(course: Course, target: Shape) -> Iterator[Opening]:
    """Paths into contact on which an oval turns, to get through a gap or to fit into one."""
    contact, apart = zone(NEAR, [target], CONTACT), gaps(course.group, target, True)
    march = March(course)
    for leader in sorted(range(len(apart)), key=apart.__getitem__)[:LEADERS]:
        if within(apart[leader], course.limits.distance + CONTACT):
            goal = closed_on(contact, course.group.bodies[leader], course.starts[leader], TOUCHING)
            zones = [contact, *march.own_zone(leader)]
            for head in Heads(march, leader).turns(goal):
                if path := course.find_path(leader, goal, zones, THOROUGH, head):
                    yield Opening(course, leader, path)

"""What to try when a group cannot go straight towards a point and keep together."""

from collections.abc import Iterator
from math import inf

from spearhead.geometry.judge import moved
from spearhead.geometry.limits import Move
from spearhead.geometry.measures import direction
from spearhead.geometry.planner.blocks import mean
from spearhead.geometry.planner.course import QUICK, Course
from spearhead.geometry.planner.march import Grip, March, linked_order
from spearhead.geometry.planner.spots import SKIRT
from spearhead.geometry.shapes import Point, distance_between

# The turns to try, in degrees, each with a share of the stride.
FAN = ((0, 0.6), (30, 0.7), (-30, 0.7), (60, 0.5), (-60, 0.5), (0, 0.25))
GOOD_GAIN = 0.3  # A move that gains this share of the stride ends the search.


def detour(course: Course, goal: Point, heading: Point, stride: float) -> Move | None:
    """The best of several roundabout moves, if any is better than staying."""
    way = distance_between(course.group.centre, goal)
    best, least = None, way if course.accepts(()) else inf
    for move in _detours(course, goal, heading, stride, least):
        if move is not None:
            miss = distance_between(moved(course.scene, course.group, move).centre, goal)
            if miss < least:
                best, least = move, miss
            if least < way - GOOD_GAIN * stride:
                break
    return best


def _detours(
    course: Course, goal: Point, heading: Point, stride: float, to_beat: float
) -> Iterator[Move | None]:
    # Those in front could cross an obstacle where the rest cannot, so all go round.
    course = Course(course.scene, course.group, course.limits, SKIRT)
    yield _scouted(course, goal)
    for degrees, pace in FAN:
        cos, sin = direction(degrees)
        x, y = heading[0] * cos - heading[1] * sin, heading[0] * sin + heading[1] * cos
        goals = course.shifted((0.0, 0.0), (x * stride * pace, y * stride * pace))
        if distance_between(mean(goals), goal) < to_beat:
            order = linked_order(course, (x, y), None, Grip.AS_BEFORE)
            yield March(course).finish_towards(goals, order, Grip.AS_BEFORE)


def _scouted(course: Course, goal: Point) -> Move | None:
    """Each body finds how near it could come by itself, and those that would do best go first."""
    ends = []
    for index, start in enumerate(course.starts):
        path = course.find_path(index, goal, [], QUICK)
        ends.append(path[-1][:2] if path else start)
    order = sorted(range(len(ends)), key=lambda index: distance_between(ends[index], goal))
    # Aiming at where the middling body would stop keeps the best from outrunning the worst.
    goals = [ends[order[len(order) // 2]]] * len(order)
    goals[order[0]] = ends[order[len(order) // 4]]
    return March(course).finish_patiently(goals, order, Grip.FIRM)

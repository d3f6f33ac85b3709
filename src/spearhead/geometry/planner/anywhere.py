"""Finding any legal move at all."""

from collections.abc import Iterator

from spearhead.geometry.limits import Limits, Move
from spearhead.geometry.memory import remember
from spearhead.geometry.planner.blocks import mean
from spearhead.geometry.planner.course import THOROUGH, Course
from spearhead.geometry.planner.following import Opening, compass, follow, keep_station, string_out
from spearhead.geometry.planner.march import Grip, March, front_first
from spearhead.geometry.planner.nimble import NimbleMarch, has_ovals
from spearhead.geometry.planner.straight import plan_straight
from spearhead.geometry.shapes import Group, Point, distance_between
from spearhead.geometry.table import Scene

OPENINGS = 36


def plan_any(scene: Scene, group: Group, limits: Limits) -> Move | None:
    """Some legal move, which is the empty one if the group may stay where it is."""
    if limits.headings:
        return plan_straight(scene, group, limits, group.centre)
    return any_move(Course(scene, group, limits))


def any_move(course: Course) -> Move | None:
    """The scene keeps it, since it takes long to find that there is none."""
    if course.accepts(()):
        return ()
    key, measured = ("any", course.group.key, course.limits), course.scene.measured
    if key not in measured:
        return remember(measured, key, _search(course))
    known: Move | None = measured[key]
    return known


def _search(course: Course) -> Move | None:
    distance = course.limits.distance
    if any(min(course.gaps_to(duty.zone)) > distance + duty.distance for duty in course.duties):
        return None
    escapes = []
    for index, (x, y) in enumerate(course.starts):
        path = course.find_path(index, (x, y), [], THOROUGH)
        if path is None:
            return _turning_move(course)
        escapes.append((path[-1][0] - x, path[-1][1] - y) if path else (0.0, 0.0))
    move = follow(_openings(course, mean(escapes)), (keep_station, string_out), OPENINGS)
    return _turning_move(course) if move is None else move


def _turning_move(course: Course) -> Move | None:
    """Each oval moves as little as it can, and turns if that is its only way."""
    if not has_ovals(course.group):
        return None
    order = range(len(course.starts))
    return NimbleMarch(course).finish_patiently(course.starts, order, Grip.LEAST)


def _openings(course: Course, escape: Point) -> Iterator[Opening]:
    march = March(course)
    duties = [duty.zone for duty in course.duties]
    for leader, goal in _aims(course, escape):
        # A leader that meets every duty leaves the others free.
        path = march.find_path(leader, goal, duties, THOROUGH)
        if path is None and duties:
            path = march.find_path(leader, goal, march.duties_of(leader), THOROUGH)
        if path is not None:
            yield Opening(course, leader, path)


def _aims(course: Course, escape: Point) -> Iterator[tuple[int, Point]]:
    """Leaders and their goals. The escape is the mean of the least moves that the bodies need."""
    starts, centre = course.starts, course.group.centre
    for keeper in course.keepers if len(starts) > 1 else [0]:
        yield keeper, starts[keeper]
    if escape == (0.0, 0.0):
        inmost = sorted(range(len(starts)), key=lambda each: distance_between(starts[each], centre))
        for leader in inmost[:3]:
            yield leader, centre
    for share in (1.0, 0.5):
        shifts = compass((0.0, 0.0), course.limits.distance * share, 30)
        for x, y in sorted(shifts, key=lambda shift: distance_between(shift, escape)):
            for leader in dict.fromkeys([front_first(course, (x, y))[0], *course.keepers]):
                yield leader, (starts[leader][0] + x, starts[leader][1] + y)
    yield from enumerate(starts)

"""Finding any legal move at all."""

from collections.abc import Iterator
from itertools import islice

from spearhead.geometry.limits import Limits, Move, Path
from spearhead.geometry.planner.course import THOROUGH, Course
from spearhead.geometry.planner.following import Novelty, compass, follow
from spearhead.geometry.planner.march import March
from spearhead.geometry.shapes import Group
from spearhead.geometry.table import Scene

ATTEMPTS = 60


def plan_any(scene: Scene, group: Group, limits: Limits) -> Move | None:
    """Some legal move, which is the empty one if the group may stay where it is."""
    return any_move(Course(scene, group, limits))


def any_move(course: Course) -> Move | None:
    if course.accepts(()):
        return ()
    if _is_hopeless(course):
        return None
    for leader, path in islice(_openings(course), ATTEMPTS):
        move = follow(course, leader, path)
        if move is not None:
            return move
    return None


def _is_hopeless(course: Course) -> bool:
    """Whether a duty is out of reach, or some body has nowhere to go even by itself."""
    distance = course.limits.distance
    if any(min(course.gaps_to(duty.zone)) > distance + duty.distance for duty in course.duties):
        return True
    return any(
        course.find_path(index, start, [], THOROUGH) is None
        for index, start in enumerate(course.starts)
    )


def _openings(course: Course) -> Iterator[tuple[int, Path]]:
    """Leaders and their paths: the shortest moves, then moves in every direction."""
    march, novelty = March(course), Novelty()
    distance, starts = course.limits.distance, course.starts
    leaders = list(dict.fromkeys([*course.keepers, *range(len(starts))]))
    aims = [(leader, starts[leader]) for leader in leaders]
    aims += [(leader, course.group.centre) for leader in leaders[:3]]
    for radius in (distance, distance / 2):
        for x, y in compass((0.0, 0.0), radius, 30):
            front = max(leaders, key=lambda each: starts[each][0] * x + starts[each][1] * y)
            for leader in dict.fromkeys([front, *course.keepers]):
                aims.append((leader, (starts[leader][0] + x, starts[leader][1] + y)))
    duties = [duty.zone for duty in course.duties]
    for leader, goal in aims:
        # A leader that meets every duty leaves the others free.
        path = march.find_path(leader, goal, duties, THOROUGH)
        if path is None and duties:
            path = march.find_path(leader, goal, march.duties_of(leader), THOROUGH)
        if path is not None and novelty.is_new(leader, path):
            yield leader, path

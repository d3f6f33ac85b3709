"""Pressing a group closer to a target that it is already near."""

from collections.abc import Iterator

from spearhead.geometry.kernel import Floats
from spearhead.geometry.limits import Limits, Move
from spearhead.geometry.measures import neighbours_needed, under
from spearhead.geometry.planner.anywhere import any_move
from spearhead.geometry.planner.contact import RANGE, TOUCHING, closed_on, crowd_in
from spearhead.geometry.planner.course import Course
from spearhead.geometry.planner.following import Opening
from spearhead.geometry.planner.march import March
from spearhead.geometry.planner.zones import NEAR, approach, zone
from spearhead.geometry.shapes import Group
from spearhead.geometry.table import Scene

WORTHWHILE = 1 / 16  # A body that would gain less than this stays where it is.


def plan_press(scene: Scene, group: Group, limits: Limits, target: Group) -> Move | None:
    """A move that leaves as many bodies as it can under 3 from the target.

    It is the empty move if nothing helps and the group may stay where it is.
    """
    course = Course(scene, group, limits)
    near = zone(NEAR, [target], RANGE)
    gaps = course.gaps_to(near)
    outside = [index for index, gap in enumerate(gaps) if not under(gap, RANGE)]
    if not outside:
        return any_move(course)
    hopeless = sum(not under(gaps[index], RANGE + limits.distance) for index in outside)

    def left_out(move: Move) -> int:
        ends = {index: path[-1] for index, path in move}
        return sum(
            index not in ends
            or not under(approach(*ends[index][:2], group.bodies[index].form, near)[0], RANGE)
            for index in outside
        )

    best: Move | None = None
    for move in _attempts(course, target, near, gaps):
        if move is not None and (best is None or left_out(move) < left_out(best)):
            best = move
            if left_out(best) == hopeless:
                break
    return any_move(course) if best is None else best


def _attempts(
    course: Course, target: Group, near: Floats, gaps: list[float]
) -> Iterator[Move | None]:
    order = sorted(range(len(gaps)), key=gaps.__getitem__)
    outside = [index for index in order if not under(gaps[index], RANGE)]
    yield _nudge(course, outside, near, gaps, careful=False)
    yield _surge(course, order[0], target, near)
    yield _nudge(course, order, near, gaps, careful=True)


def _surge(course: Course, leader: int, target: Group, near: Floats) -> Move | None:
    """The nearest body closes in and the rest follow, however they stood before."""
    march = March(course)
    goal = closed_on(near, course.group.bodies[leader], course.starts[leader], TOUCHING)
    path = march.find_path(leader, goal, march.duties_of(leader))
    return None if path is None else crowd_in(Opening(course, leader, path), target)


def _nudge(
    course: Course, order: list[int], near: Floats, gaps: list[float], careful: bool
) -> Move | None:
    """Each body in turn closes in as far as it can without breaking the group.

    If `careful`, the judge sees each step, which catches what the zones leave out, such as sight.
    """
    march = March(course)
    careful = careful and course.accepts(())
    for index in order:
        body = course.group.bodies[index]
        if gaps[index] < WORTHWHILE:
            continue
        goal = closed_on(near, body, course.starts[index], TOUCHING)
        path = march.find_path(index, goal, _ties(march, index))
        if (
            path
            and approach(*path[-1][:2], body.form, near)[0] < gaps[index] - WORTHWHILE
            and (not careful or course.accepts((*march.paths, (index, path))))
        ):
            march.take(index, path)
    return march.finish()


def _ties(march: March, index: int) -> list[Floats]:
    """The zones that keep the group cohesive and dutiful if one body moves and no other does."""
    size = len(march.course.group)
    others = [other for other in range(size) if other != index]
    links = {other: [each for each in march.neighbours(other) if each != index] for other in others}
    need = neighbours_needed(size)
    clusters = _clusters(links)
    ties = [duty.zone for duty in march.course.duties if not march.meets(duty, others)]
    if need > 1:
        for other in others:
            if len(links[other]) < need:
                ties += march.beside([other])
    for cluster in clusters:
        ties += march.beside(cluster) if len(clusters) > 1 else march.beside(others, need)
    return ties


def _clusters(links: dict[int, list[int]]) -> list[list[int]]:
    waiting, clusters = list(links), []
    while waiting:
        cluster = [waiting.pop()]
        for member in cluster:
            for other in links[member]:
                if other in waiting:
                    waiting.remove(other)
                    cluster.append(other)
        clusters.append(cluster)
    return clusters

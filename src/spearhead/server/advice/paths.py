"""Paths to the exact spots where a player has put each model."""

from collections.abc import Iterator, Mapping
from math import dist

from spearhead import geometry
from spearhead.engine.decisions import ChooseMove
from spearhead.geometry import Move, Path, Pose
from spearhead.geometry.planner.course import THOROUGH, Course
from spearhead.geometry.planner.march import March

_NEAR_ENOUGH = 0.1


def paths_to(decision: ChooseMove, spots: Mapping[int, Pose]) -> Move:
    """A move that ends on the spots, by each body's index: a legal one, if any is found."""
    group = decision.unit.shape
    spots = {i: pose for i, pose in spots.items() if pose != group.bodies[i][:3]}
    for move in _attempts(decision, spots):
        if geometry.judge_move(decision.scene, group, move, decision.limits) is None:
            break
    return move


def _attempts(decision: ChooseMove, spots: Mapping[int, Pose]) -> Iterator[Move]:
    """The last attempt is the one whose fault the player is told."""
    course = Course(decision.scene, decision.unit.shape, decision.limits)
    order = _front_first(course, spots)
    yield tuple((index, (spots[index],)) for index in order)
    if decision.planned:
        yield _adjusted(decision.planned, spots)
    yield _routed(course, spots, order)


def _adjusted(plan: Move, spots: Mapping[int, Pose]) -> Move:
    """The latest plan's own ways round things, each bent to end on its model's spot."""
    ways = {index: path[:-1] for index, path in plan if index in spots}
    ways |= {index: () for index in spots if index not in ways}
    return tuple((index, (*way, spots[index])) for index, way in ways.items())


def _front_first(course: Course, spots: Mapping[int, Pose]) -> list[int]:
    starts = course.starts
    dx = sum(pose[0] - starts[index][0] for index, pose in spots.items())
    dy = sum(pose[1] - starts[index][1] for index, pose in spots.items())
    return sorted(spots, key=lambda index: -(spots[index][0] * dx + spots[index][1] * dy))


def _routed(course: Course, spots: Mapping[int, Pose], order: list[int]) -> Move:
    """Send whichever model can now reach its spot. Those that never can go straight there."""
    march, waiting = March(course), list(order)
    while found := next(_routes(march, spots, waiting), None):
        march.take(*found)
        waiting.remove(found[0])
    return (*march.paths, *((index, (spots[index],)) for index in waiting))


def _routes(
    march: March, spots: Mapping[int, Pose], waiting: list[int]
) -> Iterator[tuple[int, Path]]:
    for index in waiting:
        spot = spots[index]
        path = march.find_path(index, spot[:2], (), THOROUGH)
        if path is not None:
            end = path[-1][:2] if path else march.spot(index)
            if dist(end, spot[:2]) <= _NEAR_ENOUGH:
                yield index, (*path[:-1], spot)

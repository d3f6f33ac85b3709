"""Why a unit that was sent to a point ends somewhere else."""

from math import dist
from statistics import fmean

from spearhead.engine.decisions import ChooseMove, ChoosePlacement, Decision, IllegalChoiceError
from spearhead.engine.decisions.faults import raise_for
from spearhead.engine.decisions.positions import Point, read_pose
from spearhead.geometry import FaultKind, judge_move
from spearhead.server import outbound as out

_NOTICED = 0.5


def with_stop(decision: Decision, trial: out.Trial, point: Point | None) -> out.Trial:
    """The plan, with what the judge says against going straight to the point, if it falls short."""
    if point is None or not trial["legal"] or not trial["models"]:
        return trial
    end = fmean(m["x"] for m in trial["models"]), fmean(m["y"] for m in trial["models"])
    if dist(end, point) < _NOTICED:
        return trial
    try:
        if isinstance(decision, ChooseMove):
            _go_straight(decision, end, point)
        elif isinstance(decision, ChoosePlacement):
            dx, dy = point[0] - end[0], point[1] - end[1]
            decision.accept([(m["x"] + dx, m["y"] + dy, m["facing"]) for m in trial["models"]])
    except IllegalChoiceError as error:
        return {**trial, "stopped": {"reason": error.reason, "rule": error.rule}}
    return trial


def _go_straight(decision: ChooseMove, end: Point, point: Point) -> None:
    bodies, reach = decision.unit.shape.bodies, decision.limits.distance
    start = fmean(body.x for body in bodies), fmean(body.y for body in bodies)
    way = dist(start, point)
    too_far = IllegalChoiceError(f'It can move only {reach:g}"', "Core Rules 15.0")
    if way > reach and dist(end, point) < way - reach + _NOTICED:
        raise too_far
    share = min(1.0, 0.99 * reach / way) if way else 0.0
    dx, dy = (point[0] - start[0]) * share, (point[1] - start[1]) * share
    front_first = sorted(enumerate(bodies), key=lambda each: -(each[1].x * dx + each[1].y * dy))
    move = tuple((i, (read_pose((b.x + dx, b.y + dy, b.facing)),)) for i, b in front_first)
    fault = judge_move(decision.scene, decision.unit.shape, move, decision.limits)
    if fault is not None and fault.kind is FaultKind.TOO_FAR:
        raise IllegalChoiceError(
            "Terrain is in the way, and climbing costs move", "Core Rules 15.2"
        )
    raise_for(fault)
    if way > reach:
        raise too_far

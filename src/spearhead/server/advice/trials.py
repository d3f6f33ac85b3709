"""Plans for a decision about positions or targets, and verdicts on a player's own."""

from collections.abc import Mapping
from math import dist

from spearhead import geometry
from spearhead.engine.decisions import (
    Choice,
    ChooseMove,
    ChoosePlacement,
    ChoosePose,
    ChooseReturn,
    ChooseTargets,
    Decision,
    IllegalChoiceError,
    MoveKind,
)
from spearhead.engine.decisions.positions import Point, read_pose
from spearhead.engine.state import State
from spearhead.errors import BadInputError
from spearhead.geometry import Group, Move, Pose, Shape
from spearhead.server import outbound as out
from spearhead.server.advice.paths import paths_to
from spearhead.server.advice.spots import snapped
from spearhead.server.display.decisions import key_of

Stands = Mapping[int, Pose]
"""Where models stand, by roster number."""


def planned(
    state: State,
    decision: Decision,
    point: Point | None,
    facing: int | None,
    target: str | None,
    formation: bool,
) -> out.Trial:
    choice: Choice
    match decision:
        case ChooseMove():
            choice = _planned_move(state, decision, point, target, formation)
        case ChoosePlacement() | ChooseReturn():
            choice = decision.near(point)
        case ChoosePose() if point is not None:
            facing = decision.default()[2] if facing is None else facing
            choice = snapped(state.battlefield.table, decision, point, facing)
        case ChooseTargets() if target is not None:
            choice = decision.favouring(target)
        case _:
            choice = decision.default()
    if choice is None and not _is_excused(decision):
        return _trial(None, {}, IllegalChoiceError("No legal way to do that was found"))
    return judged(decision, choice)


def _is_excused(decision: Decision) -> bool:
    """Whether something compulsory cannot be done at all, so that not doing it is the plan."""
    compulsory = isinstance(decision, ChooseMove | ChoosePlacement) and not decision.optional
    return compulsory and decision.default() is None


def judged(decision: Decision, choice: Choice) -> out.Trial:
    try:
        accepted = decision.accept(choice)
    except IllegalChoiceError as error:
        return _trial(choice, {}, error)
    return _trial(accepted, ending(decision, accepted))


def judged_at(decision: Decision, stands: Stands) -> out.Trial:
    """The verdict on taking these models to these spots."""
    stands = {number: read_pose(pose) for number, pose in stands.items()}
    trial = judged(decision, _choice_for(decision, stands))
    return trial if trial["legal"] else {**trial, "models": stands_json(stands)}


def ending(decision: Decision, choice: Choice) -> Stands:
    """Where the models would stand after a choice that the decision has accepted."""
    if isinstance(decision, ChooseReturn):
        return dict(choice)
    if isinstance(decision, ChooseMove | ChoosePlacement) and (
        group := shape_after(decision, choice)
    ):
        poses = ((body.x, body.y, body.facing) for body in group.bodies)
        return dict(zip(decision.unit.alive, poses, strict=True))
    return {}


def shape_after(decision: ChooseMove | ChoosePlacement, choice: Choice) -> Group | None:
    if choice is None:
        return None
    if isinstance(decision, ChoosePlacement):
        return decision.standing(choice)
    return geometry.moved(decision.scene, decision.unit.shape, choice)


def stands_json(stands: Stands) -> list[out.Stand]:
    return [
        {"number": number, "x": x, "y": y, "facing": facing}
        for number, (x, y, facing) in stands.items()
    ]


def _trial(choice: Choice, stands: Stands, error: IllegalChoiceError | None = None) -> out.Trial:
    return {
        "legal": error is None,
        "choice": choice,
        "error": error.reason if error else None,
        "rule": error.rule if error else "",
        "models": stands_json(stands),
        "stopped": None,
    }


def _planned_move(
    state: State, decision: ChooseMove, point: Point | None, target: str | None, formation: bool
) -> Move | None:
    goals = list(decision.goals)
    if target is not None:
        goals = [goal for goal in goals if key_of(state, goal) == target]
        if not goals:
            return decision.toward(*_shape_of(state, target).centre, formation)
    elif point is not None:
        if (move := decision.toward(*point, formation)) is not None:
            return move
        goals.sort(key=lambda goal: dist(goal.centre, point))
    for goal in goals:
        if decision.kind is MoveKind.PILE_IN and isinstance(goal, Group):
            move = decision.press(goal)
        else:
            move = decision.contact(goal)
        if move is not None:
            return move
    return decision.any() if target is None else None


def _shape_of(state: State, key: str) -> Shape:
    shapes: dict[str, Shape] = {unit.key: unit.shape for unit in state.on_table()}
    shapes |= {area.key: area.shape for area in state.battlefield.by_key.values()}
    if key not in shapes:
        raise BadInputError("That target is not on the battlefield.")
    return shapes[key]


def _choice_for(decision: Decision, stands: Stands) -> Choice:
    if isinstance(decision, ChooseReturn):
        return list(stands.items())
    if not isinstance(decision, ChooseMove | ChoosePlacement):
        raise BadInputError("This decision is not about where models go.")
    alive = decision.unit.alive
    if not set(stands) <= set(alive):
        raise BadInputError(f"{decision.unit.name} has no such model.")
    if isinstance(decision, ChoosePlacement):
        return [stands[number] for number in alive if number in stands]
    return paths_to(decision, {alive.index(number): pose for number, pose in stands.items()})

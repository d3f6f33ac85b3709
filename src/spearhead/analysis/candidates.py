"""A short list of legal answers to any decision, so that a bot can choose by number."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product
from statistics import fmean
from typing import Any, NamedTuple

from spearhead.agents.base import pending
from spearhead.engine.battlefield import Area
from spearhead.engine.decisions import (
    PASS,
    Choice,
    ChoiceError,
    ChooseMany,
    ChooseMove,
    ChooseOne,
    ChoosePlacement,
    ChoosePose,
    ChooseReturn,
    ChooseTargets,
    Decision,
    MoveKind,
)
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.game import View
from spearhead.geometry import Group, Move, Pose
from spearhead.geometry.shapes import Point

MOST_CANDIDATES = 64

_COMPASS = [(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
_FAR = 12
_GRID = (0.2, 0.5, 0.8)


class Candidate(NamedTuple):
    """`about` is the option or target chosen, and `point` the middle of where things end up."""

    choice: Choice
    label: str
    about: Any = None
    point: Point | None = None

    @property
    def declines(self) -> bool:
        return not self.choice or self.choice == PASS


def candidates(view: View) -> list[Candidate]:
    """From 1 to `MOST_CANDIDATES` different answers to the view's decision. Declining is first."""
    decision = pending(view)
    found: dict[Choice, Candidate] = {}
    for candidate in _proposals(view.state, decision):
        if candidate.choice not in found and _is_legal(decision, candidate.choice):
            found[candidate.choice] = candidate
        if len(found) == MOST_CANDIDATES:
            break
    return list(found.values()) or [Candidate(decision.default(), "Carry on")]


def _is_legal(decision: Decision, choice: Choice) -> bool:
    try:
        decision.accept(choice)
    except ChoiceError:
        return False
    return True


def _proposals(state: State, decision: Decision) -> Iterator[Candidate]:
    match decision:
        case ChooseOne():
            yield Candidate(PASS, "Pass")
            yield from (Candidate(key, each.name, each) for key, each in decision.options.items())
        case ChooseMany():
            yield from _selections(decision)
        case ChooseTargets():
            for unit in dict.fromkeys(unit for line in decision.lines for unit in line.targets):
                yield Candidate(decision.favouring(unit.key), f"Aim at {unit.name}", unit)
        case ChooseMove():
            yield Candidate(None, "Stay")
            for label, move in _moves(state, decision):
                if move:
                    yield Candidate(move, label, point=_end_of(move, decision.unit.shape))
        case ChoosePlacement():
            yield Candidate(None, "Do not set up")
            for name, point in _spots(state):
                if poses := decision.near(point):
                    yield Candidate(poses, f"Set up near {name}", point=_middle(poses))
        case ChooseReturn():
            yield Candidate((), "Return none")
            for name, point in _landmarks(state, decision.unit.side):
                if models := decision.near(point):
                    middle = _middle([pose for _, pose in models])
                    yield Candidate(models, f"Return towards {name}", point=middle)
        case ChoosePose():
            for name, point in _spots(state):
                pose = decision.near(*point, 0)
                yield Candidate(pose, f"Place near {name}", point=pose[:2])


def _selections(decision: ChooseMany) -> Iterator[Candidate]:
    """Every selection if they are few, and otherwise some of each size, from both ends."""
    keys, sizes = list(decision.options), range(decision.least, decision.most + 1)
    share = max(1, MOST_CANDIDATES // (2 * len(sizes)))
    for size in sizes:
        chosen = [*islice(combinations(keys, size), share)]
        chosen += [each[::-1] for each in islice(combinations(keys[::-1], size), share)]
        for selection in chosen:
            label = ", ".join(decision.options[key].name for key in selection)
            yield Candidate(selection, label or "None")


def _moves(state: State, decision: ChooseMove) -> Iterator[tuple[str, Move | None]]:
    names = {unit.shape: unit.name for unit in state.pieces()}
    if decision.kind is MoveKind.CHARGE:
        for goal in decision.goals:
            name = names.get(goal) if isinstance(goal, Group) else None
            yield f"Charge {name or 'into contact'}", decision.contact(goal)
        return
    if decision.goals and isinstance(target := decision.goals[0], Group):
        yield f"Close on {names.get(target, 'the target')}", decision.press(target)
    else:
        x, y = decision.unit.shape.centre
        for name, point in _landmarks(state, decision.unit.side):
            yield f"Move towards {name}", decision.toward(*point)
        for east, south in _COMPASS:
            way = ("north", "", "south")[south + 1] + ("west", "", "east")[east + 1]
            yield f"Move {way}", decision.toward(x + east * _FAR, y + south * _FAR)
    if not decision.optional:
        yield "Move wherever there is room", decision.any()


def _landmarks(state: State, side: int) -> list[tuple[str, Point]]:
    places: list[Area | Unit] = [*state.battlefield.objectives, *state.pieces(1 - side)]
    return [(place.name, place.shape.centre) for place in places]


def _spots(state: State) -> list[tuple[str, Point]]:
    field = state.battlefield
    grid = [(across * field.width, down * field.height) for across, down in product(_GRID, _GRID)]
    return [
        *((objective.name, objective.shape.centre) for objective in field.objectives),
        *((f"({x:.0f}, {y:.0f})", (x, y)) for x, y in grid),
    ]


def _end_of(move: Move, group: Group) -> Point:
    ends = {index: path[-1] for index, path in move}
    return _middle([ends.get(n, (body.x, body.y, 0)) for n, body in enumerate(group.bodies)])


def _middle(poses: Sequence[Pose]) -> Point:
    return fmean(pose[0] for pose in poses), fmean(pose[1] for pose in poses)

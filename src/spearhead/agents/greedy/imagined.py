"""Made-up positions between two armies that have yet to deploy."""

from dataclasses import replace
from functools import lru_cache

from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy.survey import Survey
from spearhead.engine.battlefield import Area, Battlefield, Objective
from spearhead.engine.clock import Phase
from spearhead.engine.state import State
from spearhead.engine.unit import Status, Unit
from spearhead.geometry import Circle, Group, Polygon

_CLOSING, _LOCKED = 11.0, 0.4  # The inches between the armies.
_PER_ROW = 4
_SPACING = 1.5


class ImaginedBattle:
    """The armies face to face in round 2, with the generals in the middle, on an objective."""

    def __init__(self, real: State, side: int) -> None:
        self._real, self._side = real, side
        self._scenes: dict[bool, State] = {}
        self._surveys: dict[tuple[bool, Phase, bool], Survey] = {}

    def at(self, locked: bool, phase: Phase = Phase.HERO, own_turn: bool = True) -> Survey:
        """That moment as the armies close or, if `locked`, once they fight, a little hurt."""
        if locked not in self._scenes:
            self._scenes[locked] = _facing(self._real, _LOCKED if locked else _CLOSING)
        if (moment := (locked, phase, own_turn)) not in self._surveys:
            active = self._side if own_turn else 1 - self._side
            scene = replace(self._scenes[locked], phase=phase, active=active, first=active)
            self._surveys[moment] = Survey(scene, self._side, [])
        return self._surveys[moment]


def _facing(real: State, gap: float) -> State:
    state, field = real.copy(), real.battlefield
    state.round = 2
    state.clock = state.turn_began = state.round_began = real.clock + 1
    x, y = field.width / 2, field.height / 2
    state.reshape(_furnished(field))
    for side in (0, 1):
        units = [u for u in state.units if u.side == side and u.status is Status.UNDEPLOYED]
        units = [unit for unit in units if unit.warscroll.is_unit]
        units.sort(key=lambda unit: (not unit.general, -rating(unit).worth))
        ahead, wings = 1 - 2 * side, [0.0, 0.0]
        for place, unit in enumerate(units):
            half = min(_PER_ROW, len(unit.roster)) * _pitch(unit) / 2
            out = wings[place % 2] + _SPACING + half if place else 0.0
            for wing in (place % 2,) if place else (0, 1):
                wings[wing] = out + half
            if gap == _LOCKED:
                unit.alive = unit.alive[: len(unit.alive) - len(unit.alive) // 4]
                unit.damage = unit.warscroll.health // 3
            left = x + out * (1 if place % 2 else -1) - half
            state.stand(unit, _block(unit, left, y - ahead * gap / 2, ahead))
    return state


@lru_cache(maxsize=16)
def _furnished(field: Battlefield) -> Battlefield:
    """With an objective in the middle, and half of the table for each side."""
    width, middle = field.width, field.height / 2
    halves = (((0, y), (width, y), (width, y + middle), (0, y + middle)) for y in (0, middle))
    return replace(
        field,
        objectives=(Objective("objective/0", "", Circle(width / 2, middle, 3)),),
        territories=tuple(Area(f"territory/{n}", "", Polygon(h)) for n, h in enumerate(halves)),
    )


def _pitch(unit: Unit) -> float:
    return 2 * rating(unit).base + 0.1


def _block(unit: Unit, left: float, front: float, ahead: int) -> Group:
    pitch = _pitch(unit)
    places = (divmod(n, _PER_ROW) for n in range(len(unit.alive)))
    return Group(
        tuple(
            unit.roster[number].at(
                left + (file + 0.5) * pitch, front - ahead * (row + 0.5) * pitch, 0
            )
            for number, (row, file) in zip(unit.alive, places, strict=True)
        )
    )

"""What changes during a play-out: where one side's units are, and how they fare."""

from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np

from spearhead import geometry
from spearhead.agents.playouts.board import Board
from spearhead.agents.playouts.profiles import Array, Profiles, can_return
from spearhead.engine import keywords as kw
from spearhead.engine.clock import Span
from spearhead.engine.state import State
from spearhead.engine.unit import CHARGED, SET_UP, Status, Unit
from spearhead.geometry.memory import remember
from spearhead.rules.combat_range import COMBAT_RANGE, engagements
from spearhead.rules.movement import is_hurried

CLEAR = COMBAT_RANGE + 0.01
"""The least gap between units that are not in combat."""

FAR = 99.0
SETTLED = "settled"
"""Noted for a unit, in an imagined state, that has chosen not to act in this phase."""
PICKED = "picked to fight"
"""Noted for a unit, in an imagined state, that fights before any other does."""


class ArmyState:
    """It starts from each of some states in turn, `repeats` times over.

    `health` is 0 for a unit off the battlefield, and `waiting` says whether it can yet arrive.
    `share` is how much of each unit is at each site, and `inside` whether it is in each region.
    `gap` is to each enemy; the two armies share one array.
    """

    gap: Array

    def __init__(
        self, side: int, profiles: Profiles, board: Board, states: Sequence[State], repeats: int
    ) -> None:
        self.side, self.sign, self.profiles, self.board = side, 1 - 2 * side, profiles, board
        self.numbers = range(len(profiles.units))
        rosters = [[state.units[unit.id] for unit in profiles.units] for state in states]

        def read(value: Callable[[State, Unit], Any], kind: type) -> Array:
            values = [
                [value(s, unit) for unit in units] for s, units in zip(states, rosters, strict=True)
            ]
            return np.moveaxis(np.array(values, kind), 0, -1).repeat(repeats, -1)

        self.at = read(lambda _, unit: complex(*unit.shape.centre), np.complex64)
        models = read(lambda _, unit: len(unit.alive) * unit.on_table, np.float32)
        damage = read(lambda _, unit: unit.damage * unit.on_table, np.float32)
        self.health = np.maximum(models * profiles.health - damage, 0)
        self.waiting = read(can_return, bool)
        self.share = read(lambda _, unit: self._standing(unit)[0], np.float32)
        self.inside = read(lambda _, unit: self._standing(unit)[1], bool)
        self.may_move = read(_may_move, bool)
        self.may_shoot = read(lambda state, unit: _may(state, unit, kw.SHOOT), bool)
        self.may_charge = read(lambda state, unit: _may(state, unit, kw.CHARGE), bool)
        self.fought = read(lambda state, unit: state.did(unit, kw.FIGHT), bool)
        self.picked = read(lambda state, unit: state.did(unit, PICKED), bool)
        self.charged = read(lambda state, unit: state.did(unit, CHARGED), bool)
        self.fallen = read(lambda state, unit: state.did(unit, Status.DESTROYED), bool)

    def _standing(self, unit: Unit) -> tuple[list[float], list[bool]]:
        """Exactly how much of the unit is at each site, and whether it is in each region."""
        ground, shape = self.board.ground, unit.shape
        known = shape.measured.get((ground, self.side))
        if known is None:
            footing = dict(ground.footing(shape)) if shape.bodies else {}
            shares = [footing.get(at, 0) / max(1, len(shape)) for at in range(len(ground.sites))]
            inside = [
                bool(shape.bodies)
                and (all if region.wholly else any)(
                    region.shortfall(body.x, body.y, body.short) <= 0 for body in shape.bodies
                )
                for region in ground.regions[self.side]
            ]
            known = remember(shape.measured, (ground, self.side), (shares, inside))
        return cast(tuple[list[float], list[bool]], known)

    @property
    def models(self) -> Array:
        models: Array = np.ceil(self.health / self.profiles.health)
        return models

    def scores(self) -> Array:
        """Each unit's control score at each site."""
        scores: Array = self.share * (self.models * self.profiles.control)[:, None]
        return scores

    def begin_turn(self) -> None:
        for may in (self.may_move, self.may_shoot, self.may_charge):
            may.fill(True)
        for did in (self.fought, self.picked, self.charged, self.fallen):
            did.fill(False)

    def place(
        self, unit: int, rows: Array, at: Array, foe: "ArmyState", least_gap: float = CLEAR
    ) -> None:
        """Stand the unit, as a disc, at those points in those play-outs."""
        board, profiles = self.board, self.profiles
        radius, spread = float(profiles.radius[unit, 0]), float(profiles.spread[unit, 0])
        self.at[unit, rows] = at
        depth = board.radius + radius - np.abs(board.sites - at)
        self.share[unit][:, rows] = np.minimum(np.maximum(depth / (2 * spread), 0), 1)
        self.inside[unit][:, rows] = board.shortfall(self.side, at, radius) <= 0
        apart = np.abs(foe.at[:, rows] - at) - foe.profiles.radius - radius
        self.gap[unit][:, rows] = np.maximum(apart, least_gap)

    def hurt(self, units: Array | int, rows: Array, damage: Array) -> None:
        before = self.health[units, rows]
        self.health[units, rows] = np.maximum(before - damage, 0)
        self.fallen[units, rows] |= (damage >= before) & (before > 0)


def _may_move(state: State, unit: Unit) -> bool:
    done = (kw.CORE, SET_UP, SETTLED)
    return not any(state.did(unit, what, Span.PHASE) for what in done)


def _may(state: State, unit: Unit, keyword: str) -> bool:
    """Whether the unit can still shoot, or charge, this turn."""
    return not state.did(unit, keyword) and not is_hurried(state, unit, keyword)


def gaps_between(first: Profiles, second: Profiles, states: Sequence[State], repeats: int) -> Array:
    def gap(state: State, one: Unit, other: Unit) -> float:
        if not (one.on_table and other.on_table):
            return FAR
        inches = geometry.gap(one.shape, other.shape)
        if inches < CLEAR and other.id not in engagements(state).get(one.id, ()):
            return CLEAR
        return inches

    gaps = [
        [
            [gap(s, s.units[one.id], s.units[other.id]) for other in second.units]
            for one in first.units
        ]
        for s in states
    ]
    return np.moveaxis(np.array(gaps, np.float32), 0, -1).repeat(repeats, -1)

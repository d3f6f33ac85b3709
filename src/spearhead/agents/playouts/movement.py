"""The simulator's movement phase."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from spearhead.agents.playouts.arrays import TINY, Array, tiled
from spearhead.agents.playouts.luck import Die
from spearhead.agents.playouts.position import CLEAR, Force, Position
from spearhead.agents.playouts.turn import Turn
from spearhead.engine.clock import Phase
from spearhead.rules.combat_range import COMBAT_RANGE

NO_CHARGE = -1

_SQUEEZE = np.float32(0.85)  # A unit is not quite a disc, and gets nearer than one would.
_LEAST_RETREAT = 1.0


class Pace(IntEnum):
    """A unit in combat retreats, and one that is waiting arrives, at any pace but `STAY`."""

    STAY = 0
    WALK = 1
    RUN = 2


class Orders(NamedTuple):
    """Where to head, how fast, and the row of the enemy to charge afterwards."""

    goal: Array
    pace: Array
    target: Array

    @classmethod
    def to_stay(cls, force: Force) -> "Orders":
        shape = force.at.shape
        return cls(force.at.copy(), np.zeros(shape, np.int8), np.full(shape, NO_CHARGE, np.int8))

    def tiled(self, times: int) -> "Orders":
        return Orders(*(tiled(array, times) for array in self))

    def rows(self, rows: slice | list[int] | Array) -> "Orders":
        return Orders(*(array[rows] for array in self))


def arriving(turn: Turn, force: Force) -> Array:
    """The units that can be set up now: the reserves, and the best one that can be replaced."""
    off = force.waiting & (force.health == 0)
    if turn.deploying:
        deployable: Array = off & force.may_move
        return deployable
    now = force.now
    off &= (now.arrives <= turn.round) & (Phase.HERO in turn.due)
    worth = (off & ~now.in_reserve) * (now.worth + TINY * np.arange(len(off))[:, None])
    able: Array = off & (now.in_reserve | (worth == worth.max(0)))
    return able


def move(turn: Turn, position: Position, units: slice, orders: Orders, comes: Array) -> None:
    """Carry out the orders of those of the own units, of which some may be ones that can come."""
    own, foe, board, now = position.own, position.foe, turn.board, position.own.now
    at, radius, alive = own.at[units], own.radius[units], foe.health > 0
    engaged: Array = np.asarray(((position.gap[units] < COMBAT_RANGE) & alive).any(1))
    goes = (orders.pace > 0) & own.may_move[units] & (own.health[units] > 0)
    goes &= Phase.MOVEMENT in turn.due
    runs = goes & (orders.pace == Pace.RUN) & ~engaged
    luck = own.dice[Die.MOVE, units]
    reach = now.move[units] + runs * (np.ceil(6 * luck) + now.run[units])
    way = board.on_table(orders.goal, _SQUEEZE * radius) - at
    length = np.abs(way) + TINY
    heading = way / length
    walks = now.flies[units] == 0
    reach -= board.hindrance(at, at + heading * np.minimum(length, reach)) * walks
    far = np.minimum(length, np.maximum(reach, 0))

    offset = (foe.at - at[:, None]) * heading.conj()[:, None]
    along, aside = offset.real, np.abs(offset.imag)
    clear = _SQUEEZE * (foe.radius + radius[:, None]) + np.float32(CLEAR)
    depth = np.sqrt(np.maximum(clear * clear - aside * aside, 0)) * alive
    head_on = aside < clear * (np.float32(0.7) - np.float32(0.4) * engaged)[:, None]
    blocks = np.abs(along - far[:, None]) < depth
    blocks |= head_on & alive & walks[:, None] & (along > 0) & (along < far[:, None])
    blocks &= engaged[:, None] | (along > 0)
    far = np.where(blocks, along - depth, far[:, None]).min(1)

    goes &= far > engaged * np.float32(_LEAST_RETREAT)
    end, retreats = at + heading * far, goes & engaged
    for may, ran, left in zip(
        (own.may_shoot, own.may_charge), now.after_running, now.after_retreating, strict=True
    ):
        may[units] &= ~(runs & ~ran[units]) & ~(retreats & ~left[units])
    own.retreated[units] |= retreats
    comes = comes & (orders.pace > 0)
    if comes.any():
        np.copyto(end, orders.goal, where=comes)
        np.copyto(own.health[units], now.full[units], where=comes)
        np.copyto(own.radius[units], now.radius[units], where=comes)
        if not turn.deploying:
            own.waiting[units] &= ~comes
    position.place(board, units, goes | comes, end, CLEAR)

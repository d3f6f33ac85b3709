"""Plans a turn as a whole: each unit in turn takes the orders that go best with the others'."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

import numpy as np

from spearhead.agents.playouts import attacks, options
from spearhead.agents.playouts.arrays import Array, tiled
from spearhead.agents.playouts.movement import Orders, Pace, arriving, move
from spearhead.agents.playouts.position import Position
from spearhead.agents.playouts.turn import Turn
from spearhead.engine.clock import Phase
from spearhead.rules.combat_range import COMBAT_RANGE

Judge = Callable[[Turn, Position, Array], Array]
"""What each future is worth once its turn has ended, given the points that the turn scored."""

_CROWDING = 0.12  # The cost of each inch by which two friendly discs would overlap.
_FATAL_RETREAT = 1.5  # Nothing that a player has seen looks worse, so it must gain this much.
# What a move, a charge and a gun line's charge must gain, as the best of many is in part luck.
_TO_MOVE, _TO_CHARGE, _TO_STOP_SHOOTING = 0.01, 0.06, 0.25
_ALL = slice(None)


class Sweep(Enum):
    """A `HOPEFUL` one is `BROAD`, and gives credit for half of what a card asks."""

    HOPEFUL = auto()
    BROAD = auto()
    FINE = auto()


@dataclass(frozen=True)
class Planner:
    """Each future of the `position` gets a plan of its own. The same `seed` rolls the same dice."""

    turn: Turn
    position: Position
    judge: Judge
    seed: int

    def play(self, orders: Orders, rolls: int) -> Position:
        """The ends of the turn: for each roll of the dice, each future."""
        ends, every = self._moved(orders, rolls), orders.tiled(rolls)
        attacks.finish(self.turn, ends, every.target)
        return ends

    def worth(self, orders: Orders, rolls: int) -> Array:
        """For each future, the mean over so many rolls of the dice."""
        worths = self._finished(self._moved(orders, rolls), tiled(orders.target, rolls), False)
        mean: Array = worths.reshape(rolls, -1).mean(0)
        return mean

    def plan(
        self,
        rolls: int,
        sweeps: Sequence[Sweep] = (Sweep.HOPEFUL, Sweep.FINE),
        orders: Orders | None = None,
        stop: Callable[[], bool] = bool,
    ) -> Orders:
        """Better the orders, or those to stay, in each sweep through the units or until `stop`."""
        orders = orders or Orders.to_stay(self.position.own)
        for sweep, unit in product(sweeps, self.units()):
            if stop():
                break
            orders = self.bettered(orders, unit, rolls, sweep)
        return orders

    def bettered(self, orders: Orders, unit: int, rolls: int, sweep: Sweep) -> Orders:
        fine = sweep is Sweep.FINE
        tried = self.options(orders, unit, fine)
        worths = self.weigh(orders, unit, tried, rolls * (1 + fine), sweep is Sweep.HOPEFUL)
        return given(orders, unit, tried, worths.argmax(0))

    def units(self) -> list[int]:
        """The rows of the units that have anything left to decide, the strongest first."""
        own, due = self.position.own, self.turn.due
        free = ~(self.position.living_gap() < COMBAT_RANGE).any(1)
        able = (own.may_move & (Phase.MOVEMENT in due)) | (
            own.may_charge & free & (Phase.CHARGE in due)
        )
        able = (able & (own.health > 0)) | arriving(self.turn, own)
        rows = np.flatnonzero(able.any(1)).tolist()
        return sorted(rows, key=lambda row: -own.now.worth[row, 0])

    def options(self, orders: Orders, unit: int, fine: bool = False) -> Orders:
        """Its present orders first, and then others: `fine` changes, or wholly new ones."""
        turn, position, own = self.turn, self.position, self.position.own
        present = orders.rows([unit])
        comes = arriving(turn, own)[unit]
        if comes.any():
            rng = np.random.default_rng([self.seed, unit, fine])
            entries = options.arrivals(turn, position, unit, rng)
            if turn.deploying and not present.pace.all():
                return entries
            if comes.all():
                return options.joined([present, entries])
        if Phase.MOVEMENT not in turn.due or not own.may_move[unit].any():
            return options.joined([present, options.charges(position, unit, present)])
        if fine:
            end = self._moved(orders, 1).own.at[unit]
            others = [
                Orders.to_stay(own).rows([unit]),
                options.charges(position, unit, present),
                options.nearby(position, unit, present, end, 1.5),
            ]
        else:
            others = [options.moves(turn, position, unit)]
        tried = options.joined(others)
        if comes.any():
            rows = np.arange(len(tried.goal)) % len(entries.goal)
            tried = Orders(*map(np.where, [comes] * 3, entries.rows(rows), tried))
        return options.joined([present, tried])

    def weigh(
        self, orders: Orders, unit: int, tried: Orders, rolls: int, hopeful: bool = False
    ) -> Array:
        """The worth of each of the unit's options in each future, as the others keep to theirs."""
        turn, count, row = self.turn, len(tried.goal), slice(unit, unit + 1)
        rest = orders._replace(pace=orders.pace.copy())
        rest.pace[unit] = Pace.STAY
        ends = self._moved(rest, rolls).tiled(count)
        its = Orders(*(tiled(array, rolls).reshape(1, -1) for array in tried))
        comes = tiled(arriving(turn, self.position.own)[row], rolls * count)
        move(turn, ends, row, its, comes)
        targets = tiled(orders.target, rolls * count)
        targets[row] = its.target
        own = ends.own
        overlap = own.radius + own.radius[unit] - np.abs(own.at - own.at[unit]) - 1
        overlap[unit] = 0
        crowding = (np.maximum(overlap, 0) * (own.health > 0)).sum(0) * (its.pace[0] > 0)
        worths = self._finished(ends, targets, hopeful) - _CROWDING * crowding
        gunners = own.now.shooting[unit].sum() > own.now.charging[unit].sum()
        to_charge = _TO_STOP_SHOOTING if gunners and turn.following.left > 1 else _TO_CHARGE
        effort = _TO_MOVE * tried.pace + to_charge * (tried.target >= 0)
        weighed: Array = worths.reshape(count, rolls, -1).mean(1) - effort
        return weighed

    def _moved(self, orders: Orders, rolls: int) -> Position:
        ends = self.position.rolled(self.seed, rolls)
        if orders.pace.any():
            move(self.turn, ends, _ALL, orders.tiled(rolls), arriving(self.turn, ends.own))
        return ends

    def _finished(self, ends: Position, targets: Array, hopeful: bool) -> Array:
        own, turn = ends.own, self.turn
        fatal = (own.retreated & (attacks.retreat_damage(own) >= own.health)).sum(0)
        attacks.finish(turn, ends, targets)
        points = np.zeros(ends.futures, np.float32)
        if Phase.END_OF_TURN in turn.due:
            points = turn.points(ends, hopeful)
        worths: Array = self.judge(turn, ends, points) - _FATAL_RETREAT * fatal
        return worths


def given(orders: Orders, unit: int, tried: Orders, picks: Array) -> Orders:
    """The orders, with the unit's replaced in each future by the option picked for it."""
    changed = Orders(*(array.copy() for array in orders))
    for array, choices in zip(changed, tried, strict=True):
        array[unit] = choices[picks, np.arange(len(picks))]
    return changed

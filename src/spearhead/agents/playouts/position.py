"""What changes during a turn: where the units are, how they fare, and who holds what."""

from collections.abc import Callable
from dataclasses import dataclass, fields

import numpy as np

from spearhead.agents.playouts.arrays import FAR, TINY, Array, between, tiled
from spearhead.agents.playouts.board import Board
from spearhead.agents.playouts.luck import dice_for
from spearhead.agents.playouts.profiles import Profiles
from spearhead.rules.combat_range import COMBAT_RANGE

CLEAR = COMBAT_RANGE + 0.01
"""The least gap between units that are not in combat."""


@dataclass(slots=True)
class Force:
    """One side's units. `now` is for this turn, and `later` for once its effects have ended.

    `health` is 0 for a unit off the battlefield, and `waiting` says whether it can yet arrive.
    `footing` is how many of its models are at each site, and `inside` whether it is in each region.
    One that has `retreated` has yet to take the damage; one that is `picked` fights first.
    `cards` is the share of its next turn's hand that each card is likely to make up.
    """

    side: int
    now: Profiles
    later: Profiles
    at: Array
    radius: Array
    health: Array
    footing: Array
    inside: Array
    waiting: Array
    may_move: Array
    may_shoot: Array
    may_charge: Array
    retreated: Array
    charged: Array
    picked: Array
    fought: Array
    fallen: Array
    cards: Array
    dice: Array

    def changed(self, change: Callable[[Array], Array]) -> "Force":
        return Force(self.side, self.now, self.later, *(change(getattr(self, n)) for n in _ARRAYS))

    @property
    def models(self) -> Array:
        return self.models_with(self.health)

    def models_with(self, health: Array) -> Array:
        models: Array = np.ceil(health / self.now.health - TINY)
        return models

    def scores(self, profiles: Profiles) -> Array:
        """Each unit's control score at each site. The slain are those that were not on it."""
        models = np.minimum(self.footing, self.models[:, None])
        scores: Array = models * profiles.control[:, None]
        if profiles.control_bonus.any():
            scores = np.maximum(scores + profiles.control_bonus[:, None], 1) * (scores > 0)
        return scores

    def footing_at(self, board: Board, units: slice, at: Array, stretch: float = 0) -> Array:
        """How many models each of those units would have at each site, as a disc there."""
        radius, base = self.radius[units, None], self.now.base[units, None]
        depth = radius + (board.radius + np.float32(stretch)) - np.abs(at[:, None] - board.sites)
        share = between(depth / (2 * (radius - base) + np.float32(0.1)))
        footing: Array = np.floor(share * self.models[units, None] + np.float32(0.6))
        return footing

    def hurt(self, damage: Array) -> None:
        self.fallen |= (damage >= self.health) & (self.health > 0)
        self.health = np.maximum(self.health - damage, 0)

    def close_ranks(self) -> None:
        """A unit takes less room as it loses models."""
        now = self.now
        left = between((self.models - 1) / np.maximum(now.models - 1, 1))
        self.radius = now.base + (now.radius - now.base) * np.sqrt(left)


_ARRAYS = [field.name for field in fields(Force)][3:]


@dataclass(slots=True)
class Position:
    """It is `own`'s turn. `gap` has a row for each of its units and a column for each enemy.

    `holder` is 1 where it controls a site and -1 where its foe does; `began` was so at first.
    `hand` has the numbers of its cards.
    """

    own: Force
    foe: Force
    gap: Array
    holder: Array
    began: Array
    hand: Array

    @property
    def futures(self) -> int:
        return int(self.gap.shape[-1])

    def changed(self, change: Callable[[Array], Array]) -> "Position":
        arrays = map(change, (self.gap, self.holder, self.began, self.hand))
        return Position(self.own.changed(change), self.foe.changed(change), *arrays)

    def tiled(self, times: int) -> "Position":
        return self.changed(lambda array: tiled(array, times))

    def rolled(self, seed: int, rolls: int) -> "Position":
        """Each future that many times over, with other dice each time."""
        copy = self.tiled(rolls)
        for force in (copy.own, copy.foe):
            force.dice = dice_for(force.now.ids, seed, rolls).repeat(self.futures, -1)
        return copy

    def turned(self) -> "Position":
        """The same arrays as the foe sees them."""
        gap = np.ascontiguousarray(self.gap.swapaxes(0, 1))
        return Position(self.foe, self.own, gap, -self.holder, -self.holder, self.hand)

    def living_gap(self) -> Array:
        """As `gap`, but far where either unit is off the battlefield."""
        gap: Array = self.gap + (FAR * (self.own.health == 0))[:, None]
        gap += FAR * (self.foe.health == 0)
        return gap

    def place(self, board: Board, units: slice, where: Array, at: Array, least_gap: float) -> None:
        """Stand those of the own units, as discs, at those points in those futures."""
        own, foe, each = self.own, self.foe, where[:, None]
        radius = own.radius[units]
        np.copyto(own.at[units], at, where=where)
        np.copyto(own.footing[units], own.footing_at(board, units, at), where=each)
        np.copyto(own.inside[units], board.shortfall(own.side, at, radius) <= 0, where=each)
        apart = np.abs(at[:, None] - foe.at) - foe.radius - radius[:, None]
        np.copyto(self.gap[units], np.maximum(apart, np.float32(least_gap)), where=each)

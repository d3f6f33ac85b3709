"""Judges the end of a simulated turn by the network."""

from dataclasses import dataclass

import numpy as np

from spearhead.agents.playouts.arrays import Array
from spearhead.agents.playouts.position import Position
from spearhead.agents.playouts.turn import Start, Turn
from spearhead.agents.value.features import describe
from spearhead.agents.value.network import Weights, points_to_come

_PLAIN = 0.35  # The share of each point that counts whatever the score is.
_CARE = 0.12  # Real Heroes have abilities, and real enemies more ways to get at them.
_MARGINS = np.linspace(-100, 100, 401)


@dataclass(frozen=True)
class Margin:
    """The points by which the side whose turn it was will gain on its foe, from that turn on."""

    weights: Weights

    def __call__(self, turn: Turn, position: Position, points: Array) -> Array:
        return self.gain(turn, position, points)

    def gain(self, turn: Turn, position: Position, points: Array, care: float = 0) -> Array:
        """`care` is what keeping a general safe adds, for each turn that is left."""
        if not turn.following.left:
            return points
        reply = describe(turn, position.turned(), turn.following)
        second = -points_to_come(self.weights, reply, np.float32(turn.size))
        if turn.deploying:
            orders = np.stack([self.to_come(turn, position, turn.following), second])
            chooses = turn.opener == position.own.side
            second = (np.mean if turn.opener is None else np.max if chooses else np.min)(orders, 0)
        gain: Array = points + second + care * turn.following.left * reply.foes_support
        return gain

    def to_come(self, turn: Turn, position: Position, start: Start) -> Array:
        return points_to_come(self.weights, describe(turn, position, start), np.float32(turn.size))


@dataclass(frozen=True)
class Prospects(Margin):
    """The final margin, with a great lead or deficit counting for less than it is.

    So a side that is ahead plays safe, and one that is behind takes chances.
    """

    def __call__(self, turn: Turn, position: Position, points: Array) -> Array:
        margin = turn.lead + self.gain(turn, position, points, _CARE)
        return _felt(margin, turn.following.left)


def _felt(margin: Array, left: int) -> Array:
    doubt = np.float32(2 + 3 * left**0.5)
    felt: Array = _PLAIN * margin + (1 - _PLAIN) * doubt * np.tanh(margin / doubt)
    return felt


def as_points(prospects: float, left: int) -> float:
    """The sure margin that would be as good, with so many turns left after this one."""
    return float(np.interp(prospects, _felt(_MARGINS, left), _MARGINS))

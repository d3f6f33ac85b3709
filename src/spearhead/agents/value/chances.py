"""Turns the simulator's forecast into a chance of winning, by a fit to real battles.

The fit also makes up for what the simulator leaves out, as far as the armies' numbers foretell it.
"""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from spearhead.agents.playouts.arrays import Array
from spearhead.agents.playouts.position import Force, Position
from spearhead.agents.playouts.turn import Turn
from spearhead.agents.value.network import Weights
from spearhead.engine.clock import Phase

_MARGIN, _LEAD, _LEFT, _UNSEEN, _UNDER_WAY, _FIRST_TRAIT = range(6)
_TRAITS = 14


def unfitted() -> Weights:
    """`doubt` is the logarithm of a scale: in the last turn, more for each turn, and more again."""
    return {
        "doubt": np.array([-0.5, 0.7, 0.0]),
        "shift": np.array([0.0, 0.45, 0.0, 0.0]),
        "traits": np.zeros(_TRAITS),
    }


@cache
def fitted() -> Weights:
    with files(__package__).joinpath("chances.npz").open("rb") as file:
        return dict(np.load(file))


def evidence(turn: Turn, ends: Position, margins: Array, unseen: int) -> Array:
    """A row for each thing that the chance goes by, and a column for each of the `ends`.

    `margins` are the final ones foretold, without the active side's `unseen` cards.
    """
    rows = np.empty((_FIRST_TRAIT + _TRAITS, ends.futures), np.float32)
    rows[_MARGIN], rows[_LEAD], rows[_LEFT] = margins, turn.lead, turn.following.left
    rows[_UNSEEN], rows[_UNDER_WAY] = unseen, Phase.MOVEMENT in turn.due
    rows[_FIRST_TRAIT:] = (_traits(ends.own) - _traits(ends.foe)) / turn.size
    return rows


def _traits(force: Force) -> Array:
    later, models = force.later, force.models
    share = force.health / later.full
    worth = share * later.worth / 10
    traits = (
        worth,
        force.health / 20,
        models / 15,
        (force.health > 0) / 2,
        models * later.control / 15,
        share * later.melee.mean(1) / 5,
        share * (later.charging - later.melee).mean(1) / 2,
        share * later.shooting.mean(1) / 3,
        worth * later.move / 6,
        worth * later.flies,
        worth * (later.support > 0),
        (force.health > 0) * later.support * 3,
        force.waiting * (force.health > 0) * later.worth / 10,
        force.waiting * (force.health == 0) * later.worth / 10,
    )
    return np.array([trait.sum(0) for trait in traits], np.float32)


def chance(weights: Weights, known: Array, xp: Any = np) -> Array:
    """For `evidence`, or many of them side by side on the second axis. `xp` stands in for NumPy."""
    left, under_way, shift = known[_LEFT], known[_UNDER_WAY], weights["shift"]
    margin = known[_MARGIN] + shift[0] * (known[_MARGIN] - known[_LEAD]) * (left > 0)
    margin = margin + shift[1] * known[_UNSEEN] + shift[2] * under_way + shift[3] * (left % 2)
    margin = margin + xp.tensordot(weights["traits"], known[_FIRST_TRAIT:], 1) * left / 8
    doubt = weights["doubt"]
    scale = xp.exp(doubt[0] + doubt[1] * np.log1p(left) + doubt[2] * under_way / (1 + left))
    mean: Array = xp.mean(0.5 + xp.tanh(xp.clip(margin / scale, -20, 20) / 2) / 2, -1)
    return mean

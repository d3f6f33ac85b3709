"""Foretells the final margin from a position between turns, with weights fitted to self-play."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from spearhead.agents.playouts.army_state import ArmyState
from spearhead.agents.playouts.profiles import Array

FEATURES = ("next turn", "objectives", "strength", "waiting")
"""Each is the first side's less the second's."""


class Fit(NamedTuple):
    """For some number of turns left: a weight for each feature, and the typical error."""

    weights: tuple[float, ...]
    error: float


@cache
def fits() -> tuple[Fit, ...]:
    """The fit for 1 turn left, for 2, and so on."""
    stored = json.loads(files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))
    return tuple(Fit(tuple(fit[name] for name in FEATURES), fit["error"]) for fit in stored["fits"])


def features(armies: tuple[ArmyState, ArmyState], holder: Array, next_side: int) -> Array:
    objectives = (holder * armies[0].board.objective).sum(0)
    forces = _forces(armies[0]) - _forces(armies[1])
    return np.vstack([np.full_like(objectives, 1 - 2 * next_side), objectives, forces])


def _forces(army: ArmyState) -> Array:
    parts = (army.health * army.profiles.point_worth, army.waiting * army.profiles.worth)
    return np.array([part.sum(0) for part in parts], np.float32)


def gain_to_come(described: Array, turns_left: int) -> tuple[Array, float]:
    """How much more the first side will score than the second, and the typical error of that."""
    if not turns_left:
        return np.zeros(described.shape[1]), 0.0
    fit = fits()[min(turns_left, len(fits())) - 1]
    return (np.array(fit.weights)[:, None] * described).sum(0), fit.error

"""Dice that every candidate shares, spread evenly so that a few futures stand for many."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

import numpy as np

from spearhead.agents.playouts.arrays import Array, between

_UNITS = 64  # Units whose ids differ by this many roll alike.
_LOGISTIC = 0.588  # Scales a logistic curve to a normal one of much the same shape.


class Die(IntEnum):
    """A move's or a charge's is from 0 to 1. An attack's is in standard deviations."""

    MOVE = 0
    CHARGE = 1
    SHOOT = 2
    FIGHT = 3


@lru_cache(maxsize=16)
def _all_dice(seed: int, futures: int) -> Array:
    rng, shape = np.random.default_rng(seed), (len(Die), _UNITS, futures)
    strata = rng.permuted(np.broadcast_to(np.arange(futures), shape), axis=-1)
    dice: Array = ((strata + rng.random(shape)) / futures).astype(np.float32)
    attacks = between(dice[Die.SHOOT :], 0.005, 0.995)
    dice[Die.SHOOT :] = _LOGISTIC * np.log(attacks / (1 - attacks))
    return dice


def dice_for(ids: Sequence[int], seed: int, futures: int) -> Array:
    """Each kind of die for each unit. A unit's are the same whatever other units there are."""
    dice: Array = _all_dice(seed, futures).take(ids, 1, mode="wrap")
    return dice


def damage(mean: Array, swing: Array | float, luck: Array) -> Array:
    """Whole points, skewed as dice are. `swing` is their variance for each point of the mean."""
    root = np.maximum(np.sqrt(mean) + luck * (np.sqrt(swing) / 2), 0)
    points: Array = np.maximum(np.rint(root * root - swing / 4), 0) * (mean > 0)
    return points

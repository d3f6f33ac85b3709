"""A small network that foretells the points still to come from a position's features.

It judges each unit and each objective alike and adds up what it finds, so it takes any number.
"""

from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Any

import numpy as np

from spearhead.agents.playouts.arrays import Array
from spearhead.agents.value import features
from spearhead.agents.value.features import Features

Weights = dict[str, Array]

_FOR_A_UNIT, _FOR_AN_OBJECTIVE, _HIDDEN = 40, 24, 64
_POINTS = 4.0  # Keeps what the network itself gives near 1.
_USUAL_NUMBER = 5


def untrained(rng: np.random.Generator) -> Weights:
    """Weights that foretell nothing."""
    shapes = {
        "own": (_FOR_A_UNIT, features.OF_A_UNIT),
        "foe": (_FOR_A_UNIT, features.OF_A_UNIT),
        "objectives": (_FOR_AN_OBJECTIVE, features.OF_AN_OBJECTIVE),
        "from own": (_HIDDEN, _FOR_A_UNIT),
        "from foe": (_HIDDEN, _FOR_A_UNIT),
        "from objectives": (_HIDDEN, _FOR_AN_OBJECTIVE),
        "from whole": (_HIDDEN, features.OF_THE_WHOLE),
    }
    weights = {name: rng.normal(0, 1 / sqrt(shape[1]), shape) for name, shape in shapes.items()}
    return {
        name: w.astype(np.float32) for name, w in (weights | {"out": np.zeros(_HIDDEN)}).items()
    }


@cache
def trained() -> Weights:
    with files(__package__).joinpath("weights.npz").open("rb") as file:
        return dict(np.load(file))


def points_to_come(weights: Weights, described: Features, size: Any, xp: Any = np) -> Array:
    """How many more the side that is to move will score than its foe.

    `size` is the battle's, and `xp` is NumPy or, in training, what stands in for it.
    """
    hidden = weights["from whole"] @ described.whole
    for name, rows in zip(Features._fields, described[:3], strict=False):
        count, things, futures = rows.shape
        judged = xp.maximum(weights[name] @ rows.reshape(count, things * futures), 0)
        pooled = xp.sum(xp.reshape(judged, (len(judged), things, futures)), 1)
        among = max(1, things) if name == "objectives" else _USUAL_NUMBER * size
        hidden = hidden + weights[f"from {name}"] @ (pooled / among)
    points: Array = _POINTS * (weights["out"] @ xp.maximum(hidden, 0))
    return points

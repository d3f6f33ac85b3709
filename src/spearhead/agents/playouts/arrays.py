"""What the simulator does with its arrays again and again."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FAR = np.float32(99)
TINY = np.float32(1e-3)


def column(values: Iterable[Any], kind: type = np.float32) -> Array:
    """A row for each value, which is the same in every future."""
    return np.array(list(values), kind)[:, None]


def tiled(array: Array, times: int) -> Array:
    """A copy, with all its futures over again that many times."""
    *rows, futures = array.shape
    copy = np.empty((*rows, times, futures), array.dtype)
    copy[...] = array[..., None, :]
    return copy.reshape(*rows, times * futures)


def between(array: Array, least: float = 0, most: float = 1) -> Array:
    """It takes a third of the time that `np.clip` does on arrays of this size."""
    clipped: Array = np.minimum(np.maximum(array, np.float32(least)), np.float32(most))
    return clipped

"""Trains the network by turns of self-play and of fitting to what was played."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from spearhead.agents.playouts.arrays import Array
from spearhead.agents.value.features import Features
from spearhead.agents.value.network import Weights, points_to_come, untrained
from spearhead.analysis.training.self_play import Lesson, lesson, together

_STEPS, _BATCH = 400, 256
_FIRST_RATE, _LAST_RATE = 2e-3, 2e-4
_DECAY = 2e-4
_KEPT = 0.5  # The share of all lessons so far, the newest, that are still learned from.

Player = Callable[[Callable[..., Lesson], list[tuple[int, Weights]]], Iterator[Lesson]]
"""Maps a task over its inputs, on however many cores."""


class Generation(NamedTuple):
    """`error` is the root mean square, in points, on its lessons before it had learned them."""

    weights: Weights
    error: float


def generations(number: int, set_ups: int, seed: int, play: Player) -> Iterator[Generation]:
    rng = np.random.default_rng(seed % (1 << 64))
    weights, lessons = untrained(rng), list[Lesson]()
    for rate in np.geomspace(_FIRST_RATE, _LAST_RATE, number):
        seeds = rng.integers(1 << 32, size=set_ups).tolist()
        fresh = list(play(lesson, [(each, weights) for each in seeds]))
        error = np.sqrt(np.mean([_loss(weights, each) for each in fresh]))
        lessons += fresh
        weights = fit(weights, lessons[int(len(lessons) * (1 - _KEPT)) :], rate, rng)
        yield Generation(weights, float(error))


def fit(
    weights: Weights, lessons: Sequence[Lesson], rate: float, rng: np.random.Generator
) -> Weights:
    """Some steps of Adam, at a falling rate, towards the least squared error."""
    autograd, xp = import_module("autograd"), import_module("autograd.numpy")
    adam = import_module("autograd.misc.optimizers").adam
    shelves: dict[tuple[int, ...], list[Lesson]] = defaultdict(list)
    for each in lessons:
        shelves[tuple(rows.shape[1] for rows in each.features[:3])].append(each)
    alike = [_futures_first(together(shelf)) for shelf in shelves.values()]
    counts = np.array([len(each.gains) for each in alike])

    def penalised(tried: Weights, _: int) -> Array:
        shelf = alike[rng.choice(len(alike), p=counts / counts.sum())]
        rows = rng.integers(len(shelf.gains), size=_BATCH)
        features = Features(*(np.moveaxis(array[rows], 0, -1).copy() for array in shelf.features))
        loss = _loss(tried, Lesson(features, shelf.size[rows], shelf.gains[rows]), xp)
        return loss + _DECAY * sum(xp.sum(w * w) for w in tried.values())

    for step_size in (rate, rate / 4):
        weights = adam(
            autograd.grad(penalised), weights, num_iters=_STEPS // 2, step_size=step_size
        )
    return {name: array.astype(np.float32) for name, array in weights.items()}


def _futures_first(taught: Lesson) -> Lesson:
    """So that drawing a few at random reads little memory."""
    turned = (np.moveaxis(array, -1, 0).copy() for array in taught.features)
    return taught._replace(features=Features(*turned))


def _loss(weights: Weights, taught: Lesson, xp: Any = np) -> Array:
    errors = points_to_come(weights, taught.features, taught.size, xp) - taught.gains
    loss: Array = xp.mean(errors * errors)
    return loss

"""Dice and cards for play-outs. Every candidate gets the same ones, so that luck cancels out."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from spearhead.agents.playouts.profiles import Array
from spearhead.rules.tactics import HAND_SIZE


class Die(IntEnum):
    RUN = 0
    SHOOT = 1
    CHARGE = 2
    FIGHT = 3


class Luck:
    """`futures` different streams of luck, laid end to end once for each of the `candidates`."""

    def __init__(self, seed: int, futures: int, candidates: int) -> None:
        self._rng = np.random.default_rng(seed)
        self.futures, self.candidates = futures, candidates

    def dice(self, units: int) -> Array:
        """For each kind of roll and each unit, fractions that are spread evenly from 0 to 1."""
        shape = (len(Die), units, self.futures)
        ranks = self._rng.random(shape).argsort(-1) + self._rng.random(shape)
        fractions = np.clip(ranks / self.futures, 0.002, 0.998).astype(np.float32)
        return np.tile(fractions, self.candidates)

    def shuffled(self, cards: Sequence[int], blank: int, hands: int) -> Array:
        """The cards in a random order, followed by enough blanks for that many hands."""
        order = self._rng.random((len(cards), self.futures)).argsort(0)
        blanks = np.full((hands * HAND_SIZE, self.futures), blank)
        return np.tile(np.vstack([np.array(cards, int)[order], blanks]), self.candidates)


def spread(fraction: Array) -> Array:
    """Turns an even fraction into something close to a standard normal number."""
    normal: Array = 0.57 * np.log(fraction / (1 - fraction))
    return normal

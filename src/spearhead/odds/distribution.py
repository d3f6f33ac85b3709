"""The chances of a whole number that cannot be negative, and ways to combine them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from spearhead.dice import Dice


class Distribution:
    """The chance of each number from 0 up. Adding two gives the sum of independent results."""

    def __init__(self, chances: ArrayLike) -> None:
        self._chances = np.asarray(chances, dtype=np.float64)

    @classmethod
    def certain(cls, number: int) -> Distribution:
        return cls([0] * number + [1])

    @classmethod
    def one_or_none(cls, chance: float) -> Distribution:
        return cls([1 - chance, chance] if chance else [1])

    @classmethod
    def of(cls, dice: Dice) -> Distribution:
        die = cls([0] + [1 / dice.sides] * dice.sides)
        return die.repeated(dice.count) + cls.certain(dice.plus)

    @classmethod
    def mixed(cls, cases: Iterable[tuple[float, Distribution]]) -> Distribution:
        """The result of one of these cases, each with its chance."""
        rows = [chance * case._chances for chance, case in cases if chance]
        total = np.zeros(max(map(len, rows)))
        for row in rows:
            total[: len(row)] += row
        return cls(total)

    @property
    def chances(self) -> list[float]:
        """The chance of 0, of 1, and so on up to the greatest result."""
        return [float(chance) for chance in self._chances]

    @cached_property
    def mean(self) -> float:
        return float(self._chances @ np.arange(len(self._chances)))

    def at_least(self, number: int) -> float:
        return min(1.0, float(self._chances[number:].sum())) if number > 0 else 1.0

    def all_fail(self, chance: float) -> float:
        """The chance that every one of this many things fails, when each has that chance to."""
        return float(self._chances @ chance ** np.arange(len(self._chances)))

    def __add__(self, other: Distribution) -> Distribution:
        return Distribution(np.convolve(self._chances, other._chances))

    def repeated(self, times: int) -> Distribution:
        """The sum of this many independent results."""
        if times == 0:
            return Distribution.certain(0)
        half = self.repeated(times // 2)
        return half + half + self if times % 2 else half + half

    def each_giving(self, result: Distribution) -> Distribution:
        """The total when each of this many things gives its own independent `result`."""
        total = self._chances[-1:]
        for chance in self._chances[-2::-1]:
            total = np.convolve(total, result._chances)
            total[0] += chance
        return Distribution(total)

    def mapped(self, change: Callable[[int], int]) -> Distribution:
        """The distribution of `change(result)`."""
        possible = np.flatnonzero(self._chances)
        changed = [change(int(number)) for number in possible]
        return Distribution(np.bincount(changed, weights=self._chances[possible]))

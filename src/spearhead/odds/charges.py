"""The chance that a charge roll is enough (Core Rules 14.3)."""

import math
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import product

from spearhead.errors import BadInputError

MOST_CHARGE_DICE = 6

_FACES = range(1, 7)
_CHARGE_RANGE = 0.5


class Reroll(StrEnum):
    """What may be rolled again after a failure: nothing, one dice, or the whole roll."""

    NONE = "none"
    ONE = "one"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class ChargeRoll:
    """Roll `dice` D6, add up the best `keep` of them (or all), then add the modifier."""

    dice: int = 2
    keep: int | None = None
    modifier: int = 0
    reroll: Reroll = Reroll.NONE

    def __post_init__(self) -> None:
        if not 1 <= self.dice <= MOST_CHARGE_DICE:
            raise BadInputError(f"A charge roll has from 1 to {MOST_CHARGE_DICE} dice.")
        if self.keep is not None and not 1 <= self.keep <= self.dice:
            raise BadInputError(f"A roll of {self.dice} dice can keep from 1 to {self.dice}.")

    @property
    def most(self) -> int:
        return self._total((max(_FACES),) * self.dice)

    def chance(self, needed: int) -> float:
        """The chance of rolling `needed` or more, using any re-roll only after a failure."""
        if needed > self.most:
            return 0.0
        failures = {r: p for r, p in _rolls(self.dice).items() if self._total(r) < needed}
        if self.reroll is Reroll.ONE:
            failures = {r: p * self._fails_again(r, needed) for r, p in failures.items()}
        failure = math.fsum(failures.values())
        return 1 - (failure * failure if self.reroll is Reroll.ALL else failure)

    def _total(self, roll: tuple[int, ...]) -> int:
        return max(1, sum(sorted(roll, reverse=True)[: self.keep]) + self.modifier)

    def _fails_again(self, roll: tuple[int, ...], needed: int) -> float:
        """The chance of still failing after re-rolling the lowest dice, which is the best pick."""
        return sum(self._total((face, *roll[1:])) < needed for face in _FACES) / len(_FACES)


def roll_needed(gap: float) -> int:
    """The least charge roll that takes a unit in a straight line to an enemy this far away."""
    return max(1, math.ceil(gap - _CHARGE_RANGE))


@cache
def _rolls(dice: int) -> dict[tuple[int, ...], float]:
    """The chance of each roll, with its dice in rising order."""
    ways = Counter(tuple(sorted(roll)) for roll in product(_FACES, repeat=dice))
    return {roll: count / len(_FACES) ** dice for roll, count in ways.items()}

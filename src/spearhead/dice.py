"""Dice expressions, and the streams that dice are drawn from."""

import random
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol, Self, TypeVar

from spearhead.errors import BadInputError, SpearheadError

MOST_DICE = 100
LARGEST_NUMBER = 1000
_LONGEST_TEXT = 20
_EXPRESSION = re.compile(r"(?:([0-9]*)d([36]))?(?:(?:^|\+)([0-9]+))?")
_MASK = (1 << 64) - 1

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Dice:
    """`count` dice of 3 or 6 `sides`, added to `plus`. With no dice it is a fixed number."""

    count: int
    sides: int = 6
    plus: int = 0

    @classmethod
    def fixed(cls, number: int) -> Self:
        return cls(0, 6, number)

    @classmethod
    def of(cls, value: "int | Dice") -> "Dice":
        return value if isinstance(value, Dice) else cls.fixed(value)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `3`, `D6`, `2d6` or `d3 + 1`."""
        if len(text) > _LONGEST_TEXT:
            raise BadInputError(f"A dice expression has at most {_LONGEST_TEXT} characters.")
        plain = re.sub(r"\s*\+\s*", "+", text.strip().lower())
        found = _EXPRESSION.fullmatch(plain)
        if not plain or not found:
            raise BadInputError(f"{text!r} is not a dice expression such as 3, D3, 2D6 or D3+1.")
        count = int(found[1] or 1) if found[2] else 0
        plus = int(found[3] or 0)
        if count > MOST_DICE or plus > LARGEST_NUMBER:
            raise BadInputError(
                f"{text!r} is too large: the limit is {MOST_DICE} dice plus {LARGEST_NUMBER}."
            )
        return cls(count, int(found[2] or 6), plus)

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.plus

    @property
    def most(self) -> int:
        return self.count * self.sides + self.plus

    def __add__(self, number: int) -> "Dice":
        return Dice(self.count, self.sides, self.plus + number)

    def __rmul__(self, count: int) -> "Dice":
        return Dice(self.count * count, self.sides, self.plus * count)

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        dice = f"{self.count if self.count > 1 else ''}D{self.sides}"
        return f"{dice}+{self.plus}" if self.plus else dice


D3 = Dice(1, 3)
D6 = Dice(1, 6)


class Stream(Protocol):
    """A source of chance."""

    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""

    def copy(self) -> "Stream": ...


class Seeded:
    """SplitMix64: the same rolls on every machine and every Python."""

    __slots__ = ("position",)

    def __init__(self, seed: int) -> None:
        self.position = seed & _MASK

    def roll(self, sides: int) -> int:
        self.position = mixed = (self.position + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (((mixed ^ (mixed >> 31)) * sides) >> 64) + 1

    def copy(self) -> "Seeded":
        return Seeded(self.position)


@lru_cache(maxsize=4096)
def _shares(seed: int, draw: int, trials: int) -> tuple[float, ...]:
    rng = random.Random(seed * 1009 + draw)
    return tuple((place + rng.random()) / trials for place in rng.sample(range(trials), trials))


class EvenDice:
    """One of several trials' dice. Over six trials, each roll in turn shows every face once."""

    def __init__(self, seed: int, trial: int, trials: int, drawn: int = 0) -> None:
        self._seed, self._trial, self._trials, self.drawn = seed, trial, trials, drawn

    def roll(self, sides: int) -> int:
        self.drawn += 1
        return 1 + int(sides * _shares(self._seed, self.drawn, self._trials)[self._trial])

    def copy(self) -> "EvenDice":
        return EvenDice(self._seed, self._trial, self._trials, self.drawn)


class Unpredictable:
    """The operating system's source, for battles between people."""

    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1

    def copy(self) -> "Unpredictable":
        return self


class OutOfScriptError(SpearheadError):
    """A scripted stream was asked for a roll that it does not hold."""


class Scripted:
    """Rolls given in advance: a test's, or those of a battle being played again."""

    def __init__(self, rolls: Iterable[int] = ()) -> None:
        self.rolls = list(rolls)
        self.taken = 0

    @property
    def left(self) -> list[int]:
        return self.rolls[self.taken :]

    def roll(self, sides: int) -> int:
        if self.taken == len(self.rolls):
            raise OutOfScriptError(f"The script has no roll after its {self.taken}.")
        value = self.rolls[self.taken]
        if not 1 <= value <= sides:
            raise OutOfScriptError(f"The script has {value} where 1 to {sides} is rolled.")
        self.taken += 1
        return value

    def copy(self) -> "Scripted":
        return Scripted(self.left)


def shuffled(items: Sequence[T], stream: Stream) -> tuple[T, ...]:
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = stream.roll(last + 1) - 1
        order[last], order[other] = order[other], order[last]
    return tuple(order)

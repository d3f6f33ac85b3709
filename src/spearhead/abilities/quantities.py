"""Numbers that are read off the battle. Comparing one, as in `ROLL >= 4`, gives a condition."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from spearhead.engine.context import Context
from spearhead.engine.language import Computed, Condition, Selector, possessive
from spearhead.engine.state import Did
from spearhead.engine.unit import ROLLED_CHARGE, Unit
from spearhead.rules import characteristics

_COMPARISONS = {
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
    "exactly": operator.eq,
}


class Quantity(Computed):
    __slots__ = ()

    def compared(self, relation: str, other: Number, it: str) -> str | None:
        """A plainer way to say a comparison, if there is one: "it has at least 5 models"."""
        return None

    def each_one(self) -> str | None:
        """What it counts, if that can be said: "each model of the target"."""
        return None

    def __ge__(self, other: Number) -> Condition:
        return Comparison(self, "at least", other)

    def __le__(self, other: Number) -> Condition:
        return Comparison(self, "at most", other)

    def __gt__(self, other: Number) -> Condition:
        return Comparison(self, "more than", other)

    def __lt__(self, other: Number) -> Condition:
        return Comparison(self, "less than", other)

    def equals(self, other: Number) -> Condition:
        return Comparison(self, "exactly", other)

    def __add__(self, other: Number) -> Quantity:
        return Sum(self, other)

    def __mul__(self, factor: int) -> Quantity:
        return Product(self, factor)


Number = int | Quantity


def number_of(number: Number, context: Context, it: Any = None) -> int:
    return number if isinstance(number, int) else int(number.value(context, it))


def wording(amount: object, it: str = "it") -> str:
    return amount.describe(it) if isinstance(amount, Computed) else str(amount)


@dataclass(frozen=True, slots=True)
class Comparison(Condition):
    left: Quantity
    relation: str
    right: Number

    def holds(self, context: Context, it: Any) -> bool:
        left, right = self.left.value(context, it), number_of(self.right, context, it)
        return bool(_COMPARISONS[self.relation](left, right))

    def says(self, it: str) -> str:
        plainly = self.left.compared(self.relation, self.right, it)
        return plainly or f"{self.left.describe(it)} is {self.relation} {wording(self.right)}"

    def denies(self, it: str) -> str:
        if self.left.compared(self.relation, self.right, it):
            return Condition.denies(self, it)
        return f"{self.left.describe(it)} is not {self.relation} {wording(self.right)}"


@dataclass(frozen=True, slots=True)
class Sum(Quantity):
    left: Quantity
    right: Number

    def value(self, context: Context, it: Any) -> int:
        return number_of(self.left, context, it) + number_of(self.right, context, it)

    def describe(self, it: str = "it") -> str:
        return f"{self.left.describe(it)} plus {wording(self.right, it)}"


def threshold(needs: Number) -> str:
    """A roll that is enough: "4+", "roll above its Health"."""
    if isinstance(needs, int):
        return f"{needs}+"
    if isinstance(needs, Sum) and needs.right == 1:
        return f"roll above {needs.left.describe()}"
    return f"roll of at least {needs.describe()}"


@dataclass(frozen=True, slots=True)
class Product(Quantity):
    quantity: Quantity
    factor: int

    def value(self, context: Context, it: Any) -> int:
        return number_of(self.quantity, context, it) * self.factor

    def describe(self, it: str = "it") -> str:
        times = "twice" if self.factor == 2 else f"{self.factor} times"
        return f"{times} {self.quantity.describe(it)}"


@dataclass(frozen=True, slots=True)
class Reading(Quantity):
    """A number made of its wording and the function that reads it."""

    text: str
    read: Callable[[Context], int]

    def value(self, context: Context, it: Any) -> int:
        return self.read(context)

    def describe(self, it: str = "it") -> str:
        return self.text

    def compared(self, relation: str, other: Number, it: str) -> str | None:
        counted = self.text.removeprefix("the number of ")
        some = counted != self.text and (relation, other) == ("at least", 1)
        return f"there are any {counted}" if some else None


@dataclass(frozen=True, slots=True)
class Measure(Quantity):
    """A number that belongs to a unit: to `it`, or summed over the units `of`.

    `noun` is one of the things that it counts, if it counts things.
    """

    text: str
    read: Callable[[Context, Any], int]
    of: Selector | None = None
    noun: str = ""

    def value(self, context: Context, it: Any) -> int:
        if self.of is None:
            return self.read(context, it)
        return sum([self.read(context, thing) for thing in self.of.select(context)])

    def describe(self, it: str = "it") -> str:
        return f"{possessive(self._owner(it))} {self.text}"

    def compared(self, relation: str, other: Number, it: str) -> str | None:
        if self.noun and isinstance(other, int):
            return f"{self._owner(it)} has {relation} {other} {self.noun}{'s' * (other != 1)}"
        more = {"more than": "more", "less than": "fewer"}.get(relation)
        if more and self.noun and isinstance(other, Measure) and other.noun == self.noun:
            return f"{self._owner(it)} has {more} {self.noun}s than {other._owner('it')} has"
        return None

    def each_one(self) -> str | None:
        return f"each {self.noun} of {self._owner('it')}" if self.noun else None

    def _owner(self, it: str) -> str:
        return self.of.each() if self.of else it

    def __call__(self, of: Selector) -> Measure:
        return replace(self, of=of)


@dataclass(frozen=True, slots=True)
class OnlyIf(Quantity):
    """`number` if the condition holds, and otherwise 0."""

    number: Number
    condition: Condition

    def value(self, context: Context, it: Any) -> int:
        return number_of(self.number, context, it) if self.condition.holds(context, it) else 0

    def describe(self, it: str = "it") -> str:
        return f"{wording(self.number, it)} if {self.condition.says(it)}"


def only_if(number: Number, condition: Condition) -> Quantity:
    return OnlyIf(number, condition)


def count(things: Selector) -> Quantity:
    def read(context: Context) -> int:
        return len(things.select(context))

    return Reading(f"the number of {things.several()}", read)


def remembered(name: str) -> Quantity:
    """A number that an earlier step noted."""

    def read(context: Context) -> int:
        return context.values.get(name, 0)

    return Reading(f"the {name}", read)


def dice_showing(*faces: int) -> Quantity:
    """For a trigger on a roll: how many of its dice show one of these, unmodified."""

    def read(context: Context) -> int:
        return len([face for face in context.roll.faces if face in faces]) if context.roll else 0

    return Reading(f"the number of unmodified {' or '.join(f'{face}s' for face in faces)}", read)


def _critical_hits(context: Context) -> int:
    roll = context.roll
    return len([face for face in roll.faces if face >= roll.critical]) if roll else 0


def _passes(context: Context) -> int:
    return context.roll.successes if context.roll else 0


def _round(context: Context) -> int:
    return context.state.round


def _models(context: Context, unit: Unit) -> int:
    return len(unit.alive)


def _starting_models(context: Context, unit: Unit) -> int:
    return len(unit.roster)


def _slain_models(context: Context, unit: Unit) -> int:
    return len(unit.roster) - len(unit.alive)


def _damage(context: Context, unit: Unit) -> int:
    return unit.damage


def _health(context: Context, unit: Unit) -> int:
    return characteristics.health(context.state, unit)


def _control(context: Context, unit: Unit) -> int:
    return characteristics.control(context.state, unit)


def _save(context: Context, unit: Unit) -> int:
    return unit.warscroll.save


def _charge_roll(context: Context, unit: Unit) -> int:
    return unit.charge_roll if context.state.did(unit, ROLLED_CHARGE) else 0


def _charge_total(context: Context, unit: Unit) -> int:
    rolled = (deed for deed in reversed(context.state.deeds) if deed.did is Did.ROLLED_TO_CHARGE)
    return next((deed.amount for deed in rolled if deed.unit == unit.id), 0)


ROLL = remembered("roll")
ROUND = Reading("the round number", _round)
CRITICAL_DICE = Reading("the number of critical hits", _critical_hits)
PASSED_DICE = Reading("the number of successes", _passes)

# Alone, these measure whatever is being tested; `MODELS(TARGET)` measures the target.
MODELS = Measure("model count", _models, noun="model")
STARTING_MODELS = Measure("starting model count", _starting_models)
SLAIN_MODELS = Measure("number of slain models", _slain_models, noun="slain model")
DAMAGE_ON = Measure("damage", _damage, noun="damage point")
HEALTH_OF = Measure("Health", _health)
CONTROL_OF = Measure("Control", _control)
SAVE_OF = Measure("Save", _save)
CHARGE_TOTAL = Measure("charge roll this turn", _charge_total)
CHARGE_ROLLED = Measure("unmodified charge roll this turn", _charge_roll)

"""Our own words for a declaration whose generated description would be stiff.

Each of these acts exactly as what it wraps. The parts of speech are in `engine/grammar.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from spearhead.abilities.blocks import Block
from spearhead.abilities.quantities import Measure, Quantity, count
from spearhead.abilities.things import Picked, Things
from spearhead.engine import context as names
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Context, Use
from spearhead.engine.grammar import (
    HAS_DONE,
    IS,
    NO_VERB,
    Claim,
    Clause,
    Definite,
    Noun,
    NounPhrase,
)
from spearhead.engine.language import Condition, Selector, Step
from spearhead.engine.modifiers import Source
from spearhead.engine.terms import Kind
from spearhead.engine.unit import Unit
from spearhead.rules.triggers import follow


@dataclass(frozen=True)
class Said(Condition):
    """A condition in other words: a whole clause, or a `Clause` about whatever is being tested.

    A whole clause is denied by `otherwise`, or else as the condition itself is.
    """

    text: str | Clause
    condition: Condition
    otherwise: str = ""

    def holds(self, context: Context, it: Any) -> bool:
        return self.condition.holds(context, it)

    def claim(self) -> Claim:
        return self.text if isinstance(self.text, Clause) else Clause(NO_VERB, "", self.text)

    def denial(self) -> Claim:
        if isinstance(self.text, Clause):
            return self.text.negated()
        return Clause(NO_VERB, "", self.otherwise) if self.otherwise else self.condition.denial()


def being(complement: str, condition: Condition) -> Condition:
    """A condition in other words, which follow "it is"."""
    return Said(Clause(IS, complement), condition)


def having(deed: str, condition: Condition) -> Condition:
    """A condition in other words, which follow "it has", such as "slain a model"."""
    return Said(Clause(HAS_DONE, deed), condition)


@dataclass(frozen=True)
class Called(Things):
    """A selector in other words."""

    words: NounPhrase
    things: Selector

    @property
    def kind(self) -> Kind:
        return self.things.kind

    def select(self, context: Context) -> Sequence[Any]:
        return self.things.select(context)

    def holds(self, context: Context, it: Any) -> bool:
        return self.things.holds(context, it)

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return self.things.could_hold(source, unit)

    def noun(self) -> NounPhrase:
        return self.words


def called(noun: str, things: Selector, tail: str = "") -> Things:
    """The things, under a noun of their own. `tail` follows it, whether singular or plural."""
    return Called(Noun(noun, tail), things)


def the(text: str, thing: Selector) -> Things:
    """One definite thing, in other words."""
    return Called(Definite(text), thing)


def picked(text: str) -> Picked:
    """The target, in other words."""
    return Picked(names.TARGET, text)


IT = picked("it")


@dataclass(frozen=True)
class Tally(Quantity):
    """A number in other words."""

    text: str
    quantity: Quantity

    def value(self, context: Context, it: Any) -> Any:
        return self.quantity.value(context, it)

    def describe(self, it: str = "it") -> str:
        return self.text


def one_for_each(noun: str, things: Selector) -> Quantity:
    return Tally(f"1 for each {noun}", count(things))


@dataclass(frozen=True)
class Owned(Measure):
    """A number of a unit's, in other words, which follow "its"."""

    text: str
    quantity: Quantity

    @property
    def label(self) -> str:
        return self.text

    def value(self, context: Context, it: Any) -> Any:
        return self.quantity.value(context, it)


@dataclass(frozen=True, init=False)
class Told(Block):
    """Steps in other words."""

    text: str
    steps: tuple[Step, ...]

    open_ended = False

    def __init__(self, text: str, *steps: Step) -> None:
        self._fill(text=text, steps=steps)

    def obstacle(self, context: Context) -> str | None:
        """So that a cost in other words is still a cost."""
        return self.steps[0].obstacle(context) if self.steps else None

    def is_precluded(self, context: Context) -> bool:
        return any(step.is_precluded(context) for step in self.steps)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return follow(battle, self.steps, use)

    def describe(self) -> str:
        return self.text


def silently(*steps: Step) -> Step:
    """Book-keeping, or steps that the words around them already tell."""
    return Told("", *steps)

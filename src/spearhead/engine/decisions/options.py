"""Decisions among named options. A choice is an option's key, or a list of keys."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from spearhead.engine.decisions.base import (
    ASK,
    Choice,
    Decision,
    IllegalChoiceError,
    MalformedChoiceError,
    Refusal,
    sequence,
)

if TYPE_CHECKING:
    from spearhead.engine.ability import HeldAbility
    from spearhead.engine.context import Context
    from spearhead.engine.unit import Unit

PASS = "pass"
_MOST_KEYS = 1000


class Word(NamedTuple):
    """An option that is not a thing in the battle."""

    key: str
    name: str
    text: str = ""


class Offer(NamedTuple):
    """An ability that can be used now, and the context that it would be used in."""

    key: str
    held: HeldAbility
    unit: Unit | None
    context: Context

    @property
    def name(self) -> str:
        return f"{self.held.name}: {self.unit.name}" if self.unit else self.held.name


def keyed(things: Iterable[Any]) -> dict[str, Any]:
    return {thing.key: thing for thing in things}


@dataclass(eq=False, slots=True, kw_only=True)
class ChooseOne(Decision):
    """Each option has a `key` and a `name`. If `optional`, "pass" takes none."""

    options: dict[str, Any]
    optional: bool = False

    def accept(self, choice: Choice) -> str:
        if not isinstance(choice, str):
            raise MalformedChoiceError("the key of one option", choice)
        if choice in self.options or (choice == PASS and self.optional):
            return choice
        raise IllegalChoiceError(*self.refusal(choice))

    def refusal(self, key: str) -> Refusal:
        return _not_an_option(key, self.options)

    def default(self) -> str:
        return PASS if self.optional else next(iter(self.options))

    def only(self) -> Choice:
        return self.default() if len(self.options) + self.optional == 1 else ASK


@dataclass(eq=False, slots=True, kw_only=True)
class ChooseAbility(ChooseOne):
    """Options are `Offer`s. `blocked` lists what else has this timing, each with its refusal.

    It is `idle` if no offer could change anything.
    """

    blocked: Callable[[], list[tuple[Offer, Refusal]]]
    idle: bool = False

    def refusal(self, key: str) -> Refusal:
        if key == PASS:
            names = ", ".join(offer.name for offer in self.options.values())
            return Refusal(f"You cannot pass while something is compulsory among: {names}")
        found = (refusal for offer, refusal in self.blocked() if offer.key == key)
        return next(found, _not_an_option(key, self.options))

    def only(self) -> Choice:
        return PASS if self.optional and self.idle else ChooseOne.only(self)


@dataclass(eq=False, slots=True, kw_only=True)
class ChooseMany(Decision):
    """From `least` to `most` different keys. With `ordered`, their order matters."""

    options: dict[str, Any]
    least: int
    most: int
    ordered: bool = False

    def accept(self, choice: Choice) -> tuple[str, ...]:
        keys = tuple(sequence(choice, "a list of option keys", 0, _MOST_KEYS))
        for key in keys:
            if not isinstance(key, str):
                raise MalformedChoiceError("the key of an option", key)
            if key not in self.options:
                raise IllegalChoiceError(*_not_an_option(key, self.options))
        if len(set(keys)) < len(keys):
            raise IllegalChoiceError("Each pick must be different", "Core Rules 28.0")
        if not self.least <= len(keys) <= self.most:
            span = f"{self.least} to {self.most}" if self.least < self.most else f"{self.most}"
            raise IllegalChoiceError(f"Pick {span}, not {len(keys)}")
        return keys

    def default(self) -> tuple[str, ...]:
        return tuple(self.options)[: self.least]

    def only(self) -> Choice:
        takes_all = self.least == len(self.options) and not (self.ordered and self.least > 1)
        return self.default() if takes_all or not self.most else ASK


def _not_an_option(key: str, options: dict[str, Any]) -> Refusal:
    return Refusal(f"{reprlib.repr(key)} is not among the options: {', '.join(options) or 'none'}")

"""How selectors are narrowed, joined and asked about: `ENEMY & HERO`, `THIS | TARGET`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from spearhead.engine.context import THAT, THAT_OTHER, Context
from spearhead.engine.grammar import IS, Claim, Clause, Definite, NounPhrase, Nouns
from spearhead.engine.language import AllOf, Condition, Selector, conjuncts
from spearhead.engine.modifiers import Source
from spearhead.engine.terms import Kind, Name, Sort
from spearhead.engine.unit import Unit


class Things(Selector):
    """A selector that can be narrowed with & and joined to another with |."""

    def __and__(self, condition: Condition) -> Things:
        return Narrowed(self, conjuncts(condition))

    def __or__(self, other: Condition) -> Things:
        if not isinstance(other, Selector):
            raise TypeError("Join a selector only to another selector.")
        return Joined(self, other)

    def is_(self, condition: Condition) -> Condition:
        """Holds if the condition does of any of these things."""
        return Is(self, condition)


class Listed(Things):
    """A selector that holds of a thing by finding it among those that it selects."""

    def holds(self, context: Context, it: Any) -> bool:
        return it in self.select(context)


class One(Things):
    """One definite thing, if there is one."""

    @abstractmethod
    def find(self, context: Context) -> Any: ...

    def select(self, context: Context) -> Sequence[Any]:
        thing = self.find(context)
        return () if thing is None else (thing,)

    def holds(self, context: Context, it: Any) -> bool:
        return it is self.find(context)


@dataclass(frozen=True)
class Narrowed(Things):
    things: Things
    conditions: tuple[Condition, ...]

    @property
    def kind(self) -> Kind:
        return self.things.kind

    def select(self, context: Context) -> Sequence[Any]:
        found = self.things.select(context)
        for condition in self.conditions:
            found = [thing for thing in found if condition.holds(context, thing)]
        return found

    def holds(self, context: Context, it: Any) -> bool:
        if not self.things.holds(context, it):
            return False
        for condition in self.conditions:  # noqa: SIM110 - as in `AllOf`
            if not condition.holds(context, it):
                return False
        return True

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return all(part.could_hold(source, unit) for part in (self.things, *self.conditions))

    def noun(self) -> NounPhrase:
        noun = self.things.noun()
        more = tuple(condition.qualifier() for condition in self.conditions)
        return replace(noun, qualifiers=noun.qualifiers + more)

    def __and__(self, condition: Condition) -> Things:
        return Narrowed(self.things, self.conditions + conjuncts(condition))


@dataclass(frozen=True)
class Joined(Things):
    first: Selector
    second: Selector

    @property
    def kind(self) -> Kind:
        return self.first.kind | self.second.kind

    def select(self, context: Context) -> Sequence[Any]:
        return list(dict.fromkeys([*self.first.select(context), *self.second.select(context)]))

    def holds(self, context: Context, it: Any) -> bool:
        return self.first.holds(context, it) or self.second.holds(context, it)

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return self.first.could_hold(source, unit) or self.second.could_hold(source, unit)

    def noun(self) -> NounPhrase:
        return Nouns((self.first.noun(), self.second.noun()))


@dataclass(frozen=True)
class First(Listed):
    """The first of the things, so `First(A | B)` is A, or else B."""

    things: Selector

    @property
    def kind(self) -> Kind:
        return self.things.kind

    def select(self, context: Context) -> Sequence[Any]:
        return self.things.select(context)[:1]

    def noun(self) -> NounPhrase:
        if isinstance(self.things, Joined):
            return Definite(f"{self.things.first.one()} (or else {self.things.second.one()})")
        return Definite(self.things.phrase("one"))


@dataclass(frozen=True)
class Picked(Things):
    """What was picked under a name."""

    name: str
    text: str
    as_condition: str = ""

    kind = Kind.ANY

    @property
    def binding(self) -> Name:
        return Name(Sort.PICK, self.name)

    def reads(self) -> tuple[Name, ...]:
        return (self.binding,)

    def select(self, context: Context) -> Sequence[Any]:
        return context.picked(self.name)

    def holds(self, context: Context, it: Any) -> bool:
        return it.key in context.picks.get(self.name, ())

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return self.name in (THAT, THAT_OTHER) or unit.key in source.picks.get(self.name, ())

    def noun(self) -> NounPhrase:
        return Definite(self.text)

    def claim(self) -> Claim:
        return Clause(IS, self.as_condition or self.text)


@dataclass(frozen=True)
class EachPicked(Picked):
    """Stands in a description for a pick of several, each of which is a `text`."""

    def noun(self) -> NounPhrase:
        return Definite(f"each {self.text}", head=self.text)


@dataclass(frozen=True)
class Is(Condition):
    """There is one of the things, and the condition, if any, holds of it."""

    things: Selector
    condition: Condition | None = None

    def holds(self, context: Context, it: Any) -> bool:
        found, condition = self.things.select(context), self.condition
        if condition is None:
            return bool(found)
        for thing in found:  # noqa: SIM110 - as in `AllOf`
            if condition.holds(context, thing):
                return True
        return False

    def claim(self) -> Claim:
        return self._of("a")

    def denial(self) -> Claim:
        if not self.things.noun().definite:
            return self._of("no")
        if self.condition is None:
            return self._of("a").negated()
        return self.condition.denial().about(self.things.one())

    def _of(self, article: str) -> Claim:
        things, condition = self.things, self.condition
        if (
            isinstance(condition, AllOf)
            and isinstance(things, Things)
            and not things.noun().definite
        ):
            things, condition = things & condition, None
        if condition is None:
            return Clause(IS, things.phrase(article), "there")
        return condition.claim().about(things.phrase(article))


def some(things: Selector) -> Condition:
    """Holds if there are any such things."""
    return Is(things)


@dataclass(frozen=True)
class Every(Condition):
    """There are such things, and the condition holds of them all."""

    things: Selector
    condition: Condition

    def holds(self, context: Context, it: Any) -> bool:
        found = self.things.select(context)
        return bool(found) and all(self.condition.holds(context, thing) for thing in found)

    def claim(self) -> Claim:
        return self.condition.claim().about(self.things.each())

    def denial(self) -> Claim:
        return self.condition.claim().about(self.things.phrase("not every"))

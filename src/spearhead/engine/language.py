"""The classes of word that abilities are declared in. Each can both act and describe itself.

`it` is whatever a word is being applied to: usually a unit, sometimes an objective or an edge.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from spearhead.engine.grammar import (
    IS,
    Adjective,
    Claim,
    Clause,
    Clauses,
    Noun,
    NounPhrase,
    Order,
    Qualifier,
    all_of,
    listed,
)
from spearhead.engine.terms import Kind, Term

if TYPE_CHECKING:
    from spearhead.engine.battle import Battle, Procedure
    from spearhead.engine.context import Context, Use
    from spearhead.engine.modifiers import Source
    from spearhead.engine.unit import Unit


class Condition(Term, ABC):
    """Something true or false of `it`, or of the battle as a whole. Combine with & | ~.

    `tests` is what `it` must be for this word, and None if the word takes no notice of `it`.
    """

    tests: ClassVar[Kind | None] = None

    @abstractmethod
    def holds(self, context: Context, it: Any) -> bool: ...

    @abstractmethod
    def claim(self) -> Claim: ...

    def could_hold(self, source: Source, unit: Unit) -> bool:
        """False only if it never holds of the unit in that source's rule, whatever happens.

        It may go by the unit's key, player, side and warscroll, and by nothing else of it.
        """
        return True

    def denial(self) -> Claim:
        return self.claim().negated()

    def adjective(self) -> Adjective | None:
        """The word to put before a noun, if there is one: "Hero", "damaged"."""
        return None

    def qualifier(self) -> Qualifier:
        return Qualifier(self.claim(), self.adjective())

    def says(self, it: str) -> str:
        """A clause: "this unit is in combat"."""
        return self.claim().told(it)

    def denies(self, it: str) -> str:
        return self.denial().told(it)

    def one(self) -> str:
        """A noun phrase for one unit of which this holds."""
        if adjective := self.adjective():
            return Noun("unit", adjectives=(adjective,)).phrase("a")
        return f"a unit {self.says('that')}"

    @cached_property
    def as_place(self) -> str:
        """Gives "wholly within 6" of an edge and not in combat"."""
        return self.claim().complement()

    def unmet(self, context: Context, it: Any) -> Condition:
        """The part to blame when this does not hold."""
        return self

    def __and__(self, other: Condition) -> Condition:
        return AllOf((*conjuncts(self), *conjuncts(other)))

    def __or__(self, other: Condition) -> Condition:
        return AnyOf((*(self.parts if isinstance(self, AnyOf) else (self,)), other))

    def __invert__(self) -> Condition:
        return Not(self)


@dataclass(frozen=True)
class AllOf(Condition):
    parts: tuple[Condition, ...]

    def holds(self, context: Context, it: Any) -> bool:
        for part in self.parts:  # noqa: SIM110 - a generator doubles the cost of this hot path
            if not part.holds(context, it):
                return False
        return True

    def claim(self) -> Claim:
        return all_of(part.claim() for part in self.parts)

    def denial(self) -> Claim:
        return Clauses("or", tuple(part.denial() for part in self.parts))

    def unmet(self, context: Context, it: Any) -> Condition:
        return next(part.unmet(context, it) for part in self.parts if not part.holds(context, it))


@dataclass(frozen=True)
class AnyOf(Condition):
    parts: tuple[Condition, ...]

    def holds(self, context: Context, it: Any) -> bool:
        for part in self.parts:  # noqa: SIM110 - as in `AllOf`
            if part.holds(context, it):
                return True
        return False

    def claim(self) -> Claim:
        return Clauses("or", tuple(part.claim() for part in self.parts))

    def denial(self) -> Claim:
        return all_of(part.denial() for part in self.parts)

    def adjective(self) -> Adjective | None:
        words = [word.text for part in self.parts if (word := part.adjective())]
        return Adjective(listed(words, "or")) if len(words) == len(self.parts) else None


@dataclass(frozen=True)
class Not(Condition):
    part: Condition

    def holds(self, context: Context, it: Any) -> bool:
        return not self.part.holds(context, it)

    def claim(self) -> Claim:
        return self.part.denial()

    def denial(self) -> Claim:
        return self.part.claim()

    def adjective(self) -> Adjective | None:
        word = self.part.adjective()
        if word is None or " or " in word.text:
            return None
        return Adjective(f"non-{word.text}", Order.EXCLUDED)

    def qualifier(self) -> Qualifier:
        part = self.part
        exception = part.one() if isinstance(part, Selector) and part.noun().definite else ""
        return Qualifier(self.claim(), self.adjective(), exception)


def conjuncts(condition: Condition) -> tuple[Condition, ...]:
    """The conditions that were joined with & to make this one."""
    return condition.parts if isinstance(condition, AllOf) else (condition,)


class Selector(Condition):
    """Some things in the battle. As a condition, it holds of just those things."""

    tests = Kind.ANY
    reaches_pieces: ClassVar[bool] = False
    """As a rule's `who`: whether it binds manifestations and faction terrain, unpicked."""

    @property
    @abstractmethod
    def kind(self) -> Kind:
        """What it selects. For a pick, that is known only to the word that binds it."""

    @abstractmethod
    def select(self, context: Context) -> Sequence[Any]: ...

    @abstractmethod
    def noun(self) -> NounPhrase: ...

    def phrase(self, article: str) -> str:
        """A noun phrase, led by "a", "each" or the like unless it names one definite thing."""
        return self.noun().phrase(article)

    def one(self) -> str:
        return self.phrase("a")

    def each(self) -> str:
        return self.phrase("each")

    def several(self) -> str:
        """A plural noun phrase: "enemy units that have charged"."""
        return self.noun().several()

    def claim(self) -> Claim:
        return Clause(IS, self.one())


class Computed(Term, ABC):
    """A value that is worked out when it is needed. `tests` is as for a `Condition`."""

    tests: ClassVar[Kind | None] = None

    @abstractmethod
    def value(self, context: Context, it: Any) -> Any: ...

    @abstractmethod
    def describe(self, it: str = "it") -> str: ...


class Step(Term, ABC):
    """One instruction of an ability's declare step or effect.

    It is `open_ended` if words that followed its description would seem to be part of it.
    """

    open_ended: ClassVar[bool] = False

    @abstractmethod
    def run(self, battle: Battle, use: Use) -> Procedure[None]: ...

    @abstractmethod
    def describe(self) -> str: ...

    def recast(self, later: Step) -> tuple[Step, ...]:
        """What to describe in place of a later step, so that it reads well after this one."""
        return (later,)

    def merged(self, following: Step) -> Step | None:
        """One step to describe in place of this and the next, if they read better as one."""
        return None

    def obstacle(self, context: Context) -> str | None:
        """Why an ability with this declare step cannot be used now, if it cannot."""
        return None

    def idle(self, context: Context) -> bool:
        """Whether it is certain to change nothing, as healing an unhurt unit is."""
        return False

    def is_precluded(self, context: Context) -> bool:
        """Whether it must remove a unit that cannot be, so that none of its effect applies."""
        return False

    def mends(self) -> bool:
        """Whether it makes its ability one that heals or returns slain models."""
        return False

    def outcomes(self, context: Context) -> Iterable[Context]:
        """The contexts that this declare step could leave: one for each possible pick."""
        return (context,)


Steps = Step | tuple[Step, ...]


def as_steps(steps: Steps) -> tuple[Step, ...]:
    return steps if isinstance(steps, tuple) else (steps,)


def phrased(steps: Iterable[Step]) -> list[tuple[Step, str]]:
    """Each step that has something to say, with its description."""
    phrases, left = [], list(steps)
    while left:
        step = left.pop(0)
        while left and (both := step.merged(left[0])):
            step, left = both, left[1:]
        left = [recast for later in left for recast in step.recast(later)]
        if text := step.describe():
            phrases.append((step, text))
    return phrases


def described(steps: Iterable[Step]) -> str:
    """The steps as part of one sentence."""
    phrases = phrased(steps)
    closed = [f"({text})" if step.open_ended else text for step, text in phrases[:-1]]
    return ", then ".join(closed + [text for _, text in phrases[-1:]])

"""The parts of speech that abilities are declared in. Each can both act and describe itself.

`it` is whatever a word is being applied to: usually a unit, sometimes an objective or an edge.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spearhead.engine.battle import Battle, Procedure
    from spearhead.engine.context import Context, Use

_PARTICIPLE = r"(?=\w+ed\b|been\b|had\b|fought\b|slain\b|lost\b|chosen\b)"
_HEAD_NOUN = r"\0 (.*?\b(?:unit|objective|feature|edge|corner|territory|relic))\b"
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have"}
_DENIALS = (
    (r"\b(is|are|was|were|can) ", r"\1 not "),
    (rf"\b(has|have) {_PARTICIPLE}", r"\1 not "),
    (r"\bhas ", "does not have "),
    (r"\bhave ", "do not have "),
)


def listed(phrases: Iterable[str], joint: str = "and") -> str:
    *most, last = list(phrases) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def possessive(it: str) -> str:
    return {"it": "its", "that": "whose", "you": "your"}.get(it, f"{it}'s")


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def of_one_subject(it: str, clauses: Sequence[str]) -> list[str]:
    """The clauses, without a repeat of the subject `it` where one follows another."""
    lead = f"{it} "
    return [
        clause.removeprefix(lead) if before.startswith(lead) else clause
        for before, clause in zip(["", *clauses], clauses, strict=False)
    ]


class Condition(ABC):
    """Something true or false of `it`, or of the battle as a whole. Combine with & | ~."""

    __slots__ = ()

    @abstractmethod
    def holds(self, context: Context, it: Any) -> bool: ...

    @abstractmethod
    def says(self, it: str) -> str:
        """A clause: "this unit is in combat"."""

    def denies(self, it: str) -> str:
        claim = self.says("\0")
        verbs = [(found, new) for old, new in _DENIALS if (found := re.search(old, claim))]
        if not verbs:
            return f"it is not so that {self.says(it)}"
        verb, denial = min(verbs, key=lambda pair: pair[0].start())
        denied = claim[: verb.start()] + verb.expand(denial) + claim[verb.end() :]
        return denied.replace("\0's", possessive(it)).replace("\0", it)

    def adjective(self) -> str | None:
        """The word to put before a noun, if there is one: "Hero", "damaged"."""
        return None

    def one(self) -> str:
        """A noun phrase for one unit of which this holds."""
        return f"a unit {self.says('that')}"

    def unmet(self, context: Context, it: Any) -> Condition:
        """The part to blame when this does not hold."""
        return self

    def __and__(self, other: Condition) -> Condition:
        return AllOf((*conjuncts(self), *conjuncts(other)))

    def __or__(self, other: Condition) -> Condition:
        return AnyOf((self, other))

    def __invert__(self) -> Condition:
        return Not(self)


@dataclass(frozen=True, slots=True)
class AllOf(Condition):
    parts: tuple[Condition, ...]

    def holds(self, context: Context, it: Any) -> bool:
        for part in self.parts:  # noqa: SIM110 - a generator doubles the cost of this hot path
            if not part.holds(context, it):
                return False
        return True

    def says(self, it: str) -> str:
        clauses = [part.says(it) for part in self.parts]
        return listed(clauses if it == "it" else of_one_subject(it, clauses))

    def denies(self, it: str) -> str:
        return listed((part.denies(it) for part in self.parts), "or")

    def unmet(self, context: Context, it: Any) -> Condition:
        return next(part.unmet(context, it) for part in self.parts if not part.holds(context, it))


@dataclass(frozen=True, slots=True)
class AnyOf(Condition):
    parts: tuple[Condition, Condition]

    def holds(self, context: Context, it: Any) -> bool:
        return self.parts[0].holds(context, it) or self.parts[1].holds(context, it)

    def says(self, it: str) -> str:
        first, second = of_one_subject(it, [part.says(it) for part in self.parts])
        if second != self.parts[1].says(it):
            return f"{it} either{first.removeprefix(it)} or {second}"
        return f"{'either ' * (it != 'that')}{first} or {second}"

    def denies(self, it: str) -> str:
        return listed(part.denies(it) for part in self.parts)

    def adjective(self) -> str | None:
        first, second = (part.adjective() for part in self.parts)
        return f"{first.replace(' or ', ', ')} or {second}" if first and second else None


@dataclass(frozen=True, slots=True)
class Not(Condition):
    part: Condition

    def holds(self, context: Context, it: Any) -> bool:
        return not self.part.holds(context, it)

    def says(self, it: str) -> str:
        return self.part.denies(it)

    def denies(self, it: str) -> str:
        return self.part.says(it)

    def adjective(self) -> str | None:
        word = self.part.adjective()
        return f"non-{word}" if word and " or " not in word else None


def conjuncts(condition: Condition) -> tuple[Condition, ...]:
    """The conditions that were joined with & to make this one."""
    return condition.parts if isinstance(condition, AllOf) else (condition,)


class Selector(Condition):
    """Some things in the battle. As a condition, it holds of just those things."""

    __slots__ = ()

    @abstractmethod
    def select(self, context: Context) -> Sequence[Any]: ...

    @abstractmethod
    def phrase(self, article: str) -> str:
        """A noun phrase, led by "a", "each" or the like unless it names one definite thing."""

    def one(self) -> str:
        return self.phrase("a")

    def each(self) -> str:
        return self.phrase("each")

    def several(self) -> str:
        """A plural noun phrase: "enemy units that have charged"."""
        phrase = self.phrase("\0")
        if "\0" not in phrase:
            return phrase
        phrase = re.sub(_HEAD_NOUN, r"\1s", phrase).replace("territorys", "territories")
        verbs = r"(s that| and) (is|was|has) "
        return re.sub(verbs, lambda m: f"{m[1]} {_PLURAL_VERBS[m[2]]} ", phrase.replace("\0 ", ""))

    def says(self, it: str) -> str:
        return f"{it} is {self.one()}"


class Computed(ABC):
    """A value that is worked out when it is needed."""

    __slots__ = ()

    @abstractmethod
    def value(self, context: Context, it: Any) -> Any: ...

    @abstractmethod
    def describe(self, it: str = "it") -> str: ...


class Step(ABC):
    """One instruction of an ability's declare step or effect.

    It is `open_ended` if words that followed its description would seem to be part of it.
    """

    __slots__ = ()
    open_ended = False

    @abstractmethod
    def run(self, battle: Battle, use: Use) -> Procedure[None]: ...

    @abstractmethod
    def describe(self) -> str: ...

    def recast(self, later: str) -> str:
        """The description of a later step, as it should read after this one."""
        return later

    def obstacle(self, context: Context) -> str | None:
        """Why an ability with this declare step cannot be used now, if it cannot."""
        return None

    def idle(self, context: Context) -> bool:
        """Whether it is certain to change nothing, as healing an unhurt unit is."""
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
    phrases: list[tuple[Step, str]] = []
    for step in steps:
        text = step.describe()
        for earlier, _ in phrases:
            text = earlier.recast(text)
        if text:
            phrases.append((step, text))
    return phrases


def described(steps: Iterable[Step]) -> str:
    """The steps as part of one sentence."""
    phrases = phrased(steps)
    closed = [f"({text})" if step.open_ended else text for step, text in phrases[:-1]]
    return ", then ".join(closed + [text for _, text in phrases[-1:]])

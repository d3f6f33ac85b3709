"""Selectors say which things are meant: `ENEMY & HERO & within(12)`, `THIS | TARGET`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from spearhead.engine import context as names
from spearhead.engine.context import Context
from spearhead.engine.language import (
    AllOf,
    Condition,
    Not,
    Selector,
    conjuncts,
    listed,
    of_one_subject,
)
from spearhead.engine.unit import Status, Unit
from spearhead.rules.setting_up import can_be_replaced


class Things(Selector):
    """A selector that can be narrowed with & and joined to another with |."""

    __slots__ = ()

    def __and__(self, condition: Condition) -> Things:
        return Narrowed(self, conjuncts(condition))

    def __or__(self, other: Condition) -> Things:
        if not isinstance(other, Selector):
            raise TypeError("Join a selector only to another selector.")
        return Joined(self, other)

    def is_(self, condition: Condition) -> Condition:
        """Holds if the condition does of any of these things."""
        return Is(self, condition)

    def qualified(self, article: str, adjectives: list[str]) -> str | None:
        """Its phrase with adjectives in their place, if it can take any."""
        return None


@dataclass(frozen=True, slots=True)
class Noun(Things):
    """Things of one kind: those in `among` that pass `test`."""

    word: str
    among: Callable[[Context], Sequence[Any]]
    test: Callable[[Context, Any], bool] | None = None
    before: str = ""

    def select(self, context: Context) -> Sequence[Any]:
        things, test = self.among(context), self.test
        return things if test is None else [thing for thing in things if test(context, thing)]

    def holds(self, context: Context, it: Any) -> bool:
        return self.test(context, it) if self.test else it in self.among(context)

    def phrase(self, article: str) -> str:
        return self.qualified(article, [])

    def adjective(self) -> str | None:
        return self.before if self.word == "unit" and self.before else None

    def qualified(self, article: str, adjectives: list[str]) -> str:
        others = [word for word in adjectives if word == "other"]
        states = [word for word in adjectives if word in ("visible", "damaged")]
        kinds = [word for word in adjectives if word not in (*others, *states)]
        words = " ".join(filter(None, [*others, *states, self.before, *kinds, self.word]))
        if article == "a" and others:
            return f"an{words}"
        return f"{'an' if article == 'a' and words[0] in 'aeioAEIOU' else article} {words}"


@dataclass(frozen=True, slots=True)
class Narrowed(Things):
    things: Things
    conditions: tuple[Condition, ...]

    def select(self, context: Context) -> Sequence[Any]:
        found = self.things.select(context)
        for condition in self.conditions:
            found = [thing for thing in found if condition.holds(context, thing)]
        return found

    def holds(self, context: Context, it: Any) -> bool:
        if not self.things.holds(context, it):
            return False
        return all(condition.holds(context, it) for condition in self.conditions)

    def phrase(self, article: str) -> str:
        adjectives = [word for c in self.conditions if (word := c.adjective())]
        noun = self.things.qualified(article, adjectives)
        if noun is None:
            clauses = [condition.says("it") for condition in self.conditions]
            return f"{self.things.phrase(article)} (if {listed(clauses)})"
        return " ".join([noun, *_qualifiers([c for c in self.conditions if not c.adjective()])])

    def __and__(self, condition: Condition) -> Things:
        return Narrowed(self.things, self.conditions + conjuncts(condition))


def _qualifiers(conditions: list[Condition]) -> Iterator[str]:
    """What follows a noun: the exceptions, what is true of it, and what else must be true."""
    exceptions, clauses, provisos = [], [], []
    for condition in conditions:
        clause = condition.says("that")
        if isinstance(condition, Not) and _names_one(condition.part):
            exceptions.append(condition.part.one())
        elif clause == condition.says("it"):
            provisos.append(clause)
        else:
            clauses.append(clause)
    if exceptions:
        yield f"other than {listed(exceptions, 'or')}"
    if clauses and all(re.match("that is (?!an? )", clause) for clause in clauses):
        yield listed(clause.removeprefix("that is ") for clause in clauses)
    elif clauses:
        yield listed(of_one_subject("that", clauses))
    if provisos:
        yield f"(if {listed(provisos)})"


def _names_one(things: Condition) -> bool:
    return isinstance(things, The) or (isinstance(things, Picked) and not things.as_condition)


@dataclass(frozen=True, slots=True)
class Joined(Things):
    first: Selector
    second: Selector

    def select(self, context: Context) -> Sequence[Any]:
        return list(dict.fromkeys([*self.first.select(context), *self.second.select(context)]))

    def holds(self, context: Context, it: Any) -> bool:
        return self.first.holds(context, it) or self.second.holds(context, it)

    def phrase(self, article: str) -> str:
        joint = "and" if article == "each" else "or"
        return f"{self.first.phrase(article)} {joint} {self.second.phrase(article)}"


@dataclass(frozen=True, slots=True)
class Picked(Things):
    """What was picked under a name."""

    name: str
    text: str
    as_condition: str = ""

    def says(self, it: str) -> str:
        return f"{it} is {self.as_condition or self.text}"

    def select(self, context: Context) -> Sequence[Any]:
        return context.picked(self.name)

    def holds(self, context: Context, it: Any) -> bool:
        return it.key in context.picks.get(self.name, ())

    def phrase(self, article: str) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class The(Things):
    """One definite thing, if there is one."""

    text: str
    find: Callable[[Context], Any]

    def select(self, context: Context) -> Sequence[Any]:
        thing = self.find(context)
        return () if thing is None else (thing,)

    def holds(self, context: Context, it: Any) -> bool:
        return it is self.find(context)

    def phrase(self, article: str) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Is(Condition):
    things: Selector
    condition: Condition | None = None

    def holds(self, context: Context, it: Any) -> bool:
        found, condition = self.things.select(context), self.condition
        if condition is None:
            return bool(found)
        return any(condition.holds(context, thing) for thing in found)

    def says(self, it: str) -> str:
        if self.condition is None:
            return f"there is {self.things.one()}"
        if isinstance(self.condition, AllOf) and isinstance(self.things, Noun | Narrowed):
            return f"there is {(self.things & self.condition).one()}"
        return self.condition.says(self.things.one())

    def denies(self, it: str) -> str:
        if self.condition is None:
            return f"there is {self.things.phrase('no')}"
        if self.things.phrase("no") != self.things.one():
            return self.condition.says(self.things.phrase("no"))
        return self.condition.denies(self.things.one())


@dataclass(frozen=True, slots=True)
class Other(Not):
    """Not this unit."""

    def adjective(self) -> str:
        return "other"


def some(things: Selector) -> Condition:
    """Holds if there are any such things."""
    return Is(things)


@dataclass(frozen=True, slots=True)
class Every(Condition):
    """There are such things, and the condition holds of them all."""

    things: Selector
    condition: Condition

    def holds(self, context: Context, it: Any) -> bool:
        found = self.things.select(context)
        return bool(found) and all(self.condition.holds(context, thing) for thing in found)

    def says(self, it: str) -> str:
        return self.condition.says(self.things.each())


def _on_table(context: Context) -> Sequence[Unit]:
    return context.state.on_table()


def _standing(context: Context) -> Sequence[Unit]:
    return context.state.pieces()


def _all_units(context: Context) -> Sequence[Unit]:
    return context.state.units


def _is_friendly(context: Context, unit: Unit) -> bool:
    return unit.player == context.player


def _is_allied(context: Context, unit: Unit) -> bool:
    return unit.side == context.side


def _is_enemy(context: Context, unit: Unit) -> bool:
    return unit.side != context.side


def _is_living_enemy(context: Context, unit: Unit) -> bool:
    living = unit.warscroll.is_unit and unit.status is not Status.DESTROYED
    return living and unit.side != context.side


def _is_unit(context: Context, thing: Any) -> bool:
    return isinstance(thing, Unit)


def _is_replaceable(context: Context, unit: Unit) -> bool:
    return can_be_replaced(unit) and _is_friendly(context, unit)


def _is_replaceable_ally(context: Context, unit: Unit) -> bool:
    return can_be_replaced(unit) and _is_allied(context, unit)


def off_table(word: str, *statuses: Status) -> Noun:
    """Your units that are off the battlefield in one of these ways."""

    def test(context: Context, unit: Unit) -> bool:
        return unit.status in statuses and unit.player == context.player and unit.warscroll.is_unit

    return Noun(word, _all_units, test, "friendly")


def is_of_units(things: Selector) -> bool:
    """Whether it chooses among the units on the battlefield."""
    while isinstance(things, Narrowed):
        things = things.things
    return isinstance(things, Noun) and things.among is _on_table


def _general(context: Context) -> Unit | None:
    own = (u for u in context.state.units if u.general and u.player == context.player)
    return next((unit for unit in own if unit.on_table), None)


def _objectives(context: Context) -> Sequence[Any]:
    return context.state.battlefield.objectives


def _terrain(context: Context) -> Sequence[Any]:
    return [piece for piece in context.state.battlefield.terrain if piece.kind != "relic"]


def _edges(context: Context) -> Sequence[Any]:
    return context.state.battlefield.edges


def _corners(context: Context) -> Sequence[Any]:
    return context.state.battlefield.corners


def _territories(context: Context) -> Sequence[Any]:
    return context.state.battlefield.territories


def _own_territory(context: Context) -> Any:
    return context.state.battlefield.territories[context.side]


def _enemy_territory(context: Context) -> Any:
    return context.state.battlefield.territories[1 - context.side]


def _user(context: Context) -> Unit | None:
    return context.user


def _subject(context: Context) -> Unit | None:
    return context.subject


def _opposing(context: Context) -> Unit | None:
    return context.other


def _model(context: Context) -> Any:
    return context.model


UNIT = Noun("unit", _on_table, _is_unit)
# In Doubles, an army's rules affect and target FRIENDLY units, which are its own. Where they only
# look at units, and in cards and twists, the word is ALLIED, which takes in the teammate's too.
FRIENDLY = YOURS = Noun("unit", _on_table, _is_friendly, "friendly")
YOUR_PIECES = Noun("unit or piece", _standing, _is_friendly, "friendly")
ALLIED = Noun("unit", _on_table, _is_allied, "allied")
ENEMY = Noun("unit", _on_table, _is_enemy, "enemy")
ENEMY_ANYWHERE = Noun("unit (reserves included)", _all_units, _is_living_enemy, "enemy")
EVERY_UNIT = Noun("unit (on the battlefield or not)", _all_units, _is_unit)
UNDEPLOYED = off_table("unit yet to deploy", Status.UNDEPLOYED)
IN_RESERVE = off_table("unit in reserve", Status.RESERVE, Status.HELD_BACK)
REPLACEABLE = Noun("unit", _all_units, _is_replaceable, "destroyed, unreplaced friendly")

REPLACEABLE_ALLY = Noun("unit", _all_units, _is_replaceable_ally, "destroyed, unreplaced allied")
OBJECTIVE = Noun("objective", _objectives)
TERRAIN = Noun("terrain feature", _terrain)
EDGE = Noun("battlefield edge", _edges)
CORNER = Noun("battlefield corner", _corners)
TERRITORY = Noun("territory", _territories)
FRIENDLY_TERRITORY = The("friendly territory", _own_territory)
ENEMY_TERRITORY = The("enemy territory", _enemy_territory)

THIS = The("this unit", _user)
OTHER = Other(THIS)
GENERAL = The("your general", _general)
TARGET = Picked(names.TARGET, "the target")
EACH = Picked("each", "that unit")

# In a reaction: the unit that declared the ability, and what it picked.
DECLARER = Picked(names.DECLARER, "the declaring unit")
DECLARED_TARGET = Picked(names.DECLARED_TARGET, "that ability's target", "targeted by that ability")

# In a trigger: whom it happened to, the other unit in that attack, and the model slain.
THAT = Picked(names.THAT, "that unit")
THAT_OTHER = Picked(names.THAT_OTHER, "the other unit in that attack")
SLAIN_MODEL = The("that model", _model)

# In a modifier's condition: the unit being asked about, and the other unit in its attack.
SUBJECT = The("that unit", _subject)
OPPOSING = The("the other unit in the attack", _opposing)

"""Conditions on what a unit is, what it has done, and how the battle stands."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from spearhead.abilities.selectors import OBJECTIVE, TERRAIN, THIS
from spearhead.engine import keywords as kw
from spearhead.engine import unit as units
from spearhead.engine.battlefield import LARGE, Terrain
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import Context
from spearhead.engine.language import Condition, Selector, listed
from spearhead.engine.unit import Status, Unit
from spearhead.rules import control
from spearhead.rules.characteristics import has_keyword, ward
from spearhead.rules.combat_range import sees


@dataclass(frozen=True, slots=True)
class Fact(Condition):
    """A condition made of its wording, with {it} for its subject, and its test."""

    text: str
    test: Callable[[Context, Any], bool]
    word: str | None = None

    def holds(self, context: Context, it: Any) -> bool:
        return self.test(context, it)

    def says(self, it: str) -> str:
        return self.text.replace("{it}", it)

    def adjective(self) -> str | None:
        return self.word


def keyword(word: str) -> Condition:
    def test(context: Context, unit: Unit) -> bool:
        return has_keyword(context.state, unit, word)

    return Fact(f"{{it}} has the {word} keyword", test, word)


def named(*names: str) -> Condition:
    """A unit with one of these warscrolls, or a place with one of these names."""

    def test(context: Context, it: Any) -> bool:
        return (it.warscroll.name if isinstance(it, Unit) else it.name) in names

    return Fact(f"{{it}} is {listed(names, 'or')}", test, listed(names, "or"))


def includes(model: str) -> Condition:
    def test(context: Context, unit: Unit) -> bool:
        return any(unit.roster[number].name == model for number in unit.alive)

    return Fact(f"{{it}} has its {model}", test)


def visible_to(observers: Selector) -> Condition:
    def test(context: Context, unit: Unit) -> bool:
        return any(sees(context.state, observer, unit) for observer in observers.select(context))

    word = "visible" if observers is THIS else None
    return Fact(f"{{it}} is visible to {observers.one()}", test, word)


def did(what: str, wording: str, span: Span = Span.TURN) -> Condition:
    def test(context: Context, unit: Unit) -> bool:
        return context.state.did(unit, what, span)

    return Fact(f"{{it}} {wording} {'this battle' if span is Span.BATTLE else span}", test)


def used(keyword: str, span: Span = Span.TURN) -> Condition:
    article = "an" if keyword[0] in "AEIOU" else "a"
    return did(keyword, f"has used {article} {keyword} ability", span)


def using(name_or_keyword: str) -> Condition:
    """For a trigger or modifier: the ability being resolved is one of these."""

    def test(context: Context, it: Any) -> bool:
        return context.cause is not None and context.cause.held.declared.is_a(name_or_keyword)

    return Fact(f"the ability is {name_or_keyword}", test)


def contesting(places: Selector = OBJECTIVE) -> Condition:
    def test(context: Context, unit: Unit) -> bool:
        return any(control.contests(context.state, unit, p) for p in places.select(context))

    return Fact(f"{{it}} is contesting {places.one()}", test)


def contested_by(contenders: Selector) -> Condition:
    def test(context: Context, place: control.Place) -> bool:
        return any(control.contests(context.state, u, place) for u in contenders.select(context))

    return Fact(f"{{it}} is contested by {contenders.one()}", test)


def in_round(*rounds: int) -> Condition:
    def test(context: Context, it: Any) -> bool:
        return context.state.round in rounds

    return Fact(f"it is round {listed(map(str, rounds), 'or')}", test)


def from_round(first: int) -> Condition:
    def test(context: Context, it: Any) -> bool:
        return context.state.round >= first

    return Fact(f"it is round {first} or later", test)


def in_phase(phase: Phase) -> Condition:
    def test(context: Context, it: Any) -> bool:
        return context.state.phase is phase

    return Fact(f"it is the {phase} phase", test)


def _is_damaged(context: Context, unit: Unit) -> bool:
    return unit.damage > 0


def _has_slain(context: Context, unit: Unit) -> bool:
    return len(unit.alive) < len(unit.roster)


def _has_ward(context: Context, unit: Unit) -> bool:
    return ward(context.state, unit) is not None


def _is_on_table(context: Context, unit: Unit) -> bool:
    return unit.on_table


def _is_destroyed(context: Context, unit: Unit) -> bool:
    return unit.status is Status.DESTROYED


def _is_general(context: Context, unit: Unit) -> bool:
    return unit.general


def _is_controlled(context: Context, place: control.Place) -> bool:
    return control.controller(context.state, place) == context.side


def _is_enemy_controlled(context: Context, place: control.Place) -> bool:
    return control.controller(context.state, place) == 1 - context.side


def _is_flipped(context: Context, place: control.Place) -> bool:
    was_theirs = context.state.control_at_start.get(place.key) == 1 - context.side
    return was_theirs and _is_controlled(context, place)


def _is_large(context: Context, piece: Terrain) -> bool:
    """Mystical terrain is no player's, and so never "the large terrain feature"."""
    return piece.kind == LARGE and piece.placed_by is not None


def _is_your_turn(context: Context, it: Any) -> bool:
    return context.state.active == context.side


def _is_underdog(context: Context, it: Any) -> bool:
    return context.state.underdog == context.side


HERO = keyword(kw.HERO)
INFANTRY = keyword(kw.INFANTRY)
CAVALRY = keyword(kw.CAVALRY)
MONSTER = keyword(kw.MONSTER)
WAR_MACHINE = keyword(kw.WAR_MACHINE)
FLY = keyword(kw.FLY)
REINFORCEMENTS = keyword(kw.REINFORCEMENTS)

VISIBLE = visible_to(THIS)
DAMAGED = Fact("{it} is damaged", _is_damaged, "damaged")
HAS_SLAIN_MODELS = Fact("{it} has lost models", _has_slain)
HAS_WARD = Fact("{it} has a ward", _has_ward)
ON_TABLE = Fact("{it} is on the battlefield", _is_on_table)
IS_DESTROYED = Fact("{it} is destroyed", _is_destroyed)
A_GENERAL = Fact("{it} is a general", _is_general)
CHARGED = did(units.CHARGED, "has charged")
CHARGED_THIS_PHASE = did(units.CHARGED, "has charged", Span.PHASE)
SET_UP_THIS_TURN = did(units.SET_UP, "was set up")
SET_UP_THIS_PHASE = did(units.SET_UP, "was set up", Span.PHASE)
DESTROYED_THIS_TURN = did(Status.DESTROYED, "was destroyed")
MOVED = used(kw.MOVE)
FOUGHT = used(kw.FIGHT)

CONTROLLED = Fact("{it} is under your control", _is_controlled)
ENEMY_CONTROLLED = Fact("{it} is under enemy control", _is_enemy_controlled)
FLIPPED = Fact("{it} was taken from your opponent this turn", _is_flipped)
LARGE_TERRAIN = TERRAIN & Fact("{it} is large", _is_large, "large")

YOUR_TURN = Fact("it is your turn", _is_your_turn)
YOU_ARE_UNDERDOG = Fact("you are the underdog", _is_underdog)

"""Mean damage for attacks that are yet to be lined up, which is quick since it is remembered.

It leaves out the rules that go by where units stand, as they will have moved by then, and scales
a unit's damage by the models that it has left. `odds.unit_means` is exact for the present.
"""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from spearhead.abilities import UNIT, Mark
from spearhead.abilities.conditions import ContestedBy, Contesting, Happened
from spearhead.abilities.places import Closest, ModelInCombat, Place, VisibleWithin
from spearhead.abilities.weapons import PICKED
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.estimates.subjects import could_be, is_settled
from spearhead.engine import stats, terms
from spearhead.engine.clock import Phase
from spearhead.engine.context import Context
from spearhead.engine.declarations import parts_of
from spearhead.engine.language import Computed
from spearhead.engine.modifiers import Rule, Source, Trigger, index, is_live
from spearhead.engine.state import State
from spearhead.engine.terms import Term
from spearhead.engine.unit import CHARGED, Unit
from spearhead.geometry.memory import remember
from spearhead.odds.hooks import OF_ATTACKER, OF_DEFENDER
from spearhead.odds.unit_means import Means, having_charged
from spearhead.rules.attack_profile import is_guarded

_ATTACKING = frozenset((*OF_ATTACKER, stats.HIT.reroll, stats.WOUND.reroll))
_DEFENDING = frozenset((*OF_DEFENDER, stats.SAVE.reroll, stats.WARD_ROLL.reroll))
_PLACED = (Place, Contesting, ContestedBy, ModelInCombat, Closest, VisibleWithin)
_NO_RULES = index((), {})
_MOST_REMEMBERED = 8192


class _Reading:
    """What is known of a rule once and for all. `bare` is the rule without its conditions."""

    def __init__(self, rule: Rule) -> None:
        value = getattr(rule, "value", None)
        conditions = [part for part in (rule.who, rule.against, rule.when) if part]
        self.rule, self.bare = rule, replace(rule, who=UNIT, against=None, when=None)
        self.computed = value if isinstance(value, Computed) else None
        self.settled = self.computed is None and all(map(is_settled, conditions))
        words = parts_of((conditions, self.computed), Term)
        self.heeds_deeds = any(isinstance(word, Happened) for word in words)
        self.foreseeable = not (
            rule.who is None
            or any(isinstance(word, _PLACED) or terms.ATTACK in word.reads() for word in words)
            or any(terms.SUBJECT in word.reads() for word in parts_of(rule.against, Term))
            or (isinstance(rule, Trigger) and parts_of(rule.steps, Mark))
        )
        self._concerns: dict[Hashable, Any] = {}

    def could_concern(self, state: State, source: Source, unit: Unit) -> tuple[bool, bool]:
        """Whether it could be about the unit, and whether against it."""
        who = unit.id, unit.player, unit.side, unit.general, id(unit.warscroll)
        key = (*who, source.player, source.side, source.user, *source.picks.items())
        if (known := self._concerns.get(key)) is None:
            context, rule = _context(state, source), self.rule
            found = could_be(rule.who, context, unit), could_be(rule.against, context, unit)
            known = remember(self._concerns, key, (found, unit.warscroll))
        answers: tuple[bool, bool] = known[0]
        return answers


class _InForce(NamedTuple):
    """A rule that could concern a unit, as the one that it is about or as the one it is against."""

    number: int
    reading: _Reading
    source: Source
    about: bool


class _Roles(NamedTuple):
    attacking: list[_InForce]
    attacked: list[_InForce]


_Applying = dict[int, tuple[_InForce, Any]]
"""By a rule's number among those in force: it, and its value if that had to be worked out."""

# These go by identity, and each value keeps its key's id its own.
_readings: dict[Hashable, Any] = {}
_rule_books: dict[Hashable, Any] = {}
_means: dict[Hashable, tuple[float, object]] = {}


class _RuleBook:
    """The foreseeable rules on attacks among some that are in force, by whom they could concern."""

    def __init__(self, state: State) -> None:
        self._in_force = state.in_force
        self._roles: dict[Hashable, _Roles] = {}
        hooks = (hook for hook in state.in_force if hook in _ATTACKING or hook in _DEFENDING)
        read = ((_reading(s.rule), s) for hook in hooks for s in state.in_force[hook])
        self.rules = [(reading, source) for reading, source in read if reading.foreseeable]

    def roles(self, state: State, unit: Unit) -> _Roles:
        key = unit.id, unit.player, unit.warscroll.name, unit.general
        if key not in self._roles:
            roles = _Roles([], [])
            printed = _with_only(state, []) if stats.KEYWORDS in state.in_force else state
            for number, (reading, source) in enumerate(self.rules):
                about, against = reading.could_concern(printed, source, unit)
                own, other = roles if reading.rule.hook in _ATTACKING else roles[::-1]
                if about:
                    own.append(_InForce(number, reading, source, True))
                if against:
                    other.append(_InForce(number, reading, source, False))
            self._roles[key] = roles
        return self._roles[key]


class Forecasts:
    """For one position, which must not change while this is in use.

    A mean is worked out from just what it is filed under, so remembering it changes no answer.
    """

    def __init__(self, state: State) -> None:
        self._state = state
        book = _rule_books.get(id(state.in_force))
        self._book: _RuleBook = book or remember(_rule_books, id(state.in_force), _RuleBook(state))
        self._known: dict[tuple[int, int, bool, bool], float] = {}
        self._attacking: dict[tuple[int, bool], _Applying] = {}
        self._attacked: dict[int, _Applying] = {}

    @cached_property
    def _printed(self) -> State:
        return _with_only(self._state, [])

    def damage(self, unit: Unit, target: Unit, ranged: bool, charged: bool) -> float:
        key = unit.id, target.id, ranged, charged
        if (mean := self._known.get(key)) is None:
            share = rating(unit).strength(unit.alive, ranged)
            mean = self._known[key] = share and share * self._whole(unit, target, ranged, charged)
        return mean

    def _whole(self, unit: Unit, target: Unit, ranged: bool, charged: bool) -> float:
        state, rated = self._state, rating(unit)
        rules = self._between(unit, target, charged) if self._book.rules else []
        facts: list[Hashable] = [rated, id(target.warscroll), ranged]
        for each, value in rules:
            source = each.source
            facts += (each.reading, value, source.effect, source.side == unit.side, _weapon(source))
        if len(rules) > 1:
            facts.append(state.active == unit.side)  # It says which modifier is the later.
        if rules or rated.heeds_charges:
            facts += (charged or state.did(unit, CHARGED), state.did(target, CHARGED))
        if ranged and rating(target).hero:
            facts.append(is_guarded(self._printed, target))
        if (kept := _means.get(filed := tuple(facts))) is None:
            if len(_means) > _MOST_REMEMBERED:
                _means.clear()
            bare = [each.source._replace(rule=each.reading.bare, fixed=v) for each, v in rules]
            means = Means(_with_only(state, bare), full_strength=True)
            kept = _means[filed] = means.damage(unit, target, ranged, charged), target.warscroll
        return kept[0]

    def _between(self, unit: Unit, target: Unit, charged: bool) -> list[tuple[_InForce, Any]]:
        if (ours := self._attacking.get((unit.id, charged))) is None:
            rules = self._book.roles(self._state, unit).attacking
            ours = self._attacking[unit.id, charged] = (
                self._applying(rules, unit, charged) if rules else {}
            )
        if not ours:
            return []
        if (theirs := self._attacked.get(target.id)) is None:
            rules = self._book.roles(self._state, target).attacked
            theirs = self._attacked[target.id] = self._applying(rules, target, False)
        return [its if its[0].about else theirs[n] for n, its in ours.items() if n in theirs]

    def _applying(self, rules: list[_InForce], unit: Unit, charged: bool) -> _Applying:
        state, found = self._state, {}
        for each in rules:
            number, reading, source, about = each
            if source.user is not None and not is_live(source, state.units[source.user]):
                continue
            rule, value = reading.rule, source.fixed
            if not reading.settled and (about or rule.against):
                if charged and reading.heeds_deeds and state is self._state:
                    state, unit = having_charged(state, unit)
                context = _context(state, source, unit)
                needs = (rule.who, rule.when) if about else (rule.against,)
                if not all(need is None or need.holds(context, unit) for need in needs):
                    continue
                if about and value is None and reading.computed:
                    value = reading.computed.value(context, unit)
            found[number] = each, value
        return found


def _reading(rule: Rule) -> _Reading:
    reading: _Reading = _readings.get(id(rule)) or remember(_readings, id(rule), _Reading(rule))
    return reading


def _weapon(source: Source) -> Hashable:
    return source.picks.get(PICKED)


def _context(state: State, source: Source, subject: Unit | None = None) -> Context:
    user = None if source.user is None else state.units[source.user]
    _, held, player, side, _, picks, values, *_ = source
    return Context(state, held, player, side, user, picks, values, subject)


def _with_only(state: State, sources: list[Source]) -> State:
    bare = state.copy()
    bare.units, bare.in_force = state.units, index(sources, {}) if sources else _NO_RULES
    bare.phase = Phase.START_OF_TURN  # What a unit has shrugged off in this phase is no guide.
    return bare

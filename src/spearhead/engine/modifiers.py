"""Modifiers are asked for, never written into units (Core Rules 27, 28.1 and 30)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import ceil
from operator import is_, itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from spearhead.dice import Dice
from spearhead.engine.clock import Span
from spearhead.engine.context import NOT_CHOSEN, SPARED, TARGET, Context, Picks
from spearhead.engine.language import Computed, Condition, Selector, Step
from spearhead.engine.layers import working
from spearhead.engine.stats import (
    COHERENCY,
    GAINS_COMPANION,
    HAS_CROSSED,
    KEYWORDS,
    NO_COMPANION,
    SWITCHED_OFF,
    UNAFFECTED,
    Hook,
    Stat,
)
from spearhead.engine.terms import ATTACK, Term, walk
from spearhead.engine.warscroll import PieceKind

if TYPE_CHECKING:
    from spearhead.engine.ability import HeldAbility
    from spearhead.engine.context import Use
    from spearhead.engine.state import State
    from spearhead.engine.unit import Unit
    from spearhead.engine.warscroll import Weapon

NEGATIVE, POSITIVE, ALL = "negative", "positive", "all"
THEIRS = " enemy"
"""After one of those, it leaves the modifiers that are not the enemy's."""

REVISED_FACTION_TERRAIN = "revised-faction-terrain"
"""The id of the module under which it heeds all enemy rules, and is charged only if garrisoned."""

NUMBERED = "numbered"
"""The value that tells apart uses of one effect that add up, as those applied by hand do."""


class Op(StrEnum):
    SET = "set"
    MULTIPLY = "multiply"
    ADD = "add"
    CAP = "cap"
    GRANT = "grant"


class RoundedUp(float):
    """A factor whose product is rounded up, where Core Rules 27.0 would round it down."""


@dataclass(frozen=True)
class Rule(Term, ABC):
    """Part of a passive or lasting effect, attached to one hook.

    It concerns a unit that is `who`, facing one that is `against`, with a weapon that is
    `weapons`, while `when` holds. With no `who`, it concerns its own player.
    """

    hook: Hook
    who: Selector | None
    against: Selector | None
    weapons: Condition | None
    when: Condition | None

    @abstractmethod
    def describe(self, *joined: Rule) -> str:
        """Together with any later rules that it `joins`."""

    def joins(self, later: Rule) -> bool:
        """Whether the two read better as one."""
        return False

    @cached_property
    def reads_attack(self) -> bool:
        """Whether a word in it may look at the weapon or the other unit. A player's own may."""
        return any(
            ATTACK in word.reads() or not type(word).__module__.startswith("spearhead.")
            for word in walk(self)
            if isinstance(word, Term)
        )

    def concerns(self, context: Context, it: Any) -> bool:
        other, weapon = context.other, context.weapon
        if context.state.plan.has_pieces and (
            (_passes_by(context, it, self.hook) and not (self.who and self.who.reaches_pieces))
            or self._is_void(context, it)
        ):
            return False
        return (
            (self.weapons is None or (weapon is not None and self.weapons.holds(context, weapon)))
            and (self.who is None or (it is not None and self.who.holds(context, it)))
            and (self.against is None or (other is not None and self.against.holds(context, other)))
            and (self.when is None or self.when.holds(context, it))
        )

    def _is_void(self, context: Context, it: Any) -> bool:
        """Whether its unit has lost the ability, or one that it bears on is immune to that."""
        in_force, picks = context.state.in_force, context.picks
        lost = SWITCHED_OFF in in_force and is_switched_off(context)
        if lost and any(rule is self for rule in context.held.ability.rules):
            return True  # The lasting effects that it has begun go on.
        if UNAFFECTED not in in_force and SPARED not in picks:
            return False
        units = [it] if hasattr(it, "warscroll") else []
        if self.against and context.other and context.other.key in picks.get(TARGET, ()):
            units.append(context.other)
        return any(u.key in picks.get(SPARED, ()) or ignores_ability(context, u) for u in units)


def descriptions(rules: Iterable[Rule]) -> list[str]:
    groups: list[list[Rule]] = []
    for rule in rules:
        if groups and all(earlier.joins(rule) for earlier in groups[-1]):
            groups[-1].append(rule)
        else:
            groups.append([rule])
    return [first.describe(*joined) for first, *joined in groups]


def _passes_by(context: Context, it: Any, hook: Hook) -> bool:
    """A manifestation or faction terrain feature heeds its own rules and those that picked it."""
    warscroll = getattr(it, "warscroll", None)
    if warscroll is None or warscroll.is_unit or it is context.user:
        return False
    hostile = context.side != it.side and not context.held.neutral
    opposing = None if hook is HAS_CROSSED else context.other
    if hostile and opposing is not None and opposing.side == context.side:
        return False  # The rule is about the unit that it is fighting.
    revised = REVISED_FACTION_TERRAIN in context.state.plan.module_ids
    if hostile and revised and warscroll.kind is PieceKind.FACTION_TERRAIN:
        return False
    roles = context.picks.keys() - NOT_CHOSEN if hostile else (TARGET,)
    return not any(it.key in context.picks.get(role, ()) for role in roles)


@dataclass(frozen=True)
class Modifier(Rule, ABC):
    """`companions` extends it to Companion weapons (Core Rules 20)."""

    op: Op
    value: Any
    companions: bool = False


@dataclass(frozen=True)
class Alteration(Modifier, ABC):
    """It is about an ability, its `cause`, that has one of these names or keywords (or any)."""

    about: tuple[str, ...] = ()

    def covers(self, held: HeldAbility) -> bool:
        return not self.about or any(map(held.is_a, self.about))

    def concerns(self, context: Context, it: Any) -> bool:
        cause = context.cause
        return cause is not None and self.covers(cause.held) and super().concerns(context, it)


@dataclass(frozen=True)
class Trigger(Rule, ABC):
    """A `quiet` trigger is book-keeping, and is not announced in the log."""

    steps: tuple[Step, ...]
    quiet: bool = False


class Source(NamedTuple):
    """A rule in force, and whose it is. A passive one has no `span`.

    `fixed` is a modifier's value where that was settled as the effect began. `serial` is the use
    of an ability that a `Span.ABILITY` effect ends with. Sources with the same `effect` do not
    add up; one with none always does (see `stacking`).
    """

    rule: Rule
    held: HeldAbility
    player: int
    side: int
    user: int | None
    picks: Picks
    values: dict[str, int]
    span: Span | None = None
    fixed: int | None = None
    serial: int = 0
    effect: str = ""


class Part(NamedTuple):
    """One modifier that applies, and the name and side, if any, of where it comes from."""

    op: Op
    value: Any
    source: str
    side: int | None = None


class Sources(tuple[Source, ...]):
    """Those in force on one hook. It sorts them by the units that they could be about."""

    def __init__(self, _: Iterable[Source]) -> None:
        self._about: dict[object, list[tuple[Source, Part | None]]] = {}

    def about(self, it: Any) -> list[tuple[Source, Part | None]]:
        """Those that could concern it, each modifier with its part if its value is settled."""
        key = (it.key, it.player, it.warscroll) if hasattr(it, "warscroll") else None
        found = self._about.get(key)
        if found is None:
            found = self._about[key] = [
                (source, _settled_part(source))
                for source in self
                if key is None or not (who := source.rule.who) or who.could_hold(source, it)
            ]
        return found

    @cached_property
    def keywords(self) -> frozenset[str]:
        """Of those on `KEYWORDS`: every word that they give or take, less any bracket."""
        words = (cast("Modifier", source.rule).value for source in self)
        return frozenset(word.removeprefix("-").partition(" (")[0] for word in words)


InForce = dict[Hook, Sources]


def _settled_part(source: Source) -> Part | None:
    if not isinstance(source.rule, Modifier):
        return None
    value = source.rule.value if source.fixed is None else source.fixed
    return None if isinstance(value, Computed) else _part(source, value)


def _part(source: Source, value: Any) -> Part:
    held = source.held
    op = cast("Modifier", source.rule).op
    return Part(op, value, held.name, None if held.neutral else source.side)


def index(sources: Iterable[Source], before: InForce) -> InForce:
    """By hook. Where a hook's are as `before`, so is what has been sorted out among them."""
    by_hook: dict[Hook, list[Source]] = {}
    for source in sources:
        by_hook.setdefault(source.rule.hook, []).append(source)
    return {
        hook: kept if (kept := before.get(hook)) and _are_same(kept, each) else Sources(each)
        for hook, each in by_hook.items()
    }


def _are_same(one: Sequence[Source], other: Sequence[Source]) -> bool:
    return len(one) == len(other) and all(map(is_, one, other))


def is_live(source: Source, user: Unit | None) -> bool:
    """A unit's passive needs it on the battlefield; a lasting effect outlives it."""
    return user is None or user.on_table or bool(source.span) or source.held.ability.anywhere


def ask(
    state: State,
    stat: Hook,
    it: Any,
    other: Unit | None = None,
    weapon: Weapon | None = None,
    cause: Use | None = None,
    player: int | None = None,
) -> Sequence[Part]:
    """The modifiers to `stat` that apply to `it` now, the most recent last. See `layers`."""
    sources = state.in_force.get(stat)
    if not sources or not (likely := sources.about(it)):
        return ()
    under_way = working.on
    if under_way and (stat in under_way or (KEYWORDS in under_way and stat is not SWITCHED_OFF)):
        return ()
    spared = weapon is not None and stat.augments and is_companion(state, it, weapon)
    if spared and NO_COMPANION in state.in_force and ask(state, NO_COMPANION, it, other, weapon):
        spared = False
    found: list[tuple[Source, Part]] = []
    under_way.append(stat)
    try:
        for source, part in likely:
            rule: Any
            rule, held, owner, side, user_id, picks, values, _, _, _, _ = source
            user = None if user_id is None else state.units[user_id]
            # A unit's own coherency range already applies as it is being set up (Core Rules 15.1).
            live = is_live(source, user) or (stat is COHERENCY and user is it)
            if not live or (rule.who is None and owner != player):
                continue
            context = Context(
                state, held, owner, side, user, picks, values, it, other, weapon, cause
            )
            if not rule.concerns(context, it):
                continue
            part = part or _part(source, rule.value.value(context, it))
            friendly = spared and side == it.side and not held.neutral
            if not friendly or rule.companions or is_negative(part):
                found.append((source, part))
    finally:
        under_way.pop()
    if len(found) < 2:
        return [found[0][1]] if found else ()
    return _in_order(state, found)


def _in_order(state: State, found: list[tuple[Source, Part]]) -> list[Part]:
    """The same passive never affects a unit twice (Core Rules 5.3)."""
    effects: dict[str | int, tuple[int, Part]] = {}
    for source, part in found:
        recency = 0 if source.held.neutral else 2 if source.side == state.active else 1
        rival = effects.get(source.effect)
        if rival is None or rival[0] <= recency:
            effects[source.effect or len(effects)] = recency, part
    return [part for _, part in sorted(effects.values(), key=itemgetter(0))]


def is_companion(state: State, unit: Unit | None, weapon: Weapon | None) -> bool:
    if weapon is None or weapon.companion:
        return weapon is not None
    gains = GAINS_COMPANION in state.in_force and unit is not None
    return gains and bool(ask(state, GAINS_COMPANION, unit, None, weapon))


def is_flagged(context: Context, hook: Hook, unit: Unit | None, other: Unit | None = None) -> bool:
    """Whether an `Alteration` on the hook applies to the unit, about this context's ability."""
    rules = (source.rule for source in context.state.in_force.get(hook, ()))
    if not any(isinstance(rule, Alteration) and rule.covers(context.held) for rule in rules):
        return False
    return bool(ask(context.state, hook, unit, other, cause=context.as_use()))


def is_switched_off(context: Context) -> bool:
    return is_flagged(context, SWITCHED_OFF, context.user)


def ignores_ability(context: Context, unit: Unit) -> bool:
    return is_flagged(context, UNAFFECTED, unit, context.user)


def is_negative(part: Part) -> bool:
    if part.op is Op.ADD:
        return bool(part.value < 0)
    return part.op is Op.CAP or (part.op is Op.MULTIPLY and part.value < 1)


def heeded(
    state: State,
    stat: Stat,
    parts: Sequence[Part],
    unit: Unit,
    other: Unit | None = None,
    weapon: Weapon | None = None,
    cause: Use | None = None,
) -> Sequence[Part]:
    """`parts`, less those that the unit ignores. A maximum is no modifier, so it stands."""
    ignored = granted(ask(state, stat.ignored, unit, other, weapon, cause)) if parts else ()
    if not ignored:
        return parts
    return [p for p in parts if p.op is Op.CAP or not _is_among(p, ignored, unit)]


def _is_among(part: Part, sorts: list[str], unit: Unit) -> bool:
    own = [ALL]
    if part.op in (Op.ADD, Op.MULTIPLY):
        own.append(NEGATIVE if is_negative(part) else POSITIVE)
    if part.side == 1 - unit.side:
        own += [sort + THEIRS for sort in own]
    return any(sort in sorts for sort in own)


def ask_heeded(
    state: State, stat: Stat, unit: Unit, other: Unit | None = None, weapon: Weapon | None = None
) -> Sequence[Part]:
    parts = ask(state, stat, unit, other, weapon)
    if parts and stat.ignored in state.in_force:
        return heeded(state, stat, parts, unit, other, weapon)
    return parts


def granted(parts: Sequence[Part]) -> list[Any]:
    return [part.value for part in parts] if parts else []


def added(parts: Sequence[Part]) -> int:
    return sum([part.value for part in parts if part.op is Op.ADD]) if parts else 0


def factor(parts: Sequence[Part]) -> float:
    """What a roll is multiplied by, before anything is added to it (Core Rules 27.0)."""
    product = 1.0
    for part in parts:
        if part.op is Op.MULTIPLY:
            product *= part.value
    return product


def latest(parts: Sequence[Part], base: Any) -> Any:
    """The value set by the most recent modifier that sets one, or else `base`."""
    for part in parts:
        if part.op is Op.SET:
            base = part.value
    return base


class Characteristic(NamedTuple):
    """A characteristic with its modifiers. Dice are rolled first, then modified (Core Rules 27)."""

    dice: Dice
    parts: Sequence[Part] = ()
    floor: int = 1

    @classmethod
    def of(cls, base: int | Dice, parts: Sequence[Part], floor: int = 1) -> Characteristic:
        return cls(Dice.of(latest(parts, base)), parts, floor)

    def given(self, rolled: int) -> int:
        return _adjusted(rolled, self.parts, self.floor) if self.parts else rolled

    @property
    def mean(self) -> float:
        """Exact unless a modifier rounds, floors or caps a random value."""
        dice = self.dice
        if not dice.count:
            return self.given(dice.plus)
        return (self.given(dice.count + dice.plus) + self.given(dice.most)) / 2


def modified(base: int, parts: Sequence[Part], floor: int = 1) -> int:
    return _adjusted(latest(parts, base), parts, floor) if parts else base


def _adjusted(value: int, parts: Sequence[Part], floor: int) -> int:
    for part in parts:
        if part.op is Op.MULTIPLY:
            value = (ceil if isinstance(part.value, RoundedUp) else int)(value * part.value)
    value = max(floor, value + added(parts))
    return min([value, *(part.value for part in parts if part.op is Op.CAP)])

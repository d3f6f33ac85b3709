"""Passive effects that happen at a moment, the active player's first (Core Rules 5.4, 30)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import THAT, THAT_OTHER, Use
from spearhead.engine.events import Declared, Tag
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Source, Trigger, is_live
from spearhead.engine.roll import Roll
from spearhead.engine.state import State
from spearhead.engine.stats import Moment
from spearhead.engine.unit import Model, Unit
from spearhead.engine.warscroll import Weapon


def follow(battle: Battle, steps: Iterable[Step], use: Use) -> Procedure[None]:
    for step in steps:
        if use.cancelled:
            return
        yield from step.run(battle, use)


def fire(
    battle: Battle,
    moment: Moment,
    it: Any = None,
    other: Unit | None = None,
    weapon: Weapon | None = None,
    *,
    side: int | None = None,
    roll: Roll | None = None,
    model: Model | None = None,
    scratch: Any = None,
) -> Procedure[None]:
    """Run the triggers that concern `it`. With `side`, those with no `who` fire for it alone."""
    state, cause = battle.state, battle.using
    sources: tuple[Source, ...] = state.in_force.get(moment, ())
    if len(sources) > 1:
        sources = tuple(sorted(sources, key=lambda source: source.side != state.active))
    fired: list[str] = []
    for source in sources:
        if use := firing(state, source, cause, it, other, side):
            use.weapon, use.roll, use.model, use.scratch = weapon, roll, model, scratch
            if source.rule.concerns(use, it) and _is_first(state, source, it, fired):
                yield from run_trigger(battle, source, use)


def _is_first(state: State, source: Source, it: Any, fired: list[str]) -> bool:
    """A unit picked twice for one lasting effect is affected by it once (Core Rules 28.1)."""
    if not (source.span and source.effect and it is not None and state.plan.has_pieces):
        return True
    if not any(it.key in keys for role, keys in source.picks.items() if role != THAT):
        return True
    fired.append(source.effect)
    return fired.count(source.effect) == 1


def firing(
    state: State,
    source: Source,
    cause: Use | None,
    it: Any,
    other: Unit | None = None,
    side: int | None = None,
) -> Use | None:
    """What the trigger's words would refer to, if it is live and is for that side."""
    user = None if source.user is None else state.units[source.user]
    if not is_live(source, user) or (source.rule.who is None and side not in (None, source.side)):
        return None
    named = {THAT: (it.key,) if it else (), THAT_OTHER: (other.key,) if other else ()}
    picks = source.picks | named
    use = Use(state, source.held, source.player, source.side, user, picks, source.values)
    use.subject, use.other, use.cause = it, other, cause
    use.serial = cause.serial if cause else 0
    return use


def run_trigger(battle: Battle, source: Source, use: Use) -> Procedure[None]:
    rule, held = source.rule, source.held
    assert isinstance(rule, Trigger)
    if not rule.quiet and battle.log is not None:
        player, user = battle.state.players[source.player].tag, use.user
        battle.emit(Declared(Tag(held.key, held.name), player, user.tag if user else None, True))
    return follow(battle, rule.steps, use)


def defer(battle: Battle, moment: Moment, unit: Unit) -> None:
    """Put off the triggers for the unit, as it stands now, until this ability is resolved."""
    state, cause = battle.state, battle.using
    fired: list[str] = []
    for source in state.in_force.get(moment, ()):
        who, use = source.rule.who, firing(state, source, cause, unit)
        if cause and use and who and who.holds(use, unit) and _is_first(state, source, unit, fired):
            use.scratch = unit.shape  # Where it stood before.
            cause.delayed.append(((_Deferred(source),), use))


@dataclass(frozen=True)
class _Deferred(Step):
    source: Source

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        when = self.source.rule.when
        if is_live(self.source, use.user) and (when is None or when.holds(use, use.subject)):
            yield from run_trigger(battle, self.source, use)

    def describe(self) -> str:
        return self.source.rule.describe()

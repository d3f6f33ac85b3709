"""Passive effects that happen at a moment, the active player's first (Core Rules 5.4, 30)."""

from collections.abc import Iterable
from typing import Any

from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import THAT, THAT_OTHER, Use
from spearhead.engine.events import Declared, Tag
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Trigger, is_live
from spearhead.engine.roll import Roll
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
    sources = state.in_force.get(moment, ())
    if len(sources) > 1:
        sources = tuple(sorted(sources, key=lambda source: source.side != state.active))
    named = {THAT: (it.key,) if it else (), THAT_OTHER: (other.key,) if other else ()}
    for source in sources:
        rule, held = source.rule, source.held
        assert isinstance(rule, Trigger)
        user = None if source.user is None else state.units[source.user]
        if not is_live(source, user) or (rule.who is None and side not in (None, source.side)):
            continue
        picks = source.picks | named
        use = Use(state, held, source.player, source.side, user, picks, source.values)
        use.subject, use.other, use.weapon, use.cause = it, other, weapon, cause
        use.roll, use.model, use.scratch = roll, model, scratch
        use.serial = cause.serial if cause else 0
        if not rule.concerns(use, it):
            continue
        if not rule.quiet and battle.log is not None:
            player = state.players[source.player].tag
            battle.emit(
                Declared(Tag(held.key, held.name), player, user.tag if user else None, True)
            )
        yield from follow(battle, rule.steps, use)

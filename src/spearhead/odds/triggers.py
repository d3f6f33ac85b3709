"""Finds the triggers that could fire during a roll, without firing them."""

from collections.abc import Iterator
from typing import TypeVar, cast

from spearhead.engine import stats
from spearhead.engine.context import Context
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Rule, Source, Trigger, is_live
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Weapon

S = TypeVar("S", bound=Step)


def triggers(
    state: State,
    moment: stats.Moment,
    unit: Unit,
    other: Unit | None = None,
    weapon: Weapon | None = None,
) -> Iterator[tuple[Source, Context]]:
    """Those that are about the unit, whether or not their other conditions hold."""
    for source in state.in_force.get(moment, ()):
        rule, held, player, side, user_id, picks, values, *_ = source
        user = None if user_id is None else state.units[user_id]
        context = Context(state, held, player, side, user, picks, values, unit, other, weapon)
        concerned = rule.who.holds(context, unit) if rule.who else side == unit.side
        if concerned and is_live(source, user):
            yield source, context


def steps_at(
    state: State,
    moment: stats.Moment,
    kind: type[S],
    unit: Unit,
    other: Unit | None = None,
    weapon: Weapon | None = None,
) -> list[tuple[S, Context]]:
    """The triggers that would fire and that consist of one step of this kind."""
    if moment not in state.in_force:
        return []
    return [
        (step, context)
        for source, context in triggers(state, moment, unit, other, weapon)
        if isinstance(step := only_step(source.rule), kind) and source.rule.concerns(context, unit)
    ]


def only_step(trigger: Rule) -> Step | None:
    steps = cast("Trigger", trigger).steps
    return steps[0] if len(steps) == 1 else None


def suits_any(rule: Rule, context: Context, weapons: list[Weapon]) -> bool:
    return rule.weapons is None or any(rule.weapons.holds(context, each) for each in weapons)

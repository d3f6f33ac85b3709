"""What it is worth to gain or spend a mark."""

from dataclasses import replace
from functools import lru_cache

from spearhead.abilities import Mark
from spearhead.abilities.advanced.tokens import Burden
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.marks import Clear, Gain, Spend
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy.appraisal import UNKNOWN, appraise, for_us, worth
from spearhead.agents.greedy.effects import standing
from spearhead.agents.greedy.reading import Chain, mean_of, turned_on, units_of
from spearhead.agents.greedy.survey import Survey
from spearhead.engine.ability import Ability, HeldAbility
from spearhead.engine.context import Context
from spearhead.engine.declarations import parts_of
from spearhead.engine.language import Condition, conjuncts
from spearhead.engine.modifiers import Modifier
from spearhead.engine.repertoire import Repertoire
from spearhead.engine.unit import Unit

_SHARED_USE = 0.2  # What it costs to count against a limit that other abilities share.


@worth.register
def _gain(step: Gain, survey: Survey, context: Context) -> float:
    mark, total = step.mark, 0.0
    if isinstance(mark, Burden) and step.to:
        return _burden(survey, units_of(step.to, context), mean_of(step.amount, context))
    if mark.internal and mark.most is None and mark in _limits(context.held):
        return -_SHARED_USE * for_us(survey, context.side)
    for holder in step.to.select(context) if step.to else (None,):
        if mark.most is None or mark.read(context, holder) < mark.most:
            busy = 0.5 if holder is None else standing(survey, holder)
            if mark.shared and isinstance(holder, Unit):
                # A mark that both players share makes a unit a prize.
                busy = -for_us(survey, holder.side) * busy / rating(holder).worth * 5
            total += UNKNOWN * (0.5 + busy) * max(1.0, mean_of(step.amount, context)) ** 0.5
    unlocked = _unlocked_worth(survey, mark, context) if total and step.to is None else 0.0
    return total * for_us(survey, context.side) + unlocked


@lru_cache(maxsize=256)
def _limits(held: HeldAbility) -> list[Mark]:
    return parts_of(getattr(held.ability, "when", None), Mark)


def _unlocked_worth(survey: Survey, mark: Mark, context: Context) -> float:
    """A player's passing status is worth what it switches on while it lasts."""
    if mark.most != 1 or context.side != survey.side:
        return 0.0
    total = 0.0
    for held, steps in _unlocked(survey.state.players[context.player].repertoire, mark):
        users = [u for u in survey.friends if held.belongs_to(u)] if held.of_unit else [None]
        uses = (replace(context, held=held, user=user) for user in users)
        total += max([0.0, *(appraise(survey, steps, use) for use in uses)])
    return total


@lru_cache(maxsize=256)
def _unlocked(repertoire: Repertoire, mark: Mark) -> list[tuple[HeldAbility, Chain]]:
    def needs_it(when: Condition | None) -> bool:
        return when is not None and mark.held in conjuncts(when)

    found: list[tuple[HeldAbility, Chain]] = []
    for held in repertoire.all if mark.span else ():
        ability = held.ability
        rules = [r for r in ability.rules if isinstance(r, Modifier) and needs_it(r.when)]
        if rules and mark.span:
            found.append((held, (Lasting(mark.span, tuple(map(turned_on, rules))),)))
        if isinstance(ability, Ability) and needs_it(ability.when):
            steps = ability.declare_steps + ability.effect_steps
            # One that gains a mark might lead back here, and the others need more to be judged.
            if not (parts_of(steps, Gain) or ability.reaction or ability.by):
                found.append((held, steps))
    return found


@worth.register(Spend)
@worth.register(Clear)
def _spend(step: Spend | Clear, survey: Survey, context: Context) -> float:
    cost = mean_of(step.amount, context) if isinstance(step, Spend) else 0.1
    if isinstance(step.mark, Burden) and step.of:
        return -_burden(survey, units_of(step.of, context), cost)
    return -0.003 * survey.turns_left * cost * for_us(survey, context.side)


def _burden(survey: Survey, units: list[Unit], number: float) -> float:
    """Not every one will have done its harm by the end of the battle."""
    return sum(-for_us(survey, unit.side) * survey.harm(unit, number / 2) for unit in units)

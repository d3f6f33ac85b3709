"""What the steps of an ability are worth, judged from their declaration alone."""

from dataclasses import replace
from functools import singledispatch
from typing import Any

from spearhead.abilities import OneOf, acting, flow, harm, moving, rolling
from spearhead.abilities.advanced.destruction import Destroy
from spearhead.abilities.advanced.magic import CastingRoll
from spearhead.abilities.advanced.numbers import Note
from spearhead.abilities.advanced.roll_tables import RollForResult
from spearhead.abilities.advanced.rolling import RollPool, RollSeveral
from spearhead.abilities.blocks import Block
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.picks import Pick, PickAll, PickWeapon
from spearhead.agents.estimates.chances import dice_chance
from spearhead.agents.estimates.futility import is_scarce
from spearhead.agents.estimates.ratings import kill_chance, rating
from spearhead.agents.greedy import combat, moves, twists
from spearhead.agents.greedy.dice import fresh_worth, roll_worth
from spearhead.agents.greedy.effects import SLIGHT, modifier_worth, standing
from spearhead.agents.greedy.reading import Chain, mean_of, units_of
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.clock import Span
from spearhead.engine.context import THAT, THAT_OTHER, Context
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Modifier, Op, Trigger
from spearhead.engine.roll import Roll
from spearhead.engine.unit import Status, Unit
from spearhead.odds.unit_means import unwarded
from spearhead.rules.characteristics import has_keyword

UNKNOWN = 0.25
"""The worth of a step that is not understood: armies have abilities because they help."""

_ACROSS_THE_TABLE = 30.0


def appraise(survey: Survey, steps: Chain, context: Context) -> float:
    """What following these steps is worth to the survey's side, with the best picks made."""
    total = 0.0
    for index, step in enumerate(steps):
        rest = steps[index + 1 :]
        if isinstance(step, Pick):
            return total + _best_picks(survey, step, rest, context)
        if isinstance(step, PickWeapon):
            ways = (appraise(survey, rest, way) for way in step.outcomes(context))
            return total + max(ways, default=0.0)
        if isinstance(step, rolling.On) and _is_declared(step, context):
            whole = rolling.On(step.needs, *step.steps, *rest, dice=step.roll.dice)
            return total + worth(whole, survey, context)  # The effect needs what it picks.
        if isinstance(step, PickAll):
            context = context.having_picked(step.as_.name, step.keys(context))
        elif isinstance(step, RollSeveral):
            context = _having_rolled(context, 3.5 * mean_of(step.number, context))
        elif isinstance(step, RollPool):
            context = _having_spread(context, round(mean_of(step.dice, context)))
        elif isinstance(step, Note):
            noted = {step.number.name: round(mean_of(step.amount, context))}
            context = replace(context, values=context.values | noted)
        elif isinstance(step, CastingRoll):
            context = _having_cast(context, step.needs)
        elif isinstance(step, rolling.RollDice):
            context = _having_rolled(context, step.dice.mean)
        elif twists.is_of_the_plan(context) and (found := twists.tried(survey, step, context)):
            total, context = total + found[0], found[1]
        else:
            total += worth(step, survey, context)
    return total


def _is_declared(step: Step, context: Context) -> bool:
    return any(step is each for each in getattr(context.held.ability, "declare_steps", ()))


def pick_worth(survey: Survey, pick: Pick, rest: Chain, context: Context, thing: Any) -> float:
    after = context.having_picked(pick.as_.name, (thing.key,))
    if twists.is_of_the_plan(context) and (stake := twists.stake_in_the_pick(survey, rest, after)):
        return stake
    value = appraise(survey, rest, after)
    # Where nothing else tells the candidates apart, the one in the thick of things is best.
    return value * (1 + 0.05 * standing(survey, thing)) if value > 0 else value


def _best_picks(survey: Survey, pick: Pick, rest: Chain, context: Context) -> float:
    things = pick.things.select(context)
    values = sorted((pick_worth(survey, pick, rest, context, it) for it in things), reverse=True)
    if not values:
        return appraise(survey, rest, context.having_picked(pick.as_.name, ()))
    number = max(1, round(mean_of(pick.number, context)))
    return values[0] + sum(value for value in values[1:number] if value > 0)


def _having_rolled(context: Context, total: float) -> Context:
    return replace(context, values=context.values | {"roll": round(total)})


def _having_cast(context: Context, needs: int) -> Context:
    """With a roll that just succeeds, for an effect that goes by it."""
    roll = Roll(stats.CASTING, context.player, context.user, [needs // 2, needs - needs // 2])
    return replace(_having_rolled(context, needs), roll=roll)


def _having_spread(context: Context, dice: int) -> Context:
    """With a handful whose faces are spread evenly from 1 to 6."""
    faces = [1 + (6 * die + 3) // dice for die in range(dice)]
    return replace(context, roll=Roll(stats.ABILITY_ROLL, context.player, context.user, faces))


def for_us(survey: Survey, side: int) -> int:
    return 1 if side == survey.side else -1


@singledispatch
def worth(step: Step, survey: Survey, context: Context) -> float:
    return 0.0 if step.idle(context) else UNKNOWN * for_us(survey, context.side)


# Steps that hold others


@worth.register
def _block(step: Block, survey: Survey, context: Context) -> float:
    return appraise(survey, step.steps, context)


@worth.register
def _if(step: flow.If, survey: Survey, context: Context) -> float:
    if step.condition.holds(context, context.user):
        return appraise(survey, step.steps, context)
    # It may come true by the time that it is tested, after a roll or some damage.
    return appraise(survey, step.otherwise, context) or 0.3 * appraise(survey, step.steps, context)


@worth.register
def _each(step: flow.Each, survey: Survey, context: Context) -> float:
    each = (context.having_picked(step.as_.name, (t.key,)) for t in step.things.select(context))
    return sum(appraise(survey, step.steps, one) for one in each)


@worth.register
def _repeat(step: flow.Repeat, survey: Survey, context: Context) -> float:
    return mean_of(step.times, context) * appraise(survey, step.steps, context)


@worth.register
def _may(step: flow.May, survey: Survey, context: Context) -> float:
    return max(0.0, appraise(survey, step.steps, context))


@worth.register
def _one_of(step: OneOf, survey: Survey, context: Context) -> float:
    options = [o for o in step.options if o.when is None or o.when.holds(context, context.user)]
    values = [appraise(survey, option.steps, context) for option in options]
    ours = (context.side == survey.side) != step.opponent
    return (max if ours else min)(values, default=0.0)


@worth.register
def _on(step: rolling.On, survey: Survey, context: Context) -> float:
    dice, plus = step.roll.dice, mean_of(step.roll.plus or 0, context)
    needs = mean_of(step.needs, context)
    chance = dice_chance(dice, round(needs - plus))
    passed = _having_rolled(context, (max(needs, dice.count) + dice.most) / 2)
    value = chance * appraise(survey, step.steps, passed)
    return value + (1 - chance) * appraise(survey, step.otherwise, _having_rolled(context, 1))


@worth.register
def _table(step: RollForResult, survey: Survey, context: Context) -> float:
    return sum(
        (dice_chance(step.roll.dice, row.lowest) - dice_chance(step.roll.dice, row.highest + 1))
        * appraise(survey, row.steps, _having_rolled(context, (row.lowest + row.highest) / 2))
        for row in step.steps
    )


@worth.register
def _lasting(step: Lasting, survey: Survey, context: Context) -> float:
    span = Span.PHASE if step.span is Span.ABILITY else step.span
    raised = {rule.hook for rule in step.rules if isinstance(rule, Modifier) and rule.op is Op.ADD}
    total = 0.0
    for rule in step.rules:
        if isinstance(rule, Modifier):
            if rule.op is Op.CAP and rule.hook in raised:
                continue  # It only limits the bonus beside it.
            total += modifier_worth(survey, rule, context, span)
        elif isinstance(rule, Trigger):
            total += _trigger_worth(survey, rule, context)
    return total


def _trigger_worth(survey: Survey, rule: Trigger, context: Context) -> float:
    context = replace(context, roll=None)  # It fires on rolls that are yet to be made.
    if rule.who is None:
        return appraise(survey, rule.steps, context)
    total = 0.0
    for unit in units_of(rule.who, context):
        foes = survey.engaged.get(unit.id, ())
        fired = context.having_picked(THAT, (unit.key,))
        fired.pick(THAT_OTHER, tuple(survey.state.units[foe].key for foe in foes[:1]))
        fired.subject = unit
        gain = appraise(survey, rule.steps, fired) or 2 * SLIGHT
        total += gain * _firings(survey, rule, unit)
    return total


def _firings(survey: Survey, rule: Trigger, unit: Unit) -> float:
    """How often the trigger is likely to fire for the unit."""
    foes = [survey.state.units[foe] for foe in survey.engaged.get(unit.id, ())]
    if not foes or rule.hook not in (stats.MODEL_SLAIN, stats.DESTROYED):
        return (1.5 if foes else 0.5) * (0.5 + standing(survey, unit))
    damage = sum(survey.forecast(foe, unit) / len(survey.engaged[foe.id]) for foe in foes)
    if rule.hook is stats.DESTROYED or len(unit.alive) == 1:
        return kill_chance(damage, unit)
    return min(len(unit.alive), max(0.0, (damage + unit.damage) / unit.warscroll.health - 0.5))


# Damage and healing


@worth.register
def _mortal(step: harm.MortalDamage, survey: Survey, context: Context) -> float:
    amount = mean_of(step.amount, context)
    return sum(
        -for_us(survey, unit.side) * survey.harm(unit, amount * unwarded(survey.state, unit))
        for unit in units_of(step.to, context)
    )


@worth.register
def _past_wards(step: harm.DamagePastWards, survey: Survey, context: Context) -> float:
    points, units = mean_of(step.points, context), units_of(step.to, context)
    return sum(-for_us(survey, unit.side) * survey.harm(unit, points) for unit in units)


@worth.register
def _slay(step: harm.SlayModel, survey: Survey, context: Context) -> float:
    units = units_of(step.of, context)
    return sum(-for_us(survey, u.side) * survey.harm(u, u.warscroll.health) for u in units)


@worth.register
def _destroy(step: Destroy, survey: Survey, context: Context) -> float:
    units = units_of(step.who, context)
    return sum(-for_us(survey, u.side) * survey.harm(u, rating(u).health) for u in units)


def mending(survey: Survey, unit: Unit, health: float) -> float:
    rated = rating(unit)
    return for_us(survey, unit.side) * health / rated.health * rated.worth * survey.point_worth


@worth.register
def _heal(step: harm.Heal, survey: Survey, context: Context) -> float:
    amount, units = mean_of(step.amount, context), units_of(step.who, context)
    return sum(mending(survey, unit, min(amount, unit.damage)) for unit in units)


@worth.register
def _return(step: harm.ReturnModels, survey: Survey, context: Context) -> float:
    amount, units = mean_of(step.amount, context), units_of(step.to, context)
    models = ((u, min(step.models_for(context, u, amount), len(u.slain))) for u in units)
    return sum(mending(survey, u, number * u.warscroll.health) for u, number in models)


# Moving and acting


def _own(survey: Survey, units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.side == survey.side]


@worth.register
def _move(step: moving.Move, survey: Survey, context: Context) -> float:
    units, total = units_of(step.who, context), 0.0
    for unit in _own(survey, units):
        inches = survey.move(unit) if step.inches is None else mean_of(step.inches, context)
        total += moves.move_gain(survey, unit, inches) + SLIGHT * (not step.must)
    return total + SLIGHT * (len(units) - len(_own(survey, units)))


@worth.register
def _set_up(step: moving.SetUp, survey: Survey, context: Context) -> float:
    if twists.is_of_the_plan(context):
        return twists.set_up_worth(survey, step, context)
    return sum(
        0.6 * moves.move_gain(survey, unit, _ACROSS_THE_TABLE) - SLIGHT * (not step.optional)
        if unit.on_table
        else 1 + rating(unit).worth * survey.point_worth
        for unit in _own(survey, list(step.who.select(context)))
    )


@worth.register
def _replace(step: moving.Replace, survey: Survey, context: Context) -> float:
    total = 0.0
    for unit in step.who.select(context):
        size = len(unit.roster)
        share = 1.0 if step.models is None else min(1.0, mean_of(step.models, context) / size)
        total += 0.4 + share * rating(unit).worth * survey.point_worth
        if share < 1 and has_keyword(survey.state, unit, kw.REINFORCEMENTS):
            total -= 0.6 * rating(unit).worth * survey.point_worth
    return total


@worth.register(moving.Reserve)
@worth.register(moving.HoldBack)
def _reserve(step: moving.Reserve | moving.HoldBack, survey: Survey, context: Context) -> float:
    """One lesser unit in reserve can arrive wherever a card needs it. A hero would be alone."""
    waiting = sum(u.status is Status.RESERVE and u.side == survey.side for u in survey.state.units)
    rated = map(rating, step.who.select(context))
    return sum((-1 if each.hero else 1) / each.worth - waiting for each in rated)


@worth.register
def _use(step: acting.UseAbility, survey: Survey, context: Context) -> float:
    units = _own(survey, units_of(step.who, context))
    if step.name == kw.CHARGE:
        return sum(combat.charge_worth(survey, unit, is_scarce(context.held)) for unit in units)
    if step.name == kw.RETREAT:
        unharmed = isinstance(step, acting.SafeRetreat)
        return sum(moves.retreat_gain(survey, unit, unharmed) for unit in units)
    return sum(use_worth(survey, unit, step.name) for unit in units)


def use_worth(survey: Survey, unit: Unit, name: str) -> float:
    """What it is worth for the unit to use that universal ability now."""
    if name == kw.CHARGE:
        return combat.charge_worth(survey, unit)
    if name == kw.RETREAT:
        return moves.retreat_gain(survey, unit)
    if name in (kw.SHOOT, kw.FIGHT):
        blows = (combat.blow(survey, unit, e, name == kw.SHOOT) for e in survey.enemies)
        return 0.7 * max(blows, default=0.0)
    return moves.move_gain(survey, unit, survey.move(unit))


@worth.register(flow.Allocate)
def _nothing(step: Step, survey: Survey, context: Context) -> float:
    return 0.0


@worth.register
def _cancel(step: flow.Cancel, survey: Survey, context: Context) -> float:
    return -2 * UNKNOWN * for_us(survey, context.cause.side) if context.cause else UNKNOWN


# Rolls


def _roll_in_hand(context: Context) -> Roll | None:
    return context.roll or (context.cause.roll if context.cause else None)


@worth.register
def _reroll(step: rolling.Reroll, survey: Survey, context: Context) -> float:
    roll = _roll_in_hand(context)
    if roll is None:
        return UNKNOWN / 2
    gain = fresh_worth(survey, roll) - roll_worth(survey, roll, roll.total)
    return gain * for_us(survey, survey.state.players[roll.player].side)


@worth.register
def _adjust(step: rolling.AdjustRoll, survey: Survey, context: Context) -> float:
    roll = _roll_in_hand(context)
    if roll is None:
        return UNKNOWN / 2
    total = roll.total + step.sign * mean_of(step.amount, context)
    gain = roll_worth(survey, roll, total) - roll_worth(survey, roll, roll.total)
    return gain * for_us(survey, survey.state.players[roll.player].side)

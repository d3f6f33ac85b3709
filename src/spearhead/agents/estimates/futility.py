"""Whether an ability could change nothing, judged from the position and its declared words.

The test is one-sided. An ability is futile only if no roll and no move could make anything of it,
leaving aside other abilities that are yet to be used. A word that is not known here counts as
doing something, and so does an effect that outlasts this turn.
"""

from collections.abc import Iterator, Sequence

from spearhead.abilities import OneOf
from spearhead.abilities.acting import UseAbility
from spearhead.abilities.advanced.tokens import Burden
from spearhead.abilities.blocks import Block
from spearhead.abilities.flow import Each, If, May, Option, Repeat
from spearhead.abilities.harm import present
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.marks import Spend
from spearhead.abilities.picks import Pick, PickAll, PickWeapon
from spearhead.abilities.rolling import On, Reroll
from spearhead.abilities.weapons import PICKED
from spearhead.abilities.wording import Told
from spearhead.agents.estimates.reach import Reach
from spearhead.agents.estimates.relevance import could_come_into_play
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.ability import HeldAbility
from spearhead.engine.clock import Span
from spearhead.engine.context import Context
from spearhead.engine.decisions import Offer
from spearhead.engine.language import Step
from spearhead.rules.advanced.origins import from_each_origin

PLAIN_BLOCKS = (Told, May, If, On, Repeat, Option)
"""Blocks that do nothing but follow their steps, or not."""


def is_scarce(held: HeldAbility) -> bool:
    """Whether it is a command, or can be used only once in a battle."""
    limit = getattr(held.ability, "limit", None)
    once = limit is not None and limit.span is Span.BATTLE
    return once or held.card is not None or held.is_a(kw.COMMAND)


def is_futile(offer: Offer) -> bool:
    """Whether the ability could change nothing, whatever is picked for it."""
    return all(map(is_futile_with, from_each_origin(offer.context)))


def is_futile_with(context: Context) -> bool:
    """Whether the context's ability could change nothing, given the picks that it holds.

    To judge an option of a pending pick, pass `decision.context.having_picked(name, keys)`.
    """
    ability = context.held.declared
    declared = [step for step in ability.declare_steps if not isinstance(step, Spend)]
    return not _matters((*declared, *ability.effect_steps), context)


def is_futile_pick(context: Context, pick: Pick, keys: tuple[str, ...]) -> bool:
    """Whether these, as the answer to a pick of the declare step, leave the ability futile."""
    declared = getattr(context.held.ability, "declare_steps", ())
    if not any(step is pick for step in declared):
        return False
    return is_futile_with(context.having_picked(pick.as_.name, keys))


def _matters(steps: Sequence[Step], context: Context) -> bool:
    """It stops at the first step that could change something, so each sees the real position."""
    for index, step in enumerate(steps):
        rest = steps[index + 1 :]
        if isinstance(step, Pick | PickAll | PickWeapon):
            return any(_matters(rest, each) for each in _after_picking(step, context))
        if isinstance(step, Block) and type(step) in PLAIN_BLOCKS:
            ways = (step.steps, step.otherwise)
            return any(_matters((*way, *rest), context) for way in ways)
        if isinstance(step, OneOf):
            return any(_matters((*option.steps, *rest), context) for option in step.options)
        if isinstance(step, Spend) and rest and not isinstance(step.mark, Burden):
            continue  # It is the price of the rest.
        if isinstance(step, Lasting) and any(isinstance(later, UseAbility) for later in rest):
            return True  # It may be what makes that possible.
        if _step_matters(step, context):
            return True
    return False


def _after_picking(step: Pick | PickAll | PickWeapon, context: Context) -> Iterator[Context]:
    name = PICKED if isinstance(step, PickWeapon) else step.as_.name
    declared = any(step is each for each in context.held.declared.declare_steps)
    if declared and name in context.picks:
        yield context
    else:
        yield from list(step.outcomes(context)) or [context.having_picked(name, ())]


def _step_matters(step: Step, context: Context) -> bool:
    if step.idle(context):
        return False
    match step:
        case Lasting():
            return any(could_come_into_play(rule, context, step.span) for rule in step.rules)
        case Each():
            things = step.things.select(context)
            each = (context.having_picked(step.as_.name, (thing.key,)) for thing in things)
            return any(_matters(step.steps, one) for one in each)
        case UseAbility(name=kw.CHARGE):
            reach, units = Reach(context, Span.PHASE), present(step.who, context)
            return any(reach.charge_finds(unit, reach.best_charge(unit)) for unit in units)
        case Reroll():
            roll = context.cause.roll if context.cause else None
            if roll is not None and roll.name is stats.CHARGE_ROLL and roll.unit is not None:
                reach = Reach(context, Span.PHASE)
                return reach.charge_finds(roll.unit, reach.best_charge(roll.unit))
    return True

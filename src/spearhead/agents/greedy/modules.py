"""What the steps of the optional modules and of Border War are worth."""

from spearhead.abilities.advanced import commands, lines, magic, manifestations, parts
from spearhead.abilities.players import Opponent
from spearhead.abilities.universal import PickTargets, ResolveAttacks
from spearhead.agents.estimates.goals import as_card
from spearhead.agents.estimates.ratings import health_left, rating
from spearhead.agents.greedy import assaults as assaults
from spearhead.agents.greedy import cards
from spearhead.agents.greedy import die_changes as die_changes
from spearhead.agents.greedy import marks as marks
from spearhead.agents.greedy import statuses as statuses
from spearhead.agents.greedy.appraisal import appraise, mending, use_worth, worth
from spearhead.agents.greedy.effects import SLIGHT
from spearhead.agents.greedy.meddling import COMMAND_POINT
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.context import Context
from spearhead.engine.decisions import Offer
from spearhead.engine.language import Step
from spearhead.rules.alterations import altered
from spearhead.rules.tactics import HAND_SIZE
from spearhead.rulesets import battle_tactics


def command_cost(offer: Offer) -> float:
    """A command that is not on a card takes a command point, which has other uses."""
    if kw.COMMAND not in offer.held.declared.keywords:
        return 0.0
    return COMMAND_POINT * altered(offer.context, stats.COMMAND_COST, 1)


def purchase_worth(survey: Survey, offer: Offer) -> float:
    """Desolation points are for swapping a hopeless card, without running the deck out."""
    state, side = survey.state, survey.state.sides[survey.side]
    drawn = side.hand_size + len(side.scored + side.discarded + side.aside)
    spare = len(state.plan.tactics) - drawn - HAND_SIZE * (state.plan.rounds - state.round)
    worst = min((cards.keeping_worth(survey, card) for card in survey.hand), default=1.0)
    swap = cards.FRESH_CARD - worst
    values = {
        "Fuel the Fire": swap if spare > 0 else 0.0,
        "The Engine Roars": swap,
        "Full Power!": 1.5 * swap,
        "Machinated Victory": SLIGHT * (spare < 0),
    }
    return values.get(offer.held.name, 0.0)


@worth.register(magic.DrawPower)
@worth.register(lines.ExtendLine)
@worth.register(parts.PickPart)
@worth.register(PickTargets)
def _preliminary(step: Step, survey: Survey, context: Context) -> float:
    return 0.0


@worth.register
def _chant(step: magic.ChantingRoll, survey: Survey, context: Context) -> float:
    """Even an idle prayer gathers ritual points."""
    return SLIGHT


@worth.register
def _summon(step: manifestations.Summon, survey: Survey, context: Context) -> float:
    """A manifestation is a free body in the enemy's way, which outdoes most other spells."""
    return 0.3 + 0.05 * survey.turns_left


@worth.register
def _attacks(step: ResolveAttacks, survey: Survey, context: Context) -> float:
    return use_worth(survey, context.user, kw.SHOOT) if context.user else 0.0


@worth.register
def _rally(step: commands.Rally, survey: Survey, context: Context) -> float:
    unit = context.user
    if unit is None:
        return 0.0
    lost = rating(unit).health - health_left(unit)
    return mending(survey, unit, min(commands.RALLY_ROLLS / 2, lost))


@worth.register
def _attempt(step: battle_tactics.Attempt, survey: Survey, context: Context) -> float:
    return cards.card_rank(survey, as_card(step))


@worth.register
def _opponent(step: Opponent, survey: Survey, context: Context) -> float:
    return appraise(survey, step.steps, context.as_player(survey.state.overlord(1 - context.side)))

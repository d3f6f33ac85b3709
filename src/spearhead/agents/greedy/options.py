"""Choices among named things: targets of abilities, options, and the pre-battle sequence."""

from typing import Any

from spearhead.abilities import OneOf, weapons
from spearhead.abilities.acting import UseAbility
from spearhead.abilities.advanced.numbers import PickNumber
from spearhead.abilities.advanced.picking import OpponentPicks
from spearhead.abilities.advanced.rerolls import RerollOneDie
from spearhead.abilities.advanced.statuses import PickPassive
from spearhead.abilities.cards import DiscardCard, DrawCard, PutUnderDeck
from spearhead.abilities.flow import May
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.picks import Pick, PickWeapon
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.futility import is_futile_pick
from spearhead.agents.estimates.ratings import printed_damage
from spearhead.agents.greedy import (
    appraisal,
    cards,
    combat,
    pre_battle,
    rage,
    sorcery,
    tactic_cards,
)
from spearhead.agents.greedy.appraisal import appraise
from spearhead.agents.greedy.effects import standing
from spearhead.agents.greedy.reading import sequel, turned_on
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine.clock import Span
from spearhead.engine.context import Context
from spearhead.engine.decisions import PASS, ChooseMany, ChooseOne, Offer, Topic
from spearhead.engine.grammar import listed
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Modifier
from spearhead.engine.unit import Model, Unit
from spearhead.engine.warscroll import Weapon
from spearhead.rules.advanced.origins import Origin, from_origin
from spearhead.rules.choosing import NO, YES
from spearhead.rules.stages import GO_FIRST, GO_SECOND, would_seize
from spearhead.rules.tactics import Card

_GIVING_UP = (DrawCard, DiscardCard, PutUnderDeck)  # They ask for the cards to lose.


def choose_one(survey: Survey, decision: ChooseOne, taste: int) -> Suggestion:
    """`taste` settles the choices that it has no way to weigh."""
    options = decision.options
    if not options:
        return Suggestion(PASS, "There is nothing to pick.")
    if decision.topic in pre_battle.TOPICS:
        return pre_battle.choose(survey.state, decision, taste)
    if decision.topic is Topic.FIRST_TURN and GO_FIRST.key in options:
        if tactic_cards.has_seizing(survey.state):
            return tactic_cards.first_turn(survey)
        if would_seize(survey.state, survey.side):
            return Suggestion(GO_SECOND.key, "Seizing the initiative would cost you new cards.")
        return Suggestion(GO_FIRST.key, "Going first takes the ground and strikes first.")
    values = {key: option_worth(survey, decision, thing) for key, thing in options.items()}
    ranked = sorted(values, key=lambda key: -values[key])
    best = next((key for key in ranked if not is_futile_option(decision, key)), ranked[0])
    if decision.optional and values[best] <= 0:
        return Suggestion(PASS, "None of these would help.")
    if best in (YES.key, NO.key):
        return Suggestion(
            best, "It gains more than it costs." if best == YES.key else "It costs too much."
        )
    return Suggestion(best, f"The best choice: {options[best].name}.")


def is_futile_option(decision: ChooseOne, key: str) -> bool:
    asker, context = decision.asker, decision.context
    return (
        isinstance(asker, Pick) and context is not None and is_futile_pick(context, asker, (key,))
    )


def choose_many(survey: Survey, decision: ChooseMany) -> Suggestion:
    options = decision.options
    if decision.topic is Topic.SCORE:
        return Suggestion(tuple(options)[: decision.most], "Each card is worth a victory point.")
    values = {key: option_worth(survey, decision, thing) for key, thing in options.items()}
    order = sorted(values, key=lambda key: -values[key])
    helpful = sum(value > 0 for value in values.values())
    keys = tuple(order[: max(decision.least, min(decision.most, helpful))])
    if not keys:
        return Suggestion(keys, "None of these would help.")
    return Suggestion(keys, f"Picking {listed(options[key].name for key in keys)} gains the most.")


def option_worth(survey: Survey, decision: ChooseOne | ChooseMany, thing: Any) -> float:
    asker, context = decision.asker, decision.context
    if context is None:
        seasonal = tactic_cards.option_worth(survey, decision, thing)
    else:
        seasonal = rage.option_worth(survey, asker, context, thing)
    if seasonal is not None:
        return seasonal
    if isinstance(thing, Offer) and survey.state.plan.has_pieces:
        return sorcery.offer_worth(survey, thing)
    if context is not None and isinstance(thing, Origin):
        steps = context.held.declared.declare_steps + context.held.declared.effect_steps
        return appraise(survey, steps, from_origin(context, thing))
    if context is not None and isinstance(asker, Step):
        value = _declared_worth(survey, asker, context, thing)
        if value is not None:
            return value
    if isinstance(asker, Unit):
        return _worth_to_unit(survey, decision.topic, asker, thing)
    return _apparent_worth(survey, decision, thing)


def _declared_worth(survey: Survey, asker: Step, context: Context, thing: Any) -> float | None:
    """What an option is worth by the steps that would follow, if the asking step is known."""
    if (value := sorcery.choice_worth(asker, survey, context, thing)) is not None:
        return value
    rest = sequel(context.held, asker)
    match asker:
        case Pick() if rest:
            return appraisal.pick_worth(survey, asker, rest, context, thing)
        case RerollOneDie():
            return -float(thing.key)
        case PickWeapon():
            picked = context.having_picked(weapons.PICKED, (thing.key,))
            return appraise(survey, rest, picked) + 0.01 * printed_damage(thing)
        case PickPassive():
            rules = asker.on_offer(context)[thing.key].ability.rules
            believed = tuple(turned_on(rule) for rule in rules if isinstance(rule, Modifier))
            return appraise(survey, (Lasting(Span.TURN, believed),), context)
        case OneOf():
            option = next(option for option in asker.options if option.key == thing.key)
            return appraise(survey, option.steps + rest, context)
    if thing not in (YES, NO):
        return None
    if thing is NO:
        return 0.0
    if isinstance(asker, May):
        return appraise(survey, asker.steps, context)
    if isinstance(asker, UseAbility) and context.user is not None:
        return appraisal.use_worth(survey, context.user, asker.name)
    return appraisal.worth(asker, survey, context)


def _worth_to_unit(survey: Survey, topic: Topic, unit: Unit, thing: Any) -> float:
    if isinstance(thing, Unit):
        return combat.blow(survey, unit, thing)
    if topic is Topic.CONTEST:
        for at, site in enumerate(survey.ground.sites):
            if site.place.key == thing.key:
                score = survey.presence[at].get(unit, 0)
                return survey.site_worth[at] * combat.holding_gain(survey.leads[at] - score, score)
    return 0.0


def _apparent_worth(survey: Survey, decision: ChooseOne | ChooseMany, thing: Any) -> float:
    """A guess from the option alone, for the questions that an army asks in its own way."""
    if isinstance(thing, Weapon):
        return printed_damage(thing)
    if isinstance(thing, Card):
        promise = cards.card_rank(survey, thing.tactic) - cards.FRESH_CARD
        return -promise if isinstance(decision.asker, _GIVING_UP) else promise
    if isinstance(thing, Model):
        return 1 + sum(map(printed_damage, thing.unit.roster[thing.number].weapons))
    if isinstance(decision.asker, OpponentPicks):
        return -survey.harm(thing, 3)
    if isinstance(decision.asker, PickNumber):
        return -abs(int(thing.key) - decision.asker.enough)
    if decision.topic is Topic.NUMBER and thing.key.isdigit():
        return float(thing.key)
    if decision.topic is Topic.CRIT:
        return -kw.CRITS.index(thing.key)
    return 0.0 if thing is NO else standing(survey, thing) + 0.01

"""Battle tactic cards: which to keep, and what playing one as a command gives up."""

from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.chances import still_to_come
from spearhead.agents.greedy.survey import Survey
from spearhead.engine.cards import Tactic
from spearhead.engine.clock import Phase, Span
from spearhead.engine.decisions import ChooseMany
from spearhead.engine.grammar import listed
from spearhead.rules.scoring import would_score

FRESH_CARD = 0.45
"""The chance of scoring a card that has yet to be drawn."""


def keeping_worth(survey: Survey, card: Tactic) -> float:
    """What the card is worth unplayed. A played card is replaced as the next round starts."""
    state, side = survey.state, survey.side
    if card not in survey.hand:
        return 0.02 * survey.turns_left
    if still_to_come(state, side, Phase.END_OF_TURN, Span.ROUND):
        return max(survey.card_chance(card), 0.9 * would_score(state, card, side))
    if state.round == state.plan.rounds:
        return 0.0
    return max(0.02, survey.card_chance(card) - FRESH_CARD)


def discard(survey: Survey, decision: ChooseMany) -> Suggestion:
    cards = sorted(decision.options.values(), key=lambda card: card_rank(survey, card.tactic))
    draws = survey.state.seized != survey.side
    hopeless = sum(draws and card_rank(survey, card.tactic) < FRESH_CARD for card in cards)
    unwanted = cards[: max(decision.least, min(decision.most, hopeless))]
    if not unwanted:
        return Suggestion((), "These cards are all worth keeping.")
    names = listed(card.name for card in unwanted)
    return Suggestion(tuple(card.key for card in unwanted), f"You are unlikely to score {names}.")


def card_rank(survey: Survey, card: Tactic) -> float:
    """The chance of scoring any card soon, in hand or not."""
    own = survey if card in survey.hand else Survey(survey.state, survey.side, [card])
    return own.card_chance(card)

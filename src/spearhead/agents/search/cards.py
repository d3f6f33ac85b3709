"""Playing a card's command, weighed against scoring the card."""

from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.chances import still_to_come
from spearhead.agents.greedy import abilities
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.search.outcomes import with_hand_size
from spearhead.agents.search.weighing import Candidate, Scales
from spearhead.engine.clock import Phase, Span
from spearhead.engine.decisions import Offer

_FUTURES = 48


def best_special(survey: Survey, offers: list[Offer], scales: Scales) -> Suggestion | None:
    """What `greedy` would use, unless that is a card which the play-outs would rather score."""
    while found := abilities.best_special(survey, offers):
        offer = next(offer for offer in offers if offer.key == found.choice)
        card = offer.held.card
        if card is None or abilities.effect_worth(survey, offer) > _cost(survey, card, scales):
            return found
        offers = [other for other in offers if other.held.card != card]
    return None


def _cost(survey: Survey, card: str, scales: Scales) -> float:
    """How much worse the side would fare without the card."""
    state, side = survey.state, survey.side
    rest = tuple(other.key for other in survey.hand if other.key != card)
    if len(rest) == len(survey.hand) or not still_to_come(
        state, side, Phase.END_OF_TURN, Span.ROUND
    ):
        return 0.0
    unsaid = Suggestion(None, "")
    played = Candidate(unsaid, (with_hand_size(state, side, len(rest)),), hand=rest)
    futures = max(1, min(_FUTURES, scales.playouts // 2))
    kept, gone = scales.margins([Candidate(unsaid, (state,)), played], futures, scales.seed)[
        0
    ].mean(1)
    return float(kept - gone)

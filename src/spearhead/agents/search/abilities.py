"""Abilities, commands, reactions and their picks, each judged by what it really does."""

from collections.abc import Iterator
from typing import NamedTuple

from spearhead.agents.base import pending
from spearhead.agents.estimates.chances import still_to_come
from spearhead.agents.estimates.futility import is_futile
from spearhead.agents.greedy import abilities, options
from spearhead.agents.greedy.agent import survey_of
from spearhead.agents.greedy.cards import keeping_worth
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.search.candidates import Candidate, Verdict, best_of, worth
from spearhead.agents.search.outlook import Outcome, Outlook
from spearhead.agents.search.trials import first_pick, tried
from spearhead.engine.clock import Phase, Span
from spearhead.engine.decisions import PASS, ChooseOne, Offer
from spearhead.game import View
from spearhead.rosters.imported import is_manual

_MOST_OFFERS = 4
_MOST_PICKS = 5
_HUNCH = 0.15  # How much of `greedy`'s opinion is added to a trial that shows all there is.
_CHEAP, _WORTH_A_TRIAL = 0.3, 0.5  # Past the first, a cost is tried if the effect seems this share.
_FREE = 0.01
_LEAST_GAIN = 0.002
_CARD_UNSCORED = 0.1  # The trial itself shows the point that a card would have scored.


class Use(NamedTuple):
    """An ability to use, with the answer to its first pick if it has one."""

    verdict: Verdict
    pick: str | None


def best_use(view: View, outlook: Outlook, offers: list[Offer]) -> Use | None:
    """The offer that gains the most over leaving them all, if any gains."""
    survey, declined = outlook.survey, outlook.memory.declined
    gains = {o.key: abilities.gain(survey, o) for o in offers if not is_manual(o.held.declared)}
    ranked = sorted((o for o in offers if o.key in gains), key=lambda offer: -gains[offer.key])
    leaving: dict[tuple[int, ...], float] = {}
    left = None
    for number, offer in enumerate(ranked):
        if number >= _MOST_OFFERS and gains[offer.key] <= _LEAST_GAIN:
            break
        effect = abilities.effect_worth(survey, offer)
        cost = effect - gains[offer.key]
        if offer.held.card is not None:
            cost = max(cost, keeping_worth(survey, survey.state.plan.tactic[offer.held.card]))
        if effect < _WORTH_A_TRIAL * (cost - _CHEAP) or is_futile(offer):
            continue
        if left is None:
            left = Candidate(PASS, "", [Outcome(outlook.state)], otherwise="without it")
            if not pending(view).top_level:
                left = left._replace(outcomes=tried(view, outlook, PASS).outcomes)
        best, most = None, _LEAST_GAIN
        for pick, candidate in _ways_to_use(view, outlook, offer, effect, cost):
            # The units that may think again after using it may also do so without.
            freed = max((outcome.rethink for outcome in candidate.outcomes), key=len)
            if freed not in leaving:
                outcomes = [each._replace(rethink=freed or each.rethink) for each in left.outcomes]
                leaving[freed] = worth(outlook, left._replace(outcomes=outcomes))
            if (gain := worth(outlook, candidate) - leaving[freed]) > most:
                best, most = Use(Verdict(candidate, left), pick), gain
            if outlook.effort.spent:
                return best
        if best is not None:
            return best
        declined.add(offer.key)
    return None


def _ways_to_use(
    view: View, outlook: Outlook, offer: Offer, effect: float, cost: float
) -> Iterator[tuple[str | None, Candidate]]:
    """The `effect` and the `cost` of using it up are as `greedy` has them."""
    scores_soon = still_to_come(outlook.state, outlook.side, Phase.END_OF_TURN, Span.ROUND)
    if offer.held.card is not None and scores_soon:
        cost = _CARD_UNSCORED + cost / 4
    why = "It gains more than it costs." if cost > _FREE else "It helps, and costs you nothing."
    spends = ""
    if offer.held.card is not None:
        spends = f" It spends your {outlook.state.plan.tactic[offer.held.card].name} card."
        why = "Its command should gain you more than keeping it would."
    user = f" with {offer.unit.name}" if offer.unit else ""
    picks: list[tuple[str | None, float, str]] = [(None, effect, "")]
    if game := first_pick(view, outlook, offer.key):
        asked = game.decision
        assert isinstance(asked, ChooseOne)
        ranked = _ranked(survey_of(game.view(asked.player)), asked)
        shortfall = ranked[0][1] - effect
        picks = [(k, v - shortfall, f", picking {asked.options[k].name}") for k, v in ranked]
    for pick, seems, picking in picks:
        outcomes, partial = tried(view, outlook, offer.key, *[pick] * (pick is not None))
        bonus = seems * (1 if partial else _HUNCH) - cost
        advice = f"Use {offer.held.name}{user}{picking}.{spends}"
        yield pick, Candidate(offer.key, advice, outcomes, bonus, why)


def _ranked(survey: Survey, decision: ChooseOne) -> list[tuple[str, float]]:
    useful = [key for key in decision.options if not options.is_futile_option(decision, key)]
    worths = [
        (key, options.option_worth(survey, decision, decision.options[key]))
        for key in useful or decision.options
    ]
    return sorted(worths, key=lambda pair: -pair[1])[:_MOST_PICKS]


def best_pick(view: View, outlook: Outlook, decision: ChooseOne) -> Verdict | None:
    ranked = [(PASS, 0.0)] * decision.optional + _ranked(outlook.survey, decision)
    trials = [
        (key, seems, tried(view, outlook, key)) for key, seems in ranked if not outlook.effort.spent
    ]
    share = 1 if any(trial.partial for *_, trial in trials) else _HUNCH
    candidates = (
        Candidate(
            key,
            "Pick none." if key == PASS else f"Pick {decision.options[key].name}.",
            trial.outcomes,
            seems * share,
        )
        for key, seems, trial in trials
    )
    return best_of(outlook, candidates) if len(trials) == len(ranked) else None

"""The start of a round: who goes first, and which cards to keep."""

from statistics import fmean

from spearhead.agents.base import Suggestion
from spearhead.agents.greedy.cards import card_rank
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.greedy.tactic_cards import has_seizing, seizing_cost
from spearhead.agents.search.outlook import Outlook
from spearhead.battlepacks.preparation import FAR_BEHIND
from spearhead.engine.decisions import ChooseMany
from spearhead.engine.grammar import listed
from spearhead.rules.stages import GO_FIRST, GO_SECOND, would_seize
from spearhead.rules.tactics import could_hold


def first_turn(outlook: Outlook) -> Suggestion:
    state, side, turn = outlook.state, outlook.side, outlook.turn
    position = outlook.planner.position
    ours = position if position.own.side == side else position.turned()
    double = would_seize(state, side)
    forfeits = double and state.sides[1 - side].vp - state.sides[side].vp < FAR_BEHIND
    start = turn.following._replace(unsettled=False)
    own_start = start._replace(cards=0.0) if forfeits else start
    first = float(outlook.judge.to_come(turn, ours, own_start)[0])
    first -= seizing_cost(outlook.survey) if has_seizing(state) else 0.0
    second = -float(outlook.judge.to_come(turn, ours.turned(), start)[0])
    if first > second:
        why = "You reach the objectives and strike before the enemy can."
        if double:
            cost = ", which is worth more here than new cards" * (forfeits and start.cards > 0)
            why = f"You get two turns in a row{cost}."
        return Suggestion(GO_FIRST.key, f"Go first. {why}")
    why = "The enemy has little in reach, and you get to answer its moves and score last."
    if forfeits and start.cards:
        why = "Two turns in a row would gain less than the new cards that they cost."
    return Suggestion(GO_SECOND.key, f"Go second. {why}")


def discard(survey: Survey, decision: ChooseMany) -> Suggestion:
    """Each card is set against those that are really left to draw."""
    state = survey.state
    unseen = (state.plan.tactic[key] for key in could_hold(state, decision.player))
    fresh = [card_rank(survey, card) for card in unseen if card not in survey.hand]
    ranks = {key: card_rank(survey, card.tactic) for key, card in decision.options.items()}
    poor = sum(rank < fmean(fresh) for rank in ranks.values()) if fresh else 0
    keys = sorted(ranks, key=ranks.__getitem__)[: max(decision.least, min(decision.most, poor))]
    if not keys:
        return Suggestion((), "Keep them all: the cards left in the deck are harder to score.")
    names = listed(decision.options[key].name for key in keys)
    return Suggestion(tuple(keys), f"Discard {names}: a new card is likelier to score.")

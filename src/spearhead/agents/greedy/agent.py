"""The `greedy` agent: it takes what looks best now, and never looks ahead."""

import random

from spearhead.agents.base import Suggestion, pending
from spearhead.agents.greedy import abilities, cards, combat, dice, moves, options, pre_battle
from spearhead.agents.greedy.survey import Survey
from spearhead.engine.context import Context
from spearhead.engine.decisions import (
    Choice,
    ChooseAbility,
    ChooseMany,
    ChooseMove,
    ChooseOne,
    ChoosePlacement,
    ChoosePose,
    ChooseReturn,
    ChooseTargets,
    Decision,
    Topic,
)
from spearhead.engine.unit import Unit
from spearhead.game import View
from spearhead.rosters.imported import is_by_hand

_TASTES = 720  # Every small number of options divides it.
_BY_HAND = "Only you can judge what this ability does. Pass when there is no more to apply."


class GreedyAgent:
    """The seed settles only ties between its choices before the battle."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = random.Random(seed).getrandbits(32)

    def choose(self, view: View) -> Choice:
        return self.suggest(view).choice

    def suggest(self, view: View) -> Suggestion:
        decision = pending(view)
        taste = 0
        if decision.topic in pre_battle.TOPICS:
            taste = random.Random(f"{self._seed} {decision.topic}").randrange(_TASTES)
        return answer(survey_of(view), decision, taste)


def suggest(view: View) -> Suggestion:
    """A quick, sensible answer to the player's pending decision, with its reason."""
    return answer(survey_of(view, advising=True), pending(view))


def survey_of(view: View, advising: bool = False) -> Survey:
    return Survey(view.state, view.state.players[pending(view).player].side, view.hand, advising)


def answer(survey: Survey, decision: Decision, taste: int = 0) -> Suggestion:
    if is_by_hand(decision):
        return Suggestion(decision.default(), _BY_HAND)
    roll = decision.context.roll if decision.context else None
    match decision:
        case ChooseAbility():
            return abilities.choose_ability(survey, decision)
        case ChooseMove():
            return moves.make_move(survey, decision)
        case ChooseOne(topic=Topic.DICE) if roll and (
            found := dice.pick_faces(survey, decision, roll)
        ):
            return found
        case ChooseMany(topic=Topic.DICE | Topic.REROLL) if roll:
            return dice.pick_dice(survey, decision, roll)
        case ChoosePose(topic=Topic.POINT | Topic.SET_UP, context=Context() as context):
            return moves.pick_point(survey, decision, context)
        case ChooseOne():
            return options.choose_one(survey, decision, taste)
        case ChooseMany(topic=Topic.SLAIN, asker=Unit() as unit):
            return moves.pick_slain(survey, decision, unit)
        case ChooseMany(topic=Topic.DISCARD):
            return cards.discard(survey, decision)
        case ChooseMany():
            return options.choose_many(survey, decision)
        case ChooseTargets() if decision.lines:
            return combat.aim(survey, decision)
        case ChoosePlacement():
            return moves.set_up(survey, decision)
        case ChooseReturn():
            return moves.return_models(survey, decision)
    return Suggestion(decision.default(), "This is the usual choice, and little turns on it.")

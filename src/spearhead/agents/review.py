"""The chance of winning from a position, for reviewing a battle."""

from copy import copy

import numpy as np

from spearhead.agents.estimates.chances import turns_left
from spearhead.agents.estimates.plan_scoring import scale_of
from spearhead.agents.estimates.ratings import logistic
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.playouts import reading
from spearhead.agents.playouts.arrays import Array
from spearhead.agents.search.outlook import Effort, Memory, Outcome, Outlook
from spearhead.agents.value import chances, network
from spearhead.engine.cards import Tactic
from spearhead.engine.clock import Phase
from spearhead.engine.state import State
from spearhead.game import View

_EFFORT = Effort(rolls=2, trials=0)
_FUTURES = 32


def win_chance(position: View | State, side: int) -> float:
    """An estimate of the side's chance to win, with a draw as half. It is the same every time.

    It supposes two players of equal skill. A view lends it that player's hand.
    """
    return Forecaster().chance(position, side)


class Forecaster:
    """Gives the chances at one moment of a battle after another, and plans each phase only once."""

    def __init__(self, weights: network.Weights | None = None) -> None:
        self._memory = Memory(weights or network.trained())

    def copy(self) -> "Forecaster":
        twin = copy(self)
        twin._memory = copy(self._memory)
        return twin

    def chance(self, position: View | State, side: int) -> float:
        state = position.state if isinstance(position, View) else position
        if state.phase is Phase.OVER:
            winner, _ = state.plan.outcome(state)
            return 0.5 if winner is None else float(winner == side)
        if not reading.is_readable(state):
            lead = scale_of(state.plan) * (state.sides[side].vp - state.sides[1 - side].vp)
            return logistic(lead / (1 + turns_left(state)))
        chance = float(chances.chance(chances.fitted(), self.evidence(position)))
        return chance if side == state.active else 1 - chance

    def evidence(self, position: View | State) -> Array:
        """What the chance of the active side is worked out from."""
        state = position.state if isinstance(position, View) else position
        hand = _known(position, state.active)
        outlook = Outlook(Survey(state, state.active, hand), [], self._memory, _EFFORT, seed=0)
        planner, orders = outlook.prepared(Outcome(state))
        turn, futures = planner.turn, _FUTURES
        ends = planner.play(orders, futures)
        scoring = Phase.END_OF_TURN in turn.due
        points = turn.points(ends) if scoring else np.zeros(futures, np.float32)
        margins = turn.lead + outlook.judge.gain(turn, ends, points)
        unseen = (state.sides[state.active].hand_size - len(hand)) * scoring
        return chances.evidence(turn, ends, margins, unseen)


def _known(position: View | State, side: int) -> list[Tactic]:
    if not isinstance(position, View):
        return []
    return position.hand if position.side == side else position.shown(side)

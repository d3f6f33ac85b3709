"""The chance of winning from a position, for reviewing a battle."""

from itertools import islice

import numpy as np

from spearhead.agents.playouts.simulator import Simulator, Start
from spearhead.engine.clock import Phase
from spearhead.engine.state import State
from spearhead.game import View

_FUTURES = 96
_LEAST_ERROR = 0.6
_LOGISTIC = 1.7  # Scales a normal error to a logistic curve of much the same shape.


def win_chance(position: View | State, side: int) -> float:
    """An estimate of the side's chance to win, with a draw as half. It is the same every time.

    It plays out the rest of the turn in the simulator, and judges what is left by the fitted
    evaluation. A view lends it that player's hand; all other cards are dealt at random.
    """
    state = position.state if isinstance(position, View) else position
    if state.phase is Phase.OVER:
        winner, _ = state.plan.outcome(state)
        return 0.5 if winner is None else float(winner == side)
    if not state.battlefield.territories:
        return 0.5
    start = Start(state, (_known(position, 0), _known(position, 1)))
    margins, error = np.array(float(state.sides[0].vp - state.sides[1].vp)), 0.0
    for forecast in islice(Simulator(state).play([start], _FUTURES, seed=0), 1):
        margins, error = forecast
    lead = (1 - 2 * side) * margins / max(error, _LEAST_ERROR)
    return float(np.mean(0.5 + np.tanh(_LOGISTIC * lead / 2) / 2))


def _known(position: View | State, side: int) -> tuple[str, ...]:
    if not isinstance(position, View):
        return ()
    cards = position.hand if position.side == side else position.shown(side)
    return tuple(card.key for card in cards)

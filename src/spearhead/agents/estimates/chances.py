"""The clock and plain rolls, as a computer player reckons them."""

from functools import cache
from math import comb

from spearhead.dice import D3, Dice
from spearhead.engine import stats
from spearhead.engine.clock import Phase, Span
from spearhead.engine.modifiers import Characteristic, ask
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.odds.distribution import Distribution
from spearhead.odds.unit_means import unwarded
from spearhead.rules.characteristics import health_left

RUN = 3.5
"""The mean run roll."""

_ORDER = {phase: number for number, phase in enumerate(Phase)}


def turns_begun(state: State) -> bool:
    return _ORDER[state.phase] >= _ORDER[Phase.START_OF_TURN]


def turns_left(state: State) -> int:
    """The turns of either side that have yet to begin."""
    later = 2 * (state.plan.rounds - state.round)
    if not turns_begun(state):
        return later + 2 * (state.round > 0)
    return later + (state.active == state.first and state.phase is not Phase.END_OF_ROUND)


def still_to_come(state: State, side: int, phase: Phase, span: Span) -> bool:
    """Whether that side's phase is under way, or begins before something lasting `span` ends."""
    now = state.active == side and _ORDER[state.phase] <= _ORDER[phase]
    if span in (Span.ABILITY, Span.PHASE):
        return now and state.phase is phase
    if not turns_begun(state):
        return True
    if now or span is Span.TURN:
        return now
    if span is Span.ROUND:
        return side != state.active == state.first
    return turns_left(state) > (side == state.active) and (
        span is Span.BATTLE or side != state.active
    )


@cache
def dice_chance(dice: Dice, needs: int) -> float:
    return Distribution.of(dice).at_least(needs)


def retreat_toll(state: State, unit: Unit) -> tuple[float, float]:
    """The mean damage that the unit would take by retreating, and the chance that it is fatal."""
    rolled = Characteristic.of(D3, ask(state, stats.RETREAT_DAMAGE, unit), floor=0)
    dice, left, gets_past = rolled.dice, health_left(state, unit), unwarded(state, unit)
    mean = fatal = 0.0
    for roll in range(dice.count + dice.plus, dice.most + 1):
        points, chance = rolled.given(roll), dice_chance(dice, roll) - dice_chance(dice, roll + 1)
        mean += chance * points * gets_past
        for taken in range(max(1, left), points + 1):
            ways = comb(points, taken) * gets_past**taken * (1 - gets_past) ** (points - taken)
            fatal += chance * ways
    return mean, fatal

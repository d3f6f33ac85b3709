"""What the dice did: to the chance of winning, and against their own averages."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean, variance
from typing import NamedTuple

from spearhead.agents import win_chance
from spearhead.analysis.review.plays import Play
from spearhead.analysis.review.retries import retry
from spearhead.engine import stats
from spearhead.engine.events import Event, Rolled, TwistDrawn
from spearhead.game import Game
from spearhead.odds.steps import passes

_FEWEST_RETRIES, _MOST_RETRIES = 2, 8
_SETTLED = 0.02
_TALLIED = tuple(roll.name for roll in (stats.HIT, stats.WOUND, stats.SAVE, stats.WARD_ROLL))


class Swing(NamedTuple):
    """What a play's dice added to side 0's chance, and the sampling variance of that figure."""

    play: Play
    change: float
    variance: float


@dataclass
class Tally:
    dice: int = 0
    passed: int = 0
    expected: float = 0


def is_chancy(play: Play) -> bool:
    """A run is left out: its move could not be repeated with a different roll."""
    draws = [event for event in play.events if isinstance(event, Rolled | TwistDrawn)]
    ran = any(isinstance(draw, Rolled) and draw.name == stats.RUN_ROLL.name for draw in draws)
    return bool(draws) and not ran


def swing_of(play: Play) -> Swing:
    """How the play came out, against how the same choices come out with other dice."""
    game, actual = play.start.game, play.end.chance
    # The active side keeps its hand, so that playing towards a card is not taken for luck.
    view = game.view(game.state.overlord(game.state.active))
    others: list[float] = []
    for attempt in range(_MOST_RETRIES):
        seed = play.start.choices * _MOST_RETRIES + attempt
        others.append(win_chance(retry(view, play.answers, seed).state, 0))
        if len(others) >= _FEWEST_RETRIES and all(abs(actual - o) < _SETTLED for o in others):
            break
    return Swing(play, actual - fmean(others), variance(others) / len(others))


def tallies(game: Game) -> list[dict[str, Tally]]:
    """Each side's hit, wound, save and ward rolls, with how many would pass on average."""
    sides = {player.tag.key: player.side for player in game.state.players}
    found = [{name: Tally() for name in _TALLIED} for _ in range(2)]
    for roll in _tests(game.log):
        tally = found[sides[roll.player.key]][roll.name]
        tally.dice += len(roll.faces)
        tally.passed += roll.result
        tally.expected += len(roll.faces) * _pass_chance(roll)
    return found


def _tests(log: Iterable[Event]) -> list[Rolled]:
    return [e for e in log if isinstance(e, Rolled) and e.batch and e.name in _TALLIED]


def _pass_chance(roll: Rolled) -> float:
    return passes(max(roll.floor, (roll.needs or 0) - roll.modifier), roll.sides)

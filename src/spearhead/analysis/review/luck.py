"""What the dice did: to the chance of winning, and against their own averages."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean, variance
from typing import NamedTuple

from spearhead.analysis.review.plays import Play, active_view
from spearhead.analysis.review.retries import retry
from spearhead.dice import EvenDice
from spearhead.engine import stats
from spearhead.engine.events import Event, Rolled, TwistDrawn
from spearhead.game import Game
from spearhead.odds.steps import passes

_RETRIES = 3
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
    start, seed = play.start, play.start.choices
    game, actual = start.game, play.end.chance
    if game.state.round != play.end.game.state.round:  # The twist and the cards are luck too.
        rng = random.Random(seed)
        games = [retry(active_view(game).sample(rng), play.answers, False) for _ in range(_RETRIES)]
    else:
        dice = (EvenDice(seed, attempt, _RETRIES) for attempt in range(_RETRIES))
        games = [retry(game.rehearsal(each), play.answers, True) for each in dice]
        if game.state.clock != play.end.game.state.clock:
            actual = start.chance_in(active_view(retry(game.rehearsal(), play.answers, True)), 0)
    others = [start.chance_in(active_view(each), 0) for each in games]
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

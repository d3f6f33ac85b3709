"""Puts a battle's review together, within its limits."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from spearhead.analysis.review.luck import Swing, Tally, is_chancy, swing_of, tallies
from spearhead.analysis.review.mistakes import Mistake, mistake_in
from spearhead.analysis.review.plays import Play, replay
from spearhead.errors import BadInputError
from spearhead.game import Game

T = TypeVar("T")

MOST_CHOICES = 5000

_SUSPECTS_A_SIDE = 4
_LEAST_DROP = 0.025


@dataclass(frozen=True)
class Review:
    """Chances are side 0's. One that is not `complete` ran out of time for swings or mistakes."""

    plays: Sequence[Play]
    swings: Sequence[Swing]
    mistakes: Sequence[Mistake]
    tallies: Sequence[dict[str, Tally]]
    complete: bool


def review(finished: Game, seconds: float = 20) -> Review:
    """Review a battle that kept its log, weighing luck and decisions for so much processor time."""
    if finished.result is None:
        raise BadInputError("A battle can be reviewed only once it is over.")
    if len(finished.choices) > MOST_CHOICES:
        raise BadInputError(f"A battle of over {MOST_CHOICES:,} choices is too long to review.")
    budget = _Budget(seconds)
    plays, first_turns = replay(finished)
    swings = [swing_of(play) for play in budget.allows([p for p in plays if is_chancy(p)])]
    suspects = [*_suspects(plays, swings), *first_turns]
    mistakes = filter(None, map(mistake_in, budget.allows(suspects)))
    costliest = sorted(mistakes, key=lambda mistake: -mistake.cost)
    return Review(plays, swings, costliest, tallies(finished), not budget.spent)


def _suspects(plays: Sequence[Play], swings: Sequence[Swing]) -> list[Play]:
    """Each side's plays after which its chance fell furthest, dice aside."""
    luck = {swing.play.start.choices: swing.change for swing in swings}

    def drop(play: Play) -> float:
        change = play.end.chance - play.start.chance - luck.get(play.start.choices, 0)
        return change if play.side else -change

    worst = sorted((play for play in plays if drop(play) > _LEAST_DROP), key=drop, reverse=True)
    sides = ([play for play in worst if play.side == side] for side in (0, 1))
    return [play for own in sides for play in own[:_SUSPECTS_A_SIDE]]


class _Budget:
    def __init__(self, seconds: float) -> None:
        self._end, self.spent = time.process_time() + seconds, False

    def allows(self, items: Sequence[T]) -> Iterator[T]:
        for item in items:
            self.spent = time.process_time() >= self._end
            if self.spent:
                return
            yield item

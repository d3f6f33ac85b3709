"""A finished battle cut into plays, each from one pause between abilities to the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from spearhead import records
from spearhead.agents.review import Forecaster
from spearhead.dice import OutOfScriptError
from spearhead.engine.decisions import Choice, ChoiceError, Decision, Topic
from spearhead.engine.decisions.base import ASK
from spearhead.engine.events import Event
from spearhead.errors import BadInputError
from spearhead.game import Game, View

_OUTDATED = (
    "This battle no longer plays out as it was saved, perhaps because a rule has since been "
    "corrected. It can be watched but not reviewed."
)


class Answer(NamedTuple):
    player: int
    topic: Topic
    choice: Choice


@dataclass
class Moment:
    """A copy of the game, after this many of its choices."""

    game: Game
    choices: int
    forecaster: Forecaster = field(default_factory=Forecaster)

    @cached_property
    def chance(self) -> float:
        """Side 0's chance of winning, as the side whose turn it is would judge it."""
        return self.forecaster.chance(active_view(self.game), 0)

    def chance_in(self, view: View, side: int) -> float:
        """In a game that has gone on from this moment, with what was planned in it."""
        _ = self.chance
        return self.forecaster.copy().chance(view, side)


def active_view(game: Game) -> View:
    """With that side's hand, playing towards a card is taken for neither luck nor a mistake."""
    return game.view(game.state.overlord(game.state.active))


class Play(NamedTuple):
    start: Moment
    end: Moment
    answers: Sequence[Answer]

    @property
    def events(self) -> Sequence[Event]:
        return self.end.game.log[len(self.start.game.log) :]

    @property
    def side(self) -> int:
        return self.start.game.state.players[self.answers[0].player].side


def is_pause(decision: Decision | None) -> bool:
    """A decision that is asked only to veil a hand does not count, as a sample would skip it."""
    return decision is None or (decision.top_level and decision.only() is ASK)


def replay(finished: Game) -> tuple[list[Play], list[Play]]:
    """Every play from deployment on; and each choice of first turn, with the rest of its play."""
    game = records.at_its_start(finished)
    answers: list[Answer] = []
    pauses: list[Moment] = []
    priorities: list[Moment] = []
    try:
        for choice in finished.choices:
            if (decision := game.decision) is None:
                raise BadInputError(_OUTDATED)
            if is_pause(decision) or decision.topic is Topic.FIRST_TURN:
                kept = pauses if is_pause(decision) else priorities
                kept.append(Moment(game.copy(), len(answers)))
            answers.append(Answer(decision.player, decision.topic, choice))
            game.apply(choice)
    except (ChoiceError, OutOfScriptError) as error:
        raise BadInputError(_OUTDATED) from error
    if game.result != finished.result:
        raise BadInputError(_OUTDATED)
    pauses.append(Moment(game, len(answers)))
    for earlier, later in pairwise(pauses):
        _ = earlier.chance
        later.forecaster = earlier.forecaster.copy()
    following = [next(p for p in pauses if p.choices > each.choices) for each in priorities]

    def plays(spans: Iterator[tuple[Moment, Moment]]) -> list[Play]:
        return [Play(start, end, answers[start.choices : end.choices]) for start, end in spans]

    return plays(pairwise(pauses)), plays(zip(priorities, following, strict=True))

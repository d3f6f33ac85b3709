"""Plays part of a battle again with other dice."""

from collections.abc import Sequence
from contextlib import suppress

from spearhead.agents import suggest
from spearhead.analysis.review.plays import Answer, is_pause
from spearhead.engine.decisions import Choice, ChoiceError, Decision, Topic
from spearhead.game import Game


def retry(game: Game, answers: Sequence[Answer], rehearsing: bool) -> Game:
    """Play on to the next pause, with the same answers wherever the dice allow them.

    A rehearsal pauses as soon as its ability is over, so that it stays in the same phase.
    """
    unused = list(answers)
    while decision := game.decision:
        game.apply(_repeat(game, decision, unused))
        if is_pause(after := game.decision) or (rehearsing and after and after.top_level):
            break
    return game


def _repeat(game: Game, decision: Decision, unused: list[Answer]) -> Choice:
    for answer in unused:
        if (answer.player, answer.topic) == (decision.player, decision.topic):
            with suppress(ChoiceError):
                decision.accept(answer.choice)
                unused.remove(answer)
                return answer.choice
    if decision.topic is Topic.REACTION:
        return decision.default()
    return suggest(game.view(decision.player)).choice

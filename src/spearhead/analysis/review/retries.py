"""Plays part of a battle again with fresh dice."""

import random
from collections.abc import Sequence
from contextlib import suppress

from spearhead.agents import suggest
from spearhead.analysis.review.plays import Answer, is_pause
from spearhead.engine.decisions import Choice, ChoiceError, Decision, Topic
from spearhead.game import Game, View


def retry(view: View, answers: Sequence[Answer], seed: int) -> Game:
    """The game at the next pause, with the same answers wherever the new dice allow them."""
    game, unused = view.sample(random.Random(seed)), list(answers)
    while decision := game.decision:
        game.apply(_repeat(game, decision, unused))
        if is_pause(game.decision):
            break
    return game


def catch_up(game: Game, other: Game) -> None:
    """Play on into the other game's phase, as two chances compare fairly only in the same one."""
    while (decision := game.decision) and (
        game.state.clock < other.state.clock or not is_pause(decision)
    ):
        game.apply(suggest(game.view(decision.player)).choice)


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

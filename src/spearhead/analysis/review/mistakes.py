"""Sets a play beside what the `search` agent would have done."""

import random
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from spearhead.agents import Suggestion, suggest
from spearhead.agents.search import SearchAgent
from spearhead.analysis.review.plays import Answer, Play
from spearhead.analysis.review.retries import retry
from spearhead.dice import EvenDice, Seeded
from spearhead.engine import keywords as kw
from spearhead.engine.decisions import PASS, ChooseAbility, Decision, Offer, Topic
from spearhead.engine.state import State
from spearhead.game import View

LEAST_COST = 0.03

_PLAYOUTS = 200
_RETRIES = 4
_MAIN_CHOICES = (Topic.SET_UP, Topic.TARGETS)


class Advice(NamedTuple):
    """Another way to make the play, and one state that it leads to."""

    answers: Sequence[Answer]
    text: str
    state: State


class Mistake(NamedTuple):
    """`cost` is the chance of winning that the player gave up, with the dice averaged out."""

    play: Play
    better: Advice
    cost: float


def mistake_in(play: Play) -> Mistake | None:
    """Both ways are judged from what the player knew, and with the same fresh dice."""
    view = play.start.game.view(play.answers[0].player)
    better = _advice(view, play)
    if better is None or not (gains := _gains(view, play, better)):
        return None
    doubt = stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else 0.0
    return Mistake(play, better, fmean(gains)) if fmean(gains) - doubt >= LEAST_COST else None


def _gains(view: View, play: Play, better: Advice) -> list[float]:
    """What the advice gains in each trial; or nothing, once it is plainly no better."""
    gains: list[float] = []
    for trial in range(_RETRIES):
        chances, rolled = [], False
        for answers in (play.answers, better.answers):
            dice = EvenDice(0, trial, _RETRIES)
            game = retry(view.rehearsal(random.Random(trial), dice), answers, rehearsing=True)
            chances.append(play.start.chance_in(game.view(view.player), play.side))
            rolled |= bool(dice.drawn) or play.answers[0].topic is Topic.FIRST_TURN
        gains.append(chances[1] - chances[0])
        if (trial or not rolled) and max(gains) < LEAST_COST:
            return []
        if not rolled:
            break
    return gains


def _advice(view: View, play: Play) -> Advice | None:
    game = view.rehearsal(random.Random(0), Seeded(0))
    agent = SearchAgent(_PLAYOUTS, seed=0)
    used = _narrow(game.decision, play.answers[0])
    steps: list[tuple[Decision, Suggestion]] = []
    while (decision := game.decision) and not (steps and decision.top_level):
        adviser = agent.suggest if decision.player == view.player else suggest
        suggestion = adviser(game.view(decision.player))
        steps.append((decision, suggestion))
        game.apply(suggestion.choice)
    answers = [Answer(asked.player, asked.topic, given.choice) for asked, given in steps]
    if answers[0].choice == play.answers[0].choice and (not used or len(answers) == 1):
        return None
    if used and answers[0].choice == PASS:
        return Advice(answers[:1], f"Leave {used.held.name} unused.", view.state)
    return Advice(answers, _wording(steps, play.answers[0]), game.state)


def _wording(steps: Sequence[tuple[Decision, Suggestion]], played: Answer) -> str:
    """The reason for the play or, where all depends on a place or a target, for that."""
    (first, opening), *rest = steps
    own = (step for step in rest if step[0].player == first.player)
    main = (*_MAIN_CHOICES, Topic.MOVE) if opening.choice == played.choice else _MAIN_CHOICES
    if first.topic is Topic.FIGHT:  # Its move is only a pile-in.
        main = _MAIN_CHOICES
    return next((given for asked, given in own if asked.topic in main), opening).reason


def _narrow(decision: Decision | None, answer: Answer) -> Offer | None:
    """Leave only the offer that was taken and its rivals, so that the advice is about those.

    Otherwise the advice might be to begin with some other unit, which says nothing of this one.
    """
    if not isinstance(decision, ChooseAbility) or answer.choice not in decision.options:
        return None
    used: Offer = decision.options[answer.choice]
    if decision.topic is not Topic.FIGHT:
        decision.options = {k: o for k, o in decision.options.items() if _compete(o, used)}
    return used


def _compete(offer: Offer, used: Offer) -> bool:
    core = all(each.held.declared.is_a(kw.CORE) for each in (offer, used))
    return offer.key == used.key or (core and offer.unit is used.unit)

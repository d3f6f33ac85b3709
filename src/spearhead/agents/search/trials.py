"""Tries a choice in the real engine, up to the end of the ability, with dice that all share."""

import random
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import NamedTuple

from spearhead.agents.greedy.agent import answer, survey_of
from spearhead.agents.playouts.profiles import HEEDED
from spearhead.agents.search.outlook import Outcome, Outlook
from spearhead.dice import EvenDice
from spearhead.engine import stats
from spearhead.engine.decisions import (
    Choice,
    ChoiceError,
    ChooseMove,
    ChooseOne,
    Decision,
    MoveKind,
    Topic,
)
from spearhead.engine.modifiers import Modifier
from spearhead.engine.state import State
from spearhead.game import Game, View

PICKS = (Topic.PICK, Topic.OPTION, Topic.WEAPON, Topic.NUMBER)

_MOST_DECISIONS = 60
_MOBILITY = (
    *(stats.MOVE, stats.RUN_ROLL, stats.CHARGE_ROLL, stats.CHARGE_DICE, stats.RETREAT_DAMAGE),
    *(stats.AFTER_RUNNING, stats.AFTER_RETREATING),
)


class Trial(NamedTuple):
    """It is `partial` if the ability did something that the simulator cannot see."""

    outcomes: list[Outcome]
    partial: bool


def first_pick(view: View, outlook: Outlook, choice: Choice) -> Game | None:
    """The game after the choice, if that asks this player for a pick before any die is rolled."""
    dice = EvenDice(outlook.seed, 0, 1)
    game = view.rehearsal(random.Random(outlook.seed), dice)
    game.apply(choice)
    asked = game.decision
    picks = isinstance(asked, ChooseOne) and asked.topic in PICKS and not dice.drawn
    return game if picks and asked and asked.player == view.player else None


def tried(view: View, outlook: Outlook, *choices: Choice) -> Trial:
    """What comes of making these choices, when `greedy` makes any others that the ability asks."""
    known: dict[Hashable, Outcome] = {}
    outcomes, partial, trials = [], False, outlook.effort.trials
    for trial in range(trials):
        dice = EvenDice(outlook.seed, trial, trials)
        game = view.rehearsal(random.Random(outlook.seed), dice)
        for choice in choices:
            game.apply(choice)
        _resolve(outlook, game)
        state, hand = game.state, game.view(view.player).hand
        facts = _facts(state)
        if facts not in known:
            known[facts] = Outcome(state, hand, rethink=tuple(_freed(outlook, state))[:2])
            partial |= _hides_something(outlook.state, state)
        outcomes.append(known[facts])
        if not dice.drawn or (trial and outlook.effort.spent):
            break
    return Trial(outcomes, partial)


def _resolve(outlook: Outlook, game: Game) -> None:
    for _ in range(_MOST_DECISIONS):
        decision = game.decision
        if decision is None or decision.top_level:
            return
        game.apply(_quick_answer(outlook, game, decision))


def _quick_answer(outlook: Outlook, game: Game, decision: Decision) -> Choice:
    if decision.topic is Topic.REACTION:
        return decision.default()
    if isinstance(decision, ChooseMove) and decision.kind is MoveKind.CHARGE:
        order = outlook.plan.get(decision.unit.id)
        if order and order.target is not None:
            goal = game.state.units[order.target].shape
            if goal in decision.goals and (move := decision.contact(goal)) is not None:
                with suppress(ChoiceError):
                    return decision.accept(move)
    return answer(survey_of(game.view(decision.player)), decision).choice


def _facts(state: State) -> Hashable:
    """Trials that agree on these have come out alike."""
    units = [(u.alive, u.damage, u.status, u.shape.centre, len(u.did)) for u in state.units]
    effects = [(id(each.rule), each.fixed, *each.picks.values()) for each in state.lasting]
    return *units, *effects, *state.marks.items(), *state.control.items(), *state.sides, state.clock


def _freed(outlook: Outlook, after: State) -> Iterator[int]:
    """The side's units that stand elsewhere now, or move otherwise, and so need new orders."""
    before = outlook.state
    faster = {
        key
        for source in after.lasting[len(before.lasting) :]
        if source.rule.hook in _MOBILITY
        for keys in (*source.picks.values(), (f"u{source.user}",))
        for key in keys
    }
    for unit in after.on_table(outlook.side):
        was = before.units[unit.id] if unit.id < len(before.units) else None
        stood = was is not None and was.on_table and was.shape.bodies[0] in unit.shape.bodies
        if unit.key in faster or not (stood or (was and len(unit.alive) < len(was.alive))):
            yield unit.id


def _hides_something(before: State, after: State) -> bool:
    old = set(map(id, before.lasting))
    rules = (source.rule for source in after.lasting if id(source) not in old)
    if any(rule.hook not in HEEDED or not isinstance(rule, Modifier) for rule in rules):
        return True
    if any(count > before.marks.get(key, 0) for key, count in after.marks.items()):
        return True
    pieces = [
        [(u.id, u.damage, u.shape.centre) for u in state.pieces() if not u.warscroll.is_unit]
        for state in (before, after)
    ]
    hands = [[side.hand_size for side in state.sides] for state in (before, after)]
    drawn = any(new > old for old, new in zip(*hands, strict=True))
    return drawn or pieces[0] != pieces[1] or before.battlefield is not after.battlefield

"""The `random` agent, which picks among every kind of legal choice."""

import random

from spearhead.agents.base import pending
from spearhead.engine.decisions import (
    PASS,
    Choice,
    ChooseAbility,
    ChooseMany,
    ChooseMove,
    ChooseOne,
    ChoosePlacement,
    ChoosePose,
    ChooseReturn,
    ChooseTargets,
    MoveKind,
)
from spearhead.engine.decisions.targets import Aim
from spearhead.engine.state import State
from spearhead.game import View
from spearhead.geometry import Group, Move, Within
from spearhead.geometry.shapes import Point
from spearhead.rosters.imported import is_by_hand, is_manual

# Declining is rarer than the other answers, so that random battles reach many rules.
_DECLINES = 0.1
_SPLITS = 0.3


class RandomAgent:
    """Plays with no aim at all. The same seed gives the same choices."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Choice:
        decision, rng = pending(view), self._rng
        if is_by_hand(decision):
            return decision.default()
        match decision:
            case ChooseAbility() if decision.options:
                offers = decision.options.items()
                enforced = [key for key, offer in offers if not is_manual(offer.held.ability)]
                if self._declines(decision):
                    return PASS
                return rng.choice(enforced) if enforced else decision.default()
            case ChooseOne():
                return rng.choice([*decision.options, *[PASS] * decision.optional])
            case ChooseMany():
                number = rng.randint(decision.least, decision.most)
                return tuple(rng.sample(list(decision.options), number))
            case ChooseMove():
                return None if self._declines(decision) else self._move(view.state, decision)
            case ChoosePlacement():
                if self._declines(decision):
                    return None
                return decision.near(self._point(view.state)) or decision.default()
            case ChooseReturn():
                return () if self._declines(decision) else decision.near(self._point(view.state))
            case ChoosePose():
                return decision.near(*self._point(view.state), rng.randrange(360))
            case ChooseTargets():
                return self._aims(decision)
        return decision.default()

    def _declines(self, decision: ChooseOne | ChooseMove | ChoosePlacement | ChooseReturn) -> bool:
        return decision.optional and self._rng.random() < _DECLINES

    def _point(self, state: State) -> Point:
        field = state.battlefield
        return self._rng.uniform(0, field.width), self._rng.uniform(0, field.height)

    def _move(self, state: State, decision: ChooseMove) -> Move | None:
        rng, goals = self._rng, decision.goals
        if decision.kind is MoveKind.CHARGE:
            move = decision.contact(rng.choice(goals))
        elif goals and isinstance(goals[0], Group):
            move = decision.press(goals[0])
        else:
            move = decision.toward(*self._destination(state, decision), rng.random() < 0.5)
        return decision.any() if move is None else move

    def _destination(self, state: State, decision: ChooseMove) -> Point:
        """Somewhere that the move must end near, or an enemy, or else anywhere."""
        rng = self._rng
        needed = [s for end in decision.limits.ends if isinstance(end, Within) for s in end.shapes]
        enemies = [enemy.shape for enemy in state.on_table(1 - decision.unit.side)]
        if needed or (enemies and rng.random() < 0.5):
            return rng.choice(needed or enemies).centre
        return self._point(state)

    def _aims(self, decision: ChooseTargets) -> tuple[Aim, ...]:
        rng = self._rng
        aims: list[Aim] = []
        for index, line in enumerate(decision.lines):
            first, *others = rng.sample(line.targets, len(line.targets))
            splits = others and line.may_split and rng.random() < _SPLITS
            diverted = rng.randint(0, line.attacks) if splits else 0
            aims.append((index, first.key, line.attacks - diverted))
            if diverted:
                aims.append((index, others[0].key, diverted))
        return tuple(aims)

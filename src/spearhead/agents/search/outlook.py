"""One side's view of how the turn will end, against which every candidate is measured."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np

from spearhead.agents.estimates import goals
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.playouts import options, reading
from spearhead.agents.playouts.movement import NO_CHARGE, Orders, Pace
from spearhead.agents.playouts.planning import Planner, Sweep
from spearhead.agents.playouts.position import Position
from spearhead.agents.playouts.profiles import Figures
from spearhead.agents.playouts.turn import Errand, Turn
from spearhead.agents.search.cards import misjudged
from spearhead.agents.value import network
from spearhead.agents.value.judging import Prospects, as_points
from spearhead.engine.cards import Tactic
from spearhead.engine.clock import Phase
from spearhead.engine.state import State

_STANDS = 0.8  # The chance that a card which would score now still does as the turn ends.


class Order(NamedTuple):
    """`target` is the id of the enemy to charge."""

    goal: complex
    pace: Pace
    target: int | None = None


Plan = dict[int, Order]
"""By the unit's id."""


class Outcome(NamedTuple):
    """A position that a choice leads to, with the side's `hand` and the `plan` if those differ.

    The units whose ids are in `rethink` get new orders. `change` adds what the state cannot show.
    """

    state: State
    hand: Sequence[Tactic] | None = None
    plan: Plan | None = None
    rethink: tuple[int, ...] = ()
    change: Callable[[Position], Position] | None = None


@dataclass
class Memory:
    """What saves thinking twice within a phase. An agent plays as well without it."""

    weights: network.Weights = field(default_factory=network.trained)
    clock: int = -1
    turn: int = -1
    plan: Plan | None = None
    planned_at: int = -1
    figures: tuple[Figures, Figures] | None = None
    declined: set[str] = field(default_factory=set)

    def catch_up(self, state: State) -> None:
        if self.clock != state.clock:
            self.clock, self.figures, self.declined = state.clock, None, set()
        if self.turn != state.turn_began or state.phase is Phase.START_OF_ROUND:
            self.turn, self.plan = state.turn_began, None


class Effort(NamedTuple):
    """Rolls of the simulator's dice for each option, and trials in the engine for each ability.

    With no trials it is brief: it plans the turn once, and weighs only its charges afterwards.
    """

    rolls: int
    trials: int
    deadline: float = inf

    @property
    def spent(self) -> bool:
        return time.monotonic() > self.deadline


class Outlook:
    """Values are the side's final margin in victory points, on Spearhead's scale.

    The `plan` is that of the side whose turn it is, which may be the enemy. `shown` are the cards
    that the enemy is known to hold.
    """

    def __init__(
        self, survey: Survey, shown: list[Tactic], memory: Memory, effort: Effort, seed: int
    ) -> None:
        self.survey, self.shown, self.memory, self.effort = survey, shown, memory, effort
        self.state, self.side, self.seed = survey.state, survey.side, seed
        self.judge = Prospects(memory.weights)
        memory.catch_up(self.state)

    def supposing(self, state: State) -> "Outlook":
        """From another position in the same phase, with the same memory."""
        survey = Survey(state, self.side, self.survey.hand)
        return Outlook(survey, self.shown, self.memory, self.effort, self.seed)

    def mover(self, state: State) -> int:
        return self.side if state.phase is Phase.DEPLOYMENT else state.active

    @cached_property
    def figures(self) -> tuple[Figures, Figures]:
        self.memory.figures = reading.figures_in(self.state, self.memory.figures)
        return self.memory.figures

    @cached_property
    def turn(self) -> Turn:
        return self._turn_in(self.state)

    def _turn_in(self, state: State) -> Turn:
        turn, tactics = reading.turn_in(state, self.mover(state)), self.survey.tactics
        if not tactics.goals:
            return turn
        # With trials, `_unseen` adds the half when it sees where the models really stand.
        weight = 1.0 if self.effort.trials else 1.5
        errands = [
            Errand(id_, complex(*task.aim), weight * task.worth)
            for id_, tasks in tactics.tasks.items()
            for task in tasks
        ]
        prices = ((enemy.id, tactics.bounty(enemy)) for enemy in self.survey.enemies)
        bounties = (*turn.bounties, *(pair for pair in prices if pair[1]))
        return replace(turn, errands=tuple(errands), bounties=bounties)

    @cached_property
    def planner(self) -> Planner:
        return self.planner_for(self.state)

    def planner_for(self, state: State, hand: Sequence[Tactic] | None = None) -> Planner:
        """For the present position or one that a choice leads to, in which the side has `hand`."""
        now, side = self.state, self.mover(state)
        same_time = (state.clock, state.step, state.cursor) == (now.clock, now.step, now.cursor)
        same_stakes = state.marks is now.marks and state.lasting is now.lasting
        if same_time and same_stakes and state.battlefield is now.battlefield:
            turn = replace(self.turn, lead=reading.lead_of(state, side, self.turn.scoring))
        else:
            turn = self._turn_in(state)
        hands = [self.survey.hand if hand is None else hand, self.shown][:: 1 - 2 * self.side]
        figures = self.figures if state is now else reading.figures_in(state, self.figures)
        position = reading.position_in(state, side, figures, hands)
        if turn.deploying and position.foe.may_move.any():
            theirs = Planner(turn, position.turned(), self.judge, self.seed)
            position = theirs.play(options.in_a_line(turn, theirs.position), 1).turned()
        return Planner(turn, position, self.judge, self.seed)

    def cards(self, state: State, hand: Sequence[Tactic] | None = None) -> list[Tactic]:
        """Those that the side whose turn it is might score, as far as this side knows."""
        side = self.mover(state)
        own = self.survey.hand if hand is None else hand
        return [*(own if side == self.side else self.shown), *goals.attempts(state, side)]

    @cached_property
    def plan(self) -> Plan:
        memory, clock = self.memory, self.state.clock
        fresh = memory.planned_at == clock or self.state.phase is Phase.HERO
        if memory.plan is None or not fresh:
            memory.plan, memory.planned_at = self._planned(self.planner, memory.plan), clock
        return memory.plan

    def plan_again(self) -> None:
        """For when the dice have changed what the other units should do."""
        self.memory.planned_at = -1
        vars(self).pop("plan", None)

    def _planned(self, planner: Planner, earlier: Plan | None) -> Plan:
        turn, position, rolls = planner.turn, planner.position, self.effort.rolls
        # Other dice than those that weigh candidates, which would favour what was planned on them.
        planner = replace(planner, seed=self.seed + 1)
        starts = [orders_of(earlier, position) if earlier else Orders.to_stay(position.own)]
        sweeps = [Sweep.HOPEFUL, Sweep.BROAD, Sweep.FINE]
        if turn.deploying:
            starts, rolls = [options.in_a_line(turn, position)], 1
            sweeps = sweeps[1:] if self.effort.trials else []
        elif position.own.side != self.side:
            sweeps, rolls = [Sweep.BROAD], max(1, rolls // 2)
        elif Phase.MOVEMENT not in turn.due:
            starts, sweeps = [*starts, options.all_out(position)], [Sweep.FINE]
        elif self.state.phase is not Phase.MOVEMENT:
            sweeps, rolls = [Sweep.HOPEFUL, Sweep.FINE], max(1, rolls // 2)
        elif not self.effort.trials:
            sweeps = [Sweep.HOPEFUL, Sweep.FINE]
        elif turn.size < 2:
            starts.append(options.all_out(position))
        if not planner.units():
            return {}
        several = replace(planner, position=position.tiled(len(starts)))
        together = Orders(*(np.hstack(arrays) for arrays in zip(*starts, strict=True)))
        orders = several.plan(rolls, sweeps, together, lambda: self.effort.spent)
        best = int(several.worth(orders, 4 * rolls).argmax()) if len(starts) > 1 else 0
        return plan_of(Orders(*(array[:, [best]] for array in orders)), position)

    def value(self, outcome: Outcome) -> float:
        """With the rest of the turn played out."""
        planner, orders = self.prepared(outcome)
        planner, rolls = replace(planner, seed=self.seed + 2), 4 * self.effort.rolls
        futures = planner.position.futures
        chancy = Phase.COMBAT in planner.turn.due or planner.position.own.retreated.any()
        worth = planner.worth(orders, max(1, rolls // futures) if chancy else 1).mean()
        points = as_points(worth, planner.turn.following.left)
        if planner.position.own.side != self.side:
            return -points
        return points + self._unseen(planner, outcome.state, outcome.hand)

    def prepared(self, outcome: Outcome) -> tuple[Planner, Orders]:
        (state, hand, plan, rethink, change), now = outcome, self.state
        planner = self.planner if state is now and hand is None else self.planner_for(state, hand)
        if plan is None:
            same_turn = (state.turn_began, state.active) == (now.turn_began, now.active)
            plan = self.plan if same_turn else self._planned(planner, None)
        orders, ids = orders_of(plan, planner.position), planner.position.own.now.ids
        for unit in planner.units() if rethink else ():
            if ids[unit] in rethink:
                orders = planner.bettered(orders, unit, self.effort.rolls, Sweep.BROAD)
        if change is not None:
            planner = replace(planner, position=change(planner.position.tiled(1)))
            orders = orders.tiled(planner.position.futures)
        return planner, orders

    def _unseen(self, planner: Planner, state: State, hand: Sequence[Tactic] | None) -> float:
        """What the position does for the cards, beyond what the simulator makes of them."""
        if Phase.END_OF_TURN not in planner.turn.due:
            return 0.0
        tactics = self.survey.tactics
        steps = tactics.value_in(state) / 2 if tactics.goals else 0.0
        return steps + _STANDS * misjudged(planner, state, self.cards(state, hand))


def orders_of(plan: Plan, position: Position) -> Orders:
    orders, enemies = Orders.to_stay(position.own), position.foe.now.ids
    for row, id_ in enumerate(position.own.now.ids):
        if order := plan.get(id_):
            orders.goal[row], orders.pace[row] = order.goal, order.pace
            if order.target in enemies:
                orders.target[row] = enemies.index(order.target)
    return orders


def order_in(orders: Orders, row: int, position: Position) -> Order:
    target = int(orders.target[row, 0])
    enemy = None if target == NO_CHARGE else position.foe.now.ids[target]
    return Order(complex(orders.goal[row, 0]), Pace(int(orders.pace[row, 0])), enemy)


def plan_of(orders: Orders, position: Position) -> Plan:
    return {id_: order_in(orders, row, position) for row, id_ in enumerate(position.own.now.ids)}

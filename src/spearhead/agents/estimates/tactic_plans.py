"""A side's plan for the next step of each Handbook card: who goes where, and whom to kill."""

from collections.abc import Iterator
from functools import cached_property, partial
from math import ceil, dist, prod
from typing import NamedTuple

from spearhead.abilities import ENEMY
from spearhead.agents.estimates.chances import RUN, still_to_come, turns_left
from spearhead.agents.estimates.plan_scoring import scale_of
from spearhead.agents.estimates.posts import Formation, Post, formations, moved_to
from spearhead.agents.estimates.ratings import rating
from spearhead.battlepacks.handbook_2026 import battle_tactics, cards
from spearhead.battlepacks.handbook_2026.conditions import BEGAN_IN_COMBAT, phases_hurt
from spearhead.engine import keywords as kw
from spearhead.engine.clock import Phase, Span
from spearhead.engine.state import Did, State
from spearhead.engine.unit import SET_UP, Status, Unit
from spearhead.geometry import Circle, gap
from spearhead.geometry.shapes import Point
from spearhead.rules.combat_range import COMBAT_RANGE, in_combat

_SLACK = 2.0  # A unit usually fits its post this far short of its aim.
_ON_THE_WAY, _A_TURN_NEARER = 0.7, 0.25  # Shares of a task's worth, before it is done.
_ABOUT = [(dx, dy) for dx in (-4, -2, 0, 2, 4) for dy in (-4, -2, 0, 2, 4)]
_NEEDS_A_FIGHT = {cards.OUTPOST_RESUPPLY.name: 0.4, cards.NO_SURVIVORS.name: 0.3}


class Task(NamedTuple):
    """One unit's part in a step."""

    post: Post
    aim: Point
    worth: float
    goal: str

    def value(self, unit: Unit) -> float:
        """With the unit where it stands."""
        if self.post.fits(unit):
            return self.worth
        turns = dist(unit.shape.centre, self.aim) / _pace(unit)
        return self.worth * max(0.0, _ON_THE_WAY - _A_TURN_NEARER * turns)


class _Manning(NamedTuple):
    chance: float
    merit: float
    units: dict[Unit, tuple[Post, float]]


def _pace(unit: Unit) -> float:
    move = unit.warscroll.move
    return (move if isinstance(move, int) else move.mean) + RUN


class TacticPlan:
    """Empty in a battle without those cards. Worths are on the agents' scale."""

    def __init__(self, state: State, side: int) -> None:
        self.state, self.side = state, side
        self.goals = (
            list(battle_tactics.next_goals(state, side).values()) if state.plan.has_pieces else []
        )
        self.names = [goal.name for goal in self.goals]

    @cached_property
    def step_worth(self) -> float:
        return cards.STEP_POINTS * scale_of(self.state.plan)

    @cached_property
    def _ours_now(self) -> bool:
        return still_to_come(self.state, self.side, Phase.END_OF_TURN, Span.TURN)

    @cached_property
    def turns(self) -> int:
        """The side's turns in which it has yet to score, this one too."""
        state = self.state
        if state.phase in (Phase.PRE_BATTLE, Phase.DEPLOYMENT, Phase.START_OF_ROUND):
            return state.plan.rounds - max(0, state.round - 1)
        return (turns_left(state) + 1 + self._ours_now) // 2

    @cached_property
    def _mannings(self) -> dict[str, _Manning]:
        context = battle_tactics.context_of(self.state, self.side)
        found: dict[str, _Manning] = {}
        for goal in self.goals if self.state.battlefield.territories else ():
            taken = [unit for manning in found.values() for unit in manning.units]
            ways = [self._manned(formation, taken) for formation in formations(goal, context)]
            if ways and (best := max(ways, key=lambda way: way.merit)).chance:
                found[goal.name] = best
        return found

    @cached_property
    def tasks(self) -> dict[int, list[Task]]:
        """By the unit's id."""
        tasks: dict[int, list[Task]] = {}
        for name, (_, _, units) in self._mannings.items():
            for unit, (post, _) in units.items():
                others = prod(chance for each, (_, chance) in units.items() if each is not unit)
                worth = self.step_worth * _NEEDS_A_FIGHT.get(name, 1.0) * others**0.4
                tasks.setdefault(unit.id, []).append(
                    Task(post, self._spot(post, unit), worth, name)
                )
        return tasks

    def _spot(self, post: Post, unit: Unit) -> Point:
        """The nearest point about the post's aim that has room for the unit, and will do."""
        x, y = aim = post.aim(unit)
        if not unit.on_table or dist(here := unit.shape.centre, aim) > 2 * _pace(unit):
            return aim
        if post.fits(unit):
            return here
        field, radius = self.state.battlefield, unit.shape.radius
        others = [other for other in self.state.pieces() if other is not unit]
        for point in sorted(((x + dx, y + dy) for dx, dy in _ABOUT), key=partial(dist, here)):
            u, v = point
            disc = Circle(u, v, radius)
            if (
                radius <= min(u, v, field.width - u, field.height - v)
                and all(gap(disc, o.shape) > COMBAT_RANGE * (o.side != self.side) for o in others)
                and post.fits(moved_to(unit, point))
            ):
                return point
        return aim

    def chance(self, goal: cards.Goal) -> float:
        """Roughly, of completing it in the side's next turn."""
        if battle_tactics.is_met(self.state, self.side, goal):
            return 0.9
        manning = self._mannings.get(goal.name)
        return manning.chance * _NEEDS_A_FIGHT.get(goal.name, 1.0) if manning else 0.15

    def _manned(self, formation: Formation, taken: list[Unit]) -> _Manning:
        """The best pair of a unit and a post is settled first, and so on."""
        known = {post: list(self._applicants(post, taken)) for post in dict.fromkeys(formation)}
        pairs = [(n, *each) for n, post in enumerate(formation) for each in known[post]]
        units: dict[Unit, tuple[Post, float]] = {}
        filled, merit = set(), 1.0
        for number, unit, chance, fitness in sorted(pairs, key=lambda pair: -pair[3]):
            if number not in filled and unit not in units:
                filled.add(number)
                units[unit], merit = (formation[number], chance), merit * fitness
        if len(units) < len(formation):
            return _Manning(0.0, 0.0, {})
        return _Manning(prod(chance for _, chance in units.values()), merit, units)

    def _applicants(self, post: Post, taken: list[Unit]) -> Iterator[tuple[Unit, float, float]]:
        """Each unit's chance of being there soon, and how well it can be spared for it."""
        for unit in self._units:
            if post.suits(unit) and (chance := self._chance_to_man(post, unit)):
                spare = 1 / (1 + 0.02 * rating(unit).worth)
                yield unit, chance, chance * spare * (0.6 if unit in taken and chance < 1 else 1)

    @cached_property
    def _units(self) -> list[Unit]:
        own = (u for u in self.state.units if u.side == self.side and u.warscroll.is_unit)
        return [unit for unit in own if unit.on_table or unit.status is Status.UNDEPLOYED]

    def _chance_to_man(self, post: Post, unit: Unit) -> float:
        if not unit.on_table:
            return 0.5
        way, state = dist(unit.shape.centre, post.aim(unit)), self.state
        if way < 2 * _pace(unit) and post.fits(unit):
            return 1.0
        spent = self._ours_now and (
            state.did(unit, kw.MOVE)
            or state.did(unit, SET_UP)
            or not still_to_come(state, self.side, Phase.MOVEMENT, Span.TURN)
        )
        turns = max(0.1, way - _SLACK) / _pace(unit)
        if ceil(turns) + spent > self.turns:
            return 0.0
        chance = 0.95 - 0.25 * turns if turns <= 1 else 0.55 / turns
        return chance * (0.5 if spent else 1.0) * (0.4 if in_combat(state, unit) else 1.0)

    def value_at(self, unit: Unit, point: Point) -> float:
        """What the unit's tasks would be worth with it standing there."""
        if unit.id not in self.tasks:
            return 0.0
        there = unit if unit.on_table and point == unit.shape.centre else moved_to(unit, point)
        return sum(task.value(there) for task in self.tasks[unit.id])

    def value_in(self, state: State) -> float:
        """What all the tasks would be worth in another position."""
        return sum(
            task.value(moved_to(unit, unit.shape.centre)) * (0.6 if in_combat(state, unit) else 1)
            for number, tasks in self.tasks.items()
            if (unit := state.units[number]).on_table
            for task in tasks
        )

    def lost_by_leaving(self, unit: Unit, target: Unit) -> float:
        """What the unit gives up by charging the target."""
        beside = moved_to(unit, target.shape.centre) if unit.id in self.tasks else unit
        return sum(
            task.worth
            for task in self.tasks.get(unit.id, ())
            if task.post.fits(unit) and (task.goal in _OUT_OF_COMBAT or not task.post.fits(beside))
        )

    def bounty(self, enemy: Unit) -> float:
        """What destroying the unit adds."""
        if not self.goals or enemy.side == self.side:
            return 0.0
        context, share = battle_tactics.context_of(self.state, self.side), 0.0
        if cards.THE_FUGITIVE.holds(context, enemy):
            hunting = {cards.QUICK_PURSUIT.name, cards.BRING_THEM_IN.name} & set(self.names)
            share += 0.8 if hunting else 0.4
        if self._ours_now and cards.DARING_RESCUE.name in self.names:
            share += 0.7 * BEGAN_IN_COMBAT.marked.holds(context, enemy)
        if self._ours_now and cards.NO_SURVIVORS.name in self.names:
            share += 0.4 * self.chance(cards.BREAK_THEIR_DEFENCES)
        return share * self.step_worth

    def for_hurting(self, enemy: Unit) -> float:
        """What any damage to the unit in this phase adds."""
        if cards.MASTER_OF_ARMS.name not in self.names or not self._ours_now:
            return 0.0
        state = self.state
        if not ENEMY.holds(battle_tactics.context_of(state, self.side), enemy):
            return 0.0
        now = (d for d in state.deeds if d.did is Did.DAMAGED and d.clock == state.clock)
        if any(deed.other == enemy.id for deed in now):
            return 0.0
        return self.step_worth * {0: 0.05, 1: 0.3, 2: 0.9}.get(phases_hurt(state, enemy), 0.0)


_OUT_OF_COMBAT = (cards.REPEL_THE_ATTACKERS.name, cards.QUICK_PURSUIT.name)

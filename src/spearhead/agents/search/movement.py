"""Candidates for moves, charges and set-ups. Each is planned for real before it is weighed."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import dist

import numpy as np

from spearhead import geometry
from spearhead.agents.estimates.chances import RUN
from spearhead.agents.greedy import moves
from spearhead.agents.greedy.destinations import Prospects
from spearhead.agents.playouts import options
from spearhead.agents.playouts.movement import Pace
from spearhead.agents.playouts.planning import given
from spearhead.agents.playouts.position import Position
from spearhead.agents.search import wording
from spearhead.agents.search.candidates import Candidate
from spearhead.agents.search.outcomes import after_move, after_set_up, move_decision
from spearhead.agents.search.outlook import Order, Outcome, Outlook, order_in, orders_of
from spearhead.engine import stats
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import ChooseMove, ChoosePlacement, MoveKind
from spearhead.engine.grammar import listed
from spearhead.engine.modifiers import added, ask
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.geometry import Closer, Move
from spearhead.geometry.shapes import Point
from spearhead.rules.combat_range import foes

WITHOUT_CHARGING = "if it does not charge"

_MOST_ORDERS = 5
_MOST_PLACEMENTS = 6
_HOPELESS = 0.8  # An order that the simulator puts this far behind the best is not planned.
_RUN_ROLLS = (2, 5)
_ALIKE = 1.2  # Spots nearer together than this are tried only once.
_WORTH_MOVING = 0.01
_HAVING_ROLLED = 0.1  # The plan wanted this charge, so it takes more than noise to call it off.
_WALLED_IN = 0.5


def best_orders(outlook: Outlook, unit: Unit, most: int) -> list[Order]:
    """The simulator's best for the unit, given the plan for the rest, that end apart."""
    planner, rolls = outlook.planner, outlook.effort.rolls
    position = planner.position
    row, orders = position.own.now.ids.index(unit.id), orders_of(outlook.plan, position)
    broad = planner.options(orders, row)
    worths = planner.weigh(orders, row, broad, rolls)
    promising = np.argsort(-worths[:, 0], kind="stable")[: 2 * most]
    fine = planner.options(given(orders, row, broad, worths.argmax(0)), row, fine=True)
    tried = options.joined([orders.rows([row]), broad.rows(promising), fine])
    worths = planner.weigh(orders, row, tried, 2 * rolls)[:, 0]
    here, pace = complex(*unit.shape.centre), outlook.survey.move(unit)
    found: dict[Order, complex] = {}
    for at in np.argsort(-worths, kind="stable"):
        order = order_in(tried, int(at), position)
        way, reach = order.goal - here, (0, pace, pace + RUN)[order.pace]
        end = here + way * min(1, reach / (abs(way) or 1)) if unit.on_table else order.goal
        kin = (spot for other, spot in found.items() if other.pace == order.pace)
        if worths[at] > worths.max() - _HOPELESS and all(abs(end - spot) > _ALIKE for spot in kin):
            found[order] = end
    return list(found)[:most]


def orders(outlook: Outlook, unit: Unit, kinds: list[MoveKind]) -> Iterator[Candidate]:
    """What the unit could do in its movement phase. A choice is an order, a kind and a move."""
    state, pace = outlook.state, outlook.survey.move(unit)
    still, thorough = Order(complex(*unit.shape.centre), Pace.STAY), bool(outlook.effort.trials)
    best = [outlook.plan.get(unit.id, still)]
    if thorough:
        best = best_orders(outlook, unit, _MOST_ORDERS)
    still = next((order for order in best if order.pace is Pace.STAY), still)
    held = Outcome(state, plan=outlook.plan | {unit.id: still})
    if thorough or best[0].pace is Pace.STAY:
        yield _staying(unit, held)._replace(choice=(still, None, None), bonus=_WORTH_MOVING)
    if best[0].pace is Pace.STAY:
        return
    bonus = added(ask(state, stats.RUN_ROLL, unit, player=unit.player))
    for order in best:
        kind = MoveKind.RUN if order.pace is Pace.RUN else MoveKind.NORMAL
        kind = MoveKind.RETREAT if MoveKind.RETREAT in kinds else kind
        if order.pace is Pace.STAY or kind not in kinds:
            continue
        rolls = [roll + bonus for roll in _RUN_ROLLS] if kind is MoveKind.RUN else [0]
        goal, plan = (order.goal.real, order.goal.imag), outlook.plan | {unit.id: order}
        paths = [move_decision(state, unit, kind, pace + roll).toward(*goal) for roll in rolls]
        if all(paths):
            outcomes = [_moved(state, unit, kind, p)._replace(plan=plan) for p in paths if p]
            advice, why = wording.of_move(outlook, unit, kind, order, outcomes[-1].state)
            yield Candidate((order, kind, paths[0]), advice, outcomes, fallback=why)


def _staying(unit: Unit, outcome: Outcome) -> Candidate:
    advice, why = f"Leave {unit.name} where it is.", "It can reach nowhere better."
    return Candidate(None, advice, [outcome], 0.0, why, "if it stays where it is")


def _moved(state: State, unit: Unit, kind: MoveKind, move: Move) -> Outcome:
    change = partial(_retreating, unit) if kind is MoveKind.RETREAT else None
    return Outcome(after_move(state, unit, kind, move), change=change)


def _retreating(unit: Unit, position: Position) -> Position:
    if unit.id in position.own.now.ids:
        position.own.retreated[position.own.now.ids.index(unit.id)] = True
    return position


def _intended(outlook: Outlook, decision: ChooseMove) -> list[Order]:
    """The orders that the unit was picked to move for. Unless remembered, they are found again."""
    state, unit, kind = outlook.state, decision.unit, decision.kind
    if kind is MoveKind.OTHER or (state.phase, state.active) != (Phase.MOVEMENT, unit.side):
        return []
    if outlook.memory.planned_at == state.clock:
        return [order for order in [outlook.plan.get(unit.id)] if order and order.pace]
    before = state.copy()
    before.units[unit.id].did = {what: at for what, at in unit.did.items() if at < state.clock}
    best = best_orders(outlook.supposing(before), before.units[unit.id], 2 * _MOST_ORDERS)
    return [order for order in best if order.pace][:_MOST_ORDERS]


def _apparent(outlook: Outlook, decision: ChooseMove, most: int) -> Iterator[Point]:
    """Where `greedy` would go, and straight away from the enemy."""
    survey, unit, far = outlook.survey, decision.unit, decision.limits.distance
    yield from (end.shape.centre for end in decision.limits.ends if isinstance(end, Closer))
    spots = Prospects(survey, unit).ranked(far, moves.is_hurried(survey, unit, decision.kind))
    yield from (spot.goal for spot in spots[:most])
    here = complex(*unit.shape.centre)
    for enemy in sorted(survey.enemies, key=lambda e: geometry.gap(unit.shape, e.shape))[:1]:
        away = here - complex(*enemy.shape.centre)
        goal = here + away * far / (abs(away) or 1)
        yield goal.real, goal.imag


def destinations(outlook: Outlook, decision: ChooseMove) -> Iterator[Candidate]:
    """Where a move that is under way could go."""
    state, unit, kind = outlook.state, decision.unit, decision.kind
    intended, thorough = _intended(outlook, decision), bool(outlook.effort.trials)
    rethink = (unit.id,) if kind is MoveKind.OTHER else ()
    if decision.optional and kind is not MoveKind.RETREAT and thorough:
        yield _staying(unit, Outcome(state, rethink=rethink))
    others = _apparent(outlook, decision, 2 if intended else 4) if thorough else ()
    ends: list[Point] = []
    for order in (*intended, *(Order(complex(*goal), Pace.WALK) for goal in others)):
        if move := decision.toward(order.goal.real, order.goal.imag):
            plan = outlook.plan | {unit.id: order}
            outcome = _moved(state, unit, kind, move)._replace(plan=plan, rethink=rethink)
            end = outcome.state.units[unit.id].shape.centre
            if all(dist(end, other) > _ALIKE / 2 for other in ends):
                ends.append(end)
                advice, why = wording.of_move(outlook, unit, MoveKind.NORMAL, order, outcome.state)
                yield Candidate(move, advice, [outcome], _WORTH_MOVING, why)


def charges(outlook: Outlook, decision: ChooseMove) -> Iterator[Candidate]:
    """No charge at all, a charge at each enemy in reach, and charges that end on a site."""
    state, unit, survey = outlook.state, decision.unit, outlook.survey
    if decision.optional:
        why = "It would lose more than it gained by any charge that this roll allows."
        yield Candidate(
            None, f"Hold {unit.name} back.", [Outcome(state)], 0.0, why, WITHOUT_CHARGING
        )
    ways = [partial(decision.contact, goal) for goal in decision.goals]
    for site, worth in zip(survey.ground.sites, survey.site_worth, strict=True):
        gaps = (geometry.gap(goal, site.place.shape) for goal in decision.goals)
        reached = geometry.gap(unit.shape, site.place.shape) < decision.limits.distance
        if worth and reached and min(gaps) < 3 + site.place.reach:
            ways.append(partial(decision.toward, site.x, site.y))
    for move in filter(None, (way() for way in ways)):
        outcome = _moved(state, unit, MoveKind.CHARGE, move)
        met = listed(foe.name for foe in foes(outcome.state, outcome.state.units[unit.id]))
        why = "It gains more than it risks."
        yield Candidate(
            move, f"Charge {met or 'the terrain'} with {unit.name}.", [outcome], _HAVING_ROLLED, why
        )


def placements(outlook: Outlook, decision: ChoosePlacement) -> Iterator[Candidate]:
    state, unit, survey = outlook.state, decision.unit, outlook.survey
    deploying, field = state.phase is Phase.DEPLOYMENT, state.battlefield
    rethink = () if deploying else (unit.id,)
    if decision.optional and unit.on_table:
        yield _staying(unit, Outcome(state, rethink=rethink))
    prospects = Prospects(survey, unit)
    here = unit.shape.centre if unit.on_table else (field.width / 2, field.height / 2)
    goals = sorted(
        (goal for goal, _ in prospects.goals(here)), key=lambda at: -prospects.value(*at)
    )
    if deploying and unit.id in outlook.plan and not unit.on_table:
        best = best_orders(outlook, unit, _MOST_PLACEMENTS - 2)
        goals = [(order.goal.real, order.goal.imag) for order in best if order.pace] + goals[:1]
    taken: list[Point] = []
    for goal in islice(goals, 2 * _MOST_PLACEMENTS):
        poses = decision.near(goal)
        if poses is None or len(taken) == _MOST_PLACEMENTS:
            return
        shape = decision.standing(poses)
        if all(dist(shape.centre, other) > _ALIKE for other in taken):
            taken.append(shape.centre)
            after = after_set_up(state, unit, shape)
            advice, why = wording.of_set_up(outlook, unit, after)
            hemmed = _WALLED_IN * moves.is_walled_in(survey, unit, shape.centre)
            yield Candidate(poses, advice, [Outcome(after, rethink=rethink)], -hemmed, why)

"""Moving, setting up and removing models."""

from math import dist, hypot, inf

from spearhead import geometry
from spearhead.abilities.advanced.objectives import MoveObjective
from spearhead.abilities.moving import SetUp
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.chances import RUN, retreat_toll
from spearhead.agents.greedy import combat, deployment
from spearhead.agents.greedy.crossings import cross_enemies
from spearhead.agents.greedy.destinations import Spot, prospects_of
from spearhead.agents.greedy.orders import for_moving
from spearhead.agents.greedy.reading import sequel
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.clock import Phase
from spearhead.engine.context import Context
from spearhead.engine.decisions import (
    ChooseMany,
    ChooseMove,
    ChoosePlacement,
    ChoosePose,
    ChooseReturn,
    MoveKind,
)
from spearhead.engine.language import Step
from spearhead.engine.modifiers import ask
from spearhead.engine.unit import Status, Unit
from spearhead.geometry import Beyond, Bound, Circle, Closer, Group, Move, Within, planner
from spearhead.geometry.shapes import Point
from spearhead.rules import characteristics
from spearhead.rules.combat_range import COMBAT_RANGE
from spearhead.rules.movement import limits_of

_WORTH_MOVING = 0.01
RETREAT_DAMAGE = 2
_WALLED_IN = 0.15
_PLANS_TRIED = 3
_SHORTFALL = 0.1  # Another spot is planned only if it promises this much more.
_DEADLY = 0.15  # No unit retreats that has a greater chance of dying of it.


def is_hurried(survey: Survey, unit: Unit, kind: MoveKind) -> bool:
    """Whether that kind of move stops the unit from charging this turn."""
    excuse = {MoveKind.RUN: stats.AFTER_RUNNING, MoveKind.RETREAT: stats.AFTER_RETREATING}.get(kind)
    if excuse is None:
        return False
    return not any(kw.CHARGE in part.value for part in ask(survey.state, excuse, unit))


def best_move(survey: Survey, unit: Unit, kinds: list[MoveKind]) -> tuple[MoveKind, Spot] | None:
    """The best of these kinds of move, unless the unit does better to stay."""
    prospects = prospects_of(survey, unit, survey.move(unit))
    best, to_beat = None, prospects.staying() + _WORTH_MOVING
    for kind in kinds:
        if (cost := _retreat_cost(survey, unit) if kind is MoveKind.RETREAT else 0.0) == inf:
            continue
        distance = survey.move(unit) + (RUN - 0.5) * (kind is MoveKind.RUN)
        spot = prospects.best(distance, is_hurried(survey, unit, kind))
        value = spot.value - cost
        if value > to_beat and (kind is not MoveKind.RETREAT or can_retreat(survey, unit)):
            best, to_beat = (kind, spot), value + _WORTH_MOVING
    return best


def _retreat_cost(survey: Survey, unit: Unit) -> float:
    damage, fatal = retreat_toll(survey.state, unit)
    return inf if fatal > _DEADLY else survey.harm(unit, damage) + fatal * survey.life_worth(unit)


def retreat_gain(survey: Survey, unit: Unit, unharmed: bool = False) -> float:
    """What retreating now is worth, if the unit would want to."""
    prospects = prospects_of(survey, unit, survey.move(unit))
    cost = 0.0 if unharmed else _retreat_cost(survey, unit)
    spot = prospects.best(survey.move(unit), is_hurried(survey, unit, MoveKind.RETREAT))
    gain = spot.value - cost - prospects.staying()
    return gain if gain > 0 and can_retreat(survey, unit) else 0.0


def move_gain(survey: Survey, unit: Unit, distance: float) -> float:
    """What an extra move of up to that distance is worth."""
    prospects = prospects_of(survey, unit, distance)
    return max(0.0, prospects.best(distance).value - prospects.staying())


def make_move(survey: Survey, decision: ChooseMove) -> Suggestion:
    unit, kind = decision.unit, decision.kind
    if kind is MoveKind.CHARGE:
        return combat.make_charge(survey, decision)
    if kind is MoveKind.PILE_IN and decision.goals:
        return combat.pile_in(survey, decision)
    if unit.side != survey.side:
        return Suggestion(decision.default(), "This changes the least.")
    if kind is MoveKind.OTHER and (crossing := cross_enemies(survey, decision)):
        return crossing
    hurried = is_hurried(survey, unit, kind)
    if kind is not MoveKind.OTHER:
        survey = for_moving(survey, unit)
    prospects = prospects_of(survey, survey.state.units[unit.id], decision.limits.distance)
    spots = prospects.ranked(decision.limits.distance, hurried)[:_PLANS_TRIED]
    if anchors := [end.shape for end in decision.limits.ends if isinstance(end, Closer)]:
        spots = [Spot(inf, anchors[0].centre, "close in")]
    best, to_beat = None, -inf
    if decision.optional and kind is not MoveKind.RETREAT:
        to_beat = prospects.staying(hurried) - _WORTH_MOVING / 2
    for spot in spots:
        # A plan can fall short of its spot, and then the next spot may be the better one.
        if spot.value > to_beat + _WORTH_MOVING and (move := decision.toward(*spot.goal)):
            value = prospects.value(*centre_after(unit, move), hurried)
            if value > to_beat:
                best, to_beat = Suggestion(move, f"It should {spot.why}."), value + _SHORTFALL
    return best or Suggestion(decision.default(), f"{unit.name} can do no better than this.")


def centre_after(unit: Unit, move: Move) -> Point:
    ends = [(body.x, body.y) for body in unit.shape.bodies]
    for index, path in move:
        ends[index] = path[-1][:2]
    return sum(x for x, _ in ends) / len(ends), sum(y for _, y in ends) / len(ends)


def can_retreat(survey: Survey, unit: Unit) -> bool:
    """Whether there is anywhere to go. A retreat does its damage even if there is not."""
    state = survey.state
    clear = Beyond(tuple(enemy.shape for enemy in survey.enemies), COMBAT_RANGE, inclusive=True)
    limits = limits_of(state, unit, survey.move(unit), (clear,))
    return planner.plan_any(state.scene, unit.shape, limits) is not None


def _shortfall(point: Point, bounds: tuple[Bound, ...]) -> float:
    """Roughly how far a point is from where a unit may be set up."""
    dot = Circle(*point, 0.0)
    needs = [bound for bound in bounds if isinstance(bound, Within) and bound.shapes]
    gaps = (
        min(geometry.gap(shape, dot) for shape in need.shapes) - need.distance for need in needs
    )
    return max([0.0, *gaps])


def is_walled_in(survey: Survey, unit: Unit, point: Point) -> bool:
    """Whether a wall close by stands between a unit there and the middle of the battlefield."""
    field = survey.state.battlefield
    corner = survey.ground.detour(point, (field.width / 2, field.height / 2), 0.0)
    return corner is not None and dist(point, corner) < 6 and not characteristics.flies(unit)


def set_up(survey: Survey, decision: ChoosePlacement) -> Suggestion:
    unit, field = decision.unit, survey.state.battlefield
    deploying = survey.state.phase is Phase.DEPLOYMENT and unit.status is Status.UNDEPLOYED
    if deploying and unit.warscroll.is_unit and (found := deployment.deploy(survey, decision)):
        return found
    prospects = prospects_of(survey, unit)
    here = unit.shape.centre if unit.on_table else (field.width / 2, field.height / 2)
    goals = sorted(
        prospects.goals(here),
        key=lambda goal: (
            -prospects.value(*goal[0]) / (1 + _shortfall(goal[0], decision.bounds) / 6)
        ),
    )
    best: tuple[float, Suggestion] | None = None
    for goal, why in goals[:_PLANS_TRIED] or [(here, "join the battle")]:
        if best and best[0] + _SHORTFALL > prospects.value(*goal):
            continue
        poses = decision.near(goal)
        if poses is None:
            break
        x, y = (sum(pose[axis] for pose in poses) / len(poses) for axis in (0, 1))
        value = prospects.value(x, y) - _WALLED_IN * is_walled_in(survey, unit, (x, y))
        if best is None or value > best[0]:
            best = value, Suggestion(poses, f"From here it can {why}.")
    if best is None:
        return Suggestion(decision.default(), "There is little or no room for it.")
    if decision.optional and unit.on_table and best[0] <= prospects.staying():
        return Suggestion(None, f"{unit.name} is best where it is.")
    return best[1]


def _focus(survey: Survey, shape: Group) -> Point:
    """Where a unit's models are most use: at the objective it is on, or else near the enemy."""
    x, y = shape.centre
    for site in survey.ground.sites:
        if site.objective and hypot(site.x - x, site.y - y) < site.radius + shape.radius:
            return site.x, site.y
    others = (enemy.shape.centre for enemy in survey.enemies)
    return min(others, key=lambda other: hypot(other[0] - x, other[1] - y), default=(x, y))


def pick_point(survey: Survey, decision: ChoosePose, context: Context) -> Suggestion:
    """Where the unit should be, if the point is for setting it up, or else among the enemy."""
    user, asker = context.user, decision.asker
    rest = sequel(context.held, asker) if isinstance(asker, Step) else ()
    if user is not None and user.on_table and any(isinstance(step, SetUp) for step in rest):
        spot = prospects_of(survey, user).best(survey.move(user))
        return Suggestion(decision.near(*spot.goal, 0), f"It should {spot.why}.")
    if isinstance(asker, MoveObjective):
        home = survey.state.battlefield.territories[survey.side].shape.centre
        return Suggestion(decision.near(*home, 0), "Nearer home, it is harder for them to take.")
    x, y, _ = start = decision.default()
    if not survey.enemies:
        return Suggestion(start, "Any point will do.")
    enemy = min(survey.enemies, key=lambda unit: geometry.gap(unit.shape, Circle(x, y, 0.0)))
    return Suggestion(decision.near(*enemy.shape.centre, 0), f"This is close to {enemy.name}.")


def return_models(survey: Survey, decision: ChooseReturn) -> Suggestion:
    returned = decision.near(_focus(survey, decision.unit.shape))
    return Suggestion(returned, "Return every model that there is room for.")


def pick_slain(survey: Survey, decision: ChooseMany, unit: Unit) -> Suggestion:
    """Common models go first, and of those the furthest from where they are needed."""
    x, y = _focus(survey, unit.shape)
    kinds = [(unit.roster[n].name, unit.roster[n].weapons) for n in unit.alive]
    bodies = unit.shape.bodies

    def usefulness(index: int) -> tuple[int, float]:
        return -kinds.count(kinds[index]), -hypot(bodies[index].x - x, bodies[index].y - y)

    preference = sorted(range(len(bodies)), key=usefulness)
    coherency = characteristics.coherency(survey.state, unit)
    order = geometry.removal_order(unit.shape, coherency, decision.least, preference)
    models = unit.models
    keys = tuple(models[index].key for index in order)
    if not all(key in decision.options for key in keys):
        keys = decision.default()
    return Suggestion(keys, "Losing these keeps the unit together and holds its ground.")

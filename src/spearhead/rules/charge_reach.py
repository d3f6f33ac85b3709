"""The roll that a charge needs, given the walls and models in its way (Core Rules 14.3)."""

from spearhead.engine import keywords as kw
from spearhead.engine.context import Use
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.geometry import Group, Shape, planner
from spearhead.geometry.memory import remember
from spearhead.rules.advanced.terrain import wholly_on
from spearhead.rules.movement import charge_goals, charge_limits


def least_charge(state: State, unit: Unit, target: Unit, most: int) -> int | None:
    """The least roll, up to `most`, with which the game offers the unit a way to the target.

    It offers one with every greater roll too.
    """
    if not (unit.on_table and target.on_table):
        return None
    held = next(held for held in state.plan.abilities if held.name == kw.CHARGE)
    use = Use(state, held, unit.player, unit.side, unit, {}, {})
    goals, scene = charge_goals(state, unit, most, use), state.scene
    limits = charge_limits(state, unit, most, goals, use)
    key = ("least charge", unit.shape, target.shape, limits)
    if key in scene.measured:
        known: int | None = scene.measured[key]
        return known
    ways = (
        planner.shortest_contact(scene, unit.shape, limits, goal)
        for goal in goals
        if _leads_to(goal, target)
    )
    return remember(scene.measured, key, min((way[0] for way in ways if way), default=None))


def _leads_to(goal: Shape, target: Unit) -> bool:
    """Where a charge may end against terrain, that is a way to a unit standing on it."""
    if isinstance(goal, Group):
        return goal is target.shape
    return wholly_on(target, goal)

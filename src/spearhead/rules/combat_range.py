"""Visibility and combat range (Core Rules 6 and 7)."""

from math import inf

from spearhead import geometry
from spearhead.engine import stats
from spearhead.engine.modifiers import ask
from spearhead.engine.state import State
from spearhead.engine.unit import Unit

COMBAT_RANGE = 3.0


def sight_limit(state: State, observer: Unit, target: Unit) -> float:
    """How near the observer's models must be to see the target at all."""
    if ask(state, stats.UNSEEN, target, observer):
        return -inf
    if observer.side == target.side:
        return inf
    return min([inf, *(part.value for part in ask(state, stats.SEEN_WITHIN, target, observer))])


def sees(state: State, observer: Unit, target: Unit, reach: float = inf) -> bool:
    """Whether one and the same model of the target is both visible and within `reach`."""
    if not (observer.on_table and target.on_table):
        return False
    if observer is target:
        return True
    reach = min(reach, sight_limit(state, observer, target))
    if not geometry.within(geometry.gap_up_to(observer.shape, target.shape, reach), reach):
        return False
    return geometry.any_sighted(state.scene, observer.shape, target.shape, reach)


def in_combat_range(unit: Unit, other: Unit) -> bool:
    """Combat range reaches any distance up and down."""
    one, two = unit.shape, other.shape
    if one.raised or two.raised:
        return geometry.under(min(geometry.gaps(one, two, flat=True), default=inf), COMBAT_RANGE)
    return geometry.under(geometry.gap_up_to(one, two, COMBAT_RANGE), COMBAT_RANGE)


def engagements(state: State) -> dict[int, tuple[int, ...]]:
    """For each unit in combat, the ids of the units that it is in combat with."""
    layout = state.layout
    if layout.engaged is None:
        engaged: dict[int, tuple[int, ...]] = {}
        layout.engaged = engaged
        enemies = state.combatants(1)
        for unit in state.combatants(0):
            for enemy in enemies:
                if in_combat_range(unit, enemy) and geometry.any_sighted(
                    layout.scene, unit.shape, enemy.shape, COMBAT_RANGE, strict=True
                ):
                    engaged[unit.id] = (*engaged.get(unit.id, ()), enemy.id)
                    engaged[enemy.id] = (*engaged.get(enemy.id, ()), unit.id)
    return layout.engaged


def in_combat(state: State, unit: Unit) -> bool:
    return unit.id in engagements(state)


def foes(state: State, unit: Unit) -> list[Unit]:
    """The units that it is in combat with."""
    return [state.units[other] for other in engagements(state).get(unit.id, ())]


def models_in_combat(state: State, unit: Unit, enemy: Unit) -> tuple[bool, ...]:
    return geometry.sighted(state.scene, unit.shape, enemy.shape, COMBAT_RANGE, strict=True)

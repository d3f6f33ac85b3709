"""Copies of the public state in which a choice has been made."""

from spearhead import geometry
from spearhead.engine import keywords as kw
from spearhead.engine.decisions import ChooseMove, MoveKind, Topic
from spearhead.engine.state import State
from spearhead.engine.unit import CHARGED, SET_UP, Unit
from spearhead.geometry import Beyond, Group, Move
from spearhead.rules import movement
from spearhead.rules.combat_range import COMBAT_RANGE

_KEYWORDS = {
    MoveKind.NORMAL: (kw.CORE, kw.MOVE),
    MoveKind.RUN: (kw.CORE, kw.MOVE, kw.RUN),
    MoveKind.RETREAT: (kw.CORE, kw.MOVE, kw.RETREAT),
    MoveKind.CHARGE: (kw.CHARGE, CHARGED),
}


def move_decision(state: State, unit: Unit, kind: MoveKind, distance: float) -> ChooseMove:
    """The decision that a Normal Move, Run or Retreat of that distance would bring."""
    enemies = state.combatants(1 - unit.side)
    avoid: tuple[Beyond, ...] = ()
    if kind is MoveKind.RETREAT:
        clear = Beyond(tuple(enemy.shape for enemy in enemies), COMBAT_RANGE, inclusive=True)
    else:
        clear = movement.out_of_combat(enemies, "")
        avoid = (clear,)
    return ChooseMove(
        player=unit.player,
        topic=Topic.MOVE,
        prompt="",
        unit=unit,
        kind=kind,
        scene=state.scene,
        limits=movement.limits_of(state, unit, distance, (clear,), avoid),
    )


def after_move(state: State, unit: Unit, kind: MoveKind, move: Move) -> State:
    after = state.copy()
    mover = after.units[unit.id]
    after.stand(mover, geometry.moved(state.scene, unit.shape, move))
    mover.note(state.clock, *_KEYWORDS.get(kind, ()))
    return after


def after_set_up(state: State, unit: Unit, shape: Group) -> State:
    """The unit may be a replacement, which is not in the battle yet."""
    after = state.copy()
    if unit.id == len(state.units):
        fallen = (old for old in after.units if old.entry is unit.entry and not old.alive)
        for old in fallen:
            old.replaced |= old.side == unit.side
        after.units.append(unit.copy())
    after.stand(after.units[unit.id], shape)
    after.units[unit.id].note(state.clock, SET_UP)
    return after

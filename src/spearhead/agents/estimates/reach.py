"""The most that units could do in what is left of this phase or turn.

These are bounds: every roll is the best possible and nothing is in the way. They leave out only
abilities that are yet to be used.
"""

from spearhead import geometry
from spearhead.agents.estimates.chances import still_to_come
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import DECLARED_TARGET, Context
from spearhead.engine.modifiers import added, ask, modified
from spearhead.engine.unit import CHARGED, SET_UP, Status, Unit
from spearhead.engine.warscroll import Weapon
from spearhead.odds.charges import charge_table
from spearhead.rules import characteristics
from spearhead.rules.combat_range import COMBAT_RANGE, in_combat
from spearhead.rules.control import Place
from spearhead.rules.movement import CHARGE_RANGE, PILE_IN_DISTANCE, is_hurried
from spearhead.rules.targets import weapon_range

_BEST_RUN = 6
_WAITING = (Status.RESERVE, Status.HELD_BACK, Status.CARRIED)


class Reach:
    """From the moment of the context, until the end of `span`, which is this phase or turn."""

    def __init__(self, context: Context, span: Span) -> None:
        self.context, self.state, self.span = context, context.state, span
        self._travels: dict[Unit, float] = {}

    def ahead(self, phase: Phase) -> bool:
        """Whether the active side has yet to finish acting in that phase."""
        state = self.state
        over = state.phase is phase and state.step == "opponent"
        if over and phase not in (Phase.COMBAT, Phase.END_OF_TURN):
            return False
        return still_to_come(state, state.active, phase, self.span)

    def is_using(self, unit: Unit, keyword: str) -> bool:
        """Whether the ability being reacted to is the unit's, and of that kind."""
        cause = self.context.cause
        return cause is not None and cause.user is unit and cause.held.is_a(keyword)

    def may_move(self, unit: Unit) -> bool:
        state = self.state
        if state.phase is Phase.MOVEMENT and self.is_using(unit, kw.MOVE):
            return True
        if unit.side != state.active or not self.ahead(Phase.MOVEMENT):
            return False
        return not state.did(unit, SET_UP) and not (
            state.phase is Phase.MOVEMENT and state.did(unit, kw.CORE, Span.PHASE)
        )

    def may_run(self, unit: Unit) -> bool:
        return self.may_move(unit) and not in_combat(self.state, unit)

    def may_retreat(self, unit: Unit) -> bool:
        return self.is_using(unit, kw.RETREAT) or (
            self.may_move(unit) and in_combat(self.state, unit)
        )

    def stride(self, unit: Unit, running: bool) -> float:
        if not self.may_move(unit):
            return 0.0
        move = characteristics.move(self.state, unit)
        bonus = added(ask(self.state, stats.RUN_ROLL, unit, player=unit.player))
        return move.given(move.dice.most) + running * (_BEST_RUN + max(0, bonus))

    def _stride_before(self, unit: Unit, keyword: str) -> float:
        excuses = ask(self.state, stats.AFTER_RUNNING, unit)
        return self.stride(unit, any(keyword in part.value for part in excuses))

    def best_charge(self, unit: Unit) -> float:
        return len(charge_table(self.state, unit)) - 1

    def charge_finds(self, unit: Unit, inches: float) -> bool:
        """Whether a charge that covers this much would have anything to end against."""
        if ask(self.state, stats.CHARGE_ENDS, unit):
            return True
        gaps = (geometry.gap(unit.shape, e.shape) for e in self.state.pieces(1 - unit.side))
        return any(geometry.within(gap, inches + CHARGE_RANGE) for gap in gaps)

    def may_charge(self, unit: Unit, further: float = 0.0, excused: bool = False) -> bool:
        """With `further` inches to help it, and if `excused`, even after running or retreating."""
        state = self.state
        if not self.is_using(unit, kw.CHARGE):
            if unit.side != state.active or not self.ahead(Phase.CHARGE):
                return False
            if state.phase is Phase.CHARGE and (state.did(unit, CHARGED) or in_combat(state, unit)):
                return False
            if not excused and is_hurried(state, unit, kw.CHARGE):
                return False
        stride = self.stride(unit, True) if excused else self._stride_before(unit, kw.CHARGE)
        return self.charge_finds(unit, stride + self.best_charge(unit) + further)

    def _travel(self, unit: Unit) -> float:
        """How far it could get before the fights begin."""
        if unit not in self._travels:
            far = self.stride(unit, True)
            if self.may_charge(unit):
                far = max(far, self._stride_before(unit, kw.CHARGE) + self.best_charge(unit))
            self._travels[unit] = far
        return self._travels[unit]

    def may_begin_in_combat(self, unit: Unit) -> bool:
        """Whether it could be in combat as this turn's fights begin."""
        state = self.state
        if not self.ahead(Phase.COMBAT):
            return False
        if in_combat(state, unit) or self.arrivals(1 - unit.side):
            return True
        if unit.side == state.active and not self.may_charge(unit):
            return False
        for other in state.pieces(1 - unit.side):
            mover = unit if unit.side == state.active or self.may_charge(unit) else other
            near = self._travel(mover) + COMBAT_RANGE
            if self.may_charge(mover) and geometry.gap(unit.shape, other.shape) <= near:
                return True
        return False

    def _closing(self, unit: Unit) -> float:
        """How far it could get by the end of its pile-in."""
        fights = self.may_begin_in_combat(unit) or (
            self.ahead(Phase.COMBAT) and self.state.did(unit, CHARGED)
        )
        pile_in = modified(PILE_IN_DISTANCE, ask(self.state, stats.PILE_IN, unit))
        return self._travel(unit) + pile_in * fights

    def arrivals(self, side: int) -> bool:
        """Whether a unit of that side could yet come on this turn, and so be anywhere."""
        state = self.state
        waiting = (unit.side == side and unit.status in _WAITING for unit in state.units)
        return side == state.active and self.ahead(Phase.MOVEMENT) and any(waiting)

    def may_attack(self, unit: Unit, weapon: Weapon, target: Unit) -> bool:
        state = self.state
        if self.is_using(unit, kw.ATTACK):
            ranged = self.is_using(unit, kw.SHOOT)
            aimed_at = self.context.picks.get(DECLARED_TARGET, ())
            if weapon.ranged == ranged and target.key in aimed_at:
                return True
        if self.span is Span.ABILITY:
            return False
        gap = geometry.gap(unit.shape, target.shape)
        if weapon.ranged:
            if unit.side != state.active or not self.ahead(Phase.SHOOTING):
                return False
            far = weapon_range(state, unit, weapon) + self._stride_before(unit, kw.SHOOT)
            return gap <= far or stats.SHOOTS_FROM in state.in_force
        if not (self._may_fight(unit) or self._may_fight(target)):
            return False
        return gap <= COMBAT_RANGE + self._closing(unit) + self._closing(target)

    def _may_fight(self, unit: Unit) -> bool:
        charged = self.ahead(Phase.COMBAT) and self.state.did(unit, CHARGED)
        return charged or self.may_begin_in_combat(unit)

    def may_contest(self, unit: Unit, place: Place) -> bool:
        reach = COMBAT_RANGE if isinstance(place, Unit) else place.reach
        return geometry.within(geometry.gap(unit.shape, place.shape), reach + self._closing(unit))

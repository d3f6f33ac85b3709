"""Whether a modifier or trigger could come into play before it ends. See `futility`."""

from collections.abc import Iterator

from spearhead.abilities.conditions import Contesting
from spearhead.abilities.things import Narrowed
from spearhead.agents.estimates.chances import turns_begun, turns_left
from spearhead.agents.estimates.reach import Reach
from spearhead.agents.estimates.subjects import could_be
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import Context
from spearhead.engine.language import Selector
from spearhead.engine.modifiers import Alteration, Modifier, Op, Rule, ask
from spearhead.engine.state import State
from spearhead.engine.stats import Hook, RollMoment
from spearhead.engine.terms import Kind
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Weapon
from spearhead.odds.hooks import OF_ATTACKER
from spearhead.rules import characteristics, control
from spearhead.rules.attack_profile import REND, attack_profile
from spearhead.rules.combat_range import in_combat
from spearhead.rules.targets import weapons_of

ATTACKING: frozenset[Hook] = frozenset(OF_ATTACKER)
SAVING: frozenset[Hook] = frozenset(
    (stats.SAVE, stats.SAVE.ignored, stats.SAVE_VALUE, stats.SAVES_ON, stats.IN_COVER)
)
SUFFERING: frozenset[Hook] = frozenset(
    (stats.WARD, stats.WARD_ROLL, stats.NO_WARD, stats.MODEL_SLAIN, stats.DESTROYED)
)
FIGHTING: frozenset[Hook] = frozenset((stats.STRIKE_FIRST, stats.STRIKE_LAST, stats.FIGHTS))
CHARGING: frozenset[Hook] = frozenset((stats.CHARGE_ROLL, stats.CHARGE_DICE))
EXCUSES: dict[Hook, str] = {stats.AFTER_RUNNING: kw.RUN, stats.AFTER_RETREATING: kw.RETREAT}

_MOVING = (stats.MOVE, stats.RUN_ROLL, stats.RETREAT_DAMAGE)
_CONTROLLING = (stats.CONTROL, stats.CONTROL_SCORE)
_KNOWN = {*ATTACKING, *SAVING, *SUFFERING, *FIGHTING, *CHARGING, *EXCUSES, *_MOVING, *_CONTROLLING}
_LONGEST_BONUS = 12  # No ability adds more to a charge.


def hook_of(rule: Rule) -> Hook:
    """A trigger on a roll comes into play just when a modifier to that roll would."""
    return rule.hook.roll if isinstance(rule.hook, RollMoment) else rule.hook


def could_come_into_play(rule: Rule, context: Context, span: Span) -> bool:
    state, hook = context.state, hook_of(rule)
    if hook not in _KNOWN or rule.who is None or isinstance(rule, Alteration):
        return True
    if _outlasts_the_turn(state, span) or (span is Span.ABILITY and context.cause is None):
        return True
    if not rule.who.kind & Kind.UNIT:
        return True
    reach = Reach(context, span if span in (Span.ABILITY, Span.PHASE) else Span.TURN)
    for unit in state.units:
        if unit.alive and could_be(rule.who, context, unit):
            if unit.on_table and _in_play_for(rule, reach, unit):
                return True
            if not unit.on_table and reach.arrivals(unit.side):
                return True
    return False


def _outlasts_the_turn(state: State, span: Span) -> bool:
    if not turns_begun(state) or state.phase is Phase.END_OF_ROUND:
        return True
    if span is Span.ROUND:
        return state.active == state.first
    return span not in (Span.ABILITY, Span.PHASE, Span.TURN) and turns_left(state) > 0


def _in_play_for(rule: Rule, reach: Reach, unit: Unit) -> bool:
    state, hook = reach.state, hook_of(rule)
    if hook in ATTACKING:
        return any(_alters(rule, state, *attack) for attack in _attacks(rule, reach, unit, True))
    if hook in SAVING or hook in SUFFERING:
        return _could_suffer(rule, reach, unit)
    if hook in FIGHTING:
        if hook is stats.STRIKE_FIRST:
            return reach.may_begin_in_combat(unit)
        return any(not weapon.ranged for _, weapon, _ in _attacks(rule, reach, unit, True))
    if hook in CHARGING:
        return reach.may_charge(unit, _most_added(rule))
    if hook in EXCUSES:
        return _could_be_excused(rule, reach, unit)
    if hook is stats.RETREAT_DAMAGE:
        return reach.may_retreat(unit)
    if hook in _MOVING:
        return reach.may_move(unit) or reach.is_using(unit, kw.MOVE)
    return _could_be_disputed(reach, unit)


def _attacks(
    rule: Rule, reach: Reach, unit: Unit, dealt: bool
) -> Iterator[tuple[Unit, Weapon, Unit]]:
    """Each attack by the unit, or else on it, that the rule could touch."""
    context = reach.context
    for other in reach.state.pieces(1 - unit.side):
        if could_be(rule.against, context, other) and _in_place(rule.against, reach, other):
            attacker, target = (unit, other) if dealt else (other, unit)
            for weapon in (*weapons_of(attacker, False), *weapons_of(attacker, True)):
                fits = rule.weapons is None or rule.weapons.holds(context, weapon)
                if fits and reach.may_attack(attacker, weapon, target):
                    yield attacker, weapon, target


def _in_place(things: Selector | None, reach: Reach, unit: Unit) -> bool:
    """Whether it could come to contest what it must, to be among the things."""
    needs = things.conditions if isinstance(things, Narrowed) else ()
    return all(
        any(reach.may_contest(unit, place) for place in need.places.select(reach.context))
        for need in needs
        if isinstance(need, Contesting)
    )


def _alters(rule: Rule, state: State, unit: Unit, weapon: Weapon, target: Unit) -> bool:
    """Taking away Rend does nothing to a weapon that has none."""
    if not (isinstance(rule, Modifier) and rule.hook is stats.REND and rule.op is Op.CAP):
        return True
    parts = attack_profile(state, unit, weapon, target, False).save.parts
    return any(part.source == REND and part.value for part in parts)


def _could_suffer(rule: Rule, reach: Reach, unit: Unit) -> bool:
    state, cause = reach.state, reach.context.cause
    if isinstance(rule, Modifier) and rule.hook is stats.WARD and isinstance(rule.value, int):
        now = characteristics.ward(state, unit) if cause else unit.warscroll.ward
        if now is not None and now <= rule.value and stats.WARDS_COMBINE not in state.in_force:
            return False
    if hook_of(rule) in SUFFERING and (
        reach.may_retreat(unit) or (cause is not None and not cause.held.is_a(kw.ATTACK))
    ):
        return True
    return reach.arrivals(1 - unit.side) or any(_attacks(rule, reach, unit, False))


def _most_added(rule: Rule) -> float:
    if isinstance(rule, Modifier) and rule.op is Op.ADD and isinstance(rule.value, int):
        return max(0, rule.value) * (6 if rule.hook is stats.CHARGE_DICE else 1)
    most = getattr(getattr(rule, "amount", None), "most", _LONGEST_BONUS)
    return most if rule.hook is stats.CHARGE_ROLL else _LONGEST_BONUS


def _could_be_excused(rule: Rule, reach: Reach, unit: Unit) -> bool:
    """Whether it has run or retreated, or may yet, and could then do what it is let off for."""
    state, hurry = reach.state, EXCUSES[rule.hook]
    may_hurry = reach.may_run(unit) if hurry == kw.RUN else reach.may_retreat(unit)
    if not (may_hurry or state.did(unit, hurry)):
        return False
    assert isinstance(rule, Modifier)
    already = {keyword for part in ask(state, rule.hook, unit) for keyword in part.value}
    allowed = [keyword for keyword in rule.value if keyword not in already]
    shoots = bool(weapons_of(unit, True)) and reach.ahead(Phase.SHOOTING)
    return any(
        reach.may_charge(unit, excused=True) if keyword == kw.CHARGE else shoots
        for keyword in allowed
    )


def _could_be_disputed(reach: Reach, unit: Unit) -> bool:
    """A control score counts only where both sides contest a place as the turn ends."""
    state = reach.state
    if not reach.ahead(Phase.END_OF_TURN) or stats.EXTRA_CONTROL in state.in_force:
        return True  # Then it is there for some other rule to read.
    if in_combat(state, unit) and state.phase is not Phase.END_OF_TURN:
        return True
    places = (place for kind in control.kinds_of_place(state) for place in kind)
    anywhere, others = reach.arrivals(1 - unit.side), state.on_table(1 - unit.side)
    return any(
        anywhere or any(reach.may_contest(other, place) for other in others)
        for place in places
        if reach.may_contest(unit, place)
    )

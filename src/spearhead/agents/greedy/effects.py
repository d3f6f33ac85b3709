"""What a modifier is worth to the side that puts it in force."""

from dataclasses import replace
from math import inf
from typing import Any

from spearhead import geometry
from spearhead.abilities.conditions import Contesting
from spearhead.abilities.selectors import THIS
from spearhead.abilities.weapons import PICKED, PICKED_WEAPON
from spearhead.agents.estimates.chances import still_to_come
from spearhead.agents.estimates.futility import is_scarce
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy import combat, moves
from spearhead.agents.greedy.reading import mean_of, units_of
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import Context
from spearhead.engine.modifiers import POSITIVE, Modifier, Op
from spearhead.engine.stats import Hook, Stat
from spearhead.engine.unit import Unit
from spearhead.odds.steps import passes
from spearhead.rules import characteristics

SLIGHT = 0.03
"""The worth of something that can only help, but is not known to matter now."""

FOR_THE_BATTLE = 1.5
"""How many times its worth for a turn a modifier has, if it lasts from now on."""

_INVITED = 0.25  # The chance that an enemy still charges a unit that would strike first.

# The share of a unit's damage, dealt or taken, that one step of each stat is worth.
_OFFENCE: dict[Hook, float] = {
    stats.HIT: 0.25,
    stats.WOUND: 0.25,
    stats.REND: 0.25,
    stats.ATTACKS: 0.35,
    stats.ATTACKS_AGAINST: 0.35,
    stats.DAMAGE: 0.5,
    stats.WEAPON_ABILITIES: 0.3,
    stats.WEAPON_UPGRADES: 0.3,
    stats.CRITICAL_ON: 0.3,
    stats.CRITICAL_HITS: 0.2,
    stats.NO_CRITS: 0.1,
    stats.ONLY_CRITS: 0.5,
    stats.WEAPON_ABILITIES_LOST: 0.15,
    stats.NO_COMPANION: 0.1,
    stats.GAINS_COMPANION: 0.1,
    **{stat.ignored: 0.1 for stat in (stats.HIT, stats.WOUND)},
    stats.MORTAL_ON: 0.3,
    stats.MORTAL_HITS: 0.5,
    stats.HIT_FLOOR: 0.5,
    stats.WOUND_FLOOR: 0.3,
    stats.FIGHTS: 0.7,
    stats.STRIKE_FIRST: 0.4,
    stats.STRIKE_LAST: 0.3,
    stats.NO_ATTACKS: 1.0,
}
_DEFENCE: dict[Hook, float] = {
    stats.SAVE: 0.25,
    stats.SAVE.ignored: 0.25,
    stats.WARD: 1.0,
    stats.WARD_ROLL: 0.17,
    stats.NO_WARD: 1.0,
    stats.HEALTH: 0.3,
    stats.IN_COVER: 0.2,
    stats.IGNORES_FIRST_DAMAGE: 0.2,
    stats.SAVE_VALUE: 0.25,
    stats.UNSEEN: 0.3,
    stats.SEEN_WITHIN: 0.3,
    stats.SHOT_WITHIN: 0.3,
}
_SPEED = (stats.MOVE, stats.RUN_ROLL, stats.AFTER_RUNNING)
_CHARGING = (stats.CHARGE_ROLL, stats.CHARGE_DICE, stats.CHARGE_ENDS)
_BRIEF = (Span.PHASE, Span.TURN)
_RETREATING = (stats.RETREAT_DAMAGE, stats.AFTER_RETREATING)
_CONTROL = (stats.CONTROL, stats.CONTROL_SCORE, stats.NO_CONTESTING)
# Giving a unit any value for these helps it, though less is better.
_THRESHOLDS = (
    stats.SAVE_VALUE,
    stats.CRITICAL_ON,
    stats.MORTAL_ON,
    stats.SEEN_WITHIN,
    stats.SHOT_WITHIN,
)


def standing(survey: Survey, thing: Any) -> float:
    """From 0 to about 1: how much something is in the thick of things."""
    if not isinstance(thing, Unit):
        shape = getattr(thing, "shape", None)
        return 0.5 if shape is None else _nearness(shape, survey.friends)
    if not thing.on_table:
        return rating(thing).worth / 20
    strength = len(thing.alive) / len(thing.roster) * rating(thing).worth / 10
    return strength * _nearness(thing.shape, survey.opponents(thing))


def _nearness(shape: geometry.Shape, units: list[Unit]) -> float:
    return 1 / (1 + min((geometry.gap(unit.shape, shape) for unit in units), default=12) / 6)


def modifier_worth(survey: Survey, rule: Modifier, context: Context, span: Span) -> float:
    size = _size(rule, context)
    if rule.who is None:
        return 3 * SLIGHT * (size or 1)
    things = rule.who.select(context)
    units = [thing for thing in things if isinstance(thing, Unit) and thing.on_table]
    if things and not isinstance(things[0], Unit):
        return _place_worth(survey, rule, things[0])
    others = units_of(rule.against, context) if rule.against else None
    if rule.hook in _CONTROL and survey.state.phase is Phase.END_OF_TURN and span in _BRIEF:
        change = size if rule.op is Op.ADD or size >= 0 else -inf  # A cap leaves next to nothing.
        return sum(_last_word(survey, unit, change) for unit in units)
    if others is not None and len({unit.side for unit in units}) > 1 and len(others) < 3:
        # A rule about everyone's attacks on a unit is really about that unit.
        shares = ((other, -_stake(survey, rule, context, other, span, True)) for other in others)
    else:
        shares = ((u, _stake(survey, rule, context, u, span, False, others)) for u in units)
    total = 0.0
    for unit, stake in shares:
        sign = 1 if unit.side == survey.side else -1
        total += stake * (size * sign if size else 1)
    if rule.when is not None and not any(rule.when.holds(context, unit) for unit in units):
        total *= 0.4
    if not (others and total) and _is_about_a_place(survey, rule, span):
        return 0.0
    if others is not None and not total:
        return SLIGHT / 2
    return total * (0.5 if others == [] else 1) * (FOR_THE_BATTLE if span is Span.BATTLE else 1)


def _is_about_a_place(survey: Survey, rule: Modifier, span: Span) -> bool:
    """Whether it is against those who contest somewhere, and they cannot move before it ends."""
    needs = getattr(rule.against, "conditions", ())
    return any(isinstance(need, Contesting) for need in needs) and not still_to_come(
        survey.state, 1 - survey.side, Phase.MOVEMENT, span
    )


def _last_word(survey: Survey, unit: Unit, size: float) -> float:
    """As the turn ends, a change to a control score either turns a site or does nothing."""
    for at, scores in enumerate(survey.presence):
        if unit in scores:
            lead, change = survey.leads[at], max(size, -scores[unit])
            after = lead + (change if unit.side == survey.side else -change)
            if (after > 0) != (lead > 0) and survey.site_worth[at]:
                return survey.site_worth[at] * (1 if after > 0 else -1)
    return 0.0


def _size(rule: Modifier, context: Context) -> float:
    """By how many steps the rule helps its subject. It is 0 where only the intent can tell."""
    hook = rule.hook
    good = 1 if not isinstance(hook, Stat) or hook.good or hook in _THRESHOLDS else -1
    if rule.op is Op.ADD:
        amount = getattr(rule, "amount", None) or rule.value
        if context.user is None and rule.who is not None and not isinstance(amount, int):
            # A player's own ability measures the unit that the rule is for.
            if not (units := units_of(rule.who, context)):
                return 0
            context = replace(context, user=units[0])
        steps: float = (mean_of(amount, context) or 0.5) * getattr(rule, "sign", 1)
        return good * max(-4.0, min(4.0, steps))
    if hook is stats.KEYWORDS:
        return 0
    if hook is stats.NO_ATTACKS and rule.who is THIS and rule.against is not None:
        return -0.1  # It still makes all its attacks, at the target that it is left with.
    if rule.op is Op.MULTIPLY:
        return good * (2 if rule.value > 1 else -2)
    if rule.op is Op.CAP and hook is stats.ATTACKS_AGAINST:
        return 0.01
    if rule.op is Op.CAP:
        return -good * (3 if hook in _CONTROL else 1)
    if isinstance(hook, stats.Ignoring) and rule.value.startswith(POSITIVE):
        return -1
    return 0 if rule.op is Op.SET and good > 0 and hook not in _THRESHOLDS else good


def _place_worth(survey: Survey, rule: Modifier, place: Any) -> float:
    """A rule about a place either adds to this side's score there or puts it out of play."""
    for at, site in enumerate(survey.ground.sites):
        if site.place is place:
            if rule.hook is stats.EXTRA_CONTROL:
                return SLIGHT + combat.holding_gain(survey.leads[at], 1)
            return (_nearness(place.shape, survey.enemies) - standing(survey, place)) / 2 + (
                0.2 if survey.leads[at] < 0 else -0.2
            )
    return SLIGHT


def _stake(
    survey: Survey,
    rule: Modifier,
    context: Context,
    unit: Unit,
    span: Span,
    faced: bool,
    others: list[Unit] | None = None,
) -> float:
    """What one step of the stat is worth to the unit or, if `faced`, to those that face it.

    With `others`, the rule is only for attacks between the unit and them.
    """
    hook = rule.hook
    slight = SLIGHT * standing(survey, unit)
    if hook in _OFFENCE or hook in _DEFENCE:
        share = _OFFENCE.get(hook) or _DEFENCE[hook] * _ward_share(survey, rule, unit)
        dealt = (hook in _OFFENCE) != faced
        measure = combat.activity if dealt else combat.exposure
        kinds = _kinds(rule, context, [unit] if dealt else survey.opponents(unit))
        if not kinds or not share:
            return 0.0
        foes = [foe for foe in others or survey.opponents(unit) if foe.side != unit.side]
        stake = share * sum(measure(survey, unit, ranged, span, foes) for ranged in kinds)
        waits = unit.side != survey.state.active and unit.id not in survey.engaged
        if hook is stats.STRIKE_FIRST and waits and span in _BRIEF:
            return _INVITED * stake
        return stake + slight * bool(stake or not others)
    if hook is stats.KEYWORDS and rule.value == kw.REINFORCEMENTS:
        return 0.1 * rating(unit).worth * survey.point_worth
    if hook is stats.BANISHMENT:
        pieces = survey.state.pieces(1 - unit.side)
        return slight * any(piece.warscroll.banishment for piece in pieces)
    if hook is stats.RANGE and not rating(unit).range:
        return 0.0
    if hook in _CONTROL:
        return slight + _control_stake(survey, unit, span)
    free = unit.id not in survey.engaged
    if hook in _RETREATING:
        return 0.0 if free else _retreat_stake(survey, unit, context, span)
    if (
        hook is stats.AFTER_RUNNING
        and free
        and unit.side == survey.side
        and survey.state.did(unit, kw.RUN)
    ):
        return combat.charge_worth(survey, unit, is_scarce(context.held))
    if hook is stats.RUN_ROLL and context.cause and context.cause.user is unit:
        return 0.15
    if hook in _SPEED and free and survey.stride(unit, span):
        return 0.06 + slight
    if hook in _CHARGING and free and still_to_come(survey.state, unit.side, Phase.CHARGE, span):
        inches = 3 if hook is stats.CHARGE_DICE else 1
        return slight + 0.12 * inches * combat.activity(survey, unit, False, Span.TURN)
    return slight if hook in _SPEED + _CHARGING else 4 * slight


def _kinds(rule: Modifier, context: Context, attackers: list[Unit]) -> list[bool]:
    """Whether the rule touches their melee attacks (False), and their shooting (True)."""
    if rule.hook in (stats.FIGHTS, stats.STRIKE_FIRST, stats.STRIKE_LAST):
        return [False]
    weapons = [weapon for unit in attackers for weapon in rating(unit).weapons]
    unpicked = PICKED not in context.picks
    if rule.weapons is not None and not (unpicked and rule.weapons is PICKED_WEAPON):
        weapons = [weapon for weapon in weapons if rule.weapons.holds(context, weapon)]
    if rule.hook is stats.REND and rule.op is Op.CAP:
        weapons = [weapon for weapon in weapons if weapon.rend > rule.value]
    if rule.value == kw.SHOOT_IN_COMBAT:
        weapons = [weapon for weapon in weapons if weapon.ranged]
    return sorted({weapon.ranged for weapon in weapons})


def _ward_share(survey: Survey, rule: Modifier, unit: Unit) -> float:
    if rule.hook not in (stats.WARD, stats.NO_WARD):
        return 1.0
    now = passes(characteristics.ward(survey.state, unit) or 7)
    if rule.hook is stats.NO_WARD:
        return now
    return max(0.0, passes(rule.value if isinstance(rule.value, int) else 5) - now)


def _retreat_stake(survey: Survey, unit: Unit, context: Context, span: Span) -> float:
    """An easier retreat matters only to a unit that is retreating, or would like to."""
    retreating = context.cause is not None and context.cause.held.declared.is_a(kw.RETREAT)
    able = unit.side == survey.side and survey.stride(unit, span)
    if retreating or (able and moves.retreat_gain(survey, unit, unharmed=True) > 0.1):
        return 0.1 + survey.harm(unit, moves.RETREAT_DAMAGE)
    return 0.0 if is_scarce(context.held) else SLIGHT * standing(survey, unit)


def _control_stake(survey: Survey, unit: Unit, span: Span) -> float:
    """The worth of a point of control score, which is high only where the scores are close."""
    for at, scores in enumerate(survey.presence):
        if unit in scores and any(other.side != unit.side for other in scores):
            lead = survey.leads[at]
            return survey.site_worth[at] * combat.holding_gain(lead, 3) / 3
    return 0.03 * max(survey.meets(unit, foe, span) for foe in [*survey.opponents(unit), unit])

"""Exact odds for units in a battle, with every modifier that the engine would apply."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import compress

from spearhead import geometry
from spearhead.dice import Dice
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.context import Context
from spearhead.engine.decisions.targets import Aim, ChooseTargets
from spearhead.engine.modifiers import Characteristic, Source, added, ask, is_live, latest
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Weapon
from spearhead.odds.attacks import AttackOdds, Target, attack_odds
from spearhead.odds.charges import ChargeRoll, Reroll, roll_needed
from spearhead.odds.profiles import AttackProfile, Crit, Quantity
from spearhead.rules import characteristics, damage, movement, targets
from spearhead.rules.attack_profile import attack_profile, cover

_CRITS = {
    kw.CRIT_TWO_HITS: Crit.HITS,
    kw.CRIT_AUTO_WOUND: Crit.AUTO_WOUND,
    kw.CRIT_MORTAL: Crit.MORTAL,
}
_NEVER = 7
_ONE = Quantity(Dice.fixed(1))


@dataclass(frozen=True, slots=True, kw_only=True)
class _Modified(Quantity):
    """A quantity that the engine's own modifiers adjust."""

    characteristic: Characteristic

    @classmethod
    def of(cls, characteristic: Characteristic) -> "_Modified":
        return cls(characteristic.dice, characteristic=characteristic)

    def modified(self, roll: int) -> int:
        return self.characteristic.given(roll)


def unit_odds(
    state: State,
    attacker: Unit,
    target: Unit,
    ranged: bool,
    *,
    all_in_range: bool = False,
    in_cover: bool | None = None,
) -> AttackOdds:
    """What comes of the attacker aiming all that it can at the target.

    With `all_in_range` every model attacks, wherever it stands, and the target has no Cover unless
    `in_cover` says so. Where the player picks a weapon's profile or what a critical hit does, the
    pick is the one with the most damage. For what this leaves out, see `not_counted`.
    """
    weapons: dict[str, list[list[AttackProfile]]] = {}
    for weapon in targets.weapons_of(attacker, ranged):
        models = _models(state, attacker, weapon, target, all_in_range, in_cover)
        profiles = [
            replace(
                _best(state, attacker, weapon, target, covered),
                models=number,
                attacks=_Modified.of(characteristics.attacks(state, attacker, weapon, champion)),
            )
            for (covered, champion), number in models.items()
        ]
        weapons.setdefault(weapon.profile_of or weapon.key, []).append(profiles)
    picked = [profile for ways in weapons.values() for profile in _deadliest(ways)]
    return attack_odds(picked, _as_target(state, target))


def aimed_odds(state: State, decision: ChooseTargets, aims: Iterable[Aim]) -> dict[str, AttackOdds]:
    """What would come of this answer to the decision, by the key of each target."""
    unit = decision.unit
    profiles: dict[str, list[AttackProfile]] = {}
    for index, key, attacks in aims:
        line, target = decision.lines[index], state.thing(key)
        covered = cover(state, unit, target)[unit.alive.index(line.model)]
        profile = _best(state, unit, line.weapon, target, covered)
        aimed = replace(profile, attacks=Quantity(Dice.fixed(attacks), least=0))
        profiles.setdefault(key, []).append(aimed)
    return {
        key: attack_odds(aimed, _as_target(state, state.thing(key)))
        for key, aimed in profiles.items()
    }


def _as_target(state: State, unit: Unit) -> Target:
    return Target(characteristics.health(state, unit), len(unit.alive), unit.damage)


def _models(
    state: State, unit: Unit, weapon: Weapon, target: Unit, all_in: bool, in_cover: bool | None
) -> Counter[tuple[bool, bool]]:
    """How many models attack with the weapon, by (the target has Cover, it is the champion)."""
    if all_in:
        able = tuple(weapon in unit.roster[number].weapons for number in unit.alive)
        able = () if ask(state, stats.NO_ATTACKS, unit, target, weapon) else able
    else:
        reached = targets.reach(state, unit, weapon, target)
        able = () if isinstance(reached, str) else reached
    if not able:
        return Counter()
    measured = in_cover is None and not all_in
    covered = cover(state, unit, target) if measured else (bool(in_cover),) * len(able)
    champions = (unit.roster[number].name == kw.CHAMPION for number in unit.alive)
    return Counter(compress(zip(covered, champions, strict=True), able))


def _deadliest(ways: list[list[AttackProfile]]) -> list[AttackProfile]:
    if len(ways) == 1:
        return ways[0]
    return max(ways, key=lambda profiles: attack_odds(profiles, Target()).damage.mean)


def _best(state: State, unit: Unit, weapon: Weapon, target: Unit, covered: bool) -> AttackProfile:
    return _deadliest([[way] for way in _ways(state, unit, weapon, target, covered)])[0]


def _ways(
    state: State, unit: Unit, weapon: Weapon, target: Unit, covered: bool
) -> list[AttackProfile]:
    """One model's attacks, once for each critical hit ability that it could pick."""
    rolls = attack_profile(state, unit, weapon, target, covered)
    ward = damage.ward_roll(state, target, unit, weapon)
    plain = AttackProfile(
        attacks=_Modified.of(characteristics.attacks(state, unit, weapon)),
        hit=rolls.hit.lowest,
        crit_on=rolls.critical_on,
        crit_hits=rolls.critical_hits,
        wound=rolls.wound.lowest,
        damage=_Modified.of(rolls.damage),
        save=rolls.save.lowest,
        ward=ward.needs if ward else None,
        ward_mod=ward.modifier if ward else 0,
    )
    if rolls.mortal_on or rolls.mortal_hits:
        needs = rolls.mortal_on or rolls.hit.lowest
        return [replace(plain, hit=_NEVER, crit=Crit.MORTAL, crit_on=needs, damage=_ONE)]
    return [replace(plain, crit=_CRITS[crit]) for crit in rolls.crits] or [plain]


def not_counted(state: State, attacker: Unit, target: Unit) -> list[str]:
    """The abilities in force, such as re-rolls, that can make `unit_odds` inexact."""
    sides = (
        (attacker, target, (stats.ATTACKS_ROLL, stats.HIT, stats.WOUND, stats.DAMAGE_ROLL)),
        (target, attacker, (stats.SAVE, stats.WARD_ROLL)),
    )
    names = [
        source.held.name
        for unit, other, rolls in sides
        for roll in rolls
        for moment in (roll.before, roll.reroll, roll.rolled, roll.after)
        for source in _triggers(state, moment, unit, other)
    ]
    for moment in (stats.ALLOCATING, stats.WOULD_BE_DESTROYED):
        names += [source.held.name for source in _triggers(state, moment, target, attacker)]
    names += [part.source for part in ask(state, stats.IGNORES_FIRST_DAMAGE, target)]
    return list(dict.fromkeys(names))


def _triggers(state: State, moment: stats.Moment, unit: Unit, other: Unit) -> Iterator[Source]:
    """The triggers at that moment that could fire for the unit."""
    for source in state.in_force.get(moment, ()):
        rule, held, player, side, user_id, picks, values, *_ = source
        user = None if user_id is None else state.units[user_id]
        context = Context(state, held, player, side, user, picks, values, unit, other)
        concerned = rule.who.holds(context, unit) if rule.who else side == unit.side
        if concerned and is_live(source, user):
            yield source


def charge_chance(state: State, unit: Unit, target: Unit) -> float:
    """The chance that the unit's charge roll covers the straight line to the target.

    It counts extra dice, modifiers and standing re-rolls, but no ability yet to be used.
    """
    needed = roll_needed(geometry.gap(unit.shape, target.shape))
    parts = ask(state, stats.CHARGE_ROLL, unit, player=unit.player)
    if fixed := latest(parts, 0):
        return float(fixed >= needed)
    rerolls = any(_triggers(state, stats.CHARGE_ROLL.reroll, unit, target))
    reroll = Reroll.ALL if rerolls else Reroll.NONE
    dice = movement.charge_dice(state, unit)
    return ChargeRoll(dice, modifier=added(parts), reroll=reroll).chance(needed)

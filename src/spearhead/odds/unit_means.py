"""The means of `unit_odds` with every model in range, quickly enough for a computer player."""

from collections.abc import Hashable
from functools import cached_property
from math import prod
from typing import NamedTuple

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.modifiers import Characteristic, ask
from spearhead.engine.state import State
from spearhead.engine.unit import CHARGED, Unit
from spearhead.engine.warscroll import Weapon
from spearhead.odds.concerns import Questions, roles_in
from spearhead.odds.hooks import BY_TARGET
from spearhead.odds.means import harmless_chance, mean_damage
from spearhead.odds.profiles import AttackProfile
from spearhead.odds.rerolls import rerolled
from spearhead.odds.steps import passes
from spearhead.odds.units import Modified, best_profile, ignores_first
from spearhead.odds.wards import cause_of_attack
from spearhead.rules import characteristics
from spearhead.rules.attack_profile import is_guarded
from spearhead.rules.damage import ward_roll

_MOST_REMEMBERED = 4096
_ATTACKS = (stats.ATTACKS, stats.CHAMPION_ATTACKS)
_ROLL_AT = {roll.reroll: roll for roll in (stats.HIT, stats.WOUND, stats.SAVE, stats.WARD_ROLL)}


class _Weapon(NamedTuple):
    """`attacks` is the mean of them all. `models` are how many have each Attacks characteristic.

    `champions` are how many of those that carry it are such.
    """

    weapon: Weapon
    attacks: float
    models: list[tuple[int, Characteristic]]
    carriers: int
    champions: int


class _Armed(NamedTuple):
    state: State
    unit: Unit
    weapons: list[_Weapon]


class _Attack:
    """One attack's mean damage, and its chance of doing none."""

    def __init__(self, profiles: list[AttackProfile]) -> None:
        self._profiles, self.mean = profiles, mean_damage(profiles)

    @cached_property
    def fails(self) -> float:
        return harmless_chance(self._profiles)


# By all that an attack's profile is made from, so it serves every position and battle.
_worked_out: dict[Hashable, _Attack] = {}
# A roster is slow to hash. Each value holds the one that its key has the id of.
_printed: dict[Hashable, tuple[object, list[_Weapon]]] = {}


class Means:
    """For one position, which must not change while this is in use.

    With `full_strength`, the attackers' slain models attack too.
    """

    def __init__(self, state: State, full_strength: bool = False) -> None:
        self._state, self._full_strength = state, full_strength
        self._attacking, self._defending = roles_in(state.in_force)
        self._by_target = not state.in_force.keys().isdisjoint(BY_TARGET)
        self._of_attacks = [state.in_force[hook] for hook in _ATTACKS if hook in state.in_force]
        self._known: dict[tuple[int, int, bool, bool], float] = {}
        self._armed: dict[tuple[int, bool, bool], _Armed] = {}
        self._answers: dict[Hashable, tuple[Hashable, ...]] = {}

    def damage(
        self, unit: Unit, target: Unit, ranged: bool = False, charged: bool = False
    ) -> float:
        """The mean after wards and out of Cover; with `charged`, as if the unit had charged."""
        key = unit.id, target.id, ranged, charged
        known = self._known.get(key)
        if known is None:
            armed = self._arm(unit, ranged, charged)
            known = self._known[key] = self._damage(armed, target, ranged) if armed.weapons else 0
        return known

    def _damage(self, armed: _Armed, target: Unit, ranged: bool) -> float:
        state, unit, weapons = armed
        if self._by_target:
            weapons = [_with_modifiers(state, unit, each, target) for each in weapons]
        ours = self._attacking.questions(unit, target)
        theirs = self._defending.questions(target, unit)
        guarded = ranged and is_guarded(state, target)
        mortal_wards: tuple[Hashable, ...] = ()
        if state.plan.has_pieces and stats.WARD in theirs.hooks:
            cause = cause_of_attack(state, unit, ranged)
            mortal_wards = tuple(ask(state, stats.WARD, target, unit, None, cause))
        best: dict[str, tuple[float, _Attack, _Weapon]] = {}
        for each in weapons:
            weapon = each.weapon
            own = self._modifiers(state, ours, unit, target, weapon) if ours.hooks else ()
            other = self._modifiers(state, theirs, target, unit, weapon) if theirs.hooks else ()
            # Only a weapon ability, printed or granted, heeds a charge.
            heeds = weapon.abilities or own
            charges = (state.did(unit, CHARGED), state.did(target, CHARGED)) if heeds else None
            facts = (weapon, target.warscroll, guarded, mortal_wards, charges, own, other)
            attack = _worked_out.get(facts) or _work_out(facts, state, unit, weapon, target)
            name, mean = weapon.profile_of or weapon.key, each.attacks * attack.mean
            if name not in best or mean > best[name][0]:
                best[name] = mean, attack, each
        total = sum([mean for mean, _, _ in best.values()])
        if stats.IGNORES_FIRST_DAMAGE in theirs.hooks and ignores_first(state, target, ranged):
            return total - 1 + prod([_all_fail(each, one.fails) for _, one, each in best.values()])
        return total

    def _modifiers(
        self, state: State, questions: Questions, unit: Unit, other: Unit, weapon: Weapon
    ) -> tuple[Hashable, ...]:
        hooks, by_other, by_weapon = questions
        key = state, unit, hooks, by_other and other, by_weapon and weapon
        if key not in self._answers:
            found: list[Hashable] = []
            for hook in hooks:
                if isinstance(hook, stats.Moment):
                    found += (hook, rerolled(state, _ROLL_AT[hook], unit, other, weapon))
                elif parts := ask(state, hook, unit, other, weapon):
                    found += (hook, *parts)
            self._answers[key] = tuple(found)
        return self._answers[key]

    def _arm(self, unit: Unit, ranged: bool, charged: bool) -> _Armed:
        key = unit.id, ranged, charged
        if key not in self._armed:
            state, unit = having_charged(self._state, unit) if charged else (self._state, unit)
            numbers = tuple(range(len(unit.roster))) if self._full_strength else unit.alive
            weapons = _as_printed(unit, numbers, ranged)
            if any(sources.about(unit) for sources in self._of_attacks):
                weapons = [_with_modifiers(state, unit, each) for each in weapons]
            self._armed[key] = _Armed(state, unit, weapons)
        return self._armed[key]


def _work_out(facts: Hashable, state: State, unit: Unit, weapon: Weapon, target: Unit) -> _Attack:
    if len(_worked_out) >= _MOST_REMEMBERED:
        _worked_out.clear()
    barred = ask(state, stats.NO_ATTACKS, unit, target, weapon)
    attack = _Attack([] if barred else [best_profile(state, unit, weapon, target)])
    _worked_out[facts] = attack
    return attack


def _as_printed(unit: Unit, numbers: tuple[int, ...], ranged: bool) -> list[_Weapon]:
    """The weapons of that kind that these of its models carry."""
    key = unit.warscroll, id(unit.roster), numbers, ranged
    if known := _printed.get(key):
        return known[1]
    if len(_printed) >= _MOST_REMEMBERED:
        _printed.clear()
    weapons = []
    for weapon in unit.warscroll.weapons:
        names = [unit.roster[n].name for n in numbers if weapon in unit.roster[n].weapons]
        if names and weapon.ranged == ranged:
            attacks, number = Characteristic(weapon.attacks), len(names)
            mean, champions = number * attacks.mean, names.count(kw.CHAMPION)
            weapons.append(_Weapon(weapon, mean, [(number, attacks)], number, champions))
    _printed[key] = unit.roster, weapons
    return weapons


def _with_modifiers(
    state: State, unit: Unit, printed: _Weapon, target: Unit | None = None
) -> _Weapon:
    weapon, _, _, carriers, champions = printed
    models = [(carriers - champions, characteristics.attacks(state, unit, weapon, False, target))]
    if champions:
        models.append((champions, characteristics.attacks(state, unit, weapon, True, target)))
    mean = sum([number * _mean(attacks) for number, attacks in models])
    return _Weapon(weapon, mean, models, carriers, champions)


def _all_fail(weapon: _Weapon, chance: float) -> float:
    return prod(Modified.of(each).distribution.all_fail(chance) ** n for n, each in weapon.models)


def _mean(attacks: Characteristic) -> float:
    rolled_and_modified = attacks.dice.count and attacks.parts
    return Modified.of(attacks).distribution.mean if rolled_and_modified else attacks.mean


def having_charged(state: State, unit: Unit) -> tuple[State, Unit]:
    """The position, and the unit in it, as they would be after a charge of no length."""
    charger = unit.copy()
    # The other units stay the very same, and a replacement is not among them yet.
    after = state.copy([*state.units[: unit.id], charger, *state.units[unit.id + 1 :]])
    charger.note(state.clock, CHARGED, kw.CHARGE, kw.MOVE)
    return after, charger


def unwarded(state: State, unit: Unit) -> float:
    """The share of an ability's mortal damage that gets past the unit's ward."""
    roll = ward_roll(state, unit, None, None)
    return 1 - passes(roll.needs - roll.modifier) if roll and roll.needs else 1.0

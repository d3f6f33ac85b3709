"""The means of `unit_odds` with every model in range, quickly enough for a computer player."""

from collections.abc import Hashable
from typing import NamedTuple

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.modifiers import Characteristic, ask
from spearhead.engine.state import State
from spearhead.engine.unit import CHARGED, Unit
from spearhead.engine.warscroll import Weapon
from spearhead.odds.concerns import concerns_of
from spearhead.odds.means import harmless_chance, one_attack
from spearhead.odds.rerolls import rerolled
from spearhead.odds.steps import passes
from spearhead.odds.units import Modified, all_attacks, best_profile, ignores_first
from spearhead.rules import characteristics
from spearhead.rules.attack_profile import is_guarded
from spearhead.rules.damage import ward_roll

_MOST_REMEMBERED = 4096
_ROLL_AT = {roll.reroll: roll for roll in (stats.HIT, stats.WOUND, stats.SAVE, stats.WARD_ROLL)}


class _Armed(NamedTuple):
    """A unit in a position, and the mean number of attacks that it makes with each weapon."""

    state: State
    unit: Unit
    attacks: list[tuple[Weapon, float]]


# By all that an attack's profile is made from, so it serves every position and battle.
_one_attack: dict[Hashable, float] = {}


class Means:
    """For one position, which must not change while this is in use.

    With `full_strength`, the attackers' slain models attack too.
    """

    def __init__(self, state: State, full_strength: bool = False) -> None:
        self._state, self._full_strength = state, full_strength
        self._concerns = concerns_of(state.in_force)
        self._known: dict[tuple[int, int, bool, bool], float] = {}
        self._armed: dict[tuple[int, bool, bool], _Armed] = {}

    def damage(
        self, unit: Unit, target: Unit, ranged: bool = False, charged: bool = False
    ) -> float:
        """The mean after wards and out of Cover; with `charged`, as if the unit had charged."""
        key = unit.id, target.id, ranged, charged
        if key not in self._known:
            self._known[key] = self._damage(self._arm(unit, ranged, charged), target, ranged)
        return self._known[key]

    def _damage(self, armed: _Armed, target: Unit, ranged: bool) -> float:
        state, unit, attacks = armed
        ours, theirs = self._concerns.hooks(unit, target)
        guarded = ranged and is_guarded(state, target)
        best: dict[str, float] = {}
        for weapon, number in attacks:
            parts = _modifiers(state, ours, unit, target, weapon) if ours else []
            # Only a weapon ability, printed or granted, heeds a charge.
            charges = bool(weapon.abilities or parts) and (
                state.did(unit, CHARGED),
                state.did(target, CHARGED),
            )
            if theirs:
                parts += _modifiers(state, theirs, target, unit, weapon)
            facts = (weapon, target.warscroll, guarded, charges, *parts)
            if (mean := _one_attack.get(facts)) is None:
                if len(_one_attack) >= _MOST_REMEMBERED:
                    _one_attack.clear()
                barred = ask(state, stats.NO_ATTACKS, unit, target, weapon)
                mean = 0 if barred else one_attack(best_profile(state, unit, weapon, target))
                _one_attack[facts] = mean
            name = weapon.profile_of or weapon.key
            best[name] = max(number * mean, best.get(name, 0))
        total = sum(best.values())
        if stats.IGNORES_FIRST_DAMAGE in theirs and ignores_first(state, target, ranged):
            profiles = all_attacks(state, unit, target, ranged, slain_too=self._full_strength)
            return total - (1 - harmless_chance(profiles))
        return total

    def _arm(self, unit: Unit, ranged: bool, charged: bool) -> _Armed:
        key = unit.id, ranged, charged
        if key not in self._armed:
            state, unit = having_charged(self._state, unit) if charged else (self._state, unit)
            models = unit.roster if self._full_strength else [unit.roster[n] for n in unit.alive]
            attacks = [
                (weapon, _attacks(state, unit, weapon, names))
                for weapon in unit.warscroll.weapons
                if weapon.ranged == ranged
                and (names := [model.name for model in models if weapon in model.weapons])
            ]
            self._armed[key] = _Armed(state, unit, attacks)
        return self._armed[key]


def _attacks(state: State, unit: Unit, weapon: Weapon, models: list[str]) -> float:
    champions = models.count(kw.CHAMPION)
    total = (len(models) - champions) * _mean(characteristics.attacks(state, unit, weapon))
    if champions:
        total += champions * _mean(characteristics.attacks(state, unit, weapon, champion=True))
    return total


def _mean(attacks: Characteristic) -> float:
    rolled_and_modified = attacks.dice.count and attacks.parts
    return Modified.of(attacks).distribution.mean if rolled_and_modified else attacks.mean


def _modifiers(
    state: State, hooks: list[stats.Hook], unit: Unit, other: Unit, weapon: Weapon
) -> list[Hashable]:
    found: list[Hashable] = []
    for hook in hooks:
        if isinstance(hook, stats.Moment):
            found += (hook, rerolled(state, _ROLL_AT[hook], unit, other, weapon))
        elif parts := ask(state, hook, unit, other, weapon):
            found += (hook, *parts)
    return found


def having_charged(state: State, unit: Unit) -> tuple[State, Unit]:
    """The position, and the unit in it, as they would be after a charge of no length."""
    after, charger = state.copy(), unit.copy()
    # The other units stay the very same, and a replacement is not among them yet.
    after.units = [*state.units[: unit.id], charger, *state.units[unit.id + 1 :]]
    charger.note(state.clock, CHARGED, kw.CHARGE, kw.MOVE)
    return after, charger


def unwarded(state: State, unit: Unit) -> float:
    """The share of an ability's mortal damage that gets past the unit's ward."""
    roll = ward_roll(state, unit, None, None)
    return 1 - passes(roll.needs - roll.modifier) if roll and roll.needs else 1.0

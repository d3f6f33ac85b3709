"""What does not change during a play-out: one side's units as numbers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spearhead.agents.lore.chances import charge_table
from spearhead.agents.lore.ratings import passes, rating, total_of, unsaved
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.modifiers import added, ask
from spearhead.engine.state import State
from spearhead.engine.unit import Status, Unit
from spearhead.engine.warscroll import Weapon
from spearhead.rules import characteristics, fighting
from spearhead.rules.attack_profile import attack_profile

Array = NDArray[Any]

LONGEST_CHARGE = 24
_IN_REACH = 0.9  # The share of a large unit's models that get to fight.
_CLEAR_SHOT = 0.8  # What is left of shooting after range, sight and Cover.


def can_return(unit: Unit) -> bool:
    """Whether it is waiting to arrive, or could be replaced."""
    if not unit.on_table and unit.status is not Status.DESTROYED:
        return True
    return kw.REINFORCEMENTS in unit.warscroll.keywords and not (unit.replacement or unit.replaced)


def in_play(state: State, side: int) -> list[Unit]:
    """The side's units that may yet matter. There is always at least one."""
    units = [unit for unit in state.units if unit.side == side and unit.warscroll.is_unit]
    return [unit for unit in units if unit.on_table or can_return(unit)] or units[:1]


class Troop:
    """Each array has a row for each unit. Damage is at full strength, against each enemy."""

    def __init__(self, state: State, side: int) -> None:
        self.units = units = in_play(state, side)
        enemies = in_play(state, 1 - side)

        def column(read: Callable[[Unit], float]) -> Array:
            return np.array([[read(unit)] for unit in units], np.float32)

        self.health = column(lambda unit: characteristics.health(state, unit))
        self.models = column(lambda unit: len(unit.roster))
        self.full = self.health * self.models
        self.control = column(lambda unit: characteristics.control(state, unit))
        self.worth = column(lambda unit: rating(unit).worth)
        self.point_worth = self.worth / self.full
        self.radius = column(lambda unit: rating(unit).radius)
        self.spread = column(lambda unit: rating(unit).spread + 0.05)
        self.move = [characteristics.move(state, unit).mean for unit in units]
        self.range = [rating(unit).range for unit in units]
        self.charge_chance = [_charge_chances(state, unit) for unit in units]
        self.rank = column(lambda unit: fighting.rank(state, unit))
        self.melee = _damage(state, units, enemies, ranged=False)
        self.shooting = _damage(state, units, enemies, ranged=True) * _CLEAR_SHOT
        self.impetus = column(_impetus)
        self.swing = column(_swing)


def _charge_chances(state: State, unit: Unit) -> Array:
    chances = np.zeros(LONGEST_CHARGE + 1, np.float32)
    table = charge_table(state, unit)[:LONGEST_CHARGE]
    chances[: len(table)] = table
    return chances


def _impetus(unit: Unit) -> float:
    """How many times more damage it does after charging."""
    rated, scroll = rating(unit), unit.warscroll
    standing = rated.against(scroll, ranged=False, charged=False)
    return rated.against(scroll, ranged=False, charged=True) / standing if standing else 1.0


def _swing(unit: Unit) -> float:
    """The variance of its damage, for each point of the mean."""
    return 0.75 * max((weapon.damage.mean for weapon in rating(unit).weapons), default=1.0)


def _damage(state: State, units: list[Unit], enemies: list[Unit], ranged: bool) -> Array:
    rows = []
    for unit in units:
        share = _IN_REACH if len(unit.roster) > 5 and not ranged else 1.0
        attacks = {
            weapon: share * models * characteristics.attacks(state, unit, weapon).mean
            for weapon, models in rating(unit).weapons.items()
            if weapon.ranged == ranged
        }
        rows.append(
            [
                total_of([(w, n * _one_attack(state, unit, w, enemy)) for w, n in attacks.items()])
                for enemy in enemies
            ]
        )
    wards = [_unwarded(state, enemy) for enemy in enemies]
    return np.array(rows, np.float32) * np.array(wards, np.float32)


def _one_attack(state: State, unit: Unit, weapon: Weapon, target: Unit) -> float:
    """The mean damage of one attack, with the modifiers now in force."""
    rolls = attack_profile(state, unit, weapon, target)
    if rolls.mortal_on or rolls.mortal_hits:
        return passes(rolls.mortal_on or rolls.hit.lowest)
    chances = (rolls.hit.chance, passes(rolls.critical_on), rolls.wound.chance)
    landed = unsaved(*chances, 1 - rolls.save.chance, rolls.crits[0] if rolls.crits else None)
    return landed * rolls.damage.mean


def _unwarded(state: State, unit: Unit) -> float:
    ward = characteristics.ward(state, unit)
    if ward is None or ask(state, stats.NO_WARD, unit):
        return 1.0
    return 1 - passes(ward - added(ask(state, stats.WARD_ROLL, unit)))

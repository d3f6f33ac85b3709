"""The re-rolls that a unit has during an attack."""

from dataclasses import dataclass

from spearhead.abilities.rerolls import RerollDice
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Use
from spearhead.engine.language import Step
from spearhead.engine.roll import Roll
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Weapon
from spearhead.odds.profiles import Rerolled
from spearhead.odds.triggers import steps_at
from spearhead.rules import characteristics, rolls

FROM_STORE = (stats.HIT, stats.WOUND, stats.SAVE)
"""The rolls on which stored re-rolls can be counted."""


@dataclass(frozen=True, eq=False)
class RerollEach(Step):
    """In a trigger on a roll: re-roll every failure, or every 1."""

    which: Rerolled

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        roll = use.roll
        assert roll is not None
        dice = failures(battle.state, roll)
        if self.which is Rerolled.ONES:
            dice = [die for die in dice if roll.faces[die] == 1]
        if dice:
            rolls.reroll(battle, roll, dice)
        return done()

    def describe(self) -> str:
        return f"re-roll each {'1' if self.which is Rerolled.ONES else 'failure'}"


def failures(state: State, roll: Roll) -> list[int]:
    """The dice to re-roll. A critical hit that misses is kept if it deals mortal damage."""
    dice = [die for die in roll.failures if roll.may_reroll(die)]
    if roll.name is stats.HIT and roll.unit and roll.weapon:
        abilities = characteristics.weapon_abilities(state, roll.unit, roll.weapon, roll.other)
        if kw.CRIT_MORTAL in abilities:
            return [die for die in dice if roll.faces[die] < roll.critical]
    return dice


def rerolled(
    state: State, roll: stats.RollName, unit: Unit, other: Unit, weapon: Weapon
) -> Rerolled:
    """The best re-roll that the unit has for its roll."""
    each = [step.which for step, _ in steps_at(state, roll.reroll, RerollEach, unit, other, weapon)]
    if each:
        return Rerolled.FAILED if Rerolled.FAILED in each else Rerolled.ONES
    stored = roll in FROM_STORE and steps_at(state, roll.reroll, RerollDice, unit, other, weapon)
    return Rerolled.STORED if stored else Rerolled.NONE


def in_store(
    state: State, unit: Unit, other: Unit, weapons: list[Weapon], attacking: bool
) -> dict[object, int]:
    """What is left in each store of re-rolls that the unit can draw on in this attack."""
    left: dict[object, int] = {}
    for roll in (stats.HIT, stats.WOUND) if attacking else (stats.SAVE,):
        for weapon in weapons:
            for step, context in steps_at(state, roll.reroll, RerollDice, unit, other, weapon):
                count = step.mark.read(context, unit)
                left[step.mark] = count if step.allowance is None else step.allowance - count
    return left

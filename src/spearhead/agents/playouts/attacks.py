"""The simulator's shooting, charge and combat phases."""

import numpy as np

from spearhead.agents.estimates.ratings import rating
from spearhead.agents.playouts.army_state import ArmyState
from spearhead.agents.playouts.luck import Die, spread
from spearhead.agents.playouts.profiles import LONGEST_CHARGE, Array
from spearhead.agents.playouts.turn import Turn
from spearhead.odds.charges import rolls_needed
from spearhead.rules.combat_range import COMBAT_RANGE

_CONTACT = 0.3
_WRAP = 0.7  # How much further than contact a charging unit's centre gets.
_BYSTANDER = 1.5  # The gap, as discs, within which a charge draws in another enemy.
_REPLY = 0.8


class Outlook:
    """What one unit stands to gain at each site, in each region and from each enemy."""

    def __init__(self, turn: Turn, number: int) -> None:
        own, foe = turn.own, turn.foe
        self.turn, self.number, self.radius = turn, number, float(own.profiles.radius[number, 0])
        models, alive = own.models[number], foe.health > 0
        self.strength = models / own.profiles.models[number]
        self.score = models * own.profiles.control[number]
        self.fighting = (own.gap[number] < COMBAT_RANGE) & alive
        self.engaged = self.fighting.any(0)
        here = own.share[number] * self.score
        self.lead = turn.leads() - here
        self.need = turn.site_worth * (self.lead < 0)
        present = own.inside & (own.health > 0)[:, None]
        self.errands = turn.region_worth * (present.sum(0) == present[number])
        # Of two regions that one card needs, the second is worth the whole card.
        half_done = ((self.errands < turn.region_worth) & (turn.region_worth < 1)).any(0)
        self.errands *= 1 + half_done * (self.errands < 1)
        self.holding = (self.need * (self.lead + here > 0)).max(0)
        self.holding += (self.errands * present[number]).max(0)
        self.guarded = (foe.share > 0.3) & alive[:, None]
        dealt = own.profiles.melee[number, :, None] * (own.profiles.impetus[number] * self.strength)
        slain = np.minimum(dealt / np.maximum(foe.health, 1), 1)
        taken = (
            foe.profiles.melee[:, number, None]
            * (foe.models / foe.profiles.models)
            * (1 - 0.7 * slain)
        )
        losses = np.minimum(taken, own.health[number]) * (_REPLY * own.profiles.point_worth[number])
        self.trades = turn.point_worth * (slain * foe.health * foe.profiles.point_worth - losses)
        prize = (self.guarded * self.need).max(1)
        self.gains = self.trades + prize * (0.25 + 0.5 * slain)

    def shots(self) -> Array:
        """What shooting at each enemy would gain."""
        turn, foe = self.turn, self.turn.foe
        dealt = turn.own.profiles.shooting[self.number, :, None] * self.strength
        shots: Array = np.minimum(dealt, foe.health) * (turn.point_worth * foe.profiles.point_worth)
        return shots


def shoot(turn: Turn) -> None:
    own, foe = turn.own, turn.foe
    for number, unit in enumerate(own.profiles.units):
        if not own.profiles.range[number]:
            continue
        gap, alive = own.gap[number], foe.health > 0
        fighting = (gap < COMBAT_RANGE) & alive
        able = np.where(
            fighting.any(0),
            fighting & rating(unit).shoots_in_combat,
            gap <= own.profiles.range[number],
        )
        strength = own.models[number] / own.profiles.models[number] * own.may_shoot[number]
        means = own.profiles.shooting[number, :, None] * strength * (able & alive)
        rows = np.flatnonzero(means.any(0))
        luck = turn.dice[0][Die.SHOOT, number, rows]
        _strike(foe, rows, means[:, rows], own.profiles.swing[number], luck)


def _strike(foe: ArmyState, rows: Array, means: Array, swing: Array, luck: Array) -> None:
    """In each of those play-outs, attack the enemy against which the mean damage does the most."""
    health = foe.health[:, rows]
    worth = (
        np.minimum(means, health) + 0.3 * health * (means >= health)
    ) * foe.profiles.point_worth
    target = worth.argmax(0)
    mean = means[target, np.arange(len(rows))]
    damage = np.rint(mean + spread(luck) * np.sqrt(mean * swing))
    foe.hurt(target, rows, np.maximum(damage, 0))


def charge(turn: Turn) -> None:
    own, foe = turn.own, turn.foe
    for number in own.numbers:
        gap, alive = own.gap[number], foe.health > 0
        chance = own.profiles.charge_chance[number][rolls_needed(np.minimum(gap, LONGEST_CHARGE))]
        free = own.may_charge[number] & (own.health[number] > 0)
        free &= ~((gap < COMBAT_RANGE) & alive).any(0)
        reached = (chance > turn.dice[0][Die.CHARGE, number]) & alive & free
        if not reached.any():
            continue
        outlook = Outlook(turn, number)
        values = np.where(reached, outlook.gains - outlook.holding, -1)
        rows = np.flatnonzero(values.max(0) > 0)
        target = values[:, rows].argmax(0)
        way = foe.at[target, rows] - own.at[number, rows]
        end = own.at[number, rows] + way / (np.abs(way) + 1e-3) * (gap[target, rows] + _WRAP)
        own.place(number, rows, end, foe, least_gap=0.0)
        gap[:, rows] += COMBAT_RANGE - _BYSTANDER
        gap[target, rows] = _CONTACT
        own.charged[number, rows] = True


def fight(turn: Turn) -> None:
    """The sides take turns, each picking its hardest hitter that has yet to fight."""
    sides = [(turn.own, turn.foe, turn.dice[0]), (turn.foe, turn.own, turn.dice[1])]
    if turn.foe.picked.any():
        sides.reverse()
    for rank in np.unique(np.vstack([turn.own.profiles.rank, turn.foe.profiles.rank])):
        while sum([_pick_and_fight(*side, rank) for side in sides]):
            pass


def _pick_and_fight(army: ArmyState, foe: ArmyState, dice: Array, rank: float) -> bool:
    profiles = army.profiles
    ready = (army.health > 0) & ~army.fought & (profiles.rank <= rank)
    able = (army.gap < COMBAT_RANGE) & (foe.health > 0) & ready[:, None]
    ready = able.any(1)
    rows = np.flatnonzero(ready.any(0))
    if not len(rows):
        return False
    strength = army.models / profiles.models * np.where(army.charged, profiles.impetus, 1)
    might = strength * profiles.melee.mean(1, keepdims=True) + 1
    might[army.picked] = might.max() + 1
    unit = (might * ready)[:, rows].argmax(0)
    means = (profiles.melee[unit] * able[unit, :, rows]).T * strength[unit, rows]
    _strike(foe, rows, means, profiles.swing[unit, 0], dice[Die.FIGHT, unit, rows])
    army.fought[unit, rows] = True
    return True

"""The simulator's shooting, charge and combat phases."""

import numpy as np

from spearhead.agents.playouts.arrays import TINY, Array, between
from spearhead.agents.playouts.luck import Die, damage
from spearhead.agents.playouts.position import Force, Position
from spearhead.agents.playouts.profiles import LONGEST_CHARGE
from spearhead.agents.playouts.turn import Turn
from spearhead.engine.clock import Phase
from spearhead.odds.charges import rolls_needed
from spearhead.rules.combat_range import COMBAT_RANGE

_CONTACT = np.float32(0.3)
_WRAP = np.float32(0.7)  # How much further than contact a charging unit's centre gets.
_BYSTANDER = np.float32(1.5)  # The gap, as discs, within which a charge draws in another enemy.
_PILE_IN = 0.8  # How much nearer to a site piling in brings a unit.
_FINISHING = np.float32(0.4)
_CLEARING = np.float32(4)  # What it adds to a unit's worth as a target that it is on an objective.
_STRIKES_TRACED = 2  # How far down a chain of units striking before each other losses are followed.
_ALL = slice(None)


def finish(turn: Turn, position: Position, targets: Array) -> None:
    """Play what is left of the turn once the units have moved, up to its scoring."""
    own = position.own
    if own.retreated.any():
        own.hurt(retreat_damage(own))
    if Phase.SHOOTING in turn.due and own.now.shoots:
        _shoot(turn, position)
    if Phase.CHARGE in turn.due and (targets >= 0).any():
        _charge(turn, position, targets)
    if Phase.COMBAT in turn.due:
        _fight(turn, position)
    if Phase.END_OF_TURN in turn.due:
        turn.settle_control(position)


def retreat_damage(force: Force) -> Array:
    points: Array = np.ceil(3 * force.dice[Die.MOVE]) * force.retreated * force.now.retreat_hurts
    return points


def _strength(force: Force, health: Array) -> Array:
    share: Array = force.models_with(health) / force.now.models
    return share


def _spirit(force: Force) -> Array:
    """What is left of the army's damage without the Heroes that it has lost."""
    lost = (force.now.support * (force.health == 0) * ~force.now.in_reserve).sum(0)
    return between(1 - lost, 0.5)


def _aim(turn: Turn, means: Array, foe: Force) -> tuple[Array, Array]:
    """Each unit's target, as a 1 in its row of enemies, and what attacking it is worth."""
    health = foe.health
    ties = TINY * np.arange(len(health), dtype=np.float32)[:, None]
    lasting = np.float32(0.2 + 0.2 * turn.following.left)  # At the end, only ground counts.
    whole = health * ((foe.now.point_worth + foe.now.support + ties) * lasting)
    holds = (foe.footing[:, : turn.board.objectives] > 0).any(1) & (health > 0)
    share = np.minimum(means / np.maximum(health, 1), 1)
    worth = share * (whole + share * (_FINISHING * whole + _CLEARING * holds))
    best = worth.max(1)
    return (worth == best[:, None]) * (best > 0)[:, None].astype(np.float32), best


def _shoot(turn: Turn, position: Position) -> None:
    own, foe, gap = position.own, position.foe, position.living_gap()
    now, engaged = own.now, gap < COMBAT_RANGE
    spread = (own.radius - now.base + np.float32(0.1))[:, None]
    spare = now.range[:, None] - gap
    able = between(spare / (2 * spread) + np.float32(0.5)) * (spare >= 0)
    able *= ~engaged.any(1, keepdims=True) | (engaged & (now.shoots_in_combat[:, None] > 0))
    strength = _strength(own, own.health) * own.may_shoot * _spirit(own)
    means = now.shooting * able * strength[:, None]
    target, _ = _aim(turn, means, foe)
    points = damage((means * target).sum(1), now.swing, own.dice[Die.SHOOT])
    foe.hurt((target * points[:, None]).sum(0))


def _charge(turn: Turn, position: Position, targets: Array) -> None:
    own, foe, gap = position.own, position.foe, position.living_gap()
    chosen = targets[:, None] == np.arange(gap.shape[1], dtype=np.int8)[:, None]
    free = own.may_charge & (targets >= 0) & ~(gap < COMBAT_RANGE).any(1)
    inches, way = (gap * chosen).sum(1), (foe.at * chosen).sum(1) - own.at
    length = np.abs(way) + TINY
    heading = way / length
    end = own.at + heading * (inches + _WRAP)
    offset = (foe.at - own.at[:, None]) * heading.conj()[:, None]
    in_the_way = (offset.real > 0) & (gap < inches[:, None] - 1)
    screens = (foe.radius + own.radius[:, None] - np.abs(offset.imag)) * in_the_way
    detour = np.maximum(screens.max(1), turn.board.hindrance(own.at, end)) * (own.now.flies == 0)
    needed = rolls_needed(np.minimum(inches + detour, LONGEST_CHARGE))
    chance = np.take_along_axis(own.now.charge_chance, needed, 1)
    goes = free & (chance > own.dice[Die.CHARGE])
    position.place(turn.board, _ALL, goes, end, 0.0)
    position.gap += goes[:, None] * (COMBAT_RANGE - _BYSTANDER)
    np.copyto(position.gap, _CONTACT, where=chosen & goes[:, None])
    own.charged |= goes


def _fight(turn: Turn, position: Position) -> None:
    """The sides take turns, each picking the unit whose attacks are worth the most."""
    engaged = position.living_gap() < COMBAT_RANGE
    if not engaged.any():
        return
    forces = position.own, position.foe
    strikes = [
        _Strikes(turn, *forces, engaged, turn.foe_fights_first),
        _Strikes(turn, *forces[::-1], engaged.swapaxes(0, 1), not turn.foe_fights_first),
    ]
    ours, theirs = strikes
    sooner = ours.place[:, None] < theirs.place
    early = ours.target * sooner, theirs.target * ~sooner.swapaxes(0, 1)
    dealt = [each.points(each.force.health) for each in strikes]
    for _ in range(_STRIKES_TRACED):
        for side, each in enumerate(strikes):
            taken = (early[1 - side] * dealt[1 - side][:, None]).sum(0)
            dealt[side] = each.points(np.maximum(each.force.health - taken, 0))
    for each, points, enemy in zip(strikes, dealt, forces[::-1], strict=True):
        force, fights = each.force, each.worth > 0
        shuffled = force.footing_at(turn.board, _ALL, force.at, _PILE_IN) * fights[:, None]
        force.footing = np.maximum(force.footing, shuffled)
        force.fought |= fights
        enemy.hurt((each.target * points[:, None]).sum(0))


class _Strikes:
    """One side's attacks in a combat phase: each unit's target, and its place in the order."""

    def __init__(self, turn: Turn, force: Force, foe: Force, engaged: Array, second: bool) -> None:
        now, self.force = force.now, force
        means = np.where(force.charged[:, None], now.charging, now.melee) * engaged
        means *= (~force.fought * _spirit(force))[:, None]
        self.target, self.worth = _aim(turn, means * _strength(force, force.health)[:, None], foe)
        self._mean = (means * self.target).sum(1)
        urgency = self.worth + 100 * (force.picked - now.rank) * (self.worth > 0)
        ahead = (urgency[:, None] < urgency).sum(1, dtype=np.float32)
        self.place = 100 * now.rank + 2 * ahead + second

    def points(self, health: Array) -> Array:
        """The damage that each unit deals, if it has that much health left when it fights."""
        force = self.force
        return damage(self._mean * _strength(force, health), force.now.swing, force.dice[Die.FIGHT])

"""A position at the start of a turn, in numbers that name no army."""

from typing import NamedTuple

import numpy as np

from spearhead.agents.estimates.chances import RUN
from spearhead.agents.playouts.arrays import TINY, Array, between
from spearhead.agents.playouts.position import Force, Position
from spearhead.agents.playouts.turn import Start, Turn
from spearhead.rules.combat_range import COMBAT_RANGE
from spearhead.rules.tactics import HAND_SIZE

OF_A_UNIT, OF_AN_OBJECTIVE, OF_THE_WHOLE = 28, 22, 17

_CHARGE_SLOPE = 8.5  # Over this many inches, the chance of a charge falls from 1 to 0.
_LAST_TURNS = 4
_SUPPORT, _SUPPORT_AT_RISK = 8, 20  # Their places among the features of a unit.


class Features(NamedTuple):
    """For the side that is to move. The first axis counts features, and the last futures."""

    own: Array
    foe: Array
    objectives: Array
    whole: Array

    @property
    def foes_support(self) -> Array:
        """What the foe's Heroes lend its army, less what one enemy unit could take of that."""
        support: Array = (self.foe[_SUPPORT] - self.foe[_SUPPORT_AT_RISK] / 2).sum(0)
        return support


class _Threats:
    """What one side's units could do to the other's in a turn, and which sites they could reach."""

    def __init__(self, turn: Turn, force: Force, foe: Force, gap: Array, start: Start) -> None:
        later, board = force.later, turn.board
        self.force, self.alive, models = force, force.health > 0, force.models
        self.strength, self.nearest = models / later.models, gap.min(1)
        engaged = (gap < COMBAT_RANGE).astype(np.float32)
        foes = engaged.sum(1)
        self.free = foes == 0
        spare = later.move[:, None] - gap
        reach = between((spare + (later.charge + 5)[:, None]) * np.float32(1 / _CHARGE_SLOPE))
        locked = later.melee * engaged * self.strength[:, None]
        free_strength = (self.strength * self.free)[:, None]
        threat = later.charging * reach * free_strength + locked
        self.shots = np.zeros_like(force.health)
        if later.shoots:
            in_range = between((spare + later.range[:, None]) * np.float32(0.5))
            shots = later.shooting * (in_range * free_strength)
            self.shots = (np.minimum(shots, foe.health) * foe.later.point_worth).max(1)
            threat += shots
        worth = np.minimum(threat, foe.health) * foe.later.point_worth
        focus = worth * worth
        focus /= focus.sum(1, keepdims=True) + TINY
        self.best, frailty = worth.max(1), 1 / np.maximum(foe.health, 1)
        self.deadliest = (threat * frailty).max(1)
        locked /= np.maximum(foes, 1)[:, None]
        self.grinding = (np.minimum(locked, foe.health) * foe.later.point_worth).sum(1)
        # These four are shares of each enemy's health.
        self.likely = between((threat * focus).sum(0) * frailty, 0, 2)
        self.utmost = between(threat.sum(0) * frailty * np.float32(0.5), 0, 2)
        self.heaviest = between(threat.max(0) * frailty, 0, 2)
        self.suffered = between(locked.sum(0) * frailty, 0, 2)

        self.score = models * later.control
        self.due = force.waiting * ~self.alive * (later.arrives <= turn.round + start.unsettled)
        self.scores = force.scores(later)
        self.outside = np.abs(force.at[:, None] - board.sites) - board.radius - later.base[:, None]
        farthest = ((later.move + np.float32(RUN) * self.free) * self.alive)[:, None]
        mobility = (self.alive * (np.float32(0.4) + np.float32(0.6) * self.free))[:, None]
        near = between((farthest - self.outside) * np.float32(1 / 4) + np.float32(0.4))
        self.reaches = np.maximum(near * mobility, self.scores > 0)
        self.present = self.scores.sum(0)
        self.mustered = (self.reaches * self.score[:, None]).sum(0)
        short = board.shortfall(force.side, force.at, force.radius)
        within = between((farthest - short) * np.float32(1 / 4) + np.float32(0.5))
        self.stands = np.maximum(within * mobility, force.inside * self.alive[:, None]).max(0)
        self.fights = np.maximum(reach.max(1) * self.alive, foes > 0).max(0)


class _Aims:
    """Roughly, one side's chance to hold each site as its next turn ends, and to score cards."""

    def __init__(self, turn: Turn, ours: _Threats, theirs: _Threats, holder: Array) -> None:
        force, deck = ours.force, turn.board.decks[ours.force.side]
        lasting = (theirs.scores * between(1 - ours.likely)[:, None]).sum(0)
        empty, comes = theirs.present == 0, ours.reaches.max(0)
        wins = ours.mustered / (ours.mustered + lasting + theirs.present + TINY)
        self.holds = np.maximum(comes * wins, (holder > 0) & empty & turn.board.objective)
        self.asked = deck.sites[: turn.board.objectives] @ force.cards * HAND_SIZE
        takes = self.holds * (holder < 0)
        kills = between(ours.likely - np.float32(0.4)) * theirs.alive
        general = theirs.force.later.general
        headless = (theirs.force.health * general).sum(0) == 0
        beheads = np.maximum((kills * general).max(0), headless * kills.max(0))
        feats = [self.holds, takes, takes * empty, ours.stands, ours.fights, kills.max(0), beheads]
        self.cards = (deck.chances(feats) * force.cards).sum(0) * HAND_SIZE


def describe(turn: Turn, position: Position, start: Start) -> Features:
    """`turn` lends the battle's fixed facts. It need not be the turn that is about to begin."""
    own, foe, gap = position.own, position.foe, position.living_gap()
    ours = _Threats(turn, own, foe, gap, start)
    theirs = _Threats(turn, foe, own, np.ascontiguousarray(gap.swapaxes(0, 1)), start)
    count = turn.board.objectives
    our_aims = _Aims(turn, ours, theirs, position.holder)
    their_aims = _Aims(turn, theirs, ours, -position.holder)
    holder, twist = position.holder[:count], start.twist[:count]
    left = start.left / 8
    held, lost = holder > 0, holder < 0
    return Features(
        _units(ours, theirs, held, left),
        _units(theirs, ours, lost, left),
        _stacked(
            holder.shape,
            1,
            left,
            start.unsettled,
            twist,
            twist * our_aims.holds[:count],
            turn.scoring.worth[own.side][:count],
            *_presence(ours, theirs, our_aims, held),
            *_presence(theirs, ours, their_aims, lost),
        ),
        _stacked(
            holder.shape[1:],
            1,
            left,
            *(start.left == turns for turns in range(1, _LAST_TURNS + 1)),
            start.left % 2,
            start.unsettled,
            start.cards,
            turn.size - 1,
            turn.board.has_cards,
            held.mean(0, dtype=np.float32),
            lost.mean(0, dtype=np.float32),
            our_aims.cards * np.float32(start.cards),
            their_aims.cards,
            (our_aims.holds[:count].sum(0) - their_aims.holds[:count].sum(0)) / np.float32(count),
            len(holder) / 5 - 1,
        ),
    )


def _units(ours: _Threats, theirs: _Threats, held: Array, left: float) -> Array:
    """All are 0 for a unit that is gone for good."""
    force, later, alive = ours.force, ours.force.later, ours.alive
    share = force.health / later.full
    worth = later.worth * share * np.float32(0.2)
    at_risk = between(theirs.likely)
    pace, outside = 1 / (later.move + RUN), ours.outside[:, : len(held)]
    rows = _stacked(
        alive.shape,
        1,
        left,
        worth,
        share,
        force.health * np.float32(0.1),
        ours.score * np.float32(0.1),
        later.move * np.float32(0.1),
        later.melee.mean(1) * ours.strength * np.float32(0.2),
        later.support * 3,
        ~ours.free,
        between(ours.nearest * np.float32(1 / 12), 0, 2),
        ours.best * np.float32(0.25),
        ours.shots * np.float32(0.5),
        between(ours.deadliest, 0, 2),
        ours.grinding * np.float32(0.25),
        theirs.likely,
        theirs.utmost,
        theirs.heaviest,
        theirs.suffered,
        worth * at_risk,
        later.support * 3 * between(theirs.heaviest),
        ours.scores[:, : len(held)].sum(1) > 0,
        between(outside.min(1, initial=99) * pace, 0, 2),
        between((outside + 99 * held.astype(np.float32)).min(1, initial=99) * pace, 0, 2),
        ours.reaches[:, : len(held)].sum(1) * np.float32(0.4),
        later.worth * force.waiting * np.float32(0.2),
        0,
        0,
    )
    rows *= alive
    rows[-2] = later.worth * np.float32(0.2) * (force.waiting & ~alive)
    rows[-1] = later.worth * np.float32(0.2) * ours.due
    return rows


def _presence(ours: _Threats, theirs: _Threats, aims: _Aims, held: Array) -> list[Array]:
    """One side's claim on each objective: now, after likely losses, and with what could come."""
    count = len(held)
    lasting = ours.scores[:, :count] * between(1 - theirs.likely)[:, None]
    reaches = ours.reaches[:, :count]
    return [
        held,
        np.sqrt(ours.present[:count] * np.float32(0.1)),
        np.sqrt(lasting.sum(0) * np.float32(0.1)),
        np.sqrt(ours.mustered[:count] * np.float32(0.1)),
        (reaches / np.maximum(reaches.sum(1, keepdims=True), 1)).sum(0),
        reaches.max(0),
        aims.holds[:count],
        aims.asked,
    ]


def _stacked(shape: tuple[int, ...], *rows: Array | float) -> Array:
    stack = np.empty((len(rows), *shape), np.float32)
    for number, row in enumerate(rows):
        stack[number] = row
    return stack


def danger(turn: Turn, position: Position) -> Array:
    """The damage that each unit of the foe is likely to take in the turn that is to begin."""
    threats = _Threats(turn, position.own, position.foe, position.living_gap(), turn.following)
    damage: Array = between(threats.likely) * position.foe.health
    return damage

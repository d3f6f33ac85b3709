"""A position at the start of a turn, in numbers that name no army."""

from typing import NamedTuple

import numpy as np

from spearhead.agents.playouts.arrays import TINY, Array, between
from spearhead.agents.playouts.position import Force, Position
from spearhead.agents.playouts.turn import Start, Turn
from spearhead.rules.combat_range import COMBAT_RANGE

OF_A_UNIT, OF_AN_OBJECTIVE, OF_THE_WHOLE = 28, 19, 16

_RUN = np.float32(3.5)
_CHARGE_SLOPE = 8.5  # Over this many inches, the chance of a charge falls from 1 to 0.
_LAST_TURNS = 4


class Features(NamedTuple):
    """For the side that is to move. The first axis counts features, and the last futures."""

    own: Array
    foe: Array
    objectives: Array
    whole: Array


class _Threats:
    """What one side's units could do to the other's in a turn, and which sites they could reach."""

    def __init__(self, turn: Turn, force: Force, foe: Force, gap: Array, start: Start) -> None:
        later, board, count = force.later, turn.board, turn.board.objectives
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
        self.scores = force.scores(later, slice(count))
        self.outside = np.abs(force.at[:, None] - board.sites[:count]) - board.radius[:count]
        self.outside -= later.base[:, None]
        self.range = (later.move + _RUN * self.free) * self.alive
        mobility = self.alive * (np.float32(0.4) + np.float32(0.6) * self.free)
        near = between((self.range[:, None] - self.outside) * np.float32(1 / 4) + np.float32(0.4))
        self.reaches = np.maximum(near * mobility[:, None], self.scores > 0)
        short = board.shortfall(force.side, force.at, force.radius)
        within = between((self.range[:, None] - short) * np.float32(1 / 4) + np.float32(0.5))
        deck = board.decks[force.side]
        sent = deck.regions.mean(1, keepdims=True) * 6
        self.errands = ((within * mobility[:, None]).max(0) * sent).sum(0)
        self.asked = deck.sites[:count].mean(1, keepdims=True) * 6
        self.due = force.waiting * ~self.alive * (later.arrives <= turn.round + start.unsettled)


def describe(turn: Turn, position: Position, start: Start) -> Features:
    """`turn` lends the battle's fixed facts. It need not be the turn that is about to begin."""
    own, foe, gap = position.own, position.foe, position.living_gap()
    ours = _Threats(turn, own, foe, gap, start)
    theirs = _Threats(turn, foe, own, np.ascontiguousarray(gap.swapaxes(0, 1)), start)
    holder = position.holder[: turn.board.objectives]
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
            start.twist[: len(holder)],
            turn.scoring.worth[own.side][: len(holder)],
            *_presence(ours, theirs, held),
            *_presence(theirs, ours, lost),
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
            ours.errands * np.float32(start.cards),
            theirs.errands,
            len(holder) / 5 - 1,
        ),
    )


def _units(ours: _Threats, theirs: _Threats, held: Array, left: float) -> Array:
    """All are 0 for a unit that is gone for good."""
    force, later, alive = ours.force, ours.force.later, ours.alive
    share = force.health / later.full
    worth = later.worth * share * np.float32(0.2)
    at_risk = between(theirs.likely)
    pace = 1 / (later.move + _RUN)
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
        ours.scores.sum(1) > 0,
        between(ours.outside.min(1, initial=99) * pace, 0, 2),
        between((ours.outside + 99 * held.astype(np.float32)).min(1, initial=99) * pace, 0, 2),
        ours.reaches.sum(1) * np.float32(0.4),
        later.worth * force.waiting * np.float32(0.2),
        0,
        0,
    )
    rows *= alive
    rows[-2] = later.worth * np.float32(0.2) * (force.waiting & ~alive)
    rows[-1] = later.worth * np.float32(0.2) * ours.due
    return rows


def _presence(ours: _Threats, theirs: _Threats, held: Array) -> list[Array]:
    """One side's claim on each objective: now, after likely losses, and with what could come."""
    lasting = ours.scores * between(1 - theirs.likely)[:, None]
    spread = ours.reaches / np.maximum(ours.reaches.sum(1, keepdims=True), 1)
    return [
        held,
        np.sqrt(ours.scores.sum(0) * np.float32(0.1)),
        np.sqrt(lasting.sum(0) * np.float32(0.1)),
        np.sqrt((ours.reaches * ours.score[:, None]).sum(0) * np.float32(0.1)),
        spread.sum(0),
        ours.reaches.max(0),
        ours.asked,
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

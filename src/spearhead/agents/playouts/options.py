"""The orders that are worth trying for one unit. Each array has a row for each of them."""

import numpy as np

from spearhead.agents.playouts.arrays import TINY, Array
from spearhead.agents.playouts.movement import NO_CHARGE, Orders, Pace, arriving
from spearhead.agents.playouts.position import CLEAR, Position
from spearhead.agents.playouts.turn import Turn
from spearhead.rules.combat_range import COMBAT_RANGE

_ROUND_ABOUT = np.exp(2j * np.pi * np.arange(6) / 6).astype(np.complex64)[:, None]
_SAFELY = np.float32(0.6)  # How far into a region to aim, as a unit is not quite a disc.
_NEAREST_ENEMIES = 5
_NEAREST_SITES = 6
_MOST_ENTRIES = 20


def joined(parts: list[Orders]) -> Orders:
    return Orders(*map(np.concatenate, zip(*parts, strict=True)))


def _orders(goal: Array, pace: Array | int, target: Array | int = NO_CHARGE) -> Orders:
    return Orders(
        goal.astype(np.complex64),
        np.full(goal.shape, pace, np.int8),
        np.full(goal.shape, target, np.int8),
    )


def _unit_length(way: Array) -> Array:
    heading: Array = way / (np.abs(way) + TINY)
    return heading


def _nearest_enemies(position: Position, unit: int) -> Array:
    gap = position.gap[unit] + 99 * (position.foe.health == 0)
    return np.argsort(gap, 0, kind="stable")[:_NEAREST_ENEMIES]


def charges(position: Position, unit: int, given: Orders) -> Orders:
    """The given move with a charge at each enemy, and with none."""
    targets = np.vstack([np.full_like(given.target, NO_CHARGE), _nearest_enemies(position, unit)])
    return _orders(given.goal.repeat(len(targets), 0), given.pace, targets)


def nearby(position: Position, unit: int, given: Orders, end: Array, inches: float) -> Orders:
    """Small changes to orders that would take the unit to `end`."""
    at, move = position.own.at[unit], position.own.now.move[unit]
    goals = end + _ROUND_ABOUT * np.complex64(inches * np.exp(1j * inches))
    runs = (given.pace == Pace.RUN) & (np.abs(goals - at) > move)
    other_pace = np.where(given.pace == Pace.WALK, Pace.RUN, Pace.WALK)
    return joined([_orders(goals, Pace.WALK + runs, given.target), _orders(given.goal, other_pace)])


def moves(turn: Turn, position: Position, unit: int) -> Orders:
    """Staying, and heading for each site, region and enemy, or in any direction."""
    own, foe, board = position.own, position.foe, turn.board
    at, radius, move = own.at[unit], own.radius[unit], own.now.move[unit]
    enemies = _nearest_enemies(position, unit)
    theirs = np.take_along_axis(foe.at, enemies, 0)

    deck = board.decks[own.side]
    cards = np.flatnonzero(np.bincount(position.hand.ravel()))
    stakes = turn.scoring.worth[own.side] + turn.twist + deck.sites[:, cards].sum(1, keepdims=True)
    wanted = np.flatnonzero(stakes)
    wanted = wanted[np.argsort(np.abs(board.sites[wanted] - at).mean(1))[:_NEAREST_SITES]]
    sites = np.broadcast_to(board.sites[wanted], (len(wanted), len(at)))
    guards = (foe.footing[:, wanted] > 0) * foe.health[:, None]
    rear = sites + _unit_length(sites - theirs[0]) * board.radius[wanted] * np.float32(0.8)
    distant = np.abs(sites - at) > move + 1
    parts = [
        _orders(np.stack([at, at]), Pace.STAY, np.stack([enemies[0] * 0 + NO_CHARGE, enemies[0]])),
        _orders(sites, Pace.WALK, np.where(guards.any(0), guards.argmax(0), NO_CHARGE)),
        _orders(np.where(distant, sites, rear), Pace.WALK + distant),
        _orders(theirs, Pace.WALK, enemies),
        _orders(at + _ROUND_ABOUT * _unit_length(at - theirs[0]) * move, Pace.WALK),
    ]
    if own.now.range[unit, 0]:
        apart = np.take_along_axis(foe.radius, enemies[:3], 0) + own.now.range[unit] - 0.5
        parts.append(_orders(theirs[:3] + _unit_length(at - theirs[:3]) * apart, Pace.WALK))
    for region in np.flatnonzero(deck.regions[:, cards].any(1)):
        starts = np.vstack([at, sites])
        short = board.shortfall(own.side, starts, radius[None])[:, region] + _SAFELY
        serves_both = short.mean(1) < np.vstack([np.inf, board.radius[wanted]])[:, 0] + radius.max()
        goals = starts + board.facing[own.side][region] * np.maximum(short, 0)
        goals = goals[serves_both]
        parts.append(_orders(goals, Pace.WALK + (np.abs(goals - at) > move)))
    for errand in turn.errands:
        if errand.unit == own.now.ids[unit]:
            aim = np.full((1, len(at)), errand.aim)
            parts += [_orders(aim, Pace.WALK), _orders(aim, Pace.RUN)]
    return joined(parts)


def arrivals(turn: Turn, position: Position, unit: int, rng: np.random.Generator) -> Orders:
    """Points spread over where the unit can be set up, each with a charge at whoever is near."""
    own, foe = position.own, position.foe
    radius = float(own.now.radius[unit, 0])
    entries = turn.board.entries(own.side, radius, turn.deploying)
    forward = entries[np.abs(entries - turn.board.sites[: turn.board.objectives]).argmin(1)]
    others = rng.permutation(entries)[: _MOST_ENTRIES - len(forward)]
    goals = np.concatenate([forward, others])[:, None].repeat(position.futures, 1)
    gaps = np.abs(goals[:, None] - foe.at) - foe.radius - radius + 99 * (foe.health == 0)
    room, near = gaps.min(1) > CLEAR, gaps.min(1) < 9
    charging = near & (np.arange(len(goals)) % 2 == 0)[:, None] & (not turn.deploying)
    return _orders(goals, room, np.where(charging, gaps.argmin(1), NO_CHARGE))


def in_a_line(turn: Turn, position: Position) -> Orders:
    """Orders to deploy with no thought, shared out among the objectives."""
    own, board = position.own, turn.board
    orders = Orders.to_stay(own)
    for number, unit in enumerate(np.flatnonzero(arriving(turn, own).any(1))):
        entries = board.entries(own.side, float(own.now.radius[unit, 0]), deploying=True)
        aim = board.sites[number % board.objectives]
        orders.goal[unit], orders.pace[unit] = entries[np.abs(entries - aim).argmin()], Pace.WALK
    return orders


def all_out(position: Position) -> Orders:
    """Orders for each unit that is free to go at the nearest enemy."""
    gap = position.living_gap()
    nearest, free = gap.argmin(1), gap.min(1) > COMBAT_RANGE
    goals = np.take_along_axis(position.foe.at, nearest, 0)
    return _orders(goals, free & (position.own.health > 0), np.where(free, nearest, NO_CHARGE))

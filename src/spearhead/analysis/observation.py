"""A player's view as a fixed number of figures from 0 to 1. docs/bots.md has the layout."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from spearhead.analysis.candidates import MOST_CANDIDATES, Candidate
from spearhead.engine.battlefield import Area
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import Decision, Offer, Topic
from spearhead.engine.state import State
from spearhead.engine.unit import Status, Unit
from spearhead.game import View
from spearhead.geometry.shapes import Point
from spearhead.rules.characteristics import health_left
from spearhead.rules.combat_range import in_combat

Figures = NDArray[np.float32]

MOST_UNITS, MOST_PLACES = 24, 12
_MOST_VP, _MOST_HEALTH, _MOST_ABILITIES = 100, 60, 128


def observation(view: View, offered: Sequence[Candidate]) -> Figures:
    """Each "ours" comes before its "theirs". Rows that are not needed are all 0."""
    state, side, decision = view.state, view.side, view.decision
    assert side is not None
    field, acting = state.battlefield, _acting(decision)
    ours, theirs = ([u for u in state.units if u.side == each] for each in (side, 1 - side))
    hand = view.hand
    figures: Figures = np.concatenate(
        [
            _standing(state, side),
            [state.phase is phase for phase in Phase],
            [decision is not None and decision.topic is topic for topic in Topic],
            [tactic in hand for tactic in state.plan.tactics],
            _rows((_place(state, each, side) for each in field.objectives), MOST_PLACES, 5),
            _rows((_place(state, each, side) for each in field.terrain), MOST_PLACES, 5),
            _rows((_unit(state, unit, acting) for unit in ours), MOST_UNITS, 9),
            _rows((_unit(state, unit, acting) for unit in theirs), MOST_UNITS, 9),
            _rows((_candidate(state, each, side) for each in offered), MOST_CANDIDATES, 7),
        ]
    )
    return np.clip(figures, 0, 1).astype(np.float32)


def _rows(rows: Iterable[Sequence[float]], height: int, width: int) -> Figures:
    table = np.zeros((height, width), np.float32)
    for number, row in zip(range(height), rows, strict=False):
        table[number] = row
    return table.ravel()


def _acting(decision: Decision | None) -> Unit | None:
    user = decision.context.user if decision and decision.context else None
    return getattr(decision, "unit", user)


def _standing(state: State, side: int) -> list[float]:
    return [
        state.round / state.plan.rounds,
        *(state.sides[each].vp / _MOST_VP for each in (side, 1 - side)),
        *(each == side for each in (state.active, state.first, state.attacker, state.underdog)),
    ]


def _scaled(state: State, point: Point | None) -> Point:
    field = state.battlefield
    return (0, 0) if point is None else (point[0] / field.width, point[1] / field.height)


def _place(state: State, place: Area, side: int) -> list[float]:
    holder = state.control.get(place.key)
    return [1, *_scaled(state, place.shape.centre), holder == side, holder == 1 - side]


def _unit(state: State, unit: Unit, acting: Unit | None) -> list[float]:
    return [
        unit.status is not Status.DESTROYED,
        unit.on_table,
        *_scaled(state, unit.shape.centre if unit.on_table else None),
        len(unit.alive) / len(unit.roster),
        health_left(state, unit) / _MOST_HEALTH,
        unit.on_table and in_combat(state, unit),
        unit.general,
        unit is acting,
    ]


def _candidate(state: State, candidate: Candidate, side: int) -> list[float]:
    about, point, ability, row = candidate.about, candidate.point, 0, 0
    if isinstance(about, Offer):
        known = state.players[about.context.player].repertoire.all
        ability = known.index(about.held) + 1 if about.held in known else 0
        about = about.unit
    if isinstance(about, Unit):
        row = sum(unit.side == about.side for unit in state.units[: about.id + 1])
    if isinstance(about, Area) or (isinstance(about, Unit) and about.on_table):
        point = about.shape.centre
    return [
        candidate.declines,
        point is not None,
        *_scaled(state, point),
        ability / _MOST_ABILITIES,
        row / MOST_UNITS,
        isinstance(about, Unit) and about.side != side,
    ]

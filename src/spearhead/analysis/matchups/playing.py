"""Plays one battle of a run, and boils it down to what the tables need."""

import traceback
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from spearhead.analysis.simulation import Fixture, Forfeit, play
from spearhead.engine.events import Damaged, Slain
from spearhead.engine.unit import Status, Unit
from spearhead.game import Game


class Contribution(NamedTuple):
    """What the units with one warscroll did and suffered, replacements included."""

    damage_dealt: int = 0
    models_slain: int = 0
    damage_taken: int = 0
    models_lost: int = 0
    units_destroyed: int = 0


Contributions = dict[str, Contribution]
"""By the name of the warscroll."""


@dataclass(frozen=True)
class Played:
    """A finished battle, by sides. `winner` is None for a draw."""

    winner: int | None
    vp: tuple[int, int]
    units: tuple[Contributions, Contributions]
    forfeit: Forfeit | None = None


@dataclass(frozen=True)
class Failed:
    """A battle that a fault in the program, or in an army file, left without a result."""

    error: str


def play_one(fixture: Fixture) -> Played | Failed:
    """A fault ends only its own battle."""
    try:
        game, outcome = play(fixture, log=True)
    except Exception:
        return Failed(traceback.format_exc(limit=-4).rstrip())
    return Played(outcome.winner, outcome.vp, contributions(game), outcome.forfeit)


def contributions(game: Game) -> tuple[Contributions, Contributions]:
    totals: list[dict[str, Counter[str]]] = [defaultdict(Counter), defaultdict(Counter)]
    for unit, counts in _counts(game).items():
        totals[unit.side][unit.warscroll.name].update(counts)
    first, second = ({name: Contribution(**c) for name, c in side.items()} for side in totals)
    return first, second


def _counts(game: Game) -> dict[Unit, Counter[str]]:
    """A slain model is credited to the enemy, if any, that last damaged its unit."""
    state = game.state
    counts = {u: Counter(units_destroyed=int(u.status is Status.DESTROYED)) for u in state.units}
    assailants: dict[Unit, Unit | None] = {}
    for event in game.log:
        if isinstance(event, Damaged) and event.amount > 0:
            unit = state.thing(event.unit.key)
            source = state.thing(event.source.key) if event.source else None
            assailants[unit] = source if source and source.side != unit.side else None
            counts[unit]["damage_taken"] += event.amount
            if enemy := assailants[unit]:
                counts[enemy]["damage_dealt"] += event.amount
        elif isinstance(event, Slain):
            unit = state.thing(event.unit.key)
            counts[unit]["models_lost"] += 1
            if enemy := assailants.get(unit):
                counts[enemy]["models_slain"] += 1
    return counts

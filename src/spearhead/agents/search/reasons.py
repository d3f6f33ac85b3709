"""Says why one choice beats another in a player's terms, from how the turn ends after each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from spearhead.agents.playouts.arrays import Array
from spearhead.agents.playouts.position import Force
from spearhead.agents.search.candidates import Candidate, Verdict
from spearhead.agents.search.outlook import Outcome, Outlook
from spearhead.agents.value.features import danger
from spearhead.engine.clock import Phase
from spearhead.engine.state import State

_FUTURES = 128
_NOTABLE = 0.12  # In victory points.
_MOST_TOLD = 2
_A_POINT_OF_WORTH = 0.075  # For a unit's destruction, and as much again for its damage.


class Telling(StrEnum):
    """Each has places for a name, and for an amount with the choice and without."""

    HOLDS = "Your chance of holding {} this turn is then {}, against {}"
    SCORES = "Your chance of scoring {} is then {}, against {}"
    DESTROYS = "Your chance of destroying {} this turn is then {}, against {}"
    LOSES = "The risk of losing {} this turn is then {}, against {}"
    DAMAGE = "{} should then take {} damage this turn, against {}"
    DANGER = "{} then faces {} damage next turn, against {}"

    @property
    def is_chance(self) -> bool:
        return self not in (Telling.DAMAGE, Telling.DANGER)

    def amount(self, mean: float) -> str:
        if self.is_chance:
            return f"{5 * round(20 * mean)}%"
        return f"{round(mean, 1):g}"


class Stake(NamedTuple):
    """Something that may come about. `worth` is what one of it is worth to the side."""

    telling: Telling
    name: str
    worth: float


def reason(outlook: Outlook, verdict: Verdict) -> str:
    best, rival = verdict
    told = [] if rival is None else _differences(outlook, best, rival)
    if rival is None or not told:
        return f"{best.advice} {best.fallback}".strip()
    return " ".join([best.advice, f"{told[0]} {rival.otherwise}.", *(f"{s}." for s in told[1:])])


def _differences(outlook: Outlook, better: Candidate, worse: Candidate) -> list[str]:
    """The most that the one gains over the other.

    Damage to a unit that the advice does not name would only puzzle, so it is left out.
    """
    with_it, without = _means(outlook, better), _means(outlook, worse)
    gains = {
        stake: stake.worth * (with_it[stake] - without[stake])
        for stake in (*with_it, *without)
        if stake.telling.is_chance or stake.name in better.advice
    }
    told = sorted((s for s in gains if gains[s] > _NOTABLE), key=lambda s: -gains[s])
    return [
        s.telling.format(s.name, s.telling.amount(with_it[s]), s.telling.amount(without[s]))
        for s in told[:_MOST_TOLD]
    ]


def _means(outlook: Outlook, candidate: Candidate) -> dict[Stake, float]:
    means: dict[Stake, float] = defaultdict(float)
    for outcome in candidate.outcomes:
        for stake, amounts in _stakes(outlook, outcome):
            means[stake] += float(amounts.mean()) / len(candidate.outcomes)
    return means


def _stakes(outlook: Outlook, outcome: Outcome) -> Iterator[tuple[Stake, Array]]:
    planner, orders = outlook.prepared(outcome)
    turn, state = planner.turn, outcome.state
    ends = replace(planner, seed=0).play(orders, max(1, _FUTURES // planner.position.futures))
    ours = ends.own.side == outlook.side
    if Phase.END_OF_TURN in turn.due:
        for site, holder in zip(turn.board.ground.sites, ends.holder, strict=True):
            held = holder > 0 if ours else holder < 0
            yield Stake(Telling.HOLDS, site.place.name, 0.9 * site.objective), held
        cards = outlook.cards(state, outcome.hand) if ours else []
        for card, scored in zip(cards, turn.cards(ends), strict=False):
            yield Stake(Telling.SCORES, card.name, 1.0), scored
    threatened = danger(turn, ends.turned()) if ours and turn.following.left else None
    for force in (ends.own, ends.foe):
        friendly = force.side == outlook.side
        for row, (name, worth, lost) in enumerate(_units(outlook.state, state, force)):
            worth *= -1 if friendly else 1
            a_point = worth / float(force.now.full[row, 0])
            gone = Telling.LOSES if friendly else Telling.DESTROYS
            yield Stake(gone, name, worth), force.health[row] == 0
            yield Stake(Telling.DAMAGE, name, a_point), lost
            if friendly and threatened is not None:
                yield Stake(Telling.DANGER, name, a_point), threatened[row]


def _units(now: State, state: State, force: Force) -> Iterator[tuple[str, float, Array]]:
    """Each unit's name and worth, and the health that it loses from now to the end of the turn."""
    for row, id_ in enumerate(force.now.ids):
        unit = now.units[id_] if id_ < len(now.units) else state.units[id_]
        health = len(unit.alive) * force.now.health[row] - unit.damage
        worth = _A_POINT_OF_WORTH * float(force.now.worth[row, 0]) * unit.on_table
        yield unit.name, worth, np.maximum(health - force.health[row], 0)

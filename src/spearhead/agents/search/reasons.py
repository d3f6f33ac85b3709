"""Says why one choice beats another in a player's terms, from how the turn ends after each."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from spearhead.agents.playouts.arrays import Array
from spearhead.agents.playouts.position import Force
from spearhead.agents.search.candidates import Candidate, Verdict
from spearhead.agents.search.outlook import Outlook
from spearhead.agents.value.features import danger
from spearhead.engine.clock import Phase
from spearhead.engine.state import State

_FUTURES = 64
_NOTABLE = 0.12  # In victory points.
_MOST_TOLD = 2
_A_POINT_OF_WORTH = 0.15


class Stake(NamedTuple):
    """Something that may come about. `worth` is what one of it is worth to the side.

    `wording` has places for its amount with the choice and without.
    """

    wording: str
    worth: float
    is_chance: bool = True


def reason(outlook: Outlook, verdict: Verdict) -> str:
    best, rival = verdict
    clauses = [] if rival is None else differences(outlook, best, rival)
    if not clauses:
        return f"{best.advice} {best.fallback or 'That leaves you best placed for what follows.'}"
    return f"{best.advice} That {', and '.join(clauses)}."


def differences(outlook: Outlook, better: Candidate, worse: Candidate) -> list[str]:
    """The most that the one gains over the other, as clauses that follow "That"."""
    with_it, without = _stakes(outlook, better), _stakes(outlook, worse)
    gains = {s: s.worth * (with_it[s] - without[s]) for s in (*with_it, *without)}
    told = sorted((s for s in gains if gains[s] > _NOTABLE), key=lambda s: -gains[s])
    return [
        stake.wording.format(*(_amount(stake, side[stake]) for side in (with_it, without)))
        for stake in told[:_MOST_TOLD]
    ]


def _amount(stake: Stake, mean: float) -> str:
    return f"{5 * round(20 * mean)}%" if stake.is_chance else f"{mean:.1f}"


def _literal(name: str) -> str:
    return name.replace("{", "{{").replace("}", "}}")


def _stakes(outlook: Outlook, candidate: Candidate) -> dict[Stake, float]:
    found: dict[Stake, float] = defaultdict(float)

    def note(wording: str, name: str, worth: float, amounts: Array, is_chance: bool = True) -> None:
        stake = Stake(wording.replace("NAME", _literal(name)), worth, is_chance)
        found[stake] += float(amounts.mean()) / len(candidate.outcomes)

    for outcome in candidate.outcomes:
        planner, orders = outlook.prepared(*outcome)
        turn, state = planner.turn, outcome.state
        ends = replace(planner, seed=0).play(orders, max(1, _FUTURES // planner.position.futures))
        ours = ends.own.side == outlook.side
        own, foe = (ends.own, ends.foe) if ours else (ends.foe, ends.own)
        if Phase.END_OF_TURN in turn.due:
            for site, holder in zip(turn.board.ground.sites, ends.holder, strict=True):
                held = holder > 0 if ours else holder < 0
                note(_HOLDS, site.place.name, 0.9 * site.objective, held)
            cards = outlook.cards(state, outcome.hand) if ours else []
            for card, scored in zip(cards, turn.cards(ends), strict=False):
                note(_SCORES, card.name, 1.0, scored)
        for row, (name, worth, lost) in enumerate(_units(outlook.state, state, foe)):
            note(_DESTROYS, name, 0.5 * worth, foe.health[row] == 0)
            note(_DEALS, name, 0.5 * worth / float(foe.now.full[row, 0]), lost, False)
        threatened = danger(turn, ends.turned()) if ours and turn.following.left else None
        for row, (name, worth, lost) in enumerate(_units(outlook.state, state, own)):
            note(_LOSES, name, -0.5 * worth, own.health[row] == 0)
            note(_TAKES, name, -0.5 * worth / float(own.now.full[row, 0]), lost, False)
            if threatened is not None:
                note(
                    _RISKS, name, -0.4 * worth / float(own.now.full[row, 0]), threatened[row], False
                )
    return found


def _units(now: State, state: State, force: Force) -> list[tuple[str, float, Array]]:
    """Each unit's name and worth, and the health that it loses from now to the end of the turn."""
    found = []
    for row, id_ in enumerate(force.now.ids):
        unit = now.units[id_] if id_ < len(now.units) else state.units[id_]
        health = len(unit.alive) * force.now.health[row] - unit.damage
        worth = _A_POINT_OF_WORTH * float(force.now.worth[row, 0]) * unit.on_table
        found.append((unit.name, worth, np.maximum(health - force.health[row], 0)))
    return found


_HOLDS = "makes your chance of holding NAME {} rather than {}"
_SCORES = "makes your chance of scoring NAME {} rather than {}"
_DESTROYS = "makes your chance of destroying NAME this turn {} rather than {}"
_LOSES = "makes the risk of losing NAME this turn {} rather than {}"
_DEALS = "should deal NAME {} damage this turn rather than {}"
_TAKES = "should cost NAME {} damage this turn rather than {}"
_RISKS = "leaves NAME facing about {} damage next turn rather than {}"

"""Checks the simulator's idea of each card against the card's own condition."""

from collections.abc import Sequence

from spearhead.agents.playouts.planning import Planner
from spearhead.engine import keywords as kw
from spearhead.engine.cards import Tactic
from spearhead.engine.clock import Phase
from spearhead.engine.state import Did, State
from spearhead.rules.combat_range import COMBAT_RANGE
from spearhead.rules.scoring import would_score


def misjudged(planner: Planner, state: State, cards: Sequence[Tactic]) -> float:
    """How many more cards would really score than the simulator thinks, if nobody moved again.

    In both, the units in combat fight and nobody is slain.
    """
    if not cards:
        return 0.0
    turn, scene = planner.turn, state.copy()
    still = planner.position.changed(lambda array: array[..., :1].copy())
    if Phase.COMBAT in turn.due:
        engaged = still.living_gap() < COMBAT_RANGE
        for force, fights in ((still.own, engaged.any(1)), (still.foe, engaged.any(0))):
            for id_, anew in zip(force.now.ids, fights & ~force.fought, strict=True):
                if anew:
                    scene.units[id_].note(scene.clock, kw.FIGHT)
                    scene.note(Did.FOUGHT, scene.units[id_], None)
            force.fought |= fights
    turn.settle_control(still)
    side, holders = still.own.side, zip(turn.board.ground.sites, still.holder[:, 0], strict=True)
    scene.control = {site.place.key: side ^ int(sign < 0) for site, sign in holders if sign}
    return sum(would_score(scene, card, side) for card in cards) - float(turn.cards(still).sum())

"""Skaven battle formations."""

from spearhead.abilities import (
    CHARGED, FRIENDLY, MELEE, ONCE_PER_TURN_ARMY, TARGET, YOUR_COMBAT_PHASE, Ability, Pick, add,
    stats, this_turn,
)  # fmt: skip
from spearhead.factions.declarations import ByOwner
from spearhead.factions.skaven.selectors import VERMINUS

CLAW_PICKED = Ability(
    "Claw-picked",
    YOUR_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & VERMINUS & CHARGED, 3, up_to=True),
    effect=this_turn(add(TARGET, stats.REND, 1, weapons=MELEE)),
)

FORMATIONS: ByOwner = {
    "Claw-horde": (CLAW_PICKED,),
}

"""Stormcast battle formations."""

from spearhead.abilities import (
    ALLIED, FRIENDLY, HERO, MELEE, Passive, add, keyword, stats, wholly_within,
)  # fmt: skip
from spearhead.factions.declarations import ByOwner
from spearhead.factions.stormcast_eternals.selectors import WARRIOR_CHAMBER

SYNCHRONISED_STRIKES = Passive(
    "Synchronised Strikes",
    add(
        FRIENDLY
        & WARRIOR_CHAMBER
        & wholly_within(
            12,
            ALLIED & keyword("Stormcast Eternals") & ~HERO & ~keyword("Beast") & ~WARRIOR_CHAMBER,
        ),
        stats.HIT,
        1,
        weapons=MELEE,
    ),
)

FORMATIONS: ByOwner = {
    "Thunderhead Host": (SYNCHRONISED_STRIKES,),
}

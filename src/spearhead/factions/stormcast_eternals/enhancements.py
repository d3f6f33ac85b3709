"""Stormcast enhancements, by table."""

from spearhead.abilities import (
    FRIENDLY_TERRITORY, OBJECTIVE, THIS, Passive, add, contested_by, contesting, inside, set_to,
    stats,
)  # fmt: skip
from spearhead.factions.declarations import ByOwner
from spearhead.factions.stormcast_eternals.selectors import STORMCAST

MIRRORSHIELD = Passive("Mirrorshield", set_to(THIS, stats.SHOT_WITHIN, 9))
STAUNCH_DEFENDER = Passive(
    "Staunch Defender",
    add(
        STORMCAST & contesting(OBJECTIVE & inside(FRIENDLY_TERRITORY) & contested_by(THIS)),
        stats.CONTROL_SCORE,
        3,
    ),
)

TABLES: dict[str, ByOwner] = {
    "Artefacts of the Tempest": {"Mirrorshield": (MIRRORSHIELD,)},
    "Aspects of Azyr": {"Staunch Defender": (STAUNCH_DEFENDER,)},
}

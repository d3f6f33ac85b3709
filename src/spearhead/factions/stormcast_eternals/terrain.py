"""Stormcast faction terrain."""

from spearhead.abilities import (
    MONSTER, NOT_IN_COMBAT, TARGET, YOUR_MOVEMENT_PHASE, Ability, Pick, SetUp, beyond,
    wholly_within,
)  # fmt: skip
from spearhead.factions.declarations import ByOwner
from spearhead.factions.stormcast_eternals.selectors import STORMCAST

STEP_INTO_THE_STORM = Ability(
    "Step Into the Storm",
    YOUR_MOVEMENT_PHASE,
    declare=Pick(STORMCAST & ~MONSTER & NOT_IN_COMBAT & wholly_within(6)),
    effect=SetUp(TARGET, beyond(9)),
)

TERRAIN: ByOwner = {
    "Stormreach Portal": (STEP_INTO_THE_STORM,),
}

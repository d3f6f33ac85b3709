"""Stormcast Eternals."""

from spearhead.factions.declarations import FactionRules
from spearhead.factions.stormcast_eternals import (
    battle_traits, enhancements, formations, lores, terrain, warscrolls,
)  # fmt: skip

RULES = FactionRules(
    "Stormcast Eternals",
    alliance="Order",
    battle_traits=battle_traits.BATTLE_TRAITS,
    formations=formations.FORMATIONS,
    enhancements=enhancements.TABLES,
    lores=lores.LORES,
    terrain=terrain.TERRAIN,
    warscrolls=warscrolls.WARSCROLLS,
)

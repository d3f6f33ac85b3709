"""Skaven."""

from spearhead.factions.declarations import FactionRules
from spearhead.factions.skaven import (
    battle_traits, enhancements, formations, lores, terrain, warscrolls,
)  # fmt: skip

RULES = FactionRules(
    "Skaven",
    alliance="Chaos",
    battle_traits=battle_traits.BATTLE_TRAITS,
    formations=formations.FORMATIONS,
    enhancements=enhancements.TABLES,
    lores=lores.LORES,
    terrain=terrain.TERRAIN,
    warscrolls=warscrolls.WARSCROLLS,
    spare_terrain={battle_traits.SPLINTERS_OF_THE_VERMINDOOM.name: ("Gnawhole", 3)},
)

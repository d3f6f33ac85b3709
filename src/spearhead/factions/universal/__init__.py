"""What is open to every faction."""

from spearhead.factions.declarations import FactionRules
from spearhead.factions.universal import lores, manifestations

RULES = FactionRules("Universal", lores=lores.LORES, warscrolls=manifestations.MANIFESTATIONS)

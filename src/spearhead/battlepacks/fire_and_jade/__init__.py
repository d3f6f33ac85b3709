"""Fire and Jade: Aqshy and Ghyran."""

from spearhead.battlepacks.fire_and_jade.board import BOX, RAVAGED_SHRINE, RUINED_DOMICILE
from spearhead.battlepacks.fire_and_jade.tactics import TACTICS
from spearhead.battlepacks.open_terrain_plan import OpenTerrainPlan


class FireAndJade(OpenTerrainPlan):
    name = "Fire and Jade"
    box = BOX
    tactics = TACTICS
    groups = ((RUINED_DOMICILE.name, RAVAGED_SHRINE.name),)


battleplan = FireAndJade

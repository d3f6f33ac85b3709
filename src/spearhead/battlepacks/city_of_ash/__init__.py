"""City of Ash: the Shattered Crossroads and the Ashen Bastion."""

from spearhead.battlepacks.city_of_ash import manors, relics
from spearhead.battlepacks.city_of_ash.board import BOX
from spearhead.battlepacks.city_of_ash.tactics import LOOT_GUARDS, TACTICS
from spearhead.battlepacks.spearhead_season import spearhead_season

SEASON = spearhead_season(
    "City of Ash", BOX, TACTICS, rules=(manors.FORTIFIED_OBJECTIVES, *relics.ABILITIES, LOOT_GUARDS)
)

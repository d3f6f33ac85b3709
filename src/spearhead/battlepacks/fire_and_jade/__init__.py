"""Fire and Jade: Aqshy and Ghyran."""

from spearhead.battlepacks.fire_and_jade.board import BOX
from spearhead.battlepacks.fire_and_jade.tactics import TACTICS
from spearhead.battlepacks.spearhead_season import spearhead_season

SEASON = spearhead_season("Fire and Jade", BOX, TACTICS)

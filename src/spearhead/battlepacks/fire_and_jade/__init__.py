"""Fire and Jade: Aqshy and Ghyran."""

from spearhead.battlepacks.fire_and_jade.board import MAPS, PIECES, REALMS
from spearhead.battlepacks.fire_and_jade.tactics import TACTICS
from spearhead.battlepacks.spearhead_plan import SpearheadPlan


def battleplan() -> SpearheadPlan:
    return SpearheadPlan("Fire and Jade", REALMS, MAPS, PIECES, TACTICS)

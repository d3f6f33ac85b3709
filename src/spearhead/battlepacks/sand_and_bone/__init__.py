"""Sand and Bone: Dolorum and Ossia."""

from collections.abc import Mapping

from spearhead.abilities import Phase, of_the_battlefield
from spearhead.battlepacks.open_terrain_plan import OpenTerrainPlan
from spearhead.battlepacks.sand_and_bone import monuments
from spearhead.battlepacks.sand_and_bone.board import BOX, GROUPS
from spearhead.battlepacks.sand_and_bone.mystical import UNHOLY_DRAUGHT, VEILED_PROMISES
from spearhead.battlepacks.sand_and_bone.tactics import GRAVES, TACTICS
from spearhead.engine.battleplan import Stage


class SandAndBone(OpenTerrainPlan):
    name = "Sand and Bone"
    box = BOX
    tactics = TACTICS
    groups = GROUPS
    rules = of_the_battlefield(UNHOLY_DRAUGHT, VEILED_PROMISES, GRAVES)

    def make_schedule(self) -> dict[Phase, Mapping[str, Stage]]:
        schedule = super().make_schedule()
        end_of_turn = {**schedule[Phase.END_OF_TURN], "monuments": monuments.crumble}
        return {**schedule, Phase.END_OF_TURN: end_of_turn}


battleplan = SandAndBone

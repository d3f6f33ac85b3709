"""Sand and Bone: Dolorum and Ossia."""

from spearhead.abilities import Phase
from spearhead.battlepacks.sand_and_bone import monuments
from spearhead.battlepacks.sand_and_bone.board import BOX
from spearhead.battlepacks.sand_and_bone.mystical import UNHOLY_DRAUGHT, VEILED_PROMISES
from spearhead.battlepacks.sand_and_bone.tactics import GRAVES, TACTICS
from spearhead.battlepacks.spearhead_season import spearhead_season
from spearhead.engine.schedule import NewStage

SEASON = spearhead_season(
    "Sand and Bone",
    BOX,
    TACTICS,
    rules=(UNHOLY_DRAUGHT, VEILED_PROMISES, GRAVES),
    new_stages=(NewStage(Phase.END_OF_TURN, "monuments", monuments.crumble),),
)

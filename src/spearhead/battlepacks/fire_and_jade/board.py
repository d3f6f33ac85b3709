"""The two sides of the board, the maps and the terrain. Terrain sizes are inferred."""

from spearhead.battlepacks.boards import (
    HORIZONTAL, SMALL, Board, DeploymentMap, Disc, Piece, Realm, territories,
)  # fmt: skip
from spearhead.battlepacks.doubles import STRAIGHT, doubles_map
from spearhead.battlepacks.fire_and_jade import twists
from spearhead.battlepacks.terrain_set_up import OpenTerrain
from spearhead.engine.battlefield import COVER, LARGE, OBSCURING, UNSTABLE

RUINED_DOMICILE = Piece(
    "Ruined Domicile", LARGE, 6, 2, 3, (COVER, OBSCURING, UNSTABLE), angled=True
)
RAVAGED_SHRINE = Piece("Ravaged Shrine", SMALL, 3, 1.5, 2, (COVER, UNSTABLE), angled=True)

AQSHY = Realm(
    "Aqshy",
    (
        Disc("Dracothion", 15, 11, 3),
        Disc("Vulcatrix", 3.5, 3.5, 3),
        Disc("Ignax", 25, 3.5, 3),
        Disc("Behemat", 5, 18.5, 3),
        Disc("Nagendra", 26.5, 18.5, 3),
    ),
    twists.AQSHY,
    {"horizontal": ((10, 5, 0), (20.5, 5, 270)), "diagonal": ((2, 11, 270), (12.5, 6, 324))},
    {
        "straight": ((10, 15, 90), (10, 40, 90), (9, 27, 0), (10.5, 2.5, 90)),
        "diagonal": ((19, 4.5, 90), (8.5, 13, 0), (8.5, 23, 124), (9.5, 3, 90)),
    },
)
GHYRAN = Realm(
    "Ghyran",
    (
        Disc("Dracothion", 15, 11, 3),
        Disc("Vulcatrix", 7.5, 3.5, 3),
        Disc("Ignax", 29, 11, 3),
        Disc("Behemat", 1, 11, 3),
        Disc("Nagendra", 22.5, 18.5, 3),
    ),
    twists.GHYRAN,
    {"horizontal": ((15, 5.5, 0), (2, 5, 0)), "diagonal": ((12.5, 6.5, 324), (1.5, 5.5, 270))},
    {
        "straight": ((8, 19.5, 0), (8, 41.5, 0), (10.5, 30.5, 90), (10.5, 9.5, 90)),
        "diagonal": ((7.5, 8, 0), (21, 4, 124), (4, 29, 90), (11, 18.5, 90)),
    },
)

BOX = Board(
    realms=(AQSHY, GHYRAN),
    maps=(HORIZONTAL, DeploymentMap("Diagonal", territories((0, 0), (30, 0), (0, 22)))),
    pieces=(RUINED_DOMICILE, RAVAGED_SHRINE),
    terrain=OpenTerrain(((RUINED_DOMICILE.name, RAVAGED_SHRINE.name),)),
    doubles_maps=(STRAIGHT, doubles_map("Diagonal", (0, 0), (30, 0), (0, 44))),
)

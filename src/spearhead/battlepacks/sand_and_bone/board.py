"""The two sides of the board, the maps and the terrain. Terrain sizes are inferred."""

from spearhead.battlepacks.boards import (
    FALLING_DIAGONAL, HORIZONTAL, SMALL, Board, Disc, Piece, Realm,
)  # fmt: skip
from spearhead.battlepacks.doubles import STRAIGHT, doubles_map
from spearhead.battlepacks.sand_and_bone import twists
from spearhead.battlepacks.sand_and_bone.mystical import CRYPT, ICON
from spearhead.battlepacks.terrain_set_up import OpenTerrain
from spearhead.engine.battlefield import COVER, LARGE, OBSCURING, UNSTABLE

LARGE_WALL = Piece("Large Wall", LARGE, 6, 1, 4, (COVER, OBSCURING, UNSTABLE))
LARGE_FENCE = Piece("Large Fence", LARGE, 6, 1, 3, (COVER, OBSCURING, UNSTABLE))
SMALL_WALL = Piece("Small Wall", SMALL, 3, 1, 3, (COVER, UNSTABLE))
SMALL_FENCE = Piece("Small Fence", SMALL, 3, 1, 3, (COVER, UNSTABLE))

GROUPS = ((LARGE_WALL.name, SMALL_FENCE.name), (LARGE_FENCE.name, SMALL_WALL.name))

DOLORUM = Realm(
    "Dolorum",
    (
        Disc("Grief", 15, 11, 3.5),
        Disc("Delusion", 7.5, 2.5, 2.5),
        Disc("Necropolis", 27.5, 5, 2.5),
        Disc("Blood", 2.5, 17, 2.5),
        Disc("Night", 22.5, 19.5, 2.5),
    ),
    twists.DOLORUM,
    {"horizontal": ((19.5, 5.5, 0), (2.5, 5.5, 0)), "diagonal": ((19.5, 5.5, 0), (28.5, 13, 90))},
    {
        "straight": ((8, 42, 0), (10, 17.5, 90), (11, 4.5, 90), (9, 29.5, 0)),
        "diagonal": ((11, 39.5, 90), (7, 17.5, 56), (13, 27.5, 56), (19.5, 37.5, 90)),
    },
)
OSSIA = Realm(
    "Ossia",
    (
        Disc("Delusion", 2.5, 5, 2.5),
        Disc("Necropolis", 17.5, 8.5, 2.5),
        Disc("Blood", 12.5, 13.5, 2.5),
        Disc("Night", 27.5, 17, 2.5),
    ),
    twists.OSSIA,
    {"horizontal": ((23.5, 4.5, 0), (7, 5.5, 126)), "diagonal": ((24, 4.5, 0), (27, 12.5, 0))},
    {
        "straight": ((8, 1.5, 0), (8, 42.5, 0), (5.5, 32, 90), (10, 19.5, 90)),
        "diagonal": ((12.5, 42.5, 0), (7.5, 24, 0), (23, 41.5, 56), (5, 15.5, 56)),
    },
    fixtures=((CRYPT.name, (15, 11, 36)),),
)

BOX = Board(
    realms=(DOLORUM, OSSIA),
    maps=(HORIZONTAL, FALLING_DIAGONAL),
    pieces=(LARGE_WALL, LARGE_FENCE, SMALL_WALL, SMALL_FENCE, CRYPT, ICON),
    terrain=OpenTerrain(GROUPS),
    doubles_maps=(STRAIGHT, doubles_map("Diagonal", (0, 0), (30, 44), (0, 44))),
)

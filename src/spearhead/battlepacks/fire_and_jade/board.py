"""The two sides of the board, the maps and the terrain. Terrain sizes are inferred."""

from spearhead.battlepacks.boards import HORIZONTAL, DeploymentMap, Piece, Realm, objective
from spearhead.battlepacks.fire_and_jade import twists
from spearhead.engine.battlefield import COVER, OBSCURING, UNSTABLE
from spearhead.geometry import Polygon

DIAGONAL = DeploymentMap(
    "Diagonal", (Polygon(((0, 0), (30, 0), (0, 22))), Polygon(((30, 0), (30, 22), (0, 22))))
)
MAPS = (HORIZONTAL, DIAGONAL)

RUINED_DOMICILE = Piece(
    "Ruined Domicile",
    "large",
    Polygon(((-3, 1), (3, 1), (3, 0.5), (-2.5, 0.5), (-2.5, -1), (-3, -1))),
    height=3,
    abilities=(COVER, OBSCURING, UNSTABLE),
)
RAVAGED_SHRINE = Piece(
    "Ravaged Shrine",
    "small",
    Polygon(((-1.5, 0.75), (1.5, 0.75), (1.5, 0.25), (-1, 0.25), (-1, -0.75), (-1.5, -0.75))),
    height=2,
    abilities=(COVER, UNSTABLE),
)
PIECES = (RUINED_DOMICILE, RAVAGED_SHRINE)

AQSHY = Realm(
    "Aqshy",
    (
        objective("Dracothion", 15, 11, 3),
        objective("Vulcatrix", 3.5, 3.5, 3),
        objective("Ignax", 25, 3.5, 3),
        objective("Behemat", 5, 18.5, 3),
        objective("Nagendra", 26.5, 18.5, 3),
    ),
    twists.AQSHY,
    {"horizontal": ((10, 5, 0), (20.5, 5, 270)), "diagonal": ((2, 11, 270), (12.5, 6, 324))},
)
GHYRAN = Realm(
    "Ghyran",
    (
        objective("Dracothion", 15, 11, 3),
        objective("Vulcatrix", 7.5, 3.5, 3),
        objective("Ignax", 29, 11, 3),
        objective("Behemat", 1, 11, 3),
        objective("Nagendra", 22.5, 18.5, 3),
    ),
    twists.GHYRAN,
    {"horizontal": ((15, 5.5, 0), (2, 5, 0)), "diagonal": ((12.5, 6.5, 324), (1.5, 5.5, 270))},
)
REALMS = (AQSHY, GHYRAN)

"""The two sides of the board, with the roads and the starting relics."""

from spearhead.battlepacks.boards import FALLING_DIAGONAL, HORIZONTAL, Board, Disc, Plot, Realm
from spearhead.battlepacks.city_of_ash import twists
from spearhead.battlepacks.city_of_ash.manors import MANOR
from spearhead.battlepacks.city_of_ash.relics import BARREL, BARRICADE, CALTROPS, CRATE, MANHOLE
from spearhead.battlepacks.city_of_ash.set_up import ManorsAndRelics
from spearhead.engine.battlefield import Area
from spearhead.geometry import Polygon

CROSSROADS = Realm(
    "Shattered Crossroads",
    (
        Disc("Junction", 15, 11, 3.5),
        Plot("Great Wheel", 6, 6.5, 5, 4, angle=75),
        Plot("Ghal Maraz", 20, 3, 5, 4, angle=-15),
        Plot("Twin-Tailed Comet", 10, 19, 5, 4, angle=-15),
        Plot("High Star", 24, 15.5, 5, 4, angle=75),
    ),
    twists.CROSSROADS,
    {"horizontal": ((12, 4.5, 0),), "diagonal": ((12, 4.5, 0),)},
    roads=(
        Area("road/long", "long road", Polygon(((0, 13.21), (30, 5.17), (30, 8.79), (0, 16.83)))),
        Area(
            "road/short", "short road", Polygon(((10.24, 0), (13.86, 0), (19.76, 22), (16.14, 22)))
        ),
    ),
)
BASTION = Realm(
    "Ashen Bastion",
    (
        Plot("Ruin", 15, 11, 11, 7),
        Disc("Great Wheel", 2.5, 2.5, 2),
        Disc("Ghal Maraz", 22.5, 5.5, 2),
        Disc("Twin-Tailed Comet", 7.5, 16.5, 2),
        Disc("High Star", 27.5, 19.5, 2),
    ),
    twists.BASTION,
    {"horizontal": ((10.5, 5, 0),), "diagonal": ((13, 4.5, 0),)},
)

STARTING_RELICS = {CROSSROADS.key: (BARREL, CRATE), BASTION.key: (BARRICADE, MANHOLE)}

BOX = Board(
    realms=(CROSSROADS, BASTION),
    maps=(HORIZONTAL, FALLING_DIAGONAL),
    pieces=(MANOR, BARREL, CRATE, CALTROPS, BARRICADE, MANHOLE),
    terrain=ManorsAndRelics(STARTING_RELICS),
)

"""Realm battlefields, deployment maps and terrain pieces, as data (Spearhead 2 and 5)."""

from collections.abc import Mapping
from dataclasses import dataclass

from spearhead.engine.battlefield import Objective, Terrain
from spearhead.engine.cards import Twist
from spearhead.engine.warscroll import slug
from spearhead.geometry import Circle, Polygon, Pose

WIDTH, HEIGHT = 30.0, 22.0


@dataclass(frozen=True, eq=False)
class DeploymentMap:
    """The first territory holds the top edge, and the second the bottom edge."""

    name: str
    territories: tuple[Polygon, Polygon]

    @property
    def key(self) -> str:
        return slug(self.name)


@dataclass(frozen=True, eq=False)
class Piece:
    """A terrain feature in the box, with its outline about the origin."""

    name: str
    kind: str
    outline: Polygon
    height: float
    abilities: tuple[str, ...]

    def at(self, pose: Pose, number: int, side: int | None) -> Terrain:
        """Large terrain blocks sight, except for flyers; small terrain is too broken to."""
        return Terrain(
            f"terrain/{number}",
            self.name,
            self.outline.posed(*pose),
            self.height,
            self.kind,
            self.abilities,
            opaque=self.kind == "large",
            placed_by=side,
        )


@dataclass(frozen=True, eq=False)
class Realm:
    """One side of the board. `layouts` suggest, by map, where the top player's pieces go."""

    name: str
    objectives: tuple[Objective, ...]
    twists: tuple[Twist, ...]
    layouts: Mapping[str, tuple[Pose, ...]]

    @property
    def key(self) -> str:
        return slug(self.name)


def objective(name: str, x: float, y: float, radius: float) -> Objective:
    return Objective(f"objective/{slug(name)}", name, Circle(x, y, radius))


HORIZONTAL = DeploymentMap(
    "Horizontal",
    (
        Polygon(((0, 0), (30, 0), (30, 11), (0, 11))),
        Polygon(((0, 11), (30, 11), (30, 22), (0, 22))),
    ),
)

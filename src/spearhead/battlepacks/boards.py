"""Realm battlefields, deployment maps and terrain pieces, as data (Spearhead 2 and 5)."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from spearhead.abilities.universal import deploy_unit, universal
from spearhead.engine.ability import HeldAbility
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import LARGE, Area, Battlefield, Objective, Terrain
from spearhead.engine.battleplan import Map
from spearhead.engine.cards import Twist
from spearhead.engine.warscroll import slug
from spearhead.geometry import Circle, Polygon, Pose

WIDTH, HEIGHT = 30.0, 22.0
SMALL, RELIC = "small", "relic"
WALL_THICKNESS = 0.5

Layouts = Mapping[str, tuple[Pose, ...]]
"""By map, good places for the first territory's pieces, in the order that they are placed."""


@dataclass(frozen=True)
class Named:
    name: str

    @cached_property
    def key(self) -> str:
        return slug(self.name)


@dataclass(frozen=True)
class DeploymentMap(Named):
    territories: tuple[Polygon, Polygon]
    labels: tuple[str, str] = ("top", "bottom")

    @cached_property
    def halves(self) -> tuple[Area, ...]:
        return tuple(
            Area(f"territory/{label}", f"{label} territory", shape)
            for label, shape in zip(self.labels, self.territories, strict=True)
        )


@dataclass(frozen=True)
class Piece(Named):
    """A terrain feature or relic in the box: a block or, if `angled`, two walls in an L."""

    kind: str
    length: float
    width: float
    height: float
    abilities: tuple[str, ...]
    angled: bool = False

    @cached_property
    def outline(self) -> Polygon:
        """About the middle of its bounding box, with its length along x."""
        if not self.angled:
            return rectangle(self.length, self.width)
        x, y, wall = self.length / 2, self.width / 2, WALL_THICKNESS
        return Polygon(
            ((-x, y), (x, y), (x, y - wall), (wall - x, y - wall), (wall - x, -y), (-x, -y))
        )

    def at(self, pose: Pose, number: int, side: int | None) -> Terrain:
        return self.covering(self.outline.posed(*pose), number, side)

    def covering(self, ground: Polygon, number: int, side: int | None) -> Terrain:
        """Large terrain blocks sight, except for flyers; the rest is too broken to."""
        details = (self.height, self.kind, self.abilities)
        opaque = self.kind == LARGE
        return Terrain(f"terrain/{number}", self.name, ground, *details, opaque, placed_by=side)


@dataclass(frozen=True)
class Printed(Named):
    """An objective printed on a board. In Doubles, its twin is on `board` 2."""

    x: float
    y: float
    board: int = field(default=1, kw_only=True)

    def covering(self, ground: Circle | Polygon) -> Objective:
        twin = f"-{self.board}" if self.board > 1 else ""
        return Objective(f"objective/{self.key}{twin}", self.name, ground)


@dataclass(frozen=True)
class Disc(Printed):
    radius: float

    @property
    def shape(self) -> Circle:
        return Circle(self.x, self.y, self.radius)


@dataclass(frozen=True)
class Plot(Printed):
    """A rectangular objective. Its length lies along x, until it is turned by `angle` degrees."""

    length: float
    width: float
    angle: float = 0

    @property
    def shape(self) -> Polygon:
        return rectangle(self.length, self.width).posed(self.x, self.y, round(self.angle) % 360)


@dataclass(frozen=True, eq=False)
class Realm(Named):
    """One side of the board. `fixtures` are the pieces that always stand on it, by name."""

    printed: tuple[Disc | Plot, ...]
    twists: tuple[Twist, ...]
    layouts: Layouts
    doubles_layouts: Layouts = field(default_factory=dict)
    fixtures: tuple[tuple[str, Pose], ...] = ()
    roads: tuple[Area, ...] = ()

    @cached_property
    def objectives(self) -> tuple[Objective, ...]:
        return tuple(printed.covering(printed.shape) for printed in self.printed)


class TerrainSetUp(ABC):
    """How the players put a board's terrain on it."""

    @abstractmethod
    def place(self, battle: Battle, board: "Board") -> Procedure[None]:
        """The defender's terrain, and then the attacker's."""

    @abstractmethod
    def lacks_room(self, board: "Board", field: Battlefield, side: int) -> Sequence[Piece]:
        """The pieces that the side might have to place here and could not, if there are any."""


@dataclass(frozen=True, eq=False)
class Board(Map):
    """What comes in a battlepack's box. It allows Doubles if it has `doubles_maps`."""

    realms: tuple[Realm, ...]
    maps: tuple[DeploymentMap, ...]
    pieces: tuple[Piece, ...]
    terrain: TerrainSetUp
    doubles_maps: tuple[DeploymentMap, ...] = ()
    height: float = HEIGHT
    deployment_gap: int = 6

    @property
    def battlefield(self) -> Battlefield:
        return Battlefield(WIDTH, self.height)

    @property
    def abilities(self) -> tuple[HeldAbility, ...]:
        return universal(deploy_unit(self.deployment_gap))

    @property
    def twists(self) -> Mapping[str, tuple[Twist, ...]]:
        return {realm.key: realm.twists for realm in self.realms}

    def realm(self, key: str) -> Realm:
        return next(realm for realm in self.realms if realm.key == key)

    def piece(self, name: str) -> Piece:
        """A piece of the box, as the player measured it."""
        return next(piece for piece in self.pieces if piece.name == name)

    def scenery(self, realm: Realm) -> dict[str, Any]:
        """The fields of a `Battlefield` that the realm settles."""
        fixtures = tuple(
            self.piece(name).at(pose, number, None)
            for number, (name, pose) in enumerate(realm.fixtures)
        )
        return {
            "realm": realm.key,
            "objectives": realm.objectives,
            "terrain": fixtures,
            "areas": realm.roads,
        }

    def hints(self, field: Battlefield, side: int) -> tuple[Pose, ...]:
        """Good places for the side's pieces."""
        poses = self.realm(field.realm).layouts[field.map]
        if field.territories[side].key == self.maps[0].halves[0].key:
            return poses
        return tuple(turned(pose, field.height) for pose in poses)


def rectangle(length: float, width: float) -> Polygon:
    x, y = length / 2, width / 2
    return Polygon(((-x, -y), (x, -y), (x, y), (-x, y)))


def territories(*corners: tuple[float, float], height: float = HEIGHT) -> tuple[Polygon, Polygon]:
    """A territory, and the one that it becomes when the table is turned half round."""
    return Polygon(corners), Polygon([(WIDTH - x, height - y) for x, y in corners])


def turned(pose: Pose, height: float) -> Pose:
    x, y, facing = pose
    return WIDTH - x, height - y, (facing + 180) % 360


HORIZONTAL = DeploymentMap("Horizontal", territories((0, 0), (30, 0), (30, 11), (0, 11)))
FALLING_DIAGONAL = DeploymentMap("Diagonal", territories((0, 0), (30, 0), (30, 22)))

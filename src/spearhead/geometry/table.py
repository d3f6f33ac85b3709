"""The table, its obstacles, and a scene: the table with every group that stands on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from spearhead.geometry.kernel import Floats, floats, joined
from spearhead.geometry.measures import STEP_HEIGHT
from spearhead.geometry.memory import Memory
from spearhead.geometry.shapes import Group, Polygon, outline_record

# A table as kernels read it: its width and height, and its tall obstacles.
Floor = tuple[float, float, Floats]


@dataclass(frozen=True)
class Obstacle:
    """An upright prism."""

    outline: Polygon
    height: float
    opaque: bool
    opaque_to_airborne: bool
    standable: bool


@dataclass(frozen=True)
class Table:
    """A rectangle with a corner at the origin."""

    width: float
    height: float
    obstacles: tuple[Obstacle, ...] = ()
    mists: tuple[Polygon, ...] = ()

    @cached_property
    def tall(self) -> tuple[Obstacle, ...]:
        """The obstacles that matter for moving and standing."""
        return tuple(each for each in self.obstacles if each.height > STEP_HEIGHT)

    def without_below(self, height: float) -> "Table":
        """The table as it is to a body that strides through anything lower."""
        if height not in self._cleared:
            higher = tuple(each for each in self.obstacles if each.height >= height)
            self._cleared[height] = Table(self.width, self.height, higher, self.mists)
        return self._cleared[height]

    @cached_property
    def _cleared(self) -> dict[float, "Table"]:
        return {}

    @cached_property
    def packed_tall(self) -> Floats:
        return _packed(self.tall)

    @cached_property
    def floor(self) -> Floor:
        return float(self.width), float(self.height), self.packed_tall

    @cached_property
    def _packed_opaque(self) -> tuple[Floats, Floats]:
        opaque = [each for each in self.obstacles if each.opaque]
        return _packed(opaque), _packed(each for each in opaque if each.opaque_to_airborne)

    def packed_opaque(self, airborne: bool) -> Floats:
        """The obstacles that block sight, given whether either group is airborne."""
        return self._packed_opaque[airborne]


class Scene:
    """Everything on the table at one moment. It keeps the sight lines worked out on it."""

    __slots__ = ("_packed", "accepted", "groups", "measured", "table")

    def __init__(self, table: Table, groups: tuple[Group, ...]) -> None:
        self.table = table
        self.groups = groups
        self.measured: Memory = {}
        # The judge's note of the last move that it accepted here: group, move, limits, outcome.
        self.accepted: tuple[Group, object, object, Group] | None = None
        self._packed: dict[tuple[Group, ...], Floats] = {}

    def __reduce__(self) -> tuple[type["Scene"], tuple[Table, tuple[Group, ...]]]:
        return Scene, (self.table, self.groups)

    def packed_without(self, *left_out: Group) -> Floats:
        """The bodies of every other group."""
        present = tuple([group for group in left_out if group in self.groups])
        packed = self._packed.get(present)
        if packed is None:
            packed = joined([group.packed for group in self.groups if group not in present])
            self._packed[present] = packed
        return packed


def _packed(obstacles: Iterable[Obstacle]) -> Floats:
    values: list[float] = []
    for each in obstacles:
        traits = (each.height, each.opaque, each.opaque_to_airborne, each.standable)
        values += outline_record(each.outline.points, traits=traits)
    return floats(values)

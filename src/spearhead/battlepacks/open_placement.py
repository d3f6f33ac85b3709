"""Placing a piece wherever it is clear of other things, as relics and twists have it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from spearhead import geometry
from spearhead.battlepacks.boards import Piece
from spearhead.battlepacks.terrain_placement import Centre, grid, near
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Area, Battlefield
from spearhead.engine.context import Use
from spearhead.engine.decisions import ChoosePose, Refusal, Topic
from spearhead.engine.events import Noted
from spearhead.engine.unit import Unit
from spearhead.geometry import Circle, Polygon, Pose, Shape

_FACINGS = (0, 90)


class Clearance(NamedTuple):
    """A piece must be more than `inches` from these things, which `what` names."""

    inches: float
    things: Sequence[Area | Unit]
    what: str

    @property
    def reason(self) -> str:
        if self.inches:
            return f'It must be more than {self.inches:g}" from {self.what}'
        return f"It cannot overlap {self.what}"


@dataclass(frozen=True)
class OpenPlacement:
    """`home` is the territory that the piece must be wholly within, if any."""

    field: Battlefield
    piece: Piece
    clearances: Sequence[Clearance]
    rule: str
    home: Area | None = None
    hints: Sequence[Pose] = ()

    def verdict(self, pose: Pose) -> Refusal | None:
        outline, width, height = (
            self.piece.outline.posed(*pose),
            self.field.width,
            self.field.height,
        )
        if not all(0 <= x <= width and 0 <= y <= height for x, y in outline.points):
            return Refusal("It must be wholly on the battlefield", self.rule)
        home = self.home.shape if self.home else None
        if isinstance(home, Polygon) and not geometry.contains(home, outline):
            return Refusal("It must be wholly within your territory", self.rule)
        return self._crowding(outline)

    def _crowding(self, shape: Shape) -> Refusal | None:
        for clearance in self.clearances:
            if near(shape, (thing.shape for thing in clearance.things), clearance.inches):
                return Refusal(clearance.reason, self.rule)
        return None

    def spots(self) -> Iterator[Pose]:
        """Poses worth trying: the suggested ones, and then from the middle of the table out."""
        yield from self.hints
        for x, y in _from_the_middle(self.field.width, self.field.height):
            if not self._crowding(Circle(x, y, 0.0)):
                yield from ((x, y, facing) for facing in _FACINGS)

    def is_possible(self) -> bool:
        return not all(map(self.verdict, self.spots()))

    def ask(self, battle: Battle, player: int, use: Use | None = None) -> Procedure[Pose | None]:
        """The pose that the player chooses, or None if there is no room anywhere."""
        if not self.is_possible():
            battle.emit(Noted(f"There is no room for the {self.piece.name}."))
            return None
        pose: Pose = yield ChoosePose(
            player=player,
            topic=Topic.TERRAIN,
            prompt=f"Place the {self.piece.name}",
            context=use,
            asker=self.piece,
            outline=self.piece.outline,
            verdict=self.verdict,
            spots=self.spots,
        )
        return pose


@cache
def _from_the_middle(width: float, height: float) -> list[Centre]:
    def remoteness(centre: Centre) -> float:
        return (centre[0] - width / 2) ** 2 + (centre[1] - height / 2) ** 2

    return sorted(grid(Battlefield(width, height)), key=remoteness)

"""Where a player may put a terrain feature before the battle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from spearhead import geometry
from spearhead.battlepacks.boards import Piece
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.decisions import ChoosePose, Refusal, Topic
from spearhead.engine.language import listed
from spearhead.geometry import Circle, Polygon, Pose, Shape

MARGIN = 3
SPACING = 6
RULE = "Pre-battle sequence"

_SPOTS_PER_INCH = 2
_FACINGS = range(0, 360, 15)

Centre = tuple[float, float]


def near(shape: Shape, others: Iterable[Shape], inches: float) -> bool:
    return any(geometry.within(geometry.gap(shape, other), inches) for other in others)


def grid(field: Battlefield) -> Iterator[Centre]:
    """Every half inch of the table, row by row."""
    for row in range(1, int(field.height * _SPOTS_PER_INCH)):
        for column in range(1, int(field.width * _SPOTS_PER_INCH)):
            yield column / _SPOTS_PER_INCH, row / _SPOTS_PER_INCH


class _Ground:
    """Where one piece fits in a side's territory, other terrain aside. It is worked out lazily."""

    def __init__(self, field: Battlefield, side: int, piece: Piece) -> None:
        self.field, self.outline = field, piece.outline
        self.home, enemy = field.territories[side].shape, field.territories[1 - side].shape
        self.borders = (*(edge.shape for edge in field.long_edges), enemy)
        self.objectives = tuple(objective.shape for objective in field.objectives)
        # The middle of an L is not on it, but is this near.
        self.hollow = geometry.gap(Circle(0.0, 0.0, 0.0), piece.outline)
        self._facings: dict[Centre, list[int]] = {}

    def verdict(self, pose: Pose, terrain: Sequence[Shape] = ()) -> Refusal | None:
        outline = self.outline.posed(*pose)
        if near(outline, self.objectives, 0):
            return Refusal("It cannot stand on an objective", RULE)
        if not (isinstance(self.home, Polygon) and geometry.contains(self.home, outline)):
            return Refusal("It must be wholly within your territory", RULE)
        if near(outline, self.borders, MARGIN):
            return Refusal(
                f'It must be more than {MARGIN}" from the long edges and enemy territory', RULE
            )
        if near(outline, terrain, SPACING):
            return Refusal(f'It must be more than {SPACING}" from all other terrain', RULE)
        return None

    @cached_property
    def centres(self) -> list[Centre]:
        return [c for c in grid(self.field) if not near(Circle(*c, 0.0), self.borders, MARGIN)]

    def spots(self, terrain: Sequence[Shape], backwards: bool = False) -> Iterator[Pose]:
        """Every legal pose on the grid."""
        for centre in reversed(self.centres) if backwards else self.centres:
            if not near(Circle(*centre, 0.0), terrain, SPACING - self.hollow):
                poses = ((*centre, facing) for facing in self._facings_at(centre))
                yield from (p for p in poses if not near(self.outline.posed(*p), terrain, SPACING))

    def _facings_at(self, centre: Centre) -> list[int]:
        if centre not in self._facings:
            blocked = not self.hollow and near(Circle(*centre, 0.0), self.objectives, 0)
            facings = () if blocked else _FACINGS
            self._facings[centre] = [f for f in facings if not self.verdict((*centre, f))]
        return self._facings[centre]


_ground = lru_cache(maxsize=128)(_Ground)


class Siting:
    """The pieces that a side has yet to place, in order, with a suggested pose for each."""

    def __init__(
        self, field: Battlefield, side: int, pieces: Sequence[Piece], hints: Sequence[Pose]
    ) -> None:
        bare = replace(field, terrain=())
        self.pieces, self.hints = pieces, hints
        self.grounds = [_ground(bare, side, piece) for piece in pieces]
        self.terrain = [piece.shape for piece in field.terrain]

    def decision(self, player: int) -> ChoosePose:
        piece = self.pieces[0]
        return ChoosePose(
            player=player,
            topic=Topic.TERRAIN,
            prompt=f"Place your {piece.name}",
            asker=piece,
            outline=piece.outline,
            verdict=self._verdict,
            spots=self._spots,
        )

    def is_possible(self) -> bool:
        return self._has_room(0, self.terrain)

    def _spots(self) -> Iterator[Pose]:
        yield from self.hints[:1]
        yield from self.grounds[0].spots(self.terrain)

    def _verdict(self, pose: Pose) -> Refusal | None:
        refusal = self.grounds[0].verdict(pose, self.terrain)
        if refusal or self._has_room(1, [*self.terrain, self.pieces[0].outline.posed(*pose)]):
            return refusal
        later = listed(piece.name for piece in self.pieces[1:])
        return Refusal(f"That would leave no legal spot for the {later}", RULE)

    def _has_room(self, first: int, terrain: Sequence[Shape]) -> bool:
        """Whether the pieces from `first` on fit as suggested, or packed from either end."""
        grounds = self.grounds[first:]
        return (
            _fit_as_hinted(grounds, self.hints[first:], terrain)
            or _fit_packed(grounds, terrain, backwards=False)
            or (len(grounds) > 1 and _fit_packed(grounds, terrain, backwards=True))
        )


def _fit_as_hinted(
    grounds: Sequence[_Ground], hints: Sequence[Pose], terrain: Sequence[Shape]
) -> bool:
    for ground, hint in zip(grounds, hints, strict=True):
        if ground.verdict(hint, terrain):
            return False
        terrain = [*terrain, ground.outline.posed(*hint)]
    return True


def _fit_packed(grounds: Sequence[_Ground], terrain: Sequence[Shape], backwards: bool) -> bool:
    for ground in grounds:
        pose = next(ground.spots(terrain, backwards), None)
        if pose is None:
            return False
        terrain = [*terrain, ground.outline.posed(*pose)]
    return True

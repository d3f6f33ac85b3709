"""Where a player may put a terrain feature before the battle."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, islice, product
from typing import NamedTuple

from spearhead import geometry
from spearhead.battlepacks.boards import Piece
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.decisions import ChoosePose, Refusal, Topic
from spearhead.engine.grammar import listed
from spearhead.geometry import Circle, Polygon, Pose, Shape
from spearhead.geometry.corners import Margin
from spearhead.geometry.distances import not_clear_of
from spearhead.geometry.shapes import distance_between

MARGIN = 3
SPACING = 6
RULE = "Pre-battle sequence"

Centre = tuple[float, float]


class _Mesh(NamedTuple):
    """The poses to try: so many inches and degrees apart."""

    inches: float
    degrees: int


_FEW = 8
_MOST_SEARCHED = 2  # Every way is tried for this many pieces. More would take minutes.
_FINE, _COARSE = _Mesh(0.5, 15), _Mesh(1, 45)


def near(shape: Shape, others: Iterable[Shape], inches: float) -> bool:
    likely = not_clear_of(shape, others, inches + 1)
    return any(geometry.within(geometry.gap(shape, other), inches) for other in likely)


def grid(field: Battlefield, inches: float = 0.5) -> Iterator[Centre]:
    """Points all over the table, row by row."""
    for row in range(int(field.height / inches)):
        for column in range(int(field.width / inches)):
            yield 0.5 + column * inches, 0.5 + row * inches


class _Spot(NamedTuple):
    pose: Pose
    outline: Polygon

    def is_clear(self, terrain: Sequence[Polygon]) -> bool:
        return not near(self.outline, terrain, SPACING)


class _Ground:
    """Where one piece fits in a side's territory, other terrain aside. It is worked out lazily."""

    def __init__(self, field: Battlefield, side: int, piece: Piece) -> None:
        self.field, self.piece = field, piece
        self.home, enemy = field.territories[side].shape, field.territories[1 - side].shape
        self.borders = (*(edge.shape for edge in field.long_edges), enemy)
        self.objectives = tuple(objective.shape for objective in field.objectives)
        self._by_borders, self._on_objectives = (
            Margin(self.borders, MARGIN),
            Margin(self.objectives, 0),
        )
        # The middle of an L is not on it, but is this near.
        self.hollow = geometry.gap(Circle(0.0, 0.0, 0.0), piece.outline)
        self.centres, self._poses_at = cache(self._centres), cache(self._likely_at)
        self._spot_at = cache(self._legal_at)

    def verdict(self, outline: Polygon, terrain: Sequence[Polygon] = ()) -> Refusal | None:
        if near(outline, self.objectives, 0):
            return Refusal("It cannot stand on an objective", RULE)
        if near(outline, terrain, SPACING):
            return Refusal(f'It must be more than {SPACING}" from all other terrain', RULE)
        if not (isinstance(self.home, Polygon) and geometry.contains(self.home, outline)):
            return Refusal("It must be wholly within your territory", RULE)
        if near(outline, self.borders, MARGIN):
            return Refusal(
                f'It must be more than {MARGIN}" from the long edges and enemy territory', RULE
            )
        return None

    def spot(self, pose: Pose) -> _Spot:
        return _Spot(pose, self.piece.outline.posed(*pose))

    def spots(self, terrain: Sequence[Polygon], mesh: _Mesh, step: int = 1) -> Iterator[_Spot]:
        """Every legal spot on the mesh, from the top or, with `step` -1, from the bottom."""
        return self._spots_among(self.centres(mesh)[::step], terrain, mesh)

    def spots_around(self, x: float, y: float, terrain: Sequence[Polygon]) -> Iterator[_Spot]:
        """Every legal spot on the coarse mesh, outwards from a point."""
        centres = sorted(self.centres(_COARSE), key=lambda c: (c[0] - x) ** 2 + (c[1] - y) ** 2)
        return self._spots_among(centres, terrain, _COARSE)

    def _spots_among(
        self, centres: Iterable[Centre], terrain: Sequence[Polygon], mesh: _Mesh
    ) -> Iterator[_Spot]:
        """The corners come first, as they settle most cases at a tenth of the cost."""
        crowded, too_near = Margin(terrain, SPACING - self.hollow), Margin(terrain, SPACING)
        for centre in centres:
            for pose in () if crowded.has_point(*centre) else self._poses_at(centre, mesh):
                if not too_near.has_corner(self.piece.outline, pose):
                    spot = self._spot_at(pose)
                    if spot and spot.is_clear(terrain):
                        yield spot

    def _centres(self, mesh: _Mesh) -> list[Centre]:
        inland = (p for p in grid(self.field, mesh.inches) if not self._by_borders.has_point(*p))
        return [p for p in inland if self.hollow or not self._on_objectives.has_point(*p)]

    def _likely_at(self, centre: Centre, mesh: _Mesh) -> list[Pose]:
        facings = range(0, 360 if self.piece.angled else 180, mesh.degrees)
        return [
            pose
            for pose in [(*centre, facing) for facing in facings]
            if not self._by_borders.has_corner(self.piece.outline, pose)
            and not self._on_objectives.has_corner(self.piece.outline, pose)
        ]

    def _legal_at(self, pose: Pose) -> _Spot | None:
        spot = self.spot(pose)
        return None if self.verdict(spot.outline) else spot


_ground = lru_cache(maxsize=128)(_Ground)


class Siting:
    """The pieces that a side has yet to place, in order, with a suggested pose for each."""

    def __init__(
        self, field: Battlefield, side: int, pieces: Sequence[Piece], hints: Sequence[Pose]
    ) -> None:
        bare = replace(field, terrain=())
        self.pieces = pieces
        self.grounds = [_ground(bare, side, piece) for piece in pieces]
        self.hints = [ground.spot(hint) for ground, hint in zip(self.grounds, hints, strict=True)]
        # The margins keep the two sides' pieces far enough apart.
        self.terrain = [piece.shape for piece in field.terrain if piece.placed_by != 1 - side]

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
            around=self._around,
        )

    def is_possible(self) -> bool:
        return self._arrangement(0, self.terrain) is not None

    def _spots(self) -> Iterator[Pose]:
        arrangement = self._arrangement(0, self.terrain) or []
        yield from (spot.pose for spot in arrangement[:1])
        yield from (spot.pose for spot in self.grounds[0].spots(self.terrain, _COARSE))

    def _around(self, x: float, y: float) -> Iterator[Pose]:
        return (
            spot.pose for spot in islice(self.grounds[0].spots_around(x, y, self.terrain), _FEW)
        )

    def _verdict(self, pose: Pose) -> Refusal | None:
        outline = self.pieces[0].outline.posed(*pose)
        refusal = self.grounds[0].verdict(outline, self.terrain)
        if refusal or self._arrangement(1, [*self.terrain, outline]) is not None:
            return refusal
        later = listed(piece.name for piece in self.pieces[1:])
        return Refusal(f"That would leave no legal spot for the {later}", RULE)

    def _arrangement(self, first: int, terrain: Sequence[Polygon]) -> list[_Spot] | None:
        """Spots for the pieces from `first` on: as suggested, packed from one end, or searched for.

        Whichever way succeeds will do so again for the rest once its first spot is taken, so a
        player can never be left with nowhere to go.
        """
        grounds, hints = self.grounds[first:], self.hints[first:]
        if _fit(grounds, hints, terrain):
            return hints
        if found := _packed(grounds, terrain, 1) or _packed(grounds, terrain, -1):
            return found
        if len(grounds) <= _MOST_SEARCHED:
            return _searched(grounds, terrain, _COARSE) or _searched(grounds, terrain, _FINE)
        for step in (1, -1):
            spot = next(grounds[0].spots(terrain, _COARSE, step), None)
            if spot and (rest := self._arrangement(first + 1, [*terrain, spot.outline])):
                return [spot, *rest]
        return None


def _fit(grounds: Sequence[_Ground], spots: Sequence[_Spot], terrain: Sequence[Polygon]) -> bool:
    for ground, spot in zip(grounds, spots, strict=True):
        if not spot.is_clear(terrain) or ground.verdict(spot.outline):
            return False
        terrain = [*terrain, spot.outline]
    return True


def _packed(
    grounds: Sequence[_Ground], terrain: Sequence[Polygon], step: int
) -> list[_Spot] | None:
    spots: list[_Spot] = []
    for ground in grounds:
        spot = next(ground.spots(terrain, _COARSE, step), None)
        if spot is None:
            return None
        spots, terrain = [*spots, spot], [spot.outline, *terrain]
    return spots


def _searched(
    grounds: Sequence[_Ground], terrain: Sequence[Polygon], mesh: _Mesh
) -> list[_Spot] | None:
    """Spots for one piece or two, if there are any on the mesh."""
    if len(grounds) == 1:
        return list(islice(grounds[0].spots(terrain, mesh), 1)) or None
    rooms = {ground: _by_centre(ground.spots(terrain, mesh)) for ground in dict.fromkeys(grounds)}
    first, second = grounds
    for centre, spots in rooms[first].items():
        for other_centre, others in rooms[second].items():
            # The pieces are no further apart than their nearest points to their centres.
            if distance_between(centre, other_centre) + first.hollow + second.hollow > SPACING:
                pairs = product(spots, others)
                if pair := next((pair for pair in pairs if _are_apart(*pair)), None):
                    return list(pair)
    return None


def _by_centre(spots: Iterable[_Spot]) -> dict[Centre, list[_Spot]]:
    return {centre: list(there) for centre, there in groupby(spots, lambda spot: spot.pose[:2])}


def _are_apart(one: _Spot, other: _Spot) -> bool:
    for x, y in one.outline.points:
        for u, v in other.outline.points:
            if (x - u) * (x - u) + (y - v) * (y - v) <= SPACING * SPACING:
                return False
    return other.is_clear([one.outline])

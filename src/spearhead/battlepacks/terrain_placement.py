"""Where a player may put a terrain feature before the battle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from spearhead import geometry
from spearhead.battlepacks.boards import Piece
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.decisions import ChoosePose, Refusal, Topic
from spearhead.geometry import Circle, Pose, Shape

MARGIN = 3
SPACING = 6

_RULE = "Pre-battle sequence"
_GRID, _TURN = 0.5, 15


def placement(
    field: Battlefield, player: int, side: int, pieces: Sequence[Piece], hints: Sequence[Pose]
) -> ChoosePose:
    """The decision for the first of `pieces`, which must leave room for the next."""
    piece, *later = pieces

    def verdict(pose: Pose) -> Refusal | None:
        refusal = _verdict(field, side, piece, pose)
        if refusal or not later:
            return refusal
        placed = replace(field, terrain=(*field.terrain, piece.at(pose, 0, side)))
        if all(_verdict(placed, side, later[0], spot) for spot in _spots(placed, side, hints[1:])):
            return Refusal(f"That would leave no legal spot for the {later[0].name}", _RULE)
        return None

    return ChoosePose(
        player=player,
        topic=Topic.TERRAIN,
        prompt=f"Place your {piece.name}",
        asker=piece,
        outline=piece.outline,
        verdict=verdict,
        spots=lambda: _spots(field, side, hints),
    )


def _verdict(field: Battlefield, side: int, piece: Piece, pose: Pose) -> Refusal | None:
    outline = piece.outline.posed(*pose)
    if any(_near(outline, other.shape, SPACING) for other in field.terrain):
        return Refusal(f'It must be more than {SPACING}" from all other terrain', _RULE)
    home = field.territories[side].shape
    if not (isinstance(home, geometry.Polygon) and geometry.contains(home, outline)):
        return Refusal("It must be wholly within your territory", _RULE)
    if _in_margin(field, side, outline):
        return Refusal(
            f'It must be more than {MARGIN}" from the long edges and enemy territory', _RULE
        )
    if any(_near(outline, objective.shape, 0) for objective in field.objectives):
        return Refusal("It cannot stand on an objective", _RULE)
    return None


def _near(shape: Shape, other: Shape, inches: float) -> bool:
    return geometry.within(geometry.gap(shape, other), inches)


def _in_margin(field: Battlefield, side: int, shape: Shape) -> bool:
    borders = (*field.long_edges, field.territories[1 - side])
    return any(_near(shape, border.shape, MARGIN) for border in borders)


def _spots(field: Battlefield, side: int, hints: Sequence[Pose]) -> Iterator[Pose]:
    yield from hints
    for column in range(1, int(field.width / _GRID)):
        for row in range(1, int(field.height / _GRID)):
            x, y = column * _GRID, row * _GRID
            centre = Circle(x, y, 0.0)
            crowded = any(_near(centre, other.shape, SPACING - 1) for other in field.terrain)
            if not crowded and not _in_margin(field, side, centre):
                yield from ((x, y, facing) for facing in range(0, 360, _TURN))

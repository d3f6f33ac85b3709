"""Ruined Manors, which stand on the corners of rectangular objectives and fortify them."""

from functools import partial

from spearhead import geometry
from spearhead.abilities import (
    OBJECTIVE, SUBJECT, TERRAIN, UNIT, Passive, Said, contested_by, flag, inside, some, stats,
)  # fmt: skip
from spearhead.battlepacks.boards import Piece
from spearhead.engine.battlefield import COVER, LARGE, UNSTABLE, Area, Battlefield
from spearhead.engine.warscroll import slug
from spearhead.geometry import Polygon
from spearhead.geometry.shapes import Point, distance_between

MANOR = Piece("Ruined Manor", LARGE, 4.5, 3.5, 5, (COVER, UNSTABLE), angled=True)


def sites(field: Battlefield, side: int, manor: Piece) -> dict[Area, Polygon]:
    """Each corner where the side could build, with the ground that the manor would cover."""
    home, found = field.territories[side].shape, {}
    for objective in field.objectives:
        if isinstance(plot := objective.shape, Polygon) and isinstance(home, Polygon):
            for number, corner in enumerate(plot.points):
                ground = _on_corner(plot, number, manor)
                if geometry.contains(home, ground):
                    name = f"{objective.name}, {_bearing(plot, corner)} corner"
                    found[Area(f"site/{slug(objective.name)}-{number}", name, ground)] = ground
    return found


def _on_corner(plot: Polygon, number: int, manor: Piece) -> Polygon:
    """The walls lie inside the objective's edges, the long wall along the long edge."""
    x, y = corner = plot.points[number]
    neighbours = (plot.points[number - 1], plot.points[(number + 1) % len(plot.points)])
    short, long = sorted(neighbours, key=partial(distance_between, corner))
    (ux, uy), (vx, vy) = _towards(corner, long), _towards(corner, short)
    from_corner = ((u + manor.length / 2, manor.width / 2 - v) for u, v in manor.outline.points)
    return Polygon([(x + u * ux + v * vx, y + u * uy + v * vy) for u, v in from_corner])


def _towards(start: Point, end: Point) -> Point:
    distance = distance_between(start, end)
    return (end[0] - start[0]) / distance, (end[1] - start[1]) / distance


def _bearing(plot: Polygon, corner: Point) -> str:
    x, y = plot.centre
    return f"{'top' if corner[1] < y else 'bottom'} {'left' if corner[0] < x else 'right'}"


FORTIFIED_OBJECTIVES = Passive(
    "Fortified Objectives",
    flag(
        UNIT,
        stats.IN_COVER,
        when=Said(
            "all its models contest an objective with terrain on it",
            some(OBJECTIVE & contested_by(SUBJECT, wholly=True) & inside(TERRAIN)),
        ),
    ),
)

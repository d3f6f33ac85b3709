"""Shapes, distances, sight and paths, and the judge of moves and placements."""

from spearhead.geometry.bounds import Beyond, Bound, Closer, Extent, NoFurther, Within
from spearhead.geometry.cohesion import fewest_to_remove, is_cohesive, removal_order
from spearhead.geometry.coverage import contains, wholly_within
from spearhead.geometry.distances import gap, gap_up_to, gaps
from spearhead.geometry.judge import (
    crossed,
    judge_addition,
    judge_move,
    judge_placement,
    moved,
    settled,
)
from spearhead.geometry.limits import Fault, FaultKind, Limits, Move, Path, Pose
from spearhead.geometry.measures import TOLERANCE, snap, under, within
from spearhead.geometry.paths import path_length
from spearhead.geometry.shapes import Body, Circle, Group, Polygon, Shape
from spearhead.geometry.sight import any_sighted, screened, sighted
from spearhead.geometry.table import Obstacle, Scene, Table

__all__ = [
    "TOLERANCE",
    "Beyond",
    "Body",
    "Bound",
    "Circle",
    "Closer",
    "Extent",
    "Fault",
    "FaultKind",
    "Group",
    "Limits",
    "Move",
    "NoFurther",
    "Obstacle",
    "Path",
    "Polygon",
    "Pose",
    "Scene",
    "Shape",
    "Table",
    "Within",
    "any_sighted",
    "contains",
    "crossed",
    "fewest_to_remove",
    "gap",
    "gap_up_to",
    "gaps",
    "is_cohesive",
    "judge_addition",
    "judge_move",
    "judge_placement",
    "moved",
    "path_length",
    "removal_order",
    "screened",
    "settled",
    "sighted",
    "snap",
    "under",
    "wholly_within",
    "within",
]

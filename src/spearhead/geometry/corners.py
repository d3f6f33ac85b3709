"""Quick tests of points against outlines, which settle most questions about where a shape fits."""

from collections.abc import Iterable

from spearhead.geometry.kernel import Floats, joined, kernel
from spearhead.geometry.layout import CORNERS, POINT
from spearhead.geometry.limits import Pose
from spearhead.geometry.measures import TOLERANCE, direction
from spearhead.geometry.outlines import following, gap_to_outline, near_box
from spearhead.geometry.shapes import Circle, Polygon


class Margin:
    """The ground within a distance of any of some shapes."""

    def __init__(self, shapes: Iterable[Circle | Polygon], distance: float) -> None:
        self._outlines = joined([shape.packed for shape in shapes])
        self._limit = distance + TOLERANCE

    def has_point(self, x: float, y: float) -> bool:
        return _is_within(x, y, self._outlines, self._limit)

    def has_corner(self, polygon: Polygon, pose: Pose) -> bool:
        """Whether a corner would be on it, if the polygon were posed so."""
        x, y, facing = pose
        place = (x, y, *direction(facing))
        return _corner_within(polygon.packed, place, self._outlines, self._limit)


@kernel
def _is_within(x: float, y: float, outlines: Floats, limit: float) -> bool:
    at = 0
    while at < len(outlines):
        near = near_box((x, y, x, y), limit + TOLERANCE, outlines, at)
        if near and max(0.0, gap_to_outline(x, y, POINT, outlines, at)) <= limit:
            return True
        at = following(outlines, at)
    return False


@kernel
def _corner_within(
    polygon: Floats, place: tuple[float, float, float, float], outlines: Floats, limit: float
) -> bool:
    x, y, cos, sin = place
    for at in range(CORNERS, following(polygon, 0) - 2, 2):
        u, v = polygon[at], polygon[at + 1]
        if _is_within(x + u * cos - v * sin, y + u * sin + v * cos, outlines, limit):
            return True
    return False

"""A site: the room that a scene and some bounds leave for new bodies."""

from collections.abc import Sequence
from functools import lru_cache

from spearhead.geometry.bounds import Beyond, Bound, Within
from spearhead.geometry.kernel import Floats, joined
from spearhead.geometry.measures import direction, snap
from spearhead.geometry.outlines import footing
from spearhead.geometry.planner.course import duties_of, zones_for_each
from spearhead.geometry.planner.pieces import Disc
from spearhead.geometry.planner.spots import IGNORE, Effort, find_spot
from spearhead.geometry.planner.zones import CLEAR, NEAR, header, zone
from spearhead.geometry.shapes import Body, Group, Point, Polygon
from spearhead.geometry.table import Scene

FAR: Effort = (3000, 0, 1)
NEARBY: Effort = (200, 0, 1)
MOST_FACINGS = 8


class Site:
    """The room that a scene and some bounds leave for new bodies."""

    def __init__(self, scene: Scene, cohesion: float, bounds: Sequence[Bound]) -> None:
        self.scene = scene
        self.cohesion = cohesion
        self.bounds = tuple(bounds)
        self.duties = [duty.zone for duty in duties_of(bounds)]
        self._zones = joined([*zones_for_each(bounds), zone(CLEAR, scene.groups, 0.0)])
        self._ground = (*scene.table.floor, IGNORE)

    def nearest(self, body: Body, goal: Point, zones: Sequence[Floats]) -> Body | None:
        """The body at the legal spot nearest to the goal."""
        table = self.scene.table
        anywhere = (table.width / 2, table.height / 2, table.width + table.height)
        return self._find(body, goal, anywhere, zones, FAR)

    def around(self, body: Body, goal: Point, radius: float) -> Body | None:
        """The body at a legal spot within a radius of the goal, where it meets every duty."""
        return self._find(body, goal, (*goal, radius), self.duties, NEARBY)

    def beside(
        self, body: Body, goal: Point, anchors: Group, need: int, zones: Sequence[Floats]
    ) -> Body | None:
        """The body at the legal spot nearest to the goal that is in cohesion with some anchors."""
        area = (*anchors.centre, anchors.radius + self.cohesion + body.long)
        size = len(anchors.packed)
        clear = (header(CLEAR, 0.0, 1, size), anchors.packed)
        hold = (header(NEAR, self.cohesion, need, size), anchors.packed)
        return self._find(body, goal, area, [*clear, *hold, *zones], NEARBY)

    def _find(
        self, body: Body, goal: Point, area: Disc, zones: Sequence[Floats], effort: Effort
    ) -> Body | None:
        reach = (snap(area[0]), snap(area[1]), area[2])
        packed = joined([*zones, self._zones])
        form = body.form
        stops = find_spot(goal, reach, form, packed, self._ground, effort)
        if not stops:
            return None
        x, y, _ = stops[-1]
        return Body(x, y, *body[2:6], footing(x, y, form, self.scene.table.packed_tall)[0])

    def facings(self, body: Body) -> list[int]:
        """Facings that differ for an oval: its own, then along and across the edges about it."""
        angles = [body.facing, 90, 0]
        for bound in self.bounds:
            for shape in bound.shapes if isinstance(bound, Within | Beyond) else ():
                if isinstance(shape, Polygon):
                    angles += _facings_along(shape)
        distinct: dict[int, int] = {}
        for angle in [*angles, 45, 135]:
            distinct.setdefault(angle % 180, angle)
        return list(distinct.values())[:MOST_FACINGS]


@lru_cache(maxsize=64)
def _facings_along(polygon: Polygon) -> tuple[int, ...]:
    facings = []
    for (ax, ay), (bx, by) in polygon.edges:
        strays = [abs((bx - ax) * sin - (by - ay) * cos) for cos, sin in map(direction, range(180))]
        along = strays.index(min(strays))
        facings += [along, along + 90]
    return tuple(facings)

"""Setting a group up on the table, and adding a body to one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from spearhead.geometry.bounds import Bound
from spearhead.geometry.judge import judge_addition, judge_placement, settled
from spearhead.geometry.measures import direction, neighbours_needed, snap
from spearhead.geometry.planner.blocks import block, mean
from spearhead.geometry.planner.following import compass
from spearhead.geometry.planner.site import Site
from spearhead.geometry.shapes import Body, Group, Point, distance_between
from spearhead.geometry.table import Scene, Table

SEED_STEP = 2  # How far apart the points are from which a formation may be grown.
SEEDS = 150
SHIFTS = 4  # How often a block may be pushed clear of something before it is given up.

# A body's facing, semi-axes and height.
_Build = tuple[int, float, float, float]


def plan_placement(
    scene: Scene, group: Group, cohesion: float, bounds: Sequence[Bound], near: Point | None = None
) -> Group | None:
    """The group in a legal, compact formation as near to a point as can be, or else anywhere."""
    site = Site(scene, cohesion, bounds)
    table = scene.table
    goal = (table.width / 2, table.height / 2) if near is None else (float(near[0]), float(near[1]))
    first = max(group.bodies, key=lambda body: body.long * body.short)
    facings = site.facings(first) if _has_ovals(group) else [first.facing]
    for number, seed in enumerate(islice(_seeds(site, first, goal, facings), SEEDS)):
        placed = _in_block(site, group, seed) if number == 0 else None
        if placed is None:
            placed = _grown(site, group, seed, facings)
        if placed is not None:
            return placed
    return None


def plan_addition(
    scene: Scene,
    group: Group,
    body: Body,
    anchors: Sequence[int],
    cohesion: float,
    bounds: Sequence[Bound],
    near: Point | None = None,
) -> Body | None:
    """One more body for the group, beside the anchors and as near to a point as can be."""
    if not anchors:
        return None
    site = Site(scene, cohesion, bounds)
    beside = Group(tuple(group.bodies[index] for index in anchors))
    need = neighbours_needed(len(group) + 1)
    goal = beside.centre if near is None else (float(near[0]), float(near[1]))
    facings = site.facings(body) if body.long != body.short else [body.facing]
    for aim in (goal, *compass(beside.centre, beside.radius + body.long, 60)):
        for facing in facings:
            found = site.beside(_turned(body, facing), aim, beside, need, site.duties)
            if found and not judge_addition(scene, group, found, anchors, cohesion, site.bounds):
                return found
    return None


def _has_ovals(group: Group) -> bool:
    return any(body.long != body.short for body in group.bodies)


def _turned(body: Body, facing: int) -> Body:
    return body if body.long == body.short else body._replace(facing=facing)


def _seeds(site: Site, body: Body, goal: Point, facings: list[int]) -> Iterator[Body]:
    """Legal spots for one body, starting with the nearest to the goal."""
    fitting = []
    for facing in facings:
        seed = site.nearest(_turned(body, facing), goal, site.duties)
        if seed is not None:
            fitting.append(facing)
            yield seed
    for point in _grid(site.scene.table, goal) if fitting else ():
        for facing in fitting[:3]:
            seed = site.around(_turned(body, facing), point, 0.75 * SEED_STEP)
            if seed is not None:
                yield seed


def _grid(table: Table, goal: Point) -> list[Point]:
    """Points all over the table, the nearest to the goal first."""
    points = [
        (float(x), float(y))
        for x in range(1, int(table.width) + 1, SEED_STEP)
        for y in range(1, int(table.height) + 1, SEED_STEP)
    ]
    return sorted(points, key=lambda point: distance_between(point, goal))


def _in_block(site: Site, group: Group, seed: Body) -> Group | None:
    """A block centred on the seed, and pushed clear of whatever its bodies fall foul of."""
    for front in (seed.facing,) if _has_ovals(group) else (90, 0):
        ranks = _ranks(tuple([body[2:6] for body in group.bodies]), front)
        x, y = seed.x, seed.y
        for _ in range(SHIFTS + 1):
            bodies = [Body(snap(x + dx), snap(y + dy), *rest) for dx, dy, rest in ranks]
            placed = Group(tuple(bodies), group.airborne)
            fault = judge_placement(site.scene, placed, site.cohesion, site.bounds)
            if fault is None:
                return settled(site.scene.table, placed)
            if fault.body is None:
                break
            stray = bodies[fault.body]
            cleared = site.nearest(stray, (stray.x, stray.y), [])
            if cleared is None or cleared[:2] == stray[:2]:
                break
            x, y = x + cleared.x - stray.x, y + cleared.y - stray.y
            if distance_between((x, y), (seed.x, seed.y)) > placed.radius:
                break
    return None


@lru_cache(maxsize=256)
def _ranks(builds: tuple[_Build, ...], front: int) -> list[tuple[float, float, _Build]]:
    """Each body's offset in a block, and its build once it faces the front."""
    bodies = [_turned(Body(0.0, 0.0, *build), front) for build in builds]
    offsets = block(bodies, direction(front))
    return [(dx, dy, body[2:6]) for body, (dx, dy) in zip(bodies, offsets, strict=True)]


def _grown(site: Site, group: Group, seed: Body, facings: list[int]) -> Group | None:
    """A cluster that starts at the seed and takes in the bodies one at a time, largest first."""
    bodies = group.bodies
    order = sorted(range(len(bodies)), key=lambda i: -bodies[i].long * bodies[i].short)
    placed = {order[0]: seed}
    for index in order[1:]:
        body = _joining(site, Group(tuple(placed.values())), bodies[index], facings)
        if body is None:
            return None
        placed[index] = body
    grown = Group(tuple(placed[index] for index in range(len(bodies))), group.airborne)
    return None if judge_placement(site.scene, grown, site.cohesion, site.bounds) else grown


def _joining(site: Site, cluster: Group, body: Body, facings: list[int]) -> Body | None:
    """The body tucked in beside two of the cluster if it can be, and facing as the first does."""
    seed = cluster.bodies[0]
    goal = mean([cluster.centre, (seed.x, seed.y)])
    turns = dict.fromkeys([seed.facing, *facings]) if body.long != body.short else [body.facing]
    for need in range(min(2, len(cluster)), 0, -1):
        for facing in islice(turns, 1 if need > 1 else None):
            found = site.beside(_turned(body, facing), goal, cluster, need, [])
            if found is not None:
                return found
    return None

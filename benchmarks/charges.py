"""How many possible charges the planner finds, measured against an exhaustive search.

Run `python benchmarks/charges.py [SCENES] [SEED]`. Each seeded scene is a walled table with a
charging group, its target and bystanders. The search asks only whether some one body could reach
the target with the rest of its group out of the way, so it counts some charges that cohesion rules
out. It does not turn ovals, so a charge that needs a turn counts only if the planner finds it.
"""

import heapq
import math
import random
import sys
import time
from collections.abc import Iterator

from spearhead.geometry import (
    Beyond,
    Body,
    Extent,
    Group,
    Limits,
    Obstacle,
    Polygon,
    Scene,
    Table,
    Within,
    gap,
    judge_move,
    judge_placement,
)
from spearhead.geometry.outlines import first_outline_struck
from spearhead.geometry.ovals import first_struck, support
from spearhead.geometry.planner import plan_contact

LARGE_WALL = Polygon([(-3, 1), (3, 1), (3, 0.5), (-2.5, 0.5), (-2.5, -1), (-3, -1)])
SMALL_WALL = Polygon(
    [(-1.5, 0.75), (1.5, 0.75), (1.5, 0.25), (-1, 0.25), (-1, -0.75), (-1.5, -0.75)]
)
TABLE = Table(
    30,
    22,
    (
        Obstacle(LARGE_WALL.posed(10, 5, 0), 3, True, False, False),
        Obstacle(LARGE_WALL.posed(17.5, 15.5, 144), 3, True, False, False),
        Obstacle(SMALL_WALL.posed(20.5, 5, 270), 2, False, False, False),
        Obstacle(SMALL_WALL.posed(9.5, 14, 90), 2, False, False, False),
    ),
)
# Bodies in a group, and the length and width of each base in millimetres.
KINDS = (
    *[(count, 25, 25) for count in (5, 10, 12)],
    *[(count, 32, 32) for count in (1, 5, 8, 10)],
    *[(count, 40, 40) for count in (1, 3, 5)],
    *[(3, 50, 50), (1, 60, 60), (1, 100, 100), (1, 130, 130)],
    *[(5, 60, 35), (3, 75, 42), (1, 90, 52), (1, 120, 92), (1, 170, 105)],
)
COHESION = 0.5

Point = tuple[float, float]


def scattered(rng: random.Random, scene: Scene, apart: float, centre: Point | None = None) -> Group:
    """A cohesive group of a random kind, in a ragged shape, that keeps apart from the rest."""
    bounds = (Beyond(scene.groups, apart),)
    while True:
        count, length, width = rng.choice(KINDS)
        x, y = rng.uniform(1, 29), rng.uniform(1, 21)
        first = Body(x, y, rng.randrange(360), length / 50.8, width / 50.8, 2.0)
        if centre is not None and math.dist(centre, (x, y)) > 13:
            continue
        bodies = [first]
        if judge_placement(scene, Group((first,)), COHESION, bounds):
            continue
        for _ in range(60 * count):
            if len(bodies) == count:
                return Group(tuple(bodies))
            body = _next_to(rng, rng.choice(bodies))
            gaps = [gap(Group((body,)), Group((other,))) for other in bodies]
            need = min(len(bodies), 2 if count >= 7 else 1)
            fits = min(gaps) > 0 and sum(each <= COHESION for each in gaps) >= need
            if fits and not judge_placement(scene, Group((body,)), COHESION, bounds):
                bodies.append(body)


def _next_to(rng: random.Random, body: Body) -> Body:
    angle, apart = rng.uniform(0, math.tau), rng.uniform(2 * body.short, 2 * body.long + COHESION)
    return body._replace(x=body.x + apart * math.cos(angle), y=body.y + apart * math.sin(angle))


def skirmish(rng: random.Random) -> Scene:
    """A scene whose first group is the one to move, the next three its foes, and two friends."""
    scene = Scene(TABLE, (scattered(rng, Scene(TABLE, ()), 0.0),))
    mover = scene.groups[0]
    for number in range(5):
        group = scattered(rng, scene, 3.0 if number < 3 else 0.0, mover.centre)
        scene = Scene(TABLE, (*scene.groups, group))
    return scene


def charges(seed: int) -> Iterator[tuple[Scene, Limits]]:
    """Endless charges at the second group, with a roll that covers the straight distance."""
    rng = random.Random(seed)
    while True:
        scene = skirmish(rng)
        mover, target = scene.groups[:2]
        roll = rng.randint(1, 6) + rng.randint(1, 6)
        if gap(mover, target) <= roll + 0.5:
            ends = (Within((target,), 0.5, Extent.ANY, seen=True),)
            yield scene, Limits(roll, COHESION, ends=ends)


def is_possible(scene: Scene, limits: Limits) -> bool:
    """Whether any one body has a route into contact, round or over whatever is in the way."""
    mover, target, *others = scene.groups
    for body in mover.bodies:
        alone = Group((body,))
        if gap(alone, target) <= limits.distance + 0.5:
            lonely = Scene(scene.table, (alone, target, *others))
            for route in _routes(lonely, limits.distance):
                path = tuple((x, y, body.facing) for x, y in route)
                if judge_move(lonely, alone, ((0, path),), limits) is None:
                    return True
    return False


def _routes(scene: Scene, distance: float) -> Iterator[list[Point]]:
    """The shortest route to each of many spots in contact: first round walls, then over them."""
    alone, target, *others = scene.groups
    body = alone.bodies[0]
    bodies, walls = scene.packed_without(alone), scene.table.packed_tall
    corners = [point for each in scene.table.tall for point in each.outline.points]
    posts = [Body(x, y, 0, 0.0, 0.0, 0.0) for x, y in corners]
    posts += [each for group in (target, *others) for each in group.bodies]
    ends = [
        spot
        for each in target.bodies
        for leaving in (0.495, 0.25, 0.01)
        for spot in _ring(body, each, leaving, 72)
    ]
    bends = [spot for each in posts for spot in _ring(body, each, 0.03, 32)]
    to_go = {
        spot: max(0.0, gap(Group((body._replace(x=spot[0], y=spot[1]),)), target) - 0.5)
        for spot in ends + bends
        if math.dist(spot, (body.x, body.y)) <= distance
        and first_struck(*spot, *spot, body.form, bodies, -1, 0.0) < 0
        and first_outline_struck((*spot, *spot), body.form, walls, 0.0) < 0
    }
    for climbing in (False, True):
        waiting = dict(to_go)
        heap: list[tuple[float, list[Point]]] = [(0.0, [(body.x, body.y)])]
        best: dict[Point, float] = {}
        while heap:
            length, route = heapq.heappop(heap)
            here = route[-1]
            if len(route) > 1 and waiting.pop(here, None) is None:
                continue
            if to_go.get(here) == 0.0:
                yield route[1:]
            for spot, rest in waiting.items():
                further = length + math.dist(here, spot)
                if (
                    further + rest <= distance
                    and further < best.get(spot, math.inf)
                    and first_struck(*here, *spot, body.form, bodies, -1, 0.0) < 0
                    and (
                        climbing or first_outline_struck((*here, *spot), body.form, walls, 0.0) < 0
                    )
                ):
                    best[spot] = further
                    heapq.heappush(heap, (further, [*route, spot]))


def _ring(body: Body, post: Body, leaving: float, count: int) -> Iterator[Point]:
    """Centres for the body, all round a post, that leave a gap between the two."""
    for step in range(count):
        nx, ny = math.cos(step * math.tau / count), math.sin(step * math.tau / count)
        _, ax, ay = support(body.form, nx, ny)
        _, bx, by = support(post.form, nx, ny)
        yield post.x + ax + bx + leaving * nx, post.y + ay + by + leaving * ny


def compare(count: int, seed: int) -> tuple[int, int, float]:
    """The charges found, those missed that the search finds, and the planner's CPU seconds."""
    found, missed, seconds = 0, 0, 0.0
    for _, (scene, limits) in zip(range(count), charges(seed), strict=False):
        started = time.process_time()
        move = plan_contact(scene, scene.groups[0], limits, scene.groups[1])
        seconds += time.process_time() - started
        if move is not None:
            found += 1
        elif is_possible(scene, limits):
            missed += 1
    return found, missed, seconds


def main(count: int = 1000, seed: int = 1) -> None:
    compare(20, seed + 1)  # Compiles the kernels, where Numba is installed.
    found, missed, seconds = compare(count, seed)
    print(f"{count} charges in straight range: {found} found, {missed} missed,", end=" ")
    print(f"{count - found - missed} impossible")
    print(f"Found {found / (found + missed):.1%}, at {1000 * seconds / count:.2f} ms a plan")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

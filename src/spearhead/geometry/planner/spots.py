"""The kernel that finds one body the legal spot nearest to a goal, and a way to get there."""

from math import inf, sqrt

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import Form
from spearhead.geometry.outlines import Segment
from spearhead.geometry.ovals import support
from spearhead.geometry.planner.candidates import (
    Search,
    draw_circle,
    draw_piece,
    next_candidate,
    on_grid,
    propose,
)
from spearhead.geometry.planner.pieces import MARGIN, Disc, first_met
from spearhead.geometry.planner.routes import Stop, find_route
from spearhead.geometry.planner.sliding import cut_short, slide_towards
from spearhead.geometry.planner.standing import Setting, draw_anchors, may_stand
from spearhead.geometry.planner.walls import likely_climb, walls_near
from spearhead.geometry.planner.zones import surroundings
from spearhead.geometry.shapes import Point

OVERRUN = 1.0  # A route may run this far over the distance, as it still shows what is in reach.
NEAR_ENOUGH = 0.125  # The search ends when it could gain no more than this on a spot in hand.
DETOURS_IN_HAND = 3  # With a spot in hand, it also ends after this many routes have failed.
SHADOW = 0.5  # No spot this near to one without a route is tried.

# What a body does about a tall obstacle in its way.
IGNORE, CLIMB, SKIRT = range(3)
# The table's width and height, its tall obstacles, and what is done about those.
Ground = tuple[float, float, Floats, int]
# How many candidates to weigh, for how many of them to seek a detour, and with how many legs each.
Effort = tuple[int, int, int]


@kernel
def find_spot(
    goal: Point, reach: Disc, form: Form, zones: Floats, ground: Ground, effort: Effort
) -> list[Stop]:
    """The stops from the centre of the reach to the best spot found, or none if none is legal.

    The radius of the reach is the distance that the body may travel.
    """
    start_x, start_y, distance = reach
    width, height, obstacles, crossing = ground
    half_x, half_y = support(form, 1.0, 0.0)[0], support(form, 0.0, 1.0)[0]
    box = (half_x, half_y, width - half_x, height - half_y)
    around = surroundings(zones, form, reach)
    setting = (form, box, zones, around, obstacles)
    search = (goal[0], goal[1], reach, _none(), _none(), _none())
    propose(search, goal[0], goal[1])
    propose(search, start_x, start_y)
    draw_circle(search, start_x, start_y, distance - MARGIN / 2)
    candidates, detours, legs = effort
    in_hand, failures, widened = _none(), 0, False
    for _ in range(candidates):
        found, x, y = next_candidate(search)
        if not found and not widened:
            widened = True
            draw_anchors(search, around[3], around[4])
            continue
        if not found or _apart(search, x, y) > _miss(search, in_hand) - NEAR_ENOUGH:
            break
        if x != start_x or y != start_y:
            x, y = on_grid(x), on_grid(y)
        if not may_stand(search, x, y, setting):
            continue
        slide = (start_x, start_y, x, y)
        arrives, stops = _way(search, slide, setting, crossing, legs if failures < detours else 1)
        if arrives:
            return stops
        if failures == 0:
            in_hand = _by_sliding(search, setting, crossing)
        in_hand = _better(search, stops, in_hand, setting)
        failures += 1
        if in_hand and failures > min(detours, DETOURS_IN_HAND):
            break
    return in_hand if failures else _by_sliding(search, setting, crossing)


@kernel
def _none() -> list[tuple[float, float, float]]:
    """An empty list whose type Numba can tell."""
    return [(0.0, 0.0, 0.0) for _ in range(0)]


@kernel
def _apart(search: Search, x: float, y: float) -> float:
    return sqrt((x - search[0]) * (x - search[0]) + (y - search[1]) * (y - search[1]))


@kernel
def _miss(search: Search, stops: list[Stop]) -> float:
    """How far from the goal a route ends."""
    return _apart(search, stops[-1][0], stops[-1][1]) if stops else inf


@kernel
def _better(search: Search, stops: list[Stop], in_hand: list[Stop], setting: Setting) -> list[Stop]:
    """The stops if they end legally and nearer to the goal than those in hand, or else those."""
    nearer = _miss(search, stops) < _miss(search, in_hand)
    return stops if nearer and may_stand(search, stops[-1][0], stops[-1][1], setting) else in_hand


@kernel
def _by_sliding(search: Search, setting: Setting, crossing: int) -> list[Stop]:
    """The best that the body does by sliding towards the goal, which may be to stay put."""
    form, box, _, around, obstacles = setting
    solids = around[1]
    if crossing != IGNORE:
        solids = solids + walls_near(search[2], form[0], obstacles)
    x = min(max(search[0], box[0] + MARGIN), box[2] - MARGIN)
    y = min(max(search[1], box[1] + MARGIN), box[3] - MARGIN)
    stops, best = slide_towards((x, y), search[2], form, solids), _none()
    while stops:
        best = _better(search, stops.copy(), best, setting)
        stops.pop()
    return best


@kernel
def _way(
    search: Search, slide: Segment, setting: Setting, crossing: int, legs: int
) -> tuple[bool, list[Stop]]:
    """Whether a route over or round the obstacles is short enough, and as much of one as is."""
    form, box, _, around, obstacles = setting
    solids, distance = around[1], search[2][2]
    shadow = SHADOW
    for attempt in range(1 if crossing == SKIRT else 0, 2):
        if attempt:
            solids = solids + walls_near(search[2], form[0], obstacles)
        stops = find_route(slide, form, solids, box, distance + OVERRUN, legs)
        rise = likely_climb(stops, form, obstacles) if stops and crossing != IGNORE else 0.0
        if stops and stops[-1][2] + rise <= distance:
            return True, stops
        met = first_met(slide, form, solids)
        if met >= 0:
            draw_piece(search, slide[:2], form, solids[met], solids[met][3] + MARGIN, True)
        if stops:
            _draw_shortfall(search, stops, rise)
            shadow = min(shadow, 0.75 * (stops[-1][2] + rise * 0.5 - distance))
        if rise == 0.0:
            break
    search[5].append((slide[2], slide[3], max(MARGIN, shadow)))
    return False, cut_short(stops, distance) if rise == 0.0 else _none()


@kernel
def _draw_shortfall(search: Search, stops: list[Stop], rise: float) -> None:
    """Draw how far a route that was too long does reach, from its last bend in reach."""
    distance = search[2][2] - MARGIN
    for index in range(len(stops) - 2, -1, -1):
        x, y, length = stops[index]
        if length < distance:
            draw_circle(search, x, y, distance - length - rise)
            # A body that jumps down pays only for the way up.
            draw_circle(search, x, y, distance - length - rise * 0.5)
            return

import math
import random

import pytest
import shapely

from spearhead.geometry import (
    Beyond,
    Circle,
    Closer,
    Extent,
    FaultKind,
    Limits,
    NoFurther,
    Within,
    crossed,
    judge_addition,
    judge_move,
    judge_placement,
    moved,
    path_length,
    settled,
)
from tests.geometry.helpers import (
    box,
    disc,
    drawn,
    group,
    oval,
    random_corner,
    row,
    scattered,
    scene,
    wall,
)

SCREEN = box(7, 0, 7.5, 10)
FAR = Limits(30, 0.5)


def to(*points):
    """A move of the first body through the points."""
    return ((0, tuple((x, y, 0) for x, y in points)),)


def verdict(table, move, distance=30, **limits):
    fault = judge_move(table, table.groups[0], move, Limits(distance, 0.5, **limits))
    return fault and fault.kind


def test_a_move_may_use_exactly_its_distance_over_all_its_legs():
    table = scene(row(1))
    assert verdict(table, to((8, 5), (8, 7)), 5) is None
    assert verdict(table, to((8, 5), (8, 7)), 4.99) is FaultKind.TOO_FAR


def test_turning_an_oval_costs_distance_and_turning_a_circle_does_not():
    table = scene().table
    assert path_length(table, oval(5, 5), ((5, 5, 90),), FAR) == pytest.approx(math.pi, abs=0.002)
    assert path_length(table, oval(5, 5), ((8, 5, 180),), FAR) == 3
    assert path_length(table, disc(5, 5), ((8, 5, 90),), FAR) == 3


def test_a_turning_oval_sweeps_its_corners():
    table = scene(group(oval(5, 5)), group(disc(6.6, 6.6)))
    assert verdict(table, ((0, ((5, 5, 90 - 1),)),)) is FaultKind.THROUGH_BODY
    assert verdict(table, ((0, ((5, 5, 90 + 1),)),)) is None


def test_no_part_of_a_path_leaves_the_table():
    assert verdict(scene(row(1)), to((0.5, 5))) is None
    assert verdict(scene(row(1)), to((0.4, 5), (5, 6)), flies=True) is FaultKind.OFF_TABLE


def test_bodies_block_unless_flown_over_or_passed_but_are_never_stood_on():
    other = group(disc(8, 5))
    table = scene(row(1), other)
    assert verdict(table, to((7, 5), (7, 6), (9, 6))) is None
    assert verdict(table, to((11, 5))) is FaultKind.THROUGH_BODY
    assert verdict(table, to((11, 5)), flies=True) is None
    assert verdict(table, to((11, 5)), passes=(other,)) is None
    assert verdict(table, to((8.5, 5)), flies=True) is FaultKind.OVERLAP
    assert crossed(row(1), to((11, 5)), other) == (0,)
    assert crossed(row(1), to((7, 5)), other) == ()


def test_the_order_of_a_move_matters():
    table = scene(row(2))
    back, front = (0, ((8, 5, 0),)), (1, ((9.25, 5, 0),))
    assert verdict(table, (front, back)) is None
    assert verdict(table, (back, front)) is FaultKind.THROUGH_BODY
    assert verdict(table, (back, front), passes=table.groups) is None
    assert verdict(table, (front,)) is FaultKind.NOT_COHESIVE


@pytest.mark.parametrize("move", [((1, ()),), ((-1, ()),), to((6, 5)) * 2, to((math.nan, 5))])
def test_a_malformed_move_is_refused(move):
    assert verdict(scene(row(1)), move) is FaultKind.MALFORMED


def test_a_wall_costs_the_climb_and_the_way_down_unless_the_body_jumps():
    table = scene(obstacles=[wall(SCREEN)]).table
    assert path_length(table, disc(5, 5), ((10, 5, 0),), FAR) == 5 + 3 + 3
    assert path_length(table, disc(5, 5), ((8, 5, 0),), FAR) == 3 + 3
    assert path_length(table, disc(5, 5), ((8, 5, 0), (8, 7, 0)), FAR) == 5 + 3 + 3
    assert path_length(table, disc(6.5, 5), ((6.5, 9, 0),), FAR) == 4
    assert path_length(table, disc(5, 5), ((10, 5, 0),), Limits(9, 0.5, over_terrain=True)) == 5


def test_only_a_low_or_standable_obstacle_can_be_stood_on():
    unstable, low = (scene(row(1), obstacles=[wall(SCREEN, height)]) for height in (3, 1))
    assert verdict(unstable, to((7, 5)), flies=True) is FaultKind.ON_OBSTACLE
    assert verdict(low, to((7, 5)), 2) is None
    hill = scene(row(1), obstacles=[wall(box(7, 0, 17, 10), 2, standable=True)])
    assert verdict(hill, to((12, 5)), 8.9) is FaultKind.TOO_FAR
    assert verdict(hill, to((12, 5)), 9) is None
    assert moved(hill, hill.groups[0], to((12, 5))).bodies[0].elevation == 2
    assert settled(hill.table, row(1, x=9)).bodies[0].elevation == 2
    assert judge_placement(hill, group(disc(18.5, 5, 2)), 0.5, ()).kind is FaultKind.ON_OBSTACLE


def test_an_avoided_zone_holds_along_the_whole_path():
    other = group(disc(10, 9))
    table, avoid = scene(row(1), other), (Beyond((other,), 3, inclusive=True),)
    assert verdict(table, to((15, 5)), avoid=avoid) is None
    assert verdict(table, to((15, 5.1)), avoid=avoid) is FaultKind.ENTERS
    assert verdict(table, to((15, 5.1)), avoid=avoid, flies=True) is None
    assert verdict(table, to((15, 5)), avoid=(Beyond((other,), 3),)) is FaultKind.ENTERS


def test_a_hidden_body_need_not_be_avoided():
    other = group(disc(8.5, 8))
    table = scene(group(disc(6, 1)), other, obstacles=[wall(SCREEN)])
    zone = (Beyond((other,), 3, inclusive=True, unless_hidden=True),)
    assert verdict(table, to((6, 8)), avoid=zone, ends=zone) is None
    assert verdict(table, to((6, 18)), avoid=zone) is FaultKind.ENTERS
    assert verdict(table, to((6.5, 11.3)), ends=zone) is FaultKind.BOUND


def test_a_move_can_be_bound_to_end_near_a_visible_body():
    other = group(disc(10, 5))
    table, near = scene(row(1), other), Within((other,), 0.5, Extent.ANY, seen=True, why="near")
    assert verdict(table, to((8.5, 5)), ends=(near,)) is None
    fault = judge_move(table, table.groups[0], to((8, 5)), Limits(9, 0.5, ends=(near,)))
    assert (fault.bound.why, fault.measured, fault.allowed) == ("near", 1, 0.5)
    hidden = group(disc(8, 5))
    walled = scene(row(1), hidden, obstacles=[wall(SCREEN)])
    ends = (Within((hidden,), 0.5, Extent.ANY, seen=True),)
    assert verdict(walled, to((6.5, 5)), ends=ends) is FaultKind.BOUND


def test_closer_needs_progress_and_no_further_does_not():
    table, goal = scene(row(1)), Circle(10, 5, 0)
    assert verdict(table, (), ends=(NoFurther(goal),)) is None
    assert verdict(table, (), ends=(Closer(goal),)) is FaultKind.BOUND
    assert verdict(table, to((6, 5)), ends=(Closer(goal),)) is None
    assert verdict(table, to((5, 6)), ends=(NoFurther(goal),)) is FaultKind.BOUND


@pytest.mark.parametrize(
    ("extent", "edge"), [(Extent.ANY, 4.5), (Extent.EACH, 5.75), (Extent.WHOLLY, 6.75)]
)
def test_each_extent_of_a_placement(extent, edge):
    def fault(right):
        return judge_placement(scene(), row(2), 0.5, [Within((box(0, 0, right, 9),), 0, extent)])

    assert fault(edge) is None
    assert fault(edge - 0.01).kind is FaultKind.BOUND


def test_a_placement_overlaps_nothing():
    assert judge_placement(scene(row(1)), row(2), 0.5, ()).kind is FaultKind.OVERLAP
    assert judge_placement(scene(), row(2, step=0.9), 0.5, ()).kind is FaultKind.OVERLAP
    assert judge_placement(scene(), row(2, step=1), 0.5, ()) is None


def test_an_added_body_needs_one_anchor_or_two_as_the_seventh():
    five, six, end, beside = row(5), row(6), disc(3.75, 5), disc(5.625, 6)
    assert judge_addition(scene(five), five, end, range(5), 0.5, ()) is None
    assert judge_addition(scene(five), five, end, range(1, 5), 0.5, ()).body == 5
    assert judge_addition(scene(six), six, end, range(6), 0.5, ()).kind is FaultKind.NOT_COHESIVE
    assert judge_addition(scene(six), six, beside, range(6), 0.5, ()) is None


def test_collisions_and_climbs_match_swept_bases_in_shapely():
    rng = random.Random(5)
    for _ in range(300):
        corner = random_corner(rng)
        body, other, end = scattered(rng, 3, [corner])
        path = ((end.x, end.y, body.facing),)
        ends = (body, body._replace(x=end.x, y=end.y))
        wide, narrow = (
            shapely.convex_hull(shapely.union_all([drawn(each, grown) for each in ends]))
            for grown in (0.0, -0.005)
        )
        table = scene(obstacles=[wall(corner)]).table
        climbs = path_length(table, body, path, FAR) > math.dist(body[:2], end[:2]) + 1
        strikes = bool(crossed(group(body), ((0, path),), group(other)))
        for found, shape in ((climbs, corner), (strikes, other)):
            assert (wide if found else narrow).intersects(drawn(shape)) == found

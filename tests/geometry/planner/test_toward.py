from math import dist

import pytest

from spearhead.geometry import Beyond, Closer, Extent, Limits, Polygon, Within, gap
from spearhead.geometry.planner import plan_toward
from tests.geometry.planner.scenes import OPEN, box, on, outcome, ranks, walled


def toward(scene, limits, x, y, formation=False):
    return outcome(scene, limits, plan_toward(scene, scene.groups[0], limits, x, y, formation))


@pytest.mark.parametrize("size", [(25, 25), (40, 40), (60, 35)])
@pytest.mark.parametrize("count", [1, 3, 5, 10])
def test_a_point_in_reach_is_reached(count, size):
    scene = on(OPEN, ranks(10, 4, count, size=size))
    assert dist(toward(scene, Limits(12, 0.5), 14, 12).centre, (14, 12)) < 0.3


def test_a_point_out_of_reach_takes_the_whole_distance():
    group = ranks(10, 2, 9, files=3)
    x, y = group.centre
    assert toward(on(OPEN, group), Limits(5, 0.5), x, 21).centre == pytest.approx(
        (x, y + 5), abs=0.01
    )


def test_a_line_closes_into_a_block_unless_it_keeps_formation():
    line = ranks(10, 4, 6, files=6)
    scene, limits = on(OPEN, line), Limits(10, 0.5)
    assert toward(scene, limits, 13, 9).radius < 0.65 * line.radius
    assert toward(scene, limits, 13, 9, True).radius == pytest.approx(line.radius, abs=0.01)


def test_a_point_off_the_table_gives_the_corner():
    group = toward(on(OPEN, ranks(4, 4)), Limits(10, 0.5), -5, -5)
    assert group.centre == pytest.approx((0.63, 0.63), abs=0.02)


def test_it_stops_at_a_zone_that_it_must_avoid():
    foes = ranks(10, 14, 5)
    limits = Limits(12, 0.5, avoid=(Beyond((foes,), 3, inclusive=True),))
    group = toward(on(OPEN, ranks(10, 4, 10), foes), limits, 12.7, 13)
    assert 3 <= gap(group, foes) < 3.05


def test_it_goes_round_a_zone_that_it_must_avoid():
    foe = ranks(15, 11)
    limits = Limits(16, 0.5, avoid=(Beyond((foe,), 3, inclusive=True),))
    assert toward(on(OPEN, ranks(15, 5), foe), limits, 15, 17).centre == (15, 17)


def test_it_goes_round_a_wall_too_tall_to_climb():
    scene = on(walled(box(12, 10, 18, 10.5), height=9), ranks(14, 6, 5, files=3))
    assert dist(toward(scene, Limits(14, 0.5), 15, 14).centre, (15, 14)) < 0.5


def test_it_climbs_a_wall_too_long_to_go_round():
    scene = on(walled(box(0, 10, 30, 10.5), height=2), ranks(15, 9))
    assert toward(scene, Limits(10, 0.5), 15, 20).centre[1] == pytest.approx(15, abs=0.02)


def test_it_jumps_down_when_it_cannot_pay_for_the_descent():
    scene = on(walled(box(0, 10, 30, 10.5), height=2), ranks(15, 9))
    assert 11.1 < toward(scene, Limits(5, 0.5), 15, 20).centre[1] < 11.3


def test_it_climbs_on_to_an_obstacle_that_can_be_stood_on_and_off_again():
    table = walled(box(10, 10, 20, 16), height=2, standable=True)
    up = toward(on(table, ranks(15, 8)), Limits(8, 0.5), 15, 13)
    assert (up.centre, up.bodies[0].elevation) == ((15, 13), 2)
    assert toward(on(table, up), Limits(8, 0.5), 15, 18).centre == (15, 18)


def test_a_flier_crosses_everything_in_a_straight_line():
    foes = ranks(12, 9, 5)
    scene = on(walled(box(0, 12, 30, 12.5)), ranks(15, 4), foes)
    limits = Limits(12, 0.5, flies=True, ends=(Beyond((foes,), 3, inclusive=True),))
    assert toward(scene, limits, 15, 15).centre == (15, 15)


def test_it_crosses_only_the_groups_that_it_passes():
    screen = ranks(0.7, 8, 22, files=22)
    scene = on(OPEN, ranks(15, 5), screen)
    assert toward(scene, Limits(8, 0.5), 15, 12).centre[1] < 8
    assert toward(scene, Limits(8, 0.5, passes=(screen,)), 15, 12).centre == (15, 12)


def test_the_bounds_on_the_end_outweigh_the_point():
    foe = ranks(15, 14)
    scene = on(OPEN, ranks(13, 6, 5, files=3), foe)
    engaged = Limits(8, 0.5, ends=(Within((foe,), 3, Extent.ANY, strict=True),))
    assert gap(toward(scene, engaged, 2, 2), foe) < 3
    edge = Polygon([(0, 0), (30, 0)])
    closer = Limits(5, 0.5, ends=(Closer(edge),))
    assert gap(toward(scene, closer, 15, 20), edge) < gap(scene.groups[0], edge)


def test_it_may_start_hidden_inside_a_zone():
    foe = ranks(15, 12)
    scene = on(walled(box(0, 10, 30, 10.5)), ranks(15, 8), foe)
    limits = Limits(5, 0.5, avoid=(Beyond((foe,), 6, unless_hidden=True),))
    assert toward(scene, limits, 15, 7).centre == (15, 7)


def test_forty_bodies_move_together():
    scene = on(walled(box(12, 12, 15, 12.5)), ranks(8, 3, 40, files=8, size=(25, 25)))
    assert toward(scene, Limits(8, 0.5), 12, 20).centre[1] > 9


def test_a_group_in_a_corner_of_a_wall_comes_out_sideways():
    table = walled(box(9, 9, 16, 9.5), box(9, 9.5, 9.5, 12))
    group = ranks(10.1, 10.1, 10, size=(25, 25))
    assert dist(toward(on(table, group), Limits(9, 0.5), 16, 3).centre, (16, 3)) < 6

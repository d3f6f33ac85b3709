from math import dist

import pytest

from spearhead.geometry import (
    Beyond,
    Extent,
    Group,
    Polygon,
    Within,
    gap,
    gaps,
    is_cohesive,
    judge_placement,
)
from spearhead.geometry.planner import plan_addition, plan_placement
from tests.geometry.planner.scenes import OPEN, box, on, ranks, walled

STRIP = (Within((box(0, 0, 30, 5),), 0, Extent.WHOLLY),)
EDGES = tuple(Polygon(edge) for edge in box(0, 0, 30, 22).edges)


def place(scene, group, bounds=(), near=None):
    placed = plan_placement(scene, group, 0.5, bounds, near)
    assert placed is not None
    assert judge_placement(scene, placed, 0.5, bounds) is None
    assert [body[3:6] for body in placed.bodies] == [body[3:6] for body in group.bodies]
    return placed


@pytest.mark.parametrize("count", [1, 2, 5, 7, 10, 20, 40])
def test_a_block_in_the_open_is_centred_on_the_point(count):
    assert dist(place(on(OPEN), ranks(0, 0, count), near=(12, 9)).centre, (12, 9)) < 0.01


def test_a_block_survives_the_loss_of_any_one_body():
    bodies = place(on(OPEN), ranks(0, 0, 6)).bodies
    assert all(is_cohesive(Group(bodies[:i] + bodies[i + 1 :]), 0.5) for i in range(6))


@pytest.mark.parametrize(
    ("count", "size"), [(5, (60, 35)), (1, (120, 92)), (1, (170, 105)), (20, (32, 32))]
)
def test_it_fits_a_strip_and_comes_near_a_point_outside_it(count, size):
    placed = place(on(OPEN), ranks(0, 0, count, size=size), STRIP, (20, 15))
    assert abs(placed.centre[0] - 20) < 2


def test_a_base_wider_than_the_strip_has_no_place():
    assert plan_placement(on(OPEN), ranks(0, 0, size=(130, 130)), 0.5, STRIP) is None


def test_an_oval_turns_to_fit_a_slanting_strip():
    strip = box(-10, -1, 10, 1).posed(15, 11, 36)
    placed = place(on(OPEN), ranks(0, 0, 2, size=(75, 42)), (Within((strip,), 0, Extent.WHOLLY),))
    assert placed.bodies[0].facing % 180 == 36


def test_a_whole_army_fits_a_strip_with_a_wall_in_it():
    scene = on(walled(box(7, 4, 13, 4.5)))
    for count, width in ((1, 100), (3, 50), (5, 40), (1, 40), (10, 32), (10, 32)):
        placed = place(scene, ranks(0, 0, count, size=(width, width)), STRIP, (15, 5))
        scene = on(scene.table, *scene.groups, placed)


def test_it_looks_further_when_the_nearest_room_is_too_small():
    rooms = (Within((box(0, 0, 3, 3), box(20, 12, 28, 20)), 0, Extent.WHOLLY),)
    assert place(on(OPEN), ranks(0, 0, 10), rooms, (1, 1)).centre[0] > 20


def test_each_body_by_an_edge_and_far_from_a_foe():
    foe = ranks(13, 3, 5)
    place(
        on(OPEN, foe), ranks(0, 0, 10), (Within(EDGES, 1, Extent.EACH), Beyond((foe,), 9)), (15, 1)
    )


def test_wholly_near_another_group():
    friend = ranks(15, 11)
    place(on(OPEN, friend), ranks(0, 0, 10), (Within((friend,), 3, Extent.WHOLLY),), (2, 2))


def test_outside_an_area():
    half = box(0, 0, 30, 11)
    assert gap(place(on(OPEN), ranks(0, 0, 5), (Beyond((half,), 6),), (15, 2)), half) > 6


def test_mixed_bases_keep_their_order():
    group = Group(ranks(0, 0, 7).bodies + ranks(0, 0, 2, size=(90, 52)).bodies)
    place(on(OPEN), group, STRIP)


def test_a_seventh_body_is_added_beside_two_anchors():
    group = ranks(10, 10, 6, files=6)
    body = plan_addition(on(OPEN, group), group, group.bodies[0], (0, 1, 2), 0.5, (), (25, 10))
    assert sum(each <= 0.5 for each in gaps(group, Group((body,)))[:3]) == 2


def test_no_body_is_added_where_there_is_no_room():
    group, foe = ranks(10, 10), ranks(10, 12)
    bounds = (Beyond((foe,), 6),)
    assert plan_addition(on(OPEN, group, foe), group, group.bodies[0], (0,), 0.5, bounds) is None


@pytest.mark.parametrize("size", [(60, 35), (75, 42), (90, 52), (105, 70), (120, 92), (170, 105)])
@pytest.mark.parametrize("facing", [0, 90])
@pytest.mark.parametrize("far_corner", [(30, 11), (30, 0)])
def test_any_oval_finds_a_place_in_its_own_half(size, facing, far_corner):
    line = [(0, 22 - far_corner[1]), far_corner]
    own, other = Polygon([*line, (30, 0), (0, 0)]), Polygon([*line, (30, 22), (0, 22)])
    bounds = (Within((own,), 0, Extent.WHOLLY), Beyond((other,), 6))
    place(on(walled(box(12, 4.5, 18, 5))), ranks(0, 0, size=size, facing=facing), bounds)

import pytest

from spearhead.geometry import Circle, Extent, Limits, Within, gap, gaps
from spearhead.geometry.planner import plan_contact
from tests.geometry.planner.scenes import OPEN, box, on, outcome, ranks, walled


def limits_for(target, distance):
    return Limits(distance, 0.5, ends=(Within((target,), 0.5, Extent.ANY, seen=True),))


def contact(scene, distance):
    group, target = scene.groups[:2]
    limits = limits_for(target, distance)
    move = plan_contact(scene, group, limits, target)
    return None if move is None else outcome(scene, limits, move)


@pytest.mark.parametrize("size", [(25, 25), (50, 50), (75, 42)])
@pytest.mark.parametrize("count", [1, 5, 10])
def test_it_succeeds_with_just_enough_distance_and_not_with_less(count, size):
    group, target = ranks(8, 2, count, size=size), ranks(14, 16, 3)
    scene, needed = on(OPEN, group, target), gap(group, target) - 0.5
    assert gap(contact(scene, needed + 0.02), target) <= 0.5
    assert contact(scene, needed - 0.02) is None


def test_exactly_enough_distance_is_enough():
    group = ranks(15, 4, size=(50.8, 50.8))
    assert contact(on(OPEN, group, ranks(15, 13.5, size=(50.8, 50.8))), 7) is not None


def test_every_body_comes_in_range_when_there_is_distance_to_spare():
    target = ranks(15, 16)
    assert max(gaps(contact(on(OPEN, ranks(14, 6, 12, files=3), target), 12), target)) < 3


def test_it_goes_round_a_screen():
    scene = on(OPEN, ranks(14, 5, 3), ranks(15, 13), ranks(13.7, 10, 3))
    assert contact(scene, 9) is not None


def test_a_wall_costs_its_climb():
    scene = on(walled(box(0, 10, 30, 10.5), height=2), ranks(15, 8), ranks(15, 15))
    assert contact(scene, 9) is None
    assert contact(scene, 10) is not None


def test_the_rest_string_out_behind_a_leader_that_takes_a_narrow_gap():
    table = walled(box(0, 10, 14.3, 10.5), box(15.7, 10, 30, 10.5), height=9)
    assert contact(on(table, ranks(12.3, 8, 5), ranks(15, 15)), 6) is not None


def test_the_target_may_be_a_circle():
    scene, target = on(OPEN, ranks(10, 4, 5)), Circle(12, 12, 1)
    limits = Limits(8, 0.5)
    assert (
        gap(outcome(scene, limits, plan_contact(scene, scene.groups[0], limits, target)), target)
        <= 0.5
    )

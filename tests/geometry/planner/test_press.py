from spearhead.geometry import Extent, Group, Limits, NoFurther, Within, gap, gaps
from spearhead.geometry.planner import plan_press
from tests.geometry.planner.scenes import OPEN, on, outcome, ranks


def press(scene):
    group, target, *_ = scene.groups
    engaged = [Within((each,), 3, Extent.ANY, True, True) for each in scene.groups[1:]]
    limits = Limits(3, 0.5, ends=(NoFurther(target), *engaged))
    move = plan_press(scene, group, limits, target)
    return move, outcome(scene, limits, move)


def in_range(group, target):
    return sum(each < 3 for each in gaps(group, target))


def test_a_group_wholly_in_range_stays():
    assert press(on(OPEN, ranks(10, 10, 5), ranks(10, 8, 5)))[0] == ()


def test_rear_ranks_come_in_range():
    group, target = ranks(10, 10, 12, files=3), ranks(10, 8, 3)
    assert in_range(group, target) == 6
    assert in_range(press(on(OPEN, group, target))[1], target) >= 11


def test_a_loose_file_closes_up():
    group, target = ranks(10, 10, 3, files=1, spacing=0.45), ranks(10, 6.5)
    assert in_range(group, target) == 1
    assert in_range(press(on(OPEN, group, target))[1], target) == 3


def test_it_stays_engaged_with_a_second_group():
    group, target, other = ranks(10, 10, 6, files=6), ranks(7, 10), ranks(20.5, 10)
    _, after = press(on(OPEN, group, target, other))
    assert gap(after, other) < 3


def test_a_broken_group_joins_up():
    group = Group(ranks(10, 10, 2).bodies + ranks(14, 10, 2).bodies)
    move, _ = press(on(OPEN, group, ranks(10, 8, 5)))
    assert move

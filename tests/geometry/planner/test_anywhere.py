from spearhead.geometry import Beyond, Extent, Group, Limits, Within, gap
from spearhead.geometry.planner import plan_any
from tests.geometry.planner.scenes import OPEN, on, outcome, ranks


def retreat(distance, *foes):
    return Limits(distance, 0.5, ends=(Beyond(foes, 3, inclusive=True),))


def test_staying_is_a_move_when_it_is_legal():
    scene = on(OPEN, ranks(10, 10, 5))
    assert plan_any(scene, scene.groups[0], Limits(5, 0.5)) == ()


def test_it_finds_the_one_way_out():
    group, above, below = ranks(1, 10, 4, files=2), ranks(1, 8, 2), ranks(1, 13.4, 2)
    scene, limits = on(OPEN, group, above, below), retreat(6, above, below)
    after = outcome(scene, limits, plan_any(scene, group, limits))
    assert min(gap(after, above), gap(after, below)) >= 3


def test_there_is_none_when_the_distance_is_too_short():
    group, foes = ranks(10, 10, 10), ranks(10, 8.5, 5)
    assert plan_any(on(OPEN, group, foes), group, retreat(2, foes)) is None


def test_it_stretches_to_meet_two_bounds():
    group, left, right = ranks(13, 10, 6, files=3), ranks(7, 11), ranks(22, 11)
    ends = tuple(Within((each,), 3, Extent.ANY, strict=True) for each in (left, right))
    scene, limits = on(OPEN, group, left, right), Limits(6, 0.5, ends=ends)
    after = outcome(scene, limits, plan_any(scene, group, limits))
    assert max(gap(after, left), gap(after, right)) < 3


def test_it_gathers_a_broken_group():
    group = Group(ranks(5, 10, 4, files=2).bodies + ranks(12, 10, 4, files=2).bodies)
    scene, limits = on(OPEN, group), Limits(3, 0.5)
    assert outcome(scene, limits, plan_any(scene, group, limits)).radius < group.radius

import math
import pickle
import random

import pytest
import shapely

from spearhead.geometry import (
    Circle,
    Polygon,
    contains,
    gap,
    gap_up_to,
    gaps,
    snap,
    under,
    wholly_within,
    within,
)
from spearhead.geometry.memory import CAPACITY
from tests.geometry.helpers import box, disc, drawn, group, oval, random_body, random_corner, row


def test_the_exact_distance_is_within_but_not_under():
    assert within(3.001, 3)
    assert not within(3.003, 3)
    assert not under(2.999, 3)
    assert under(2.997, 3)
    assert snap(1.0004) == 1


def test_a_gap_is_left_unmeasured_only_if_it_is_clearly_over_the_limit():
    assert gap_up_to(row(1), group(disc(9, 5)), 2.999) == 3
    assert gap_up_to(row(1), group(disc(9, 5)), 2.9) == math.inf


def test_gaps_run_from_rim_to_rim():
    assert gaps(row(2), group(disc(10, 5))) == (4, 2.75)
    assert gap(group(oval(5, 5)), group(disc(10, 5))) == 2.5
    assert gap(group(oval(5, 5, 90)), group(disc(10, 5))) == 3.5
    assert gap(Polygon([(0, 0), (30, 0)]), row(2)) == 4.5
    assert gap(Circle(0, 0, 1), Circle(3, 4, 0)) == 4
    assert gap(row(1), box(0, 0, 20, 20)) == 0
    assert gap(box(0, 4, 9, 5), box(4, 0, 5, 9)) == 0


def test_an_empty_group_is_nowhere():
    assert gap(group(), row(2)) == gap(Circle(0, 0, 1), group()) == math.inf
    assert gaps(row(1), group()) == (math.inf,)
    assert not wholly_within(group(), [box(0, 0, 9, 9)])


def test_elevation_counts_between_bodies_unless_flat():
    above, below = group(disc(5, 5, elevation=4)), group(disc(9, 5))
    assert gap(above, below) == 5
    assert gaps(above, below, flat=True) == (3,)
    assert gap(above, Circle(9, 5, 0.5)) == 3


def test_a_group_keeps_a_bounded_memory_and_pickles_without_it():
    still = row(2)
    for x in range(2 * CAPACITY):
        gap(still, group(disc(x, 9)))
    assert len(still.measured) <= CAPACITY
    copy = pickle.loads(pickle.dumps(still))
    assert (copy.bodies, copy.measured) == (still.bodies, {})


def test_gaps_match_shapely():
    rng = random.Random(1)
    for _ in range(400):
        one, other, corner = random_body(rng, 7, 13), random_body(rng, 7, 13), random_corner(rng)
        second = random_corner(rng)
        for a, b in ((one, other), (one, corner), (corner, second)):
            shapes = [each if isinstance(each, Polygon) else group(each) for each in (a, b)]
            assert gap(*shapes) == pytest.approx(drawn(a).distance(drawn(b)), abs=0.001)


def test_wholly_within_counts_the_far_rim():
    assert wholly_within(row(1), [Circle(10, 5, 0)], 5.5)
    assert not wholly_within(row(1), [Circle(10, 5, 0)], 5.49)


def test_a_base_may_straddle_two_shapes_but_not_a_gap_or_a_hole():
    base = group(disc(5, 5, radius=1))
    assert wholly_within(base, [box(0, 0, 5, 9), box(5, 0, 9, 9)])
    assert not wholly_within(base, [box(0, 0, 5, 9), box(5.05, 0, 9, 9)])
    frame = [box(0, 0, 5.2, 9), box(5.3, 0, 9, 9), box(0, 0, 9, 5.2), box(0, 5.3, 9, 9)]
    assert not wholly_within(base, frame)


def test_wholly_within_matches_shapely():
    rng = random.Random(2)
    verdicts = []
    for _ in range(200):
        body, corner, reach = random_body(rng), random_corner(rng), rng.uniform(0.5, 4)
        sources = [random_body(rng), random_body(rng)]
        union = shapely.union_all([drawn(each) for each in (corner, *sources)])
        verdicts.append(wholly_within(group(body), [corner, group(*sources)], reach))
        slack = 0.01 if verdicts[-1] else -0.01
        assert union.buffer(reach + slack, quad_segs=32).contains(drawn(body)) == verdicts[-1]
    assert 40 < sum(verdicts) < 160


def test_contains_allows_a_shared_edge_but_not_a_bridged_notch():
    notched = Polygon([(0, 0), (9, 0), (9, 9), (6, 9), (6, 3), (5, 3), (5, 9), (0, 9)])
    assert contains(notched, box(0, 0, 9, 3))
    assert not contains(notched, box(1, 4, 7, 5))
    assert contains(notched, Circle(2, 2, 2))
    assert not contains(notched, Circle(2, 2, 2.01))


def test_a_polygon_is_turned_and_then_moved():
    assert box(0, 0, 2, 4).posed(10, 10, 90).centre == pytest.approx((8, 11))
    with pytest.raises(ValueError, match="at least two points"):
        Polygon([(0, 0)])

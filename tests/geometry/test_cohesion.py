import random
from itertools import combinations

from spearhead.geometry import fewest_to_remove, is_cohesive, removal_order
from tests.geometry.helpers import disc, group, row


def without(whole, removed):
    return group(*(body for index, body in enumerate(whole.bodies) if index not in removed))


def test_exactly_the_reach_is_cohesive():
    assert is_cohesive(row(2, step=1.5), 0.5)
    assert not is_cohesive(row(2, step=1.51), 0.5)


def test_two_pairs_are_not_one_group():
    pairs = group(*row(2).bodies, *row(2, y=8).bodies)
    assert fewest_to_remove(pairs, 0.5) == [(0, 1), (2, 3)]


def test_seven_bodies_need_two_neighbours_each():
    assert is_cohesive(row(6), 0.5)
    assert fewest_to_remove(row(7), 0.5) == [(0,), (6,)]
    assert len(fewest_to_remove(row(40), 0.5)) == 35


def test_fewest_to_remove_matches_trying_every_set():
    rng = random.Random(4)
    spots = [disc(1.25 * x + 0.625 * (y % 2), 1.1 * y) for x in range(4) for y in range(3)]
    for _ in range(40):
        whole = group(*rng.sample(spots, rng.randint(1, 9)))
        for count in range(len(whole)):
            sets = combinations(range(len(whole)), count)
            if expected := [each for each in sets if is_cohesive(without(whole, each), 0.5)]:
                break
        assert fewest_to_remove(whole, 0.5) == expected


def test_removal_follows_the_preference_without_splitting_the_group():
    assert removal_order(row(5), 0.5, 3, [2, 1, 0, 3, 4]) == (0, 1, 2)
    assert removal_order(row(2), 0.5, 5, [1]) == (1, 0)


def test_removal_strands_the_fewest_when_a_split_cannot_be_avoided():
    split = group(*row(3).bodies, *row(2, y=8).bodies)
    assert removal_order(split, 0.5, 1, range(5)) == (3,)

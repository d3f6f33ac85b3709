import random

import shapely

from spearhead.geometry import any_sighted, screened, sighted
from tests.geometry.helpers import box, disc, drawn, group, random_corner, scattered, scene, wall

SCREEN = box(7, 0, 7.5, 10)


def can_see(observer, target, *others, obstacles=()):
    return any_sighted(scene(observer, target, *others, obstacles=obstacles), observer, target)


def test_only_a_taller_body_of_another_group_blocks():
    observer, target = group(disc(5, 5)), group(disc(10, 5))
    giant = disc(7.5, 5, radius=1, height=5)
    assert not can_see(observer, target, group(giant))
    assert can_see(observer, target, group(giant._replace(height=1.5)))
    both = group(disc(5, 5), giant)
    assert sighted(scene(both, target), both, target) == (True, True)


def test_a_slit_lets_sight_through_but_bases_in_contact_do_not():
    observer, target = group(disc(5, 5.2)), group(disc(10, 4.9))
    assert not can_see(observer, target, group(disc(7, 4, 1, 5), disc(7, 6, 1, 5)))
    assert can_see(observer, target, group(disc(7, 4, 1, 5), disc(7, 6.02, 1, 5)))


def test_a_wall_blocks_unless_it_is_broken_or_either_group_is_airborne():
    observer, target = group(disc(5, 5)), group(disc(10, 5))
    assert not can_see(observer, target, obstacles=[wall(SCREEN)])
    assert can_see(observer, target, obstacles=[wall(SCREEN, opaque=False)])
    assert can_see(observer, group(disc(10, 5), airborne=True), obstacles=[wall(SCREEN)])


def test_a_tall_body_sees_over_a_wall_but_not_into_its_shadow():
    giant = group(disc(5, 5, height=5))
    assert can_see(giant, group(disc(12, 5)), obstacles=[wall(SCREEN)])
    assert not can_see(giant, group(disc(8, 5)), obstacles=[wall(SCREEN)])


def test_the_same_body_must_be_in_reach_and_visible():
    observer, target = group(disc(6, 5)), group(disc(9, 5), disc(6, 12))
    table = scene(observer, target, obstacles=[wall(SCREEN)])
    assert sighted(table, observer, target, 3) == (False,)
    assert sighted(table, observer, target, 6) == (True,)
    assert sighted(table, observer, target, 6, strict=True) == (False,)


def test_a_strict_reach_is_horizontal():
    observer, target = group(disc(5, 5, elevation=4)), group(disc(8, 5))
    assert any_sighted(scene(observer, target), observer, target, 3, strict=True)
    assert not any_sighted(scene(observer, target), observer, target, 3)


def test_an_observer_is_screened_only_from_every_target():
    observers = group(disc(5, 5), disc(5, 13))
    assert screened(observers, group(disc(10, 5), disc(10, 9)), [SCREEN]) == (True, False)
    assert screened(group(disc(6.5, 5)), group(disc(2, 5)), [SCREEN]) == (False,)


def test_sight_is_mutual_and_matches_lines_drawn_in_shapely():
    rng = random.Random(3)
    verdicts = []
    for _ in range(120):
        corner = random_corner(rng)
        one, other, *rest = scattered(rng, 8, [corner])
        crowd = [body._replace(height=9) for body in rest]
        arguments = {"obstacles": [wall(corner, 9)]}
        verdicts.append(can_see(group(one), group(other), group(*crowd), **arguments))
        assert can_see(group(other), group(one), group(*crowd), **arguments) == verdicts[-1]
        # Sampling misses slits, so the oracle leans towards the verdict by a little.
        lean = -0.08 if verdicts[-1] else 0.01
        solid = shapely.union_all([drawn(each).buffer(lean) for each in (corner, *crowd)])
        shapely.prepare(solid)
        starts, ends = (drawn(body, -0.006).exterior.coords[::6] for body in (one, other))
        lines = shapely.linestrings([(start, end) for start in starts for end in ends])
        assert (not shapely.intersects(solid, lines).all()) == verdicts[-1]
    assert 20 < sum(verdicts) < 100

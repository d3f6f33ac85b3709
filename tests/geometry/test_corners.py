import random

from spearhead.geometry import Circle, gap, within
from spearhead.geometry.corners import Margin
from tests.geometry.helpers import box, random_corner


def test_a_margin_has_the_points_and_corners_that_are_within_its_distance():
    rng, piece, verdicts = random.Random(0), box(-1, -0.5, 1, 0.5), set()
    for _ in range(200):
        shapes, inches = (random_corner(rng), Circle(4, 4, 1)), rng.choice([0, 1, 3])
        margin, pose = Margin(shapes, inches), (rng.uniform(2, 16), rng.uniform(2, 16), 30)
        points = [pose[:2], *piece.posed(*pose).points]
        near = [any(within(gap(Circle(*p, 0), s), inches) for s in shapes) for p in points]
        assert margin.has_point(*pose[:2]) == near[0]
        assert margin.has_corner(piece, pose) == any(near[1:])
        verdicts.add((near[0], any(near[1:])))
    assert {(True, True), (False, True), (False, False)} <= verdicts

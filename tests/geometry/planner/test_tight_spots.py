from math import dist

import pytest

from spearhead.geometry import Beyond, Extent, Limits, Polygon, Within, gap
from spearhead.geometry.planner import plan_any, plan_contact, plan_toward, shortest_contact
from tests.geometry.planner.scenes import OPEN, box, on, outcome, ranks, walled

OVAL = (120, 60)  # 4.7" by 2.4"
# Too tall to climb, and 3" short of the table's left edge.
CLIFF = walled(box(3, 8, 30, 8.5), height=20)


def charge(target, inches):
    return Limits(inches, 0.5, ends=(Within((target,), 0.5, Extent.ANY, seen=True),))


def test_an_oval_turns_to_pass_between_a_wall_and_the_edge():
    scene, limits = on(CLIFF, ranks(3, 5, size=OVAL, facing=0)), Limits(12, 0.5)
    (body,) = outcome(scene, limits, plan_toward(scene, scene.groups[0], limits, 2, 20)).bodies
    assert body.facing % 180 == 90
    assert 11 < body.y < 15  # A straight move would reach 17: the turn was paid for.


def test_an_oval_takes_the_long_way_round_to_a_gap():
    scene, limits = on(CLIFF, ranks(5, 6.7, size=OVAL, facing=0)), Limits(16, 0.5)
    assert outcome(scene, limits, plan_toward(scene, scene.groups[0], limits, 8, 20)).centre[1] > 9


def test_an_oval_keeps_its_facing_in_the_open():
    scene, limits = on(OPEN, ranks(5, 5, size=OVAL, facing=0)), Limits(10, 0.5)
    (body,) = outcome(scene, limits, plan_toward(scene, scene.groups[0], limits, 5, 20)).bodies
    assert (body.facing, body.y) == (0, pytest.approx(15, abs=0.02))


def test_an_oval_turns_to_charge_through_a_gap_if_the_distance_pays_for_it():
    mover, target = ranks(3, 5, size=OVAL, facing=0), ranks(1.5, 13)
    scene = on(CLIFF, mover, target)
    inches, move = shortest_contact(scene, mover, charge(target, 12), target)
    assert inches > gap(mover, target) + 1
    assert gap(outcome(scene, charge(target, inches), move), target) <= 0.5
    assert plan_contact(scene, mover, charge(target, inches - 1), target) is None


def test_an_oval_turns_when_that_is_its_only_way_to_retreat():
    mover, enemy = ranks(2.5, 5.4, size=OVAL, facing=0), ranks(2.5, 2.2)
    table = walled(box(3, 8, 30, 8.5), box(6, 0, 6.5, 8), height=20)
    scene = on(table, mover, enemy)
    limits = Limits(10, 0.5, ends=(Beyond((enemy,), 4.5, inclusive=True),))
    assert gap(outcome(scene, limits, plan_any(scene, mover, limits)), enemy) >= 4.49


@pytest.mark.parametrize(("inches", "crosses"), [(10, True), (6, False)])
def test_a_large_base_vaults_a_wall_that_it_cannot_get_round(inches, crosses):
    corner = Polygon([(0.5, 4.6), (1, 4.6), (1, 5.4), (3.5, 5.4), (3.5, 5.9), (0.5, 5.9)])
    mover, friends = ranks(2.9, 2.7, size=(120, 92), facing=0), ranks(6.2, 1, 6, 1)
    scene, limits = on(walled(corner, height=2), mover, friends), Limits(inches, 0.5)
    end = outcome(scene, limits, plan_toward(scene, mover, limits, 4, 12))
    assert (dist(end.centre, mover.centre) > 4) == crosses

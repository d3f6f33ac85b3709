"""Combat range is a cylinder in every ability (Core Rules 7). Other ranges are on the slant."""

import pytest

from spearhead.abilities import (
    GENERAL,
    OUTSIDE_COMBAT_RANGES,
    THIS,
    Passive,
    each_within,
    in_combat_range,
    ward,
    wholly_in_combat_range,
    within,
)
from spearhead.geometry import Group
from tests.made_up import duel, scroll, skirmish
from tests.table import Table


def lift(t, unit, inches=2):
    bodies = tuple(body._replace(elevation=inches) for body in unit.shape.bodies)
    t.state.stand(unit, Group(bodies))


@pytest.mark.parametrize(("gap", "needs"), [(2.5, 5), (3, 6)])
def test_a_bodyguard_on_a_hill_guards_its_general(gap, needs):
    t = Table("deathrattle-tomb-host")
    king = t.place("Wight King", 10, 5)
    lift(t, t.place_below("Barrow Guard", king, gap, models=1))
    assert t.ward(king) == needs


@pytest.mark.parametrize(
    ("where", "gap", "holds"),
    [
        (in_combat_range(GENERAL), 2.5, True),
        (wholly_in_combat_range(GENERAL), 1.9, True),
        (wholly_in_combat_range(GENERAL), 2.1, False),
        (within(3, GENERAL), 2.5, False),
        (each_within(3, GENERAL), 2, True),
    ],
)
def test_only_combat_range_ignores_height(where, gap, holds):
    guard = scroll("Guard", abilities=(Passive("Near", ward(THIS, 5, when=where)),))
    t = skirmish([scroll("Boss"), guard], [scroll("Foe")])
    unit = t.place_below("Guard", t.place("Boss", 10, 5), gap)
    lift(t, unit)
    assert (t.ward(unit) == 5) is holds


def test_a_unit_under_an_enemy_on_a_hill_is_not_outside_its_combat_range():
    wary = Passive("Wary", ward(THIS, 5, when=OUTSIDE_COMBAT_RANGES))
    t, red, blue = duel(scroll("Reds", abilities=(wary,)), gap=2.5)
    lift(t, blue)
    assert t.ward(red) is None

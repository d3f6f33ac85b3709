import pytest

from spearhead.engine import stats
from tests.answers import anywhere, by
from tests.table import Table


def table(*options):
    return Table("helforge-host", options=options)


POWER = "Daemonic Power"


def test_harness_daemonic_power():
    t = table()
    despot, engine = t.place("War Despot", 3, 3), t.place("Dominator", 20, 5)
    t.set_mark(POWER, 2, despot)
    t.skip_to("hero", active=0, round=3)
    t.stage("active", engine, engine, engine, despot)
    assert (t.mark(POWER, despot), t.mark(POWER, engine)) == (1, 3)
    assert engine.key not in t.decisions[-1].options


def test_grinding_advance():
    t = table("Grinding Advance")
    moved, still = t.place("Infernal Cohort", 3, 3), t.place("Infernal Cohort", 13, 3)
    t.skip_to("deployment")
    t.use("Grinding Advance", None, [moved], by(0, 3))
    t.skip_to("charge", active=0)
    assert (t.can_use("Charge", moved), t.can_use("Charge", still)) == (False, True)
    t.skip_to("charge", active=0)
    assert t.can_use("Charge", moved)


def test_suppressive_bombardment():
    t = table("Suppressive Bombardment")
    bombard, ogors = t.place("Tormentor", 5, 5), t.place("Rat Ogors", 5, 15)
    t.skip_to("shooting")
    assert not t.can_use("Suppressive Bombardment")
    t.use("Shoot", bombard, dice=[3, 1, 1, 1, 3, 1, 1])
    t.use("Suppressive Bombardment")
    t.skip_to("charge", active=1)
    t.use("Charge", ogors, dice=[2])
    t.skip_to("hero")
    assert t.modifier(stats.CHARGE_DICE, ogors) == 0


def test_scroll_of_petrification():
    t = table("Scroll of Petrification")
    despot = t.place("War Despot", 3, 3)
    t.hand("Inspiring Presence")
    t.use("Scroll of Petrification", despot)
    assert not t.can_use("Inspiring Presence")
    t.skip_to("movement")
    assert (t.ward(despot), t.can_use("Normal Move", despot)) == (2, False)
    t.skip_to("hero")
    assert t.ward(despot) is None


def test_chalice_of_darkness():
    t = table("Chalice of Darkness")
    despot, ogors = t.place("War Despot", 5, 5), t.place("Rat Ogors", 5, 15)
    t.skip_to("shooting")
    t.use("Chalice of Darkness", despot, dice=[3])
    t.skip_to("shooting", active=0)
    assert (ogors.damage, t.can_use("Chalice of Darkness", despot)) == (3, False)


def test_talisman_of_obsidian():
    t = table("Talisman of Obsidian")
    despot, seer = t.place("War Despot", 5, 5), t.place("Grey Seer", 5, 15)
    t.hand("Scroll of Arcane Bolt", side=1)
    t.skip_to("hero")
    t.use("Wither", seer, dice=[3, 3, 2])
    assert despot.damage == 1
    t.use("Scroll of Arcane Bolt", seer, dice=[2, 2])
    assert despot.damage == 3


def test_amulet_of_burning_hate():
    t = table("Amulet of Burning Hate")
    despot, rats = t.place("War Despot", 5, 5), t.place("Clanrats", 5, 15)
    t.skip_to("combat")
    t.use("Amulet of Burning Hate", despot)
    assert t.attack(despot, rats).critical_on == 5
    t.skip_to("combat")
    assert t.attack(despot, rats).critical_on == 6


def test_black_hearted_conqueror():
    t = table()
    despot, near, far = (
        t.place("War Despot", 3, 3),
        t.place("Infernal Cohort", 5, 3),
        t.place("Infernal Cohort", 9, 6),
    )
    assert (t.ward(near), t.ward(far)) == (None, None)
    t.set_mark(POWER, 1, despot)
    assert (t.ward(near), t.ward(far)) == (6, None)
    t.set_mark(POWER, 2, despot)
    t.set_mark(POWER, 2, near)
    assert (t.ward(near), t.ward(far)) == (5, 6)


def test_daemonic_strength():
    t = table()
    engine, rats = t.place("Dominator", 5, 5), t.place("Clanrats", 5, 15)
    assert (t.move(engine), t.attack(engine, rats).attacks) == (6, 3)
    t.set_mark(POWER, 2, engine)
    assert (t.move(engine), t.attack(engine, rats).attacks) == (8, 5)
    assert t.attack(engine, rats, ranged=True).attacks == 7


def test_calculated_trajectory():
    t = table()
    bombard = t.place("Tormentor", 5, 3)
    foes = t.place("Clanrats", 5, 19), t.place("Clanrats", 12, 3), t.place("Rat Ogors", 20, 19)
    assert [t.attack(bombard, foe, ranged=True).hit for foe in foes] == [2, 3, 3]


def test_ruinous_bombardment():
    t = table()
    bombard, target, near = (
        t.place("Tormentor", 5, 3),
        t.place("Clanrats", 5, 15),
        t.place("Clanrats", 13, 15),
    )
    t.place("Grey Seer", 28, 15)
    t.set_mark(POWER, 1, bombard)
    t.skip_to("shooting")
    assert not t.can_use("Ruinous Bombardment", bombard)
    t.use("Shoot", bombard, target, dice=[1] * 4)
    t.use("Ruinous Bombardment", bombard, near, dice=[2, 3])
    assert list(t.decisions[-1].options.values()) == [near]
    assert (t.control_score(target), t.control_score(near)) == (10, 7)


def test_strike_the_gongs():
    t = table()
    plain, gonged = (
        t.place("Infernal Cohort", 3, 3, models=2),
        t.place("Infernal Cohort", 13, 3, models=2),
    )
    assert not t.can_use("Strike the Gongs", plain)
    t.use("Strike the Gongs", gonged, anywhere, dice=[2])
    assert (len(gonged.alive), t.mark("Gong Carrier", gonged)) == (4, 0)


@pytest.mark.parametrize(("points", "ward", "shrugs"), [(1, 6, False), (2, 5, False), (3, 5, True)])
def test_daemonic_resilience(points, ward, shrugs):
    t = table()
    cohort = t.place("Infernal Cohort", 3, 3)
    assert t.ward(cohort) is None
    t.set_mark(POWER, points, cohort)
    assert (t.ward(cohort), t.has(stats.IGNORES_FIRST_DAMAGE, cohort)) == (ward, shrugs)

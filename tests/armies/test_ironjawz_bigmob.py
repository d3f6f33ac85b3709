import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.rules.control import contests
from tests.answers import by, row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "ironjawz-bigmob"


def test_ere_we_go():
    t = Table(ARMY)
    (brutes,) = muster(t)
    assert (brutes.name, wait_for(t, "'Ere We Go!", brutes)) == ("Brutes", 3)
    t.use("'Ere We Go!", brutes, row(10, 15))
    assert brutes.on_table


def test_mighty_destroyers():
    t = Table(ARMY)
    boss = t.place("Megaboss", 10, 5)
    rats = t.place_below("Clanrats", boss, gap=5)
    t.use("Mighty Destroyers", None, by(0, 3))
    assert (t.gap(boss, rats) < 3, t.can_use("Mighty Destroyers")) == (True, False)
    t.skip_to("hero")
    with pytest.raises(IllegalChoiceError, match="in combat"):
        t.use("Mighty Destroyers", None, by(0, -3))


def test_natural_disaster():
    t = Table(ARMY, options=["Natural Disaster"])
    boss, rats = t.place("Megaboss", 10, 5), t.place("Clanrats", 10, 15)
    t.charged(boss, 7)
    assert t.attack(boss, rats).attacks == 8
    t.charged(boss, 8)
    assert t.attack(boss, rats).attacks == 9
    t.skip_to("hero")
    assert t.attack(boss, rats).attacks == 8


def test_a_proper_ruckus():
    t = Table(ARMY, options=["A Proper Ruckus"])
    boss, boyz = t.place("Megaboss", 5, 5), t.place("Ardboyz", 10, 5)
    t.did(t.place("Brutes", 20, 5), "set up")
    t.use("Mighty Destroyers", None, boss, "A Proper Ruckus", boyz, by(0, 3), by(0, 2))
    assert [unit.shape.bodies[0].y for unit in (boss, boyz)] == [7, 8]


def test_armour_of_gork():
    t = Table(ARMY, options=["Armour of Gork"])
    assert (t.ward(t.place("Megaboss", 5, 5)), t.ward(t.place("Ardboyz", 10, 5))) == (6, None)


def test_trophy_skulls():
    t = Table(ARMY, options=["Trophy Skulls"])
    boss, boy = t.place("Megaboss", 5, 5), t.place("Ardboyz", 10, 5, models=1)
    assert (t.control_score(boss), t.control_score(boy)) == (5, 1)


def test_mega_bossy():
    t = Table(ARMY, options=["Mega Bossy"])
    boss, near, far = t.place("Megaboss", 3, 5), t.place("Ardboyz", 6, 5), t.place("Ardboyz", 20, 5)
    assert t.modifier(stats.CHARGE_ROLL, near) == 0
    t.charged(boss)
    assert [t.modifier(stats.CHARGE_ROLL, unit) for unit in (near, far)] == [1, 0]


def test_amberbone_whetstone():
    t = Table(ARMY, options=["Amberbone Whetstone"])
    boss, boyz, rats = (
        t.place("Megaboss", 3, 5),
        t.place("Ardboyz", 6, 5),
        t.place("Clanrats", 6, 15),
    )
    assert (t.attack(boss, rats).rend, t.attack(boyz, rats).rend) == (2, 1)


def test_get_stuck_in_ladz():
    t = Table(ARMY)
    boss, boyz, rats = (
        t.place("Megaboss", 3, 5),
        t.place("Ardboyz", 6, 5),
        t.place("Clanrats", 6, 15),
    )
    t.use("Get Stuck In, Ladz!", boss, boyz, dice=[2])
    t.skip_to("combat", active=1)
    assert t.attack(boyz, rats).attacks == 3
    t.skip_to("hero", active=0)
    assert t.attack(boyz, rats).attacks == 2


def test_shield_bash():
    t = Table(ARMY)
    boyz = t.place("Ardboyz", 10, 2, per_row=1)
    ogors = t.place_below("Rat Ogors", boyz, gap=1.1)
    t.skip_to("combat")
    assert not t.can_use("Shield Bash", boyz)
    t.place_below(ogors, boyz, gap=0.9)
    t.use("Shield Bash", boyz, dice=[6, 5])
    assert t.lost(ogors) == 1


def test_unleashed_rage():
    t = Table(ARMY)
    ragerz = t.place("Brute Ragerz", 10, 5)
    assert t.strikes(ragerz) is None
    t.charged(ragerz)
    assert t.strikes(ragerz) == "first"


def test_you_messin():
    t = Table(ARMY)
    rats, seer = t.place("Clanrats", 13, 11), t.place("Grey Seer", 15, 9.5)
    place = t.objective("Dracothion")
    assert contests(t.state, rats, place)
    t.place("Brutes", 13, 7.5)
    assert [contests(t.state, unit, place) for unit in (rats, seer)] == [False, True]

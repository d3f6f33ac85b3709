import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from tests.answers import by
from tests.table import Table

ARMY = "swampskulka-gang"


def test_kruleboyz_waaagh():
    t = Table(ARMY)
    boss, near = t.place("Killaboss", 5, 5), t.place("Murknob", 10, 5)
    far = t.place("Gutrippaz", 20, 5)
    t.skip_to("combat")
    t.use("Kruleboyz Waaagh!", boss)
    assert [t.strikes(unit) for unit in (boss, near, far)] == ["first", "first", None]
    t.skip_to("combat")
    assert t.strikes(boss) is None
    assert not t.can_use("Kruleboyz Waaagh!", boss)


def test_covered_in_mud():
    t = Table(ARMY, options=["Covered in Mud"])
    orruks, engineer = t.place("Gutrippaz", 5, 2), t.place("Warlock Engineer", 5, 20)
    boss = t.place("Killaboss", 27, 2)
    t.skip_to("deployment")
    t.skip_to("start of round")
    t.use("Covered in Mud", orruks)
    assert not t.can_use("Covered in Mud", orruks)
    t.use("Covered in Mud", boss)
    t.skip_to("shooting", active=1, round=3)
    assert not t.can_use("Shoot", engineer)
    t.place_below(engineer, orruks, gap=11.9)
    assert t.can_use("Shoot", engineer)


def test_noisy_racket():
    t = Table(ARMY, options=["Noisy Racket"])
    orruks, ogors = t.place("Gutrippaz", 5, 2), t.place("Rat Ogors", 5, 15)
    assert (t.attack(ogors, orruks).wound, t.attack(orruks, ogors).wound) == (4, 3)
    t.skip_to("hero", round=2)
    assert t.attack(ogors, orruks).wound == 3


def test_kunnin_plan():
    t = Table(ARMY, options=["Kunnin' Plan"])
    boss, bows = t.place("Killaboss", 3, 3), t.place("Man-skewer", 8, 8)
    t.place_below("Clanrats", bows, gap=1)
    t.use("Kunnin' Plan", boss, bows)
    t.skip_to("movement")
    t.use("Retreat", bows, by(0, -3))
    t.skip_to("shooting")
    assert (t.lost(bows), t.can_use("Shoot", bows)) == (0, True)
    t.skip_to("charge")
    assert t.can_use("Charge", bows)
    t.skip_to("hero")
    assert not t.has(stats.AFTER_RETREATING, bows)


def test_morks_eye_pebble():
    t = Table(ARMY, options=["Mork's Eye Pebble"])
    boss, far = t.place("Killaboss", 5, 5), t.place("Gutrippaz", 20, 5)
    t.skip_to("movement", active=1)
    t.use("Mork's Eye Pebble", boss)
    assert t.ward(boss) is None
    t.skip_to("shooting")
    assert (t.ward(boss), t.ward(far)) == (5, None)
    t.skip_to("shooting")
    assert t.ward(boss) is None


def test_egomaniak():
    t = Table(ARMY, options=["Egomaniak"])
    boss, seer = t.place("Killaboss", 10, 5), t.place("Grey Seer", 10, 12)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 1])
    murknob, orruks = t.place("Murknob", 6, 5), t.place("Gutrippaz", 14, 5)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, boss, murknob, orruks, dice=[3, 3, 3, 4, 3, 6])
    assert [t.lost(unit) for unit in (boss, murknob, orruks)] == [2, 1, 1]


def test_egomaniak_stops_when_the_underlings_are_gone():
    t = Table(ARMY, options=["Egomaniak"])
    boss, seer = t.place("Killaboss", 10, 5), t.place("Grey Seer", 10, 12)
    orruk = t.place("Gutrippaz", 14, 5, models=1, damage=1)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, boss, dice=[3, 3, 3, 4])
    assert (boss.damage, orruk.alive) == (2, ())


@pytest.mark.parametrize(("roll", "later"), [(4, 4), (5, 5)])
def test_eye_biter_ash(roll, later):
    t = Table(ARMY, options=["Eye-Biter Ash"])
    boss = t.place("Killaboss", 10, 5)
    rats = t.place_below("Clanrats", boss)
    t.skip_to("combat")
    t.use("Eye-Biter Ash", boss, dice=[roll])
    assert t.attack(rats, boss).hit == 5
    t.skip_to("combat", round=3)
    assert t.attack(rats, boss).hit == later


def test_all_part_of_da_plan():
    t = Table(ARMY)
    boss, orruks = t.place("Killaboss", 5, 5), t.place("Gutrippaz", 8, 5)
    t.place("Murknob", 18, 5)
    t.use("All Part of Da Plan", boss)
    t.skip_to("end of turn", active=1)
    assert t.control_score(orruks) == 8
    t.skip_to("hero", active=0)
    assert t.control_score(orruks) == 5


def test_skewered():
    t = Table(ARMY, "starscale-warhost")
    bow, saurus = t.place("Beast-skewer", 5, 3), t.place("Saurus Warriors", 15, 15)
    assert t.attack(bow, t.place("Saurus Oldblood", 5, 15), ranged=True).damage == 6
    assert t.attack(bow, saurus, ranged=True).damage == 3.5


@pytest.mark.parametrize(("dice", "lost"), [([1], 0), ([2], 1), ([5], 1), ([6, 3], 3)])
def test_breath_of_the_mire_drakes(dice, lost):
    t = Table(ARMY)
    murknob, far = t.place("Murknob", 10, 5), t.place("Grey Seer", 20, 15)
    ogors = t.place_below("Rat Ogors", murknob)
    t.skip_to("combat")
    t.use("Breath of the Mire-Drakes", murknob, dice=dice)
    assert (t.lost(ogors), t.lost(far)) == (lost, 0)


def test_scare_taktikz():
    t = Table(ARMY)
    orruks = t.place("Gutrippaz", 10, 5)
    rats, seer = t.place("Clanrats", 10, 12), t.place("Grey Seer", 20, 12)
    t.skip_to("combat")
    t.use("Scare Taktikz", orruks, dice=[3])
    assert (t.attack(rats, orruks).hit, t.attack(seer, orruks).hit) == (5, 4)
    t.skip_to("combat")
    t.use("Scare Taktikz", orruks, dice=[2])
    assert t.attack(rats, orruks).hit == 4


def test_pick_em_off():
    t = Table(ARMY)
    bows, rats = t.place("Man-skewer", 10, 5), t.place("Clanrats", 10, 15)
    assert (t.attack(bows, rats, ranged=True).hit, t.attack(bows, rats).hit) == (3, 4)
    t.did(bows, kw.MOVE)
    assert t.attack(bows, rats, ranged=True).hit == 4

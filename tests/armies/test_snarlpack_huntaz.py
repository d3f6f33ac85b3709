import pytest

from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, go, row, stay
from tests.table import Table

ARMY = "snarlpack-huntaz"
JAWS = "Snarlfang's Slavering Jaws"


def test_fast_as_frazzlegit():
    t = Table(ARMY)
    boss, wheela = t.place("Snarlboss", 10, 8), t.place("Sunsteala", 22, 5)
    t.place_below("Clanrats", boss, gap=1)
    t.skip_to("movement")
    t.use("Retreat", boss, by(0, -3))
    t.use("Run", wheela, stay, dice=[1])
    t.skip_to("charge")
    assert (boss.damage, t.can_use("Charge", boss), t.can_use("Charge", wheela)) == (0, True, False)


def test_flankin_force():
    t = Table(ARMY, options=["Flankin' Force"])
    boss, wheela = t.place("Snarlboss", 10, 3), t.place("Sunsteala", 22, 3)
    rats = t.place("Clanrats", 13, 18)
    t.skip_to("deployment")
    t.use("Flankin' Force", None, [boss, wheela], wheela, go(14, 18), row(3, 18))
    assert 6 < t.gap(wheela, rats) < 7
    assert (boss.shape.bodies[0].y, t.can_use("Flankin' Force")) == (18, False)


def test_frazzleboom():
    t = Table(ARMY, options=["Frazzleboom"])
    wheela, boss = t.place("Sunsteala", 10, 5), t.place("Snarlboss", 5, 8)
    seer = t.place("Grey Seer", 8, 8)
    for victim, blast in ((wheela, [3]), (boss, [])):
        victim.damage = victim.warscroll.health - 1
        t.skip_to("hero", active=1)
        t.use("Wither", seer, *[victim] * (victim is wheela), dice=[3, 3, 1, *blast])
        assert (victim.alive, seer.damage) == ((), 3)


def test_sunsteala_shard():
    t = Table(ARMY, options=["Sunsteala Shard"])
    boss, ogors = t.place("Snarlboss", 10, 5), t.place("Rat Ogors", 10, 12)
    t.skip_to("movement", active=1)
    t.use("Sunsteala Shard", boss)
    t.skip_to("shooting")
    assert not t.can_use("Shoot", ogors)
    t.place(ogors, 6, 8)
    assert t.can_use("Shoot", ogors)


def test_glare_of_frazzlegit():
    t = Table(ARMY, options=["Glare of Frazzlegit"])
    boss = t.place("Snarlboss", 10, 5)
    rats = t.place_below("Clanrats", boss)
    t.skip_to("combat")
    t.use("Glare of Frazzlegit", boss)
    assert t.attack(rats, boss).hit == 5
    t.skip_to("combat")
    assert (t.attack(rats, boss).hit, t.can_use("Glare of Frazzlegit", boss)) == (4, False)


def test_devious_backstabba():
    t = Table(ARMY, options=["Devious Backstabba"])
    boss, seer = t.place("Snarlboss", 10, 5), t.place("Grey Seer", 7, 5)
    t.place_below("Clanrats", boss)
    for roll in (2, 1):
        t.skip_to("end of turn")
        t.use("Devious Backstabba", boss, dice=[roll])
        assert seer.damage == 2


def test_kunnin_as_a_snarlfang():
    t = Table(ARMY, options=["Kunnin' as a Snarlfang"])
    boss, far = t.place("Snarlboss", 3, 5), t.place("Sunsteala", 22, 5)
    rats = t.place("Clanrats", 10, 15)
    t.skip_to("combat")
    t.use("Kunnin' as a Snarlfang", boss)
    assert (
        t.attack(boss, rats).rend,
        t.attack(boss, rats, JAWS).rend,
        t.attack(far, rats).rend,
    ) == (2, 0, 0)


def test_great_snarlin_howl():
    t = Table(ARMY)
    boss, rats = t.place("Snarlboss", 10, 5), t.place("Clanrats", 10, 15)
    assert not t.can_use("Great Snarlin' Howl", boss)
    retinue = t.place_below("Wolfgit", boss)
    t.use("Great Snarlin' Howl", boss, dice=[3])
    bites = [t.attack(unit, rats, JAWS) for unit in (boss, retinue)]
    assert [(bite.attacks, bite.rend) for bite in bites] == [(3, 1), (3, 1)]
    assert t.attack(boss, rats).attacks == 5


def test_i_got_dis_boss():
    t = Table(ARMY)
    boss = t.place("Snarlboss", 10, 5)
    retinue = t.place_below("Wolfgit", boss, gap=2.9)
    assert (t.ward(boss), t.ward(retinue)) == (5, 5)
    t.place_below(retinue, boss, gap=3.1)
    assert (t.ward(boss), t.ward(retinue)) == (None, None)


def test_frazzleburned_scrap():
    t = Table(ARMY)
    cavalry = t.place("Snarlpack", 10, 5)
    assert t.strikes(cavalry) is None
    t.charged(cavalry)
    assert t.strikes(cavalry) == "first"


def test_careening_destruction():
    t = Table(ARMY)
    wheela = t.place("Sunsteala", 10, 3)
    rats = t.place_below("Clanrats", wheela, models=5)
    t.skip_to("movement")
    t.use("Careening Destruction", wheela, by(0, 9), rats, dice=[2])
    assert (len(rats.alive), t.can_use("Normal Move", wheela)) == (3, False)
    t.skip_to("movement", active=0)
    with pytest.raises(IllegalChoiceError):
        t.use("Normal Move", wheela, by(0, -10))


def test_flankin_force_lifts_both_so_that_they_can_change_places():
    t = Table(ARMY, options=["Flankin' Force"])
    boss, wheela = t.place("Snarlboss", 10, 3), t.place("Sunsteala", 22, 3)
    t.skip_to("deployment")
    t.use("Flankin' Force", None, [boss, wheela], boss, row(22, 3), row(10, 3))
    assert (boss.shape.bodies[0].x, wheela.shape.bodies[0].x) == (22, 10)

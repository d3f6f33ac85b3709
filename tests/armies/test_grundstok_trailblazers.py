import pytest

from spearhead.engine import stats
from tests.answers import by, row
from tests.table import Table

ARMY = "grundstok-trailblazers"


def test_gunhauler_escort():
    t = Table(ARMY)
    hauler, rats = t.place("Grundstok Gunhauler", 10, 5), t.place("Clanrats", 10, 15)
    near, far = t.place("Endrinmaster", 5, 5), t.place("Grundstok Thunderers", 15, 5)
    assert [t.attack(rats, unit).hit for unit in (near, far, hauler)] == [5, 4, 4]


def test_rapid_relocation():
    t = Table(ARMY, options=["Rapid Relocation"])
    master, _ = t.place("Endrinmaster", 5, 5), t.place("Grundstok Thunderers", 15, 5)
    t.skip_to("movement")
    assert t.can_pick("Rapid Relocation") == [master]
    t.use("Rapid Relocation", None, row(20, 18))
    t.skip_to("charge")
    assert (master.shape.centre, t.can_use("Charge", master)) == ((20, 18), False)


def test_propeller_downdraught():
    t = Table(ARMY, options=["Propeller Downdraught"])
    hauler = t.place("Grundstok Gunhauler", 10, 5)
    near, far = t.place_below("Clanrats", hauler, gap=8.9), t.place("Clanrats", 22, 15)
    assert [t.modifier(stats.CHARGE_ROLL, unit) for unit in (near, far, hauler)] == [-1, 0, 0]


def test_celestium_burst_bomblets():
    t = Table(ARMY, options=["Celestium-Burst Bomblets"])
    master = t.place("Endrinmaster", 5, 5)
    clawlord = t.place_below("Clawlord", master)
    for roll, ward in ((3, None), (2, 6)):
        t.skip_to("combat")
        t.use("Celestium-Burst Bomblets", master, dice=[roll])
        assert t.ward(clawlord) == ward


def test_prospector_and_pioneer():
    t = Table(ARMY, options=["Prospector and Pioneer"])
    master, riggers = t.place("Endrinmaster", 5, 5), t.place("Endrinriggers", 10, 5)
    assert (t.control_score(master), t.control_score(riggers)) == (4, 3)


def test_emergency_fuel_injection_pods():
    t = Table(ARMY, options=["Emergency Fuel Injection Pods"])
    master = t.place("Endrinmaster", 5, 5)
    t.skip_to("combat")
    t.use("Emergency Fuel Injection Pods", master)
    assert t.strikes(master) == "first"
    t.skip_to("combat")
    assert (t.strikes(master), t.can_use("Emergency Fuel Injection Pods", master)) == (None, False)


@pytest.mark.parametrize(
    ("name", "roll", "damage"),
    [("Endrinmaster", 1, 0), ("Endrinmaster", 3, 2), ("Endrinriggers", 1, 1)],
)
def test_extraction_fail_safes(name, roll, damage):
    t = Table(ARMY, options=["Extraction Fail-Safes"])
    unit = t.place(name, 5, 8)
    t.place_below("Grey Seer", unit)
    t.skip_to("movement")
    t.use("Retreat", unit, by(0, -4), dice=[roll])
    assert unit.damage == damage


@pytest.mark.parametrize(("roll", "damage"), [(3, 2), (1, 5)])
def test_endrinmaster_extraordinaire(roll, damage):
    t = Table(ARMY)
    master, hauler = t.place("Endrinmaster", 5, 5), t.place("Grundstok Gunhauler", 10, 5, damage=5)
    t.use("Endrinmaster Extraordinaire", master, hauler, dice=[roll])
    assert hauler.damage == damage


def test_bewilderblast_rounds():
    t = Table(ARMY)
    thunderer = t.place("Grundstok Thunderers", 10, 5, models=1)
    rats = t.place("Clanrats", 10, 15, models=5)
    t.skip_to("shooting")
    assert not t.can_use("Bewilderblast Rounds", thunderer)
    t.use("Shoot", thunderer, dice=[3, 1, 4, 1])
    t.use("Bewilderblast Rounds", thunderer, dice=[2])
    assert t.control_score(rats) == 2
    t.skip_to("hero")
    assert t.control_score(rats) == 4


def test_gunhauler_overwatch():
    t = Table(ARMY)
    hauler = t.place("Grundstok Gunhauler", 10, 5)
    seer = t.place_below("Grey Seer", hauler)
    t.skip_to("combat", active=1)
    assert not t.can_use("Gunhauler Overwatch", hauler)
    t.charged(seer)
    t.use("Gunhauler Overwatch", hauler, dice=[2])
    assert seer.damage == 2


def test_cloudweaving_skyfarers():
    t = Table(ARMY)
    riggers = t.place("Endrinriggers", 10, 5)
    t.skip_to("movement", active=1)
    t.use("Cloudweaving Skyfarers", riggers, True, by(0, 10), dice=[3])
    assert riggers.shape.centre[1] == 15
    t.place_below("Grey Seer", riggers)
    t.skip_to("movement", active=1)
    assert not t.can_use("Cloudweaving Skyfarers", riggers)

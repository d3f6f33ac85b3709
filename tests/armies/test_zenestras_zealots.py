from spearhead.engine import stats
from tests.answers import anywhere, by, row, stay
from tests.table import Table

ARMY = "zenestras-zealots"


def test_sudden_ambush():
    t = Table(ARMY)
    t.announce(stats.MUSTERED)
    blade, _ = t.unit("Freeguild Command Corps Whisperblade"), t.place("Grey Seer", 10, 18)
    t.skip_to("movement")
    assert not t.can_use("Sudden Ambush", blade)
    t.skip_to("movement", active=0)
    t.use("Sudden Ambush", blade, row(15, 18))
    assert blade.shape.centre == (15, 18)


def test_lady_of_the_wheel():
    t = Table(ARMY)
    retinue = t.place("Freeguild Command Corps Arch-Knight", 10, 5, models=2)
    seer = t.place_below("Grey Seer", retinue)
    t.skip_to("combat")
    t.use("Fight", seer, dice=[4, 1, 1, 4, 1, 2, 5, 4])
    assert (len(retinue.alive), seer.damage) == (1, 1)
    t.skip_to("hero")
    t.use("Wither", seer, dice=[3, 3, 2])
    assert (len(retinue.alive), seer.damage) == (0, 1)


def test_shadowy_spymaster():
    t = Table(ARMY)
    t.announce(stats.MUSTERED)
    held = [unit.name for unit in t.state.units if unit.status == "held back" and unit.player == 0]
    assert held == ["Freeguild Command Corps Whisperblade"]


def test_fierce_zealots():
    t = Table(ARMY, options=["Fierce Zealots"])
    helms, marshal = t.place("Freeguild Steelhelms", 10, 5), t.place("Freeguild Marshal", 5, 5)
    assert (t.control_score(helms), t.control_score(marshal)) == (8, 2)


def test_fervent_rush():
    t = Table(ARMY, options=["Fervent Rush"])
    helms, marshal = t.place("Freeguild Steelhelms", 10, 5), t.place("Freeguild Marshal", 5, 5)
    t.skip_to("movement")
    t.use("Fervent Rush", helms)
    assert not t.can_use("Fervent Rush", marshal)
    t.use("Run", helms, stay, dice=[1])
    t.skip_to("charge")
    assert t.can_use("Charge", helms)


def test_stand_fast_comrades():
    t = Table(ARMY, options=["Stand Fast, Comrades"])
    helms, marshal = t.place("Freeguild Steelhelms", 10, 5), t.place("Freeguild Marshal", 5, 5)
    t.use("Stand Fast, Comrades", marshal)
    t.skip_to("end of turn", active=1)
    assert (t.ward(helms), t.ward(marshal)) == (4, None)
    t.skip_to("start of round")
    assert t.ward(helms) is None


def test_step_to_it():
    t = Table(ARMY, options=["Step to It!"])
    helms, _ = t.place("Freeguild Steelhelms", 10, 5), t.place("Freeguild Marshal", 5, 5)
    others = t.place("Freeguild Steelhelms", 10, 2)
    t.skip_to("movement")
    t.use("Run", helms, "Step to It!", by(0, 11))
    t.use("Run", others, stay, dice=[1])
    assert [d.limits.distance for d in t.decisions if d.topic == "move"] == [11, 6]


def test_ardent_demand():
    t = Table(ARMY, options=["Ardent Demand"])
    helms, marshal = t.place("Freeguild Steelhelms", 10, 5), t.place("Freeguild Marshal", 5, 5)
    rats = t.place("Clanrats", 10, 15)
    t.skip_to("combat")
    t.use("Ardent Demand", marshal)
    assert t.attack(helms, rats).hit == 3
    t.skip_to("hero")
    assert t.attack(helms, rats).hit == 4


def test_devout_commander():
    t = Table(ARMY, options=["Devout Commander"])
    marshal, rats = t.place("Freeguild Marshal", 5, 5), t.place("Clanrats", 10, 15)
    sword, pistols = t.attack(marshal, rats), t.attack(marshal, rats, ranged=True)
    assert (sword.attacks, sword.rend, pistols.attacks, pistols.rend) == (6, 2, 4, 1)


def test_marshals_orders():
    t = Table(ARMY)
    marshal = t.place("Freeguild Marshal", 5, 5)
    first, second = t.place("Freeguild Steelhelms", 10, 5), t.place("Freeguild Steelhelms", 5, 9)
    t.use("Marshal's Orders", marshal, first)
    t.skip_to("hero", active=0)
    t.use("Marshal's Orders", marshal, second)
    assert [t.mark("Relic Envoy", unit) for unit in (marshal, first, second)] == [0, 0, 1]


def test_relic_envoy():
    t = Table(ARMY)
    helms, marshal = (
        t.place("Freeguild Steelhelms", 10, 5),
        t.place("Freeguild Marshal", 5, 5, damage=4),
    )
    seer = t.place("Grey Seer", 5, 12)
    assert t.attack(marshal, seer).wound == 4
    t.use("Marshal's Orders", marshal, helms)
    assert t.attack(helms, seer).wound == 3
    t.skip_to("hero")
    t.use("Wither", seer, marshal, dice=[3, 3, 1])
    assert (t.attack(helms, seer).wound, t.mark("Relic Envoy", helms)) == (4, 0)


def test_vessel_of_sigmar():
    t = Table(ARMY)
    pontifex, seer = t.place("Pontifex", 5, 5), t.place("Grey Seer", 5, 20)
    helms, marshal = t.place("Freeguild Steelhelms", 20, 8), t.place("Freeguild Marshal", 10, 2)
    t.use("Vessel of Sigmar", pontifex, [helms, marshal, seer], dice=[2, 1, 3])
    assert (t.ward(helms), t.ward(marshal), t.ward(seer), seer.damage) == (5, None, None, 3)
    t.skip_to("hero", active=0)
    assert t.ward(helms) is None


def test_forewarned_is_forearmed():
    t = Table(ARMY)
    blade = t.place("Freeguild Command Corps Whisperblade", 5, 5)
    assert t.strikes(blade) == "first"
    t.skip_to("combat", active=1)
    assert t.strikes(blade) is None


def test_talented_champions():
    t = Table(ARMY)
    t.place("Freeguild Command Corps Arch-Knight", 10, 5)
    t.place("Freeguild Marshal", 5, 5)
    t.hand("Inspiring Presence")
    t.use("Inspiring Presence", None, "Talented Champions", dice=[1])
    assert t.battle.piles[0].hand == ("raze",)
    t.use("Inspiring Presence", dice=[1])
    assert (t.battle.piles[0].hand, len(t.decisions)) == ((), 1)


def test_fanatical_followers():
    t = Table(ARMY)
    helms = t.place("Freeguild Steelhelms", 10, 5, models=2)
    t.skip_to("combat")
    t.use("Fanatical Followers", helms, anywhere)
    assert (len(helms.alive), t.can_use("Fanatical Followers", helms)) == (3, False)

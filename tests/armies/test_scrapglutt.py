import pytest

from spearhead.engine.decisions import IllegalChoiceError
from spearhead.rules.characteristics import health
from tests.answers import anywhere, by, row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "scrapglutt"


def test_better_late_than_never():
    t = Table(ARMY)
    assert [(unit.warscroll.name, len(unit.alive)) for unit in muster(t)] == [("Ironguts", 4)]


def test_lets_get_stuck_in():
    t = Table(ARMY)
    (guts,) = muster(t)
    assert wait_for(t, "Let's Get Stuck In", guts) == 3
    with pytest.raises(IllegalChoiceError):
        t.use("Let's Get Stuck In", guts, row(10, 20))
    t.skip_to("movement", active=0)
    assert not t.can_use("Let's Get Stuck In", guts)


def test_lets_get_stuck_in_sets_up_at_your_edge():
    t = Table(ARMY)
    (guts,) = muster(t)
    t.skip_to("movement", active=0, round=3)
    t.use("Let's Get Stuck In", guts, row(10, 3))
    assert guts.on_table


def test_its_a_hard_life():
    t = Table(ARMY, options=["It's a Hard Life"])
    hunter = t.place("Mantrappers", 10, 5, damage=4)
    gnoblars = t.place_below("Gnoblars", hunter, models=5)
    t.use("It's a Hard Life", dice=[3])
    t.skip_to("hero")
    t.use("It's a Hard Life", dice=[1])
    assert (hunter.damage, len(gnoblars.alive)) == (1, 4)


def test_frenzied_artillery():
    t = Table(ARMY, options=["Frenzied Artillery"])
    launcher, rats = t.place("Gnoblar Scraplauncher", 10, 5), t.place("Clanrats", 10, 15)
    t.charged(launcher, 5)
    assert t.attack(launcher, rats, "Rhinox's Sharp Horns").attacks == 2
    t.charged(launcher, 6)
    assert t.attack(launcher, rats, "Rhinox's Sharp Horns").attacks == 5
    assert t.attack(launcher, rats, "Scrappers' Stabbers").attacks == 7


def test_massive_bulk():
    t = Table(ARMY, options=["Massive Bulk"])
    hunter, guts = t.place("Mantrappers", 10, 5), t.place("Ironguts", 15, 5)
    assert [health(t.state, u) - u.warscroll.health for u in (hunter, guts)] == [2, 0]


def test_nasty_trap():
    t = Table(ARMY, options=["Nasty Trap"])
    hunter, rats = t.place("Mantrappers", 10, 5), t.place("Clanrats", 10, 14)
    t.skip_to("movement")
    t.use("Nasty Trap", hunter)
    assert (t.mark("Trap", hunter), t.mark("Trap", rats)) == (0, 1)
    t.skip_to("movement")
    t.use("Normal Move", rats, by(0, -1), dice=[3])
    t.skip_to("charge")
    t.use("Charge", rats, dice=[4])
    assert (t.mark("Trap", rats), t.can_use("Charge", rats)) == (0, False)
    t.skip_to("movement", active=1)
    t.use("Normal Move", rats, by(0, -1))


def test_veteran_hunter():
    t = Table(ARMY, options=["Veteran Hunter"])
    hunter = t.place("Mantrappers", 10, 5)
    near, far = t.place("Clanrats", 10, 12), t.place("Clanrats", 20, 19)
    t.use("Veteran Hunter", hunter)
    assert [t.attack(hunter, rats, "Culling Knife").rend for rats in (near, far)] == [2, 1]
    assert t.attack(hunter, near, "Frost Sabre's Fangs").rend == 1
    t.skip_to("hero")
    assert t.attack(hunter, near, "Culling Knife").rend == 1


def test_savage_instincts():
    t = Table(ARMY, options=["Savage Instincts"])
    hunter, guts = t.place("Mantrappers", 10, 5), t.place("Ironguts", 13, 5, models=1)
    rat = t.place("Clanrats", 11.5, 7.5, models=1)
    t.skip_to("combat")
    assert t.fights(hunter, "Savage Instincts", guts, guts, guts, dice=[1] * 12) == [
        hunter,
        guts,
        rat,
    ]


def test_staying_useful():
    t = Table(ARMY)
    hunter, seer = t.place("Mantrappers", 10, 5), t.place("Grey Seer", 10, 8)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, "Gnoblar", "Frost Sabre", dice=[3, 3, 3, 5, 6, 4])
    assert (hunter.damage, t.mark("Gnoblar", hunter), t.ward(hunter)) == (1, 2, 5)
    t.skip_to("combat")
    t.use("Fight", hunter, dice=[1] * 4)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 2, 5, 5])
    assert (t.ward(hunter), t.mark("Trap", hunter)) == (None, 1)


def test_no_slacking():
    t = Table(ARMY)
    hunter, gnoblars = t.place("Mantrappers", 10, 5), t.place("Gnoblars", 12, 5)
    t.use("No Slacking!", hunter, gnoblars, dice=[5])
    assert t.control_score(gnoblars) == 17
    t.skip_to("hero", active=0)
    t.use("No Slacking!", hunter, gnoblars, dice=[2])
    assert t.control_score(gnoblars) == 12


def test_rain_of_scrap():
    t = Table(ARMY)
    launcher, rats = t.place("Gnoblar Scraplauncher", 10, 5), t.place("Clanrats", 10, 15)
    t.skip_to("shooting")
    assert not t.can_use("Rain of Scrap", launcher)
    t.use("Shoot", launcher, dice=[1, 1, 1, 6, 1, 1, 1])
    t.use("Rain of Scrap", launcher)
    assert t.attack(rats, launcher).hit == 5
    t.skip_to("hero")
    assert t.attack(rats, launcher).hit == 4


def test_no_shortage_of_volunteers():
    t = Table(ARMY)
    gnoblars = t.place("Gnoblars", 10, 5, models=8, per_row=4)
    assert not t.can_use("No Shortage of Volunteers", gnoblars)
    t.skip_to("end of turn", active=1)
    t.use("No Shortage of Volunteers", gnoblars, anywhere, dice=[3])
    assert len(gnoblars.alive) == 11


def test_down_to_the_ironguts():
    t = Table(ARMY, "vigilant-brotherhood", options=["Null Pendant"])
    guts, gnoblars = t.place("Ironguts", 13, 9), t.place("Gnoblars", 17, 10)
    lord = t.place("Lord-Vigilant", 14, 13)
    t.skip_to("end of turn")
    t.use("Null Pendant", lord, dice=[3, 3])
    assert (t.control_score(guts), t.control_score(gnoblars)) == (4, 9)


def test_down_to_the_ironguts_does_not_lift_a_maximum():
    t = Table("vigilant-brotherhood", ARMY, battlepack="sand-and-bone", realm="ossia")
    guts = t.place("Ironguts", 13, 9)
    t.twist("Will of the Necropolis", "Broken Will", underdog=0)
    assert t.control_score(guts) == 1


def test_staying_useful_makes_no_ward_rolls_once_the_last_token_has_gone():
    t = Table(ARMY)
    hunter, seer = t.place("Mantrappers", 10, 5), t.place("Grey Seer", 10, 8)
    t.state.marks = {key: n for key, n in t.state.marks.items() if key.name != "Gnoblar"}
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 3, 5])
    assert (hunter.damage, t.ward(hunter)) == (2, None)

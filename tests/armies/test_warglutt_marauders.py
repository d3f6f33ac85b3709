import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, row, stay
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "warglutt-marauders"
SCOFF = "Scoff Down Fresh Flesh"


def after_a_kill(option):
    t = Table(ARMY)
    tyrant = t.place("Tyrant", 10, 5)
    t.place_below("Clanrats", tyrant, models=1)
    t.skip_to("combat")
    t.use("Fight", tyrant, dice=[4, 1, 1, 1, 2, 1])
    t.skip_to("end of turn")
    t.use(SCOFF, tyrant, option)
    t.skip_to("end of turn", round=3)
    return t, tyrant, t.place("Clawlord", 20, 15)


def test_nomadic_warriors():
    t = Table(ARMY)
    held = [(unit.warscroll.name, len(unit.alive)) for unit in muster(t)]
    assert held == [("Gluttons", 3), ("Maulbeast Cavalry", 1)]


def test_more_ogors_my_lord():
    t = Table(ARMY)
    gluttons, _ = muster(t)
    assert wait_for(t, "More Ogors, My Lord!", gluttons) == 3
    with pytest.raises(IllegalChoiceError):
        t.use("More Ogors, My Lord!", gluttons, row(10, 1.5, per_row=1))
    t.skip_to("movement", active=0)
    t.use("More Ogors, My Lord!", gluttons, row(10, 1.5))
    assert gluttons.on_table


def test_scoff_down_fresh_flesh():
    t, tyrant, lord = after_a_kill("Raw and Bloody Flesh")
    assert t.attack(tyrant, lord).hit == 4
    t.charged(tyrant)
    t.did(tyrant, kw.FIGHT)
    assert (t.attack(tyrant, lord).hit, t.can_use(SCOFF, tyrant)) == (3, False)


def test_scoff_down_fresh_flesh_giblets():
    t, tyrant, lord = after_a_kill("Exotic Giblets")
    assert (t.ward(lord, tyrant, tyrant.warscroll.weapons[0]), t.ward(lord, tyrant)) == (7, 6)


def test_scoff_down_fresh_flesh_brains():
    t, tyrant, _ = after_a_kill("Steaming Brains")
    assert t.control_score(tyrant) == tyrant.warscroll.control + 3


def test_brutish_barging():
    t = Table(ARMY, options=["Brutish Barging"])
    tyrant = t.place("Tyrant", 10, 8)
    rats = t.place_below("Clanrats", tyrant)
    t.skip_to("end of turn")
    assert not t.can_use("Brutish Barging")
    t.charged(tyrant)
    t.use("Brutish Barging", None, by(0, -5), dice=[2, 3])
    assert t.gap(tyrant, rats) > 5


def test_blinding_dust_clouds():
    t = Table(ARMY, options=["Blinding Dust Clouds"])
    tyrant, rats = t.place("Tyrant", 10, 5), t.place("Clanrats", 10, 15)
    t.did(tyrant, "set up")
    assert t.attack(rats, tyrant).hit == 5
    t.skip_to("hero")
    assert t.attack(rats, tyrant).hit == 4


def test_lungburster():
    t = Table(ARMY, options=["Lungburster"])
    tyrant, near, far = (
        t.place("Tyrant", 3, 5),
        t.place("Gluttons", 6, 5),
        t.place("Ironguts", 20, 5),
    )
    t.skip_to("movement")
    for unit, roll in ((tyrant, 6), (near, 1), (far, 1)):
        t.use("Run", unit, stay, dice=[roll])
    assert [decision.limits.distance for decision in t.decisions] == [12, 10, 7]


def test_deathcheater():
    t = Table(ARMY, options=["Deathcheater"])
    tyrant = t.place("Tyrant", 10, 5)
    gluttons = t.place_below("Gluttons", tyrant, gap=3.1)
    assert t.ward(tyrant) == 6
    t.place_below(gluttons, tyrant, gap=2.9)
    assert t.ward(tyrant) is None


def test_gristlegobbler():
    t = Table(ARMY, options=["Gristlegobbler"])
    tyrant = t.place("Tyrant", 10, 5, damage=4)
    t.skip_to("end of turn")
    assert not t.can_use("Gristlegobbler", tyrant)
    ogors, seer = t.place_below("Rat Ogors", tyrant), t.place("Grey Seer", 7, 5)
    t.use("Gristlegobbler", tyrant, dice=[1, 3])
    assert [t.lost(unit) for unit in (seer, ogors, tyrant)] == [1, 3, 1]


def test_wallwrecker():
    t = Table(ARMY, options=["Wallwrecker"])
    tyrant, gluttons = t.place("Tyrant", 3, 5), t.place("Gluttons", 10, 5)
    t.skip_to("movement")
    t.use("Normal Move", tyrant, stay)
    t.use("Normal Move", gluttons, stay)
    assert [decision.limits.over_terrain for decision in t.decisions] == [True, False]


def test_roaring_warlord():
    t = Table(ARMY)
    tyrant, gluttons = t.place("Tyrant", 3, 5), t.place("Gluttons", 15, 5)
    t.use("Roaring Warlord", tyrant, gluttons, dice=[3])
    assert t.modifier(stats.CHARGE_ROLL, gluttons) == 1
    t.skip_to("hero")
    assert t.modifier(stats.CHARGE_ROLL, gluttons) == 0


def test_wall_of_meat():
    t = Table(ARMY)
    gluttons = t.place("Gluttons", 10, 5)
    assert t.modifier(stats.SAVE, gluttons) == 1
    t.charged(gluttons)
    assert t.modifier(stats.SAVE, gluttons) == 0


def test_stomping_marauders():
    t = Table(ARMY)
    guts = t.place("Ironguts", 10, 5)
    assert t.control_score(guts) == 6
    t.charged(guts)
    assert t.control_score(guts) == 8


def test_shock_and_gore():
    t = Table(ARMY)
    rider = t.place("Maulbeast", 10, 5)
    ogors = t.place_below("Rat Ogors", rider)
    t.skip_to("combat")
    assert not t.can_use("Shock and Gore", rider)
    t.charged(rider)
    t.use("Shock and Gore", rider, dice=[3])
    assert t.attack(ogors, rider).wound == 4

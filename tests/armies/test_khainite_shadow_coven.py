import pytest

from spearhead.engine import keywords as kw
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, go
from tests.table import Table

ARMY = "khainite-shadow-coven"


def engaged(t, name):
    unit = t.place(name, 10, 8)
    return unit, t.place_below("Grey Seer", unit)


def test_shadowmasked():
    t = Table(ARMY)
    sisters, seer = engaged(t, "Sisters")
    t.skip_to("charge")
    t.use("Shadowmasked")
    assert (t.attack(seer, sisters).hit, t.attack(seer, sisters).wound) == (5, 5)
    t.skip_to("charge")
    t.charged(sisters)
    assert (t.attack(seer, sisters).hit, t.can_use("Shadowmasked")) == (4, False)


def test_bleed_them_pale():
    t = Table(ARMY, options=["Bleed Them Pale"])
    hag, _ = engaged(t, "Hag Queen")
    t.skip_to("combat")
    t.use("Bleed Them Pale", None, by(0, -6))
    assert (hag.shape.centre, hag.damage) == ((10, 2), 0)


def test_bleed_them_pale_cannot_end_in_combat():
    t = Table(ARMY, options=["Bleed Them Pale"])
    engaged(t, "Hag Queen")
    t.skip_to("combat")
    with pytest.raises(IllegalChoiceError, match="not in combat"):
        t.use("Bleed Them Pale", None, by(0, -1))


def test_murderous_strike():
    t = Table(ARMY, options=["Murderous Strike"])
    (sisters, seer), queen = engaged(t, "Sisters"), t.place("Slaughter Queen", 22, 5)
    assert t.attack(sisters, seer).rend == 0
    t.charged(sisters)
    t.charged(queen)
    assert (t.attack(sisters, seer).rend, t.attack(queen, seer).rend) == (1, 1)


def test_frenzied_exhortations():
    t = Table(ARMY, options=["Frenzied Exhortations"])
    queen = t.place("Slaughter Queen", 10, 5)
    t.use("Frenzied Exhortations", queen, dice=[3])
    assert t.ward(queen) == 5
    t.skip_to("hero")
    assert t.ward(queen) == 6


@pytest.mark.parametrize(("roll", "move"), [(5, 3), (4, 6)])
def test_boiling_blood(roll, move):
    t = Table(ARMY, options=["Boiling Blood"])
    queen, rats = t.place("Slaughter Queen", 10, 5), t.place("Clanrats", 10, 15)
    t.skip_to("shooting")
    t.use("Boiling Blood", queen, dice=[roll])
    t.skip_to("movement")
    assert t.move(rats) == move


def test_bladed_impact():
    t = Table(ARMY, options=["Bladed Impact"])
    queen, seer = engaged(t, "Slaughter Queen")
    t.skip_to("charge")
    assert not t.can_use("Bladed Impact", queen)
    t.charged(queen)
    t.use("Bladed Impact", queen, dice=[2])
    assert seer.damage == 2


def test_shadow_avatar():
    t = Table(ARMY, options=["Shadow Avatar"])
    queen, seer = engaged(t, "Slaughter Queen")
    t.skip_to("combat")
    t.use("Shadow Avatar", queen)
    assert t.attack(queen, seer).rend == 2
    t.skip_to("combat", active=0)
    assert (t.attack(queen, seer).rend, t.can_use("Shadow Avatar", queen)) == (1, False)


def test_consecrated_revulsion():
    t = Table(ARMY)
    queen, hag, rats = (
        t.place("Slaughter Queen", 10, 5),
        t.place("Hag", 15, 5),
        t.place("Clanrats", 10, 15),
    )
    assert t.can_pick("Consecrated Revulsion", queen) == [hag]
    t.use("Consecrated Revulsion", queen, dice=[3])
    assert t.attack(rats, hag).save == 4
    t.skip_to("hero", active=0)
    assert t.attack(rats, hag).save == 5


def test_bloody_incitement():
    t = Table(ARMY)
    hag, seer = engaged(t, "Hag Queen")
    t.skip_to("combat")
    t.use("Bloody Incitement", hag)
    assert t.attack(hag, seer).crits == (kw.CRIT_AUTO_WOUND,)
    t.place(seer, 20, 20)
    for roll, crits in ((2, ()), (3, (kw.CRIT_AUTO_WOUND,))):
        t.skip_to("combat")
        t.use("Bloody Incitement", hag, dice=[roll])
        assert t.attack(hag, seer).crits == crits


def test_exsanguinating_glare():
    t = Table(ARMY)
    (medusa, seer), rats = engaged(t, "Bloodwrack"), t.place("Clanrats", 16, 8, models=5)
    t.skip_to("shooting")
    assert t.can_pick("Exsanguinating Glare", medusa) == [seer]
    t.use("Exsanguinating Glare", medusa, dice=[3])
    assert seer.damage == 1
    t.destroyed(seer)
    t.skip_to("shooting", active=0)
    t.use("Exsanguinating Glare", medusa, dice=[3])
    assert len(rats.alive) == 3


def test_dance_of_death():
    t = Table(ARMY)
    sisters, _ = engaged(t, "Sisters")
    t.skip_to("combat", active=1)
    t.use("Dance of Death", sisters, by(-4, 0), dice=[2, 2])
    assert sisters.shape.bodies[0].x == 6
    t.skip_to("combat", active=1)
    with pytest.raises(IllegalChoiceError, match="in combat"):
        t.use("Dance of Death", sisters, by(0, -4), dice=[2, 2])


def test_shadow_leap():
    t = Table(ARMY)
    stalkers, seer = engaged(t, "Khainite")
    t.skip_to("movement")
    t.use("Shadow Leap", stalkers, go(22, 18))
    t.skip_to("movement", active=0)
    assert (t.gap(stalkers, seer) > 6, t.can_use("Shadow Leap", stalkers)) == (True, False)

import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, stay
from tests.table import Table

ARMY = "kavalos-vanguard"
LUNGE = "Bone-Deep Savagery"


def test_kavalos_lance():
    t = Table(ARMY)
    liege, rats = t.place("Liege", 10, 2), t.place("Clanrats", 8, 7.1, models=5)
    t.place(liege, 10, 1.7)
    t.use("Kavalos Lance")
    t.skip_to("movement")
    t.use("Run", liege, by(0, 11), dice=[2])
    assert t.gap(liege, rats) > 3
    t.skip_to("movement", active=0)
    with pytest.raises(IllegalChoiceError):
        t.use("Run", liege, by(0, -11), dice=[2])


def test_calculated_feint():
    t = Table(ARMY)
    liege, cohort = t.place("Liege", 3, 5), t.place("Teratic", 10, 5)
    assert [t.has(stats.RETREAT_DAMAGE, unit) for unit in (liege, cohort)] == [True, False]


def test_feigned_retreat():
    t = Table(ARMY, options=["Feigned Retreat"])
    liege = t.place("Liege", 10, 8)
    t.place_below("Clanrats", liege, gap=1)
    t.skip_to("movement")
    t.use("Feigned Retreat")
    t.use("Retreat", liege, by(0, -3))
    t.skip_to("charge")
    assert (liege.damage, t.can_use("Charge", liege)) == (0, True)
    t.skip_to("movement", active=0)
    assert not t.has(stats.AFTER_RETREATING, liege)


def test_reinforced_constructs():
    t = Table(ARMY, options=["Reinforced Constructs"])
    liege = t.place("Liege", 10, 8)
    t.skip_to("combat")
    t.use("Reinforced Constructs")
    assert t.ward(liege) == 5
    t.skip_to("combat")
    assert (t.ward(liege), t.can_use("Reinforced Constructs")) == (6, False)


def test_mighty_archaeossian():
    t = Table(ARMY, options=["Mighty Archaeossian"])
    assert (t.ward(t.place("Liege", 3, 5)), t.ward(t.place("Kavalos", 10, 5))) == (5, 6)


def test_murderous_blade():
    t = Table(ARMY, options=["Murderous Blade"])
    liege, rats = t.place("Liege", 3, 5), t.place("Clanrats", 10, 15)
    crits = [t.attack(liege, rats, weapon.name).crits for weapon in liege.warscroll.weapons]
    assert crits == [(kw.CRIT_TWO_HITS,), ()]


def test_imperious_commander():
    t = Table(ARMY, options=["Imperious Commander"])
    liege = t.place("Liege", 3, 5)
    for roll, move in ((3, 12), (2, 10)):
        t.skip_to("movement", active=0)
        t.use("Imperious Commander", liege, dice=[roll])
        assert t.move(liege) == move


def test_cold_savagery():
    t = Table(ARMY, options=["Cold Savagery"])
    liege = t.place("Liege", 10, 5)
    rats = t.place_below("Clanrats", liege)
    t.skip_to("combat")
    t.use("Cold Savagery", liege, dice=[3])
    assert [t.attack(liege, rats, weapon.name).rend for weapon in liege.warscroll.weapons] == [2, 1]
    t.skip_to("combat")
    t.charged(liege)
    assert not t.can_use("Cold Savagery", liege)


def test_signal_the_advance():
    t = Table(ARMY)
    liege = t.place("Liege", 3, 5)
    t.use("Signal the Advance", liege, dice=[3])
    assert t.modifier(stats.CHARGE_ROLL, liege) == 1
    t.skip_to("hero")
    assert t.modifier(stats.CHARGE_ROLL, liege) == 0


def test_bone_deep_savagery():
    t = Table(ARMY)
    beast = t.place("Teratic", 10, 3, models=1)
    rats = t.place_below("Clanrats", beast, gap=8)
    t.skip_to("movement")
    t.use(LUNGE, beast, by(0, 3))
    assert not t.can_use("Normal Move", beast)
    for evasion in (stay, by(0, 1)):
        t.skip_to("movement")
        with pytest.raises(IllegalChoiceError):
            t.use(LUNGE, beast, evasion)
    t.skip_to("movement")
    t.use(LUNGE, beast, by(0, 3))
    assert t.gap(beast, rats) < 3
    t.skip_to("movement")
    with pytest.raises(IllegalChoiceError, match="in combat"):
        t.use(LUNGE, beast, by(0, -3))


def test_wheel_about():
    t = Table(ARMY)
    rider = t.place("Kavalos", 10, 12, models=1)
    rats = t.place_below("Clanrats", rider)
    t.skip_to("combat")
    assert not t.can_use("Wheel About", rider)
    t.charged(rider)
    t.use("Wheel About", rider, by(0, -10), dice=[3])
    assert t.gap(rider, rats) > 10

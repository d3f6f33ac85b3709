import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import anywhere, by, row, stay
from tests.table import Table

ARMY = "skyhammer-task-force"


def airlift(t):
    frigate, admiral = t.place("Arkanaut Frigate", 5, 5), t.place("Arkanaut Admiral", 5, 8)
    t.skip_to("movement")
    t.use("Normal Move", frigate, "Ply the Skies", by(10, 0), row(15, 8))
    return frigate, admiral


def test_ply_the_skies():
    t = Table(ARMY)
    frigate, admiral = airlift(t)
    assert admiral.shape.centre == (15, 8)
    t.skip_to("charge")
    assert not t.can_use("Charge", admiral)
    t.decisions.clear()
    t.use("Charge", frigate, dice=[1, 1])
    assert not t.decisions
    t.skip_to("charge", active=0)
    assert t.can_use("Charge", admiral)


def test_ply_the_skies_lands_beside_the_frigate():
    t = Table(ARMY)
    frigate, _ = t.place("Arkanaut Frigate", 5, 5), t.place("Arkanaut Admiral", 5, 8)
    t.skip_to("movement")
    with pytest.raises(IllegalChoiceError, match="wholly within"):
        t.use("Normal Move", frigate, "Ply the Skies", by(10, 0), row(15, 10))


def test_ply_the_skies_lands_before_a_retreat_wrecks_the_frigate():
    t = Table(ARMY)
    frigate, admiral = (
        t.place("Arkanaut Frigate", 5, 8, damage=14),
        t.place("Arkanaut Admiral", 5, 5),
    )
    t.place_below("Grey Seer", frigate)
    t.skip_to("movement")
    t.use("Retreat", frigate, "Ply the Skies", by(10, 0), row(15, 5), dice=[1])
    assert (frigate.on_table, admiral.shape.centre) == (False, (15, 5))


def test_assault_boat():
    t = Table(ARMY, options=["Assault Boat"])
    frigate, admiral = airlift(t)
    assert not t.can_use("Assault Boat", frigate)
    t.use("Assault Boat", admiral)
    t.skip_to("charge")
    assert t.can_use("Charge", admiral)


def test_disengage():
    t = Table(ARMY, options=["Disengage"])
    frigate = t.place("Arkanaut Frigate", 10, 8)
    t.place_below("Clanrats", frigate)
    t.skip_to("movement")
    t.use("Disengage", frigate)
    t.use("Retreat", frigate, by(0, -4))
    t.skip_to("shooting")
    assert (frigate.damage, t.can_use("Shoot", frigate)) == (0, True)
    t.skip_to("charge")
    assert not t.can_use("Charge", frigate)


def test_theres_no_reward_without_risk():
    t = Table(ARMY, options=["There's No Reward Without Risk"])
    admiral, far = t.place("Arkanaut Admiral", 3, 3), t.place("Skywardens", 20, 3)
    t.skip_to("charge")
    t.use("Charge", far, dice=[1, 1])
    assert not t.decisions
    t.use("Charge", admiral, "There's No Reward Without Risk", dice=[1, 1, 5, 6])
    assert admiral.charge_roll == 11


def test_masterwrought_armour():
    t = Table(ARMY, options=["Masterwrought Armour"])
    admiral, wardens = t.place("Arkanaut Admiral", 3, 3), t.place("Skywardens", 6, 3)
    assert (t.ward(admiral), t.ward(wardens)) == (6, None)


def test_flask_of_vintage_gorogna():
    t = Table(ARMY, options=["Flask of Vintage Gorogna"])
    admiral = t.place("Arkanaut Admiral", 3, 3, damage=5)
    t.use("Flask of Vintage Gorogna", admiral, dice=[4])
    t.skip_to("hero")
    assert (admiral.damage, t.can_use("Flask of Vintage Gorogna", admiral)) == (1, False)


def test_leave_no_duardin_behind():
    t = Table(ARMY, options=["Leave No Duardin Behind"])
    admiral, company = (
        t.place("Arkanaut Admiral", 3, 3),
        t.place("Arkanaut Company", 8, 3, models=2),
    )
    t.place("Skywardens", 3, 8, models=1)
    assert t.can_pick("Leave No Duardin Behind", admiral) == [company]
    t.use("Leave No Duardin Behind", admiral, anywhere, dice=[4, 6, 3])
    assert len(company.alive) == 4


def test_always_take_what_you_are_owed():
    t = Table(ARMY)
    admiral, company = t.place("Arkanaut Admiral", 3, 3), t.place("Arkanaut Company", 6, 3)
    t.use("Always Take What You Are Owed", admiral, dice=[4])
    t.skip_to("end of turn", active=1)
    assert t.control_score(company) == 9
    t.skip_to("hero")
    assert t.control_score(company) == 5


def test_timed_charges():
    t = Table(ARMY)
    wardens = t.place("Skywardens", 10, 8)
    seer = t.place_below("Grey Seer", wardens)
    t.skip_to("end of turn")
    t.use("Timed Charges", wardens, dice=[1])
    t.skip_to("end of turn")
    t.use("Timed Charges", wardens, True, by(0, -4), dice=[2])
    assert (seer.damage, t.lost(wardens)) == (1, 0)
    assert not t.has(stats.RETREAT_DAMAGE, wardens)


def test_glory_seekers():
    t = Table(ARMY)
    company = t.place("Arkanaut Company", 10, 3)
    on, off = t.place("Clanrats", 13, 12), t.place("Clanrats", 12, 19)
    assert (t.attack(company, on).hit, t.attack(company, off).hit) == (3, 4)


def test_battle_damaged():
    t = Table(ARMY)
    frigate, rats = t.place("Arkanaut Frigate", 5, 5, damage=9), t.place("Clanrats", 10, 15)
    assert t.attack(frigate, rats, "Heavy Skyhook").attacks == 2
    frigate.damage = 10
    assert t.attack(frigate, rats, "Heavy Skyhook").attacks == 1


def test_bomb_racks():
    t = Table(ARMY)
    frigate, seer = t.place("Arkanaut Frigate", 10, 3), t.place("Grey Seer", 10, 8.7)
    t.skip_to("movement")
    assert not t.can_use("Bomb Racks", frigate)
    t.use("Normal Move", frigate, by(0, 12))
    t.use("Bomb Racks", frigate, dice=[3])
    assert seer.damage == 4


def test_ply_the_skies_leaves_behind_a_unit_with_no_room_to_land():
    t = Table(ARMY)
    frigate, admiral = t.place("Arkanaut Frigate", 13, 2), t.place("Arkanaut Admiral", 17, 2)
    t.place("Clanrats", 8.4, 1, per_row=1, models=5)
    t.place("Clanrats", 1, 7.4, models=5)
    t.skip_to("movement")
    t.use("Retreat", frigate, "Ply the Skies", by(-10.5, 0), stay, dice=[1])
    assert (frigate.shape.centre, admiral.shape.centre) == ((2.5, 2), (17, 2))

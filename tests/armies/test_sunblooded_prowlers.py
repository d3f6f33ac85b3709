import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import PASS, IllegalChoiceError
from tests.answers import by, row
from tests.table import Table

ARMY = "sunblooded-prowlers"


def test_chameleon_ambush():
    t = Table(ARMY)
    t.announce(stats.MUSTERED)
    spawn = t.unit("Spawn")
    t.skip_to("movement", active=0, round=2)
    assert not t.can_use("Chameleon Ambush", spawn)
    t.skip_to("movement", active=0)
    t.use("Chameleon Ambush", spawn, row(15, 18))
    assert spawn.shape.centre == (15, 18)


def test_vengeance_of_azyr():
    t = Table(ARMY)
    saurus, birds = t.place("Saurus", 3, 5), t.place("Terrawings", 20, 5)
    seer, engineer = t.place_below("Grey Seer", saurus), t.place_below("Warlock", birds)
    t.skip_to("end of turn")
    t.use("Vengeance of Azyr", dice=[4])
    assert (seer.damage, engineer.damage) == (1, 0)


def test_hidden_hunters():
    t = Table(ARMY)
    t.announce(stats.MUSTERED)
    held = [unit.name for unit in t.state.units if unit.status == "held back" and unit.player == 0]
    assert held == ["Hunters of Huanchi A", "Hunters of Huanchi B", "Spawn of Chotec"]


def test_scaled_aegis():
    t = Table(ARMY, options=["Scaled Aegis"])
    saurus, birds = t.place("Saurus", 3, 5), t.place("Terrawings", 20, 5)
    t.use("Scaled Aegis", dice=[3])
    assert (t.ward(saurus), t.ward(birds)) == (6, None)
    t.skip_to("hero", active=0)
    assert t.ward(saurus) is None


def test_followers_of_huanchi():
    t = Table(ARMY, options=["Followers of Huanchi"])
    spawn, rats = t.place("Spawn", 10, 5), t.place("Clanrats", 10, 15)
    t.skip_to("shooting")
    t.use("Followers of Huanchi", dice=[3])
    assert t.attack(spawn, rats, ranged=True).crits == (kw.CRIT_AUTO_WOUND,)
    assert t.attack(spawn, rats).crits == ()


def test_instinctive_commander():
    t = Table(ARMY, options=["Instinctive Commander"])
    pack = t.place("Sunblood", 10, 5)
    t.use("Instinctive Commander", pack, True, by(0, 5), dice=[3])
    assert pack.shape.centre[1] == 10
    t.skip_to("movement")
    assert t.can_use("Normal Move", pack)
    t.place_below("Grey Seer", pack)
    t.skip_to("hero", active=0)
    assert not t.can_use("Instinctive Commander", pack)


def test_savage_mauling():
    t = Table(ARMY, options=["Savage Mauling"])
    pack = t.place("Sunblood", 10, 5)
    clawlord = t.place_below("Clawlord", pack)
    t.skip_to("combat")
    t.use("Savage Mauling", pack)
    assert t.ward(clawlord) is None
    t.skip_to("hero")
    assert t.ward(clawlord) == 6


def test_venomite_swarm():
    t = Table(ARMY, options=["Venomite Swarm"])
    pack = t.place("Sunblood", 10, 5)
    seer = t.place_below("Grey Seer", pack)
    for roll in (3, 1):
        t.skip_to("combat")
        t.use("Venomite Swarm", pack, dice=[roll])
    t.skip_to("combat")
    assert (seer.damage, t.can_use("Venomite Swarm", pack)) == (3, False)


def test_blessed_by_the_old_ones():
    t = Table(ARMY, options=["Blessed by the Old Ones"])
    pack = t.destroyed("Sunblood")
    t.skip_to("end of turn")
    with pytest.raises(IllegalChoiceError, match="compulsory"):
        t.stage("active", PASS)
    t.use("Blessed by the Old Ones", pack, dice=[1])
    t.skip_to("end of turn")
    t.use("Blessed by the Old Ones", pack, row(10, 10), dice=[2])
    assert [model.name for model in t.state.units[-1].models] == ["Sunblood"]
    t.skip_to("end of turn")
    assert not t.can_use("Blessed by the Old Ones", pack)


def test_scaled_protectors():
    t = Table(ARMY)
    pack, seer = t.place("Sunblood", 10, 5), t.place("Grey Seer", 10, 12)
    assert t.control_score(pack) == 4
    t.skip_to("hero")
    t.use("Wither", seer, dice=[3, 3, 2])
    assert pack.damage == 1
    pack.alive = (1, 2)
    t.place(pack, 10, 5)
    assert (t.control_score(pack), t.has(stats.IGNORES_FIRST_DAMAGE, pack)) == (2, False)


def test_savage_bellow():
    t = Table(ARMY)
    pack, birds, rats = (
        t.place("Sunblood", 5, 5),
        t.place("Terrawings", 5, 8),
        t.place("Clanrats", 10, 15),
    )
    t.use("Savage Bellow", pack, birds, dice=[3])
    assert t.attack(birds, rats).crits == (kw.CRIT_TWO_HITS,)
    t.skip_to("hero")
    assert t.attack(birds, rats).crits == ()


def test_sun_acolytes():
    t = Table(ARMY)
    spawn = t.place("Spawn", 10, 5)
    rats = t.place_below("Clanrats", spawn, models=2)
    assert t.control_score(spawn) == 4
    t.skip_to("combat")
    t.use("Fight", rats, dice=[4, 4, 4, 1, 5, 5, 5, 1, 1, 2])
    assert (spawn.damage, t.control_score(spawn)) == (3, 2)
    t.skip_to("combat")
    t.use("Fight", rats, dice=[4, 4, 1, 1, 5, 5, 1, 1])
    assert (t.mark("Sun Acolyte", spawn), t.control_score(spawn)) == (0, 1)


def test_ordered_cohorts():
    t = Table(ARMY)
    saurus, rats = t.place("Saurus", 13, 10), t.place("Clanrats", 10, 18)
    assert t.attack(rats, saurus).save == 4
    t.objective("Dracothion", held_by=0)
    assert t.attack(rats, saurus).save == 3


def test_star_venom():
    t = Table(ARMY)
    hunter, seer = t.place("Hunters", 10, 5, models=1), t.place("Grey Seer", 10, 12)
    t.skip_to("shooting")
    assert not t.can_use("Star-Venom", hunter)
    t.use("Shoot", hunter, dice=[3, 1, 3, 1])
    t.use("Star-Venom", hunter, dice=[2])
    assert t.attack(seer, hunter).wound == 5


def test_nerve_shredding_screeches():
    t = Table(ARMY)
    birds = t.place("Terrawings", 10, 5)
    rats = t.place_below("Clanrats", birds)
    for roll, hit in ((4, 5), (3, 4)):
        t.skip_to("combat")
        t.use("Nerve-Shredding Screeches", birds, dice=[roll])
        assert t.attack(rats, birds).hit == hit

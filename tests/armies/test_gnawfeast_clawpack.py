import pytest

from spearhead.engine import keywords as kw
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.unit import Status
from tests.answers import anywhere, row, stay
from tests.table import STORMCAST, Table


def table(*options):
    return Table("gnawfeast-clawpack", STORMCAST, options=options)


def test_the_lurking_vermintide():
    t = table()
    t.skip_to("deployment")
    ogors = t.unit("Rat Ogors")
    t.use("The Lurking Vermintide", None, ogors)
    assert not t.can_use("The Lurking Vermintide")
    t.skip_to("end of round", round=2)
    t.stage("reserves")
    assert ogors.status is Status.RESERVE
    t.skip_to("end of round", round=3)
    t.stage("reserves")
    assert ogors.status is Status.DESTROYED


def test_gnawhole_ambush():
    t = table()
    t.skip_to("deployment")
    t.use("The Lurking Vermintide", None, seer := t.unit("Grey Seer"))
    t.place("Lord-Veritant", 22, 3)
    t.skip_to("movement", active=0)
    for refused in (row(15, 20), row(28, 2)):
        with pytest.raises(IllegalChoiceError):
            t.use("Gnawhole Ambush", seer, refused)
        seer.did = {}
    t.use("Gnawhole Ambush", seer, row(2, 20))
    assert seer.on_table
    assert not t.can_use("Normal Move", seer)


def test_warpstone_laced_bullets():
    t = table("Warpstone-Laced Bullets")
    ogors, lord = t.place("Rat Ogors", 3, 3), t.place("Clawlord", 15, 3)
    foe = t.place("Liberators", 3, 12)
    t.skip_to("shooting")
    t.use("Warpstone-Laced Bullets", None, ogors)
    assert t.attack(ogors, foe, ranged=True).crits == (kw.CRIT_MORTAL,)
    assert kw.CRIT_MORTAL not in t.attack(lord, foe, ranged=True).crits
    t.skip_to("charge")
    assert t.attack(ogors, foe, ranged=True).crits == ()


def test_too_quick_to_hit_hit():
    t = table("Too Quick to Hit-Hit")
    seer = t.place("Grey Seer", 10, 8)
    foe = t.place_below("Lord-Vigilant", seer)
    t.skip_to("movement")
    t.use("Retreat", seer, stay)
    t.skip_to("movement")
    t.use("Retreat", foe, stay, dice=[2])
    assert (seer.damage, foe.damage) == (0, 2)


def test_warpstone_charm():
    t = table("Warpstone Charm")
    lord, rats = t.place("Clawlord", 5, 5), t.place("Clanrats", 20, 5)
    near, far = t.place_below("Liberators", lord), t.place_below("Prosecutors", rats)
    assert (t.attack(rats, near).save, t.attack(rats, far).save) == (4, 3)


def test_skryre_connections():
    t = table("Skryre Connections")
    lord, foe = t.place("Clawlord", 5, 5), t.place("Liberators", 5, 12)
    assert (t.attack(lord, foe, ranged=True).attacks, t.attack(lord, foe).attacks) == (7, 5)


def test_cloak_of_stitched_victories():
    t = table("Cloak of Stitched Victories")
    assert (t.ward(t.place("Clawlord", 5, 5)), t.ward(t.place("Grey Seer", 9, 5))) == (5, None)


def test_lead_the_seething_horde():
    t = table("Lead the Seething Horde")
    t.place("Clawlord", 15, 12)
    t.destroyed("Clanrats")
    t.skip_to("movement")
    with pytest.raises(IllegalChoiceError):
        t.use("Call for Reinforcements", None, row(13, 16))
    t.skip_to("movement", active=0)
    t.use("Call for Reinforcements", None, "Lead the Seething Horde", row(13, 16))
    assert t.state.units[-1].replacement


def test_cornered_rat():
    t = table()
    lord, foe = t.place("Clawlord", 5, 5), t.place("Liberators", 5, 12)
    assert t.attack(lord, foe).attacks == 5
    lord.damage = 1
    assert t.attack(lord, foe).attacks == 8
    assert t.attack(lord, foe, "Gnaw-beast's Chisel Fangs").attacks == 4


def test_will_of_the_horned_rat():
    t = table()
    seer, rats = t.place("Grey Seer", 5, 5), t.place("Clanrats", 8, 5)
    t.use("Will of the Horned Rat", seer, rats, dice=[5])
    t.skip_to("end of turn", active=1)
    assert t.control_score(rats) == 15
    t.skip_to("hero")
    t.use("Will of the Horned Rat", seer, rats, dice=[2])
    assert t.control_score(rats) == 10


def test_wither():
    t = table()
    seer, foe = t.place("Grey Seer", 5, 5), t.place("Lord-Vigilant", 5, 15)
    t.use("Wither", seer, dice=[3, 3, 2])
    t.skip_to("hero", active=0)
    t.use("Wither", seer, dice=[3, 2])
    assert foe.damage == 2


def test_more_more_warp_energy():
    t = table()
    engineer, foe = t.place("Warlock Engineer", 5, 5), t.place("Lord-Vigilant", 5, 15)
    t.skip_to("shooting")
    t.use("Shoot", engineer, "More-More Warp Energy!", dice=[2, 3, 1, 3, 1])
    t.skip_to("shooting", active=0)
    t.use("Shoot", engineer, "More-More Warp Energy!", dice=[1, 2, 1, 1])
    assert (foe.damage, engineer.damage) == (3, 2)
    t.skip_to("shooting", active=0)
    t.did(engineer, kw.MOVE)
    t.decisions.clear()
    t.use("Shoot", engineer, dice=[1, 1])
    assert not t.decisions


def test_seething_swarm():
    t = table()
    rats = t.place("Clanrats", 10, 5, models=4)
    assert not t.can_use("Seething Swarm", rats)
    t.skip_to("end of turn", active=1)
    t.use("Seething Swarm", rats, anywhere, dice=[2])
    assert len(rats.alive) == 6


def test_unleashed_warp_fury():
    t = table()
    ogors, foe = t.place("Rat Ogors", 5, 5), t.place("Liberators", 5, 15)
    t.skip_to("combat")
    t.use("Unleashed Warp-Fury", ogors, dice=[2])
    assert (ogors.damage, t.attack(ogors, foe).attacks) == (2, 6)
    t.skip_to("combat")
    assert t.attack(ogors, foe).attacks == 5
    assert not t.can_use("Unleashed Warp-Fury", ogors)

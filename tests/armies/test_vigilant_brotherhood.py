import pytest

from spearhead.engine import keywords as kw
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, into, stay
from tests.table import Table


def test_storm_charge():
    t = Table()
    liberators, prosecutors = t.place("Liberators", 10, 5), t.place("Prosecutors", 20, 5)
    t.skip_to("movement")
    t.use("Run", liberators, stay, dice=[1])
    t.use("Run", prosecutors, stay, dice=[1])
    t.skip_to("charge")
    t.use("Storm Charge", None, liberators)
    assert t.can_use("Charge", liberators)
    assert not t.can_use("Charge", prosecutors)
    t.skip_to("charge", active=0)
    assert not t.can_use("Storm Charge")


def test_shield_of_azyr():
    t = Table()
    liberators, prosecutors = t.place("Liberators", 10, 5), t.place("Prosecutors", 20, 5)
    t.use("Shield of Azyr", None, liberators)
    assert not t.can_use("Shield of Azyr")
    t.skip_to("end of turn", active=1)
    assert (t.ward(liberators), t.ward(prosecutors)) == (5, None)
    t.skip_to("start of turn", active=0)
    assert t.ward(liberators) is None


def test_strike_where_needed():
    t = Table(options=["Strike Where Needed"])
    lord = t.place("Lord-Vigilant", 10, 8)
    t.place_below("Clanrats", lord, gap=1)
    t.skip_to("movement")
    t.use("Retreat", lord, "Strike Where Needed", by(0, -3))
    t.skip_to("charge")
    assert lord.damage == 0
    t.use("Charge", lord, by(0, 3.6), dice=[3, 3])
    t.skip_to("movement", active=0)
    t.use("Retreat", lord, by(0, -3), dice=[2])
    t.skip_to("charge")
    assert lord.damage == 2
    assert not t.can_use("Charge", lord)


def test_blaze_of_glory():
    t = Table(options=["Blaze of Glory"])
    liberators = t.place("Liberators", 10, 8)
    ogor = t.place_below("Rat Ogors", liberators, models=1)
    two_slain = [4, 4, 1, 1, 1, 3, 3, 1, 1]
    t.skip_to("combat")
    t.use("Blaze of Glory")
    t.use("Fight", ogor, dice=[*two_slain, 4, 3])
    assert (len(liberators.alive), ogor.damage) == (3, 1)
    t.skip_to("combat")
    t.use("Fight", ogor, dice=two_slain)
    assert (len(liberators.alive), ogor.damage) == (1, 1)


def test_hallowed_scrolls():
    t = Table(options=["Hallowed Scrolls"])
    lord, liberators = t.place("Lord-Vigilant", 5, 5), t.place("Liberators", 10, 5)
    assert (t.ward(lord), t.ward(liberators)) == (5, None)


def test_morrdas_talon():
    t = Table(options=["Morrda's Talon"])
    lord, rats = t.place("Lord-Vigilant", 5, 5), t.place("Clanrats", 5, 15)
    assert t.attack(lord, rats, "Hallowed Greataxe").crits == (kw.CRIT_MORTAL,)
    assert t.attack(lord, rats, "Gryph-stalker's Beak and Talons").crits == ()


def test_quicksilver_draught():
    t = Table(options=["Quicksilver Draught"])
    lord = t.place("Lord-Vigilant", 5, 5)
    t.skip_to("combat", active=1)
    t.use("Quicksilver Draught", lord)
    assert t.strikes(lord) == "first"
    t.skip_to("combat")
    assert t.strikes(lord) is None
    assert not t.can_use("Quicksilver Draught", lord)


def test_null_pendant():
    t = Table(options=["Null Pendant"])
    lord = t.place("Lord-Vigilant", 15, 9)
    near, far = t.place("Clanrats", 13, 12), t.place("Clanrats", 3, 18)
    t.skip_to("end of turn")
    t.use("Null Pendant", lord, dice=[4])
    assert (t.control_score(near), t.control_score(far)) == (6, 10)
    t.skip_to("hero")
    assert t.control_score(near) == 10


def test_deliver_judgement():
    t = Table()
    lord, liberator = t.place("Lord-Vigilant", 3, 3), t.place("Liberators", 10, 8, models=1)
    t.place("Lord-Veritant", 6, 3)
    rat = t.place_below("Clanrats", liberator, models=1)
    t.skip_to("combat")
    assert t.can_pick("Deliver Judgement", lord) == [liberator]
    t.use("Deliver Judgement", lord)
    assert t.fights(dice=[1] * 6) == [liberator, rat, liberator]
    t.skip_to("combat")
    assert t.fights(dice=[1] * 4) == [rat, liberator]


def test_plan_the_attack():
    t = Table()
    lord = t.place("Lord-Vigilant", 3, 3)
    on, off = t.place("Clanrats", 13, 12), t.place("Clanrats", 10, 19)
    assert t.objective("Ignax", held_by=0) not in t.can_pick("Plan the Attack", lord)
    t.use("Plan the Attack", lord, "Dracothion")
    assert (t.attack(lord, on).hit, t.attack(lord, off).hit) == (2, 3)
    assert t.attack(lord, on, "Gryph-stalker's Beak and Talons").hit == 4
    t.skip_to("hero")
    assert t.attack(lord, on).hit == 3


def test_cleansing_fires():
    t = Table()
    priest, rats = t.place("Lord-Veritant", 10, 5), t.place("Clanrats", 10, 12, models=4)
    t.use("Cleansing Fires", priest, dice=[3, 5, 6, 4, 1])
    assert len(rats.alive) == 2
    t.skip_to("hero", active=0)
    t.use("Cleansing Fires", priest, dice=[2])
    assert len(rats.alive) == 2


def test_sense_unholy_sorcery():
    t = Table()
    priest, seer = t.place("Lord-Veritant", 10, 5), t.place("Grey Seer", 10, 12)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 2, 5, 2])
    assert (priest.damage, t.ward(priest)) == (1, 5)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 1, 1])
    assert (priest.damage, t.ward(priest)) == (2, None)


def test_heralds_of_righteousness():
    t = Table()
    prosecutors, liberators = t.place("Prosecutors", 10, 3), t.place("Liberators", 20, 3)
    rats = t.place_below("Clanrats", prosecutors, gap=13)
    t.skip_to("charge")
    t.use("Charge", liberators, dice=[1, 1])
    t.use("Charge", prosecutors, into(rats), dice=[5, 5, 4])
    assert t.gap(prosecutors, rats) <= 0.5


def test_skirmishers():
    t = Table()
    prosecutors, liberators = t.place("Prosecutors", 10, 3), t.place("Liberators", 20, 3)
    t.skip_to("movement")
    t.use("Normal Move", prosecutors, [(0, [(8.2, 3, 0)])])
    assert prosecutors.shape.bodies[0].x < 8.3
    with pytest.raises(IllegalChoiceError, match="coherent"):
        t.use("Normal Move", liberators, [(0, [(18.2, 3, 0)])])


def test_stalwart_defenders():
    t = Table()
    assert t.control_score(liberators := t.place("Liberators", 2, 3)) == 8
    assert t.control_score(t.place(liberators, 12, 10)) == 5


def test_sense_unholy_sorcery_makes_no_ward_rolls_once_the_crow_has_gone():
    t = Table()
    priest, seer = t.place("Lord-Veritant", 10, 5), t.place("Grey Seer", 10, 12)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 3, 5, 1])
    assert priest.damage == 2

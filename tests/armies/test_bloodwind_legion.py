import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.unit import Status
from tests.answers import row
from tests.table import Table


def table(*options):
    return Table("bloodwind-legion", options=options)


def test_eye_of_the_gods():
    t = table()
    lord, warriors, idle = (
        t.place("Chaos Lord", 3, 3),
        t.place("Chaos Warriors", 13, 11),
        t.place("Chaos Warriors", 11, 2),
    )
    t.skip_to("end of turn")
    t.use("Eye of the Gods", lord, dice=[2])
    t.use("Eye of the Gods", warriors, "Fury of Khorne", dice=[6])
    assert (t.mark("Ward of Tzeentch", lord), t.mark("Fury of Khorne", warriors)) == (1, 1)
    assert not any(t.can_use("Eye of the Gods", unit) for unit in (lord, idle))
    t.skip_to("end of turn")
    t.objective("Vulcatrix", held_by=1)
    t.place_below("Clanrats", warriors)
    assert not any(t.can_use("Eye of the Gods", unit) for unit in (lord, warriors))


def test_eye_of_the_gods_rewards_a_unit_that_destroyed_another():
    t = table()
    lord = t.place("Chaos Lord", 12, 2)
    t.place_below("Clanrats", lord, models=1)
    t.skip_to("combat")
    t.use("Fight", lord, dice=[6, 1, 1, 1, 1])
    t.skip_to("end of turn")
    t.use("Eye of the Gods", lord, dice=[1])
    assert not t.state.marks


def gifted(gift):
    t = table()
    blessed, plain = t.place("Chaos Warriors", 3, 3), t.place("Chaos Warriors", 13, 3)
    t.set_mark(gift, 1, blessed)
    return t, (blessed, plain), t.place("Clanrats", 10, 19)


def test_ward_of_tzeentch():
    t, warriors, _ = gifted("Ward of Tzeentch")
    assert [t.ward(unit) for unit in warriors] == [6, None]


def test_grace_of_slaanesh():
    t, warriors, _ = gifted("Grace of Slaanesh")
    assert [t.modifier(stats.RUN_ROLL, unit) for unit in warriors] == [1, 0]


def test_blessing_of_nurgle():
    t, warriors, rats = gifted("Blessing of Nurgle")
    assert [t.attack(rats, unit).wound for unit in warriors] == [6, 5]


def test_fury_of_khorne():
    t, warriors, rats = gifted("Fury of Khorne")
    assert [t.attack(unit, rats).rend for unit in warriors] == [2, 1]


def test_dreaded_arrival():
    t = table()
    t.announce(stats.MUSTERED)
    knights = t.unit("Chaos Knights")
    t.skip_to("movement")
    assert (knights.status, t.can_use("Dreaded Arrival", knights)) == (Status.HELD_BACK, False)
    t.skip_to("movement", active=0)
    with pytest.raises(IllegalChoiceError):
        t.use("Dreaded Arrival", knights, row(5, 20.5))
    t.skip_to("movement", active=0)
    t.use("Dreaded Arrival", knights, row(5, 1.5))
    assert knights.on_table


def test_the_dread_banner():
    t = table("The Dread Banner")
    warriors, _ = t.place("Chaos Warriors", 3, 3), t.place("Chaos Knights", 13, 3)
    t.skip_to("deployment")
    t.skip_to("start of round")
    assert t.can_pick("The Dread Banner") == [warriors]
    t.use("The Dread Banner", dice=[4])
    assert t.mark("Blessing of Nurgle", warriors) == 1


def test_fierce_conquerors():
    t = table("Fierce Conquerors")
    warriors, knights = t.place("Chaos Warriors", 3, 3), t.place("Chaos Knights", 13, 3)
    assert (t.control_score(warriors), t.control_score(knights)) == (8, 5)


def test_mark_of_khorne():
    t = table("Mark of Khorne")
    lord, rats = t.place("Chaos Lord", 3, 3), t.place("Clanrats", 10, 19)
    assert t.attack(lord, rats).rend == 1
    t.charged(lord)
    assert t.attack(lord, rats).rend == 2


def test_mark_of_slaanesh():
    t = table("Mark of Slaanesh")
    lord, warriors = t.place("Chaos Lord", 3, 3), t.place("Chaos Warriors", 13, 3)
    assert (t.strikes(lord), t.strikes(warriors)) == ("first", None)


def test_mark_of_tzeentch():
    t = table("Mark of Tzeentch")
    lord, warriors = t.place("Chaos Lord", 5, 5), t.place("Chaos Warriors", 20, 15)
    t.skip_to("movement")
    assert t.can_pick("Mark of Tzeentch", lord) == [warriors]
    t.use("Mark of Tzeentch", lord, row(3, 7))
    assert t.gap(lord, warriors) < 2
    assert not t.can_use("Normal Move", warriors)


def test_mark_of_nurgle():
    t = table("Mark of Nurgle")
    lord, ogors = t.place("Chaos Lord", 5, 5), t.place("Rat Ogors", 5, 12)
    assert (t.attack(ogors, lord).wound, t.attack(ogors, lord, ranged=True).wound) == (4, 4)


def test_favoured_of_the_pantheon():
    t = table()
    lord = t.place("Chaos Lord", 5, 5)
    t.use("Favoured of the Pantheon", lord, dice=[3])
    t.skip_to("hero", active=0)
    t.use("Favoured of the Pantheon", lord, dice=[4, 3])
    assert t.mark("Grace of Slaanesh", lord) == 1


def test_iron_willed_champion():
    t = table()
    lord, warriors, rats = (
        t.place("Chaos Lord", 3, 3),
        t.place("Chaos Warriors", 6, 3),
        t.place("Clanrats", 10, 19),
    )
    t.skip_to("combat")
    t.use("Iron-Willed Champion", lord, dice=[2])
    assert (t.attack(warriors, rats).hit, t.attack(lord, rats).hit) == (2, 3)
    t.skip_to("end of turn")
    assert t.attack(warriors, rats).hit == 3


def test_swift_death():
    t = table()
    chariot = t.place("Chaos Chariot", 5, 5)
    ogors = t.place_below("Rat Ogors", chariot)
    t.skip_to("charge")
    assert not t.can_use("Swift Death", chariot)
    t.charged(chariot)
    t.use("Swift Death", chariot, dice=[2, 3])
    assert ogors.damage == 3


def test_bringers_of_desolation():
    t = table()
    warriors, on, off = (
        t.place("Chaos Warriors", 3, 3),
        t.place("Clanrats", 13, 11),
        t.place("Clanrats", 12, 19),
    )
    assert (t.attack(warriors, on).wound, t.attack(warriors, off).wound) == (2, 3)
    t.objective("Dracothion", held_by=0)
    assert t.attack(warriors, on).wound == 3


def test_impaling_charge():
    t = table()
    knights, rats = t.place("Chaos Knights", 3, 3), t.place("Clanrats", 10, 19)
    assert t.attack(knights, rats).rend == 1
    t.charged(knights)
    assert t.attack(knights, rats).rend == 2

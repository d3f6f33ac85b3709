import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.unit import Status
from tests.answers import by, into
from tests.table import Table


def table(*options):
    return Table("fangs-of-the-blood-god", options=options)


def test_the_quarry():
    t = table()
    seer, rats = t.place("Grey Seer", 5, 15), t.unit("Clanrats")
    t.state.take_off(rats, Status.RESERVE)
    t.skip_to("start of round")
    t.use("The Quarry", None, seer)
    t.skip_to("start of round")
    assert not t.can_use("The Quarry")
    t.destroyed(seer)
    t.use("The Quarry", None, rats)
    assert t.mark("Quarry", rats) == 1


def test_blood_drenched():
    t = table()
    karanak, hounds = t.place("Karanak", 5, 5), t.place("Flesh Hounds", 15, 5)
    rats = t.place_below("Clanrats", karanak, models=5)
    t.skip_to("combat")
    t.use("Fight", karanak, dice=[4, 1, 1, 1, 1, 1, 3, 1])
    t.skip_to("end of turn")
    t.use("Blood-Drenched")
    t.skip_to("combat", round=4)
    assert (t.attack(karanak, rats).crits, t.attack(hounds, rats).crits) == ((kw.CRIT_MORTAL,), ())


@pytest.mark.parametrize(("name", "dice", "more"), [("Karanak", [3], 3), ("Flesh Hounds", [], 1)])
def test_savagery_upon_savagery(name, dice, more):
    t = table("Savagery Upon Savagery")
    hunter = t.place(name, 5, 5)
    rats = t.place_below("Clanrats", hunter)
    printed = t.attack(hunter, rats).attacks
    t.skip_to("combat")
    t.use("Savagery Upon Savagery", dice=dice)
    assert t.attack(hunter, rats).attacks == printed + more
    t.skip_to("hero")
    assert t.attack(hunter, rats).attacks == printed


def test_the_scent_of_blood():
    t = table("The Scent of Blood")
    karanak, ogors = t.place("Karanak", 5, 5), t.place("Rat Ogors", 5, 15)
    t.skip_to("combat")
    t.use("Unleashed Warp-Fury", ogors, dice=[1])
    assert (t.attack(karanak, ogors).hit, t.attack(karanak, ogors).wound) == (3, 2)
    t.skip_to("combat")
    assert (t.attack(karanak, ogors).hit, t.attack(karanak, ogors).wound) == (4, 3)


def pouncing():
    t = table("Killing Pounce")
    karanak, quarry, other = (
        t.place("Karanak", 5, 3),
        t.place("Grey Seer", 5, 17),
        t.place("Clanrats", 15, 3),
    )
    t.set_mark("Quarry", 1, quarry)
    t.skip_to("charge")
    t.use("Killing Pounce", karanak)
    return t, karanak, quarry, other


def test_killing_pounce():
    t, karanak, quarry, _ = pouncing()
    t.use("Charge", karanak, True, into(quarry), dice=[5, 5, 4])
    assert t.gap(karanak, quarry) <= 0.5


def test_killing_pounce_binds_only_if_the_third_dice_is_rolled():
    t, karanak, _, other = pouncing()
    with pytest.raises(IllegalChoiceError, match="Quarry"):
        t.use("Charge", karanak, True, by(7.8, 0), dice=[5, 5, 4])
    t, karanak, _, other = pouncing()
    t.use("Charge", karanak, False, by(7.8, 0), dice=[5, 5])
    assert t.gap(karanak, other) <= 0.5


def test_evasive_hunter():
    t = table("Evasive Hunter")
    karanak, ogors = t.place("Karanak", 5, 5), t.place("Rat Ogors", 5, 12)
    shot, blow = t.attack(ogors, karanak, ranged=True), t.attack(ogors, karanak)
    assert (shot.hit, shot.wound, blow.hit, blow.wound) == (3, 5, 4, 3)


def test_furious_bites():
    t = table("Furious Bites")
    karanak = t.place("Karanak", 5, 5)
    ogors = t.place_below("Rat Ogors", karanak)
    t.skip_to("end of turn")
    assert not t.can_use("Furious Bites", karanak)
    t.set_mark("Quarry", 1, ogors)
    t.use("Furious Bites", karanak, dice=[2])
    assert ogors.damage == 2


def test_sustained_by_gore():
    t = table("Sustained by Gore")
    karanak = t.place("Karanak", 5, 5, damage=3)
    assert not t.can_use("Sustained by Gore", karanak)
    t.skip_to("end of turn", active=1)
    t.use("Sustained by Gore", karanak, dice=[2])
    assert karanak.damage == 1


def test_stalk_the_prey():
    t = table()
    karanak, quarry = t.place("Karanak", 10, 8), t.place("Grey Seer", 10, 15)
    t.use("Stalk the Prey", karanak, by(0, -1), dice=[1])
    t.set_mark("Quarry", 1, quarry)
    for away_or_into_combat in (by(0, -1), by(0, 5)):
        t.skip_to("hero")
        with pytest.raises(IllegalChoiceError):
            t.use("Stalk the Prey", karanak, away_or_into_combat, dice=[6])
    t.place(karanak, 10, 11)
    t.skip_to("hero")
    t.use("Stalk the Prey", karanak, by(0, 2), dice=[2])
    assert t.gap(karanak, quarry) < 1


def test_unflagging_hunters():
    t = table()
    hounds, karanak = t.place("Flesh Hounds", 3, 3), t.place("Karanak", 5, 8)
    assert [t.modifier(stats.CHARGE_ROLL, unit) for unit in (hounds, karanak)] == [1, 0]


def test_pack_hunters():
    t = table()
    claws, seer = t.place("Claws of Karanak", 5, 5), t.place("Grey Seer", 25, 15)
    rats = t.place_below("Clanrats", claws)
    t.skip_to("combat")
    assert not t.can_use("Pack Hunters", claws)
    t.place_below("Flesh Hounds", rats)
    t.use("Pack Hunters", claws)
    assert (t.attack(claws, rats).critical_on, t.attack(claws, seer).critical_on) == (5, 6)

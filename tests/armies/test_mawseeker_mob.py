import pytest

from spearhead.engine import keywords as kw
from spearhead.engine.decisions import PASS, IllegalChoiceError
from tests.answers import by, into, row, stay
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "mawseeker-mob"
FULL = "Full cauldron"


def test_from_out_the_caverns():
    t = Table(ARMY)
    assert [unit.name for unit in muster(t)] == ["Gorger Mawpack"]


def test_frenzied_hunters():
    t = Table(ARMY)
    (gorgers,) = muster(t)
    assert wait_for(t, "Frenzied Hunters", gorgers, "start of round") == 2
    t.use("Frenzied Hunters", gorgers, row(10, 20.5))
    t.skip_to("movement", active=0)
    assert t.can_use("Normal Move", gorgers)


def test_chuck_em_in_the_pot():
    t = Table(ARMY)
    butcher, rat = t.place("Butcher", 10, 5), t.place("Clanrats", 10, 7, models=1)
    t.skip_to("end of turn")
    assert not t.can_use("Chuck 'Em in the Pot")
    t.skip_to("combat")
    t.use("Fight", butcher, dice=[4, 1, 1, 1, 2, 1])
    t.skip_to("end of turn")
    t.stage("opponent")
    assert (rat.alive, t.mark(FULL, butcher)) == ((), 1)


def test_wot_no_meat():
    t = Table(ARMY)
    butcher = t.place("Butcher", 10, 5)
    t.set_mark(FULL, 1, butcher)
    muster(t)
    assert t.mark(FULL, butcher) == 0


def test_dish_testers():
    t = Table(ARMY, options=["Dish Testers"])
    butcher, cleavers = t.place("Butcher", 10, 5), t.place("Cleavers", 13, 5)
    rats = t.place("Clanrats", 10, 15)
    t.skip_to("combat")
    assert not t.can_use("Dish Testers")
    t.set_mark(FULL, 1, butcher)
    t.use("Dish Testers", None, cleavers)
    assert (t.attack(cleavers, rats).hit, t.mark(FULL, butcher)) == (3, 0)
    t.skip_to("hero")
    assert t.attack(cleavers, rats).hit == 4


def test_eager_procurers():
    t = Table(ARMY, options=["Eager Procurers"])
    butcher, far = t.place("Butcher", 3, 5), t.place("Cleavers", 20, 5)
    assert (t.move(butcher), t.move(far)) == (8, 6)
    t.set_mark(FULL, 1, butcher)
    assert t.move(butcher) == 6


def test_generous_portions():
    t = Table(ARMY, options=["Generous Portions"])
    butcher, near = t.place("Butcher", 10, 5, damage=2), t.place("Cleavers", 13, 5, damage=2)
    far = t.place("Gutseers", 20, 15, damage=2)
    t.skip_to("end of turn")
    assert not t.can_use("Generous Portions", butcher)
    t.set_mark(FULL, 1, butcher)
    t.use("Generous Portions", butcher)
    assert [butcher.damage, near.damage, far.damage, t.mark(FULL, butcher)] == [1, 1, 2, 1]


@pytest.mark.parametrize(
    ("option", "dice", "full"), [("Subtract D3", [3], 1), ("Empty the cauldron", [], 0)]
)
def test_disgusting_eater(option, dice, full):
    t = Table(ARMY, options=["Disgusting Eater"])
    butcher = t.place("Butcher", 10, 5)
    rats = t.place_below("Clanrats", butcher, gap=6)
    t.set_mark(FULL, 1, butcher)
    t.skip_to("charge", active=1)
    t.use("Charge", rats, "Disgusting Eater", option, dice=[4, 4, *dice])
    assert t.gap(rats, butcher) > 5
    assert t.mark(FULL, butcher) == full


def test_hunger_pangs():
    t = Table(ARMY, options=["Hunger Pangs"])
    butcher, near = t.place("Butcher", 12, 3), t.place("Cleavers", 15, 3)
    far = t.place("Gutseers", 22, 15)
    t.skip_to("movement", active=1)
    t.use("Hunger Pangs", butcher, butcher, by(-6, 0), near, by(0, 5), by(0, 1), dice=[6, 5, 1])
    assert [unit.shape.bodies[0].y for unit in (near, far)] == [8, 16]


def test_hunger_pangs_are_mild_with_a_full_cauldron():
    t = Table(ARMY, options=["Hunger Pangs"])
    butcher = t.place("Butcher", 12, 3)
    t.set_mark(FULL, 1, butcher)
    t.skip_to("movement", active=1)
    t.battle.log.clear()
    t.use("Hunger Pangs", butcher, stay, dice=[3])
    assert [event.sides for event in t.battle.log if hasattr(event, "sides")] == [3]


def test_well_stocked_larder():
    t = Table(ARMY, options=["Well-Stocked Larder"])
    butcher = t.place("Butcher", 10, 5)
    t.skip_to("deployment")
    t.skip_to("start of round")
    t.use("Well-Stocked Larder", butcher)
    t.skip_to("start of round")
    assert (t.mark(FULL, butcher), t.can_use("Well-Stocked Larder", butcher)) == (1, False)


def test_rust_maw():
    t = Table(ARMY)
    butcher, ogors = t.place("Butcher", 10, 5), t.place("Rat Ogors", 10, 12)
    t.use("Rust-Maw", butcher, dice=[3, 3])
    assert (t.attack(ogors, butcher).rend, t.attack(ogors, butcher, ranged=True).rend) == (0, 2)
    t.skip_to("hero", active=0)
    t.use("Rust-Maw", butcher, dice=[3, 2])
    assert t.attack(ogors, butcher).rend == 1


def test_butchers_cauldron():
    t = Table(ARMY)
    butcher, ogors = t.place("Butcher", 10, 5), t.place("Rat Ogors", 10, 12)
    t.set_mark(FULL, 1, butcher)
    t.use("Rust-Maw", butcher, "Butcher's Cauldron", True, dice=[2, 2, 2])
    assert (t.attack(ogors, butcher).rend, t.mark(FULL, butcher)) == (0, 1)
    t.skip_to("hero", active=0)
    t.use("Rust-Maw", butcher, "Butcher's Cauldron", dice=[2, 2, 1])
    assert (t.attack(ogors, butcher).rend, t.mark(FULL, butcher)) == (1, 0)


def test_a_taste_for_the_arcane():
    t = Table(ARMY)
    cleavers = t.place("Cleavers", 10, 5)
    rats = t.place_below("Clanrats", cleavers)
    assert t.attack(cleavers, rats).crits == ()
    t.place("Grey Seer", 8, 5)
    assert t.attack(cleavers, rats).crits == (kw.CRIT_TWO_HITS,)


def test_bestial_hunger():
    t = Table(ARMY)
    gorger = t.place("Gorger Mawpack", 10, 2, models=1)
    rats = t.place_below("Clanrats", gorger, gap=12.1)
    t.skip_to("charge")
    t.stage("active", PASS)
    t.place_below(rats, gorger, gap=6)
    with pytest.raises(IllegalChoiceError, match="must be"):
        t.stage("active", stay, dice=[4, 4])
    t.skip_to("charge", active=0)
    t.stage("active", into(rats), dice=[4, 4])
    assert t.gap(gorger, rats) <= 0.5


def test_conduits_of_gut_magic():
    t = Table(ARMY)
    butcher, seers = t.place("Butcher", 2, 2), t.place("Gutseers", 22, 10)
    near, far = t.place("Clanrats", 2, 8), t.place("Clanrats", 22, 18)
    t.use("Conduits of Gut Magic", seers)
    assert t.can_pick("Rust-Maw", butcher) == [far]
    t.use("Rust-Maw", butcher, dice=[1, 1])
    assert t.can_pick("Rust-Maw", butcher) == [near]

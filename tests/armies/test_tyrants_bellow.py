import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.rules.characteristics import health
from tests.answers import row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "tyrants-bellow"


def test_on_the_mawpath():
    t = Table(ARMY)
    assert [unit.warscroll.name for unit in muster(t)] == [
        "Mournfang Pack",
        "Ogor Gluttons",
        "Ironblaster",
    ]


def test_bellowing_arrival():
    t = Table(ARMY)
    _, gluttons, _ = muster(t)
    assert wait_for(t, "Bellowing Arrival", gluttons) == 3
    with pytest.raises(IllegalChoiceError):
        t.use("Bellowing Arrival", gluttons, row(10, 3))
    t.skip_to("movement", active=0)
    t.use("Bellowing Arrival", gluttons, row(10, 1.5, per_row=1))
    assert gluttons.on_table


def test_pulverising_girth():
    t = Table(ARMY, options=["Pulverising Girth"])
    tyrant, gluttons = t.place("Tyrant", 3, 5), t.place("Ogor Gluttons", 20, 5)
    first, second = t.place_below("Clanrats", tyrant), t.place_below("Rat Ogors", gluttons)
    t.skip_to("charge")
    assert not t.can_use("Pulverising Girth")
    t.charged(tyrant)
    t.charged(gluttons)
    t.use("Pulverising Girth", None, [tyrant, gluttons], dice=[3, 4])
    assert (t.lost(first), t.lost(second)) == (0, 1)


def test_bred_for_toughness():
    t = Table(ARMY, options=["Bred for Toughness"])
    units = [t.unit(name) for name in ("Ironblaster", "Mournfang", "Tyrant")]
    assert [health(t.state, unit) - unit.warscroll.health for unit in units] == [1, 1, 0]


def test_longstrider():
    t = Table(ARMY, options=["Longstrider"])
    assert (t.move(t.place("Tyrant", 3, 5)), t.move(t.place("Ogor Gluttons", 8, 5))) == (8, 6)


def test_flask_of_stonehorn_blood():
    t = Table(ARMY, options=["Flask of Stonehorn Blood"])
    tyrant = t.place("Tyrant", 10, 5)
    rat = t.place_below("Clanrats", tyrant, models=1)
    t.skip_to("combat")
    t.use("Fight", rat, "Flask of Stonehorn Blood", dice=[4, 1, 5, 1, 3])
    t.skip_to("end of turn")
    assert (tyrant.damage, t.ward(tyrant)) == (0, None)


def test_flask_of_stonehorn_blood_ignores_attacks_on_others():
    t = Table(ARMY, options=["Flask of Stonehorn Blood"])
    t.place("Tyrant", 3, 3)
    rat = t.place_below("Clanrats", t.place("Ogor Gluttons", 20, 5), models=1)
    t.skip_to("combat")
    t.use("Fight", rat, dice=[1, 1])
    assert not [decision for decision in t.decisions if decision.topic == "reaction"]


def test_blubbergrub():
    t = Table(ARMY, options=["Blubbergrub"])
    tyrant, blaster = t.place("Tyrant", 10, 5, damage=1), t.place("Ironblaster", 22, 5, damage=6)
    t.skip_to("movement", active=1)
    assert not t.can_use("Blubbergrub", tyrant)
    t.place_below(blaster, tyrant)
    t.use("Blubbergrub", tyrant, dice=[5])
    assert blaster.damage == 1


def test_booming_roar():
    t = Table(ARMY, options=["Booming Roar"])
    tyrant = t.place("Tyrant", 10, 5)
    near, far = t.place_below("Clanrats", tyrant, gap=8.9), t.place("Clanrats", 22, 18)
    t.skip_to("combat")
    t.use("Booming Roar", tyrant, dice=[4])
    assert (t.attack(near, tyrant).hit, t.attack(far, tyrant).hit) == (5, 4)


def test_bully_of_the_first_degree():
    t = Table(ARMY)
    tyrant, gluttons = t.place("Tyrant", 3, 5), t.place("Ogor Gluttons", 8, 5)
    t.use("Bully of the First Degree", tyrant)
    assert t.control_score(gluttons) == 9
    t.skip_to("hero", active=0)
    assert t.control_score(gluttons) == 6


def test_rhinox_charge():
    t = Table(ARMY)
    blaster, rats = t.place("Ironblaster", 10, 5), t.place("Clanrats", 10, 15)
    assert t.attack(blaster, rats, "Rhinox's Sharp Horns").damage == 2
    t.charged(blaster)
    assert t.attack(blaster, rats, "Rhinox's Sharp Horns").damage == 3


def test_firing_from_the_belly():
    t = Table(ARMY)
    belchers, rats = t.place("Leadbelchers", 10, 5), t.place("Clanrats", 10, 15)
    assert (t.attack(belchers, rats, ranged=True).hit, t.attack(belchers, rats).hit) == (3, 4)
    t.did(belchers, kw.MOVE)
    assert t.attack(belchers, rats, ranged=True).hit == 4


def test_driven_by_hunger():
    t = Table(ARMY)
    gluttons, tyrant = t.place("Ogor Gluttons", 8, 5), t.place("Tyrant", 3, 5)
    assert [t.modifier(stats.CHARGE_ROLL, unit) for unit in (gluttons, tyrant)] == [1, 0]


def test_linebreakers():
    t = Table(ARMY)
    pack, ogors = t.place("Mournfang", 10, 5), t.place("Rat Ogors", 10, 15)
    assert (t.attack(ogors, pack, ranged=True).wound, t.attack(ogors, pack).wound) == (5, 3)

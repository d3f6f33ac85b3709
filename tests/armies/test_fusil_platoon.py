import pytest

from spearhead.engine import keywords as kw
from tests.answers import anywhere, by, go
from tests.table import Table

ARMY = "fusil-platoon"


def test_fortify_position():
    t = Table(ARMY)
    fusiliers, hunters = t.place("Freeguild Fusiliers", 3, 5), t.place("Wildercorps", 15, 5)
    ogors = t.place("Rat Ogors", 10, 15)
    assert (t.attack(ogors, fusiliers).rend, t.attack(ogors, hunters).rend) == (0, 1)
    t.did(fusiliers, kw.MOVE)
    assert t.attack(ogors, fusiliers).rend == 1


@pytest.mark.parametrize("respected", [True, False])
def test_respected_leader(respected):
    t = Table(ARMY, options=["Respected Leader"])
    t.skip_to("deployment")
    if respected:
        t.use("Respected Leader")
    t.destroyed("Wildercorps")
    t.skip_to("movement")
    assert t.can_use("Call for Reinforcements") == respected


def test_well_provisioned():
    t = Table(ARMY, options=["Well Provisioned"])
    fusiliers, rats = t.place("Freeguild Fusiliers", 3, 5), t.place("Clanrats", 10, 15)
    t.skip_to("shooting")
    t.use("Well Provisioned", dice=[3])
    assert (t.attack(fusiliers, rats, ranged=True).wound, t.attack(fusiliers, rats).wound) == (3, 4)
    t.skip_to("charge")
    assert t.attack(fusiliers, rats, ranged=True).wound == 4


def test_brace():
    t = Table(ARMY, options=["Brace!"])
    major, fusiliers = t.place("Fusil-Major", 3, 5), t.place("Freeguild Fusiliers", 8, 5)
    assert (t.ward(major), t.ward(fusiliers)) == (5, None)


def test_adept_tactician():
    t = Table(ARMY, options=["Adept Tactician"])
    major = t.place("Fusil-Major", 3, 5)
    t.destroyed("Freeguild Fusiliers A")
    t.skip_to("movement")
    assert not t.can_use("Adept Tactician", major)
    t.destroyed("Freeguild Fusiliers B")
    t.use("Adept Tactician", major, go(15, 15))
    assert len(t.state.units[-1].alive) == 10
    assert not t.can_use("Call for Reinforcements")


def test_shield_bash():
    t = Table(ARMY, options=["Shield Bash"])
    major = t.place("Fusil-Major", 10, 5)
    seer = t.place_below("Grey Seer", major)
    t.skip_to("movement")
    t.use("Shield Bash", major, dice=[2])
    t.skip_to("movement", active=0)
    t.use("Shield Bash", major, by(0, 4), dice=[3, 2])
    assert (seer.damage, t.gap(major, seer) > 3) == (2, True)
    assert (t.decisions[-1].player, t.decisions[-1].optional) == (1, False)


def test_point_blank_volley():
    t = Table(ARMY, options=["Point-Blank Volley"])
    major = t.place("Fusil-Major", 10, 5)
    seer = t.place_below("Grey Seer", major)
    t.skip_to("combat")
    assert not t.can_use("Point-Blank Volley", major)
    t.skip_to("combat")
    t.use("Point-Blank Volley", major, dice=[3])
    assert seer.damage == 3


def test_mark_targets():
    t = Table(ARMY)
    major, fusiliers = t.place("Fusil-Major", 3, 5), t.place("Freeguild Fusiliers", 8, 5)
    rats, ogors = t.place("Clanrats", 3, 15), t.place("Rat Ogors", 15, 15)
    t.skip_to("shooting")
    assert not t.can_use("Mark Targets", major)
    t.use("Shoot", major, rats, dice=[1, 1, 1])
    t.use("Mark Targets", major)
    assert [t.attack(fusiliers, unit, ranged=True).hit for unit in (rats, ogors)] == [3, 4]


def test_blazing_weapons():
    t = Table(ARMY)
    smith, fusiliers = t.place("Alchemite", 3, 5), t.place("Freeguild Fusiliers", 8, 5)
    rats = t.place("Clanrats", 3, 15)
    t.use("Blazing Weapons", smith, fusiliers, dice=[3, 3])
    assert t.attack(fusiliers, rats).crits == (kw.CRIT_MORTAL,)
    assert t.attack(fusiliers, rats, ranged=True).crits == ()


def test_cant_stop():
    t = Table(ARMY)
    first, second = t.place("Freeguild Fusiliers", 3, 5), t.place("Freeguild Fusiliers", 20, 5)
    t.skip_to("shooting")
    assert not t.can_use("Can't Stop!", second)
    t.use("Can't Stop!", first)
    assert [t.mark("Blackpowder Squire", unit) for unit in (first, second)] == [0, 1]
    t.destroyed(first)
    t.skip_to("movement", active=0)
    t.use("Call for Reinforcements", None, anywhere)
    assert t.mark("Blackpowder Squire", t.state.units[-1]) == 0


def test_blackpowder_squire():
    t = Table(ARMY)
    first, second = t.place("Freeguild Fusiliers", 3, 5), t.place("Freeguild Fusiliers", 20, 5)
    t.place_below("Clanrats", first)
    t.place_below("Clanrats", second)
    t.skip_to("shooting")
    assert (t.can_use("Shoot", first), t.can_use("Shoot", second)) == (True, False)


def test_expert_trackers():
    t = Table(ARMY)
    hunters = t.place("Wildercorps", 10, 3, models=1)
    t.skip_to("deployment")
    t.use("Expert Trackers", hunters, by(0, 5))
    assert (hunters.shape.centre, t.can_use("Expert Trackers", hunters)) == ((10, 8), False)
    t.skip_to("movement")
    assert t.can_use("Normal Move", hunters)

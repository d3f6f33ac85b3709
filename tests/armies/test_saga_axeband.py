import pytest

from spearhead.engine import stats
from tests.answers import anywhere, row
from tests.table import Table

ARMY = "saga-axeband"


def awakened(rune, roll):
    t = Table(ARMY)
    t.skip_to("start of turn", active=0)
    t.use("Awaken the Runes", None, rune, dice=[roll])
    return t, t.place("Vulkite", 10, 5), t.place("Clanrats", 10, 15)


def test_awaken_the_runes():
    t, vulkites, rats = awakened("Rune of Fury", 6)
    t.skip_to("end of turn", active=1)
    assert t.attack(vulkites, rats).hit == 3
    t.skip_to("start of turn", active=0)
    t.use("Awaken the Runes", None, "Rune of Searing Heat", dice=[5])
    assert "rune-of-fury" not in t.decisions[-1].options
    assert (t.attack(vulkites, rats).hit, t.attack(vulkites, rats).damage) == (4, 1)


@pytest.mark.parametrize(("roll", "attacks"), [(5, 2), (6, 3)])
def test_rune_of_fury(roll, attacks):
    t, vulkites, rats = awakened("Rune of Fury", roll)
    assert (t.attack(vulkites, rats).hit, t.attack(vulkites, rats).attacks) == (3, attacks)


@pytest.mark.parametrize(("roll", "damage"), [(1, 1), (6, 2)])
def test_rune_of_searing_heat(roll, damage):
    t, vulkites, rats = awakened("Rune of Searing Heat", roll)
    assert (t.attack(vulkites, rats).rend, t.attack(vulkites, rats).damage) == (2, damage)


@pytest.mark.parametrize(("roll", "save"), [(5, 6), (6, 5)])
def test_rune_of_fiery_determination(roll, save):
    t, vulkites, rats = awakened("Rune of Fiery Determination", roll)
    assert (t.ward(vulkites), t.attack(rats, vulkites).save) == (5, save)


@pytest.mark.parametrize(("roll", "charge"), [(5, 0), (6, 2)])
def test_rune_of_relentless_zeal(roll, charge):
    t, vulkites, _ = awakened("Rune of Relentless Zeal", roll)
    assert (t.move(vulkites), t.modifier(stats.CHARGE_ROLL, vulkites)) == (6, charge)


def test_magmic_tunnels():
    t = Table(ARMY, options=["Magmic Tunnels"])
    smith, vulkites = t.place("Battlesmith", 5, 5), t.place("Vulkite", 10, 5)
    t.skip_to("deployment")
    t.skip_to("start of round")
    t.use("Magmic Tunnels", None, [smith, vulkites], smith, row(5, 18), row(10, 18))
    assert (smith.shape.centre[1], vulkites.shape.centre[1]) == (18, 18)
    t.skip_to("movement")
    assert t.can_use("Normal Move", smith)
    t.skip_to("start of round")
    assert not t.can_use("Magmic Tunnels")


def test_fyresteel_throwing_axes():
    t = Table(ARMY, options=["Fyresteel Throwing Axes"])
    smith, vulkites, _ = (
        t.place("Battlesmith", 5, 8),
        t.place("Vulkite", 10, 8),
        t.place("Vulkite", 22, 2),
    )
    seer = t.place("Grey Seer", 8, 15)
    t.skip_to("shooting")
    assert t.can_pick("Fyresteel Throwing Axes") == [smith, vulkites]
    t.use("Fyresteel Throwing Axes", None, [smith, vulkites], dice=[3, 4, 2])
    assert seer.damage == 2


def test_too_stubborn_to_die():
    t = Table(ARMY, options=["Too Stubborn to Die"])
    smith = t.place("Battlesmith", 5, 5, damage=4)
    t.skip_to("start of turn")
    t.use("Too Stubborn to Die", smith, dice=[3])
    assert (smith.damage, t.can_use("Too Stubborn to Die", smith)) == (1, False)


def test_horn_of_grimnir():
    t = Table(ARMY, options=["Horn of Grimnir"])
    smith = t.place("Battlesmith", 5, 5)
    first, second = t.place("Vulkite", 12, 5, models=2), t.place("Vulkite", 22, 5, models=2)
    t.use("Horn of Grimnir", smith, anywhere, dice=[3, 2])
    assert (len(first.alive), len(second.alive)) == (3, 2)
    t.place_below("Grey Seer", smith)
    t.skip_to("hero", active=0)
    assert not t.can_use("Horn of Grimnir", smith)


def test_spirit_of_grimnir():
    t = Table(ARMY, options=["Spirit of Grimnir"])
    smith = t.place("Battlesmith", 5, 5)
    t.skip_to("start of turn", active=0)
    t.use("Awaken the Runes", None, "Rune of Fury", True, dice=[1, 6])
    assert t.mark("Enhanced rune") == 1
    t.destroyed(smith)
    t.skip_to("start of turn", active=0)
    t.use("Awaken the Runes", None, "Rune of Searing Heat", dice=[1])
    assert t.mark("Enhanced rune") == 0


def test_powerful_presence():
    t = Table(ARMY, options=["Powerful Presence"])
    smith, vulkites = t.place("Battlesmith", 5, 5), t.place("Vulkite", 10, 5)
    assert (t.control_score(smith), t.control_score(vulkites)) == (8, 5)


def test_icon_of_grimnir():
    t = Table(ARMY)
    t.place("Battlesmith", 5, 5)
    near, far, rats = (
        t.place("Vulkite", 10, 5),
        t.place("Vulkite", 14, 8),
        t.place("Clanrats", 10, 15),
    )
    assert (t.attack(rats, near).save, t.attack(rats, far).save) == (5, 6)


def test_plant_the_icon():
    t = Table(ARMY)
    smith, near, far = (
        t.place("Battlesmith", 5, 5),
        t.place("Vulkite", 10, 5),
        t.place("Vulkite", 14, 8),
    )
    t.use("Plant the Icon", smith)
    assert (t.ward(near), t.ward(far)) == (5, 6)
    t.skip_to("hero")
    assert (t.ward(near), t.can_use("Plant the Icon", smith)) == (6, False)


def test_duty_unto_death():
    t = Table(ARMY)
    guard = t.place("Hearthguard", 10, 5)
    smith = t.place_below("Battlesmith", guard, gap=1)
    assert (t.ward(guard), t.ward(smith)) == (5, 5)
    t.place_below(smith, guard, gap=2.5)
    assert (t.ward(guard), t.ward(smith)) == (6, 6)


def test_whirlwind_of_destruction():
    t = Table(ARMY)
    vulkites, rats = t.place("Vulkite", 10, 5), t.place("Clanrats", 10, 15)
    assert t.attack(vulkites, rats).attacks == 2
    t.charged(vulkites)
    assert t.attack(vulkites, rats).attacks == 3


def test_magmic_tunnels_lifts_both_so_that_they_can_change_places():
    t = Table(ARMY, options=["Magmic Tunnels"])
    smith, vulkites = t.place("Battlesmith", 5, 5), t.place("Vulkite", 15, 5)
    t.skip_to("deployment")
    t.skip_to("start of round")
    t.use("Magmic Tunnels", None, [smith, vulkites], vulkites, row(5, 5), row(15, 5))
    assert (smith.shape.bodies[0].x, vulkites.shape.bodies[0].x) == (15, 5)


def test_plant_the_icon_protects_nobody_once_its_bearer_is_slain():
    t = Table(ARMY)
    smith, vulkites = t.place("Battlesmith", 5, 5), t.place("Vulkite", 7, 5)
    t.use("Plant the Icon", smith)
    t.destroyed(smith)
    assert t.ward(vulkites) == 6

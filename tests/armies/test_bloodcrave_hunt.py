import pytest

from spearhead.engine import stats
from tests.answers import anywhere, by, go, row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "bloodcrave-hunt"


def test_deaths_descent():
    t = Table(ARMY)
    assert [unit.name for unit in muster(t)] == ["Vargheists"]


def test_swoop_down():
    t = Table(ARMY)
    (vargheists,) = muster(t)
    rats = t.place("Clanrats", 13, 11)
    assert wait_for(t, "Swoop Down", vargheists) == 3
    t.use("Swoop Down", vargheists, go(15, 11))
    assert t.gap(vargheists, rats) > 6


def test_the_hunger():
    t = Table(ARMY)
    lord = t.place("Vampire Lord", 10, 5, damage=4)
    t.place_below("Clanrats", lord, models=3)
    t.skip_to("combat")
    t.use("Fight", lord, dice=[3, 3, 1, 1, 1, 3, 3, 1, 1])
    assert lord.damage == 1


@pytest.mark.parametrize(("active", "damage"), [(0, 1), (1, 0)])
def test_the_hunger_and_lady_of_the_wheel_go_active_player_first(active, damage):
    t = Table(ARMY, "zenestras-zealots")
    lord = t.place("Vampire Lord", 10, 5)
    retinue = t.place_below("Freeguild Command Corps Arch-Knight", lord, models=2)
    t.skip_to("combat", active=active)
    t.use("Fight", lord, dice=[3, 1, 1, 1, 1, 3, 1, 5, 1, 1])
    assert (len(retinue.alive), lord.damage) == (1, damage)


def test_endless_legions():
    t = Table(ARMY, options=["Endless Legions"])
    t.skip_to("movement")
    assert not t.can_use("Endless Legions")
    t.destroyed("Deathrattle")
    t.use("Endless Legions", None, row(10, 5), dice=[4])
    assert (len(t.state.units[-1].alive), t.state.units[-1].on_table) == (4, True)


def test_ruinous_chargers():
    t = Table(ARMY, options=["Ruinous Chargers"])
    knight, rats = t.place("Blood Knights", 10, 5, models=1), t.place("Clanrats", 8, 10, models=5)
    seer = t.place("Grey Seer", 13, 12)
    t.skip_to("charge")
    assert not t.can_use("Ruinous Chargers", knight)
    t.use("Charge", knight, by(0, 6.5), dice=[4, 4])
    t.use("Ruinous Chargers", knight, dice=[2])
    assert (len(rats.alive), t.lost(seer)) == (3, 0)


def test_cloud_of_bats():
    t = Table(ARMY, options=["Cloud of Bats"])
    lord = t.place("Vampire Lord", 10, 5)
    rats = t.place_below("Clanrats", lord)
    t.skip_to("movement")
    t.use("Cloud of Bats", lord, row(25, 18))
    assert (t.gap(lord, rats) > 6, t.can_use("Normal Move", lord)) == (True, False)


def test_grave_sand_shard():
    t = Table(ARMY, options=["Grave-Sand Shard"])
    t.place("Vampire Lord", 3, 5)
    near, far = t.place("Deathrattle", 6, 5, models=7), t.place("Deathrattle", 20, 5, models=8)
    t.skip_to("combat")
    t.use("Skeleton Legion", near, "Grave-Sand Shard", anywhere, dice=[4, 5, 6])
    t.use("Skeleton Legion", far, dice=[5, 5])
    t.skip_to("combat", active=0)
    t.use("Skeleton Legion", near, dice=[5])
    assert (len(near.alive), len(far.alive)) == (9, 8)


def test_aura_of_night():
    t = Table(ARMY, options=["Aura of Night"])
    lord, ogors = t.place("Vampire Lord", 10, 5), t.place("Rat Ogors", 10, 15)
    assert (t.attack(ogors, lord, ranged=True).save, t.attack(ogors, lord).save) == (3, 4)


def test_spirit_gale():
    t = Table(ARMY, options=["Spirit Gale"])
    lord = t.place("Vampire Lord", 3, 3)
    ogors, seer = t.place("Rat Ogors", 20, 18), t.place("Grey Seer", 3, 18)
    t.use("Spirit Gale", lord, dice=[3, 4])
    t.skip_to("hero", active=0)
    t.use("Spirit Gale", lord, dice=[3, 3])
    assert [t.lost(unit) for unit in (ogors, seer, lord)] == [1, 1, 0]


def test_vile_transference():
    t = Table(ARMY)
    lord, ogors = t.place("Vampire Lord", 10, 5, damage=3), t.place("Rat Ogors", 10, 10)
    t.use("Vile Transference", lord, dice=[3, 3, 5, 6, 4, 1])
    t.skip_to("hero", active=0)
    t.use("Vile Transference", lord, dice=[3, 2])
    assert (lord.damage, ogors.damage) == (1, 2)


def test_riders_of_ruin():
    t = Table(ARMY)
    knights = t.place("Blood Knights", 10, 5)
    others = (t.place("Clanrats", 3, 15), t.place("Clawlord", 15, 15), t.place("Deathrattle", 3, 9))
    assert [t.has(stats.PASSES_MODELS, knights, unit) for unit in others] == [True, False, False]


def test_the_scent_of_gore():
    t = Table(ARMY)
    vargheists, ogors = t.place("Vargheists", 10, 5), t.place("Rat Ogors", 10, 15, models=2)
    assert t.attack(vargheists, ogors).wound == 3
    ogors.damage = 1
    assert t.attack(vargheists, ogors).wound == 2


def test_skeleton_legion():
    t = Table(ARMY)
    skeletons = t.place("Deathrattle", 10, 5, models=7)
    t.skip_to("combat")
    t.use("Skeleton Legion", skeletons, anywhere, dice=[6, 5, 6])
    t.skip_to("combat")
    assert (len(skeletons.alive), t.can_use("Skeleton Legion", skeletons)) == (9, False)

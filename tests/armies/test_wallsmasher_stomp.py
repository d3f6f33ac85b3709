import pytest

from spearhead.engine import keywords as kw
from spearhead.rules.characteristics import has_keyword, health
from tests.table import Table

ARMY = "wallsmasher-stomp"
BAG = "Stuff 'Em in Me Bag"


def test_grab_those_rocks_and_chuck_em():
    t = Table(ARMY)
    boss, other = t.place("Mancrusher", 5, 5), t.place("Mancrusher", 12, 5)
    rats = t.place("Clanrats", 10, 15)
    t.use("Grab Those Rocks and Chuck 'Em!", boss)
    assert [t.attack(g, rats, ranged=True).attacks for g in (boss, other)] == [1, 2]
    t.skip_to("hero")
    assert t.attack(other, rats, ranged=True).attacks == 1


def test_bullstomper():
    t = Table(ARMY)
    boss, other = t.place("Mancrusher", 5, 5), t.place("Mancrusher", 12, 5)
    assert [has_keyword(t.state, g, kw.HERO) for g in (boss, other)] == [True, False]
    t.destroyed(boss)
    t.destroyed(other)
    t.skip_to("movement")
    assert t.can_pick("Call for Reinforcements") == [other]


def test_bellowing_roar():
    t = Table(ARMY)
    gargant = t.place("Mancrusher", 10, 5)
    rats = t.place_below("Clanrats", gargant)
    t.skip_to("combat")
    t.use("Bellowing Roar", gargant, dice=[2])
    assert t.attack(rats, gargant).hit == 5
    t.skip_to("combat")
    t.use("Bellowing Roar", gargant, dice=[1])
    assert t.attack(rats, gargant).hit == 4


def test_foe_chompers():
    t = Table(ARMY, options=["Foe-Chompers"])
    gargant = t.place("Mancrusher", 10, 5, damage=5)
    rats = t.place_below("Clanrats", gargant, models=5)
    t.skip_to("combat")
    t.use(BAG, gargant, dice=[2, 3])
    t.use("Fight", gargant, dice=[4, 1, 1, 1, 2, 1, 1, 1])
    assert (gargant.damage, len(rats.alive)) == (2, 2)


def test_earth_shaking_charge():
    t = Table(ARMY, options=["Earth-Shaking Charge"])
    gargant = t.place("Mancrusher", 10, 5)
    rats, seer = t.place_below("Clanrats", gargant), t.place("Grey Seer", 6, 5)
    t.skip_to("charge")
    assert not t.can_use("Earth-Shaking Charge", gargant)
    t.charged(gargant)
    t.use("Earth-Shaking Charge", gargant, dice=[2, 3])
    assert (t.strikes(seer), t.strikes(rats)) == (None, "last")


def test_monstrously_tough():
    t = Table(ARMY, options=["Monstrously Tough"])
    boss, other = t.place("Mancrusher", 5, 5), t.place("Mancrusher", 12, 5)
    assert (health(t.state, boss), health(t.state, other)) == (15, 12)


def test_extra_big_bag():
    t = Table(ARMY, options=["Extra-Big Bag"])
    boss, other = t.place("Mancrusher", 10, 5), t.place("Mancrusher", 10, 12)
    left, right = t.place("Clanrats", 7, 8.5, models=2), t.place("Clanrats", 12, 8.5, models=2)
    t.skip_to("combat")
    t.use(BAG, boss, left, right, dice=[1, 2])
    assert (len(left.alive), len(right.alive)) == (2, 1)
    t.use(BAG, other, left, dice=[2])
    assert (len(left.alive), len(right.alive)) == (1, 1)


def test_furiously_territorial():
    t = Table(ARMY, options=["Furiously Territorial"])
    boss, rats = t.place("Mancrusher", 5, 5), t.place("Clanrats", 13, 11)
    assert t.attack(boss, rats).hit == 3
    t.objective("Dracothion", held_by=0)
    assert t.attack(boss, rats).hit == 4


def test_lanky_git():
    t = Table(ARMY, options=["Lanky Git"])
    boss, other = t.place("Mancrusher", 5, 5), t.place("Mancrusher", 12, 5)
    t.skip_to("charge")
    t.use("Charge", boss, dice=[2, 2, 2])
    t.use("Charge", other, dice=[2, 2])
    assert (boss.charge_roll, other.charge_roll) == (6, 4)


def test_stuff_em_in_me_bag():
    t = Table(ARMY, "vigilant-brotherhood")
    gargant = t.place("Mancrusher", 10, 5)
    liberators = t.place_below("Liberators", gargant)
    for roll, left in ((3, 5), (4, 4)):
        t.skip_to("combat")
        t.use(BAG, gargant, dice=[roll])
        assert len(liberators.alive) == left


@pytest.mark.parametrize(("roll_off", "picker"), [([5, 2], 0), ([2, 5], 1)])
def test_timber(roll_off, picker):
    t = Table(ARMY)
    gargant, friend = t.place("Mancrusher", 10, 5, damage=11), t.place("Mancrusher", 7, 10)
    ogors, seer = t.place("Rat Ogors", 11, 10), t.place("Grey Seer", 14, 3)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, gargant, (10, 9, 0), dice=[3, 3, 1, *roll_off, 2])
    assert [d.player for d in t.decisions if d.prompt.startswith("Timber!")] == [picker]
    assert [t.lost(unit) for unit in (ogors, seer, friend)] == [2, 0, 0]

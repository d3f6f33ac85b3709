from spearhead.engine import keywords as kw
from spearhead.engine import stats
from tests.answers import by
from tests.table import Table

ARMY = "starscale-warhost"
BEAST, JAWS = "Beast of the Dark Jungles", "Carnosaur's Massive Jaws"


def test_beast_of_the_dark_jungles():
    t = Table(ARMY)
    oldblood = t.place("Saurus Oldblood", 10, 5)
    ogors = t.place_below("Rat Ogors", oldblood)
    for roll, left in ((4, 3), (5, 2)):
        t.skip_to("combat")
        t.use(BEAST, oldblood, "Gargantuan Jaws", dice=[roll])
        assert len(ogors.alive) == left


def test_beast_of_the_dark_jungles_roars():
    t = Table(ARMY)
    oldblood = t.place("Saurus Oldblood", 10, 5)
    rats = t.place_below("Clanrats", oldblood)
    t.skip_to("combat")
    t.use(BEAST, oldblood, "Roar", dice=[4])
    assert t.control_score(rats) == 6
    t.skip_to("hero")
    assert t.control_score(rats) == 10


def test_predatory_fighters():
    t = Table(ARMY, options=["Predatory Fighters"])
    saurus = t.place("Saurus Warriors", 10, 5)
    ogors, seer = t.place_below("Rat Ogors", saurus), t.place("Grey Seer", 8, 5)
    far = t.place("Clanrats", 20, 18)
    t.skip_to("end of turn")
    t.use("Predatory Fighters", dice=[2, 3])
    assert [t.lost(unit) for unit in (seer, ogors, far)] == [0, 1, 0]


def test_temple_city_guardians():
    t = Table(ARMY, options=["Temple-City Guardians"])
    home, astride = t.place("Saurus Warriors", 3, 5), t.place("Saurus Warriors", 15, 11)
    assert (t.ward(home), t.ward(astride)) == (6, None)


def test_soteks_gaze():
    t = Table(ARMY, options=["Sotek's Gaze"])
    oldblood = t.place("Saurus Oldblood", 10, 5)
    t.skip_to("end of turn")
    t.use("Sotek's Gaze", oldblood, dice=[4])
    assert t.control_score(oldblood) == 9
    t.skip_to("hero")
    assert t.control_score(oldblood) == 5


def test_ancient_strategist():
    t = Table(ARMY, options=["Ancient Strategist"])
    oldblood, saurus = t.place("Saurus Oldblood", 5, 5), t.place("Saurus Warriors", 10, 5)
    t.skip_to("movement")
    assert not t.can_use("Ancient Strategist", oldblood)
    t.skip_to("movement")
    t.use("Ancient Strategist", oldblood, by(0, 5))
    assert saurus.shape.bodies[0].y == 10


def test_blade_of_realities():
    t = Table(ARMY, options=["Blade of Realities"])
    oldblood, rats = t.place("Saurus Oldblood", 10, 5), t.place("Clanrats", 10, 15)
    assert (t.attack(oldblood, rats).rend, t.attack(oldblood, rats, ranged=True).rend) == (2, 1)


def test_the_wrath_of_chotec():
    t = Table(ARMY, options=["The Wrath of Chotec"])
    oldblood, rats = t.place("Saurus Oldblood", 10, 5), t.place("Clanrats", 10, 15)
    assert (t.attack(oldblood, rats, ranged=True).attacks, t.attack(oldblood, rats).attacks) == (
        6,
        5,
    )


def test_ancient_warlord():
    t = Table(ARMY)
    oldblood, saurus = t.place("Saurus Oldblood", 5, 5), t.place("Saurus Warriors", 10, 5)
    t.use("Ancient Warlord", oldblood)
    assert t.modifier(stats.CHARGE_ROLL, saurus) == 1
    t.skip_to("hero", active=0)
    assert t.modifier(stats.CHARGE_ROLL, saurus) == 0


def test_battle_damaged():
    t = Table(ARMY)
    oldblood, rats = t.place("Saurus Oldblood", 10, 5, damage=9), t.place("Clanrats", 10, 15)
    assert t.attack(oldblood, rats, JAWS).attacks == 3
    oldblood.damage = 10
    assert t.attack(oldblood, rats, JAWS).attacks == 1


def test_ordered_cohorts():
    t = Table(ARMY)
    saurus = t.place("Saurus Warriors", 13, 11)
    assert t.modifier(stats.SAVE, saurus) == 0
    t.objective("Dracothion", held_by=0)
    assert t.modifier(stats.SAVE, saurus) == 1


def test_brutal_blows():
    t = Table(ARMY)
    kroxigor = t.place("Kroxigor", 10, 5)
    five, four = t.place("Clanrats", 3, 15, models=5), t.place("Clanrats", 15, 15, models=4)
    assert [t.attack(kroxigor, rats).crits for rats in (five, four)] == [(kw.CRIT_TWO_HITS,), ()]

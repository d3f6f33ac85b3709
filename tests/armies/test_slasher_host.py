from spearhead.engine import keywords as kw
from spearhead.engine import stats
from tests.answers import anywhere, into
from tests.table import Table

ARMY = "slasher-host"


def test_ethereal():
    t = Table(ARMY)
    ghosts, ogors = t.place("Chainrasps", 10, 5), t.place("Rat Ogors", 10, 15)
    assert t.attack(ogors, ghosts).save == ghosts.warscroll.save
    assert t.attack(t.place("Knight", 3, 5), ogors).save == 6


def test_wave_of_terror():
    t = Table(ARMY)
    knight = t.place("Knight", 10, 5)
    rats = t.place_below("Clanrats", knight, gap=5)
    t.skip_to("charge")
    t.use("Charge", knight, into(rats), dice=[5, 5])
    t.use("Wave of Terror", knight)
    assert t.strikes(rats) == "last"
    t.skip_to("charge", active=0)
    t.charged(knight, 9)
    assert (t.strikes(rats), t.can_use("Wave of Terror", knight)) == (None, False)


def test_wave_of_terror_counts_modifiers():
    t = Table(ARMY, "mawseeker-mob", options=["Disgusting Eater"])
    knight = t.place("Knight", 10, 5)
    butcher = t.place_below("Butcher", knight, gap=5)
    t.skip_to("charge")
    t.use("Charge", knight, "Disgusting Eater", into(butcher), dice=[5, 5, 1])
    assert not t.can_use("Wave of Terror", knight)


def test_death_stalkers():
    t = Table(ARMY, options=["Death Stalkers"])
    ghosts = t.place("Chainrasps", 10, 5)
    prey, other = t.place("Clanrats", 3, 15), t.place("Clanrats", 15, 15)
    t.skip_to("deployment")
    t.skip_to("start of round")
    t.use("Death Stalkers", None, prey)
    t.skip_to("combat", round=4)
    assert (t.attack(ghosts, prey).rend, t.attack(ghosts, other).rend) == (1, 0)


def test_chorus_of_terror():
    t = Table(ARMY, options=["Chorus of Terror"])
    ghosts, ogors = t.place("Chainrasps", 10, 5), t.place("Rat Ogors", 10, 15)
    assert t.attack(ogors, ghosts).hit == 4
    t.charged(ghosts)
    assert (t.attack(ogors, ghosts).hit, t.attack(ogors, ghosts, ranged=True).hit) == (5, 2)


def test_soulfire_ring():
    t = Table(ARMY, options=["Soulfire Ring"])
    knight = t.place("Knight", 10, 5, damage=4)
    t.place_below("Clanrats", knight, models=5)
    t.skip_to("combat")
    t.use("Fight", knight, dice=[6, 1, 1, 1, 1, 1])
    t.skip_to("end of turn")
    t.use("Soulfire Ring", knight, dice=[3])
    t.skip_to("end of turn")
    assert (knight.damage, t.can_use("Soulfire Ring", knight)) == (1, False)


def test_shadows_edge():
    t = Table(ARMY, options=["Shadow's Edge"])
    knight, rats = t.place("Knight", 3, 5), t.place("Clanrats", 10, 15)
    assert t.attack(knight, rats).crits == (kw.CRIT_MORTAL, kw.CRIT_AUTO_WOUND)
    assert t.attack(t.place("Chainrasps", 10, 5), rats).crits == (kw.CRIT_AUTO_WOUND,)


def test_beacon_of_nagashizzar():
    t = Table(ARMY, options=["Beacon of Nagashizzar"])
    knight = t.place("Knight", 3, 5)
    hosts, ghosts = t.place("Spirit", 10, 5, models=1), t.place("Chainrasps", 22, 18, models=5)
    t.use("Beacon of Nagashizzar", knight, anywhere, anywhere)
    t.skip_to("hero", active=0)
    assert (len(hosts.alive), len(ghosts.alive)) == (2, 6)
    assert not t.can_use("Beacon of Nagashizzar", knight)


def test_cloaked_in_shadow():
    t = Table(ARMY, options=["Cloaked in Shadow"])
    knight = t.place("Knight", 10, 5)
    first, second = t.place("Clanrats", 8, 5, models=1), t.place("Clanrats", 12, 5, models=1)
    t.skip_to("combat")
    t.use("Fight", first, dice=[1, 1])
    assert [t.has(stats.NO_ATTACKS, rat, knight) for rat in (first, second)] == [False, True]
    t.use("Fight", second)
    t.skip_to("end of turn")
    assert not t.has(stats.NO_ATTACKS, second, knight)


def test_discorporate():
    t = Table(ARMY)
    knight, ghosts = t.place("Knight", 3, 5), t.place("Chainrasps", 6, 5)
    t.use("Discorporate", knight, ghosts)
    t.skip_to("combat", active=1)
    assert (t.ward(ghosts), t.ward(knight)) == (5, 6)
    t.skip_to("hero", active=0)
    assert t.ward(ghosts) == 6


def test_drawn_to_war():
    t = Table(ARMY)
    knight = t.place("Knight", 10, 5)
    hosts = t.place_below("Spirit", knight, gap=0.9)
    assert (t.ward(knight), t.ward(hosts)) == (4, 6)
    t.place_below(hosts, knight, gap=1.1)
    assert t.ward(knight) == 6


def test_reaped_like_corn():
    t = Table(ARMY)
    reapers = t.place("Grimghast", 10, 5)
    five, four = t.place("Clanrats", 3, 15, models=5), t.place("Clanrats", 15, 15, models=4)
    assert [t.attack(reapers, rats).critical_on for rats in (five, four)] == [5, 6]


def test_chilling_horde():
    t = Table(ARMY)
    ghosts, rats = t.place("Chainrasps", 10, 5), t.place("Clanrats", 10, 15)
    assert t.attack(ghosts, rats).wound == 5
    t.charged(ghosts)
    assert t.attack(ghosts, rats).wound == 4

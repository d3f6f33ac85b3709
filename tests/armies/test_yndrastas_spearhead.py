from tests.answers import anywhere, by, go, row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "yndrastas-spearhead"
ARRIVAL = "Lightning-Strike Arrival"


def test_scions_of_the_storm():
    t = Table(ARMY)
    assert [unit.name for unit in muster(t)] == ["Yndrasta, the Celestial Spear", "Annihilators"]


def test_lightning_strike_arrival():
    t = Table(ARMY)
    yndrasta, _ = muster(t)
    rats = t.place("Clanrats", 13, 11)
    assert wait_for(t, ARRIVAL, yndrasta) == 3
    t.use(ARRIVAL, yndrasta, go(15, 11))
    assert t.gap(yndrasta, rats) > 6


def test_drive_them_back():
    t = Table(ARMY, options=["Drive Them Back"])
    knight, away = t.place("Knight-Vexillor", 15, 9), t.place("Vanquishers", 12, 1)
    ogors = t.place_below("Rat Ogors", knight, gap=2.5)
    t.place_below("Clanrats", away)
    t.skip_to("end of turn")
    t.use("Drive Them Back", None, [knight])
    t.skip_to("end of turn")
    assert t.can_pick("Drive Them Back") == [knight]
    t.use("Drive Them Back", None, [knight], by(0, 2), dice=[4])
    assert t.lost(ogors) == 1


def test_defend_to_the_last():
    t = Table(ARMY, options=["Defend to the Last"])
    knight = t.place("Knight-Vexillor", 15, 11)
    assert t.ward(knight) is None
    t.objective("Dracothion", held_by=0)
    assert t.ward(knight) == 6


def test_the_prime_huntress():
    t = Table(ARMY, "starscale-warhost", options=["The Prime Huntress"])
    yndrasta, saurus = t.place("Yndrasta", 5, 3), t.place("Saurus Warriors", 15, 15)
    assert t.attack(yndrasta, t.place("Saurus Oldblood", 5, 15), ranged=True).damage == 7
    assert t.attack(yndrasta, saurus, ranged=True).damage == 4


def test_dazzling_radiance():
    t = Table(ARMY, options=["Dazzling Radiance"])
    yndrasta, _ = muster(t)
    near, far = t.place("Vanquishers", 8, 5, models=2), t.place("Vanquishers", 22, 18, models=2)
    wait_for(t, ARRIVAL, yndrasta)
    t.use(ARRIVAL, yndrasta, row(4, 5))
    t.use("Dazzling Radiance", yndrasta, anywhere)
    assert (len(near.alive), len(far.alive)) == (3, 2)


def test_dazzling_radiance_needs_a_fresh_arrival():
    t = Table(ARMY, options=["Dazzling Radiance"])
    yndrasta = t.place("Yndrasta", 5, 3)
    t.skip_to("movement")
    assert not t.can_use("Dazzling Radiance", yndrasta)


def test_strike_with_the_tempests_rage():
    t = Table(ARMY, options=["Strike with the Tempest's Rage"])
    yndrasta = t.place("Yndrasta", 5, 3)
    assert t.strikes(yndrasta) is None
    t.charged(yndrasta)
    assert t.strikes(yndrasta) == "first"


def test_hawk_of_the_celestial_skies():
    t = Table(ARMY, options=["Hawk of the Celestial Skies"])
    yndrasta, far = t.place("Yndrasta", 5, 3), t.place("Vanquishers", 20, 5)
    rats = t.place("Clanrats", 10, 15)
    t.skip_to("combat")
    t.use("Hawk of the Celestial Skies", yndrasta)
    assert (t.attack(yndrasta, rats).hit, t.attack(far, rats).hit) == (2, 3)


def test_champion_of_sigmar():
    t = Table(ARMY)
    yndrasta = t.place("Yndrasta", 5, 3)
    t.skip_to("combat")
    t.use("Champion of Sigmar", yndrasta)
    assert t.ward(yndrasta) == 5
    t.skip_to("combat")
    assert (t.ward(yndrasta), t.can_use("Champion of Sigmar", yndrasta)) == (6, False)


def test_lightning_strikes():
    t = Table(ARMY)
    vanquishers = t.place("Vanquishers", 10, 5)
    five, four = t.place("Clanrats", 3, 15, models=5), t.place("Clanrats", 15, 15, models=4)
    assert [t.attack(vanquishers, rats).damage for rats in (five, four)] == [2, 1]


def test_banner_of_the_reforged():
    t = Table(ARMY)
    knight, vanquishers = t.place("Knight-Vexillor", 5, 5), t.place("Vanquishers", 8, 5, damage=1)
    t.use("Banner of the Reforged", knight, vanquishers, dice=[1])
    assert (vanquishers.damage, t.control_score(vanquishers)) == (0, 8)
    t.skip_to("hero", active=0)
    assert t.control_score(vanquishers) == 5


def test_force_of_a_falling_star():
    t = Table(ARMY)
    annihilators = t.place("Annihilators", 10, 5)
    rats = t.place_below("Clanrats", annihilators)
    t.skip_to("charge")
    t.charged(annihilators, 7)
    assert not t.can_use("Force of a Falling Star", annihilators)
    t.charged(annihilators, 8)
    t.use("Force of a Falling Star", annihilators)
    assert t.strikes(rats) == "last"


def test_azyr_unleashed():
    t = Table(ARMY)
    chariot = t.place("Stormstrike", 10, 5)
    ogors = t.place_below("Rat Ogors", chariot)
    t.skip_to("charge")
    assert not t.can_use("Azyr Unleashed", chariot)
    t.charged(chariot)
    t.use("Azyr Unleashed", chariot, dice=[2, 3])
    assert t.lost(ogors) == 3

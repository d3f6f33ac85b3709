import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from tests.table import Table

ARMY = "soulraid-hunt"

TIDES = ["Low Tide", "Flood Tide", "High Tide", "Ebb Tide"]


def in_round(number):
    t = Table(ARMY)
    t.skip_to("deployment")
    for _ in range(number):
        t.skip_to("start of round")
        t.announce(stats.ROUND_BEGAN)
    return t, t.place("Akhelian Allopex", 10, 5), t.place("Warlock", 10, 15)


def acts_after(t, unit, hurry):
    t.skip_to("shooting")
    t.did(unit, hurry)
    shoots = t.can_use("Shoot", unit)
    t.skip_to("charge")
    return shoots, t.can_use("Charge", unit)


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_tides_of_death(number):
    t, _, _ = in_round(number)
    assert [tide for tide in TIDES if t.mark(tide)] == [TIDES[number - 1]]


@pytest.mark.parametrize(("number", "hit"), [(1, 4), (2, 3)])
def test_low_tide(number, hit):
    t, shark, engineer = in_round(number)
    assert (t.attack(engineer, shark, ranged=True).hit, t.attack(engineer, shark).hit) == (hit, 4)


@pytest.mark.parametrize(("number", "can"), [(2, True), (4, False)])
def test_flood_tide(number, can):
    t, shark, _ = in_round(number)
    assert acts_after(t, shark, kw.RUN) == (can, can)


@pytest.mark.parametrize(("number", "strikes"), [(3, "first"), (4, None)])
def test_high_tide(number, strikes):
    t, shark, engineer = in_round(number)
    assert (t.strikes(shark), t.strikes(engineer)) == (strikes, None)


@pytest.mark.parametrize(("number", "can"), [(2, False), (4, True)])
def test_ebb_tide(number, can):
    t, shark, _ = in_round(number)
    assert acts_after(t, shark, kw.RETREAT) == (can, can)


def test_way_of_the_cresting_wave():
    t = Table(ARMY, options=["Way of the Cresting Wave"])
    thralls, clawlord = t.place("Namarti", 10, 5), t.place("Clawlord", 10, 15)
    assert t.attack(thralls, clawlord).rend == 1
    t.charged(thralls)
    assert t.attack(thralls, clawlord).rend == 2


def test_ethersea_predators():
    t = Table(ARMY, options=["Ethersea Predators"])
    shark = t.place("Akhelian Allopex", 10, 5, damage=4)
    t.skip_to("end of turn")
    assert not t.can_use("Ethersea Predators")
    t.did(shark, kw.FIGHT)
    t.use("Ethersea Predators", dice=[3])
    assert shark.damage == 1


def test_mind_flare():
    t = Table(ARMY, options=["Mind Flare"])
    scryer = t.place("Isharann", 10, 5)
    rats = t.place_below("Clanrats", scryer)
    t.skip_to("combat")
    t.use("Mind Flare", scryer)
    assert t.attack(rats, scryer).hit == 6
    t.skip_to("end of turn")
    assert t.attack(rats, scryer).hit == 4


@pytest.mark.parametrize(("roll", "wound"), [(2, 6), (1, 5)])
def test_arch_ritualist(roll, wound):
    t = Table(ARMY, options=["Arch-Ritualist"])
    scryer, rats = t.place("Isharann", 10, 5), t.place("Clanrats", 10, 15)
    t.use("Ritual of the Creeping Mist", scryer, dice=[roll])
    assert t.attack(rats, scryer).wound == wound


def test_delicious_morsels():
    t = Table(ARMY, options=["Delicious Morsels"])
    scryer = t.place("Isharann", 10, 5, damage=2)
    near, far = (
        t.place_below("Akhelian Allopex", scryer, damage=2),
        t.place("Akhelian Morrsarr", 18, 5, damage=2),
    )
    t.use("Delicious Morsels", scryer)
    assert (near.damage, far.damage, scryer.damage) == (1, 2, 2)


def test_steelshell_armour():
    t = Table(ARMY, options=["Steelshell Armour"])
    scryer, thralls, ogors = (
        t.place("Isharann", 5, 5),
        t.place("Namarti", 10, 5),
        t.place("Rat Ogors", 10, 15),
    )
    assert (t.attack(ogors, scryer).save, t.attack(ogors, thralls).save) == (5, 6)


def test_ritual_of_the_creeping_mist():
    t = Table(ARMY)
    scryer, rats = t.place("Isharann", 10, 5), t.place("Clanrats", 10, 15)
    for roll, wound in ((3, 6), (2, 5)):
        t.skip_to("hero", active=0)
        t.use("Ritual of the Creeping Mist", scryer, dice=[roll])
        t.skip_to("combat", active=1)
        assert t.attack(rats, scryer).wound == wound


@pytest.mark.parametrize(
    ("enemy", "dice", "damage"), [("Clanrats", [2, 3, 5, 3], 4), ("Grey Seer", [3, 5, 6, 2], 3)]
)
def test_biovoltaic_blast(enemy, dice, damage):
    t = Table(ARMY)
    guard = t.place("Akhelian Morrsarr", 5, 5)
    target = t.place_below(enemy, guard, models=5)
    t.skip_to("charge")
    t.charged(guard)
    before = t.lost(target)
    t.use("Biovoltaic Blast", guard, dice=dice)
    assert t.lost(target) - before == damage


def test_bloodthirsty_predators():
    t = Table(ARMY)
    shark, bite = t.place("Akhelian Allopex", 10, 5), "Allopex's Ferocious Bite"
    rats = t.place_below("Clanrats", shark, gap=5, models=5)
    t.skip_to("shooting")
    t.use("Shoot", shark, dice=[3, 1, 2, 1])
    assert (t.attack(shark, rats, bite).attacks, t.attack(shark, rats).attacks) == (4, 4)
    t.skip_to("hero")
    assert t.attack(shark, rats, bite).attacks == 3
    t.place("Grey Seer", 16, 5, damage=1)
    assert t.attack(shark, rats, bite).attacks == 4


def test_sweeping_blows():
    t = Table(ARMY, "bitterbark-copse")
    thralls, treelord, wych = (
        t.place("Namarti", 10, 5),
        t.place("Treelord", 10, 15),
        t.place("Branchwych", 20, 15),
    )
    assert (t.attack(thralls, treelord).damage, t.attack(thralls, wych).damage) == (2, 1)

import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from tests.answers import anywhere, by
from tests.table import Table

ARMY = "akhelian-tide-guard"


@pytest.mark.parametrize(
    ("option", "effect"),
    [("Into Them!", ("first", ())), ("Strike Sure", (None, (kw.CRIT_MORTAL,)))],
)
def test_royal_imperative(option, effect):
    t = Table(ARMY)
    king, rats = t.place("Akhelian King", 10, 5), t.place("Clanrats", 10, 15)
    t.skip_to("combat", round=2)
    assert not t.can_use("Royal Imperative")
    t.skip_to("combat", round=3)
    t.use("Royal Imperative", None, option)
    t.skip_to("combat")
    assert (t.strikes(king), t.attack(king, rats).crits) == effect
    t.skip_to("combat")
    assert (t.strikes(king), t.attack(king, rats).crits) == (None, ())


def test_the_spear_of_asphoren():
    t = Table(ARMY, options=["The Spear of Asphoren"])
    king, reavers = t.place("Akhelian King", 5, 5), t.place("Namarti", 10, 5)
    t.skip_to("charge")
    t.use("The Spear of Asphoren", king)
    assert (t.modifier(stats.CHARGE_ROLL, king), t.modifier(stats.CHARGE_ROLL, reavers)) == (1, 0)
    assert not t.can_use("The Spear of Asphoren", reavers)


def test_the_shield_of_ulchiss():
    t = Table(ARMY, options=["The Shield of Ulchiss"])
    king = t.place("Akhelian King", 5, 8)
    t.skip_to("movement")
    assert not t.can_use("The Shield of Ulchiss", king)
    t.place_below("Grey Seer", king)
    t.use("The Shield of Ulchiss", king)
    t.use("Retreat", king, by(0, -4))
    assert king.damage == 0


def test_shimmering_amulet():
    t = Table(ARMY, options=["Shimmering Amulet"])
    king, reavers = t.place("Akhelian King", 5, 5), t.place("Namarti", 10, 5)
    assert (t.ward(king), t.ward(reavers)) == (5, None)


def test_voltaic_charge():
    t = Table(ARMY, options=["Voltaic Charge"])
    king, rats = t.place("Akhelian King", 10, 5), t.place("Clanrats", 10, 15)
    assert t.attack(king, rats).damage == 2
    t.charged(king)
    assert [t.attack(king, rats, w.name).damage for w in king.warscroll.weapons] == [3, 2]


def test_soul_stealer():
    t = Table(ARMY, options=["Soul Stealer"])
    king = t.place("Akhelian King", 5, 8, damage=4)
    t.skip_to("end of turn")
    assert not t.can_use("Soul Stealer", king)
    t.place_below("Grey Seer", king)
    t.use("Soul Stealer", king, dice=[3])
    assert king.damage == 1


@pytest.mark.parametrize(
    ("name", "dice", "models"), [("Namarti", [3], 4), ("Akhelian Ishlaen", [], 2)]
)
def test_dutiful_souls(name, dice, models):
    t = Table(ARMY, options=["Dutiful Souls"])
    king, bereaved = t.place("Akhelian King", 5, 5), t.place(name, 12, 5, models=1)
    t.use("Dutiful Souls", king, bereaved, anywhere, dice=dice)
    assert len(bereaved.alive) == models


def test_raiders_resolve():
    t = Table(ARMY)
    king, rats = t.place("Akhelian King", 5, 5), t.place("Clanrats", 10, 15)
    near = t.place_below("Namarti", king, models=1)
    t.place("Akhelian Ishlaen", 8, 5)
    assert t.can_pick("Raiders' Resolve", king) == [near]
    t.use("Raiders' Resolve", king, dice=[3])
    assert t.attack(rats, near).save == 4


def test_wave_rider():
    t = Table(ARMY)
    king = t.place("Akhelian King", 5, 5)
    seer = t.place_below("Grey Seer", king)
    t.skip_to("charge")
    assert not t.can_use("Wave Rider", king)
    t.charged(king)
    t.use("Wave Rider", king, dice=[3])
    assert seer.damage == 3


@pytest.mark.parametrize(("models", "slain"), [(4, 2), (3, 1)])
def test_biovoltaic_blast(models, slain):
    t = Table(ARMY)
    guard = t.place("Akhelian Morrsarr", 5, 5)
    rats = t.place_below("Clanrats", guard, models=models)
    t.skip_to("charge")
    t.charged(guard)
    t.use("Biovoltaic Blast", guard, dice=[1, 2, 3])
    assert models - len(rats.alive) == slain


def test_biovoltaic_barrier():
    t = Table(ARMY)
    guard = t.place("Akhelian Ishlaen", 5, 5)
    seer = t.place_below("Grey Seer", guard)
    t.skip_to("combat")
    t.use("Biovoltaic Barrier", guard, dice=[3])
    assert t.attack(seer, guard).attacks == 2
    t.skip_to("combat")
    assert (t.attack(seer, guard).attacks, t.can_use("Biovoltaic Barrier", guard)) == (3, False)


@pytest.mark.parametrize("hurry", [kw.RUN, kw.RETREAT])
def test_strike_on_the_move(hurry):
    t = Table(ARMY)
    reavers, _ = t.place("Namarti", 10, 5), t.place("Clanrats", 10, 15)
    t.did(reavers, hurry)
    t.skip_to("shooting")
    assert t.can_use("Shoot", reavers)
    t.skip_to("charge")
    assert not t.can_use("Charge", reavers)

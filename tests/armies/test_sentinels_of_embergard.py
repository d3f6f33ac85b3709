import pytest

from spearhead.engine import keywords as kw
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, row
from tests.table import Table

ARMY = "sentinels-of-embergard"


def test_ranger_doctrines():
    t = Table(ARMY)
    t.place("Jorvan", 5, 3)
    gallant = t.place("Freeguild Gallants", 12, 8, models=1)
    t.place_below("Grey Seer", gallant)
    t.skip_to("combat")
    t.use("Fight", gallant, "Ranger Doctrines", (5, 9.5, 0), row(5, 11), dice=[1, 1])
    assert gallant.shape.centre == (5, 11)


@pytest.mark.parametrize(
    ("point", "reason"),
    [((5, 9.7, 0), 'within 6"'), ((-1, 3, 0), "battlefield"), ((5, 9, 0), 'within 1"')],
)
def test_ranger_doctrines_is_measured(point, reason):
    t = Table(ARMY)
    kreel = t.place("Jorvan", 5, 3)
    t.place("Grey Seer", 7, 3)
    t.skip_to("combat")
    with pytest.raises(IllegalChoiceError, match=reason):
        t.use("Fight", kreel, "Ranger Doctrines", point, row(5, 11), dice=[1] * 6)


@pytest.mark.parametrize(
    ("enemy", "models", "score"), [("Clanrats", 6, 10), ("Clanrats", 5, 5), ("Rat Ogors", 1, 10)]
)
def test_come_and_take_it_blaggards(enemy, models, score):
    t = Table(ARMY, options=["Come and Take It, Blaggards!"])
    gallants, kreel = t.place("Freeguild Gallants", 10, 5), t.place("Jorvan", 8.5, 5)
    t.place_below(enemy, gallants, models=models)
    assert (t.control_score(gallants), t.control_score(kreel)) == (score, 2)


def test_close_quarters_drill():
    t = Table(ARMY, options=["Close-Quarters Drill"])
    grenadiers, rats = t.place("Freeguild Grenadiers", 10, 5), t.place("Clanrats", 10, 12)
    assert t.attack(grenadiers, rats, ranged=True).hit == 4
    t.place_below(rats, grenadiers)
    t.skip_to("shooting")
    assert t.can_use("Shoot", grenadiers)
    assert (t.attack(grenadiers, rats, ranged=True).hit, t.attack(grenadiers, rats).hit) == (5, 4)


def test_hot_blooded_endurance():
    t = Table(ARMY, options=["Hot-Blooded Endurance"])
    kreel, gallants = t.place("Jorvan", 5, 8), t.place("Freeguild Gallants", 15, 3)
    t.place_below("Grey Seer", kreel)
    t.skip_to("movement")
    t.use("Retreat", kreel, by(0, -4))
    t.skip_to("charge")
    t.did(kreel, kw.RUN)
    t.did(gallants, kw.RUN)
    assert (kreel.damage, t.can_use("Charge", kreel), t.can_use("Charge", gallants)) == (
        0,
        True,
        False,
    )


def test_throwing_knives():
    t = Table(ARMY, options=["Throwing Knives"])
    kreel, seer = t.place("Jorvan", 5, 5), t.place("Grey Seer", 5, 15)
    for roll in (3, 2):
        t.skip_to("shooting")
        t.use("Throwing Knives", kreel, dice=[roll])
    assert seer.damage == 1


def test_trained_ranger():
    t = Table(ARMY, options=["Trained Ranger"])
    kreel, priest = t.place("Jorvan", 15, 10), t.place("Mallus", 15, 4)
    t.skip_to("movement")
    assert t.can_pick("Trained Ranger", kreel) == [priest]
    t.use("Trained Ranger", kreel, row(15, 20))
    assert priest.shape.centre == (15, 20)


def test_blade_of_the_kraken():
    t = Table(ARMY, options=["Blade of the Kraken"])
    kreel, seer = t.place("Jorvan", 5, 5), t.place("Grey Seer", 5, 15)
    t.skip_to("combat")
    t.use("Blade of the Kraken", kreel)
    assert t.attack(kreel, seer).attacks == 12
    t.skip_to("combat")
    assert (t.attack(kreel, seer).attacks, t.can_use("Blade of the Kraken", kreel)) == (6, False)


def test_veteran_skirmishers():
    t = Table(ARMY)
    kreel = t.place("Jorvan", 5, 5)
    t.use("Veteran Skirmishers", kreel, dice=[3])
    t.skip_to("movement")
    assert (t.move(kreel), t.can_use("Run", kreel)) == (8, False)
    t.skip_to("movement", active=0)
    assert (t.move(kreel), t.can_use("Run", kreel)) == (6, True)


def test_prowling_ash_panther():
    t = Table(ARMY)
    kreel = t.place("Jorvan", 5, 5)
    t.skip_to("end of turn")
    assert not t.can_use("Prowling Ash Panther", kreel)
    seer = t.place("Grey Seer", 5, 11)
    t.use("Prowling Ash Panther", kreel)
    assert (seer.damage, t.mark("Thexa", seer), t.mark("Thexa", kreel)) == (0, 1, 0)
    t.place(seer, 25, 20)
    t.skip_to("end of turn")
    t.use("Prowling Ash Panther", kreel, dice=[3])
    assert (seer.damage, t.mark("Thexa", seer), t.mark("Thexa", kreel)) == (3, 0, 1)


def test_prowling_ash_panther_comes_home_when_its_prey_dies():
    t = Table(ARMY, options=["Throwing Knives"])
    kreel, _ = t.place("Jorvan", 5, 5), t.place("Clanrats", 5, 11, models=1)
    t.skip_to("end of turn")
    t.use("Prowling Ash Panther", kreel)
    t.skip_to("shooting")
    t.use("Throwing Knives", kreel, dice=[3])
    assert t.mark("Thexa", kreel) == 1


def test_consecrate_the_land():
    t = Table(ARMY)
    priest, gallants = t.place("Mallus", 15, 5), t.place("Freeguild Gallants", 13, 10)
    t.use("Consecrate the Land", priest, "Dracothion", dice=[3])
    assert (t.ward(gallants), t.ward(priest)) == (5, None)
    t.skip_to("hero")
    assert t.ward(gallants) is None


def test_unbreachable_will():
    t = Table(ARMY)
    gallants, kreel = t.place("Freeguild Gallants", 10, 5), t.place("Jorvan", 3, 3)
    ogors = t.place_below("Rat Ogors", gallants)
    t.skip_to("combat")
    t.use("Unbreachable Will", gallants)
    assert (t.attack(ogors, gallants).rend, t.attack(ogors, kreel).rend) == (0, 1)
    t.skip_to("combat")
    t.charged(gallants)
    assert not t.can_use("Unbreachable Will", gallants)


def test_cinder_and_ash():
    t = Table(ARMY)
    shrine, grenadiers = t.terrain("small", 12, 6), t.place("Freeguild Grenadiers", 13, 9)
    t.skip_to("end of turn")
    assert not t.can_use("Cinder and Ash", grenadiers)
    seer, engineer = t.place("Grey Seer", 15, 13), t.place("Warlock", 12, 3)
    t.use("Cinder and Ash", grenadiers, shrine, "Dracothion", [seer, engineer], dice=[2, 3])
    assert (seer.damage, engineer.damage) == (0, 1)

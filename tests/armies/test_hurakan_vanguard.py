import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.rules import targets
from tests.answers import by, row, stay
from tests.table import Table

ARMY = "hurakan-vanguard"


def storm(edge, *options):
    t = Table(ARMY, options=options)
    t.skip_to("deployment")
    t.use("Storm Brewing", None, f"{edge} edge")
    t.skip_to("hero")
    return t


def leeward(t):
    return [edge.name for edge in t.state.battlefield.edges if t.mark("Leeward", edge)]


@pytest.mark.parametrize(
    ("edge", "dice", "damage"), [("bottom", [2, 1, 1, 4, 1], 1), ("top", [2, 1, 1], 0)]
)
def test_gale_force(edge, dice, damage):
    t = storm(edge)
    archer, seer = t.place("Hurakan Windchargers", 10, 5, models=1), t.place("Grey Seer", 10, 12)
    t.skip_to("shooting")
    t.use("Shoot", archer, "Gale Force", dice=dice)
    assert seer.damage == damage
    assert leeward(t) != [f"{edge} edge"]
    assert t.attack(archer, seer, ranged=True).hit == 3


def test_pulled_by_the_winds():
    t = storm("right")
    mage = t.place("Hurakan Windmage", 10, 5)
    t.skip_to("movement")
    t.use("Pulled by the Winds", None, by(4, 0), dice=[4])
    assert mage.shape.centre == (14, 5)
    assert not t.can_use("Pulled by the Winds")
    t.skip_to("movement")
    with pytest.raises(IllegalChoiceError, match="closer"):
        t.use("Pulled by the Winds", None, by(4, 0), dice=[4])


def test_storm_brewing():
    t = storm("left")
    mage = t.place("Hurakan Windmage", 10, 5)
    t.skip_to("movement")
    t.use("Normal Move", mage, stay)
    assert leeward(t) == ["left edge"]
    t.use("Pulled by the Winds", None, stay, dice=[1])
    assert leeward(t) == ["top edge"]


def test_lifted_debris():
    t = storm("right", "Lifted Debris")
    t.terrain("large", 15, 5)
    t.terrain("small", 3, 5)
    seer, _ = t.place("Grey Seer", 22, 15), t.place("Clanrats", 8, 15)
    t.skip_to("hero", active=0, round=2)
    assert t.can_pick("Lifted Debris") == [seer]
    t.use("Lifted Debris", dice=[3, 2])
    assert (seer.damage, leeward(t)) == (1, ["bottom edge"])


def test_roaring_headwind():
    t = storm("left", "Roaring Headwind")
    seer, rats = t.place("Grey Seer", 20, 15), t.place("Clanrats", 8, 15)
    t.skip_to("hero")
    t.use("Roaring Headwind", None, seer)
    t.skip_to("movement")
    t.use("Normal Move", rats, by(1, 0))
    with pytest.raises(IllegalChoiceError, match="closer"):
        t.use("Normal Move", seer, by(1, 0))
    t.skip_to("movement", active=1)
    t.use("Normal Move", seer, by(1, 0))


def test_wind_whisperer():
    t = storm("left", "Wind Whisperer")
    mage = t.place("Hurakan Windmage", 10, 5)
    t.use("Wind Whisperer", mage, "bottom edge")
    assert leeward(t) == ["bottom edge"]
    t.skip_to("hero")
    assert not t.can_use("Wind Whisperer", mage)


def test_temple_guardians():
    t = Table(ARMY, options=["Temple Guardians"])
    mage, cavalry = t.place("Hurakan Windmage", 10, 5), t.place("Hurakan Windchargers", 13, 5)
    assert (t.ward(mage), t.ward(cavalry)) == (None, None)
    wardens = t.place_below("Vanari", mage, gap=2.9)
    assert (t.ward(mage), t.ward(wardens)) == (5, 5)


@pytest.mark.parametrize(("edge", "can"), [("right", True), ("left", False)])
def test_curved_shots(edge, can):
    t = storm(edge, "Curved Shots")
    mage, archers = (
        t.place("Hurakan Windmage", 3, 2),
        t.place("Hurakan Windchargers", 3, 5, models=1),
    )
    t.place("Grey Seer", 17.4, 19.1)
    t.skip_to("shooting")
    assert (t.can_use("Shoot", mage), t.can_use("Shoot", archers)) == (can, False)


@pytest.mark.parametrize(("x", "reason"), [(3, "Guarded Hero keeps them"), (17, None)])
def test_curved_shots_leaves_guarded_hero_to_be_measured_from_the_general(x, reason):
    t = storm("right", "Curved Shots")
    mage, seer = t.place("Hurakan Windmage", x, 10), t.place("Grey Seer", 26, 10)
    weapon = targets.weapons_of(mage, ranged=True)[0]
    assert targets.reach(t.state, mage, weapon, seer) == (True,)
    t.place_below("Clanrats", seer, models=1)
    able = targets.reach(t.state, mage, weapon, seer)
    assert able.startswith(reason) if reason else able == (True,)


def test_curved_shots_leaves_obscuring_to_be_judged_from_the_general():
    t = storm("bottom", "Curved Shots")
    mage = t.place("Hurakan Windmage", 15, 2)
    t.place("Grey Seer", 15, 19)
    t.skip_to("shooting")
    assert t.can_use("Shoot", mage)
    t.terrain("large", 15, 12)
    assert "Obscuring" in t.why_not("Shoot", mage)


def test_scattered_to_the_winds():
    t = storm("left", "Scattered to the Winds")
    t.place("Hurakan Windmage", 10, 5)
    near, far = t.place("Clanrats", 10, 11), t.place("Clanrats", 10, 18)
    for _ in range(2):
        t.skip_to("movement")
        t.use("Pulled by the Winds", None, stay, dice=[1])
    assert (t.control_score(near), t.control_score(far)) == (8, 10)
    t.skip_to("hero")
    assert t.control_score(near) == 10


def test_guide_the_gusts():
    t = Table(ARMY)
    mage = t.place("Hurakan Windmage", 10, 8)
    t.place_below("Clanrats", mage)
    t.use("Guide the Gusts", mage, dice=[3, 3])
    t.skip_to("movement")
    t.use("Retreat", mage, by(0, -4))
    t.skip_to("shooting")
    assert (mage.damage, t.can_use("Shoot", mage)) == (0, True)
    t.skip_to("hero")
    assert not t.has(stats.AFTER_RETREATING, mage)


def test_hurricane_winds():
    t = Table(ARMY)
    spirit, seer = t.place("Hurakan Spirit", 10, 5), t.place("Grey Seer", 10, 12)
    t.skip_to("shooting")
    assert not t.can_use("Hurricane Winds", spirit)
    t.use("Shoot", spirit, dice=[2, 1, 1, 1, 3, 1])
    t.use("Hurricane Winds", spirit, dice=[3])
    assert t.strikes(seer) == "last"
    t.skip_to("hero")
    assert t.strikes(seer) is None


def test_eye_of_the_storm():
    t = Table(ARMY)
    spirit, rats = t.place("Hurakan Spirit", 10, 5), t.place("Clanrats", 10, 15)
    mage, wardens = t.place("Hurakan Windmage", 6, 5), t.place("Vanari", 14, 5)
    assert [t.attack(rats, unit).hit for unit in (spirit, mage, wardens)] == [5, 5, 4]


def test_leap_into_the_storm():
    t = storm("right")
    riders = t.place("Hurakan Windchargers", 5, 5, models=1)
    t.skip_to("end of turn")
    t.use("Leap into the Storm", riders, row(28.5, 15))
    assert (riders.shape.centre, leeward(t)) == ((28.5, 15), ["bottom edge"])
    t.place_below("Grey Seer", riders)
    t.skip_to("end of turn", active=0)
    assert not t.can_use("Leap into the Storm", riders)


@pytest.mark.parametrize(("enemy", "strikes"), [("Clawlord", "first"), ("Clanrats", None)])
def test_wall_of_blades(enemy, strikes):
    t = Table(ARMY)
    wardens = t.place("Vanari", 10, 5)
    charger = t.place_below(enemy, wardens)
    t.skip_to("combat", active=1)
    assert not t.can_use("Wall of Blades", wardens)
    t.charged(charger)
    t.use("Wall of Blades", wardens, dice=[2])
    assert t.strikes(wardens) == strikes


def test_lifted_debris_is_not_measured_from_mystical_terrain():
    t = storm("right", "Lifted Debris")
    t.terrain("large", 25, 5)
    t.terrain("large", 8, 10, side=None)
    t.place("Grey Seer", 15, 18)
    t.skip_to("hero", active=0, round=2)
    assert not t.can_use("Lifted Debris")

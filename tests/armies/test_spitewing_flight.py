import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by
from tests.table import Table

ARMY = "spitewing-flight"


def quarry(t, unit):
    t.set_mark("Quarry", 1, unit)
    return unit


def test_target_of_vengeance():
    t = Table(ARMY)
    seer, _ = t.place("Grey Seer", 10, 15), t.place("Clanrats", 20, 15)
    t.skip_to("start of round")
    t.use("Target of Vengeance", None, seer)
    t.skip_to("start of round")
    assert (t.mark("Quarry", seer), t.can_use("Target of Vengeance")) == (1, False)
    t.destroyed(seer)
    assert t.can_use("Target of Vengeance")


def test_airborne_cohesion():
    t = Table(ARMY)
    archers, rats = t.place("Gossamid", 10, 3), t.place("Clanrats", 10, 15)
    t.skip_to("movement")
    t.use("Normal Move", archers, [(0, [(8.2, 3, 0)])])
    assert archers.shape.bodies[0].x < 8.3
    assert not t.has(stats.COHERENCY, rats)


@pytest.mark.parametrize(
    ("chords", "effects"),
    [(0, (0, 0, 3, 4)), (1, (1, 1, 3, 4)), (2, (1, 1, 2, 4)), (3, (1, 1, 2, 3))],
)
def test_song_of_the_hunt(chords, effects):
    t = Table(ARMY)
    near, far = t.place("Arch-Revenant", 10, 8), t.place("Gossamid", 20, 3)
    seer = quarry(t, t.place("Grey Seer", 10, 15))
    t.set_mark("Chord", chords)
    attack = t.attack(near, seer)
    run, charge = t.modifier(stats.RUN_ROLL, near), t.modifier(stats.CHARGE_ROLL, near)
    assert (run, charge, attack.hit, attack.wound) == effects
    assert t.attack(far, seer).hit == 3


@pytest.mark.parametrize("hunted", [0, 1])
def test_song_of_the_hunt_gains_a_chord_for_the_quarry_alone(hunted):
    t = Table(ARMY)
    general = t.place("Arch-Revenant", 10, 8)
    rat = t.place_below("Clanrats", general, models=1)
    t.set_mark("Quarry", 1, rat if hunted else t.place("Grey Seer", 20, 20))
    t.skip_to("combat")
    t.use("Fight", general, dice=[3, 1, 1, 1, 1, 4, 1])
    assert (rat.on_table, t.mark("Chord")) == (False, hunted)


def test_leaves_on_the_wind():
    t = Table(ARMY, options=["Leaves on the Wind"])
    general = t.place("Arch-Revenant", 10, 8)
    t.skip_to("end of turn")
    assert not t.can_use("Leaves on the Wind")
    seer = t.place_below("Grey Seer", general)
    t.use("Leaves on the Wind", None, by(0, -4))
    assert (general.damage, t.gap(general, seer) > 3) == (0, True)


def test_lifebringers():
    t = Table(ARMY, options=["Lifebringers"])
    general, lancers = (
        t.place("Arch-Revenant", 5, 3, damage=4),
        t.place("Spiterider", 10, 3, damage=4),
    )
    seer = t.place("Grey Seer", 10, 15, damage=4)
    t.skip_to("end of turn")
    t.use("Lifebringers", dice=[3, 1])
    assert (general.damage, lancers.damage, seer.damage) == (1, 3, 4)


def test_zephyrkin():
    t = Table(ARMY, options=["Zephyrkin"])
    general = t.place("Arch-Revenant", 10, 8)
    t.place_below("Grey Seer", general)
    t.skip_to("combat")
    t.use("Fight", general, dice=[1] * 5)
    assert all(decision.topic != "reaction" for decision in t.decisions)
    t.skip_to("combat")
    t.charged(general)
    t.use("Fight", general, "Zephyrkin", by(0, -5), dice=[1, 1, 1, 1, 1, 2, 3])
    assert general.shape.centre == (10, 3)


def test_bold_spirit():
    t = Table(ARMY, options=["Bold Spirit"])
    general, near, far = (
        t.place("Arch-Revenant", 5, 3),
        t.place("Gossamid", 8, 3),
        t.place("Spiterider", 20, 3),
    )
    rats = t.place("Clanrats", 10, 15)
    t.use("Bold Spirit", general)
    assert [t.attack(unit, rats).wound for unit in (general, near, far)] == [3, 3, 4]
    assert t.attack(near, rats, ranged=True).wound == 4


def test_cunning_pursuer():
    t = Table(ARMY, options=["Cunning Pursuer"])
    general, near, far = (
        t.place("Arch-Revenant", 5, 3),
        t.place("Gossamid", 10, 3),
        t.place("Spiterider", 20, 3),
    )
    assert t.modifier(stats.CHARGE_ROLL, near) == 0
    seer = t.place_below("Grey Seer", general)
    assert t.modifier(stats.CHARGE_ROLL, near) == 1
    quarry(t, seer)
    assert (t.modifier(stats.CHARGE_ROLL, near), t.modifier(stats.CHARGE_ROLL, far)) == (2, 0)


def test_head_of_the_hunt():
    t = Table(ARMY, options=["Head of the Hunt"])
    general = t.place("Arch-Revenant", 5, 3)
    seer = quarry(t, t.place_below("Grey Seer", general, gap=8.9))
    assert t.attack(general, seer).rend == 2
    t.place_below(seer, general, gap=9.1)
    assert t.attack(general, seer).rend == 1


def test_heartwood_hunting_horn():
    t = Table(ARMY)
    general, archers = t.place("Arch-Revenant", 5, 3), t.place("Gossamid", 8, 3)
    quarry(t, t.place("Grey Seer", 7, 9))
    t.use("Heartwood Hunting Horn", general, archers)
    assert (t.modifier(stats.RUN_ROLL, archers), t.modifier(stats.RUN_ROLL, general)) == (1, 0)
    t.skip_to("hero", active=0)
    assert t.modifier(stats.RUN_ROLL, archers) == 0


def test_zephyrspites():
    t = Table(ARMY)
    archer, _ = t.place("Gossamid", 10, 5, models=1), t.place("Grey Seer", 10, 13)
    t.skip_to("shooting")
    t.use("Shoot", archer, "Zephyrspites", by(0, 2), dice=[1, 1, 2])
    assert archer.shape.centre == (10, 7)
    t.skip_to("shooting", active=0)
    with pytest.raises(IllegalChoiceError, match="combat"):
        t.use("Shoot", archer, "Zephyrspites", by(0, 2), dice=[1, 1, 2])


@pytest.mark.parametrize(("hunted", "roll", "damage"), [(True, 1, 2), (True, 3, 4), (False, 1, 0)])
def test_spiterider_charge(hunted, roll, damage):
    t = Table(ARMY)
    lancers = t.place("Spiterider", 10, 5)
    seer = t.place_below("Grey Seer", lancers)
    if hunted:
        quarry(t, seer)
    t.skip_to("charge")
    t.charged(lancers)
    t.use("Spiterider Charge", lancers, dice=[roll])
    assert seer.damage == damage


@pytest.mark.parametrize(("roll", "attacks"), [(2, 3), (3, 2)])
def test_deafening_drone(roll, attacks):
    t = Table(ARMY)
    seekers = t.place("Revenant Seekers", 10, 5)
    seer = t.place_below("Grey Seer", seekers)
    t.skip_to("combat")
    t.use("Deafening Drone", seekers, dice=[roll])
    assert t.attack(seer, seekers).attacks == attacks
    t.skip_to("combat")
    t.charged(seekers)
    assert not t.can_use("Deafening Drone", seekers)

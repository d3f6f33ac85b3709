from dataclasses import replace

import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError, Topic
from spearhead.rules import combat_range
from tests.answers import anywhere, by, go
from tests.table import Table


def table(*options):
    return Table("charnel-watch", options=options)


FEAST, HOST = "Delusion of the Great Feast", "Delusion of the Knightly Host"
SENTINEL, HUNTER = "Delusion of the Sentinel", "Delusion of the Hunter"


def believed(t):
    return [name for name in (FEAST, HOST, SENTINEL, HUNTER) if t.mark(name)]


def test_delusions_and_madness():
    t = table(HUNTER)
    t.skip_to("deployment")
    t.skip_to("start of round")
    t.stage("active", FEAST)
    assert list(t.decisions[-1].options) == [FEAST, HOST, HUNTER]
    t.skip_to("start of round")
    t.stage("active", dice=[4])
    assert believed(t) == [FEAST]
    t.skip_to("start of round")
    t.stage("active", HUNTER, dice=[3])
    assert (list(t.decisions[-1].options), believed(t)) == ([HOST, HUNTER], [HUNTER])


def test_delusion_of_the_great_feast():
    t = table()
    horrors, serfs = (
        t.place("Crypt Horrors", 3, 3, models=2, damage=2),
        t.place("Royal Beastflayers", 15, 5, models=3),
    )
    t.skip_to("end of turn")
    assert not t.can_use(FEAST)
    t.set_mark(FEAST, 1)
    t.use(FEAST, None, anywhere, dice=[2])
    assert (horrors.damage, len(horrors.alive), len(serfs.alive)) == (1, 2, 5)


def test_delusion_of_the_knightly_host():
    t = table()
    units = (
        t.place("Crypt Horrors", 3, 3),
        t.place("Crypt Flayers", 3, 7),
        t.place("Royal Beastflayers", 15, 5),
    )
    rats = t.place("Clanrats", 10, 19)
    for unit, roll in zip(units, (8, 7, 8), strict=True):
        t.charged(unit, roll)
    assert t.attack(units[0], rats).hit == 4
    t.set_mark(HOST, 1)
    assert [t.attack(unit, rats).hit for unit in units] == [3, 4, 4]


def test_delusion_of_the_sentinel():
    t = table(SENTINEL)
    horrors = t.place("Crypt Horrors", 13, 11)
    assert t.ward(horrors) == 6
    t.set_mark(SENTINEL, 1)
    assert t.ward(horrors) == 5
    assert t.ward(t.place(horrors, 16, 11)) == 6


def test_delusion_of_the_hunter():
    t = table(HUNTER)
    horrors, rats = t.place("Crypt Horrors", 11, 3), t.place("Clanrats", 10, 19)
    assert t.attack(horrors, rats).wound == 3
    t.set_mark(HUNTER, 1)
    assert t.attack(horrors, rats).wound == 2
    assert t.attack(t.place(horrors, 18, 11), rats).wound == 3


def test_almost_lucid():
    t = table("Almost Lucid")
    t.place("Abhorrant", 5, 5)
    t.set_mark(FEAST, 1)
    t.skip_to("start of round")
    t.use("Delusions and Madness", None, "Almost Lucid", dice=[2, 5])
    assert believed(t) == [FEAST]
    t.skip_to("start of round")
    t.use("Delusions and Madness", dice=[2])
    assert believed(t) == [HOST]


def test_companion_of_the_hunt():
    t = table("Companion of the Hunt")
    warden, _ = t.place("Abhorrant", 5, 5), t.place("Clanrats", 5, 14)
    t.skip_to("end of turn")
    t.use("Companion of the Hunt", warden, by(0, 3))
    t.skip_to("end of turn")
    with pytest.raises(IllegalChoiceError, match="combat"):
        t.use("Companion of the Hunt", warden, by(0, 3))


def challenged(answer):
    t = table("A Worthy Challenge")
    warden, _ = t.place("Abhorrant", 5, 5), t.place("Crypt Horrors", 7, 5)
    ogor, _ = t.place_below("Rat Ogors", warden, models=1), t.place("Clanrats", 3, 5, models=1)
    t.skip_to("combat")
    t.use("A Worthy Challenge", warden, answer)
    assert t.decisions[-1].player == 1
    return t, warden, ogor


def test_a_worthy_challenge():
    t, warden, ogor = challenged("Accept")
    t.use("Fight", warden, ogor, dice=[1] * 5)
    t.use("Fight", ogor, warden, dice=[1] * 5)
    assert Topic.TARGETS not in [decision.topic for decision in t.decisions]
    assert t.strikes(ogor) is None


def test_a_worthy_challenge_refused():
    t, warden, ogor = challenged("Refuse")
    t.use("Fight", warden, ogor, ogor, dice=[1] * 5)
    assert (t.strikes(ogor), t.decisions[-1].topic) == ("last", Topic.TARGETS)


def test_choirmaster():
    t = table("Choirmaster")
    warden, flayers = t.place("Abhorrant", 5, 5), t.place("Crypt Flayers", 10, 5)
    near, far = t.place("Clanrats", 5, 11), t.place("Clanrats", 15, 13)
    t.skip_to("shooting")
    t.use("Choirmaster", warden)
    assert [t.attack(flayers, rats, ranged=True).damage for rats in (near, far)] == [2, 1]
    assert t.attack(flayers, near).damage == 1


def test_sound_the_pursuit():
    t = table()
    warden = t.place("Abhorrant", 5, 5)
    t.use("Sound the Pursuit!", warden, dice=[3, 3])
    t.skip_to("charge")
    t.use("Charge", warden, "Remove a 2", dice=[6, 2, 4])
    assert warden.charge_roll == 10
    t.skip_to("charge", active=0)
    t.use("Charge", warden, dice=[1, 1])


def test_lie_of_the_land():
    t = table()
    serfs = t.place("Royal Beastflayers", 12, 8)
    t.skip_to("movement")
    assert not t.can_use("Lie of the Land", serfs)
    t.use("Lie of the Land", t.place(serfs, 12, 2), go(15, 13))
    assert min(body.y for body in serfs.shape.bodies) > 16


def test_holy_blades_of_bone():
    t = table()
    horrors = t.place("Crypt Horrors", 5, 5)
    ogors = t.place_below("Rat Ogors", horrors)
    t.skip_to("combat")
    assert not t.can_use("Holy Blades of Bone", horrors)
    t.charged(ogors)
    t.use("Holy Blades of Bone", horrors, dice=[4, 5, 6])
    assert ogors.damage == 2


def test_unholy_chorus():
    t = table()
    flayer, ogors = t.place("Crypt Flayers", 5, 5, models=1), t.place("Rat Ogors", 5, 13)
    t.skip_to("shooting")
    t.use("Shoot", flayer, dice=[4, 4, 1, 1, 3, 3, 1, 1])
    t.use("Unholy Chorus", flayer)
    t.skip_to("end of turn")
    assert t.control_score(ogors) == 1
    t.skip_to("hero")
    assert t.control_score(ogors) == 3


def test_sound_the_pursuit_applies_to_a_reroll_too():
    t = table()
    warden = t.place("Abhorrant", 5, 5)
    t.hand("Forward to Victory")
    t.use("Sound the Pursuit!", warden, dice=[3, 3])
    t.skip_to("charge")
    answers = ("Remove a 1", "Forward to Victory", "Remove a 3")
    t.use("Charge", warden, *answers, dice=[1, 2, 2, 3, 5, 6])
    assert warden.charge_roll == 11


def test_a_worthy_challenge_ends_with_the_general():
    t, warden, ogor = challenged("Accept")
    other = next(foe for foe in combat_range.foes(t.state, ogor) if foe is not warden)
    assert t.has(stats.NO_ATTACKS, ogor, other)
    t.destroyed(warden)
    assert not t.has(stats.NO_ATTACKS, ogor, other)


def test_delusion_of_the_sentinel_heeds_an_objectives_reach():
    t = table(SENTINEL)
    horrors = t.place("Crypt Horrors", 16, 11)
    t.set_mark(SENTINEL, 1)
    t.reshape(objectives=tuple(replace(o, reach=3) for o in t.state.battlefield.objectives))
    assert t.ward(horrors) == 5


def test_unholy_chorus_counts_shooting_that_follows_it():
    t = table()
    flayer, rats = t.place("Crypt Flayers", 5, 5, models=1), t.place("Clanrats", 5, 12, models=6)
    t.skip_to("shooting")
    t.use("Unholy Chorus", flayer)
    t.use("Shoot", flayer, dice=[4, 4, 1, 1, 3, 3, 1, 1])
    assert (len(rats.alive), t.control_score(rats)) == (4, 2)

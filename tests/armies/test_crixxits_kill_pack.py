import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.rules import combat_range
from tests.answers import by, go, row
from tests.table import Table


def table(*options):
    return Table("crixxits-kill-pack", options=options)


def test_cloaked_in_shadow():
    t = table()
    crixxit, runners = t.place("Deathmaster Crixxit", 25, 3), t.place("Gutter Runners", 5, 8)
    t.place_below("Clanrats", runners, models=5)
    t.place("Grey Seer", 7, 2)
    t.skip_to("combat")
    t.use("Cloaked in Shadow", crixxit, dice=[2])
    t.skip_to("combat")
    with pytest.raises(IllegalChoiceError, match="not in combat"):
        t.use("Cloaked in Shadow", crixxit, row(7, 5), dice=[3])
    t.skip_to("combat")
    t.use("Cloaked in Shadow", crixxit, row(6, 12), dice=[3])
    assert combat_range.in_combat(t.state, crixxit)


def test_way_of_the_fiendish_claw():
    t = table("Way of the Fiendish Claw")
    crixxit, runners = t.place("Deathmaster Crixxit", 25, 3), t.place("Gutter Runners", 5, 8)
    t.skip_to("combat")
    t.use("Way of the Fiendish Claw")
    assert (t.strikes(crixxit), t.strikes(runners)) == ("first", None)
    t.skip_to("combat")
    assert not t.can_use("Way of the Fiendish Claw")


def test_way_of_the_skittering_shade():
    t = table("Way of the Skittering Shade")
    runners, _ = t.place("Night Runners", 10, 2), t.place("Gutter Runners", 12, 9)
    t.skip_to("movement")
    assert t.can_pick("Way of the Skittering Shade") == [runners]
    t.use("Way of the Skittering Shade", None, go(15, 15))
    assert min(body.y for body in runners.shape.bodies) > 19


def test_master_of_shadows():
    t = table("Master of Shadows")
    crixxit, deathmaster = t.place("Deathmaster Crixxit", 25, 3), t.place("Deathmaster", 20, 3)
    runners = t.place("Gutter Runners", 5, 8)
    t.skip_to("combat")
    t.use("Cloaked in Shadow", deathmaster, dice=[2])
    t.skip_to("combat")
    t.use("Cloaked in Shadow", crixxit, row(6, 10), dice=[2])
    assert t.gap(crixxit, runners) < 1


def test_murderous_acrobatics():
    t = table("Murderous Acrobatics")
    crixxit, _ = t.place("Deathmaster Crixxit", 5, 3), t.place("Grey Seer", 5, 8)
    t.skip_to("charge")
    t.use("Charge", crixxit, by(0, 6.6), dice=[4, 4])
    assert crixxit.shape.bodies[0].y > 9
    t.skip_to("movement", active=0)
    with pytest.raises(IllegalChoiceError, match="through"):
        t.use("Retreat", crixxit, by(0, -6.5), dice=[1])


def test_death_screech():
    t = table("Death Screech")
    crixxit, rats = t.place("Deathmaster Crixxit", 5, 5), t.place("Clanrats", 5, 11)
    t.skip_to("combat")
    t.use("Death Screech", crixxit, dice=[3])
    assert t.attack(rats, crixxit).hit == 5
    t.skip_to("combat")
    t.use("Death Screech", crixxit, dice=[2])
    assert t.attack(rats, crixxit).hit == 4


def test_just_another_shadow():
    t = table("Just Another Shadow")
    crixxit, runners = (
        t.place("Deathmaster Crixxit", 5, 5),
        t.place("Gutter Runners", 5, 7, models=3),
    )
    assert t.ward(crixxit) == 4
    t.place(runners, 5, 7, models=2)
    assert t.ward(crixxit) == 5


def test_go_go_hunt_them_down():
    t = table()
    crixxit, runners = t.place("Deathmaster Crixxit", 5, 5), t.place("Gutter Runners", 5, 7)
    t.place("Night Runners", 8, 3)
    t.use("Go-Go, Hunt Them Down", crixxit, dice=[3])
    assert t.modifier(stats.CHARGE_ROLL, runners) == 1
    t.skip_to("hero")
    assert t.modifier(stats.CHARGE_ROLL, runners) == 0


def test_shadowy_killers():
    t = table()
    crixxit, deathmaster = t.place("Deathmaster Crixxit", 25, 3), t.place("Deathmaster", 20, 3)
    lord = t.place("Clawlord", 20, 12)
    assert (t.attack(lord, deathmaster).hit, t.attack(lord, crixxit).hit) == (5, 3)


def test_bomb_rats():
    t = table()
    runners, ogors = t.place("Gutter Runners", 5, 5), t.place("Rat Ogors", 5, 14)
    for die in (3, 2):
        t.skip_to("charge", active=0)
        t.use("Bomb Rats", runners, dice=[die])
    t.skip_to("charge", active=0)
    assert (ogors.damage, t.can_use("Bomb Rats", runners)) == (1, False)


def test_smoke_bombs():
    t = table()
    runners = t.place("Night Runners", 5, 8, models=5)
    t.place_below("Clanrats", runners)
    t.skip_to("combat")
    t.use("Smoke Bombs", runners, dice=[3])
    t.skip_to("combat")
    t.use("Smoke Bombs", runners, True, by(0, -4), dice=[4, 1, 1])
    assert (len(runners.alive), combat_range.in_combat(t.state, runners)) == (4, False)

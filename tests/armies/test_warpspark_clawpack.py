import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import Topic
from spearhead.engine.events import Rolled
from spearhead.rules import combat_range
from tests.answers import anywhere, by, row
from tests.table import STORMCAST, Table


def table(*options):
    return Table("warpspark-clawpack", STORMCAST, options=options)


def test_always_three_clawsteps_ahead():
    t = table()
    seer, rats = t.place("Grey Seer", 3, 3), t.place("Clanrats", 15, 5)
    t.place_below("Liberators", rats)
    t.skip_to("movement", active=1)
    t.use("Always Three Clawsteps Ahead", None, by(0, 6))
    assert (seer.shape.bodies[0].y, t.can_use("Always Three Clawsteps Ahead")) == (9, False)


def test_warpstone_laced_armour():
    t = table("Warpstone-Laced Armour")
    fiends, rats = t.place("Stormfiends", 3, 5), t.place("Clanrats", 20, 5)
    first, second = (
        t.place_below("Liberators", rats, models=1),
        t.place_below("Prosecutors", fiends, models=1),
    )
    t.skip_to("combat")
    t.use("Fight", first, dice=[1, 1])
    assert Topic.REACTION not in [decision.topic for decision in t.decisions]
    t.use("Fight", second, "Warpstone-Laced Armour", dice=[1, 1, 1])
    t.skip_to("end of turn")
    assert (t.ward(fiends), t.ward(rats)) == (5, None)
    t.skip_to("hero")
    assert t.ward(fiends) is None


def test_endless_swarm_of_rats():
    t = table("Endless Swarm of Rats")
    rats = t.place("Clanrats", 10, 5, models=4)
    t.skip_to("end of turn")
    t.use("Seething Swarm", rats, anywhere, dice=[5])
    assert t.decisions[-1].most == 5


def test_skitterleap():
    t = table("Skitterleap")
    seer = t.place("Grey Seer", 3, 3)
    t.use("Skitterleap", seer, row(25, 19), dice=[3, 3])
    t.skip_to("movement")
    assert (seer.shape.bodies[0].x, t.can_use("Normal Move", seer)) == (25, False)
    t.skip_to("charge")
    assert t.can_use("Charge", seer)


def test_skilled_manipulator():
    t = table("Skilled Manipulator")
    seer = t.place("Grey Seer", 5, 5)
    rats = t.place_below("Clanrats", seer, gap=0.9)
    assert t.ward(seer) == 4
    t.place_below(rats, seer, gap=1.1)
    assert t.ward(seer) is None


def test_scurry_away():
    t = table("Scurry Away")
    seer = t.place("Grey Seer", 5, 8)
    t.place_below("Liberators", seer)
    t.skip_to("combat")
    t.use("Scurry Away", seer, True, by(0, -4), dice=[3])
    assert (seer.damage, combat_range.in_combat(t.state, seer)) == (0, False)
    assert not t.has(stats.RETREAT_DAMAGE, seer)


@pytest.mark.parametrize(("die", "strikes", "damage"), [(2, "last", 0), (1, None, 1)])
def test_cage_of_warp_lightning(die, strikes, damage):
    t = table("Cage of Warp Lightning")
    seer, foe = t.place("Grey Seer", 5, 5), t.place("Liberators", 5, 11)
    t.skip_to("combat")
    t.use("Cage of Warp Lightning", seer, dice=[die])
    assert (t.strikes(foe), seer.damage) == (strikes, damage)


def test_will_of_the_horned_rat():
    t = table()
    seer = t.place("Grey Seer", 5, 5)
    t.use("Will of the Horned Rat", seer, dice=[3])
    assert t.control_score(seer) == 5
    t.skip_to("hero", active=0)
    assert t.control_score(seer) == 2


def test_wither():
    t = table()
    seer, near = t.place("Grey Seer", 5, 5), t.place("Lord-Vigilant", 5, 15)
    t.place("Liberators", 20, 15)
    t.use("Wither", seer, dice=[3, 3, 2])
    assert near.damage == 2


def test_shock_gauntlets():
    t = table()
    fiend = t.place("Stormfiends", 5, 5, models=1)
    lord = t.place_below("Lord-Vigilant", fiend)
    t.skip_to("combat")
    t.use("Fight", fiend, dice=[6, 4, 1, 1, 3, 2, 2, 2, 1, 1, 1, 1])
    assert lord.damage == 6
    assert t.attack(fiend, lord, "Clubbing Blows").crits == ()


def test_warp_lightning_blast():
    t = table()
    cannon, lord = t.place("Warp Lightning Cannon", 5, 5), t.place("Lord-Vigilant", 5, 15)
    t.place("Liberators", 15, 15)
    t.skip_to("shooting")
    t.use("Shoot", cannon, lord, dice=[1, 3, 3, 4, 5, 6])
    assert lord.damage == 3
    assert not t.decisions[-1].lines[0].may_split


def test_seething_swarm():
    t = table()
    rats = t.place("Clanrats", 10, 5, models=3)
    t.skip_to("end of turn")
    t.use("Seething Swarm", rats, anywhere, dice=[3])
    assert len(rats.alive) == 6
    assert [event.sides for event in t.battle.log if isinstance(event, Rolled)] == [3]

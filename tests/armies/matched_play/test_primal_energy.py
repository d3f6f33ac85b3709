from contextlib import nullcontext

import pytest

from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import row
from tests.armies.matched_play.scenes import SKAVEN, STORMCAST, war


@pytest.fixture
def t():
    return war(SKAVEN, STORMCAST)


def summons(spell, name, total, *where):
    t = war(SKAVEN, STORMCAST)
    t.use(spell, t.place("Grey Seer", 5, 5), *where, dice=[2, total - 2])
    return t.unit(name, 0).on_table


def test_summon_burning_head():
    assert summons("Summon Burning Head", "The Burning Head", 5, row(10, 10))
    assert not summons("Summon Burning Head", "The Burning Head", 4)


def test_summon_emerald_lifeswarm():
    assert summons("Summon Emerald Lifeswarm", "Emerald", 6, row(10, 10))
    assert not summons("Summon Emerald Lifeswarm", "Emerald", 5)


def test_summon_ravenaks_gnashing_jaws():
    assert summons("Summon Ravenak's Gnashing Jaws", "Ravenak", 7, row(10, 10))
    assert not summons("Summon Ravenak's Gnashing Jaws", "Ravenak", 6)


@pytest.mark.parametrize("spot", [(18, 5), (8, 12)])
def test_a_summoning_stays_near_the_caster_and_far_from_the_enemy(t, spot):
    t.place("Lord-Relictor", 8, 20)
    with pytest.raises(IllegalChoiceError):
        t.use("Summon Burning Head", t.place("Grey Seer", 5, 5), row(*spot), dice=[4, 4])


@pytest.mark.parametrize(("y", "allowed"), [(6, True), (10, False)])
def test_a_summoning_stays_far_from_an_enemy_manifestation_that_can_move(t, y, allowed):
    t.place("Emerald Lifeswarm", 10, 19, player=1)
    with nullcontext() if allowed else pytest.raises(IllegalChoiceError):
        t.use("Summon Burning Head", t.place("Grey Seer", 5, 5), row(10, y), dice=[4, 4])


def test_burning_up(t):
    head = t.place("The Burning Head", 5, 5, player=0)
    t.place("Annihilators", 5, 12)
    t.skip_to("shooting")
    t.use("Shoot", head, dice=[1, 1])
    assert head.damage == 1


def test_restored_vigour(t):
    swarm = t.place("Emerald", 5, 5, player=0, damage=4)
    assert not t.can_use("Restored Vigour", swarm)
    t.skip_to("end of turn")
    t.use("Restored Vigour", swarm)
    assert swarm.damage == 1


def test_bounteous_healing(t):
    swarm, near = t.place("Emerald", 5, 5, player=0), t.place("Grey Seer", 5, 8, damage=4)
    far = t.place("Clawlord", 5, 12, damage=4)
    t.skip_to("movement")
    t.use("Bounteous Healing", swarm)
    assert (near.damage, far.damage) == (1, 4)


def test_ravening_hunger(t):
    jaws = t.place("Ravenak", 5, 5, player=0)
    foe = t.place_below("Lord-Relictor", jaws)
    t.skip_to("charge")
    assert not t.can_use("Ravening Hunger", jaws)
    t.charged(jaws)
    t.use("Ravening Hunger", jaws, dice=[5, 6, *[4] * 8])
    assert foe.damage == 2

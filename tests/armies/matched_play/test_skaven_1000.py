import pytest

from spearhead.abilities import stats
from spearhead.engine.unit import Status
from tests.answers import anywhere, by, go, row
from tests.armies.matched_play.scenes import SKAVEN, STORMCAST, war


@pytest.fixture
def t():
    return war(SKAVEN, STORMCAST)


def test_too_quick_to_hit_hit(t):
    ogors = t.place("Rat Ogors", 5, 10)
    foe = t.place_below("Annihilators", ogors)
    t.skip_to("movement")
    t.use("Retreat", ogors, by(0, -4))
    assert ogors.damage == 0
    assert not t.has(stats.RETREAT_DAMAGE, foe)


def test_the_lurking_vermintide(t):
    t.skip_to("deployment")
    units = t.unit("Rat Ogors"), t.unit("Stormvermin")
    for unit in units:
        t.use("The Lurking Vermintide", unit)
    assert {unit.status for unit in units} == {Status.RESERVE}
    assert not t.can_use("The Lurking Vermintide", t.unit("Gnawhole"))


def test_gnawhole_ambush(t):
    seer = t.unit("Grey Seer")
    t.state.take_off(seer, Status.RESERVE)
    t.skip_to("movement")
    assert not t.can_use("Gnawhole Ambush", seer)
    t.place("Gnawhole", 10, 10)
    t.use("Gnawhole Ambush", seer, go(40, 10))
    assert 4 < t.gap(seer, t.state.pieces(0)[1]) < 6


def test_splinters_of_the_vermindoom(t):
    t.announce(stats.MUSTERED)
    holes = [unit for unit in t.state.units if unit.warscroll.name == "Gnawhole"]
    assert [hole.status for hole in holes] == [Status.UNDEPLOYED, *[Status.HELD_BACK] * 2]
    t.place(holes[0], 4, 4)
    t.place(holes[1], 40, 4)
    t.skip_to("start of round")
    t.use("Splinters of the Vermindoom", None, row(4, 26))
    t.skip_to("start of round")
    assert not t.can_use("Splinters of the Vermindoom")
    t.destroyed(holes[0])
    t.use("Splinters of the Vermindoom", None, row(40, 26))
    assert all(hole.on_table for hole in holes)


def test_always_three_clawsteps_ahead(t):
    seer, other = t.place("Grey Seer", 5, 5), t.place("Master Moulder", 15, 5)
    assert not t.can_use("Always Three Clawsteps Ahead", seer)
    t.skip_to("hero", active=1)
    t.use("Always Three Clawsteps Ahead", seer, by(0, 6))
    assert seer.shape.bodies[0].y == 11
    assert not t.can_use("Always Three Clawsteps Ahead", other)


def test_claw_picked(t):
    vermin, ogors, foe = (
        t.place("Stormvermin", 5, 5),
        t.place("Rat Ogors", 25, 5),
        t.unit("Liberators"),
    )
    t.place("Clanrats", 5, 20)
    t.skip_to("combat")
    t.charged(vermin)
    t.charged(ogors)
    assert t.can_pick("Claw-picked") == [vermin]
    t.use("Claw-picked", None, [vermin])
    assert t.attack(vermin, foe).rend == 2


def test_skitterleap(t):
    seer, moulder = t.place("Grey Seer", 5, 5), t.place("Master Moulder", 10, 5)
    t.place("Rat Ogors", 5, 9)
    assert t.can_pick("Skitterleap", seer) == [seer, moulder]
    t.use("Skitterleap", seer, moulder, row(40, 25), dice=[3, 3])
    assert moulder.shape.bodies[0].x == 40


def test_warpgale(t):
    seer, foe = t.place("Grey Seer", 5, 5), t.place("Annihilators", 5, 22)
    t.use("Warpgale", seer, dice=[3, 3])
    assert t.strikes(foe) == "last"
    t.skip_to("hero", active=1)
    assert t.strikes(foe) is None


@pytest.mark.parametrize(("dice", "damage"), [([3, 3, 2], 2), ([2, 3], 0)])
def test_wither(t, dice, damage):
    seer, foe = t.place("Grey Seer", 5, 5), t.place("Annihilators", 5, 15)
    t.use("Wither", seer, dice=dice)
    assert foe.damage == damage


@pytest.mark.parametrize(("x", "bonus"), [(15, 1), (20, 0)])
def test_short_tempered(t, x, bonus):
    t.place("Clawlord", 5, 5)
    seer = t.place("Grey Seer", x + 0.5, 5)
    assert [t.modifier(roll, seer) for roll in (stats.RUN_ROLL, stats.CHARGE_ROLL)] == [bonus] * 2


def test_foulhide(t):
    lord = t.place("Clawlord", 5, 5, damage=4)
    assert not t.can_use("Foulhide", lord)
    t.skip_to("end of turn", active=1)
    t.use("Foulhide", lord, dice=[3])
    assert lord.damage == 1


def test_warpstone_shards_drops_a_die_of_the_players_choice(t):
    seer, foe = t.place("Grey Seer", 5, 5), t.place("Annihilators", 5, 15)
    t.use("Warpstone Shards", seer)
    t.use("Wither", seer, "1", dice=[1, 2, 5, 2])
    assert (foe.damage, seer.damage, t.mark("warpstone shards", seer)) == (2, 0, 0)


def test_warpstone_shards_miscasts_before_a_die_is_dropped(t):
    seer, foe = t.place("Grey Seer", 5, 5), t.place("Annihilators", 5, 15)
    t.use("Warpstone Shards", seer)
    t.use("Wither", seer, dice=[1, 1, 5, 2])
    assert (foe.damage, seer.damage, t.mark("miscast", seer)) == (0, 2, 1)


def test_warpstone_shards_on_13_cannot_be_unbound_and_hurts(t):
    seer, mage = t.place("Grey Seer", 5, 5), t.place("Knight-Arcanum", 5, 15)
    t.use("Warpstone Shards", seer)
    t.use("Wither", seer, dice=[6, 6, 1, 2, 3])
    assert (mage.damage, seer.damage) == (2, 3)
    assert t.decisions == []


def test_seething_swarm(t):
    rats = t.place("Clanrats", 5, 5, models=10)
    assert not t.can_use("Seething Swarm", rats)
    t.skip_to("end of turn")
    t.use("Seething Swarm", rats, anywhere, dice=[2])
    assert len(rats.alive) == 12


def test_warpstone_snipers(t):
    jezzails = t.place("Warplock", 5, 3)
    t.place("Annihilators", 5, 26)
    t.skip_to("shooting")
    assert not t.can_use("Shoot", jezzails)
    t.use("Warpstone Snipers", jezzails)
    assert t.can_use("Shoot", jezzails)
    t.skip_to("shooting", active=0)
    t.did(jezzails, "Move")
    assert not t.can_use("Warpstone Snipers", jezzails)


@pytest.mark.parametrize(("damage", "attacks"), [(0, 5), (1, 8)])
def test_cornered_rat(t, damage, attacks):
    assert (
        t.attack(t.place("Clawlord", 5, 5, damage=damage), t.unit("Liberators")).attacks == attacks
    )


def test_cruel_commander(t):
    lord, vermin = t.place("Clawlord", 5, 3), t.place("Clanrats", 5, 6)
    t.place("Rat Ogors", 9, 3)
    t.use("Cruel Commander", lord)
    assert (len(vermin.alive), t.control_score(vermin)) == (19, 25)
    t.skip_to("hero", active=0)
    assert t.control_score(vermin) == 20


@pytest.mark.parametrize(
    ("hero", "gap", "ward"), [("Grey Seer", 2, 5), ("Grey Seer", 4, None), ("Clawlord", 2, None)]
)
def test_elite_bodyguard(t, hero, gap, ward):
    assert t.ward(t.place_below(hero, t.place("Stormvermin", 5, 5), gap)) == ward


def test_lord_of_flesh_grafting(t):
    moulder, ogors = t.place("Master Moulder", 5, 5, damage=1), t.place("Rat Ogors", 5, 9, damage=3)
    t.skip_to("end of turn")
    t.use("Lord of Flesh-grafting", moulder)
    assert (ogors.damage, moulder.damage) == (0, 1)


def test_tyrannical_packmaster(t):
    moulder, ogors = t.place("Master Moulder", 5, 5), t.place("Rat Ogors", 5, 12)
    t.skip_to("charge")
    assert not t.can_use("Tyrannical Packmaster", moulder)
    t.place(ogors, 5, 8)
    t.use("Tyrannical Packmaster", moulder)
    assert t.modifier(stats.CHARGE_ROLL, ogors) == 1


def test_unleashed_warp_fury(t):
    ogors, foe = t.place("Rat Ogors", 5, 5), t.unit("Liberators")
    t.skip_to("combat")
    t.use("Unleashed Warp-fury", ogors, dice=[2])
    assert (ogors.damage, t.attack(ogors, foe).attacks) == (2, 6)
    t.skip_to("hero")
    assert t.attack(ogors, foe).attacks == 5


@pytest.mark.parametrize(("x", "dice", "damage"), [(10, [6, 3], 3), (10, [6, 1], 0), (15, [6], 0)])
def test_volatile_ground(t, x, dice, damage):
    t.place("Gnawhole", 10, 10)
    foe = t.place("Lord-Relictor", x, 14)
    t.skip_to("movement", active=1)
    t.use("Run", foe, by(0, -8), dice=dice)
    assert foe.damage == damage


def test_tunnels_through_reality(t):
    near, seer = t.place("Gnawhole", 5, 5), t.place("Grey Seer", 10, 5)
    t.skip_to("movement")
    assert not t.can_use("Tunnels Through Reality", near)
    far = t.place("Gnawhole", 38, 25)
    t.use("Tunnels Through Reality", near, go(5, 5))
    assert t.gap(seer, far) < 6


def test_the_endless_vermintide(t):
    hole = t.place("Gnawhole", 10, 10)
    t.destroyed("Grey Seer")
    t.skip_to("end of turn")
    assert not t.can_use("The Endless Vermintide", hole)
    t.destroyed("Rat Ogors")
    t.use("The Endless Vermintide", hole, ["Rat Ogors 1", "Rat Ogors 3"], go(30, 10))
    assert (len(t.state.units[-1].alive), t.mark("command points")) == (2, 3)
    assert t.gap(t.state.units[-1], hole) < 6

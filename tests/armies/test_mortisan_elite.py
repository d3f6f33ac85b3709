import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from tests.answers import row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "mortisan-elite"
DISCIPLINE = "Relentless Discipline"


def test_heralds_of_nagash():
    t = Table(ARMY)
    assert [unit.name for unit in muster(t)] == ["Morghast Archai"]


def test_heralds_of_nagash_keep_discipline_far_from_the_general():
    t = Table(ARMY)
    archai = t.place("Morghast", 22, 5)
    t.place("Mortisan", 3, 5)
    assert t.modifier(stats.roll_named("discipline"), archai) == 1
    assert t.modifier(stats.roll_named("discipline"), t.place(archai, 8, 5)) == 0


def test_relentless_discipline():
    t = Table(ARMY)
    t.place("Mortisan", 3, 5)
    near, far = t.place("Immortis", 6, 5), t.place("Necropolis", 20, 5)
    t.skip_to("movement")
    t.use(DISCIPLINE, None, near, dice=[3])
    assert (t.modifier(stats.MOVE, near), t.can_use(DISCIPLINE)) == (2, False)
    t.skip_to("charge")
    t.use(DISCIPLINE, None, far, dice=[4])
    assert (t.modifier(stats.MOVE, near), t.modifier(stats.CHARGE_ROLL, far)) == (0, 1)
    t.skip_to("combat")
    t.use(DISCIPLINE, None, far, dice=[3])
    t.skip_to("movement")
    assert not t.can_use(DISCIPLINE)


@pytest.mark.parametrize(("option", "wound", "ward"), [("Wound", 2, 6), ("Ward", 3, 5)])
def test_relentless_discipline_in_combat(option, wound, ward):
    t = Table(ARMY)
    guard, rats = t.place("Immortis", 6, 5), t.place("Clanrats", 6, 15)
    t.skip_to("combat", active=1)
    t.use(DISCIPLINE, None, option, dice=[4])
    assert (t.attack(guard, rats).wound, t.ward(guard)) == (wound, ward)


def test_dread_descent():
    t = Table(ARMY)
    (archai,) = muster(t)
    t.place("Clanrats", 3, 18)
    assert wait_for(t, "Dread Descent", archai) == 2
    t.use("Dread Descent", archai, row(20, 18))
    assert archai.on_table


def test_peerless_cohesion():
    t = Table(ARMY, options=["Peerless Cohesion"])
    guard, stalkers = t.place("Immortis", 6, 5), t.place("Necropolis", 20, 5)
    t.skip_to("movement")
    t.use(DISCIPLINE, None, guard, "Peerless Cohesion", dice=[4])
    assert t.can_pick(DISCIPLINE) == [stalkers]
    t.use(DISCIPLINE, dice=[4])
    assert (t.modifier(stats.MOVE, stalkers), t.can_use(DISCIPLINE)) == (2, False)
    t.skip_to("charge")
    assert t.can_pick(DISCIPLINE) == [guard, stalkers]


def test_immaculate_generalship():
    t = Table(ARMY, options=["Immaculate Generalship"])
    guard = t.place("Immortis", 6, 5)
    t.skip_to("movement")
    t.use(DISCIPLINE, dice=[2])
    assert t.modifier(stats.MOVE, guard) == 0
    t.skip_to("charge")
    t.use(DISCIPLINE, dice=[3])
    assert t.modifier(stats.CHARGE_ROLL, guard) == 1


def test_shard_storm():
    t = Table(ARMY, options=["Shard Storm"])
    mortisan, rats = t.place("Mortisan", 10, 5), t.place("Clanrats", 10, 12, models=4)
    t.use("Shard Storm", mortisan, dice=[3, 4, 5, 6, 4, 1])
    t.skip_to("hero", active=0)
    t.use("Shard Storm", mortisan, dice=[3, 3])
    assert len(rats.alive) == 2


def test_lode_of_saturation():
    t = Table(ARMY, options=["Lode of Saturation"])
    mortisan, ogors = t.place("Mortisan", 10, 5), t.place("Rat Ogors", 10, 12)
    assert (t.attack(ogors, mortisan).rend, t.attack(ogors, mortisan, ranged=True).rend) == (0, 2)
    assert t.attack(ogors, t.place("Immortis", 20, 5)).rend == 1


def test_mend_constructs():
    t = Table(ARMY, options=["Mend Constructs"])
    mortisan, guard = t.place("Mortisan", 10, 5), t.place("Immortis", 13, 5, damage=3)
    t.use("Mend Constructs", mortisan, guard, dice=[3, 3, 2])
    t.skip_to("hero", active=0)
    t.use("Mend Constructs", mortisan, guard, dice=[3, 2])
    assert guard.damage == 1


def test_helm_of_tyranny():
    t = Table(ARMY, options=["Helm of Tyranny"])
    mortisan, rats = t.place("Mortisan", 10, 5), t.place("Clanrats", 10, 12)
    t.skip_to("end of turn")
    t.use("Helm of Tyranny", mortisan, dice=[3])
    assert t.control_score(rats) == 7
    t.skip_to("end of turn", active=0)
    assert (t.control_score(rats), t.can_use("Helm of Tyranny", mortisan)) == (10, False)


def test_refined_creations():
    t = Table(ARMY)
    mortisan, guard = t.place("Mortisan", 10, 5), t.place("Immortis", 13, 5)
    rats = t.place("Clanrats", 10, 12)
    t.use("Refined Creations", mortisan, guard, dice=[2, 3])
    t.skip_to("combat", active=1)
    assert t.attack(guard, rats).crits == (kw.CRIT_TWO_HITS,)
    t.skip_to("hero", active=0)
    assert t.attack(guard, rats).crits == ()


def test_soulbound_protectors():
    t = Table(ARMY)
    mortisan = t.place("Mortisan", 10, 5)
    guard = t.place_below("Immortis", mortisan, gap=2.9)
    assert (t.ward(mortisan), t.ward(guard)) == (5, 6)
    t.place_below(guard, mortisan, gap=3.1)
    assert t.ward(mortisan) == 6


def test_switch_aspects():
    t = Table(ARMY)
    stalkers, lord = t.place("Necropolis", 10, 5), t.place("Clawlord", 10, 12)
    blades = stalkers.warscroll.weapons[0]
    t.skip_to("combat")
    t.use("Switch Aspects", stalkers, "Parry")
    assert (t.attack(lord, stalkers).hit, t.ward(lord, stalkers, blades)) == (4, 6)
    t.skip_to("combat")
    t.use("Switch Aspects", stalkers, "Pierce wards")
    assert (t.attack(lord, stalkers).hit, t.ward(lord, stalkers, blades)) == (3, None)
    assert t.ward(lord) == 6

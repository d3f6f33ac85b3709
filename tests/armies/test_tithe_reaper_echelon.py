import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import anywhere, by, row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "tithe-reaper-echelon"
POINTS = "Ossiarch command points"


def test_reserve_contingent():
    t = Table(ARMY)
    assert [unit.warscroll.name for unit in muster(t)] == ["Mortek Guard"]


def test_ossiarch_commands():
    t = Table(ARMY, options=["Impenetrable Ranks"])
    first, second = t.place("Mortek", 3, 5), t.place("Mortek", 13, 5)
    t.announce(stats.ROUND_BEGAN)
    t.skip_to("combat")
    t.use("Nadirite Assault", first)
    assert t.mark(POINTS) == 1
    assert [t.can_use("Impenetrable Ranks", unit) for unit in (first, second)] == [False, True]
    t.skip_to("combat", round=2)
    assert (t.mark(POINTS), t.can_use("Nadirite Assault", first)) == (0, False)


def test_contingent_arrival():
    t = Table(ARMY)
    (guard,) = muster(t)
    assert wait_for(t, "Contingent Arrival", guard) == 3
    with pytest.raises(IllegalChoiceError):
        t.use("Contingent Arrival", guard, row(10, 2))
    t.skip_to("movement", active=0)
    t.use("Contingent Arrival", guard, row(10, 1))
    assert guard.on_table


def test_impenetrable_ranks():
    t = Table(ARMY, options=["Impenetrable Ranks"])
    guard = t.place("Mortek", 3, 5)
    t.set_mark(POINTS, 2)
    t.skip_to("combat")
    t.use("Impenetrable Ranks", guard)
    assert t.ward(guard) == 5
    t.skip_to("combat")
    assert (t.ward(guard), t.can_use("Impenetrable Ranks", guard)) == (6, False)


def test_re_form_ranks():
    t = Table(ARMY, options=["Re-Form Ranks"])
    guard, idle = t.place("Mortek", 3, 7), t.place("Mortek", 20, 5)
    t.place_below("Clanrats", guard, gap=1)
    t.set_mark(POINTS, 2)
    t.skip_to("movement")
    assert not t.can_use("Re-Form Ranks", idle)
    t.use("Re-Form Ranks", guard)
    t.use("Retreat", guard, by(0, -3))
    assert (t.lost(guard), t.mark(POINTS)) == (0, 1)


def test_empower_nadirite_weapons():
    t = Table(ARMY, options=["Empower Nadirite Weapons"])
    mortisan, guard = t.place("Mortisan", 10, 5), t.place("Mortek", 13, 5)
    rats = t.place("Clanrats", 10, 15)
    t.use("Empower Nadirite Weapons", mortisan, dice=[2, 3])
    assert t.attack(guard, rats).rend == 1
    t.skip_to("hero", active=0)
    assert t.attack(guard, rats).rend == 0


def test_murderous_drive():
    t = Table(ARMY, options=["Murderous Drive"])
    mortisan, rats = t.place("Mortisan", 10, 5), t.place("Clanrats", 10, 15)
    assert t.attack(mortisan, rats).crits == (kw.CRIT_TWO_HITS,)
    assert t.attack(t.place("Mortek", 13, 5), rats).crits == ()


def test_unstoppable_commander():
    t = Table(ARMY, options=["Unstoppable Commander"])
    mortisan, guard = t.place("Mortisan", 10, 5), t.place("Mortek", 13, 5)
    t.skip_to("movement")
    t.use("Unstoppable Commander", mortisan, dice=[2])
    assert t.modifier(stats.MOVE, guard) == 3
    t.skip_to("shooting")
    assert t.modifier(stats.MOVE, guard) == 0


def test_marrowpact():
    t = Table(ARMY, options=["Marrowpact"])
    mortisan = t.place("Mortisan", 10, 5, damage=4)
    t.place_below("Rat Ogors", mortisan)
    t.skip_to("combat")
    t.use("Fight", mortisan, dice=[4, 1, 1, 3, 1])
    t.skip_to("combat")
    t.use("Fight", mortisan, dice=[1, 1, 1])
    assert mortisan.damage == 2


def test_drain_vitality():
    t = Table(ARMY)
    mortisan, rats = t.place("Mortisan", 10, 2), t.place("Clanrats", 10, 19)
    t.use("Drain Vitality", mortisan, dice=[3, 3])
    assert t.attack(rats, mortisan).hit == 5
    t.skip_to("hero", active=0)
    assert t.attack(rats, mortisan).hit == 4


def test_reknit_construct():
    t = Table(ARMY)
    mortisan, riders = t.place("Mortisan", 10, 5), t.place("Kavalos", 13, 5, models=2, damage=2)
    for answers, roll, lost in (((), 3, 9), ((), 2, 9), ((anywhere,), 3, 6)):
        t.skip_to("movement", active=0)
        t.set_mark(POINTS, 1)
        t.use("Reknit Construct", mortisan, riders, *answers, dice=[roll])
        assert (t.lost(riders), t.mark(POINTS)) == (lost, 0)


def test_nadirite_assault():
    t = Table(ARMY)
    guard, rats = t.place("Mortek", 10, 5), t.place("Clanrats", 10, 15)
    t.set_mark(POINTS, 1)
    t.skip_to("combat")
    t.use("Nadirite Assault", guard)
    assert t.attack(guard, rats).crits == (kw.CRIT_TWO_HITS,)
    t.skip_to("end of turn")
    assert t.attack(guard, rats).crits == ()


def test_deathrider_wedge():
    t = Table(ARMY)
    rider, rats = t.place("Kavalos", 10, 5, models=1), t.place("Clanrats", 8, 10, models=5)
    t.set_mark(POINTS, 1)
    t.skip_to("charge")
    t.use("Deathrider Wedge", rider)
    t.use("Charge", rider, by(0, 6.5), rats, dice=[4, 4, 2, 2])
    assert len(rats.alive) == 3
    t.skip_to("combat")
    assert not t.has(stats.PASSES_MODELS, rider, rats)


def test_repair_construct():
    t = Table(ARMY)
    harvester, guard = t.place("Gothizzar", 5, 5), t.place("Mortek", 10, 5, models=4)
    t.skip_to("end of turn")
    assert not t.can_use("Repair Construct", harvester)
    t.set_mark("Bone Tithe", 3, harvester)
    t.use("Repair Construct", harvester, anywhere, dice=[4, 3, 6])
    assert (len(guard.alive), t.mark("Bone Tithe", harvester)) == (6, 0)


def test_bone_harvest():
    t = Table(ARMY)
    harvester = t.place("Gothizzar", 10, 5)
    rats = t.place_below("Clanrats", harvester, gap=1, models=4, per_row=1)
    t.skip_to("combat")
    t.use("Fight", harvester, dice=[4, 4, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1, 1])
    assert (rats.alive, t.mark("Bone Tithe", harvester)) == ((), 2)

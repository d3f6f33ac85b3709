from spearhead.engine import stats
from tests.answers import anywhere, go
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "deathrattle-tomb-host"


def test_the_unquiet_dead():
    t = Table(ARMY)
    assert [unit.warscroll.name for unit in muster(t)] == ["Deathrattle Skeletons"]


def test_the_rising_dead():
    t = Table(ARMY)
    (skeletons,) = muster(t)
    assert wait_for(t, "The Rising Dead", skeletons) == 3
    t.use("The Rising Dead", skeletons, go(15, 8))
    assert max(body.y for body in skeletons.shape.bodies) < 3


def test_aura_of_antiquity():
    t = Table(ARMY)
    king = t.place("Wight King", 10, 5)
    ogors = t.place_below("Rat Ogors", king)
    t.skip_to("combat")
    t.use("Aura of Antiquity", dice=[3])
    t.skip_to("combat")
    assert (t.attack(ogors, king).rend, t.can_use("Aura of Antiquity")) == (0, False)
    t.skip_to("hero")
    assert t.attack(ogors, king).rend == 1


def test_overwhelming_hordes():
    t = Table(ARMY, options=["Overwhelming Hordes"])
    skeletons = t.place("Deathrattle", 10, 5)
    nine, ten = t.place("Clanrats", 3, 15, models=9), t.place("Clanrats", 15, 15)
    assert [t.attack(skeletons, rats).wound for rats in (nine, ten)] == [3, 4]


def test_deathmarch():
    t = Table(ARMY, options=["Deathmarch"])
    t.place("Wight King", 3, 5)
    skeletons = t.place("Deathrattle", 10, 5)
    t.use("Deathmarch")
    assert (t.modifier(stats.MOVE, skeletons), t.control_score(skeletons)) == (1, 13)
    t.skip_to("hero")
    assert (t.modifier(stats.MOVE, skeletons), t.control_score(skeletons)) == (0, 10)


def test_shyishan_blade():
    t = Table(ARMY, options=["Shyishan Blade"])
    king, guard = t.place("Wight King", 3, 5), t.place("Barrow Guard", 10, 5)
    rats = t.place("Clanrats", 3, 15)
    assert (t.attack(king, rats).rend, t.attack(guard, rats).rend) == (2, 1)


def test_stolen_animus():
    t = Table(ARMY, options=["Stolen Animus"])
    king = t.place("Wight King", 10, 5, damage=4)
    t.place_below("Rat Ogors", king)
    t.skip_to("combat")
    t.use("Fight", king, dice=[6, 1, 1, 1, 1])
    t.skip_to("combat")
    t.use("Fight", king, dice=[5, 1, 1, 1, 1, 1])
    assert king.damage == 2


def test_propelled_by_hate():
    t = Table(ARMY, options=["Propelled by Hate"])
    king, guard = t.place("Wight King", 3, 5), t.place("Barrow Guard", 6, 5)
    t.skip_to("charge")
    t.use("Propelled by Hate", king)
    t.use("Charge", guard, True, dice=[1, 1, 4, 5])
    t.use("Charge", king, dice=[1, 1])
    assert (guard.charge_roll, king.charge_roll) == (9, 2)


def test_soul_drain_pendant():
    t = Table(ARMY, options=["Soul-Drain Pendant"])
    king = t.place("Wight King", 10, 5)
    rats = t.place_below("Clanrats", king)
    t.skip_to("combat")
    t.use("Soul-Drain Pendant", king, dice=[2])
    assert t.strikes(rats) == "last"
    t.skip_to("combat")
    assert (t.strikes(rats), t.can_use("Soul-Drain Pendant", king)) == (None, False)


def test_king_of_shambling_bones():
    t = Table(ARMY)
    king, guard = t.place("Wight King", 3, 5), t.place("Barrow Guard", 6, 5)
    rats = t.place("Clanrats", 3, 15)
    t.use("King of Shambling Bones", king, guard, dice=[2])
    assert t.attack(guard, rats).hit == 3
    t.skip_to("hero")
    assert t.attack(guard, rats).hit == 4


def test_guardians_of_the_king():
    t = Table(ARMY)
    king = t.place("Wight King", 10, 5)
    guard = t.place_below("Barrow Guard", king, gap=2.9)
    assert (t.ward(king), t.ward(guard)) == (5, 5)
    t.place_below(guard, king, gap=3.1)
    assert (t.ward(king), t.ward(guard)) == (6, 6)


def test_cursed_to_rise_once_more():
    t = Table(ARMY)
    knights = t.place("Barrow Knights", 10, 5, models=2)
    t.skip_to("end of turn")
    t.use("Cursed to Rise Once More", knights, anywhere)
    t.skip_to("end of turn")
    assert (len(knights.alive), t.can_use("Cursed to Rise Once More", knights)) == (3, False)


def test_skeleton_legion():
    t = Table(ARMY)
    skeletons = t.place("Deathrattle", 10, 5, models=4)
    t.skip_to("end of turn", active=1)
    t.use("Skeleton Legion", skeletons, anywhere, dice=[2])
    assert (len(skeletons.alive), t.can_use("Skeleton Legion", skeletons)) == (6, False)

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.rules.targets import reaches
from tests.answers import anywhere
from tests.table import Table

ARMY = "castelite-company"


def officars_order():
    t = Table(ARMY)
    t.hand("Inspiring Presence", "Scroll of Arcane Bolt")
    t.skip_to("start of round")
    t.use("The Officar's Order", None, "Raze")
    t.skip_to("hero")
    return t, t.place("Freeguild Cavalier-Marshal", 10, 5)


def test_the_officars_order():
    t, _ = officars_order()
    t.use("Inspiring Presence", dice=[1])
    assert "raze" in t.battle.piles[0].hand
    assert "again this phase" in t.why_not("Inspiring Presence")
    t.skip_to("hero")
    t.use("Inspiring Presence", dice=[1])
    assert t.state.sides[0].discarded == ("raze",)


def test_the_officars_order_ends_with_your_turn():
    t, _ = officars_order()
    t.skip_to("end of turn")
    t.announce(stats.TURN_SCORED)
    t.skip_to("hero")
    t.use("Inspiring Presence", dice=[1])
    assert t.state.sides[0].discarded == ("raze",)


def test_for_sigmar_charge():
    t = Table(ARMY, options=["For Sigmar, Charge!"])
    knights, helms = t.place("Freeguild Cavaliers", 5, 3), t.place("Freeguild Steelhelms", 5, 8)
    assert t.strikes(knights) is None
    t.charged(knights)
    t.charged(helms)
    assert (t.strikes(knights), t.strikes(helms)) == ("first", None)


def test_ironweld_discipline():
    t = Table(ARMY, options=["Ironweld Discipline"])
    cannon, seer = t.place("Ironweld", 10, 3), t.place("Grey Seer", 10, 20)
    t.skip_to("shooting", active=1)
    t.use("Ironweld Discipline", cannon, True, dice=[3, 4, 1, 2, 1, 1])
    assert seer.damage == 3
    t.skip_to("shooting", active=1)
    t.use("Ironweld Discipline", cannon, dice=[2])
    assert seer.damage == 3


def test_flask_of_lethisian_darkwater():
    t = Table(ARMY, options=["Flask of Lethisian Darkwater"])
    marshal = t.place("Freeguild Cavalier-Marshal", 10, 5, damage=6)
    t.skip_to("start of turn")
    t.use("Flask of Lethisian Darkwater", marshal, dice=[4])
    t.skip_to("start of turn")
    assert (marshal.damage, t.can_use("Flask of Lethisian Darkwater", marshal)) == (2, False)


def test_glimmering():
    t = Table(ARMY, options=["Glimmering"])
    marshal = t.place("Freeguild Cavalier-Marshal", 10, 5)
    seer = t.place_below("Grey Seer", marshal)
    t.skip_to("combat")
    t.use("Fight", marshal, ["Re-roll a failed 2"], dice=[1, 1, 1, 1, 2, 3, 4, 1, 1, 1])
    t.use("Fight", seer, dice=[4, 1, 1, 4, 1, 1])
    assert (seer.damage, marshal.damage) == (2, 1)
    t.skip_to("combat")
    t.use("Fight", marshal, [], [], dice=[1] * 7)
    t.use("Fight", seer, ["Re-roll a failed 1"], dice=[4, 1, 1, 4, 1, 6])
    assert marshal.damage == 1


def test_brazier_of_holy_flame():
    t = Table(ARMY, options=["Brazier of Holy Flame"])
    marshal = t.place("Freeguild Cavalier-Marshal", 10, 5)
    near = t.place_below("Freeguild Steelhelms", marshal, models=2)
    t.place("Freeguild Steelhelms", 16, 5, models=2)
    t.skip_to("end of turn")
    assert t.can_pick("Brazier of Holy Flame", marshal) == [near]
    t.use("Brazier of Holy Flame", marshal, anywhere, dice=[2])
    assert len(near.alive) == 4


def test_heirloom_blade():
    t = Table(ARMY, options=["Heirloom Blade"])
    marshal, rats = t.place("Freeguild Cavalier-Marshal", 10, 5), t.place("Clanrats", 10, 15)
    assert t.attack(marshal, rats).rend == 2
    assert t.attack(marshal, rats, ranged=True).rend == 1


def test_decisive_commander():
    t = Table(ARMY)
    marshal = t.place("Freeguild Cavalier-Marshal", 5, 5)
    helms = t.place("Freeguild Steelhelms", 12, 5, models=2)
    t.use("Decisive Commander", marshal, "On Your Feet!", anywhere, dice=[2, 1])
    assert t.control_score(helms) == 3
    t.place_below("Grey Seer", helms)
    t.skip_to("hero", active=0)
    t.use("Decisive Commander", marshal, dice=[2])
    assert (len(helms.alive), t.control_score(helms)) == (3, 6)


def test_consecrate_the_land():
    t = Table(ARMY)
    helms, knights = t.place("Freeguild Steelhelms", 13, 9), t.place("Freeguild Cavaliers", 5, 3)
    t.skip_to("movement")
    assert not t.can_use("Consecrate the Land", helms)
    t.objective("Dracothion", held_by=0)
    t.use("Consecrate the Land", helms, dice=[3])
    t.skip_to("end of turn", active=1)
    assert (t.ward(helms), t.ward(knights)) == (6, None)
    t.place("Clanrats", 13, 11)
    t.stage("control")
    assert t.ward(helms) is None


def test_devastating_charge():
    t = Table(ARMY)
    knights = t.place("Freeguild Cavaliers", 5, 3)
    seer = t.place_below("Grey Seer", knights, gap=2)
    t.skip_to("charge")
    assert not t.can_use("Devastating Charge", knights)
    t.charged(knights)
    t.use("Devastating Charge", knights, dice=[2, 3])
    assert seer.damage == 3


def test_shot_and_shell():
    t = Table(ARMY)
    cannon, _ = t.place("Ironweld", 10, 3), t.place("Grey Seer", 10, 12)
    t.skip_to("shooting")
    t.use("Shoot", cannon, "Great Cannon: Cannonball", dice=[1, 1])
    t.did(cannon, kw.MOVE)
    assert [w.name for w in reaches(t.state, cannon, ranged=True)] == ["Great Cannon: Grapeshot"]


def test_glimmering_is_no_modifier_and_so_reaches_a_companion():
    t = Table(ARMY, options=["Glimmering"])
    marshal = t.place("Freeguild Cavalier-Marshal", 10, 5)
    seer = t.place_below("Grey Seer", marshal)
    t.skip_to("combat")
    t.use("Fight", marshal, [], ["Re-roll a failed 2"], dice=[1, 1, 1, 1, 1, 1, 2, 5, 4, 1])
    assert seer.damage == 1

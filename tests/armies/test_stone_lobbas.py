from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.rules.characteristics import has_keyword
from spearhead.rules.targets import weapon_range
from tests.table import Table

ARMY = "stone-lobbas"
THROW = "Drop, Toss or Roll"


def test_boulder_basher():
    t = Table(ARMY)
    boss, other = t.place("Rock-hurler", 5, 5), t.place("Rock-hurler", 12, 5)
    assert [has_keyword(t.state, g, kw.HERO) for g in (boss, other)] == [True, False]
    t.destroyed(boss)
    t.skip_to("movement")
    assert not t.can_use("Call for Reinforcements")


def test_bowled_over():
    t = Table(ARMY)
    gargant, rats = t.place("Rock-hurler", 10, 3), t.place("Clanrats", 10, 16)
    t.skip_to("shooting")
    assert not t.can_use("Bowled Over")
    t.use("Shoot", gargant, dice=[4, 1, 1, 2, 1, 1])
    t.use("Bowled Over", dice=[3])
    for roll in (4, 8):
        t.skip_to("charge", active=1)
        t.use("Charge", rats, dice=[6, 2])
        assert rats.charge_roll == roll


def test_close_one_eye():
    t = Table(ARMY)
    boss, other = t.place("Rock-hurler", 5, 5), t.place("Rock-hurler", 12, 5)
    rats = t.place("Clanrats", 10, 15)
    t.use("Close One Eye!", boss)
    assert [t.attack(g, rats, ranged=True).hit for g in (boss, other)] == [4, 3]
    assert t.attack(other, rats).hit == 4


def test_surly_sorts():
    t = Table(ARMY, options=["Surly Sorts"])
    gargant, idle = t.place("Rock-hurler", 5, 5), t.place("Rock-hurler", 22, 5)
    rats = t.place_below("Clanrats", gargant)
    t.skip_to("combat")
    t.use("Surly Sorts")
    assert [t.attack(g, rats, "'Eadbutt").attacks for g in (gargant, idle)] == [2, 1]
    t.skip_to("combat")
    assert (t.attack(gargant, rats).attacks, t.can_use("Surly Sorts")) == (4, False)


def test_greedy_and_grabby():
    t = Table(ARMY, options=["Greedy and Grabby"])
    gargant, seer = t.place("Rock-hurler", 5, 5), t.place("Grey Seer", 5, 15)
    assert (t.control_score(gargant), t.control_score(seer)) == (10, 2)


def test_ard_ead():
    t = Table(ARMY, options=["'Ard 'Ead"])
    boss, rats = t.place("Rock-hurler", 5, 5), t.place("Clanrats", 5, 15)
    t.skip_to("combat")
    t.use("'Ard 'Ead", boss)
    assert (t.attack(boss, rats, "'Eadbutt").hit, t.attack(boss, rats).hit) == (3, 4)


def test_humongous_strides():
    t = Table(ARMY, options=["Humongous Strides"])
    boss, other = t.place("Rock-hurler", 5, 5), t.place("Rock-hurler", 12, 5)
    assert [t.modifier(stats.CHARGE_ROLL, g) for g in (boss, other)] == [1, 0]


def test_lucky_rock():
    t = Table(ARMY, options=["Lucky Rock"])
    boss, rats = t.place("Rock-hurler", 5, 5), t.place("Clanrats", 5, 15)
    t.skip_to("shooting")
    t.use("Lucky Rock", boss)
    assert t.attack(boss, rats, ranged=True).attacks == 4
    t.skip_to("shooting", active=0)
    assert (t.attack(boss, rats, ranged=True).attacks, t.can_use("Lucky Rock", boss)) == (3, False)


def test_hungry_gobbler():
    t = Table(ARMY, options=["Hungry Gobbler"])
    boss = t.place("Rock-hurler", 5, 5, damage=5)
    t.place_below("Clanrats", boss, models=5)
    t.skip_to("combat")
    t.use("Fight", boss, dice=[4, 1, 1, 1, 2, 1, 1])
    t.skip_to("end of turn")
    t.use("Hungry Gobbler", boss, dice=[2])
    t.skip_to("end of turn")
    assert (boss.damage, t.can_use("Hungry Gobbler", boss)) == (3, False)


def test_drop_toss_or_roll():
    t = Table(ARMY)
    first, second, third = (t.place("Rock-hurler", x, 5) for x in (5, 12, 19))
    rats, rocks = t.place("Clanrats", 5, 15), first.warscroll.weapons[0]
    t.skip_to("shooting")
    t.use(THROW, first, "Drop")
    t.use(THROW, second, "Toss")
    t.use(THROW, third)
    assert kw.SHOOT_IN_COMBAT in t.attack(first, rats, ranged=True).abilities
    assert (weapon_range(t.state, second, rocks), t.attack(third, rats, ranged=True).hit) == (18, 3)
    t.skip_to("shooting", active=0)
    t.use(THROW, second, "Drop")
    assert weapon_range(t.state, second, rocks) == 12

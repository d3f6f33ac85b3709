import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import anywhere, by, go, row
from tests.armies.arrivals import muster, wait_for
from tests.table import Table

ARMY = "bad-moon-madmob"
MOON = "Under the Light of the Bad Moon"


def first_round(t):
    t.skip_to("deployment")
    t.skip_to("start of round")


def test_under_the_light_of_the_bad_moon():
    t = Table(ARMY)
    home, away = t.place("Moonclan", 3, 3), t.place("Moonclan", 3, 18)
    troggoths, rats = t.place("Rockgut", 15, 3), t.place("Clanrats", 20, 18)
    hoppers = t.place("Squig", 15, 7)
    first_round(t)
    t.use(MOON, None, "top")
    assert (t.control_score(home), t.control_score(away)) == (13, 10)
    assert (t.attack(rats, troggoths).save, t.has(stats.RETREAT_DAMAGE, hoppers)) == (
        troggoths.warscroll.save - 1,
        True,
    )
    t.skip_to("start of round", round=3)
    t.announce(stats.ROUND_BEGAN)
    assert (t.control_score(home), t.control_score(away)) == (10, 13)
    assert (t.attack(rats, troggoths).save, t.has(stats.RETREAT_DAMAGE, hoppers)) == (
        troggoths.warscroll.save,
        False,
    )


def test_under_the_light_of_the_bad_moon_is_shared_in_a_mirror_match():
    t = Table(ARMY, ARMY)
    ours, theirs = t.place("Moonclan", 3, 18), t.place("Moonclan", 20, 18, player=1)
    first_round(t)
    t.use(MOON, None, "bottom", dice=[1, 6], player=0)
    t.use(MOON, player=1)
    assert [decision.player for decision in t.decisions] == [1]
    assert (t.control_score(ours), t.control_score(theirs)) == (13, 13)
    t.skip_to("start of round", round=3)
    t.announce(stats.ROUND_BEGAN)
    assert (t.control_score(ours), t.control_score(theirs)) == (10, 10)


def test_squigalanche():
    t = Table(ARMY)
    (hoppers,) = muster(t)
    assert wait_for(t, "Squigalanche", hoppers) == 3
    with pytest.raises(IllegalChoiceError):
        t.use("Squigalanche", hoppers, row(10, 21))
    t.skip_to("movement", active=0)
    t.use("Squigalanche", hoppers, row(10, 1))
    assert hoppers.on_table


def test_the_lunatic_hordes():
    t = Table(ARMY, options=["The Lunatic Hordes"])
    stabbas, hoppers = t.place("Moonclan", 5, 5, models=4), t.place("Squig", 15, 5, models=2)
    t.use("The Lunatic Hordes", stabbas, anywhere, dice=[2])
    assert (len(stabbas.alive), t.can_use("The Lunatic Hordes", hoppers)) == (6, False)


def test_the_hand_of_gork():
    t = Table(ARMY, options=["The Hand of Gork"])
    stabbas, boss = t.place("Moonclan", 5, 5), t.place("Loonboss", 15, 5)
    rats = t.place("Clanrats", 3, 18)
    t.skip_to("movement")
    t.use("The Hand of Gork", stabbas, go(3, 18))
    assert 9 < t.gap(stabbas, rats) < 11
    assert not t.can_use("The Hand of Gork", boss)


def test_fight_another_day():
    t = Table(ARMY, options=["Fight Another Day"])
    boss = t.place("Loonboss", 10, 8)
    rats = t.place_below("Clanrats", boss)
    t.skip_to("end of turn")
    assert not t.can_use("Fight Another Day", boss)
    t.did(boss, kw.FIGHT)
    t.use("Fight Another Day", boss, by(0, -5), dice=[2, 3])
    assert t.gap(boss, rats) > 5


def test_the_clammy_cowl():
    t = Table(ARMY, options=["The Clammy Cowl"])
    boss, stabbas = t.place("Loonboss", 3, 5), t.place("Moonclan", 15, 5)
    rats = t.place("Clanrats", 3, 18)
    assert (t.attack(rats, boss).hit, t.attack(rats, stabbas).hit) == (5, 4)


def test_hallucinogenic_fungus_brew():
    t = Table(ARMY, options=["Hallucinogenic Fungus Brew"])
    boss = t.place("Loonboss", 3, 5)
    for ward in (4, 5, 6, 6):
        t.skip_to("combat", active=0)
        assert t.ward(boss) == ward


def test_nightshade_mushroom():
    t = Table(ARMY, options=["Nightshade Mushroom"])
    boss, engineer = t.place("Loonboss", 3, 5), t.place("Warlock", 3, 12)
    t.skip_to("movement", active=1)
    t.use("Nightshade Mushroom", boss)
    t.skip_to("shooting")
    assert not t.can_use("Shoot", engineer)
    t.skip_to("shooting", active=1)
    assert t.can_use("Shoot", engineer)


def test_im_da_boss():
    t = Table(ARMY)
    boss, stabbas = t.place("Loonboss", 3, 5), t.place("Moonclan", 8, 5, models=6, per_row=3)
    t.use("I'm Da Boss", boss, "Rally", anywhere, dice=[3])
    rats = t.place_below("Clanrats", stabbas, gap=2)
    assert (len(stabbas.alive), t.attack(stabbas, rats).hit) == (9, 4)
    t.skip_to("hero", active=0)
    t.use("I'm Da Boss", boss)
    assert t.attack(stabbas, rats).hit == 3


def test_boing_boing_boing():
    t = Table(ARMY)
    hoppers, rats = (
        t.place("Squig", 10, 2, models=3),
        t.place("Clanrats", 10.1, 6.5, per_row=2, models=4),
    )
    t.skip_to("movement")
    assert not t.can_use("Boing! Boing! Boing!", hoppers)
    t.use("Normal Move", hoppers, by(0, 11), dice=[6])
    t.use("Boing! Boing! Boing!", hoppers, dice=[4, 3])
    assert len(rats.alive) == 3


def test_regeneration():
    t = Table(ARMY)
    troggoths = t.place("Rockgut", 10, 5, damage=3)
    assert not t.can_use("Regeneration", troggoths)
    t.skip_to("start of turn", active=1)
    t.use("Regeneration", troggoths, dice=[2])
    assert troggoths.damage == 1


def test_netters():
    t = Table(ARMY)
    stabbas = t.place("Moonclan", 10, 5)
    rats = t.place_below("Clanrats", stabbas)
    t.place("Clawlord", 7, 5)
    t.skip_to("combat")
    t.use("Netters", stabbas, dice=[2])
    assert t.attack(rats, stabbas).hit == 5
    t.skip_to("end of turn")
    assert t.attack(rats, stabbas).hit == 4

import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from tests.answers import anywhere
from tests.table import Table

ARMY = "heartflayer-troupe"


def begin_rounds(t, number):
    t.skip_to("deployment")
    for _ in range(number):
        t.skip_to("start of round")
        t.announce(stats.ROUND_BEGAN)


def in_round(number):
    t = Table(ARMY)
    begin_rounds(t, number)
    return t, t.place("Blood Stalkers", 10, 5), t.place("Clanrats", 10, 15)


@pytest.mark.parametrize("number", [0, 1, 4])
def test_blood_rites(number):
    t, _, _ = in_round(number)
    assert (t.mark("Blood Rite"), t.mark("Blood Rite", player=1)) == (number, 0)


@pytest.mark.parametrize(("number", "bonus"), [(0, 0), (1, 1), (4, 1)])
def test_quickening_bloodlust(number, bonus):
    t, stalkers, _ = in_round(number)
    assert t.modifier(stats.RUN_ROLL, stalkers) == bonus


@pytest.mark.parametrize(("number", "bonus"), [(1, 0), (2, 1)])
def test_headlong_fury(number, bonus):
    t, stalkers, _ = in_round(number)
    assert t.modifier(stats.CHARGE_ROLL, stalkers) == bonus


@pytest.mark.parametrize(("number", "hit"), [(2, 3), (3, 2)])
def test_zealots_rage(number, hit):
    t, stalkers, rats = in_round(number)
    assert (t.attack(stalkers, rats).hit, t.attack(stalkers, rats, ranged=True).hit) == (hit, 3)


@pytest.mark.parametrize(("number", "wound"), [(3, 4), (4, 3)])
def test_slaughterers_strength(number, wound):
    t, stalkers, rats = in_round(number)
    assert (t.attack(stalkers, rats).wound, t.attack(stalkers, rats, ranged=True).wound) == (
        wound,
        4,
    )


def test_murderous_epiphany():
    t = Table(ARMY, options=["Murderous Epiphany"])
    begin_rounds(t, 1)
    t.skip_to("hero")
    t.use("Murderous Epiphany")
    assert t.mark("Blood Rite") == 2
    for rites in (2, 3):
        t.skip_to("start of round")
        t.announce(stats.ROUND_BEGAN)
        assert t.mark("Blood Rite") == rites


def test_blessing_of_khaine():
    t = Table(ARMY, options=["Blessing of Khaine"])
    general, witches = t.place("Melusai", 5, 5), t.place("Witch Aelves", 8, 5)
    t.skip_to("combat")
    t.use("Blessing of Khaine")
    assert (t.ward(witches), t.ward(general)) == (5, 6)
    t.skip_to("end of turn")
    assert t.ward(witches) == 6


def test_bathed_in_blood():
    t = Table(ARMY, options=["Bathed in Blood"])
    general, witch = t.place("Melusai", 10, 5, damage=4), t.place("Witch Aelves", 12, 5, models=1)
    rats = t.place_below("Clanrats", general, models=5)
    t.skip_to("combat")
    t.use("Fight", general, dice=[3, 1, 1, 1, 1, 1, 4, 1])
    t.use("Fight", witch, dice=[3, 1, 1, 4, 1])
    assert (len(rats.alive), general.damage) == (2, 2)


def test_fuelled_by_revenge():
    t = Table(ARMY, options=["Fuelled by Revenge"])
    general, stalkers = t.place("Melusai", 5, 5), t.place("Blood Stalkers", 8, 5)
    rats = t.place("Clanrats", 10, 15)
    assert (t.attack(stalkers, rats).rend, t.attack(general, rats).rend) == (1, 1)
    t.place(stalkers, 14, 5)
    assert t.attack(stalkers, rats).rend == 0


def test_flask_of_shademist():
    t = Table(ARMY, options=["Flask of Shademist"])
    general, far, rats = (
        t.place("Melusai", 5, 5),
        t.place("Witch Aelves", 15, 5),
        t.place("Clanrats", 10, 15),
    )
    t.skip_to("combat")
    t.use("Flask of Shademist", general)
    assert (t.attack(rats, general).hit, t.attack(rats, far).hit) == (5, 4)
    t.skip_to("end of turn")
    assert t.attack(rats, general).hit == 4


def test_zealous_orator():
    t = Table(ARMY, options=["Zealous Orator"])
    general, witches = t.place("Melusai", 5, 5), t.place("Witch Aelves", 10, 5, models=2)
    t.use("Zealous Orator", general, witches, anywhere, dice=[5, 6, 4])
    assert len(witches.alive) == 4
    t.place_below("Grey Seer", witches)
    t.skip_to("hero", active=0)
    assert witches not in t.can_pick("Zealous Orator", general)


def test_all_out_slaughter():
    t = Table(ARMY)
    general, witches, rats = (
        t.place("Melusai", 5, 5),
        t.place("Witch Aelves", 8, 5),
        t.place("Clanrats", 10, 15),
    )
    assert t.can_pick("All-Out Slaughter", general) == [witches]
    t.use("All-Out Slaughter", general)
    assert t.attack(witches, rats).attacks == 4
    t.skip_to("hero")
    assert t.attack(witches, rats).attacks == 3


def test_turned_to_crystal():
    t = Table(ARMY)
    general = t.place("Melusai", 5, 5)
    seer = t.place_below("Grey Seer", general, gap=1.1)
    t.skip_to("end of turn")
    assert not t.can_use("Turned to Crystal", general)
    t.place_below(seer, general, gap=1)
    t.use("Turned to Crystal", general, dice=[2])
    assert seer.damage == 1


def test_heartseekers():
    t, stalkers, rats = in_round(1)
    assert t.attack(stalkers, rats, ranged=True).critical_on == 5
    t.did(stalkers, kw.MOVE)
    assert t.attack(stalkers, rats, ranged=True).critical_on == 6


@pytest.mark.parametrize(("dice", "damage"), [([3, 3, 2], 2), ([3, 2], 0)])
def test_doomfire(dice, damage):
    t = Table(ARMY)
    warlocks, seer = t.place("Doomfire", 5, 5), t.place("Grey Seer", 10, 15)
    t.use("Doomfire", warlocks, dice=dice)
    assert seer.damage == damage


def test_frenzied_fervour():
    t = Table(ARMY)
    witches, rats = t.place("Witch Aelves", 8, 5), t.place("Clanrats", 10, 15)
    assert t.attack(witches, rats).rend == 0
    t.charged(witches)
    assert t.attack(witches, rats).rend == 1

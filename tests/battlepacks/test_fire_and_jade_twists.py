"""The twists of Aqshy and of Ghyran."""

import pytest

from spearhead.rules import control
from tests.battlepacks.scenes import (
    SIDE_1_WINS,
    asked,
    duel,
    extra_vp,
    flip,
    kill,
    settle,
    table,
    vp,
)


def test_ring_of_fire():
    t = table("aqshy")
    middle = t.objective("Dracothion", held_by=0)
    veritant, seer = duel(t)
    outside = t.place("Lord-Vigilant", 15, 6.5)
    t.twist("Ring of Fire", "Dracothion", dice=SIDE_1_WINS)
    assert (asked(t), t.mark("burning", middle, player=1)) == ([1], 1)
    assert not control.contests(t.state, veritant, middle)
    t.skip_to("end of turn")
    settle(t)
    t.stage("score", dice=[3, 1])
    assert (veritant.damage, seer.damage, outside.damage, vp(t)) == (3, 1, 0, [0, 0])
    t.skip_to("end of turn", round=2)
    assert middle.key not in t.state.control
    t.stage("score")
    assert control.contests(t.state, veritant, middle)


def test_let_the_blood_flow():
    t = table("aqshy")
    veritant, seer = duel(t)
    engineer = t.place("Warlock Engineer", 25, 20)
    t.twist("Let the Blood Flow", engineer, underdog=1)
    assert [t.attack(unit, veritant).hit for unit in (engineer, seer)] == [3, 4]
    assert t.attack(engineer, veritant, ranged=True).hit == 3
    kill(t, seer, engineer)
    t.skip_to("end of turn")
    t.stage("score")
    assert vp(t) == [2, 0]
    t.skip_to("end of turn")
    assert extra_vp(t) == [0, 0]


def test_let_the_blood_flow_without_an_underdog():
    t = table("aqshy")
    veritant, seer = duel(t)
    t.twist("Let the Blood Flow")
    assert (t.attack(veritant, seer).hit, t.attack(seer, veritant).hit) == (3, 4)


@pytest.mark.parametrize(("underdog", "pickers"), [(1, [1, 1]), (None, [0, 1])])
def test_bloodmarked(underdog, pickers):
    t = table("aqshy")
    veritant, seer = duel(t)
    liberators, _ = t.place("Liberators", 2, 2), t.place("Clanrats", 2, 18)
    t.twist("Bloodmarked", seer, veritant, underdog=underdog)
    assert asked(t) == pickers
    kill(t, seer, liberators)
    assert extra_vp(t) == [0, 0]
    t.skip_to("end of round")
    t.stage("score")
    assert vp(t) == [1, 0]


def _reclaims(t, twist):
    t.twist(twist, "Ignax", "Behemat", underdog=1)
    assert asked(t) == [1, 1]
    assert "objective/ignax" not in t.decisions[-1].options
    t.objective("Dracothion", held_by=1)
    t.objective("Ignax", held_by=0)
    t.objective("Behemat", held_by=0)
    assert extra_vp(t) == [2, 0]
    t.skip_to("hero", round=2)
    t.twist(twist, "Dracothion", "Behemat")
    assert asked(t)[2:] == [0, 1]
    assert extra_vp(t) == [1, 1]


def test_reclaim_aqshy():
    _reclaims(table("aqshy"), "Reclaim Aqshy")


def test_reclaim_ghyran():
    _reclaims(table("ghyran"), "Reclaim Ghyran")


def test_mount_the_attack():
    t = table("aqshy")
    veritant, seer = duel(t)
    t.twist("Mount the Attack", underdog=0)
    assert t.attack(veritant, seer).damage == 3
    t.charged(veritant)
    t.charged(seer)
    assert (t.attack(veritant, seer).damage, t.attack(seer, veritant).damage) == (4, 2)
    t.objective("Ignax", held_by=1)
    flip(t, "Dracothion", "Behemat", to=1)
    assert extra_vp(t) == [0, 2]


def test_wreathed_in_smoke():
    t = table("aqshy")
    veritant, seer = duel(t, y=7)
    t.twist("Wreathed in Smoke", "Dracothion", underdog=0)
    assert (t.attack(veritant, seer).hit, t.attack(seer, veritant).hit) == (6, 4)
    t.skip_to("hero", round=2)
    assert t.attack(veritant, seer).hit == 3


@pytest.mark.parametrize(
    ("name", "ward", "afterwards"), [("Clawlord", 5, 6), ("Grey Seer", 6, None)]
)
def test_alarielles_blessing(name, ward, afterwards):
    t = table("ghyran")
    unit = t.place(name, 15, 18)
    t.twist("Alarielle's Blessing", "Shield of Thorns", dice=SIDE_1_WINS)
    assert t.ward(unit) == ward
    t.skip_to("hero", round=2)
    assert t.ward(unit) == afterwards


def test_alarielles_blessing_of_rain():
    t = table("ghyran")
    names = ("Clawlord", "Grey Seer", "Warlock Engineer", "Rat Ogors")
    units = [t.place(name, 3 + 5 * n, 18, damage=3) for n, name in enumerate(names)]
    t.twist("Alarielle's Blessing", "Rain of Jade", units[:3], dice=[1, 2, 3], underdog=1)
    assert t.decisions[-1].most == 3
    assert [unit.damage for unit in units] == [2, 1, 0, 3]


def test_take_the_land():
    t = table("ghyran")
    t.terrain("large", 15, 5)
    t.terrain("large", 15, 17, side=1)
    veritant, seer = t.place("Lord-Veritant", 15, 20), t.place("Grey Seer", 3, 11)
    t.place("Liberators", 14, 7.5, models=1)
    t.twist("Take the Land", underdog=1)
    settle(t)
    assert extra_vp(t) == [1, 0]
    assert t.attack(seer, veritant).wound == 3
    t.place(veritant, 27, 11)
    t.place(seer, 17, 20)
    assert (t.attack(seer, veritant).wound, t.attack(veritant, seer).wound) == (4, 3)
    assert extra_vp(t) == [0, 0]


def test_grasping_vines():
    t = table("ghyran")
    veritant = t.place("Lord-Veritant", 15, 5)
    seer = t.place_below("Grey Seer", veritant, gap=8)
    t.twist("Grasping Vines", underdog=1)
    assert (t.move(veritant), t.move(seer)) == (2, 6)
    t.skip_to("charge")
    t.use("Charge", veritant, dice=[6])
    assert not t.state.did(veritant, "charged")
    t.skip_to("hero", round=2)
    assert t.move(veritant) == 5


@pytest.mark.parametrize(
    ("option", "save", "ward"), [("Nurgle's Rot", 6, 6), ("Eroding Miasma", 5, None)]
)
def test_the_grandfathers_blessing(option, save, ward):
    t = table("ghyran")
    veritant, clawlord = t.place("Lord-Veritant", 15, 5), t.place("Clawlord", 15, 18)
    t.twist("The Grandfather's Blessing", option, underdog=0)
    assert (t.attack(veritant, clawlord).save, t.ward(clawlord)) == (save, ward)
    t.skip_to("hero", round=2)
    assert (t.attack(veritant, clawlord).save, t.ward(clawlord)) == (5, 6)


def test_lifespring():
    t = table("ghyran")
    veritant, seer = duel(t)
    outside = t.place("Lord-Vigilant", 25, 3, damage=2)
    veritant.damage = seer.damage = 2
    t.objective("Dracothion", held_by=1)
    t.twist("Lifespring", "Dracothion", underdog=0)
    assert extra_vp(t) == [0, 1]
    t.skip_to("end of turn")
    t.stage("score")
    assert [unit.damage for unit in (veritant, seer, outside)] == [1, 1, 2]

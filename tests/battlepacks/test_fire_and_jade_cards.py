"""The tactics and commands that only Fire and Jade prints."""

import pytest

from spearhead.abilities import kw
from spearhead.engine.decisions import Topic
from tests.answers import anywhere, by, go, into
from tests.battlepacks.scenes import (
    SEER_MISSES,
    VERITANT_MISSES,
    assert_scored_by_holding,
    duel,
    holding,
    kill,
    table,
)


def test_the_ignax_dais():
    assert_scored_by_holding(table("aqshy"), "The Ignax Dais", "Ignax")


def test_the_behemat_dais():
    assert_scored_by_holding(table("aqshy"), "The Behemat Dais", "Behemat")


def test_the_dracothion_dais():
    assert_scored_by_holding(table("aqshy"), "The Dracothion Dais", "Dracothion")


def test_do_not_waver():
    t = table("aqshy")
    veritant, seer = duel(t)
    t.did(seer, kw.FIGHT)
    assert not t.scores("Do Not Waver")
    t.did(veritant, kw.FIGHT)
    assert t.scores("Do Not Waver")
    kill(t, t.place("Liberators", 2, 2))
    assert not t.scores("Do Not Waver")


def test_stand_guard():
    t = holding("Stand Guard", "aqshy")
    veritant, seer = duel(t)
    assert not t.can_use("Stand Guard")
    t.skip_to("hero", active=1)
    t.use("Stand Guard")
    t.skip_to("combat")
    assert t.fights(dice=VERITANT_MISSES + SEER_MISSES) == [veritant, seer]
    t.skip_to("hero")
    assert t.strikes(veritant) is None


def test_steel_defence():
    t = holding("Steel Defence", "aqshy", "combat", active=1)
    veritant, seer = duel(t)
    bystander = t.place("Liberators", 2, 2)
    t.use("Fight", seer, "Steel Defence", dice=[4, 1, 1, 4, 3])
    assert veritant.damage == 0
    assert (t.attack(seer, veritant).rend, t.attack(seer, bystander).rend) == (0, 1)
    t.skip_to("end of turn")
    assert t.attack(seer, veritant).rend == 1


def test_fight_to_the_last():
    t = holding("Fight to the Last", "aqshy", "combat", side=1)
    veritant, seer = duel(t)
    bystander = t.place("Clanrats", 2, 18)
    t.use("Fight", veritant, "Fight to the Last", dice=[3, 3, 1, 1, 1, 1, 5, 4, 6])
    assert (seer.damage, t.ward(seer), t.ward(bystander)) == (1, 5, None)
    t.skip_to("end of turn")
    assert t.ward(seer) is None


def test_rise_to_the_challenge():
    t = holding("Rise to the Challenge", "aqshy", "combat", active=1)
    veritant = t.place("Lord-Veritant", 15, 5, damage=5)
    t.place("Liberators", 2, 2, damage=1)
    assert t.can_pick("Rise to the Challenge") == [veritant]
    t.use("Rise to the Challenge", dice=[4])
    assert veritant.damage == 1


def test_forward_to_victory():
    t = holding("Forward to Victory", "aqshy", "charge")
    veritant = t.place("Lord-Veritant", 15, 5)
    seer = t.place_below("Grey Seer", veritant, gap=8)
    t.use("Charge", veritant, "Forward to Victory", into(seer), dice=[1, 2, 4, 4])
    assert t.gap(veritant, seer) <= 0.5
    t.use("Charge", t.place("Lord-Vigilant", 3, 3), dice=[1, 2])
    assert [decision.topic for decision in t.decisions].count(Topic.REACTION) == 1


@pytest.mark.parametrize(("dice", "damage"), [([2, 3], 3), ([1], 0)])
def test_scroll_of_arcane_bolt(dice, damage):
    t = holding("Scroll of Arcane Bolt", "aqshy", active=1)
    veritant, liberators = t.place("Lord-Veritant", 15, 2), t.place("Liberators", 18, 8)
    seer = t.place_below("Grey Seer", veritant, gap=11.9)
    t.place("Clanrats", 2, 20)
    assert not t.can_use("Scroll of Arcane Bolt", liberators)
    assert t.can_pick("Scroll of Arcane Bolt", veritant) == [seer]
    t.use("Scroll of Arcane Bolt", veritant, dice=dice)
    assert seer.damage == damage


def test_go_to_ground():
    t = holding("Go to Ground", "aqshy", "shooting", active=1)
    veritant, engineer = t.place("Lord-Veritant", 15, 5), t.place("Warlock Engineer", 15, 18)
    t.use("Shoot", engineer, "Go to Ground", dice=[5, 5])
    assert t.attack(engineer, veritant, ranged=True).hit == 6
    t.skip_to("combat")
    assert (t.attack(engineer, veritant).hit, t.strikes(veritant)) == (4, "last")
    t.skip_to("hero")
    assert t.strikes(veritant) is None


def test_inspiring_presence():
    t = holding("Inspiring Presence", "aqshy")
    veritant = t.place("Lord-Veritant", 15, 9)
    t.place("Liberators", 2, 2)
    assert t.can_pick("Inspiring Presence") == [veritant]
    t.use("Inspiring Presence", dice=[5])
    t.skip_to("end of turn")
    assert t.control_score(veritant) == 7
    t.skip_to("hero")
    assert t.control_score(veritant) == 2


def test_call_reinforcements():
    t = holding("Call Reinforcements", "aqshy", "movement", side=1)
    rats = t.destroyed("Clanrats")
    t.destroyed("Rat Ogors")
    veritant = t.place("Lord-Veritant", 15, 5)
    assert t.can_pick("Call Reinforcements") == [rats]
    t.use("Call Reinforcements", None, go(16, 2), dice=[2])
    replacement = t.state.units[-1]
    assert len(replacement.alive) == 2
    assert t.gap(replacement, veritant) > 6
    assert replacement.shape.centre[1] < 11
    t.skip_to("movement", active=1)
    assert not t.can_use("Call for Reinforcements")


def test_fall_back_and_rally():
    t = holding("Fall Back and Rally", "aqshy", "movement")
    liberators = t.place("Liberators", 12, 9, models=2)
    t.place_below("Grey Seer", liberators)
    t.use("Retreat", liberators, "Fall Back and Rally", by(0, -4), anywhere, dice=[5, 4, 6])
    assert (len(liberators.alive), liberators.damage) == (4, 0)

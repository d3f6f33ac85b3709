"""The tactics and commands that only Sand and Bone prints, and its mystical terrain."""

import pytest

from spearhead.abilities import kw, stats
from spearhead.engine.battle import Harm
from spearhead.rules import casualties
from tests.answers import anywhere, by, go, into
from tests.battlepacks.scenes import assert_scored_by_holding, duel, holding, kill, table, vp


def _slay_one(t, unit):
    t.run(casualties.slay_outright(t.battle, Harm(unit, 0, None, None, None)))


def test_dig_two_graves():
    t = table("dolorum")
    _slay_one(t, t.place("Clanrats", 5, 18))
    _slay_one(t, t.place("Liberators", 15, 18))
    assert not t.scores("Dig Two Graves")
    _slay_one(t, t.place("Grey Seer", 15, 5))
    assert t.scores("Dig Two Graves")
    t.skip_to("hero")
    assert not t.scores("Dig Two Graves")


def test_graves():
    t = table("dolorum")
    t.skip_to("start of round")
    _slay_one(t, t.place("Grey Seer", 15, 11))
    assert t.scores("Dig Two Graves")  # It stood in both territories.
    t.skip_to("start of turn")
    t.stage("begin")
    assert not t.scores("Dig Two Graves")


def test_morbid_consecration():
    t = table("dolorum")
    for name in ("Delusion", "Blood", "Necropolis"):
        t.objective(name, held_by=0)
    assert not t.scores("Morbid Consecration")
    t.objective("Grief", held_by=0)
    assert t.scores("Morbid Consecration")


def test_desolate_landscapes():
    t = table("dolorum")
    veritant, _ = duel(t)
    t.did(veritant, kw.FIGHT)
    t.place("Lord-Vigilant", 20, 3)
    assert not t.scores("Desolate Landscapes")
    t.place(veritant, 8, 11)
    assert t.scores("Desolate Landscapes")
    kill(t, veritant)
    assert not t.scores("Desolate Landscapes")


def test_the_dais_of_the_necropolis():
    assert_scored_by_holding(table("dolorum"), "The Dais of the Necropolis", "Necropolis")


def test_the_dais_of_blood():
    assert_scored_by_holding(table("dolorum"), "The Dais of Blood", "Blood")


def test_the_grip_of_death():
    t = table("dolorum")
    for name in ("Delusion", "Necropolis", "Grief"):
        t.objective(name, held_by=0)
    assert not t.scores("The Grip of Death")
    t.objective("Blood", held_by=0)
    assert t.scores("The Grip of Death")


def test_speed_of_death():
    t = holding("Speed of Death", "dolorum", "end of turn", active=1)
    veritant, seer = duel(t)
    t.place("Liberators", 2, 2)
    assert t.can_pick("Speed of Death") == [veritant]
    t.use("Speed of Death", None, go(15, 14))
    assert 6 < t.gap(veritant, seer) < 6.5


def test_frantic_scramble():
    t = holding("Frantic Scramble", "dolorum", "combat")
    veritant, _ = duel(t)
    engineer = t.place("Warlock Engineer", 21, 9)
    t.place("Liberators", 2, 2)
    assert t.can_pick("Frantic Scramble") == [veritant]
    t.use("Frantic Scramble", None, by(3, 0))
    assert t.decisions[-1].limits.distance == 3
    assert t.gap(veritant, engineer) < 3


def test_determined_effort():
    t = holding("Determined Effort", "dolorum", "charge")
    duel(t, 5, 9)
    vigilant = t.place("Lord-Vigilant", 20, 5)
    rats = t.place_below("Clanrats", vigilant, gap=7)
    t.use("Determined Effort", dice=[3])
    t.use("Charge", vigilant, into(rats), dice=[2, 2])
    assert t.decisions[-1].limits.distance == 7
    t.skip_to("hero")
    assert t.modifier(stats.CHARGE_ROLL, vigilant) == 0


def test_translucent_flesh():
    t = holding("Translucent Flesh", "dolorum", "combat", side=1)
    veritant, seer = duel(t)
    t.use("Fight", veritant, "Translucent Flesh", dice=[3, 4, 3, 3, 3])
    assert (seer.damage, t.attack(veritant, seer).hit, t.attack(veritant, seer).wound) == (0, 4, 4)
    assert t.attack(veritant, t.place("Clanrats", 2, 18)).wound == 3
    t.skip_to("end of turn")
    assert t.attack(veritant, seer).hit == 3


def test_aura_of_ending():
    t = holding("Aura of Ending", "dolorum")
    veritant, seer = duel(t)
    engineer, vigilant = t.place("Warlock Engineer", 17, 13), t.place("Lord-Vigilant", 20, 3)
    t.place("Clanrats", 2, 17)
    assert not t.can_use("Aura of Ending", vigilant)
    t.use("Aura of Ending", veritant, dice=[4, 3])
    assert (seer.damage, engineer.damage) == (2, 0)


def test_monument_of_living_bone():
    t = holding("Monument of Living Bone", "dolorum")
    wall = t.terrain("Large Wall", 19.5, 5.5)
    t.terrain("Large Fence", 10, 17, side=1)
    t.place("Lord-Veritant", 19.5, 2)
    assert t.can_pick("Monument of Living Bone") == [wall]
    t.use("Monument of Living Bone")
    t.skip_to("end of turn")
    for stage in ("control", "score", "monuments"):
        t.stage(stage)
    assert vp(t) == [2, 0]
    assert t.state.control == {wall.key: 0}
    assert len(t.state.battlefield.objectives) == 5


def test_monument_of_living_bone_leaves_no_effect_pointing_at_it():
    t = holding("Monument of Living Bone", "dolorum")
    t.terrain("Large Wall", 19.5, 5.5)
    vigilant, seer = t.place("Lord-Vigilant", 10, 8), t.place("Grey Seer", 19.5, 8)
    t.use("Monument of Living Bone")
    t.use("Plan the Attack", vigilant, "Large Wall (monument)")
    assert t.attack(vigilant, seer).hit == 2
    t.skip_to("end of turn")
    t.stage("monuments")
    assert t.attack(vigilant, seer).hit == 3


def test_re_form_the_line():
    t = holding("Re-form the Line!", "dolorum", "movement", active=1)
    veritant, seer = duel(t)
    veritant.damage = 1
    t.use("Re-form the Line!", None, True, by(0, -4), dice=[2])
    assert veritant.damage == 3
    assert t.gap(veritant, seer) > 3


@pytest.mark.parametrize(
    ("damage", "answers", "dice", "models"), [(1, [], [5], 2), (0, [anywhere], [4, 5, 6], 4)]
)
def test_re_form_the_line_heals_or_else_returns(damage, answers, dice, models):
    t = holding("Re-form the Line!", "dolorum", "movement", active=1)
    liberators = t.place("Liberators", 15, 5, models=2, damage=damage)
    t.use("Re-form the Line!", None, *answers, dice=dice)
    assert (len(liberators.alive), liberators.damage) == (models, 0)


def test_terrifying_assault():
    t = holding("Terrifying Assault", "dolorum", "charge")
    rats = t.place_below("Clanrats", t.place("Lord-Veritant", 15, 9))
    t.place("Grey Seer", 2, 20)
    assert t.can_pick("Terrifying Assault") == [rats]
    t.use("Terrifying Assault", dice=[4])
    assert t.control_score(rats) == 6
    t.skip_to("hero")
    assert t.control_score(rats) == 10


def test_unleash_bloodlust():
    t = holding("Unleash Bloodlust", "dolorum", "combat", side=1)
    veritant, engineer = t.place("Lord-Veritant", 15, 5), t.place("Warlock Engineer", 15, 18)
    t.use("Unleash Bloodlust")
    assert [t.attack(engineer, veritant, ranged=r).attacks for r in (False, True)] == [4, 2]
    t.skip_to("hero", active=1)
    assert (t.attack(engineer, veritant).attacks, t.control_score(engineer)) == (3, 1)
    t.skip_to("hero", round=2)
    assert t.control_score(engineer) == 2


@pytest.mark.parametrize(
    ("underdog", "dice", "hit", "damage"), [(None, [4], 2, 0), (0, [3], 2, 0), (1, [3, 2], 3, 2)]
)
def test_unholy_draught(underdog, dice, hit, damage):
    t = table("ossia")
    t.terrain("Crypt of Blood", 15, 11, side=None)
    t.state.underdog = underdog
    veritant, seer = t.place("Lord-Veritant", 15, 3.5), t.place("Grey Seer", 22, 11)
    t.place("Lord-Vigilant", 3, 3)
    t.skip_to("combat", active=1)
    assert t.can_pick("Unholy Draught", player=0) == [veritant]
    t.use("Unholy Draught", player=0, dice=dice)
    assert (t.attack(veritant, seer).hit, veritant.damage) == (hit, damage)
    assert [t.can_use("Unholy Draught", player=player) for player in (0, 1)] == [False, True]


@pytest.mark.parametrize(("die", "score"), [(4, 13), (3, 7)])
def test_veiled_promises(die, score):
    t = table("dolorum")
    rats = t.place("Clanrats", 8, 15)
    t.skip_to("end of turn")
    assert not t.can_use("Veiled Promises", player=1)
    t.terrain("Icon of Nulahmia", 8, 10, side=None)
    t.use("Veiled Promises", player=1, dice=[die])
    assert t.control_score(rats) == score
    t.skip_to("hero")
    assert t.control_score(rats) == 10

"""The twists of Dolorum and of Ossia."""

import pytest

from spearhead.abilities import kw
from spearhead.engine.battlefield import Objective
from spearhead.geometry import Circle
from spearhead.rules import control
from tests.answers import anywhere
from tests.battlepacks.scenes import (
    SIDE_0_WINS,
    SIDE_1_WINS,
    asked,
    duel,
    extra_vp,
    flip,
    kill,
    settle,
    table,
)


def test_savage_mourning():
    t = table("dolorum")
    duel(t)
    t.place("Warlock Engineer", 17, 9)
    t.place("Liberators", 2, 2)
    t.twist("Savage Mourning", underdog=0)
    assert extra_vp(t) == [1, 2]
    t.destroyed("Prosecutors")
    assert extra_vp(t) == [2, 2]
    t.destroyed("Clanrats")
    t.destroyed("Rat Ogors")
    assert extra_vp(t) == [1, 2]


def test_survivors_grief():
    t = table("dolorum")
    veritant, seer = t.place("Lord-Veritant", 15, 5), t.place("Grey Seer", 15, 18)
    t.destroyed("Lord-Vigilant")
    liberators = t.destroyed("Liberators")
    t.twist("Survivor's Grief", dice=SIDE_0_WINS)
    assert extra_vp(t) == [2, 0]
    t.skip_to("movement")
    t.use("Call for Reinforcements", None, anywhere)
    assert (liberators.replaced, extra_vp(t)) == (True, [2, 0])
    kill(t, t.state.units[-1])
    assert extra_vp(t) == [2, 0]
    t.did(veritant, kw.RUN, kw.RETREAT)
    t.skip_to("charge")
    assert t.can_use("Charge", veritant)
    t.skip_to("charge")
    t.did(seer, kw.RUN)
    assert not t.can_use("Charge", seer)


def test_banish_your_fears():
    t = table("dolorum")
    veritant, seer = duel(t)
    t.twist("Banish Your Fears", underdog=1)
    assert t.attack(seer, veritant).rend == 1
    t.charged(veritant)
    assert t.attack(seer, veritant).rend == 2
    t.objective("Night", held_by=0)
    flip(t, "Grief")
    assert extra_vp(t) == [1, 0]


def test_overpowering_grief():
    t = table("dolorum")
    grief, veritant = t.objective("Grief", held_by=0), t.place("Lord-Veritant", 15, 11)
    t.twist("Overpowering Grief", "Grief", underdog=1)
    settle(t)
    assert t.state.control == {}
    assert control.contests(t.state, veritant, grief)
    t.skip_to("hero", round=2)
    settle(t)
    assert t.state.control == {grief.key: 0}


def test_haunted_locus():
    t = table("dolorum")
    t.terrain("Large Wall", 19.5, 5.5)
    t.place("Lord-Veritant", 12, 19)
    t.twist("Haunted Locus", (7, 10, 0), underdog=1)
    verdict = t.decisions[-1].verdict
    assert asked(t) == [1]
    assert "objective" in verdict((11, 11, 0)).reason
    assert '3" from all terrain' in verdict((22, 9.5, 0)).reason
    assert '3" from all units' in verdict((7.5, 19, 0)).reason
    assert "on the battlefield" in verdict((0.5, 10, 0)).reason
    t.skip_to("hero", round=2)
    icon = t.state.battlefield.terrain[-1]
    assert (icon.name, icon.shape.centre) == ("Icon of Nulahmia", (7, 10))


def test_haunted_locus_with_no_room():
    t = table("dolorum")
    t.reshape(objectives=(Objective("objective/all", "All", Circle(15, 11, 20)),))
    t.twist("Haunted Locus", underdog=1)
    assert t.state.battlefield.terrain == ()


def test_darkened_skies():
    t = table("dolorum")
    t.twist("Darkened Skies", "Grief", dice=SIDE_1_WINS)
    settle(t)
    assert t.state.control == {"objective/grief": 1}
    t.place("Lord-Veritant", 15, 11)
    settle(t)
    assert t.state.control == {"objective/grief": 0}
    assert control.army_scores(t.state, t.objective("Grief"), t.state.on_table()) == [2, 1]


def test_disciplined_conquest():
    t = table("ossia")
    t.twist("Disciplined Conquest", "Blood", "Night")
    assert asked(t) == [0, 1]
    t.objective("Blood", held_by=0)
    t.objective("Delusion", held_by=0)
    assert extra_vp(t) == [0, 0]
    t.objective("Night", held_by=0)
    assert extra_vp(t) == [2, 0]


@pytest.mark.parametrize(
    ("option", "strikes"),
    [("Precision Strike", [None, "first"]), ("Dissent in the Ranks", ["last", None])],
)
def test_invincible_redoubts(option, strikes):
    t = table("ossia")
    units = duel(t, y=15)
    t.twist("Invincible Redoubts", option, underdog=1)
    assert list(map(t.strikes, units)) == strikes
    duel(t, y=9.5)
    assert list(map(t.strikes, units)) == [None, None]


def test_co_ordinated_bombardment():
    t = table("ossia")
    veritant, seer = duel(t, 17.5, 8)
    t.twist("Co-ordinated Bombardment", "Necropolis", underdog=0)
    assert (t.attack(veritant, seer).hit, t.attack(seer, veritant).hit) == (3, 5)
    t.place(seer, 25, 12)
    assert t.attack(seer, veritant).hit == 4


def test_secured_supply_lines():
    t = table("ossia")
    first, second = t.terrain("Large Wall", 23, 4.5), t.terrain("Small Wall", 7, 5.5)
    t.terrain("Small Fence", 20, 17, side=1)
    t.place("Lord-Veritant", 23, 2)
    vigilant = t.place("Lord-Vigilant", 20, 20)
    t.twist("Secured Supply Lines", first, second, vigilant, underdog=0)
    settle(t)
    assert (extra_vp(t), t.ward(vigilant)) == ([0, 0], None)
    t.place(vigilant, 7, 8)
    settle(t)
    assert (extra_vp(t), t.ward(vigilant)) == ([1, 0], 5)
    assert t.ward(t.place("Liberators", 7, 3, models=1)) is None


def test_will_of_the_necropolis():
    t = table("ossia")
    veritant, seer = duel(t)
    t.twist("Will of the Necropolis", "Adaptable Defence", underdog=0)
    assert (t.attack(seer, veritant).save, t.control_score(seer)) == (3, 2)
    t.skip_to("hero", round=2)
    t.twist("Will of the Necropolis", "Broken Will", underdog=0)
    assert (t.attack(seer, veritant).save, t.control_score(seer)) == (4, 1)


def test_uncompromising_invasion():
    t = table("ossia")
    veritant = t.place("Lord-Veritant", 15, 3)
    t.twist("Uncompromising Invasion", dice=[4], underdog=0)
    assert t.control_score(veritant) == 6
    for name in ("Delusion", "Blood", "Night"):
        t.objective(name, held_by=0)
    assert extra_vp(t) == [2, 0]
    t.place("Grey Seer", 27.5, 17)
    assert extra_vp(t) == [1, 0]

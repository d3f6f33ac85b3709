"""The twists of the Shattered Crossroads and of the Ashen Bastion."""

import pytest

from spearhead.abilities import kw, stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by
from tests.battlepacks.scenes import SIDE_1_WINS, asked, duel, extra_vp, kill, settle, table

CROSSROADS, BASTION = "shattered-crossroads", "ashen-bastion"
SPOT = (25, 10, 0)


def _relics(t):
    return [piece.name for piece in t.state.battlefield.terrain if piece.kind == "relic"]


def test_assassinate():
    t = table(CROSSROADS)
    veritant, seer = duel(t)
    liberators, _ = t.place("Liberators", 2, 2), t.place("Clanrats", 2, 18)
    t.twist("Assassinate", SPOT, seer, veritant, dice=SIDE_1_WINS)
    assert (asked(t), _relics(t)) == ([1, 0, 1], ["Inconspicuous Manhole"])
    kill(t, seer, liberators)
    assert (extra_vp(t), extra_vp(t, at_round_end=True)) == ([0, 0], [1, 0])
    t.skip_to("hero", round=2)
    assert _relics(t) == ["Inconspicuous Manhole"]


@pytest.mark.parametrize(("die", "points"), [(2, [1, 0]), (3, [0, 0])])
def test_aggressive_valuation(die, points):
    t = table(CROSSROADS)
    _, seer = duel(t)
    rats = t.place("Clanrats", 2, 18)
    t.twist("Aggressive Valuation", seer, True, dice=[die], underdog=0)
    assert asked(t) == [1, 0]
    kill(t, seer)
    assert extra_vp(t, at_round_end=True) == points
    kill(t, rats)
    assert extra_vp(t, at_round_end=True) == [1, 0]


def test_stockpiling_drive():
    t = table(CROSSROADS)
    t.terrain("Barrel of Emberstone", 12, 4)
    t.place("Lord-Veritant", 12, 7)
    t.place("Lord-Vigilant", 25, 7)
    settle(t)
    t.twist("Stockpiling Drive", SPOT, underdog=0)
    assert _relics(t)[1] == "Battered Barricade"
    t.skip_to("end of turn", active=1)
    settle(t)
    assert extra_vp(t) == [1, 0]


def test_crux_point():
    t = table(CROSSROADS)
    t.twist("Crux Point", SPOT, underdog=0)
    t.objective("High Star", held_by=0)
    t.objective("Junction", held_by=1)
    assert (extra_vp(t), _relics(t)) == ([0, 1], ["Ulguan Steel Caltrops"])


def test_adrenaline_rush():
    t = table(CROSSROADS)
    veritant, vigilant = t.place("Lord-Veritant", 15, 5), t.place("Lord-Vigilant", 3, 3)
    seer = t.place_below("Grey Seer", veritant, gap=4)
    t.twist("Adrenaline Rush", [seer], by(0, -3), [vigilant], by(3, 0), underdog=1)
    assert asked(t) == [1, 1, 0, 0]
    assert list(t.decisions[2].options) == [vigilant.key]
    assert (t.gap(veritant, seer), vigilant.shape.centre) == (pytest.approx(1, abs=0.01), (6, 3))


@pytest.mark.parametrize(("underdog", "first"), [(1, [[]]), (None, [])])
def test_adrenaline_rush_lets_only_an_underdog_reach_combat(underdog, first):
    t = table(CROSSROADS)
    veritant = t.place("Lord-Veritant", 15, 5)
    t.place_below("Grey Seer", veritant, gap=4)
    with pytest.raises(IllegalChoiceError, match="not in combat"):
        t.twist("Adrenaline Rush", *first, [veritant], by(0, 3), underdog=underdog)


def test_rapid_manoeuvres():
    t = table(CROSSROADS)
    t.reshape(areas=t.state.plan.map.realm(CROSSROADS).roads)
    veritant, seer = t.place("Lord-Veritant", 3, 14.2), t.place("Grey Seer", 25, 20)
    t.twist("Rapid Manoeuvres", underdog=1)
    t.skip_to("charge")
    t.did(veritant, kw.RUN)
    assert t.can_use("Charge", veritant)
    assert t.can_use("Charge", t.place(veritant, 16.6, 9))  # Partly on the Junction alone.
    assert not t.can_use("Charge", t.place(veritant, 3, 12.8))
    t.charged(veritant)
    assert t.attack(seer, veritant).rend == 2


def test_staging_posts():
    t = table(BASTION)
    t.twist("Staging Posts", "Great Wheel", "High Star", True, "Ruin", dice=[3], underdog=1)
    assert asked(t) == [0, 1, 1, 0]
    assert len(t.decisions[-1].options) == 3
    for name, side in (("Great Wheel", 0), ("High Star", 1), ("Ruin", 1)):
        t.objective(name, held_by=side)
    assert extra_vp(t) == [0, 2]


def test_cursed_treasure():
    t = table(BASTION)
    t.terrain("Battered Barricade", 5, 15)
    rats, seer = t.place("Clanrats", 3, 17), t.place("Grey Seer", 15, 18)
    veritant = t.place("Lord-Veritant", 15, 3)
    t.twist("Cursed Treasure", SPOT, underdog=0)
    assert _relics(t)[1] == "Ulguan Steel Caltrops"
    assert [t.control_score(unit) for unit in (rats, seer, veritant)] == [1, 2, 2]
    t.skip_to("hero", round=2)
    assert t.control_score(rats) == 10


def test_equivalent_escalades():
    t = table(BASTION)
    t.terrain("Ruined Manor", 15, 5)
    t.terrain("Ruined Manor", 15, 17, side=1)
    t.twist("Equivalent Escalades", SPOT, underdog=0)
    veritant = t.place("Lord-Veritant", 15, 4)
    settle(t)
    assert (extra_vp(t), _relics(t)) == ([0, 0], ["Barrel of Emberstone"])
    t.place(veritant, 15, 20)
    settle(t)
    assert extra_vp(t) == [1, 0]


@pytest.mark.parametrize(("pick", "points"), [("pass", [2, 4]), ("top edge", [1, 3])])
def test_a_timely_exit(pick, points):
    t = table(BASTION)
    t.place("Lord-Veritant", 15, 11)
    t.place("Grey Seer", 3, 19)
    t.twist("A Timely Exit", pick, underdog=1)
    assert extra_vp(t) == points


def test_got_your_back():
    t = table(BASTION)
    veritant, seer = duel(t)
    t.twist("Got Your Back", SPOT, underdog=0)
    assert _relics(t) == ["Crate of Aqua Ghyranis"]
    assert (t.attack(seer, veritant).save, t.attack(veritant, seer).save) == (4, 7)
    t.place("Lord-Vigilant", 15, 5)
    t.place("Clanrats", 15, 14)
    assert (t.attack(seer, veritant).save, t.attack(veritant, seer).save) == (3, 6)


def test_well_have_that():
    t = table(BASTION)
    t.terrain("Battered Barricade", 10, 5)
    t.terrain("Inconspicuous Manhole", 20, 17, side=1)
    t.terrain("Barrel of Emberstone", 5, 19, side=None)
    veritant, seer = t.place("Lord-Veritant", 5, 16), t.place("Grey Seer", 20, 19)
    t.twist("We'll Have That!", underdog=0)
    assert [t.modifier(stats.CHARGE_ROLL, unit) for unit in (veritant, seer)] == [2, 0]
    settle(t)
    assert extra_vp(t) == [0, 0]
    t.place(seer, 10, 7)
    settle(t)
    assert extra_vp(t) == [0, 1]

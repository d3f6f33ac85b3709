"""The tactics and commands that only City of Ash prints."""

import pytest

from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, into
from tests.battlepacks.scenes import (
    SEER_MISSES,
    VERITANT_MISSES,
    assert_scored_by_holding,
    duel,
    holding,
    kill,
    settle,
    table,
)

CROSSROADS = "shattered-crossroads"
BARREL, CRATE, MANHOLE = "Barrel of Emberstone", "Crate of Aqua Ghyranis", "Inconspicuous Manhole"


def test_take_whats_theirs():
    t = table(CROSSROADS)
    t.terrain(BARREL, 12, 4)
    t.terrain(CRATE, 18, 18, side=1)
    veritant = t.place("Lord-Veritant", 12, 7)
    settle(t)
    assert not t.scores("Take What's Theirs")
    t.place(veritant, 18, 15)
    settle(t)
    assert t.scores("Take What's Theirs")


@pytest.mark.parametrize(("split", "scores"), [(False, True), (True, False)])
def test_pitiless_murder(split, scores):
    t = table(CROSSROADS)
    veritant, seer = duel(t)
    liberator = t.place("Liberators", 17, 11, models=1)
    engineer = t.place("Warlock Engineer", 20, 11)
    t.skip_to("combat")
    t.use("Fight", veritant, dice=VERITANT_MISSES)
    assert not t.scores("Pitiless Murder")
    aims = [(0, seer.key, 1), (0, engineer.key, 1)] if split else seer
    t.use("Fight", liberator, seer, aims, dice=[1, 1])
    assert t.scores("Pitiless Murder") is scores


def test_pitiless_murder_ignores_shooting():
    t = table(CROSSROADS)
    _, seer = duel(t)
    engineer = t.place("Warlock Engineer", 25, 11)
    t.skip_to("shooting", active=1)
    t.use("Shoot", engineer, dice=[1, 1])
    t.skip_to("combat")
    t.use("Fight", seer, dice=SEER_MISSES)
    assert not t.scores("Pitiless Murder", side=1)


def test_protect_the_loot():
    t = table(CROSSROADS)
    t.terrain(BARREL, 15, 4)
    veritant, seer = duel(t)
    kill(t, t.place("Warlock Engineer", 15, 6.5), by=veritant)
    assert not t.scores("Protect the Loot")
    t.place(veritant, 15, 8.5)
    kill(t, seer, by=veritant)
    t.place(veritant, 25, 9)
    assert t.scores("Protect the Loot")
    assert not t.scores("Protect the Loot", side=1)
    t.skip_to("hero", active=0)
    assert not t.scores("Protect the Loot")


def test_loot_guards():
    t = table(CROSSROADS)
    t.terrain(BARREL, 15, 4)
    veritant, engineer = t.place("Lord-Veritant", 15, 7), t.place("Warlock Engineer", 12, 4)
    kill(t, t.place("Liberators", 2, 2), by=veritant)
    assert not t.scores("Protect the Loot")
    kill(t, veritant, by=engineer)
    assert t.scores("Protect the Loot", side=1)


def test_hold_the_centre():
    t = table(CROSSROADS)
    duel(t)
    liberator = t.place("Liberators", 18.9, 11, models=1)
    assert not t.scores("Hold the Centre")
    t.place(liberator, 18.7, 11)
    assert t.scores("Hold the Centre")


def test_dais_of_the_comet():
    assert_scored_by_holding(table(CROSSROADS), "Dais of the Comet", "Twin-Tailed Comet")


def test_dais_of_the_hammer():
    assert_scored_by_holding(table(CROSSROADS), "Dais of the Hammer", "Ghal Maraz")


def test_comb_the_area():
    t = table(CROSSROADS)
    t.terrain(BARREL, 12, 4)
    t.terrain(CRATE, 18, 18, side=1)
    assert not t.scores("Comb the Area")
    t.place("Lord-Veritant", 12, 7)
    vigilant = t.place("Lord-Vigilant", 18, 12)
    assert not t.scores("Comb the Area")
    t.place(vigilant, 18, 14)
    assert t.scores("Comb the Area")


def test_material_gains():
    t = table(CROSSROADS)
    t.terrain(BARREL, 12, 4)
    t.terrain(CRATE, 18, 18, side=1)
    t.place("Lord-Veritant", 12, 7)
    settle(t)
    assert t.scores("Material Gains")
    t.place("Grey Seer", 18, 15)
    settle(t)
    assert not t.scores("Material Gains")


def test_prepared_riposte():
    t = holding("Prepared Riposte", CROSSROADS, "movement", active=1)
    veritant, seer = duel(t)
    t.use("Prepared Riposte")
    t.charged(t.place("Clanrats", 2, 18))
    assert t.strikes(veritant) is None
    t.charged(seer)
    assert t.strikes(veritant) == "first"


def test_motivated_by_greed():
    t = holding("Motivated by Greed", CROSSROADS)
    t.terrain(BARREL, 12, 4)
    veritant = t.place("Lord-Veritant", 12, 11)
    t.place("Lord-Vigilant", 25, 4)
    assert t.can_pick("Motivated by Greed") == [veritant]
    t.use("Motivated by Greed", dice=[3])
    t.skip_to("end of turn", active=1)
    assert t.control_score(veritant) == 5
    t.skip_to("hero", active=0)
    assert t.control_score(veritant) == 2


def test_rigged_explosions():
    t = holding("Rigged Explosions", CROSSROADS, "end of turn")
    barrel, _ = t.terrain(BARREL, 12, 4), t.terrain(MANHOLE, 18, 18)
    units = [
        t.place("Lord-Veritant", 12, 7),
        t.place("Grey Seer", 15, 4),
        t.place("Lord-Vigilant", 18, 15),
    ]
    t.use("Rigged Explosions", None, barrel, dice=[1, 3])
    assert [unit.damage for unit in units] == [1, 3, 0]


def test_race_for_the_loot():
    t = holding("Race for the Loot", CROSSROADS, "charge")
    barrel = t.terrain(BARREL, 12, 12)
    veritant, vigilant = t.place("Lord-Veritant", 12, 5), t.place("Lord-Vigilant", 5, 12)
    t.use("Charge", vigilant, dice=[6, 6])
    assert not t.state.did(vigilant, "charged")
    t.use("Race for the Loot")
    t.use("Charge", veritant, into(barrel), dice=[3, 3])
    assert t.gap(veritant, barrel) <= 0.5
    assert t.state.did(veritant, "charged")


def test_slip_away():
    t = holding("Slip Away", CROSSROADS, "combat")
    veritant, seer = duel(t)
    t.use("Slip Away", None, by(0, -5))
    assert (t.gap(veritant, seer) > 3, veritant.damage) == (True, 0)
    t.hand("Slip Away")
    t.place(veritant, 15, 9)
    with pytest.raises(IllegalChoiceError, match="not in combat"):
        t.use("Slip Away", None, by(0, -1))


def test_covetous_frenzy():
    t = holding("Covetous Frenzy", CROSSROADS, "combat")
    t.terrain(BARREL, 18, 10)
    veritant, seer = duel(t)
    t.use("Covetous Frenzy")
    assert (t.attack(veritant, seer).hit, t.attack(seer, veritant).hit) == (2, 4)
    t.place(veritant, 12, 9)
    assert t.attack(veritant, seer).hit == 3


def test_go_down_fighting():
    t = holding("Go Down Fighting", CROSSROADS, active=1)
    veritant, seer = duel(t)
    engineer = t.place("Warlock Engineer", 25, 11)
    t.use("Go Down Fighting", veritant)
    t.skip_to("shooting")
    t.use("Shoot", engineer, dice=[4, 4, 4, 4, 6, 6])
    t.skip_to("combat")
    t.use("Fight", seer, dice=[4, 4, 4, 4, 4, 4, 4, 5, 6])
    assert (seer.damage, engineer.damage, veritant.damage) == (2, 0, 0)


def test_fools_gold():
    t = holding("Fool's Gold", CROSSROADS, "end of turn")
    barrel, crate = t.terrain(BARREL, 12, 4), t.terrain(CRATE, 18, 18, side=1)
    t.place("Grey Seer", 4, 18)
    t.place("Lord-Veritant", 26, 4)
    t.use("Fool's Gold", None, crate, (23.5, 4, 0))
    verdict = t.decisions[-1].verdict
    assert '6" from other relics' in verdict((19, 4, 0)).reason
    assert '3" from enemy units' in verdict((4, 14, 0)).reason
    assert "overlap" in verdict((26, 4, 0)).reason
    assert verdict((19, 18, 0)) is None
    moved = t.state.thing(crate.key)
    assert (moved.shape.centre, moved.placed_by) == (pytest.approx((23.5, 4)), 1)
    assert t.state.battlefield.terrain == (barrel, moved)

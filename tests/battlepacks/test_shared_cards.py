"""The tactics and commands that more than one battlepack prints, in each pack that does."""

import pytest

from spearhead.abilities import kw
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, go, into
from tests.battlepacks.scenes import (
    SEER_MISSES,
    VERITANT_MISSES,
    assert_scored_by_holding,
    duel,
    flip,
    holding,
    in_each_pack_with,
    kill,
    settle,
    table,
)


@in_each_pack_with("War of Attrition")
def test_war_of_attrition(realm):
    t = table(realm)
    veritant, seer = duel(t)
    assert not t.scores("War of Attrition")
    kill(t, seer)
    assert t.scores("War of Attrition")
    assert not t.scores("War of Attrition", side=1)
    kill(t, veritant)
    assert not t.scores("War of Attrition")
    kill(t, t.place("Clanrats", 5, 18))
    t.skip_to("hero")
    assert not t.scores("War of Attrition")


@in_each_pack_with("Raid")
def test_raid(realm):
    t = table(realm)
    veritant = t.place("Lord-Veritant", 15, 11.5)
    assert not t.scores("Raid")
    t.place(veritant, 15, 12)
    assert t.scores("Raid")
    t.place("Liberators", 2, 2)
    t.place_below("Grey Seer", veritant, gap=2.9)
    assert not t.scores("Raid")


@in_each_pack_with("Take the Flanks")
def test_take_the_flanks(realm):
    t = table(realm)
    t.place("Lord-Veritant", 3.7, 8)
    t.place("Grey Seer", 29, 20)
    flyer = t.place("Prosecutors", 26.1, 8, models=1)
    assert not t.scores("Take the Flanks")
    t.place(flyer, 26.3, 8)  # Its rim is within 3", though its centre is not.
    assert t.scores("Take the Flanks")


@in_each_pack_with("Take Without Warning")
def test_take_without_warning(realm):
    t = table(realm)
    middle = t.state.battlefield.objectives[0]
    t.objective(middle.name, held_by=0)
    _, seer = duel(t)
    assert not t.scores("Take Without Warning")
    flip(t, middle.name)
    t.did(t.place("Liberators", 10, 1), kw.FIGHT)
    assert t.scores("Take Without Warning")
    t.did(seer, kw.FIGHT)
    assert not t.scores("Take Without Warning")


@in_each_pack_with("Hold Ground")
def test_hold_ground(realm):
    t = table(realm)
    t.terrain("large", 15, 5)
    t.terrain("small", 25, 8)
    veritant = t.place("Lord-Veritant", 25, 6.5)
    settle(t)
    assert not t.scores("Hold Ground")
    t.place(veritant, 15, 7.5)
    settle(t)
    assert t.scores("Hold Ground")
    t.place("Clanrats", 14, 2.9, models=3)
    settle(t)
    assert not t.scores("Hold Ground")
    assert not t.scores("Hold Ground", side=1)


@in_each_pack_with("Cut Off the Head")
def test_cut_off_the_head(realm):
    t = table(realm)
    general = t.place("Clawlord", 15, 18)
    kill(t, t.place("Grey Seer", 5, 18), t.place("Lord-Vigilant", 5, 5))
    assert not t.scores("Cut Off the Head")
    t.skip_to("hero", 0)
    kill(t, general)
    assert t.scores("Cut Off the Head")
    t.skip_to("hero", 0)
    assert not t.scores("Cut Off the Head")
    kill(t, t.place("Clanrats", 5, 18))
    assert t.scores("Cut Off the Head")


@in_each_pack_with("Raze")
def test_raze(realm):
    t = table(realm)
    t.place("Liberators", 5, 1)
    veritant = t.place("Lord-Veritant", 15, 18.1)
    assert not t.scores("Raze")
    t.place(veritant, 15, 18.3)
    assert t.scores("Raze")


@in_each_pack_with("Raze")
def test_raze_on_the_diagonal(realm):
    t = table(realm)
    t.reshape(territories=t.state.plan.map.maps[1].halves[::-1])
    veritant = t.place("Lord-Veritant", 15, 21)
    assert not t.scores("Raze")
    for x in (1, 29):  # Either end of the enemy's edge will do.
        t.place(veritant, x, 3)
        assert t.scores("Raze")


@in_each_pack_with("Attack on Two Fronts")
def test_attack_on_two_fronts(realm):
    t = table(realm)
    first, second, *_ = (place.name for place in t.state.battlefield.objectives)
    flip(t, first)
    t.objective(second, held_by=0)
    assert not t.scores("Attack on Two Fronts")
    flip(t, second)
    assert t.scores("Attack on Two Fronts")


@pytest.mark.parametrize(
    ("realm", "card", "objective"),
    [
        ("ghyran", "The Ignax Dais", "Ignax"),
        ("ossia", "The Dais of Blood", "Blood"),
        ("ashen-bastion", "Dais of the Hammer", "Ghal Maraz"),
    ],
)
def test_a_dais_is_on_the_other_side_of_the_board_too(realm, card, objective):
    assert_scored_by_holding(table(realm), card, objective)


@in_each_pack_with("Redeploy")
def test_redeploy(realm):
    t = holding("Redeploy", realm, "movement", active=1)
    veritant, _ = duel(t, 5, 9)
    vigilant = t.place("Lord-Vigilant", 20, 5)
    assert not t.can_use("Redeploy", veritant)
    t.use("Redeploy", vigilant, by(0, 4), dice=[4])
    assert t.decisions[-1].limits.distance == 4
    assert vigilant.shape.centre == (20, 9)
    assert t.state.did(vigilant, kw.RUN)
    assert t.state.sides[0].discarded == (t.card("Redeploy").key,)


@in_each_pack_with("Redeploy")
def test_redeploy_cannot_enter_combat(realm):
    t = holding("Redeploy", realm, "movement", active=1)
    veritant = t.place("Lord-Veritant", 15, 5)
    t.place_below("Grey Seer", veritant, gap=4)
    with pytest.raises(IllegalChoiceError, match="combat"):
        t.use("Redeploy", veritant, by(0, 2), dice=[6])


@in_each_pack_with("Counter-charge")
def test_counter_charge(realm):
    t = holding("Counter-charge", realm, "charge")
    duel(t, 5, 9)
    vigilant = t.place("Lord-Vigilant", 20, 5)
    rats = t.place_below("Clanrats", vigilant, gap=5)
    assert not t.can_use("Counter-charge")
    t.skip_to("charge", active=1)
    assert t.can_pick("Counter-charge") == [vigilant]
    t.use("Counter-charge", None, into(rats), dice=[3, 2])
    assert t.gap(vigilant, rats) <= 0.5
    assert t.state.did(vigilant, "charged")


@in_each_pack_with("Grind Them to Dust")
def test_grind_them_to_dust(realm):
    t = holding("Grind Them to Dust", realm, "combat")
    veritant, seer = duel(t)
    t.use("Grind Them to Dust")
    assert t.strikes(veritant) is None
    order = t.fights(dice=[*VERITANT_MISSES, 2, *SEER_MISSES, *VERITANT_MISSES])
    assert order == [veritant, seer, veritant]
    assert (veritant.damage, t.strikes(veritant)) == (2, "last")
    t.skip_to("combat")
    assert t.fights(dice=SEER_MISSES + VERITANT_MISSES) == [seer, veritant]


def _returns_with_four_health(t, command):
    liberators, vigilant = t.destroyed("Liberators"), t.destroyed("Lord-Vigilant")
    t.place("Grey Seer", 15, 18)
    t.use(command, None, liberators, 2, ["Liberators 1", "Liberators 5"], go(15, 17))
    assert list(t.decisions[1].options) == ["2", "1"]
    assert (len(t.state.units[-1].alive), t.state.units[-1].damage) == (2, 0)
    assert t.gap(t.state.units[-1], t.unit("Grey Seer")) > 6
    t.hand(command)
    assert t.can_pick(command) == [vigilant]
    t.use(command, None, go(5, 5))
    assert (t.state.units[-1].damage, t.state.units[-1].general) == (4, False)


def test_final_breath():
    _returns_with_four_health(holding("Final Breath", "ossia"), "Final Breath")


def test_last_ditch_effort():
    _returns_with_four_health(holding("Last-ditch Effort", "ashen-bastion"), "Last-ditch Effort")

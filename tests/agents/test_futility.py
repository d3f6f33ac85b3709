import pytest

from spearhead.agents.estimates.futility import is_futile, is_futile_with, is_scarce
from spearhead.engine import keywords as kw
from tests.agents.scenes import game_at
from tests.table import SKAVEN, STORMCAST, Table


def offer_of(table, name, unit=None):
    return table._offer(name, unit, None)


def reaction(game, name):
    (offer,) = (o for o in game.decision.options.values() if o.held.name == name)
    return offer


@pytest.mark.parametrize(("gap", "futile"), [(12.4, False), (12.7, True)])
def test_a_counter_charge_needs_an_enemy_in_reach_of_some_roll(gap, futile):
    t = Table()
    t.place_below("Grey Seer", t.place("Lord-Veritant", 5, 2), gap)
    t.hand("Counter-charge")
    t.skip_to("charge", active=1)
    assert is_scarce(offer_of(t, "Counter-charge").held)
    assert is_futile(offer_of(t, "Counter-charge")) == futile


def test_striking_first_is_futile_on_a_unit_that_nothing_can_reach():
    t = Table()
    far, near = t.place("Lord-Veritant", 1, 1), t.place("Lord-Vigilant", 25, 10)
    t.place("Grey Seer", 29, 21)
    t.hand("Stand Guard")
    t.skip_to("hero", active=1)
    offer = offer_of(t, "Stand Guard")
    assert not is_futile(offer)
    assert is_futile_with(offer.context.having_picked("target", (far.key,)))
    assert not is_futile_with(offer.context.having_picked("target", (near.key,)))


@pytest.mark.parametrize(("gap", "futile"), [(1, False), (4, True)])
def test_in_the_combat_phase_striking_first_needs_a_fight(gap, futile):
    t = Table(options=["Quicksilver Draught"])
    lord = t.place("Lord-Vigilant", 5, 2)
    t.place_below("Grey Seer", lord, gap)
    t.skip_to("combat")
    assert is_futile(offer_of(t, "Quicksilver Draught", lord)) == futile


@pytest.mark.parametrize("damage", [0, 1])
def test_a_heal_needs_damage(damage):
    t = Table()
    t.place("Lord-Veritant", 5, 2, damage=damage)
    t.hand("Rise to the Challenge")
    t.skip_to("combat")
    assert is_futile(offer_of(t, "Rise to the Challenge")) == (not damage)


@pytest.mark.parametrize(
    ("ran", "gap", "futile"), [(True, 9, False), (False, 9, True), (True, 14, True)]
)
def test_charging_after_a_run_needs_a_run_and_an_enemy_in_reach(ran, gap, futile):
    t = Table()
    lord = t.place("Lord-Veritant", 5, 2)
    t.place_below("Grey Seer", lord, gap)
    t.skip_to("movement")
    t.did(lord, kw.RUN if ran else kw.MOVE)
    t.skip_to("charge")
    assert is_futile(offer_of(t, "Storm Charge")) == futile


@pytest.mark.parametrize(("gap", "futile"), [(1, False), (5, True)])
def test_an_easier_retreat_needs_a_unit_in_combat(gap, futile):
    t = Table("skyhammer-task-force", SKAVEN, options=["Disengage"])
    frigate = t.place("Arkanaut Frigate", 10, 5)
    t.place_below("Grey Seer", frigate, gap)
    t.skip_to("movement")
    assert is_futile(offer_of(t, "Disengage", frigate)) == futile


@pytest.mark.parametrize(("gap", "futile"), [(11, False), (14, True)])
def test_re_rolling_a_charge_is_futile_if_no_roll_would_do(gap, futile):
    t = Table()
    lord = t.place("Lord-Veritant", 5, 2)
    t.place_below("Grey Seer", lord, gap)
    t.hand("Forward to Victory")
    game = game_at(t, "charge")
    game.apply(f"charge:{lord.key}")
    assert is_futile(reaction(game, "Forward to Victory")) == futile


def test_a_bonus_against_those_on_an_objective_needs_an_enemy_that_could_be_there():
    t = Table()
    lord = t.place("Lord-Vigilant", 15, 4)
    t.place("Grey Seer", 15, 11)
    context = offer_of(t, "Plan the Attack", lord).context
    assert not is_futile_with(context.having_picked("target", (t.objective("Dracothion").key,)))
    assert is_futile_with(context.having_picked("target", (t.objective("Nagendra").key,)))


def test_an_effect_that_outlasts_the_turn_is_never_futile():
    t = Table(STORMCAST, SKAVEN)
    t.place("Lord-Veritant", 1, 1)
    t.place("Grey Seer", 29, 21)
    assert not is_futile(offer_of(t, "Shield of Azyr"))
    assert not is_scarce(offer_of(t, "Shield of Azyr").held)

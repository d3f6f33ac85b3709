import json
from dataclasses import replace

import pytest

from spearhead import geometry
from spearhead.agents import make_agent, suggest
from spearhead.analysis.arena import fixtures, standings
from spearhead.analysis.simulation import outcome_of
from spearhead.armies import army_ids
from spearhead.engine.decisions import Topic
from spearhead.geometry import Polygon
from spearhead.rules.control import stands_at
from tests.agents.scenes import game_at, play_phase, play_turn
from tests.battles import moments
from tests.table import STORMCAST, Table

GREEDY = make_agent("greedy", 0)


def test_it_takes_an_empty_objective():
    table = Table()
    liberators = table.place("Liberators", 12, 5, per_row=3)
    table.place("Clanrats", 25, 20)
    play_phase(table, "movement", GREEDY)
    assert any(stands_at(liberators, place) for place in table.state.battlefield.objectives)


@pytest.mark.parametrize("card", ["The Ignax Dais", "The Dracothion Dais", "Raze", "Raid"])
def test_it_goes_where_its_card_scores(card):
    table = Table()
    table.place("Lord-Vigilant", 20, 9)
    table.place("Grey Seer", 1, 21)
    table.hand(card)
    play_turn(table, "movement", GREEDY)
    assert table.state.sides[0].scored == (table.card(card).key,)


def test_it_charges_a_weak_unit_but_not_a_strong_one():
    table = Table()
    lord, seer = table.place("Lord-Vigilant", 15, 4), table.place("Grey Seer", 15, 9.5)
    assert f"charge:{lord.key}" in play_phase(table, "charge", GREEDY)
    table = Table()
    table.place("Lord-Vigilant", 15, 17)
    seer = table.place("Grey Seer", 15, 21.3)
    assert f"charge:{seer.key}" not in play_phase(table, "charge", GREEDY, active=1)


def test_it_retreats_from_a_hopeless_fight():
    table = Table()
    engineer = table.place_below("Warlock", table.place("Lord-Vigilant", 12, 16))
    assert f"retreat:{engineer.key}" in play_phase(table, "movement", GREEDY, active=1)


def test_the_unit_that_marks_targets_shoots_before_the_rest():
    table = Table("fusil-platoon", STORMCAST)
    major, fusiliers = table.place("Fusil-Major", 10, 4), table.place("Freeguild Fusiliers", 14, 4)
    table.place("Lord-Vigilant", 14, 14)
    choices = play_phase(table, "shooting", GREEDY)
    used = [key for key in choices if isinstance(key, str) and ("shoot" in key or "mark" in key)]
    assert [key.split(":")[-1] for key in used] == [major.key, major.key, fusiliers.key]


def test_once_it_has_run_it_does_not_stay_for_a_shot_that_it_has_lost():
    table = Table("fusil-platoon", STORMCAST)
    major = table.place("Fusil-Major", 15, 4)
    table.place("Lord-Veritant", 15, 14, damage=4)
    game = game_at(table, "movement")
    game.apply(f"run:{major.key}")
    assert GREEDY.choose(game.view(0))


def test_it_calls_for_reinforcements():
    table = Table()
    table.place("Clanrats", 25, 20)
    liberators = table.destroyed("Liberators")
    play_phase(table, "movement", GREEDY)
    assert liberators.replaced


def test_it_wards_the_unit_that_is_in_danger():
    table = Table()
    safe, fighting = table.place("Prosecutors", 1, 1), table.place("Liberators", 22, 16)
    table.place_below("Rat Ogors", fighting)
    play_phase(table, "hero", GREEDY)
    assert (table.ward(fighting), table.ward(safe)) == (5, None)


def test_it_keeps_a_once_per_battle_ability_until_it_matters():
    table = Table()
    table.place("Lord-Veritant", 2, 2)
    ogors = table.place("Rat Ogors", 22, 18)
    play_phase(table, "combat", GREEDY)
    assert table.lost(ogors) == 0


def test_it_discards_only_the_hopeless_card():
    table = Table()
    table.place("Liberators", 13, 10)
    table.place("Grey Seer", 29, 21)
    table.hand("The Dracothion Dais", "Cut Off the Head")
    table.skip_to("start of round")
    table.state.step = "cards"
    game = game_at(table, "start of round")
    choice, reason = suggest(game.view(0))
    assert choice == ("cut-off-the-head@s0",)
    assert "Cut Off the Head" in reason


def test_its_casualties_leave_the_unit_coherent_and_its_reasons_are_sentences():
    losses = 0
    for game in moments(seed=2, agent="greedy"):
        if decision := game.decision:
            choice, reason = suggest(game.view(decision.player))
            assert reason[0].isupper()
            assert reason.endswith(".")
            assert decision.accept(json.loads(json.dumps(choice))) == decision.accept(choice)
            if decision.topic is Topic.SLAIN and len(choice) < len(decision.options):
                left = [m.shape.bodies[0] for k, m in decision.options.items() if k not in choice]
                assert geometry.is_cohesive(geometry.Group(tuple(left)), 2)
                losses += 1
    assert losses


def test_it_beats_random_with_a_spread_of_armies():
    agents = ("greedy", "random")
    planned = fixtures(agents, army_ids(), 5, 0, "fire-and-jade")
    assert standings(agents, [outcome_of(fixture) for fixture in planned])["score"] >= 0.9


def test_it_goes_first_unless_that_would_seize_the_initiative():
    chosen = set()
    for seed in range(3):
        for game in moments(seed=seed):
            decision, state = game.decision, game.state
            if decision and decision.topic == "first turn":
                seizes = state.round > 1 and decision.player != state.first
                chosen.add((seizes, make_agent("greedy").choose(game.view(decision.player))))
    assert chosen == {(False, "first"), (True, "second")}


def test_a_person_is_not_advised_to_make_a_charge_with_no_way_in():
    t = Table()
    t.place("Liberators", 10, 4)
    t.place("Grey Seer", 10, 10)
    assert suggest(game_at(t, "charge").view(0)).choice.startswith("charge:")
    t = Table()
    t.place("Liberators", 10, 4)
    t.place("Grey Seer", 10, 10)
    wall = Polygon(((0, 7), (30, 7), (30, 7.5), (0, 7.5)))
    t.reshape(terrain=(replace(t.terrain("Ruined Domicile", 10, 7), shape=wall, height=9.0),))
    view = game_at(t, "charge").view(0)
    assert (view.state.phase, suggest(view).choice) == ("charge", "pass")

import random
from dataclasses import replace

import pytest

from spearhead import Game
from spearhead.agents import hint, make_agent, win_chance
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.search import SearchAgent
from spearhead.agents.search.outlook import Effort, Memory, Outcome, Outlook
from spearhead.engine.decisions import Topic
from tests.agents.scenes import game_at, play_phase, play_turn, play_while
from tests.battles import finished, moments, when
from tests.table import SKAVEN, STORMCAST, Table

_WEIGHED = (Topic.ABILITY, Topic.MOVE, Topic.SET_UP, Topic.DISCARD, Topic.FIRST_TURN, Topic.FIGHT)


def test_its_choice_owes_nothing_to_hidden_cards_the_deck_order_or_the_dice():
    rng, topics, redealt = random.Random(0), set(), 0
    for number, game in enumerate(moments(seed=5, agent="greedy")):
        decision = game.decision
        if (
            decision
            and decision.topic in _WEIGHED
            and (number % 12 == 0 or decision.topic not in topics)
        ):
            view = game.view(decision.player)
            twin = view.sample(rng)
            redealt += twin.view(1 - view.player).hand != game.view(1 - view.player).hand
            choices = [SearchAgent(100, 1).choose(each.view(view.player)) for each in (game, twin)]
            assert choices[0] == choices[1]
            topics.add(decision.topic)
    assert topics == set(_WEIGHED)
    assert redealt > 2


def facts(state):
    units = [(u.shape, u.status, u.damage, u.alive, dict(u.did), u.replaced) for u in state.units]
    return units, dict(state.control), dict(state.marks), list(state.sides), state.deeds


@pytest.mark.parametrize(
    ("armies", "battlepack", "playouts"),
    [((STORMCAST, SKAVEN), "fire-and-jade", 100), (("skyhammer", "bleak-host"), "city-of-ash", 20)],
)
def test_it_plays_a_whole_battle_and_never_changes_the_state(armies, battlepack, playouts):
    game, agent = Game(*armies, battlepack=battlepack, seed=1, log=False), SearchAgent(playouts, 0)
    while game.decision:
        before = facts(game.state)
        choice, reason = agent.suggest(game.view(game.decision.player))
        assert facts(game.state) == before
        assert reason.endswith(".")
        game.apply(choice)
    assert game.result is not None


def test_it_repeats_its_choices():
    def opening():
        game = Game(STORMCAST, SKAVEN, seed=4)
        return play_while(game, make_agent("search:30", 2), lambda state: state.phase != "combat")

    assert opening() == opening()


def flanks_to_take(prosecutors=(2, 8)):
    table = Table()
    table.place("Lord-Vigilant", 14, 6)
    table.place("Prosecutors", *prosecutors, per_row=3)
    table.place("Grey Seer", 15, 21)
    table.hand("Take the Flanks")
    table.state.first = 1
    return table


def test_it_sends_two_units_to_score_one_card():
    table = flanks_to_take(prosecutors=(16, 2))
    play_turn(table, "movement", SearchAgent(600, 0), round=4, active=0)
    assert table.state.sides[0].scored == ("take-the-flanks",)


def test_without_time_to_think_it_still_answers(monkeypatch):
    monkeypatch.setattr("spearhead.agents.search.agent._SECONDS_A_DECISION", 1e-9)
    game = Game(STORMCAST, SKAVEN, seed=1)
    play_while(game, SearchAgent(seed=0), lambda state: state.round < 2)
    assert game.uses["normal-move"]


def test_the_chances_of_the_two_sides_add_up_and_follow_the_score():
    state = when(lambda game: game.state.round == 3, agent="greedy").state.copy()
    assert win_chance(state, 0) + win_chance(state, 1) == pytest.approx(1)
    before = win_chance(state, 0)
    state.sides[0] = state.sides[0]._replace(vp=state.sides[0].vp + 3)
    assert win_chance(state, 0) > before


def test_the_chance_of_winning_is_even_at_first_and_certain_at_the_end():
    assert win_chance(Game(STORMCAST, SKAVEN, seed=0).view(0), 0) == 0.5
    games = (finished(seed=seed, agent="greedy") for seed in range(10))
    game = next(game for game in games if game.result.winner is not None)
    assert win_chance(game.state, game.result.winner) == 1


def test_there_is_a_chance_of_winning_at_every_kind_of_moment():
    seen = set()
    for game in moments(seed=1):
        moment = game.state.phase, game.state.step, min(game.state.round, 1), game.state.round == 4
        if moment not in seen:
            seen.add(moment)
            assert 0 <= win_chance(game.view(1), 1) <= 1
    assert {phase for phase, *_ in seen} >= {"deployment", "hero", "combat"}


def test_in_the_last_turn_it_fights_first_where_an_objective_hangs_on_it():
    table = Table()
    x, y = table.state.battlefield.objectives[0].shape.centre
    holder = table.place("Prosecutors", x, y - 1, models=1, damage=1)
    table.place_below("Warlock", holder, damage=4)
    table.place_below("Rat Ogors", table.place("Lord-Vigilant", 14, 1.5, damage=3))
    table.state.first = 0
    game = game_at(table, "combat", round=4, active=1)
    while game.decision.topic is not Topic.FIGHT:
        game.apply(game.decision.default())
    choice = SearchAgent(400, 0).choose(game.view(1))
    assert game.decision.options[choice].unit.name == "Warlock Engineer"
    assert make_agent("greedy", 0).choose(game.view(1)) != choice


def test_it_does_not_retreat_a_unit_that_the_retreat_could_kill():
    table = Table()
    seer = table.place("Grey Seer", 15, 15, damage=3)
    table.place_below("Lord-Vigilant", seer)
    table.place("Clanrats A", 3, 19)
    play_phase(table, "movement", SearchAgent(400, 0), round=2, active=1)
    assert not table.state.did(seer, "Retreat")


def test_it_keeps_a_counter_charge_that_can_reach_nobody():
    table = Table()
    table.place("Liberators", 2, 1)
    table.place("Clanrats A", 24, 20)
    table.hand("Cut Off the Head")
    play_phase(table, "charge", SearchAgent(400, 0), round=2, active=1)
    assert table.state.sides[0].hand_size == 1


def test_it_aims_a_spell_where_a_death_wins_an_objective():
    table = Table()
    x, y = table.state.battlefield.objectives[0].shape.centre
    holder = table.place("Prosecutors", x, y, models=1, damage=1)
    table.place("Liberators", x + 5, y + 8)
    table.place("Grey Seer", x - 5, y + 4)
    table.state.first = 0
    choices = play_phase(table, "hero", SearchAgent(600, 0), round=4, active=1)
    spell = next(n for n, choice in enumerate(choices) if "/wither" in choice)
    assert choices[spell + 1] == holder.key


def test_a_hint_says_what_a_move_is_for():
    game = game_at(flanks_to_take(), "movement", round=4, active=0)
    reason = hint(game.view(0)).reason
    assert "chance of scoring Take the Flanks is then 100%, against 0% if it stays" in reason


class Forgetful:
    """As the server plays: a new agent for every decision."""

    def choose(self, view):
        return SearchAgent(400, 0).choose(view)


def test_it_carries_out_a_plan_without_remembering_it():
    table = flanks_to_take()
    play_turn(table, "movement", Forgetful(), round=4, active=0)
    assert table.state.sides[0].scored == ("take-the-flanks",)


def test_the_forecast_counts_a_card_only_for_the_player_who_can_see_it():
    game = game_at(flanks_to_take(), "movement", round=4, active=0)
    game.state.sides[1] = game.state.sides[1]._replace(vp=4)
    assert win_chance(game.view(0), 0) > win_chance(game.view(1), 0) == win_chance(game.state, 0)


def test_it_moves_on_when_the_enemy_that_it_meant_to_charge_is_gone():
    table = flanks_to_take()
    game, agent = game_at(table, "movement", round=4, active=0), SearchAgent(20, 0)
    agent.choose(game.view(0))
    gone, plan = table.unit("Rat Ogors"), agent._memories[0].plan
    plan.update({id_: order._replace(target=gone.id) for id_, order in plan.items()})
    agent._next = None
    assert agent.suggest(game.view(0)).reason.startswith(("Move ", "Run with "))


def test_it_can_weigh_a_choice_that_changes_the_battlefield():
    table = flanks_to_take()
    table.terrain("Ravaged Shrine", 20, 12)
    state = game_at(table, "movement", round=4, active=0).state
    outlook = Outlook(Survey(state, 0, []), [], Memory(), Effort(rolls=2, trials=2), seed=0)
    razed = state.copy()
    razed.reshape(replace(state.battlefield, terrain=()))
    assert outlook.value(Outcome(razed)) == pytest.approx(outlook.value(Outcome(state)), abs=1)

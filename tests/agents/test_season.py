"""The computer plays for the Handbook's cards, and spends its rage dice with sense."""

import pytest

from spearhead.abilities import ranged
from spearhead.agents import make_agent
from spearhead.agents.greedy import tactic_cards
from spearhead.agents.greedy.agent import answer
from spearhead.agents.greedy.survey import Survey
from spearhead.battlepacks.border_war.terrain_list import Kind
from spearhead.battlepacks.handbook_2026 import battle_tactics
from spearhead.battlepacks.handbook_2026.cards import CARDS
from spearhead.engine.battle import Harm, done
from spearhead.engine.clock import Phase
from spearhead.rules.stages import GO_FIRST, GO_SECOND
from tests.agents.scenes import game_at, play_while
from tests.battlepacks.season.scenes import REDS, enrage, objective, season, tempers
from tests.made_up import scroll
from tests.rules.advanced.scenes import LORD, feature

ONSLAUGHT, SIEGE, FIRESTORM, SMOKESCREEN, VENGEANCE, LEGEND = CARDS
HANDBOOK = "handbook-2026"
GUNS = scroll("Guns", ranged("Cannon", 24, 6, 3, 3, 1, 2))


def greedily(t):
    def choose(decision):
        return answer(Survey(t.state, decision.player, []), decision).choice

    return choose


def play_turn(t, agent):
    game = game_at(t, Phase.MOVEMENT, battlepack=HANDBOOK)
    began = t.state.turn_began
    play_while(game, make_agent(agent, 0), lambda state: state.turn_began == began)
    return game.state


@pytest.mark.parametrize("agent", ["greedy", "search:4", "search:300"])
@pytest.mark.parametrize(
    ("card", "steps", "spots"),
    [
        (SIEGE, 0, [(20, 13), (25, 13)]),
        (SIEGE, 2, [(24, 19), (30, 15), (36, 19)]),
        (FIRESTORM, 1, [(8, 33), (52, 33)]),
        (VENGEANCE, 0, [(10, 10), (50, 10), (10, 34), (50, 19)]),
    ],
)
def test_units_go_where_the_next_step_needs_them(agent, card, steps, spots):
    t = season([REDS] * len(spots))
    for spot in spots:
        t.place("Reds", *spot)
    t.place("Blues", 30, 43)
    objective(t, 30, 41, held_by=1)
    battle_tactics.set_progress(t.battle, 0, card, steps)
    assert not battle_tactics.is_met(t.state, 0, card.goals[steps])
    assert battle_tactics.progress(play_turn(t, agent), 0)[card] == steps + 1


def test_search_plays_on_a_table_with_nothing_on_it():
    t = season([REDS] * 2)
    for x in (20, 25):
        t.place("Reds", x, 13)
    t.place("Blues", 30, 43)
    battle_tactics.set_progress(t.battle, 0, SIEGE, 0)
    assert battle_tactics.progress(play_turn(t, "search:4"), 0)[SIEGE] == 1


def test_a_hero_takes_the_objective_for_hero_of_legend():
    t = season((LORD, REDS))
    t.place("Lord", 30, 14)
    t.place("Reds", 26, 14)
    t.place("Blues", 58, 43)
    objective(t, 30, 22)
    battle_tactics.set_progress(t.battle, 0, LEGEND, 2)
    assert battle_tactics.progress(play_turn(t, "greedy"), 0)[LEGEND] == 3


@pytest.mark.parametrize(
    ("army", "card"), [([REDS] * 3, SIEGE), ([REDS] * 16, VENGEANCE), ([GUNS] * 3, ONSLAUGHT)]
)
def test_cards_are_picked_to_suit_the_army(army, card):
    t = season(army)
    t.state.phase = Phase.PRE_BATTLE
    t.stage("cards", greedily(t), greedily(t))
    picked = battle_tactics.progress(t.state, 0)
    assert (len(picked), card in picked, VENGEANCE in picked) == (2, True, card is VENGEANCE)


def test_a_unit_joins_one_that_is_on_the_wall_already():
    t = season([REDS] * 2)
    first = t.place("Reds", 57, 18)
    t.place("Reds", 52, 12)
    t.place("Blues", 2, 43)
    battle_tactics.set_progress(t.battle, 0, SIEGE, 0)
    state = play_turn(t, "greedy")
    assert battle_tactics.progress(state, 0)[SIEGE] == 1
    assert state.units[first.id].shape.centre == (57, 18)


def test_the_hideout_is_put_far_from_the_army_that_must_take_it():
    t = season()
    _, far = (feature(t, Kind.AREA, 30, y) for y in (30, 40))
    t.skip_to("deployment")
    battle_tactics.set_progress(t.battle, 0, ONSLAUGHT, 0)
    t.stage("card picks", greedily(t))
    assert t.mark("hideout", far) == 1


@pytest.mark.parametrize(("behind", "choice"), [(10, GO_SECOND), (11, GO_FIRST)])
def test_a_double_turn_is_declined_only_if_it_would_cost_a_step(behind, choice):
    t = season([REDS] * 2)
    t.place("Reds", 20, 18)
    t.place("Reds", 22, 18)
    t.place("Blues", 58, 43)
    battle_tactics.set_progress(t.battle, 0, SIEGE, 0)
    t.skip_to("start of round", round=5)
    t.state.first, t.state.sides[1] = 1, t.state.sides[1]._replace(vp=behind)
    assert tactic_cards.first_turn(Survey(t.state, 0, [])).choice == choice.key


def test_rage_dice_are_spent_to_save_a_unit_and_kept_when_it_is_beyond_saving():
    for points, dice, left in ((9, [3], 1), (20, [], 2)):
        t = season()
        reds = t.place("Reds", 10, 8)
        t.place("Blues", 50, 40)
        t.skip_to("combat")
        enrage(t, 2, 2)
        t.battle.pool.append(Harm(reds, points, None, None, None))
        t.run(done(), greedily(t), dice=dice)
        assert (reds.on_table, tempers(t)[1]) == (bool(dice), left)


def test_the_last_rage_dice_of_the_battle_go_on_an_eruption():
    t = season()
    t.place_below("Blues", t.place("Reds", 10, 8))
    t.skip_to(Phase.END_OF_TURN, round=5)
    t.state.first = 1
    enrage(t, 3, 3)
    game = game_at(t, Phase.END_OF_TURN, battlepack=HANDBOOK)
    play_while(game, make_agent("greedy", 0), lambda state: True)
    assert any("eruption-of-fury" in key for key in game.uses)

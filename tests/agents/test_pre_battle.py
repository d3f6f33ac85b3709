import pytest

from spearhead import Game
from spearhead.agents import make_agent
from spearhead.agents.greedy import pre_battle
from spearhead.armies import army_ids
from spearhead.engine.decisions import Topic
from tests.table import SKAVEN, STORMCAST


def asked(topic, *armies, player=None):
    game = Game(*armies, seed=1)
    while game.decision.topic is not topic or player not in (None, game.decision.player):
        game.apply(game.decision.default())
    return game


def picks(game):
    view = game.view(game.decision.player)
    return {make_agent("greedy", seed).choose(view) for seed in range(12)}


def worths(topic, army):
    game = asked(topic, army, SKAVEN, player=0)
    found = pre_battle.option_worths(game.state, game.decision)
    return {game.decision.options[key].name: worth for key, worth in found.items()}


def test_it_attacks_and_leaves_the_realm_and_the_map_to_its_seed():
    assert picks(asked(Topic.ROLE, STORMCAST, SKAVEN)) == {"attacker"}
    for topic in (Topic.REALM, Topic.MAP, Topic.TERRITORY):
        assert len(picks(asked(topic, STORMCAST, SKAVEN))) == 2


def test_a_ward_for_the_whole_battle_outdoes_a_trick_for_one_phase():
    found = worths(Topic.ENHANCEMENT, STORMCAST)
    assert found["Hallowed Scrolls"] > found["Quicksilver Draught"] > found["Null Pendant"]


def test_what_is_used_at_the_start_of_the_battle_counts_for_as_long_as_it_lasts():
    found = worths(Topic.REGIMENT_ABILITY, "drakkbluds-clanguard")
    assert found["Settle the Grudge"] > found["Guided by Inghilde"]


@pytest.mark.parametrize("topic", pre_battle.OPTIONS)
def test_every_armys_options_are_judged_and_judging_them_changes_nothing(topic):
    for army in army_ids():
        game = asked(topic, army, STORMCAST, player=0)
        found = pre_battle.option_worths(game.state, game.decision)
        choice = pre_battle.choose(game.state, game.decision).choice
        assert found[choice] == max(found.values())
        assert not game.state.on_table()

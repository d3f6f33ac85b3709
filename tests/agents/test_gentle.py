from collections import Counter

import pytest

from spearhead import Game
from spearhead.agents import LEVELS, make_agent
from spearhead.analysis.simulation import Fixture, play
from spearhead.engine import events
from spearhead.engine.decisions import Topic
from tests.table import SKAVEN, STORMCAST


def test_it_is_the_level_between_easy_and_normal():
    assert list(LEVELS.items())[1] == ("Gentle", "gentle")


def test_built_afresh_for_each_decision_it_plays_the_plain_game_and_no_more():
    uses = Counter()
    for seed in range(2):
        game = Game(STORMCAST, SKAVEN, seed=seed)
        while decision := game.decision:
            choice = make_agent("gentle", len(game.choices)).choose(game.view(decision.player))
            if decision.topic is Topic.FIRST_TURN and game.state.round > 1:
                assert (choice == "first") == (decision.player == game.state.first)
            game.apply(choice)
        uses.update(e.ability.name for e in game.log if isinstance(e, events.Declared))
        assert min(game.result.vp) > 0
    assert all(uses[name] for name in ("Normal Move", "Shoot", "Charge", "Fight"))
    assert uses["Run"] < uses["Normal Move"] / 4
    assert not any(uses[card.command.name] for card in game.state.plan.tactics)


@pytest.mark.parametrize("seed", range(2))
def test_it_beats_random(seed):
    assert play(Fixture((STORMCAST, SKAVEN), ("gentle", "random"), seed))[1].winner == 0

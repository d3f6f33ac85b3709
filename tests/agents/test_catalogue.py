import sys

import pytest

from spearhead import Game
from spearhead.agents import LEVELS, make_agent, suggest
from spearhead.errors import BadInputError
from tests.table import SKAVEN, STORMCAST


class Plain:
    def choose(self, view):
        return view.decision.default()


class Seeded(Plain):
    def __init__(self, seed):
        self.seed = seed


class Needy(Plain):
    def __init__(self, army):
        self.army = army


class Mute:
    pass


@pytest.mark.parametrize("name", [*LEVELS.values(), "search:5", " Greedy ", f"{__name__}:Plain"])
def test_each_name_gives_an_agent_that_can_answer(name):
    game = Game(STORMCAST, SKAVEN, seed=1)
    game.apply(make_agent(name, 1).choose(game.view(game.decision.player)))
    assert len(game.choices) == 1


def test_a_module_in_the_working_folder_is_found(tmp_path, monkeypatch):
    (tmp_path / "lazy_bot.py").write_text("class Bot:\n    def choose(self, view): ...\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    assert type(make_agent("lazy_bot:Bot", 0)).__name__ == "Bot"


def test_a_class_gets_the_seed_if_it_takes_one():
    assert make_agent(f"{__name__}:Seeded", 7).seed == 7


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("clever", "There is no agent 'clever'"),
        ("", "There is no agent"),
        ("search:0", "from 1 to 100,000"),
        ("search:many", "not 'many'"),
        ("search:999999999999", "from 1 to 100,000"),
        ("no.such.module:Bot", "cannot be loaded"),
        (f"{__name__}:Missing", "has no class 'Missing'"),
        (f"{__name__}:Mute", "no method choose"),
        (f"{__name__}:Needy", "cannot be built"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(name, message):
    with pytest.raises(BadInputError, match=message):
        make_agent(name, 0)


def test_there_is_no_suggestion_for_a_player_who_is_waiting():
    game = Game(STORMCAST, SKAVEN, seed=1)
    with pytest.raises(BadInputError, match="no decision"):
        suggest(game.view(1 - game.decision.player))

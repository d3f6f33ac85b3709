"""Programs that follow the first release's manual run unchanged."""

import inspect
import json
import runpy
import shutil
from operator import attrgetter
from pathlib import Path

import pytest

from spearhead import abilities, armies
from spearhead.armies.loading import load_army
from spearhead.cli.main import run
from tests.battles import finished

MANUAL = Path(__file__).parent / "manual-1"
PROMISED = json.loads((MANUAL / "promised.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def no_guests(monkeypatch):
    monkeypatch.setattr(armies, "_guests", {})


def written(parameter):
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    return stars + parameter.name + "=" * (parameter.kind is parameter.KEYWORD_ONLY)


@pytest.mark.parametrize("name", PROMISED)
def test_a_promised_word_is_there_and_takes_what_it_took(name):
    word = attrgetter(name)(abilities)
    assert name.partition(".")[0] in abilities.__all__
    if PROMISED[name] is not None:
        then, now = PROMISED[name].split(), inspect.signature(word).parameters.values()
        in_order = [each for each in then if not each.endswith("=") and "**" not in each]
        assert list(map(written, now))[: len(in_order)] == in_order
        assert set(then) <= set(map(written, now))
        added = [each for each in now if written(each) not in then]
        assert all(each.default is not each.empty for each in added)


@pytest.mark.parametrize(
    ("example", "printed"),
    [
        ("adding_an_army_1", ""),
        ("python_1", "Result(winner="),
        ("python_2", ""),
        ("odds_1", "."),
        ("bots_2", "player_1"),
    ],
)
def test_a_code_block_runs(example, printed, capsys):
    if example == "bots_2":
        pytest.importorskip("pettingzoo")
    runpy.run_path(str(MANUAL / f"{example}.py"))
    assert printed in capsys.readouterr().out


def test_the_example_bot_plays_the_example_army(tmp_path, monkeypatch, capsys):
    shutil.copy(MANUAL / "bots_1.py", tmp_path / "first_holder.py")
    monkeypatch.chdir(tmp_path)
    line = "simulate marsh gnawfeast --games 1 --jobs 1 --agents first_holder:Holder,random --army"
    assert run([*line.split(), str(MANUAL / "marsh_wardens.py")]) == 0
    printed = capsys.readouterr().out
    assert "Marsh Wardens" in printed
    assert "forfeit" not in printed


def test_a_players_own_step_and_script_are_described_and_run():
    army = load_army(MANUAL / "own_steps.py")
    (toll,) = army.abilities
    game = finished(army.id, "gnawfeast", agent="greedy", seed=1)
    assert toll.text.endswith("Twice, gain 1 toll.")
    assert game.uses[toll.key] > 0
    assert [n for key, n in game.state.marks.items() if key.name == "tolls"] == [
        2 * game.uses[toll.key]
    ]

import json

import pytest

from spearhead.agents.sketch.evaluation import FEATURES
from spearhead.cli.main import run

ARENA = ["arena", "greedy", "random", "vigilant", "gnawfeast", "--games", "2", "--jobs", "1"]


def test_the_arena_reports_a_score_with_its_interval(capsys):
    assert run([*ARENA, "--json"]) == 0
    results = json.loads(capsys.readouterr().out)
    assert results["wins"] == [2, 0]
    assert results["interval"][0] < results["score"] == 1
    assert run(ARENA) == 0
    assert "greedy scores 100.0%" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*ARENA, "--games", "3"], "must be even"),
        (["arena", "greedy", "clever"], "no agent 'clever'"),
        (["arena", "greedy", "random", "xyzzy"], "No army matches"),
        ([*ARENA, "--battlepack", "xyzzy"], "battlepack"),
    ],
)
def test_bad_input_is_refused(arguments, message, capsys):
    assert run(arguments) == 2
    assert message in capsys.readouterr().err


def test_tuning_prints_weights_for_every_turn(capsys):
    assert run(["tune", "--games", "2", "--jobs", "1"]) == 0
    fits = json.loads(capsys.readouterr().out)["fits"]
    assert [fit["turns left"] for fit in fits] == list(range(1, 9))
    assert all(fit[name] >= 0 for fit in fits for name in FEATURES)

import json

import numpy as np
import pytest

from spearhead.agents.value import chances, network
from spearhead.cli.main import run
from spearhead.rules import scoring

ARENA = ["arena", "greedy", "random", "vigilant", "gnawfeast", "--games", "2", "--jobs", "1"]


def test_the_arena_reports_a_score_with_its_interval(capsys):
    assert run([*ARENA, "--json"]) == 0
    results = json.loads(capsys.readouterr().out)
    assert results["wins"] == [2, 0]
    assert results["interval"][0] < results["score"] == 1
    assert run(ARENA) == 0
    assert "greedy scores 100.0%" in capsys.readouterr().out


@pytest.mark.parametrize(("bot", "error"), [("Illegal", "was refused"), ("Quitting", "SystemExit")])
def test_a_bot_that_fails_forfeits_from_either_seat(bot, error, capsys):
    arguments = ["arena", "random", f"tests.analysis.matchups.bots:{bot}", *ARENA[3:]]
    assert run([*arguments, "--json"]) == 1
    out, err = capsys.readouterr()
    assert (json.loads(out)["wins"], json.loads(out)["forfeits"]) == ([2, 0], [0, 2])
    assert error in err
    assert run(arguments) == 1
    assert f"{bot} forfeited 2 of the 2 battles" in capsys.readouterr().out


def test_a_fault_in_a_rule_is_no_bots_forfeit(monkeypatch):
    bot = "tests.analysis.matchups.bots:Stalling"
    points = scoring.points
    monkeypatch.setattr(scoring, "points", lambda state: 1 / 0 if state.round else points(state))
    with pytest.raises(ZeroDivisionError, match="The fault is in a rule"):
        run(["arena", bot, bot, *ARENA[3:]])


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


def test_tuning_writes_weights_that_could_replace_the_programs_own(tmp_path, capsys):
    pytest.importorskip("autograd")
    small = ["--generations", "1", "--set-ups", "1", "--games", "5", "--jobs", "1"]
    assert run(["tune", "--out", str(tmp_path / "new"), *small]) == 0
    assert json.loads(capsys.readouterr().out)["brier_share"].keys() == {"round 1", "round 2"}
    for name, own in (("weights", network.trained()), ("chances", chances.fitted())):
        written = dict(np.load(tmp_path / "new" / f"{name}.npz"))
        assert {k: v.shape for k, v in written.items()} == {k: v.shape for k, v in own.items()}


def test_tuning_refuses_a_folder_that_it_cannot_write_before_it_trains(tmp_path, capsys):
    pytest.importorskip("autograd")
    (tmp_path / "file").touch()
    assert run(["tune", "--out", str(tmp_path / "file")]) == 2
    assert "cannot be written to" in capsys.readouterr().err

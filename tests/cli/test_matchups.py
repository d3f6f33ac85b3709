import json
import shlex

import pytest

from spearhead.agents.chance import RandomAgent
from spearhead.analysis.matchups import running
from spearhead.cli.main import run
from tests.analysis.matchups.bots import Faulty

THREE = "matchups vigilant gnawfeast bleak --games 2 --agents random --seed 5"
REPORTS = ("matchups.json", "matchups.csv", "units.csv", "report.html")


def spearhead(line, *more):
    return run([*shlex.split(line), *map(str, more)])


def reports(folder):
    return [(folder / name).read_bytes() for name in REPORTS]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    assert spearhead(THREE, "--jobs", 1, "--out", folder) == 0
    return folder


def test_the_results_are_the_same_on_any_number_of_cores(whole, tmp_path, capsys):
    assert spearhead(THREE, "--jobs", 2, "--out", tmp_path, "--json") == 0
    assert reports(tmp_path) == reports(whole)
    pairings = json.loads(capsys.readouterr().out)["pairings"]
    assert pairings[0]["armies"] == ["vigilant-brotherhood", "gnawfeast-clawpack"]
    assert [sum(each["wins"]) + each["draws"] for each in pairings] == [2, 2, 2]
    assert all(each["interval"][0] <= each["score"] <= each["interval"][1] for each in pairings)


def test_an_interrupted_run_resumes_with_nothing_lost_or_counted_twice(
    whole, tmp_path, monkeypatch
):
    played, play_one = [], running.play_one

    def interrupted_once(fixture):
        played.append(fixture)
        if len(played) == 4:
            raise KeyboardInterrupt
        return play_one(fixture)

    monkeypatch.setattr(running, "play_one", interrupted_once)
    assert spearhead(THREE, "--jobs", 1, "--out", tmp_path) == 130
    assert "3 of 6 battles" in (tmp_path / "report.html").read_text(encoding="utf-8")
    journal = tmp_path / "battles.jsonl"
    first = journal.read_text().splitlines()[0]
    journal.write_text(f'{journal.read_text()}{first}\n[3,{{"winner":0,"vp":[1')
    for _ in range(2):
        assert spearhead(THREE, "--jobs", 1, "--out", tmp_path) == 0
        assert len(played) == 4 + 3
        assert reports(tmp_path) == reports(whole)


@pytest.mark.parametrize("change", ["--seed 6", "--games 4", "--agents greedy", "saga"])
def test_a_folder_from_a_different_run_is_refused_and_left_alone(change, whole, capsys):
    before = {path: path.read_bytes() for path in whole.iterdir()}
    assert spearhead(f"{THREE} {change}", "--out", whole) == 2
    assert "holds a different run" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in whole.iterdir()} == before


@pytest.mark.parametrize("name", ["report.html", "run.json"])
def test_a_file_that_is_not_a_runs_is_never_overwritten(name, tmp_path):
    (tmp_path / name).write_text("Mine")
    assert spearhead(THREE, "--out", tmp_path) == spearhead(THREE, "--out", tmp_path / name) == 2
    assert (tmp_path / name).read_text() == "Mine"


def test_a_failed_battle_is_reported_with_the_command_that_repeats_it(capsys, monkeypatch):
    choose = RandomAgent.choose

    def faulty(self, view):
        first = view.state.players[0].army.id
        return 1 / 0 if first == "bleak-host" else choose(self, view)

    monkeypatch.setattr(RandomAgent, "choose", faulty)
    assert spearhead(THREE, "--jobs", 1, "--json") == 1
    out, err = capsys.readouterr()
    result = json.loads(out)
    assert [sum(each["wins"]) + each["draws"] for each in result["pairings"]] == [2, 1, 1]
    assert result["forfeits"] == []
    assert "ended 2 of the battles" in result["note"]
    failure = result["failures"][-1]
    assert failure["command"] in err
    assert "ZeroDivisionError" in failure["error"]
    assert spearhead(failure["command"].removeprefix("spearhead"), "--json") == 1
    assert json.loads(capsys.readouterr().out)["failures"] == [failure]


def test_a_bot_that_raises_forfeits_and_every_table_says_so(tmp_path, capsys):
    bot = f"{Faulty.__module__}:Faulty"
    line = f"matchups vigilant gnawfeast --games 2 --agents {bot},random --jobs 1"
    said = f"{bot} forfeited 1 of the 2 battles"
    assert spearhead(line, "--out", tmp_path) == 1
    out, err = capsys.readouterr()
    assert "(1 forfeited)" in out
    assert said in out
    assert "ZeroDivisionError: a fault in the bot" in err
    assert spearhead(line, "--out", tmp_path, "--json") == 1  # Now it only reads the folder.
    result = json.loads(capsys.readouterr().out)
    (pairing,), (forfeit,) = result["pairings"], result["forfeits"]
    assert (sum(pairing["wins"]) + pairing["draws"], pairing["forfeits"]) == (2, [1, 0])
    assert (forfeit["agent"], result["failures"]) == (bot, [])
    assert said in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (tmp_path / "matchups.csv").read_text(encoding="utf-8").endswith(",1,0\n")
    assert spearhead(forfeit["command"].removeprefix("spearhead"), "--json") == 1
    assert json.loads(capsys.readouterr().out)["pairings"][0]["wins"] == [0, 1]


def test_an_armys_options_are_ranked(capsys):
    line = "matchups gnawfeast vigilant --options --games 1 --agents random --jobs 1 --json"
    assert spearhead(line) == 0
    ranking = json.loads(capsys.readouterr().out)["pairings"]
    assert len({(each["regiment_ability"], each["enhancement"]) for each in ranking}) == 8
    assert [each["score"] for each in ranking] == sorted(
        (e["score"] for e in ranking), reverse=True
    )


def test_a_person_is_told_who_played(whole, capsys):
    assert spearhead(THREE, "--out", whole) == 0
    out = capsys.readouterr().out
    assert "Bleak Host" in out
    assert "computer agent random. These are not human results." in out

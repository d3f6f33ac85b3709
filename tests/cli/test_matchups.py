import json
import shlex

import pytest

from spearhead.analysis.matchups import running
from spearhead.cli.main import run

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


def test_a_failed_battle_is_reported_with_the_command_that_repeats_it(capsys):
    agents = "tests.analysis.matchups.bots:Faulty,random"
    assert spearhead(THREE, "--agents", agents, "--jobs", 1, "--json") == 1
    out, err = capsys.readouterr()
    result = json.loads(out)
    assert [sum(each["wins"]) + each["draws"] for each in result["pairings"]] == [1, 1, 1]
    failure = result["failures"][-1]
    assert failure["command"] in err
    assert "ZeroDivisionError: a fault in the bot" in failure["error"]
    assert spearhead(failure["command"].removeprefix("spearhead"), "--json") == 1
    assert json.loads(capsys.readouterr().out)["failures"] == [failure]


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

import json
import re

import pytest

from spearhead.cli.main import run
from tests.rosters.imported.scenes import LIST


@pytest.fixture
def file(tmp_path):
    (tmp_path / "marsh.txt").write_text(LIST, encoding="utf-8")
    return str(tmp_path / "marsh.txt")


def test_odds_take_a_list(file, data_folder, capsys):
    assert (
        run(
            [
                "odds",
                "Eel Catchers",
                "Reed Guard",
                "--bare",
                "--list",
                file,
                "--data",
                str(data_folder),
            ]
        )
        == 0
    )
    printed = capsys.readouterr()
    assert "3 Eel Catchers (Matched Play) fighting 10 Reed Guard (Matched Play)." in printed.out


def test_simulate_plays_a_list_only_bare_and_says_what_it_left_out(file, data_folder, capsys):
    line = ["simulate", "skaven-1000", file, "--data", str(data_folder), "--games", "1"]
    line += ["--battlepack", "border-war", "--agents", "random"]
    assert run(line) == 2
    out, refusal = capsys.readouterr()
    assert (out, "Add --bare" in refusal) == ("", True)
    assert re.search("Reed Guard: .*Dig In", refusal)
    assert run([*line, "--bare"]) == 0
    assert capsys.readouterr().out.endswith(refusal.partition("without them.")[2])
    assert run([*line, "--bare", "--json"]) == 0
    totals = json.loads(capsys.readouterr().out)
    assert (1, "Reed Guard", "Dig In") in [
        (each["side"], each["owner"], each["name"]) for each in totals["left_out"]
    ]
    assert "Normal Move" in totals["abilities_used"]
    assert not {"Manual Controls", "Dig In"} & set(totals["abilities_used"])


def test_a_list_needs_the_data(file, capsys):
    assert run(["simulate", file, "skaven-1000"]) == 2
    assert "--data" in capsys.readouterr().err

import json

import pytest

from spearhead.cli.main import run
from tests.rosters.imported.scenes import LIST


@pytest.fixture
def file(tmp_path):
    (tmp_path / "marsh.txt").write_text(LIST, encoding="utf-8")
    return str(tmp_path / "marsh.txt")


def test_odds_take_a_list(file, data_folder, capsys):
    assert (
        run(["odds", "Eel Catchers", "Reed Guard", "--list", file, "--data", str(data_folder)]) == 0
    )
    printed = capsys.readouterr()
    assert "3 Eel Catchers fighting 10 Reed Guard." in printed.out
    assert "Not enforced in marsh.txt" in printed.err


def test_simulate_takes_a_list(file, data_folder, capsys):
    options = ["--battlepack", "border-war", "--games", "1", "--agents", "random", "--json"]
    assert run(["simulate", file, file, "--data", str(data_folder), *options]) == 0
    used = json.loads(capsys.readouterr().out)["abilities_used"]
    assert "Normal Move" in used
    assert not {"Manual Controls", "Dig In"} & set(used)


def test_a_list_needs_the_data(file, capsys):
    assert run(["simulate", file, "skaven-1000"]) == 2
    assert "--data" in capsys.readouterr().err

import json

import pytest

from spearhead.cli.main import run
from tests.rosters import lists


@pytest.fixture
def check(tmp_path, data_folder):
    def checked(text, *options):
        (tmp_path / "list.txt").write_text(text, encoding="utf-16")
        file = str(tmp_path / "list.txt")
        return run(["roster", "check", file, "--data", str(data_folder), *options])

    return checked


def test_a_legal_list_exits_0_with_its_json(check, capsys):
    assert check(lists.APP, "--json") == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["faction"], result["points"], result["legal"]) == ("Marsh Wardens", 730, True)
    assert result["units"][1].items() >= {"points": 200, "reinforced": True}.items()


def test_an_illegal_list_exits_1_and_names_the_rule(check, capsys):
    assert check(lists.APP, "--points", "500") == 1
    printed = capsys.readouterr().out
    assert "Points limit: The army costs 730 points, over the limit of 500." in printed
    assert "General, Stubborn" in printed


def test_a_folder_without_the_data_exits_2(check, tmp_path, capsys):
    assert check(lists.APP, "--data", str(tmp_path / "nowhere")) == 2
    assert "holds no .gst file" in capsys.readouterr().err


def test_a_missing_list_exits_2(data_folder, tmp_path, capsys):
    assert run(["roster", "check", str(tmp_path / "lost.txt"), "--data", str(data_folder)]) == 2
    assert "Cannot read" in capsys.readouterr().err

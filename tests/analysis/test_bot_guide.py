"""The examples in docs/bots.md run as they are printed."""

import json
import shlex
import sys

import pytest

from spearhead.cli.main import run
from tests.test_docs import blocks


def test_the_first_bot_beats_random(tmp_path, monkeypatch, capsys):
    (tmp_path / "holder.py").write_text(blocks("bots.md", "python")[0], encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    line = "arena holder:Holder random vigilant gnawfeast --games 20 --jobs 1 --json"
    assert run(shlex.split(line)) == 0
    del sys.modules["holder"]
    result = json.loads(capsys.readouterr().out)
    assert result["score"] > 0.5
    assert result["mean_vp"][0] > result["mean_vp"][1] + 1


def test_the_environment_example_plays_a_battle(capsys):
    pytest.importorskip("pettingzoo")
    exec(blocks("bots.md", "python")[1], {})
    assert sorted(capsys.readouterr().out.split()[::2]) == ["player_0", "player_1"]

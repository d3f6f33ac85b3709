import shlex
import sys
from pathlib import PureWindowsPath

import pytest

from spearhead.analysis.matchups.study import Study
from spearhead.shell import command_line
from tests.table import SKAVEN, STORMCAST


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\armies\mine.py", r"C:\armies\mine.py"),
        (r"C:\Jo's armies\mine.py", '"C:\\Jo\'s armies\\mine.py"'),
        ("fire&jade(2).py", '"fire&jade(2).py"'),
        ("spearhead[cluster]", '"spearhead[cluster]"'),
        ("my folder\\", '"my folder\\\\"'),
        ("", '""'),
    ],
)
def test_a_word_is_quoted_for_the_platforms_shell(word, quoted, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(["run", word]) == f"run {quoted}"
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(command_line(["run", word])) == ["run", word]


def test_the_command_that_repeats_a_battle_can_be_pasted_on_windows(monkeypatch):
    study = Study((STORMCAST, SKAVEN), army_files=(PureWindowsPath(r"C:\My armies\mine.py"),))
    monkeypatch.setattr(sys, "platform", "win32")
    assert r'--army "C:\My armies\mine.py"' in study.command_for(0)

"""A table never reports the results of code that has since changed."""

import json
import shutil
import subprocess
import sys

import pytest

from spearhead.analysis.matchups import fingerprints as module
from spearhead.analysis.matchups.fingerprints import StaleWorkerError, fingerprints, take_up
from spearhead.cli.main import run
from tests.processes import ROOT

EXAMPLE = ROOT / "docs" / "examples" / "marsh_wardens.py"
RELEASED = ROOT / "tests" / "formats" / "matchups-1"
THREE = ["matchups", "vigilant", "gnawfeast", "bleak", "--games", "2", "--agents", "random"]
THREE += ["--seed", "5", "--jobs", "1"]
BOT = """
from spearhead.agents.chance import RandomAgent
class Bot(RandomAgent):
    def choose(self, view):
        return None if {} else super().choose(view)
"""


def outcome(folder, line, *more):
    """Of `matchups` in a process of its own, which imports the bot afresh."""
    command = [sys.executable, "-B", "-m", "spearhead", "matchups", *line.split(), *more, "--json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.returncode, json.loads(done.stdout or "null"), done.stderr


def test_an_improved_bot_is_played_afresh_and_the_old_results_are_kept(tmp_path):
    line = "vigilant gnawfeast --games 1 --agents mine:Bot,random --out table"
    (tmp_path / "mine.py").write_text(BOT.format("True"))
    _, old, _ = outcome(tmp_path, line)
    (tmp_path / "mine.py").write_text(BOT.format("False"))
    _, new, err = outcome(tmp_path, line)
    assert (old["pairings"][0]["forfeits"], new["pairings"][0]["forfeits"]) == ([1, 0], [0, 0])
    assert "a change to the bot mine:Bot" in err
    assert json.loads((tmp_path / "table/earlier-1/matchups.json").read_text()) == old


@pytest.fixture
def project(tmp_path, monkeypatch):
    files = {
        "brain/__init__.py": "",
        "brain/bot.py": "import numpy\nfrom . import eyes\nclass Bot:\n  def f(): import far.tool",
        "brain/eyes.py": "from pathlib import Path\nW = Path(__file__).parent / 'weights.npz'",
        "brain/weights.npz": "1",
        "brain/unused.py": "",
        "far/tool.py": "open('log.txt', 'a')",
        "log.txt": "",
        "army.py": "from shared_words import X",
        "shared_words.py": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(module, "_in_use", {})
    return tmp_path


@pytest.mark.parametrize(
    ("edited", "parts"),
    [
        ("brain/bot.py", ["the bot brain.bot:Bot"]),
        ("brain/eyes.py", ["the bot brain.bot:Bot"]),
        ("brain/weights.npz", ["the bot brain.bot:Bot"]),
        ("far/tool.py", ["the bot brain.bot:Bot"]),
        ("army.py", ["army file 1"]),
        ("shared_words.py", ["army file 1"]),
        ("brain/unused.py", []),
        ("log.txt", []),
    ],
)
def test_a_fingerprint_covers_what_the_code_is_made_of(project, edited, parts):
    asked = ("brain.bot:Bot", "search:5"), (project / "army.py",)
    before = fingerprints(*asked)
    with (project / edited).open("a") as file:
        file.write("\n# Better.")
    assert module.changed(fingerprints(*asked), dict(before.parts)) == parts


def test_a_worker_plays_neither_with_other_files_nor_with_what_it_imported_before(project):
    first = fingerprints(("brain.bot:Bot",), ())
    (project / "far/tool.py").write_text("# Better.")
    with pytest.raises(StaleWorkerError, match=r"different copy of the bot brain\.bot:Bot"):
        take_up(first)
    take_up(fingerprints(("brain.bot:Bot",), ()))
    (project / "far/tool.py").write_text("# Better still.")
    with pytest.raises(StaleWorkerError, match="Restart the workers"):
        take_up(fingerprints(("brain.bot:Another",), ()))


def test_a_change_to_the_program_starts_a_run_afresh(tmp_path, monkeypatch, capsys):
    rule, ours = tmp_path / "rule.py", module._program_files()
    assert {"attacks.py", "weights.npz", "bleak_host.py"} <= {path.name for path in ours}
    monkeypatch.setattr(module, "_program_files", lambda: [*ours, rule])
    for text, said in (("old", "report is"), ("old", "Resuming"), ("new", "change to the program")):
        rule.write_text(text)
        assert run([*THREE, "--only", "0", "--out", str(tmp_path / "table")]) == 0
        assert said in capsys.readouterr().err


@pytest.mark.parametrize("kept", [6, 5])
def test_a_folder_of_format_1_opens_and_reports_whose_battles_they_are(kept, tmp_path, capsys):
    folder = shutil.copytree(RELEASED, tmp_path / "table")
    lines = (RELEASED / "battles.jsonl").read_bytes().splitlines(keepends=True)[:kept]
    (folder / "battles.jsonl").write_bytes(b"".join(lines))
    released = json.loads((RELEASED / "matchups.json").read_bytes())
    for _ in range(2):
        assert run([*THREE, "--out", str(folder), "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        for then, now in zip(released["pairings"][: kept // 2], result["pairings"], strict=False):
            assert then.items() <= now.items()
        assert result["unverified"] == kept
    assert (folder / "battles.jsonl").read_bytes().startswith(b"".join(lines))
    assert f"earlier release played {kept} of the 6" in (folder / "report.html").read_text("utf-8")
    if kept == 6:
        assert (folder / "units.csv").read_text("utf-8") == (RELEASED / "units.csv").read_text(
            "utf-8"
        )

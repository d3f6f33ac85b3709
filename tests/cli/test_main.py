import subprocess
import sys

import pytest

from spearhead.cli import commands
from spearhead.cli.main import run

PROBE = """
import typer
from spearhead.cli.output import print_table, print_text, progress
from spearhead.errors import BadInputError

app = typer.Typer()

@app.command()
def probe(word: str, count: int = 1):
    if word == "interrupt":
        raise KeyboardInterrupt
    if word == "illegal":
        raise typer.Exit(1)
    if word.startswith("bad"):
        raise BadInputError(f"No army matches {word}.")
    with progress(word, count) as advance:
        for _ in range(count):
            print_text(word)
            advance()
    print_table([word], [[word]], title=word)
"""
SERVE = """
import typer

app = typer.Typer()

@app.command()
def serve(port: int = 1):
    print("serving on", port)
"""


@pytest.fixture
def made_up_commands(tmp_path, monkeypatch):
    for name, source in {"probe": PROBE, "serve": SERVE}.items():
        (tmp_path / f"{name}.py").write_text(source)
        # Set first, so that the made-up module is forgotten afterwards.
        monkeypatch.setitem(sys.modules, f"{commands.__name__}.{name}", None)
        del sys.modules[f"{commands.__name__}.{name}"]
    monkeypatch.setattr(commands, "__path__", [str(tmp_path)])
    return tmp_path


@pytest.mark.usefixtures("made_up_commands")
class TestWithMadeUpCommands:
    def test_a_new_file_is_a_new_command(self, capsys):
        assert run(["--help"]) == 0
        assert "probe" in capsys.readouterr().out

    @pytest.mark.parametrize(("arguments", "port"), [([], 1), (["--port", "7"], 7)])
    def test_no_command_means_serve(self, arguments, port, capsys):
        assert run(arguments) == 0
        assert capsys.readouterr().out == f"serving on {port}\n"

    @pytest.mark.parametrize(
        ("arguments", "cause"),
        [
            (["probe", "bad[/bold]"], "No army matches bad[/bold]."),
            (["probe", "x", "--count", "many"], "Invalid value for '--count'"),
            (["probe"], "See 'spearhead probe --help'."),
            (["porbe"], "Did you mean 'probe'?"),
        ],
    )
    def test_bad_input_exits_2_with_one_line(self, arguments, cause, capsys):
        assert run(arguments) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        assert cause in err

    @pytest.mark.parametrize(("word", "code"), [("interrupt", 130), ("illegal", 1)])
    def test_other_exits_are_quiet(self, word, code, capsys):
        assert run(["probe", word]) == code
        assert capsys.readouterr() == ("", "")

    def test_users_text_stays_text(self, capsys):
        assert run(["probe", "[/red]:smile:\x1b[2J"]) == 0
        out, err = capsys.readouterr()
        assert (out.count("[/red]:smile:?[2J"), err) == (4, "")


def test_a_closed_pipe_is_quiet(made_up_commands):
    script = (
        "import sys; from spearhead.cli import commands, main;"
        "commands.__path__ = [sys.argv.pop(1)]; main.main()"
    )
    command = [sys.executable, "-c", script, made_up_commands, "probe", "x", "--count", "999999"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_help_imports_nothing_heavy():
    script = (
        "import sys; from spearhead.cli.main import run; run(['--help']);"
        "heavy = {'dask', 'fastapi', 'numba', 'numpy', 'pydantic', 'rich', 'shapely'};"
        "print('Loaded:', sorted(heavy & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.endswith("Loaded: []\n")


def test_the_version_is_shown(capsys):
    assert run(["--version"]) == 0
    assert capsys.readouterr().out.startswith("spearhead 0.")

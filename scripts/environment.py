"""Makes the project's virtual environment and keeps it up to date."""

# Keeps this file readable by an old Python, which can then be told that it is too old.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = ROOT / "constraints.txt"
STAMP = VENV / "spearhead-installed.txt"


def say(message: str) -> None:
    """Report progress on standard error, which leaves standard output to the command."""
    print(message, file=sys.stderr, flush=True)


def prepare(extras: Sequence[str] = ()) -> None:
    """Install the project and these extras into .venv, unless they are there already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"spearhead needs Python 3.11 or newer, but this is {sys.version.split()[0]}.")
    needed = {fingerprint(ROOT / "pyproject.toml", CONSTRAINTS), *extras}
    if not (PYTHON.exists() and is_stamped(STAMP, needed)):
        say("Installing into .venv. This takes a minute or two, the first time only.")
        _install(_make_venv(), extras)
        write_stamp(STAMP, needed)


def hand_over(command: Sequence[str | Path]) -> int:
    """Run a command to its end, leaving Ctrl-C for it to handle, and return its exit code."""
    if os.name != "nt":
        os.execv(command[0], tuple(command))
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def fingerprint(*files: Path) -> str:
    """A word that changes when these files do, or when the project moves to another folder."""
    contents = [os.fsencode(ROOT), *(file.read_bytes() for file in files)]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def is_stamped(stamp: Path, words: set[str]) -> bool:
    """Whether an earlier install recorded all of these words."""
    return stamp.exists() and words <= set(stamp.read_text().split())


def write_stamp(stamp: Path, words: set[str]) -> None:
    stamp.write_text("\n".join(sorted(words)))


def output_of(command: Sequence[str | Path]) -> str | None:
    """What a command prints, or None if it is missing or fails."""
    try:
        return subprocess.check_output(command, stderr=subprocess.DEVNULL, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def _make_venv() -> list[str | Path]:
    """Make .venv if need be, and return the pip command that installs into it."""
    own_pip: list[str | Path] = [PYTHON, "-m", "pip"]
    make: list[str | Path] = [sys.executable, "-m", "venv", VENV]
    if output_of([*own_pip, "--version"]) or output_of(make) is not None:
        return own_pip
    # Debian and Ubuntu ship a Python that cannot put pip into an environment.
    outer_pip: list[str | Path] = [sys.executable, "-m", "pip", "--python", PYTHON]
    if output_of([*make, "--without-pip"]) is not None and output_of([*outer_pip, "--version"]):
        return outer_pip
    sys.exit(
        f"Could not make {VENV}. Check that you may write to that folder. "
        "On Debian or Ubuntu, install the python3-venv package."
    )


def _install(pip: Sequence[str | Path], extras: Sequence[str]) -> None:
    """Install the best set of packages that has wheels for this machine."""
    pinned, fast = ["--constraint", CONSTRAINTS.name], [*extras, "fast"]
    # Left to choose, pip takes a beta of Numba where no release has a wheel.
    pins = CONSTRAINTS.read_text(encoding="utf-8").splitlines()
    tested_numba = [pin for pin in pins if pin.startswith(("numba==", "llvmlite=="))]
    no_pins = "The tested versions of some packages are not available here, so others are used."
    no_numba = "Numba is not available here, so the computer will think more slowly."
    attempts: list[tuple[Sequence[str], Sequence[str], Sequence[str]]] = [
        (fast, pinned, []),
        (fast, tested_numba, [no_pins]),
        (extras, pinned, [no_numba]),
        (extras, [], [no_pins, no_numba]),
    ]
    for chosen, options, notes in attempts:
        project = f".[{','.join(chosen)}]" if chosen else "."
        command = [*pip, "install", "--quiet", "--only-binary=:all:", *options, "-e", project]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
        if result.returncode == 0:
            say(" ".join(["Installed.", *notes]))
            return
    sys.exit(f"{result.stderr}\nThe install failed. Check your connection and run this again.")

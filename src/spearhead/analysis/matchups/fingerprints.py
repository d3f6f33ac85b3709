"""Fingerprints of the code behind a run's results: the program, the bots and the army files."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import spearhead
from spearhead.analysis.matchups.sources import files_of_module, files_of_script
from spearhead.analysis.simulation import is_bot
from spearhead.armies.loading import load_army
from spearhead.engine.grammar import listed
from spearhead.errors import BadInputError

PROGRAM = "the program"

_NO_PART_IN_BATTLES = ("cli", "server")

Digests = dict[Path, str]

_in_use: Digests = {}
"""Each file as it was when this worker first played with it, since Python imports only once."""


class StaleWorkerError(BadInputError):
    """A worker would play with other code than the run's."""


@dataclass(frozen=True)
class Fingerprints:
    """`parts` has the name of each part, as it reads in a sentence, and its fingerprint."""

    agents: tuple[str, ...]
    army_files: tuple[Path, ...]
    parts: tuple[tuple[str, str], ...]


def fingerprints(agents: tuple[str, ...], army_files: tuple[Path, ...]) -> Fingerprints:
    """Of the files as they are now. Only their contents count, not where they are kept."""
    parts = _parts(agents, army_files)
    return Fingerprints(agents, army_files, tuple((name, _whole(parts[name])) for name in parts))


def changed(ours: Fingerprints, theirs: Mapping[str, str]) -> list[str]:
    return [name for name, fingerprint in ours.parts if theirs.get(name) != fingerprint]


@lru_cache(maxsize=1)
def take_up(wanted: Fingerprints) -> None:
    """Have this worker play with just that code, or raise. Army files are simply read again."""
    parts = _parts(wanted.agents, wanted.army_files)
    if names := changed(wanted, {name: _whole(files) for name, files in parts.items()}):
        raise StaleWorkerError(
            f"A worker has a different copy of {listed(names)}, or none. "
            "Give every machine the same files, and run this again."
        )
    if names := [name for name, files in parts.items() if any(map(_is_stale, files.items()))]:
        raise StaleWorkerError(
            f"A worker still has an earlier version of {listed(names)} in memory. "
            "Restart the workers, and run this again."
        )
    for path in wanted.army_files:
        load_army(path)
    for files in parts.values():
        _in_use.update({path: files[path] for path in files if path not in wanted.army_files})


def _is_stale(file: tuple[Path, str]) -> bool:
    path, digest = file
    return _in_use.get(path, digest) != digest


def _parts(agents: tuple[str, ...], army_files: tuple[Path, ...]) -> dict[str, Digests]:
    files = {PROGRAM: _program_files()}
    for bot in filter(is_bot, agents):
        files[f"the bot {bot}"] = files_of_module(bot.partition(":")[0])
    for number, path in enumerate(army_files, 1):
        files[f"army file {number}"] = files_of_script(path)
    return {name: {path: _digest(path) for path in paths} for name, paths in files.items()}


def _program_files() -> list[Path]:
    root = Path(spearhead.__file__).parent
    return [
        path
        for path in root.rglob("*")
        if path.suffix in (".py", ".json", ".toml", ".npz")
        and path.relative_to(root).parts[0] not in _NO_PART_IN_BATTLES
    ]


def _digest(path: Path) -> str:
    try:
        content = path.read_bytes()
    except OSError:
        return ""
    # Git may give each machine its own line ends.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _whole(files: Digests) -> str:
    return hashlib.sha256(" ".join(sorted({*files.values()})).encode()).hexdigest()

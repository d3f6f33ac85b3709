"""A run's folder: what was asked for, a line for each finished battle, and the reports."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from spearhead.analysis.matchups import exports
from spearhead.analysis.matchups.fingerprints import Fingerprints, changed
from spearhead.analysis.matchups.playing import Played
from spearhead.analysis.matchups.report import report
from spearhead.analysis.matchups.study import Study
from spearhead.analysis.matchups.tally import Tally
from spearhead.engine.grammar import listed
from spearhead.errors import BadInputError

FORMAT = 2
SETTINGS, JOURNAL, REPORT = "run.json", "battles.jsonl", "report.html"

_WRITERS = {
    "matchups.json": lambda tally: json.dumps(exports.to_json(tally), indent=1) + "\n",
    "matchups.csv": exports.pairings_csv,
    "units.csv": exports.units_csv,
    REPORT: report,
}
_LINE = TypeAdapter(tuple[int, Played])


class _Stored(BaseModel):
    """What `run.json` has besides the study's settings. Format 1 has only the first two."""

    format: int
    army_files: list[str]
    fingerprints: dict[str, str] = {}
    unverified: int = 0


class Folder:
    """Opening one starts a run there, or takes up the same run. Any other run is refused.

    Battles that other code played are moved to a folder within, and `notice` says so.
    """

    def __init__(self, path: Path, study: Study, code: Fingerprints) -> None:
        self.path, self._study, self._code = path, study, code
        self.notice: str | None = None
        self.unverified = 0
        with self._explaining_errors():
            path.mkdir(parents=True, exist_ok=True)
            if (path / SETTINGS).exists():
                self._take_up(self._stored_run())
            else:
                self._start_run()

    def _start_run(self) -> None:
        if clashes := self._results():
            raise BadInputError(
                f"{self.path} has {listed(clashes)} but no {SETTINGS}. Choose another folder."
            )
        self._write_settings()

    def _results(self) -> list[str]:
        return [name for name in (JOURNAL, *_WRITERS) if (self.path / name).exists()]

    def _stored_run(self) -> _Stored:
        try:
            settings = dict(json.loads((self.path / SETTINGS).read_bytes()))
            if settings["format"] > FORMAT:
                raise BadInputError(f"{self.path} was written by a later release of spearhead.")
            stored = _Stored.model_validate(settings)
        except BadInputError:
            raise
        except (ValueError, TypeError, KeyError):
            raise BadInputError(f"{self.path / SETTINGS} is not the settings of a run.") from None
        wanted = _settings(self._study)
        differing = [name for name, value in wanted.items() if settings.get(name) != value]
        if len(stored.army_files) != len(self._study.army_files):
            differing.append("army_files")
        if differing:
            raise BadInputError(
                f"{self.path} holds a different run: it differs in {listed(differing)}. "
                f"Give the settings in its {SETTINGS}, or choose another folder."
            )
        return stored

    def _take_up(self, stored: _Stored) -> None:
        if stored.format == 1:  # Of all the code, it tells only of the army files.
            changes = ["an army file"] * (stored.army_files != _army_digests(self._study))
        else:
            changes = changed(self._code, stored.fingerprints)
        if changes:
            self._set_aside(changes)
            self._write_settings()
        elif stored.format == 1:
            self.unverified = len(dict(self.finished()))
            self._write_settings()
        else:
            self.unverified = stored.unverified

    def _set_aside(self, changes: list[str]) -> None:
        if JOURNAL not in self._results():
            return
        folders = (self.path / f"earlier-{number}" for number in count(1))
        aside = next(folder for folder in folders if not folder.exists())
        aside.mkdir()
        shutil.copy(self.path / SETTINGS, aside)
        for name in self._results():
            (self.path / name).rename(aside / name)
        self.notice = (
            f"Starting afresh, as there is a change to {listed(changes)}. "
            f"The earlier results are in {aside}."
        )

    def _write_settings(self) -> None:
        stored = _Stored(
            format=FORMAT,
            army_files=_army_digests(self._study),
            fingerprints=dict(self._code.parts),
            unverified=self.unverified,
        )
        settings = _settings(self._study) | stored.model_dump()
        self._write(SETTINGS, json.dumps(settings, indent=1) + "\n")

    def finished(self) -> Iterator[tuple[int, Played]]:
        """The battles kept so far. One whose line was cut short is left to be played again."""
        with self._explaining_errors(), (self.path / JOURNAL).open("a+b") as journal:
            journal.seek(0)
            line = b"\n"
            for line in journal:
                try:
                    number, battle = _LINE.validate_json(line)
                except ValidationError:
                    continue
                if 0 <= number < self._study.battles:
                    yield number, battle
            if not line.endswith(b"\n"):
                journal.write(b"\n")

    def keep(self, number: int, battle: Played) -> None:
        with self._explaining_errors(), (self.path / JOURNAL).open("ab") as journal:
            journal.write(_LINE.dump_json((number, battle)) + b"\n")

    def write_reports(self, tally: Tally) -> None:
        with self._explaining_errors():
            for name, writer in _WRITERS.items():
                self._write(name, writer(tally))

    def _write(self, name: str, text: str) -> None:
        """An interruption leaves the old file or the new one, never half of either."""
        draft = self.path / f".{name}.part"
        draft.write_bytes(text.encode())
        draft.replace(self.path / name)

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadInputError(f"Cannot use the folder {self.path}: {error.strerror}.") from error


def _settings(study: Study) -> dict[str, object]:
    """As JSON gives them back."""
    settings = {name: value for name, value in asdict(study).items() if name != "army_files"}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in settings.items()}


def _army_digests(study: Study) -> list[str]:
    """An army's file counts by its content, wherever it is kept."""
    return [hashlib.sha256(path.read_bytes()).hexdigest() for path in study.army_files]

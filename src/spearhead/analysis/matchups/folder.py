"""A run's folder: what was asked for, a line for each finished battle, and the reports."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from spearhead.analysis.matchups import exports
from spearhead.analysis.matchups.playing import Played
from spearhead.analysis.matchups.report import report
from spearhead.analysis.matchups.study import Study
from spearhead.analysis.matchups.tally import Tally
from spearhead.engine.language import listed
from spearhead.errors import BadInputError

FORMAT = 1
SETTINGS, JOURNAL, REPORT = "run.json", "battles.jsonl", "report.html"

_WRITERS = {
    "matchups.json": lambda tally: json.dumps(exports.to_json(tally), indent=1) + "\n",
    "matchups.csv": exports.pairings_csv,
    "units.csv": exports.units_csv,
    REPORT: report,
}
_LINE = TypeAdapter(tuple[int, Played])


class Folder:
    """Opening one starts a run there, or takes up the same run. Any other run is refused."""

    def __init__(self, path: Path, study: Study) -> None:
        self.path, self._study = path, study
        with self._explaining_errors():
            path.mkdir(parents=True, exist_ok=True)
            if (path / SETTINGS).exists():
                self._check_same_run()
            else:
                self._start_run()

    def _start_run(self) -> None:
        if clashes := [name for name in (JOURNAL, *_WRITERS) if (self.path / name).exists()]:
            raise BadInputError(
                f"{self.path} has {listed(clashes)} but no {SETTINGS}. Choose another folder."
            )
        self._write(SETTINGS, json.dumps(_settings(self._study), indent=1) + "\n")

    def _check_same_run(self) -> None:
        try:
            stored = dict(json.loads((self.path / SETTINGS).read_bytes()))
        except (ValueError, TypeError):
            raise BadInputError(f"{self.path / SETTINGS} is not the settings of a run.") from None
        wanted = _settings(self._study)
        if differing := [name for name, value in wanted.items() if stored.get(name) != value]:
            raise BadInputError(
                f"{self.path} holds a different run: it differs in {listed(differing)}. "
                f"Give the settings in its {SETTINGS}, or choose another folder."
            )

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
    """As JSON gives them back. An army's file counts by its content, wherever it is kept."""
    files = [hashlib.sha256(path.read_bytes()).hexdigest() for path in study.army_files]
    settings = {"format": FORMAT, **asdict(study), "army_files": files}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in settings.items()}

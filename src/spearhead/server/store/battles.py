"""Reading and writing battles. Each method is one transaction."""

import json
import logging
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from spearhead.server.refusals import MissingError, UnreadableError
from spearhead.server.store.database import Database
from spearhead.server.store.rows import Listing, Seat, Standing, Step

T = TypeVar("T")
Checkpoint = dict[str, Any]

_LISTING, _STEP, _CHECKPOINT = TypeAdapter(Listing), TypeAdapter(Step), TypeAdapter(Checkpoint)
_PLAIN, _NESTED = ("id", "token", "device", "created", "updated"), ("terms", "seats", "standing")
_COLUMNS = ", ".join(_PLAIN + _NESTED)

log = logging.getLogger(__name__)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Store:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)

    def close(self) -> None:
        self._database.close()

    def add(self, listing: Listing, first: Step, checkpoint: Checkpoint) -> None:
        fields = asdict(listing)
        row = [fields[name] for name in _PLAIN] + [_text(fields[name]) for name in _NESTED]
        with self._database.transaction(writing=True) as connection:
            connection.execute(f"INSERT INTO battles ({_COLUMNS}) VALUES (?,?,?,?,?,?,?,?)", row)
            _add_step(connection, listing.id, 0, _text(vars(first)), _text(checkpoint))

    def listing(self, battle: str) -> Listing:
        with self._database.transaction() as connection:
            return _listing(connection, battle)

    def listings(self) -> list[Listing]:
        """Every battle that can be read, the one last played first."""
        with self._database.transaction() as connection:
            query = f"SELECT {_COLUMNS} FROM battles ORDER BY updated DESC"
            rows = connection.execute(query).fetchall()
        listings = []
        for row in rows:
            try:
                listings.append(_read_listing(row))
            except UnreadableError as error:
                log.warning("Battle %s is left off the list. %s", row[0], error)
        return listings

    def unfinished(self) -> int:
        with self._database.transaction() as connection:
            query = "SELECT count(*) FROM battles WHERE standing LIKE '%\"result\":null%'"
            return int(connection.execute(query).fetchone()[0])

    def reseat(self, battle: str, seating: Callable[[Listing], Sequence[Seat]]) -> Listing:
        with self._database.transaction(writing=True) as connection:
            seats = _text([asdict(seat) for seat in seating(_listing(connection, battle))])
            connection.execute("UPDATE battles SET seats = ? WHERE id = ?", (seats, battle))
            return _listing(connection, battle)

    def delete(self, battle: str) -> None:
        with self._database.transaction(writing=True) as connection:
            connection.execute("DELETE FROM battles WHERE id = ?", (battle,))

    def events(self, battle: str) -> list[dict[str, Any]]:
        with self._database.transaction() as connection:
            steps = _steps(connection, battle, None)
        return [event for step in steps for event in _parsed(_STEP, step).events]

    def history(self, battle: str, upto: int | None = None) -> tuple[list[Step], Checkpoint]:
        """The steps as far as that one, or else all, with the checkpoint that follows them."""
        with self._database.transaction() as connection:
            steps = _steps(connection, battle, upto)
            query = "SELECT checkpoint FROM checkpoints WHERE battle = ? AND number = ?"
            found = connection.execute(query, (battle, len(steps) - 1)).fetchone()
        if found is None:
            raise UnreadableError("The stored battle is damaged: its position is missing.")
        return [_parsed(_STEP, step) for step in steps], _parsed(_CHECKPOINT, found[0])

    def append(
        self,
        battle: str,
        number: int,
        step: Step,
        checkpoint: Checkpoint,
        standing: Standing,
        final: bool,
    ) -> None:
        """A `final` step can never be undone, so the checkpoints before it are dropped."""
        texts = _text(vars(step)), _text(checkpoint)
        with self._database.transaction(writing=True) as connection:
            if final:
                connection.execute("DELETE FROM checkpoints WHERE battle = ?", (battle,))
            _add_step(connection, battle, number, *texts)
            _stand(connection, battle, standing)

    def rewind(self, battle: str, number: int, standing: Standing) -> None:
        """Forget every step after that one."""
        with self._database.transaction(writing=True) as connection:
            _forget_after(connection, battle, number)
            _stand(connection, battle, standing)

    def restart(self, battle: str, first: Step, checkpoint: Checkpoint) -> None:
        """Replace all the steps with one."""
        with self._database.transaction(writing=True) as connection:
            _forget_after(connection, battle, -1)
            _add_step(connection, battle, 0, _text(vars(first)), _text(checkpoint))


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _listing(connection: sqlite3.Connection, battle: str) -> Listing:
    row = connection.execute(f"SELECT {_COLUMNS} FROM battles WHERE id = ?", (battle,)).fetchone()
    if row is None:
        raise MissingError("There is no such battle. It may have been deleted.")
    return _read_listing(row)


def _read_listing(row: Sequence[str]) -> Listing:
    fields = dict(zip(_PLAIN + _NESTED, row, strict=True))
    try:
        return _LISTING.validate_python(fields | {n: json.loads(fields[n]) for n in _NESTED})
    except ValueError as error:
        raise UnreadableError("The stored battle is damaged: its seats are unreadable.") from error


def _steps(connection: sqlite3.Connection, battle: str, upto: int | None) -> list[str]:
    query = "SELECT number, step FROM steps WHERE battle = ? ORDER BY number LIMIT ?"
    rows = connection.execute(query, (battle, -1 if upto is None else upto + 1)).fetchall()
    if not rows or rows[-1][0] != len(rows) - 1:
        raise UnreadableError("The stored battle is damaged: a step is missing.")
    return [step for _, step in rows]


def _parsed(kind: TypeAdapter[T], text: str) -> T:
    try:
        return kind.validate_json(text)
    except ValidationError as error:
        raise UnreadableError("The stored battle is damaged: a step is unreadable.") from error


def _add_step(
    connection: sqlite3.Connection, battle: str, number: int, step: str, checkpoint: str
) -> None:
    connection.execute("INSERT INTO steps VALUES (?, ?, ?)", (battle, number, step))
    connection.execute("INSERT INTO checkpoints VALUES (?, ?, ?)", (battle, number, checkpoint))


def _forget_after(connection: sqlite3.Connection, battle: str, number: int) -> None:
    for table in ("steps", "checkpoints"):
        connection.execute(f"DELETE FROM {table} WHERE battle = ? AND number > ?", (battle, number))


def _stand(connection: sqlite3.Connection, battle: str, standing: Standing) -> None:
    query = "UPDATE battles SET standing = ?, updated = ? WHERE id = ?"
    connection.execute(query, (_text(vars(standing)), now(), battle))

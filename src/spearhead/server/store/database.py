"""Opening the database, and changing it whole or not at all."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spearhead.server.refusals import UnreadableError

FILE_NAME = "battles.sqlite3"

# The statements that take a database from each format to the next. Add to it; never edit it.
_MIGRATIONS = (
    (
        """CREATE TABLE battles (
            id TEXT PRIMARY KEY, token TEXT NOT NULL, device TEXT NOT NULL,
            created TEXT NOT NULL, updated TEXT NOT NULL,
            terms TEXT NOT NULL, seats TEXT NOT NULL, standing TEXT NOT NULL
        )""",
        """CREATE TABLE steps (
            battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE, number INTEGER NOT NULL,
            step TEXT NOT NULL, PRIMARY KEY (battle, number)
        )""",
        """CREATE TABLE checkpoints (
            battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE, number INTEGER NOT NULL,
            checkpoint TEXT NOT NULL, PRIMARY KEY (battle, number)
        )""",
    ),
)
FORMAT = len(_MIGRATIONS)
_APPLICATION_ID = int.from_bytes(b"SPHD")


class Database:
    """One connection, which threads take turns with."""

    def __init__(self, folder: Path) -> None:
        self.path, self._lock = folder / FILE_NAME, threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It holds the seats' tokens.
            self._connection = sqlite3.connect(
                self.path, check_same_thread=False, isolation_level=None
            )
        except (OSError, sqlite3.Error) as error:
            raise UnreadableError(f"Battles cannot be kept in {folder}: {error}.") from error
        try:
            self._prepare()
        except UnreadableError:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """What is written here is on the disk once the block has ended."""
        with self._explained(), self._lock, self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError as error:
            raise UnreadableError("The battle was changed or deleted elsewhere.") from error
        except sqlite3.OperationalError as error:
            raise UnreadableError(f"{self.path} cannot be used: {error}.") from error
        except sqlite3.DatabaseError as error:
            advice = "Move it away, or choose another folder with --data-dir"
            raise UnreadableError(f"{self.path} is damaged: {error}. {advice}.") from error

    def _prepare(self) -> None:
        with self.transaction() as connection:
            found = self._format(connection)
        with self._explained():
            for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self._connection.execute(f"PRAGMA {setting}")
        if found < FORMAT:
            self._migrate()

    def _migrate(self) -> None:
        with self.transaction(writing=True) as connection:
            for statements in _MIGRATIONS[self._format(connection) :]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {FORMAT}")

    def _format(self, connection: sqlite3.Connection) -> int:
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if found > FORMAT:
            raise UnreadableError(
                f"{self.path} was written by a newer spearhead: it has format {found}, and this "
                f"version reads up to {FORMAT}. Upgrade, or choose another folder with --data-dir."
            )
        if tables and owner != _APPLICATION_ID:
            raise UnreadableError(f"{self.path} is some other program's database.")
        return int(found)

"""Opening the database, changing it whole or not at all, and keeping its file small and whole."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from spearhead.server.refusals import UnreadableError
from spearhead.server.store.migrations import FORMAT, MIGRATIONS

FILE_NAME = "battles.sqlite3"
SPARE_ROOM = "spare-room"

_APPLICATION_ID = int.from_bytes(b"SPHD")
_PRIVATE = 0o600  # These files hold the seats' tokens.
_SETTINGS = (
    "auto_vacuum = INCREMENTAL",
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # Without it, macOS leaves a commit in the drive's cache.
    "foreign_keys = ON",
    "secure_delete = FAST",  # Debian's default writes as much as a deletion frees.
)
_INCREMENTAL = 2
_SPARE_BYTES = 2_000_000
_PAGES_AT_ONCE = 200
_SETTLING_SECONDS = 2


class Database:
    """One connection, which threads take turns with. Text comes back as bytes, to be judged."""

    def __init__(self, folder: Path) -> None:
        self.path, self._spare = folder / FILE_NAME, folder / SPARE_ROOM
        self._lock = threading.RLock()
        self._settling: threading.Timer | None = None
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=_PRIVATE)
            self._connection = sqlite3.connect(
                self.path, check_same_thread=False, isolation_level=None
            )
        except (OSError, sqlite3.Error) as error:
            raise UnreadableError(f"Battles cannot be kept in {folder}: {error}.") from error
        self._connection.text_factory = bytes
        try:
            with self.making_room():
                self._prepare()
        except UnreadableError:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            if self._settling:
                self._settling.cancel()
            self._connection.close()

    @contextmanager
    def transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """What is written here is on the disk once the block has ended."""
        with self._explained(), self._lock, self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
            if writing and self._settling is None:
                self._settling = threading.Timer(_SETTLING_SECONDS, self._settle)
                self._settling.daemon = True
                self._settling.start()

    @contextmanager
    def making_room(self) -> Iterator[None]:
        """Even a deletion writes first, so on a full disk it uses the room of a spare file."""
        with self._lock:
            with suppress(OSError):
                self._spare.unlink()
            self._settle()
            yield
            with suppress(sqlite3.Error, OSError):
                self._shrink()
                self._spare.write_bytes(os.urandom(_SPARE_BYTES))

    def _settle(self) -> None:
        """Move what is new out of the `-wal` file, so that a copy of the main file has it."""
        with self._lock, suppress(sqlite3.Error):
            self._settling = None
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _shrink(self) -> None:
        if self._pragma("auto_vacuum") != _INCREMENTAL:
            self._connection.execute("VACUUM")
        self._settle()
        for _ in range(0, self._pragma("freelist_count"), _PAGES_AT_ONCE):
            self._connection.executescript(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE})")
            self._settle()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise UnreadableError(f"{self.path} cannot be used: {error}.") from error
        except sqlite3.DatabaseError as error:
            advice = "Move it away, or choose another folder with --data-dir"
            raise UnreadableError(f"{self.path} is damaged: {error}. {advice}.") from error

    def _prepare(self) -> None:
        with self.transaction():
            found = self._format()
        with self._explained():
            if 0 < found < FORMAT:
                self._back_up(found)
            for setting in _SETTINGS:
                self._connection.execute(f"PRAGMA {setting}")
        if found < FORMAT:
            self._migrate()

    def _back_up(self, found: int) -> None:
        backup = self.path.with_suffix(f".format-{found}.sqlite3")
        backup.touch(mode=_PRIVATE)
        with closing(sqlite3.connect(backup)) as copy:
            self._connection.backup(copy)

    def _migrate(self) -> None:
        with self.transaction(writing=True) as connection:
            for migration in MIGRATIONS[self._format() :]:
                migration(connection)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {FORMAT}")

    def _format(self) -> int:
        found = self._pragma("user_version")
        (tables,) = self._connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if found > FORMAT:
            raise UnreadableError(
                f"{self.path} was written by a newer spearhead: it has format {found}, and this "
                f"version reads up to {FORMAT}. Upgrade, or choose another folder with --data-dir."
            )
        if tables and self._pragma("application_id") != _APPLICATION_ID:
            raise UnreadableError(f"{self.path} is some other program's database.")
        return found

    def _pragma(self, name: str) -> int:
        return int(self._connection.execute(f"PRAGMA {name}").fetchone()[0])

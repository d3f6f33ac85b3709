"""One server to a data folder. A second finds the first one's address there."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from spearhead.server.refusals import UnreadableError

_LOCK, _ADDRESS = "server.lock", "server-address"
_TRIES, _SECONDS_BETWEEN = 100, 0.1


@contextmanager
def claim(folder: Path) -> Iterator[str | None]:
    """Hold the folder, or else give the address of the server that does."""
    lock = FileLock(folder / _LOCK, blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        running = _lock_or_address(lock, folder)
    except OSError as error:
        raise UnreadableError(f"Battles cannot be kept in {folder}: {error}.") from error
    try:
        yield running
    finally:
        lock.release()


def announce(folder: Path, address: str) -> None:
    with suppress(OSError):  # On a full disk the server must still start, to delete battles.
        (folder / _ADDRESS).write_text(address)


def _lock_or_address(lock: FileLock, folder: Path) -> str | None:
    """The other server may be just starting or just stopping, so this waits a little."""
    for _ in range(_TRIES):
        with suppress(Timeout):
            lock.acquire()
            (folder / _ADDRESS).unlink(missing_ok=True)
            return None
        with suppress(FileNotFoundError):
            if address := (folder / _ADDRESS).read_text():
                return address
        time.sleep(_SECONDS_BETWEEN)
    raise UnreadableError(f"Another spearhead is using {folder}. Stop it, or use --data-dir.")

"""Worker processes that can be killed in mid-task, and that never outlive their parent."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import closing, contextmanager
from multiprocessing import resource_tracker, synchronize
from multiprocessing.context import SpawnContext
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool

from spearhead.errors import BadInputError, CutShortError, SpearheadError

T = TypeVar("T")
Item = TypeVar("Item")

MOST_ON_WINDOWS = 61
_QUEUED_FOR_EACH = 16
_WATCH_SECONDS = 0.5


class TaskError(SpearheadError):
    """A task raised. This is sent in place of its own error, which might not unpickle."""


class _Spawning(SpawnContext):
    """Forking is not safe, as the pool has threads.

    Pebble drops its locks before it stops its workers, and one that is just starting would then
    print a traceback. So they are kept here, for as long as the pool is.
    """

    def __init__(self) -> None:
        self._locks: list[synchronize.RLock] = []

    def RLock(self) -> synchronize.RLock:  # noqa: N802
        self._locks.append(lock := super().RLock())
        return lock


class Workers:
    """`count` processes, which all start with the first task. Each calls `prepare` first."""

    def __init__(self, count: int, prepare: Callable[[], object] | None = None) -> None:
        self.count = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
        self._pool = ProcessPool(self.count, 0, _begin, (prepare,), _Spawning())
        self._closing = threading.Lock()

    @property
    def alive(self) -> bool:
        """False once a worker has died unbidden, or after `close`."""
        with _deaf_to_interrupts():  # Asking is what starts it.
            return self._pool.active

    def start(
        self, task: Callable[..., T], arguments: Sequence[object], seconds: float | None = None
    ) -> Future[T]:
        """Call a module's function. After `seconds` at it, its worker is killed and replaced."""
        if not self.alive:
            raise _died()
        future = self._pool.schedule(_guarded, (task, *arguments), timeout=seconds)
        future.add_done_callback(self._stop_if_lost)
        return future

    def result(self, future: Future[T]) -> T:
        """Wait for it. Raises `BadInputError`, `TaskError`, `TimeoutError` or `CutShortError`.

        The last is raised as soon as any task has lost its worker, not only this one.
        """
        while not wait([future], _WATCH_SECONDS).done:
            # A pool that is given up leaves the tasks in its queue unanswered.
            if not self.alive:
                raise _died()
        try:
            return future.result()
        except (ProcessExpired, BrokenExecutor) as error:
            raise _died() from error

    def _stop_if_lost(self, future: Future[T]) -> None:
        if isinstance(future.exception(), ProcessExpired):
            self._pool.stop()  # type: ignore[no-untyped-call]

    def close(self) -> None:
        """Kill the workers, whatever they are doing, and wait until they have gone."""
        with self._closing:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()


def in_workers(
    task: Callable[[Item], T], items: Iterable[Item], count: int
) -> Generator[T, None, None]:
    """Each item's result, in order. Closing the generator kills the workers."""
    with closing(Workers(count)) as workers:
        queued: deque[Future[T]] = deque()
        for item in items:
            queued.append(workers.start(task, (item,)))
            if len(queued) > workers.count * _QUEUED_FOR_EACH:
                yield workers.result(queued.popleft())
        yield from map(workers.result, queued)


def _died() -> CutShortError:
    return CutShortError("A worker process has died: it was killed, crashed or ran out of memory.")


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker started within this is spared Ctrl+C even before it can ask to be."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Left for the pool to start, it would undo the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(prepare: Callable[[], object] | None) -> None:
    # Pebble's own handler is Python, which a task that is stuck in compiled code never reaches.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    if prepare is not None:
        prepare()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _guarded(task: Callable[..., T], *arguments: object) -> T:
    try:
        return task(*arguments)
    except BadInputError as error:
        try:
            pickle.loads(pickle.dumps(error))
        except Exception:  # Pebble would wait for ever for a result that it cannot read.
            raise BadInputError(str(error)) from error
        raise
    except BaseException as error:
        raise TaskError(f"{type(error).__name__}: {error}") from error

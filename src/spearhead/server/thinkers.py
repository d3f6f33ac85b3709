"""The computer thinks in other processes, so that it never holds up another battle."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import TypeVar

from spearhead import agents, records
from spearhead.armies.loading import load_army
from spearhead.engine.decisions import Choice
from spearhead.game import View
from spearhead.geometry.kernel import compile_all
from spearhead.server.store.battles import Checkpoint

T = TypeVar("T")

_MOST_WORKERS = 8
_NICENESS = 5


class Thinkers:
    """A worker starts only when all the others are busy."""

    def __init__(self, armies: Sequence[Path]) -> None:
        self._armies = tuple(armies)
        self._pool: ProcessPoolExecutor | None = None
        # Nothing is ever sent down this pipe. The workers end when the server lets go of it.
        self._lifeline, self._hold = multiprocessing.Pipe(duplex=False)

    async def warm_up(self) -> None:
        """A worker compiles the kernels, if they need it, so that the server only loads them."""
        await self.run(compile_all)
        await asyncio.to_thread(compile_all)

    async def choose(self, checkpoint: Checkpoint, player: int, level: str, seed: int) -> Choice:
        return await self.run(_choose, checkpoint, player, level, seed)

    async def suggest(self, checkpoint: Checkpoint, player: int) -> agents.Suggestion:
        return await self.run(_suggest, checkpoint, player)

    def close(self) -> None:
        self._hold.close()
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        """Call a module's function in a worker."""
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            given = (self._armies, self._lifeline)
            self._pool = ProcessPoolExecutor(_MOST_WORKERS, context, _begin, given)
        pool = self._pool
        try:
            with _deaf_to_interrupts():
                future = pool.submit(task, *arguments)
            return await asyncio.wrap_future(future)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker started within this is spared Ctrl+C even before it can ask to be."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin(armies: Sequence[Path], lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_server, args=(lifeline,), daemon=True).start()
    for path in armies:
        load_army(path)


def _end_with_the_server(lifeline: Connection) -> None:
    wait([lifeline])
    os._exit(0)


def _view(checkpoint: Checkpoint, player: int) -> View:
    return records.restore(checkpoint, [], [], []).game.view(player)


def _choose(checkpoint: Checkpoint, player: int, level: str, seed: int) -> Choice:
    return agents.make_agent(level, seed).choose(_view(checkpoint, player))


def _suggest(checkpoint: Checkpoint, player: int) -> agents.Suggestion:
    return agents.suggest(_view(checkpoint, player))

"""The computer thinks in other processes, so that it never holds up another battle."""

import asyncio
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from spearhead import agents, records
from spearhead.agents.base import pending
from spearhead.analysis.workers import TaskError, Workers
from spearhead.armies.loading import load_army
from spearhead.engine.decisions import Choice
from spearhead.errors import BadInputError, CutShortError, SpearheadError
from spearhead.game import View
from spearhead.geometry.kernel import compile_all, plain_meanwhile
from spearhead.server.store.battles import Checkpoint

T = TypeVar("T")

LONGEST_THOUGHT: float = 120
"""Seconds for a choice or a suggestion, from when a worker takes it up."""

MOST_WORKERS = 4
_NICENESS = 5

# A bot's own error could name a card in its hand, so that is left to the cause, for the log.
_FAILED = "The computer failed with an error."


class ThinkingError(SpearheadError):
    """A task failed, ran out of time or lost its worker. The message is for a player."""


class ComputerWorkers:
    """A worker starts only when all the others are busy. Cancelling a call kills its worker."""

    def __init__(self, armies: Sequence[Path], quick_hints: bool = False) -> None:
        self._prepare, self._quick_hints = partial(_prepare, tuple(armies)), quick_hints
        # Pebble starts all of a pool's processes at once, so each of ours is a pool of one.
        self._idle: list[Workers] = []
        self._busy: set[Workers] = set()
        self._places, self._suggesting = asyncio.Semaphore(MOST_WORKERS), asyncio.Lock()
        self._waiters = ThreadPoolExecutor(2 * MOST_WORKERS)
        self._compiling = False

    async def warm_up(self) -> None:
        """One worker compiles the kernels, and until then every process plays on without them."""
        self._compiling = True
        with plain_meanwhile():
            try:
                await self.run(compile_all)
            finally:
                self._compiling = False
            await asyncio.to_thread(compile_all)

    async def choose(self, checkpoint: Checkpoint, player: int, level: str, seed: int) -> Choice:
        """A legal choice, or `ThinkingError`."""
        return await self._think(_choose, checkpoint, player, level, seed)

    async def suggest(self, checkpoint: Checkpoint, player: int, quick: bool) -> agents.Suggestion:
        """Hard's advice, or else Normal's. Quick ones take turns, and need no second worker."""
        if not (quick or self._quick_hints):
            return await self._think(_advise, agents.hint, checkpoint, player)
        async with self._suggesting:
            return await self._think(_advise, agents.suggest, checkpoint, player)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        for worker in list(self._busy):
            worker.close()

    async def run(
        self, task: Callable[..., T], *arguments: object, seconds: float | None = None
    ) -> T:
        """Call a module's function in a worker. Its `BadInputError` is passed on as it is."""
        async with self._places:
            if self._compiling:
                task, arguments = _without_compiling, (task, *arguments)
            try:
                return await self._in_a_worker(task, arguments, seconds)
            except TaskError as error:
                raise ThinkingError(_FAILED) from error
            except TimeoutError as error:
                message = f"The computer had no answer after {seconds:g} seconds."
                raise ThinkingError(message) from error
            except CutShortError as error:
                raise ThinkingError("The computer's process stopped while it thought.") from error

    async def _think(self, task: Callable[..., T], *arguments: object) -> T:
        try:
            return await self.run(task, *arguments, seconds=LONGEST_THOUGHT)
        except BadInputError as error:  # The bot is missing, or its answer was refused.
            raise ThinkingError(_FAILED) from error

    async def _in_a_worker(
        self, task: Callable[..., T], arguments: Sequence[object], seconds: float | None
    ) -> T:
        worker, in_thread = self._free_worker(), asyncio.get_running_loop().run_in_executor
        self._busy.add(worker)
        try:
            future = worker.start(task, arguments, seconds)
            return await in_thread(self._waiters, worker.result, future)
        except asyncio.CancelledError:
            # Its place stays taken until the process has gone.
            await asyncio.to_thread(worker.close)
            raise
        finally:
            self._busy.remove(worker)
            self._idle.append(worker)

    def _free_worker(self) -> Workers:
        while self._idle:
            worker = self._idle.pop()
            if worker.alive:
                return worker
            worker.close()
        return Workers(1, self._prepare)


def _prepare(armies: Sequence[Path]) -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    for path in armies:
        load_army(path)


def _without_compiling(task: Callable[..., T], *arguments: object) -> T:
    with plain_meanwhile():
        return task(*arguments)


def _view(checkpoint: Checkpoint, player: int) -> View:
    return records.restore(checkpoint).game.view(player)


def _choose(checkpoint: Checkpoint, player: int, level: str, seed: int) -> Choice:
    view = _view(checkpoint, player)
    return pending(view).accept(agents.make_agent(level, seed).choose(view))


def _advise(
    adviser: Callable[[View], agents.Suggestion], checkpoint: Checkpoint, player: int
) -> agents.Suggestion:
    return adviser(_view(checkpoint, player))

"""Long sums are done in the workers' processes, one at a time, so that battles come first."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from spearhead.server.refusals import TooManyError
from spearhead.server.workers import ComputerWorkers

T = TypeVar("T")


class Queue:
    def __init__(self, workers: ComputerWorkers, longest: int) -> None:
        self._workers, self._turn = workers, asyncio.Lock()
        self._places = asyncio.Semaphore(longest)

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        if self._places.locked():
            raise TooManyError("The server is busy with other sums. Try again in a moment.")
        async with self._places, self._turn:
            return await self._workers.run(task, *arguments)

"""The computer's turns in one battle. When it fails twice it stops, and says why."""

import asyncio
import logging
from asyncio import sleep
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import NamedTuple

from spearhead.agents import LEVELS
from spearhead.agents.search.agent import SECONDS_FOR_A_CARD
from spearhead.analysis.seeds import agent_seed
from spearhead.engine.decisions import ASK, Choice
from spearhead.errors import SpearheadError
from spearhead.server.match import Match
from spearhead.server.store import Checkpoint
from spearhead.server.workers import ComputerWorkers, ThinkingError

VEIL_SECONDS = 0.2
"""Wherever it might hold a card to play, it takes a whole number of these, held or not.

For Hard they are longer, by the time that it takes over a card.
"""

_FAULT = "The computer's choice could not be played. The server's log says why."

log = logging.getLogger(__name__)


class Task(NamedTuple):
    """A decision of the computer's, apart from its match, which may move on meanwhile."""

    decision_id: str
    checkpoint: Checkpoint
    player: int
    level: str
    seed: int
    only: Choice
    veiled: bool

    @classmethod
    def pending_in(cls, match: Match) -> "Task | None":
        decision, listing = match.decision, match.listing
        if decision is None or not match.computer_to_play:
            return None
        player = decision.player
        return cls(
            match.decision_id,
            match.checkpoint,
            player,
            listing.seats[player].level or "",
            agent_seed(listing.terms.seed, player, len(match.steps)),
            decision.only(),
            decision.veiled and listing.faces_a_person(player),
        )


class Computer:
    def __init__(self, workers: ComputerWorkers, levels: dict[str, str]) -> None:
        self._workers, self._levels = workers, levels
        self._thought: asyncio.Task[Choice] | None = None

    def forget(self) -> None:
        """Stop thinking about a decision that has gone, or that nobody is waiting for."""
        if self._thought:
            self._thought.cancel()

    async def play(
        self,
        next_task: Callable[[], Awaitable[Task | None]],
        answer: Callable[[Task, Choice], Awaitable[None]],
    ) -> str | None:
        """Play for as long as there is a task. Gives the reason, if it had to stop early."""
        failed = False
        while task := await next_task():
            self._thought = thought = asyncio.create_task(self._think(task))
            try:
                await asyncio.wait([thought])
                if not thought.cancelled():
                    await answer(task, thought.result())
                failed = False
            except Exception as error:
                log.exception("The agent %s could not play.", task.level)
                if failed:
                    return str(error) if isinstance(error, SpearheadError) else _FAULT
                failed = True
        return None

    async def _think(self, task: Task) -> Choice:
        if task.level not in self._levels:
            raise ThinkingError(f"The server was started without --agent {task.level}.")
        began, choice = monotonic(), task.only
        if choice is ASK:
            choice = await self._workers.choose(task.checkpoint, task.player, task.level, task.seed)
        if task.veiled and VEIL_SECONDS:
            veil = VEIL_SECONDS + SECONDS_FOR_A_CARD * (task.level == LEVELS["Hard"])
            await sleep(veil - (monotonic() - began) % veil)
        return choice

"""A battle that someone is connected to. It does one thing at a time, off the event loop."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from spearhead.engine.decisions import Choice, Decision
from spearhead.server import messages
from spearhead.server import outbound as out
from spearhead.server.advice import trials
from spearhead.server.audience import Guest, updates
from spearhead.server.catalogue import DEFAULT_LEVEL, computer_name
from spearhead.server.computer import Computer, Task
from spearhead.server.match import Match
from spearhead.server.refusals import ForbiddenError, StaleError
from spearhead.server.store import Listing
from spearhead.server.workers import ComputerWorkers

T = TypeVar("T")


class Room:
    """`stopped` says why the computer has stopped, until a player has it go on."""

    def __init__(self, match: Match, workers: ComputerWorkers, levels: dict[str, str]) -> None:
        self.match, self._workers, self._levels = match, workers, levels
        self.guests: list[Guest] = []
        self.stopped: str | None = None
        self._turn = asyncio.Lock()
        self._computer = Computer(workers, levels)
        self._playing: asyncio.Task[None] | None = None

    async def enter(self, guest: Guest) -> None:
        self.guests.append(guest)
        await self._change(lambda: None)

    async def leave(self, guest: Guest) -> None:
        self.guests.remove(guest)
        await self._change(lambda: None)

    async def reseat(self, listing: Listing) -> None:
        await self._change(lambda: setattr(self.match, "listing", listing))

    async def handle(self, guest: Guest, request: messages.Request) -> out.Reply:
        match request:
            case messages.Answer():
                await self._change(lambda: self._answer(guest, request))
            case messages.Undo():
                await self._change(lambda: self._undo(guest))
            case messages.Resume():
                await self._change(lambda: self._resume(guest, request))
            case messages.Suggest():
                return await self._suggest(guest, request)
            case _:
                return await self._read(lambda: self._advise(guest, request))
        return out.Done()

    async def _read(self, work: Callable[[], T]) -> T:
        async with self._turn:
            return await asyncio.to_thread(work)

    async def _change(self, work: Callable[[], None]) -> None:
        """Do the work, and tell every guest how things then stand."""
        async with self._turn:
            guests, asked = list(self.guests), self.match.decision_id
            try:
                self._tell(guests, await asyncio.to_thread(self._told_after, work, guests))
            except Exception:
                if self.match.decision_id != asked:  # It failed, and was reloaded from the disk.
                    self._tell(guests, await asyncio.to_thread(self._updates, guests))
                raise
            finally:
                if self.match.decision_id != asked or not self.guests:
                    self._computer.forget()
                if self._playing is None and self._task():
                    self._playing = asyncio.create_task(self._play_computer())

    def _told_after(self, work: Callable[[], None], guests: list[Guest]) -> list[str]:
        work()
        return self._updates(guests)

    def _updates(self, guests: list[Guest]) -> list[str]:
        return updates(self.match, guests, self.stopped) if guests else []

    @staticmethod
    def _tell(guests: list[Guest], texts: list[str]) -> None:
        for guest, text in zip(guests, texts, strict=True):
            guest.send(text)

    def _answer(self, guest: Guest, request: messages.Answer) -> None:
        decision = self.match.pending(guest.players, request.decision)
        self.match.answer(decision, request.choice, request.automatic)

    def _undo(self, guest: Guest) -> None:
        self.match.undo(guest.players)
        self.stopped = None

    def _resume(self, guest: Guest, request: messages.Resume) -> None:
        match = self.match
        if not guest.takes_part:
            raise ForbiddenError("A spectator cannot play.")
        if request.how == "accept":
            return match.go_on()
        if self.stopped is None or match.decision is None:
            raise StaleError("The computer has not stopped.")
        if request.how == "substitute":
            player = match.decision.player
            match.listing = match.store.amend(
                match.listing.id, lambda listing: self._substituted(listing, player)
            )
        self.stopped = None
        return None

    def _substituted(self, listing: Listing, player: int) -> Listing:
        seats, name = list(listing.seats), computer_name(self._levels[DEFAULT_LEVEL])
        seats[player] = replace(seats[player], level=DEFAULT_LEVEL, name=name)
        return replace(listing, seats=tuple(seats), terms=replace(listing.terms, substituted=True))

    def _advise(self, guest: Guest, question: messages.Question) -> out.Advice:
        player = guest.viewer
        if not isinstance(question, messages.Preview) or question.unit is None:
            player = self.match.pending(guest.players, question.decision).player
        return self.match.adviser.answer(player, question)

    async def _suggest(self, guest: Guest, request: messages.Suggest) -> out.Suggestion:
        def pending() -> Decision:
            return self.match.pending(guest.players, request.decision)

        async with self._turn:
            checkpoint, player = self.match.checkpoint, pending().player
        choice, reason = await self._workers.suggest(checkpoint, player, request.quick)
        trial = await self._read(lambda: trials.judged(pending(), choice))
        return {"choice": choice, "reason": reason, "models": trial["models"]}

    def _task(self) -> Task | None:
        """The computer plays only while someone is there to see it."""
        return Task.pending_in(self.match) if self.guests and not self.stopped else None

    async def _play_computer(self) -> None:
        async def next_task() -> Task | None:
            async with self._turn:
                return self._task()

        try:
            reason = await self._computer.play(next_task, self._answer_for_computer)
            if reason:
                await self._change(lambda: self._stop(reason))
        finally:
            self._playing = None

    def _stop(self, reason: str) -> None:
        self.stopped = reason if self.match.computer_to_play else None

    async def _answer_for_computer(self, task: Task, choice: Choice) -> None:
        def play() -> None:
            match = self.match
            if self.guests and match.decision and match.decision_id == task.decision_id:
                match.answer(match.decision, choice)

        await self._change(play)

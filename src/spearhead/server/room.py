"""A battle that someone is connected to. It does one thing at a time, off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from spearhead.engine.decisions import Choice, ChoiceError, Decision
from spearhead.server import messages
from spearhead.server.advice import trials
from spearhead.server.audience import Guest, updates
from spearhead.server.catalogue import DEFAULT_LEVEL
from spearhead.server.display import Json
from spearhead.server.match import Match
from spearhead.server.store import Listing
from spearhead.server.thinkers import Thinkers

T = TypeVar("T")

_LONGEST_THOUGHT = 120
_STUCK = "The computer's choice could not be played. The server's log says why."

log = logging.getLogger(__name__)


class Room:
    def __init__(self, match: Match, thinkers: Thinkers, levels: dict[str, str]) -> None:
        self.match, self._thinkers, self._levels = match, thinkers, levels
        self.guests: list[Guest] = []
        self._turn = asyncio.Lock()
        self._computer: asyncio.Task[None] | None = None

    async def enter(self, guest: Guest) -> None:
        self.guests.append(guest)
        await self._change(lambda: None)

    async def leave(self, guest: Guest) -> None:
        self.guests.remove(guest)
        await self._change(lambda: None)

    async def reseat(self, listing: Listing) -> None:
        await self._change(lambda: setattr(self.match, "listing", listing))

    async def handle(self, guest: Guest, request: messages.Request) -> Json:
        match request:
            case messages.Answer():
                await self._change(lambda: self._answer(guest, request))
            case messages.Undo():
                await self._change(lambda: self._undo(guest))
            case messages.Suggest():
                return await self._suggest(guest, request.decision)
            case _:
                return await self._read(lambda: self._advise(guest, request))
        return {}

    async def _read(self, work: Callable[[], T]) -> T:
        async with self._turn:
            return await asyncio.to_thread(work)

    async def _change(self, work: Callable[[], None]) -> None:
        """Do the work, and tell every guest how things then stand."""
        async with self._turn:
            guests, asked = list(self.guests), self.match.decision_id
            try:
                texts = await asyncio.to_thread(self._told_after, work, guests)
            except Exception:
                if self.match.decision_id != asked:  # It failed, and was reloaded from the disk.
                    self._tell(guests, await asyncio.to_thread(updates, self.match, guests))
                raise
            self._tell(guests, texts)
            if guests and self.match.computer_to_play and self._computer is None:
                self._computer = asyncio.create_task(self._play_computer())

    def _told_after(self, work: Callable[[], None], guests: list[Guest]) -> list[str]:
        work()
        return updates(self.match, guests) if guests else []

    @staticmethod
    def _tell(guests: list[Guest], texts: list[str]) -> None:
        for guest, text in zip(guests, texts, strict=True):
            guest.send(text)

    def _answer(self, guest: Guest, request: messages.Answer) -> None:
        decision = self.match.pending(guest.players, request.decision)
        self.match.answer(decision, request.choice, request.automatic)

    def _undo(self, guest: Guest) -> None:
        self.match.undo(guest.players)

    def _advise(self, guest: Guest, question: messages.Question) -> Json:
        player = guest.viewer
        if not isinstance(question, messages.Preview) or question.unit is None:
            player = self.match.pending(guest.players, question.decision).player
        return self.match.adviser.answer(player, question)

    async def _suggest(self, guest: Guest, decision_id: str) -> Json:
        def pending() -> Decision:
            return self.match.pending(guest.players, decision_id)

        async with self._turn:
            checkpoint, player = self.match.checkpoint, pending().player
        choice, reason = await self._thinkers.suggest(checkpoint, player)
        trial = await self._read(lambda: trials.judged(pending(), choice))
        return {"choice": choice, "reason": reason, "models": trial["models"]}

    async def _play_computer(self) -> None:
        """It plays only while someone is there to see it."""
        try:
            while await self._computer_decides():
                pass
        except Exception:
            log.exception("The computer could not play in battle %s.", self.match.listing.id)
            await self._read(lambda: setattr(self.match, "note", _STUCK))
            await self._change(lambda: None)
        finally:
            self._computer = None

    async def _computer_decides(self) -> bool:
        match = self.match
        async with self._turn:
            decision, asked = match.game.decision, match.decision_id
            if decision is None or not (self.guests and match.computer_to_play):
                return False
            checkpoint, seed = match.checkpoint, match.listing.terms.seed + len(match.steps)
        choice = await self._thought(checkpoint, decision.player, seed)

        def play() -> None:
            if self.guests and match.decision_id == asked:
                self._play(decision, choice)

        await self._change(play)
        return True

    async def _thought(self, checkpoint: Json, player: int, seed: int) -> Choice:
        """The agent's choice or, if it gives none, something that no decision accepts."""
        level = self.match.listing.seats[player].level
        if level is None or level not in self._levels:
            level = DEFAULT_LEVEL
        try:
            thinking = self._thinkers.choose(checkpoint, player, level, seed)
            return await asyncio.wait_for(thinking, _LONGEST_THOUGHT)
        except Exception as error:
            log.exception("The agent %s failed.", level)
            return error

    def _play(self, decision: Decision, choice: Choice) -> None:
        try:
            self.match.answer(decision, choice)
        except ChoiceError as error:
            log.warning("The computer takes a plain choice in place of its own. %s", error)
            self.match.answer(decision, decision.default())

"""Opens a room for each battle that someone is connected to, and closes it after the last."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from spearhead.server.archive import Archive
from spearhead.server.audience import FINAL, Guest
from spearhead.server.match import Match
from spearhead.server.refusals import MissingError, TooManyError
from spearhead.server.room import Room
from spearhead.server.settings import Settings
from spearhead.server.store import Listing, Store
from spearhead.server.workers import ComputerWorkers


class Lobby:
    def __init__(self, settings: Settings) -> None:
        self.settings, self._store = settings, Store(settings.data_dir)
        self.archive, self.workers = (
            Archive(settings, self._store),
            ComputerWorkers(settings.armies, settings.quick_hints),
        )
        self._rooms: dict[str, Room] = {}
        self._doors: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._visitors: Counter[str] = Counter()

    def close(self) -> None:
        self.workers.close()
        self._store.close()

    @asynccontextmanager
    async def visit(self, battle: str, token: str | None) -> AsyncIterator[tuple[Room, Guest]]:
        listing = await asyncio.to_thread(self._store.listing, battle)
        guest = Guest.holding(listing, token)
        async with self._room(listing) as room:
            self._admit(room, guest)
            try:
                await room.enter(guest)
                yield room, guest
            finally:
                await room.leave(guest)

    async def reseat(self, listing: Listing) -> None:
        if room := self._rooms.get(listing.id):
            await room.reseat(listing)

    def dismiss(self, battle: str) -> None:
        if room := self._rooms.get(battle):
            for guest in room.guests:
                guest.dismiss("This battle has been deleted.", FINAL + MissingError.status)

    @asynccontextmanager
    async def _room(self, listing: Listing) -> AsyncIterator[Room]:
        battle, most = listing.id, self.settings.limits.open_battles
        if battle not in self._visitors and len(self._visitors) >= most:
            raise TooManyError(f"This server already has {most} battles open. Try again later.")
        self._visitors[battle] += 1
        try:
            async with self._doors[battle]:
                if battle not in self._rooms:
                    match = await asyncio.to_thread(Match, self._store, listing)
                    self._rooms[battle] = Room(match, self.workers, self.archive.levels)
            yield self._rooms[battle]
        finally:
            self._visitors[battle] -= 1
            if not self._visitors[battle]:
                del self._visitors[battle], self._doors[battle]
                self._rooms.pop(battle, None)

    def _admit(self, room: Room, guest: Guest) -> None:
        """Spectators are counted apart, so that they can never crowd a player out."""
        limits = self.settings.limits
        most = limits.sockets_a_seat if guest.players else limits.spectators
        if len([other for other in room.guests if other.players == guest.players]) >= most:
            what = "windows on this seat" if guest.players else "spectators"
            raise TooManyError(f"This battle already has {most} {what}.")

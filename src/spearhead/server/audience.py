"""Who is connected to a battle, and what each of them is shown."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic_core import to_json

from spearhead import records
from spearhead.server import outbound as out
from spearhead.server.advice.previews import forecast
from spearhead.server.display.board import board_json, hand_json, player_json
from spearhead.server.display.decisions import decision_json
from spearhead.server.display.faction_colours import heraldry_json
from spearhead.server.display.listings import seats_json, terms_json
from spearhead.server.match import Match
from spearhead.server.store import Listing

_LONGEST_BACKLOG = 500


@dataclass(eq=False)
class Guest:
    """One connection. It has been `told` that many events. In its `outbox`, a number closes it."""

    players: tuple[int, ...]
    confidant: int | None
    is_creator: bool
    viewer: int | None
    told: int = 0
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)

    @classmethod
    def holding(cls, listing: Listing, token: str | None) -> "Guest":
        players = listing.players_of(token)
        viewer = players[0] if players else None
        return cls(players, listing.confidant(token), listing.is_creator(token), viewer)

    @property
    def takes_part(self) -> bool:
        """Whoever set two computers playing holds no seat, but is more than a spectator."""
        return bool(self.players) or self.is_creator

    def send(self, text: str) -> None:
        if self.outbox.qsize() < _LONGEST_BACKLOG:
            self.outbox.put_nowait(text)
        elif self.outbox.qsize() == _LONGEST_BACKLOG:
            self.outbox.put_nowait(TRY_AGAIN_LATER)

    def dismiss(self, reason: str, code: int) -> None:
        self.outbox.put_nowait(encoded(out.Closed(type="closed", error=reason)))
        self.outbox.put_nowait(code)


TRY_AGAIN_LATER = 1013
FINAL = 4000
"""A close code is this plus the HTTP status, where connecting again would not help."""


def encoded(message: Mapping[str, object]) -> str:
    return to_json(message).decode()


def updates(match: Match, guests: Sequence[Guest], stopped: str | None = None) -> list[str]:
    """For each guest, the view and the events that it has not yet been told."""
    shared: out.SharedView = {
        **terms_json(match.listing),
        **board_json(match.game),
        "note": match.note or stopped,
        "paused": _pause(match, stopped),
        "waiting": _waiting(match),
        "spectators": len([guest for guest in guests if not guest.players]),
    }
    seats = _seats(match, guests)
    return [_update(match, guest, shared, seats) for guest in guests]


def _update(match: Match, guest: Guest, shared: out.SharedView, seats: list[out.Player]) -> str:
    log = match.game.log
    since, guest.told = min(guest.told, len(log)), len(log)
    events = [records.event_json(event.seen_by(guest.confidant)) for event in log[since:]]
    seats = [
        {**shown, "invite": seat.invite if guest.is_creator and seat.token is None else None}
        for shown, seat in zip(seats, match.listing.seats, strict=True)
    ]
    view: out.View = {**shared, **_private(match, guest), "seats": seats}
    return encoded(out.Update(type="view", view=view, since=since, events=events))


def _private(match: Match, guest: Guest) -> out.PrivateView:
    pending = match.decision
    if pending is not None and pending.player in guest.players:
        guest.viewer = pending.player
    view = match.game.view(guest.viewer)
    asked = pending if view.decision else None
    return {
        "yours": guest.players,
        "takes_part": guest.takes_part,
        "viewer": view.player,
        "side": view.side,
        "hand": hand_json(view),
        "forecast": forecast(view, view.state),
        "can_undo": bool(guest.players) and match.undo_point(guest.players) is not None,
        "decision": decision_json(view, asked, match.decision_id) if asked else None,
    }


def _pause(match: Match, stopped: str | None) -> out.Pause | None:
    if match.note:
        return "rewound" if match.rewound else "changed"
    return "computer" if stopped else None


def _waiting(match: Match) -> out.Waiting | None:
    pending = match.decision
    return {"player": pending.player, "computer": match.computer_to_play} if pending else None


def _seats(match: Match, guests: Sequence[Guest]) -> list[out.Player]:
    state = match.game.state
    present = {player for guest in guests for player in guest.players}
    return [
        {
            **seat,
            **player_json(state, player),
            **heraldry_json(player.army.faction, player.army.alliance),
            "present": player.id in present or seat["kind"] == "computer",
            "invite": None,
        }
        for seat, player in zip(seats_json(match.listing), state.players, strict=True)
    ]

"""A battle's WebSocket: the greeting, and then a reply to each request."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from spearhead.engine.decisions import IllegalChoiceError
from spearhead.errors import BadInputError
from spearhead.server import messages
from spearhead.server import outbound as out
from spearhead.server.audience import FINAL, Guest, encoded
from spearhead.server.lobby import Lobby
from spearhead.server.rates import Allowance
from spearhead.server.refusals import StaleError, describe_invalid, status_of
from spearhead.server.room import Room
from spearhead.server.workers import ThinkingError

_GREETING_SECONDS = 10
_FAULT = "The server could not do that, and nothing was changed. Its log says why."

router = APIRouter()
log = logging.getLogger(__name__)


@router.websocket("/api/battles/{battle}/socket")
async def connect(socket: WebSocket, battle: str) -> None:
    lobby: Lobby = socket.app.state.lobby
    await socket.accept()
    try:
        async with lobby.visit(battle, await _greeting(socket)) as (room, guest):
            limits = lobby.settings.limits
            await _converse(socket, room, guest, Allowance(limits.message_rate, limits.burst))
    except BadInputError as error:
        await _turn_away(socket, str(error), status_of(error))
    except WebSocketDisconnect:
        pass
    except Exception:
        log.exception("A battle could not be shown.")
        await _turn_away(socket, _FAULT, HTTPStatus.INTERNAL_SERVER_ERROR)


async def _turn_away(socket: WebSocket, reason: str, status: int) -> None:
    with suppress(WebSocketDisconnect):
        await socket.send_text(encoded(out.Closed(type="closed", error=reason)))
        await socket.close(FINAL + status)


async def _greeting(socket: WebSocket) -> str | None:
    """The token comes in a message, as an address would put it in logs."""
    try:
        text = await asyncio.wait_for(_receive(socket), _GREETING_SECONDS)
        return messages.Hello.model_validate_json(text).token
    except (TimeoutError, ValidationError) as error:
        raise BadInputError('The first message must be {"type": "hello"}.') from error


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _converse(socket: WebSocket, room: Room, guest: Guest, allowance: Allowance) -> None:
    speaking = asyncio.create_task(_speak(socket, guest))
    try:
        while True:
            guest.send(encoded(await _reply(room, guest, allowance, await _receive(socket))))
    finally:
        speaking.cancel()


async def _speak(socket: WebSocket, guest: Guest) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The second is for a socket just closed.
        while isinstance(text := await guest.outbox.get(), str):
            await socket.send_text(text)
        await socket.close(text)


async def _reply(
    room: Room, guest: Guest, allowance: Allowance, text: str | bytes
) -> Mapping[str, object]:
    try:
        allowance.spend()
        request = _request(text)
        return {"type": "reply", "ref": request.ref, **await room.handle(guest, request)}
    except BadInputError as error:
        return _refusal(text, error)
    except Exception as error:
        log.exception("A request failed in battle %s.", room.match.listing.id)
        reason = str(error) if isinstance(error, ThinkingError) else _FAULT
        return _refusal(text, BadInputError(reason))


def _request(text: str | bytes) -> messages.Request:
    try:
        return messages.REQUEST.validate_json(text)
    except ValidationError as error:
        raise BadInputError(describe_invalid(error.errors())) from error


def _refusal(text: str | bytes, error: BadInputError) -> out.Refused:
    ref, reason, rule = None, str(error), ""
    with suppress(ValidationError):
        ref = messages.Envelope.model_validate_json(text).ref
    if isinstance(error, IllegalChoiceError):
        reason, rule = error.reason, error.rule
    stale = isinstance(error, StaleError)
    return {"type": "refused", "ref": ref, "error": reason, "rule": rule, "stale": stale}

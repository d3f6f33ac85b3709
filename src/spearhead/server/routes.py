"""The HTTP routes: the catalogue and the list of battles."""

import asyncio
import secrets
from typing import Annotated

from fastapi import APIRouter, Cookie, Depends, Header, Request, Response
from fastapi.responses import JSONResponse

from spearhead import records
from spearhead.armies import find_army
from spearhead.armies.sheets import army_json
from spearhead.server import catalogue, messages
from spearhead.server.display import Json
from spearhead.server.lobby import Lobby
from spearhead.server.store import Listing

_IMPORT, _WATCH = UPLOAD_PATHS = "/api/battles/import", "/api/watch"

_DEVICE_COOKIE = "spearhead_device"
_DEVICE_LENGTH = 32
_A_YEAR = 365 * 24 * 60 * 60

router = APIRouter()


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def _device(
    response: Response, given: Annotated[str, Cookie(alias=_DEVICE_COOKIE)] = ""
) -> str:
    """A secret that tells this browser from others, so that it can find its seats again."""
    known = len(given) == _DEVICE_LENGTH and given.isascii() and given.isalnum()
    device = given if known else secrets.token_hex(_DEVICE_LENGTH // 2)
    response.set_cookie(_DEVICE_COOKIE, device, _A_YEAR, httponly=True, samesite="strict")
    return device


async def _token(authorization: Annotated[str, Header()] = "") -> str | None:
    """A proxy's own password may come in this header too, and is no seat's token."""
    scheme, _, token = authorization.partition(" ")
    return token if scheme.lower() == "bearer" and token else None


TheLobby = Annotated[Lobby, Depends(_lobby)]
Device = Annotated[str, Depends(_device)]
Token = Annotated[str | None, Depends(_token)]


@router.get("/api/catalogue")
def show_catalogue(lobby: TheLobby) -> Json:
    return catalogue.catalogue_json(lobby.archive.levels)


@router.get("/api/armies/{army}")
def show_army(army: str) -> Json:
    return army_json(find_army(army))


@router.get("/api/battlepacks/{pack}")
def show_battlepack(pack: str) -> Json:
    return catalogue.battlepack_json(pack)


@router.get("/api/battles")
def list_battles(lobby: TheLobby, device: Device) -> Json:
    return lobby.archive.overview(device)


@router.post("/api/battles")
def create_battle(wanted: messages.NewBattle, lobby: TheLobby, device: Device) -> Json:
    return _ticket(lobby.archive.create(wanted, device))


@router.post("/api/battles/guided")
def create_guided_battle(
    lobby: TheLobby, device: Device, wanted: messages.Guided | None = None
) -> Json:
    return _ticket(lobby.archive.create_guided(wanted.name if wanted else None, device))


@router.post(_IMPORT)
async def import_battle(request: Request, lobby: TheLobby, device: Device) -> Json:
    return _ticket(await asyncio.to_thread(lobby.archive.take_in, await request.body(), device))


@router.post(_WATCH)
async def watch_file(request: Request) -> JSONResponse:
    """A file's events, with nothing stored. One seat's view can be watched only this way."""
    return JSONResponse(await asyncio.to_thread(_story_in, await request.body()))


@router.post("/api/battles/{battle}/join")
async def join_battle(battle: str, wanted: messages.Join, lobby: TheLobby, device: Device) -> Json:
    listing, token = await asyncio.to_thread(lobby.archive.join, battle, wanted, device)
    await lobby.reseat(listing)
    return {"id": listing.id, "token": token}


@router.get("/api/battles/{battle}/events")
def watch_battle(battle: str, lobby: TheLobby, token: Token) -> JSONResponse:
    return JSONResponse(lobby.archive.story(battle, token))


@router.get("/api/battles/{battle}/export")
def export_battle(battle: str, lobby: TheLobby, token: Token) -> JSONResponse:
    record = lobby.archive.export(battle, token)
    disposition = f'attachment; filename="spearhead-{battle[:8]}.json"'
    return JSONResponse(record, headers={"Content-Disposition": disposition})


@router.delete("/api/battles/{battle}", status_code=204)
async def delete_battle(battle: str, lobby: TheLobby, token: Token) -> None:
    await asyncio.to_thread(lobby.archive.delete, battle, token)
    lobby.dismiss(battle)


def _story_in(content: bytes) -> Json:
    events = records.read_events(records.read_record(content)["events"])
    return {"summary": None, "events": [records.event_json(event) for event in events]}


def _ticket(listing: Listing) -> Json:
    return {"id": listing.id, "token": listing.token}

"""The study pages' routes. docs/study-pages.md describes them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from spearhead.armies import find_army
from spearhead.odds.typed import TypedAttack
from spearhead.rosters.imported import ArmyProfile, build_army, profile_of
from spearhead.server.display import Json
from spearhead.server.lists import Pasted
from spearhead.server.study import odds
from spearhead.server.study import outbound as out
from spearhead.server.study.queues import Queue
from spearhead.server.study.reference import reference_json
from spearhead.server.study.reviewer import Reviewer
from spearhead.server.study.sheets import sheet_json

_MOST_ODDS_WAITING = 16
_MOST_REVIEWS_WAITING = 3


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    lobby = app.state.lobby
    app.state.odds = Queue(lobby.workers, _MOST_ODDS_WAITING)
    app.state.reviewer = Reviewer(lobby.archive, Queue(lobby.workers, _MOST_REVIEWS_WAITING))
    yield


router = APIRouter(prefix="/api/study", lifespan=_lifespan)


@router.get("/reference")
def show_reference() -> JSONResponse:
    return JSONResponse(reference_json())


@router.get("/armies/{army}")
def show_sheet(army: str) -> Json:
    return sheet_json(find_army(army))


@router.get("/units")
def list_units() -> out.AllUnits:
    return odds.units_json()


@router.post("/units")
def list_own_units(pasted: Pasted, request: Request) -> out.ArmyUnits:
    roster = request.app.state.lobby.archive.lists.read(pasted.text)
    army = odds.army_json(build_army(profile_of(roster, controls=False)))
    army["name"] = roster.name or army["name"]
    return army


def _profile(request: Request, text: str) -> ArmyProfile:
    return profile_of(request.app.state.lobby.archive.lists.read(text), controls=False)


@router.post("/odds/duel")
async def work_out_duel(asked: odds.DuelQuestion, request: Request) -> JSONResponse:
    lists = [await run_in_threadpool(_profile, request, text) for text in asked.lists]
    return JSONResponse(await request.app.state.odds.run(odds.duel_json, asked, lists))


@router.post("/odds/typed")
async def work_out_typed(asked: TypedAttack, request: Request) -> JSONResponse:
    return JSONResponse(await request.app.state.odds.run(odds.typed_json, asked))


@router.post("/odds/charge")
def work_out_charge(asked: odds.ChargeQuestion) -> out.Charges:
    return odds.charge_json(asked)


@router.get("/reviews/{battle}")
async def review_battle(battle: str, request: Request) -> out.Review:
    reviewer: Reviewer = request.app.state.reviewer
    return await reviewer.review(battle)

"""The catalogue and the list of battles."""

from collections.abc import Mapping, Sequence
from typing import Literal

from spearhead.server.messages import SeatKind
from spearhead.server.outbound.sent import Sent

Pause = Literal["changed", "rewound", "computer"]


class Named(Sent):
    id: str
    name: str


class Heraldry(Sent):
    emblem: str
    colours: Sequence[str]


class ArmyUnit(Sent):
    name: str
    models: int


class Army(Named, Heraldry):
    faction: str
    alliance: str
    matched_play: bool
    style: str
    units: Sequence[ArmyUnit]


class Battlepack(Named):
    rounds: int
    matched_play: bool
    doubles: bool
    modules: Sequence[str]
    module_names: Mapping[str, str]
    house_rules: Sequence[str]


class Level(Named):
    text: str


class Catalogue(Sent):
    armies: Sequence[Army]
    battlepacks: Sequence[Battlepack]
    levels: Sequence[Level]
    about: Mapping[str, str]


class Ticket(Sent):
    id: str
    token: str | None


class Seat(Sent):
    player: int
    side: int
    name: str
    kind: SeatKind
    level: str | None
    army: str
    army_name: str


class Result(Sent):
    winner: int | None
    vp: Sequence[int]
    reason: str


class Terms(Sent):
    id: str
    battlepack: str
    plan_name: str
    modules: Sequence[str]
    practice: bool
    guided: bool


class Summary(Terms):
    token: str | None
    created: str
    updated: str
    seats: Sequence[Seat]
    round: int
    phase: str
    vp: Sequence[int]
    result: Result | None
    superseded: bool
    substituted: bool


class ArmyRecord(Sent):
    army: str
    name: str
    wins: int
    draws: int
    losses: int


class BattleList(Sent):
    battles: Sequence[Summary]
    next: str | None
    damaged: Sequence[Ticket]
    records: Sequence[ArmyRecord]
    owner: bool

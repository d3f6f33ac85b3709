"""The rows of the `battles` table. One that is damaged spoils no other."""

import json
import sqlite3
from contextlib import suppress
from dataclasses import asdict

from pydantic import TypeAdapter

from spearhead.server.refusals import MissingError, UnreadableError
from spearhead.server.store.rows import Damaged, Listing

_LISTING = TypeAdapter(Listing)
_PLAIN, _NESTED = ("id", "token", "device", "created", "updated"), ("terms", "seats", "standing")
_COLUMNS = ", ".join(_PLAIN + _NESTED)

NO_SUCH_BATTLE = "There is no such battle. It may have been deleted."


def text_of(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def insert(connection: sqlite3.Connection, listing: Listing) -> None:
    fields = asdict(listing)
    row = [fields[name] for name in _PLAIN] + [text_of(fields[name]) for name in _NESTED]
    connection.execute(f"INSERT INTO battles ({_COLUMNS}) VALUES (?,?,?,?,?,?,?,?)", row)


def find(connection: sqlite3.Connection, battle: str) -> Listing:
    found = connection.execute("SELECT rowid FROM battles WHERE id = ?", (battle,)).fetchone()
    if found is None:
        raise MissingError(NO_SUCH_BATTLE)
    listing = _read(connection, found[0])
    if isinstance(listing, Damaged):
        raise UnreadableError("The stored battle is damaged: its seats are unreadable.")
    return listing


def every(connection: sqlite3.Connection) -> list[Listing | Damaged]:
    rows = connection.execute("SELECT rowid FROM battles NOT INDEXED").fetchall()
    return [_read(connection, row) for (row,) in rows]


def _read(connection: sqlite3.Connection, row: int) -> Listing | Damaged:
    keys = ["", "", ""]
    with suppress(sqlite3.DatabaseError, ValueError, AttributeError):
        query = f"SELECT {_COLUMNS} FROM battles WHERE rowid = ?"
        stored = connection.execute(query, (row,)).fetchone()
        keys = [value.decode(errors="replace") for value in stored[:3]]
        fields = {
            name: (json.loads if name in _NESTED else str)(value.decode())
            for name, value in zip(_PLAIN + _NESTED, stored, strict=True)
        }
        listing = _LISTING.validate_json(text_of(fields))
        query = "SELECT rowid FROM battles WHERE id = ?"
        if connection.execute(query, (listing.id,)).fetchone() == (row,):
            return listing
    battle, token, device = keys
    return Damaged(battle if battle.isalnum() else f"row-{row}", token, device, row)

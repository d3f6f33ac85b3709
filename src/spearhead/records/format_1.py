"""Bringing a checkpoint from format 1, which knew units and effects only by their places.

`format_1.json` is the order that they had in that release. It is never renewed.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@cache
def released() -> Json:
    order: Json = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return order


def upgraded_record(record: Json) -> Json:
    events, checkpoint = record["events"], record.get("checkpoint")
    setup = _upgraded_setup(record["setup"], events)
    return record | {"setup": setup, "checkpoint": checkpoint and upgraded(checkpoint, events)}


def upgraded(checkpoint: Json, events: Iterable[Mapping[str, Any]]) -> Json:
    """It needs no content. The `events` are the log, or at least its beginning."""
    snapshot = dict(checkpoint["snapshot"])
    keys, battlepack = [e["held"] for e in snapshot["effects"]], checkpoint["setup"]["battlepack"]
    orders = {key: _effects_of(key, battlepack) for key in keys}
    snapshot["effect_ids"] = {key: order for key, order in orders.items() if order}
    snapshot["effects"] = [
        effect | {"rule": order[effect["rule"]]} if (order := orders[effect["held"]]) else effect
        for effect in snapshot["effects"]
    ]
    snapshot["units"] = list(_with_own_entries(snapshot["units"]))
    return checkpoint | {
        "setup": _upgraded_setup(checkpoint["setup"], events),
        "snapshot": snapshot,
    }


def _with_own_entries(units: Iterable[Json]) -> Iterator[Json]:
    """Format 1 gave each unit the first entry that looked alike, perhaps another regiment's."""
    places: Counter[int] = Counter()
    for unit in units:
        replacement = unit["condition"]["replacement"]
        yield unit if replacement else unit | {"entry": places[unit["player"]]}
        places[unit["player"]] += 1


def _upgraded_setup(setup: Json, events: Iterable[Mapping[str, Any]]) -> Json:
    mustered = list(takewhile(lambda event: event["type"] == "Mustered", events))
    units = [
        _units_of(army, [event for event in mustered if event["player"] == player])
        for player, army in enumerate(setup["armies"])
    ]
    return setup | {"content": {"units": units}}


def _units_of(army: object, mustered: list[Mapping[str, Any]]) -> Json | None:
    """Of a player's own army, only the log knows the order."""
    if not isinstance(army, str):
        return None
    entries = [{"warscroll": unit["warscroll"], "general": unit["general"]} for unit in mustered]
    units: Json = released()["armies"].get(army, {"entries": entries})
    return units


def _effects_of(key: str, battlepack: str) -> list[str] | None:
    """None for an ability of a player's own or applied by hand, whose effects keep their places."""
    effects: dict[str, list[str]] = released()["effects"]
    if key.startswith("list-"):
        key = f"list/{key.rpartition('/')[2]}"
    return effects.get(key) or effects.get(f"{battlepack}/{key}")

"""Saved battles. They are JSON, described in docs/formats.md; nothing is ever unpickled."""

from spearhead.records.checkpoints import Loaded, checkpoint, restore
from spearhead.records.events import event_json, read_events
from spearhead.records.history import at_its_start, first_difference, plays_on_alike
from spearhead.records.record import (
    ALL,
    FORMAT_VERSION,
    MOST_BYTES,
    Kept,
    from_record,
    kept_in,
    read_record,
    to_record,
)

__all__ = [
    "ALL",
    "FORMAT_VERSION",
    "MOST_BYTES",
    "Kept",
    "Loaded",
    "at_its_start",
    "checkpoint",
    "event_json",
    "first_difference",
    "from_record",
    "kept_in",
    "plays_on_alike",
    "read_events",
    "read_record",
    "restore",
    "to_record",
]

"""Saved battles. They are JSON, described in docs/formats.md; nothing is ever unpickled."""

from spearhead.records.checkpoints import Loaded, checkpoint, restore
from spearhead.records.events import event_json, read_events
from spearhead.records.record import (
    ALL,
    FORMAT_VERSION,
    MOST_BYTES,
    first_difference,
    from_record,
    read_record,
    to_record,
)

__all__ = [
    "ALL",
    "FORMAT_VERSION",
    "MOST_BYTES",
    "Loaded",
    "checkpoint",
    "event_json",
    "first_difference",
    "from_record",
    "read_events",
    "read_record",
    "restore",
    "to_record",
]

"""Events as JSON."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from spearhead.engine.events import Event
from spearhead.records.reading import reading

_TYPES = {kind.__name__: kind for kind in Event.__subclasses__()}


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(_TYPES[kind])


def event_json(event: Event) -> dict[str, Any]:
    kind = type(event).__name__
    return {"type": kind, "text": event.text, **_adapter(kind).dump_python(event, mode="json")}


def read_events(events: Iterable[Any]) -> list[Event]:
    with reading("events"):
        return [_adapter(event["type"]).validate_python(event) for event in events]

"""Events as JSON."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from spearhead.engine.events import Event
from spearhead.records.reading import reading


@dataclass(frozen=True)
class Retired(Event):
    """An event of a kind that the engine no longer has. It is kept as it was stored."""

    stored: dict[str, Any]

    @property
    def text(self) -> str:
        return str(self.stored["text"])

    def seen_by(self, side: int | None) -> Event:
        blank = Retired({"type": self.stored["type"], "text": ""})
        return blank if self.stored.get("secret") else self


@cache
def _adapter(kind: type[Event]) -> TypeAdapter[Event]:
    return TypeAdapter(kind)


def event_json(event: Event) -> dict[str, Any]:
    if isinstance(event, Retired):
        return event.stored
    fields = _adapter(type(event)).dump_python(event, mode="json")
    return {"type": event.wire, "text": event.text, **fields}


def read_events(events: Iterable[Any]) -> list[Event]:
    with reading("events"):
        return [_read(event) for event in events]


def _read(event: dict[str, Any]) -> Event:
    if kind := Event.by_wire.get(event["type"]):
        return _adapter(kind).validate_python(event)
    if not (isinstance(event["type"], str) and isinstance(event["text"], str)):
        raise TypeError("an event has no type or no text")
    return Retired(event)

"""Whether a battle that is played again goes as it went before."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from itertools import zip_longest
from typing import NamedTuple

from spearhead.engine.events import Event, Noted
from spearhead.records.events import Retired

_WORDING = {"name", "effect", "reason", "rule", "verb", "modifiers", "weapon", "ability"}


class Difference(NamedTuple):
    """The first event that differs, counted from 0. Either log may have ended by then."""

    number: int
    then: Event | None
    now: Event | None


def difference(then: Sequence[Event], now: Sequence[Event], start: int = 0) -> Difference | None:
    """A change of wording is no difference, and nor is a secret that the old log leaves out."""
    pairs = zip_longest(
        _happenings(then, start), _happenings(now, start), fillvalue=(len(then), None)
    )
    for (number, old), (_, new) in pairs:
        if old != new and not (old and new and _alike(old, new)):
            return Difference(number, old, new)
    return None


def _happenings(log: Sequence[Event], start: int) -> Iterator[tuple[int, Event | None]]:
    numbered = enumerate(log[start:], start)
    return ((n, event) for n, event in numbered if not isinstance(event, Noted | Retired))


def _alike(old: Event, new: Event) -> bool:
    return type(old) is type(new) and _facts(old) in (_facts(new), _facts(new.seen_by(None)))


def _facts(value: object) -> object:
    if is_dataclass(value):
        kept = (part.name for part in fields(value) if part.compare and part.name not in _WORDING)
        return [_facts(getattr(value, name)) for name in kept]
    return [_facts(item) for item in value] if isinstance(value, tuple) else value

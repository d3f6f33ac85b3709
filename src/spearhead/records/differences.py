"""Whether a battle that is played again goes as it went before."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from itertools import zip_longest
from typing import NamedTuple

from spearhead.engine.events import Event

_WORDING = {"name", "note", "effect", "reason", "rule", "verb", "modifiers", "weapon", "text"}


class Difference(NamedTuple):
    """The first event that differs, counted from 0. Either log may have ended by then."""

    number: int
    then: Event | None
    now: Event | None


def difference(then: Sequence[Event], now: Sequence[Event], start: int = 0) -> Difference | None:
    """A change of wording is no difference, and nor is a secret that the old log leaves out."""
    for number, (old, new) in enumerate(zip_longest(then[start:], now[start:]), start):
        if old != new and not (old and new and _alike(old, new)):
            return Difference(number, old, new)
    return None


def _alike(old: Event, new: Event) -> bool:
    return type(old) is type(new) and _facts(old) in (_facts(new), _facts(new.seen_by(None)))


def _facts(value: object) -> object:
    if is_dataclass(value):
        kept = (part.name for part in fields(value) if part.compare and part.name not in _WORDING)
        return [_facts(getattr(value, name)) for name in kept]
    return [_facts(item) for item in value] if isinstance(value, tuple) else value

"""Finding what a list names among the things that the data offers."""

import difflib
from collections.abc import Iterable

from spearhead.names import plain_words
from spearhead.rosters.text import key

NEAR = 0.6
CLOSE = 0.8
SLIP = 0.93


def nearest(name: str, names: Iterable[str], likeness: float = NEAR) -> str | None:
    """The name most like the given one, if any is alike enough."""
    known = {key(each): each for each in names}
    matches = difflib.get_close_matches(key(name)[:100], known, n=1, cutoff=likeness)
    return known[matches[0]] if matches else None


def suggestion(name: str, names: Iterable[str]) -> str:
    """A sentence to end a message with, or nothing. Part of a name counts as a near miss."""
    names = list(names)
    part = key(name)
    overlapping = (each for each in names if len(part) > 3 and _overlap(part, key(each)))
    found = nearest(name, names, CLOSE) or nearest(name, overlapping, 0) or nearest(name, names)
    return f" Did you mean '{found}'?" if found else ""


def exact(name: str, names: Iterable[str]) -> str | None:
    wanted = key(name)
    return next((each for each in names if key(each) == wanted), None)


def with_same_words(name: str, names: Iterable[str]) -> str | None:
    """The name with the same words in any order, as builders put "Prayer Lore" first or last."""
    words = sorted(plain_words(name).split())
    return next((each for each in names if sorted(plain_words(each).split()) == words), None)


def quoted(text: str) -> str:
    """The user's words for a message, cut short if they run on."""
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def _overlap(one: str, other: str) -> bool:
    return one in other or other in one

"""Finds the thing that a person means by a name they typed."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from spearhead.errors import BadInputError

T = TypeVar("T")
Key = Callable[[str], str]  # reduces a name to what its spellings share

MAX_NAME_LENGTH = 200
_MOST_LISTED = 12
_MOST_SUGGESTED = 3
NEAR, _NEAR_MISS, CLOSE = 60, 70, 80  # likeness, out of 100
_LETTERS_A_SLIP = 6
_MOST_SLIPS = 2
_APOSTROPHES = dict.fromkeys(map(ord, "'`\u2018\u2019"))

# Ways for typed words to match a name, from the strictest. The first that finds anything wins.
_MATCHES: tuple[Callable[[str, str], bool], ...] = (
    lambda typed, name: typed.replace(" ", "") == name.replace(" ", ""),
    lambda typed, name: f" {typed} " in f" {name} ",
    lambda typed, name: all(f" {word}" in f" {name}" for word in typed.split()),
    lambda typed, name: typed in name,
)


def resolve_name(
    typed: str, candidates: Iterable[T], names: Callable[[T], Sequence[str]], kind: str
) -> T:
    """Return the one candidate that `typed` names, in whole or in part.

    `names` gives everything that a candidate answers to, starting with the name to show in errors.
    `kind` says what is sought, such as "army". Case, accents and punctuation do not matter.
    """
    if len(typed) > MAX_NAME_LENGTH:
        raise BadInputError(f"That {kind} name is over the limit of {MAX_NAME_LENGTH} characters.")
    wanted = plain_words(typed)
    if not wanted:
        raise BadInputError(f"The {kind} name {typed!r} has no letters or digits.")
    known = [(each, [plain_words(name) for name in names(each)]) for each in candidates]
    for matches in _MATCHES:
        found = [each for each, words in known if any(matches(wanted, name) for name in words)]
        if len(found) == 1:
            return found[0]
        if found:
            listed = _alternatives([names(each)[0] for each in found])
            raise BadInputError(f"More than one {kind} matches {typed!r}: it could be {listed}.")
    hint = _hint(wanted, {names(each)[0]: words for each, words in known})
    raise BadInputError(f"No {kind} matches {typed!r}.{hint}")


def plain_words(text: str) -> str:
    """Reduce a name to lower-case words without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).casefold())
    kept = (c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return " ".join("".join(kept).split())


@lru_cache(maxsize=8192)
def letters(text: str) -> str:
    return plain_words(text).replace(" ", "")


def same_name(name: str, names: Iterable[str], key: Key = letters) -> str | None:
    wanted = key(name)
    return next((each for each in names if key(each) == wanted), None)


def one_slip_from(name: str, names: Iterable[str], key: Key = letters) -> str | None:
    """The name that this is a slip of the pen for, if there is only one.

    A slip is a letter added, dropped, changed or swapped with the next. A long name may have two.
    Another number is no slip.
    """
    slips = min(len(key(name)) // _LETTERS_A_SLIP, _MOST_SLIPS)
    known = list(dict.fromkeys(names))
    near = process.extract(name, known, scorer=OSA.distance, processor=key, score_cutoff=slips)
    found = [each for each, _, _ in near if _digits(each) == _digits(name)]
    return found[0] if len(found) == 1 else None


def nearest(name: str, names: Iterable[str], least: int = NEAR, key: Key = letters) -> str | None:
    """The name most like the given one, if any is alike enough."""
    best = process.extractOne(
        name, list(names), scorer=fuzz.ratio, processor=key, score_cutoff=least
    )
    return best[0] if best else None


def suggestion(name: str, names: Iterable[str], key: Key = letters) -> str:
    """A sentence to end a message with, or nothing. Part of a name counts as a near miss."""
    names, part = list(names), key(name)
    parts = [each for each in names if len(part) > 3 and (part in key(each) or key(each) in part)]
    found = nearest(name, names, CLOSE, key) or nearest(name, parts, 0, key)
    found = found or nearest(name, names, NEAR, key)
    return f" Did you mean '{found}'?" if found else ""


def quoted(text: str) -> str:
    """The user's words for a message, cut short if they run on."""
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def _digits(name: str) -> str:
    return "".join(filter(str.isdigit, name))


def _hint(wanted: str, known: dict[str, list[str]]) -> str:
    """Suggest the nearest names, or list them all if they are few."""
    scores = {shown: max(_likeness(wanted, name) for name in known[shown]) for shown in known}
    enough = max(_NEAR_MISS, max(scores.values(), default=0) - 5)
    near = sorted((s for s in scores if scores[s] >= enough), key=lambda shown: -scores[shown])
    if near:
        return f" Did you mean {_alternatives(near[:_MOST_SUGGESTED])}?"
    if 0 < len(known) <= _MOST_LISTED:
        return f" Choose {_alternatives(list(known))}."
    return ""


def _likeness(wanted: str, name: str) -> float:
    """How alike the typed words are to the name, or to any run of as many words within it."""
    words, length = name.split(), len(wanted.split())
    runs = [" ".join(words[start : start + length]) for start in range(len(words) - length + 1)]
    return max(fuzz.ratio(wanted, run) for run in (name, *runs))


def _alternatives(names: Sequence[str]) -> str:
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"{len(names) - _MOST_LISTED + 1} others"]
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"

"""The data's name for something that a list calls otherwise."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from spearhead.names import one_slip_from, plain_words, quoted, same_name
from spearhead.rosters.corrections import Name
from spearhead.rosters.text import key, key_without_season, season_of


@dataclass(frozen=True, slots=True)
class Reading:
    name: str
    note: str = ""  # what to tell the player, unless the list's name is a right one


def read_name(
    listed: str, names: Iterable[str], other_names: Sequence[Name], guess: bool = True
) -> Reading | None:
    """The one name that is meant. A seasonal version never stands for another, nor it for that."""
    names = [name for name in dict.fromkeys(names) if season_of(name) == season_of(listed)]
    if found := same_name(listed, names, key):
        return Reading(found)
    for row in other_names:
        if key(row.listed) == key_without_season(listed) and (
            found := same_name(row.data, names, key_without_season)
        ):
            return Reading(
                found, f"{quoted(listed)} is now called '{found}'." if row.former else ""
            )
    # Builders put "Prayer Lore" first or last, and differ over a leading "The".
    if len(alike := [name for name in names if _words(name) == _words(listed)]) == 1:
        return Reading(alike[0])
    if not guess:
        return None
    untitled = [name for name in names if _untitled(name, listed)]
    found = untitled[0] if len(untitled) == 1 else one_slip_from(listed, names, key_without_season)
    return Reading(found, f"{quoted(listed)} is read as '{found}'.") if found else None


@lru_cache(maxsize=8192)
def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(word for word in plain_words(name).split() if word != "the"))


def _untitled(full: str, short: str) -> bool:
    """Whether one is the other without its title, as "Kragnos" is of "Kragnos, the End of..."."""
    return "," in full and key_without_season(full.partition(",")[0]) == key_without_season(short)

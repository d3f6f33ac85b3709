"""Regiment options as a battle profile prints them, for the Heroes whose notes the data has wrong.

An option is "Any" or "0-1", then a unit, a role or keywords: "0-1 Deputy", "Any non-Monster Skink".
"""

from collections.abc import Iterator, Sequence
from itertools import product

from spearhead.rosters.faction import BattleProfile
from spearhead.rosters.text import key, key_without_season

_ANY, _ONE = "Any ", "0-1 "


def admits(option: str, unit: BattleProfile) -> bool:
    wanted = option.removeprefix(_ANY).removeprefix(_ONE)
    return any(_is(words, unit) for words in wanted.split(" or "))


def overfilled(options: Sequence[str], units: Sequence[BattleProfile]) -> Iterator[str]:
    """The "0-1" options that too many of the units depend on. A unit may fit several."""
    fits = [[option for option in options if admits(option, unit)] for unit in units]
    limited = [each for each in fits if each and all(option.startswith(_ONE) for option in each)]
    may_fit = len(limited) <= len(options)
    if not (may_fit and any(len(set(places)) == len(places) for places in product(*limited))):
        yield from (option for option in options if sum(option in each for each in limited) > 1)


def _is(words: str, unit: BattleProfile) -> bool:
    # An option that names a unit covers its seasonal version, and leaves off its title.
    names = (unit.name, unit.name.partition(",")[0], *unit.roles)
    if key(words) in map(key_without_season, names):
        return True
    keywords = {key(keyword) for keyword in unit.warscroll.keywords}
    if unit.warscroll.has("HERO"):
        return False
    wanted = words.split()
    if wanted[0].startswith("non-") and key(wanted.pop(0).removeprefix("non-")) in keywords:
        return False
    return _made_of(wanted, keywords)


def _made_of(words: list[str], keywords: set[str]) -> bool:
    return not words or any(
        key("".join(words[:length])) in keywords and _made_of(words[length:], keywords)
        for length in range(1, len(words) + 1)
    )

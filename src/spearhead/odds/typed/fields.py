"""Reads numbers as players type them. Each error names the field and what it accepts."""

import re

from spearhead.dice import Dice
from spearhead.errors import BadInputError
from spearhead.odds.profiles import Rerolled

LONGEST_FIELD = 60
LARGEST_MODIFIER = 10

_DASHES = str.maketrans("\u2010\u2011\u2013\u2014\u2212", "-----")
_REROLLS = {
    "": Rerolled.NONE,
    **dict.fromkeys(("ones", "1", "1s"), Rerolled.ONES),
    **dict.fromkeys(("failed", "failures", "all"), Rerolled.FAILED),
}
_NUMBER = re.compile(r"([+-]?[0-9]+)\+*")


def tidy(label: str, text: str) -> str:
    """The text in lower case with plain dashes, or nothing if it only says that there is none."""
    if len(text) > LONGEST_FIELD:
        raise BadInputError(f"{label} is over the limit of {LONGEST_FIELD} characters.")
    plain = text.translate(_DASHES).strip().lower()
    return "" if plain in ("-", "none") else plain


def read_number(label: str, text: str, least: int, most: int) -> int:
    """Read `3`, `3+` or `-1`."""
    found = _NUMBER.fullmatch(tidy(label, text))
    if not found or not least <= int(found[1]) <= most:
        raise BadInputError(f"{label} must be a whole number from {least} to {most}, not {text!r}.")
    return int(found[1])


def read_optional(label: str, text: str, least: int, most: int) -> int | None:
    return read_number(label, text, least, most) if tidy(label, text) else None


def read_modifier(label: str, text: str) -> int:
    return read_optional(label, text, -LARGEST_MODIFIER, LARGEST_MODIFIER) or 0


def read_reroll(rolls: str, text: str) -> Rerolled:
    which = _REROLLS.get(tidy("A re-roll", text))
    if which is None:
        raise BadInputError(f"The {rolls} to re-roll must be ones or failed, not {text!r}.")
    return which


def read_dice(label: str, text: str) -> Dice:
    try:
        dice = Dice.parse(text)
    except BadInputError as error:
        raise BadInputError(f"{label}: {error}") from None
    if dice.most < 1:
        raise BadInputError(f"{label} must be at least 1.")
    return dice

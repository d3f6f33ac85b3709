"""Evening out text that has passed through apps, chat programs and word processors."""

import re
import unicodedata
from functools import lru_cache

_QUOTES_AND_DASHES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ud800-\udfff\ufeff]"
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_SEASON = re.compile(r"scourge of \w+")
_SHORT_SEASONS = {"[sog]": "scourge of ghyran", "[soa]": "scourge of aqshy"}


def tidy(text: str) -> str:
    """The text on one line, with plain quotes, dashes, brackets and single spaces."""
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", text)).translate(_QUOTES_AND_DASHES)
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What two spellings of a name share, whatever their case, accents and punctuation.

    Each list builder marks a seasonal warscroll in its own way, so the season goes last.
    """
    name = name.casefold()
    for short, season in _SHORT_SEASONS.items():
        name = name.replace(short, f" {season} ")
    seasons = "".join(_SEASON.findall(name))
    return _letters(_SEASON.sub("", name) + seasons)


def key_without_season(name: str) -> str:
    """The key that a warscroll shares with its seasonal versions."""
    return _letters(_SEASON.sub("", name.casefold()))


def recase(pasted: str, model: str) -> str:
    """Give a name typed all in one case the capitals that `model` has."""
    if not (pasted.isupper() or pasted.islower()):
        return pasted
    words = {word.casefold(): word for word in re.findall(r"\w+", f"SoG SoA {model}")}
    return re.sub(r"\w+", lambda word: words.get(word[0].casefold(), word[0]), pasted)


def _letters(name: str) -> str:
    name = re.sub(r"[\[(]legends[\])]", "", name).replace("&", "and")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))

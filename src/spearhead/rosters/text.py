"""Evening out text that has passed through apps, chat programs and word processors."""

import re
import unicodedata
from functools import lru_cache

from spearhead.names import letters

_QUOTES_AND_DASHES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ud800-\udfff\ufeff]"
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_SEASON = re.compile(
    r"[(\[]?scourge of (?:ghyran|aqshy)[)\]]?|[(\[](?:scourge of \w+|so[ag])[)\]]", re.I
)
_SHORT_SEASONS = {"sog": "scourgeofghyran", "soa": "scourgeofaqshy"}
_LEGENDS = re.compile(r"[\[(]legends[\])]", re.I)


def tidy(text: str) -> str:
    """The text on one line, with plain quotes, dashes, brackets and single spaces."""
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", text)).translate(_QUOTES_AND_DASHES)
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.split())


@lru_cache(maxsize=8192)
def key(name: str) -> str:
    """What two spellings of a name share, whatever their case, accents and punctuation.

    Each list builder marks a seasonal warscroll in its own way, so the season goes last.
    """
    return key_without_season(name) + season_of(name)


@lru_cache(maxsize=8192)
def key_without_season(name: str) -> str:
    """The key that a warscroll shares with its seasonal versions."""
    return letters(_LEGENDS.sub("", without_season(name)).replace("&", "and"))


def without_season(name: str) -> str:
    return _SEASON.sub("", name).strip(" :-")


@lru_cache(maxsize=8192)
def season_of(name: str) -> str:
    marks = (letters(mark) for mark in _SEASON.findall(name))
    return "".join(_SHORT_SEASONS.get(mark, mark) for mark in marks)


def recase(pasted: str, model: str) -> str:
    """Give a name typed all in one case the capitals that `model` has."""
    if not (pasted.isupper() or pasted.islower()):
        return pasted
    words = {word.casefold(): word for word in re.findall(r"\w+", f"SoG SoA {model}")}
    return re.sub(r"\w+", lambda word: words.get(word[0].casefold(), word[0]), pasted)

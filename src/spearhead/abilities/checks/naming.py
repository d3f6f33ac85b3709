"""What a fault calls the words that it is about."""

from functools import cache

from spearhead import abilities
from spearhead.engine.terms import Term


def is_ours(thing: object) -> bool:
    """False for a player's own class of word, whose workings we cannot see."""
    return type(thing).__module__.startswith("spearhead.")


def public_class(word: object) -> tuple[str, ...]:
    """Its class's name, if that is one that an army file could have written."""
    name = type(word).__name__
    return (name,) if getattr(abilities, name, None) is type(word) else ()


def spelling(word: object) -> str | None:
    """The name of a ready-made word, such as TARGET or stats.HIT."""
    return _constants().get(id(word))


@cache
def _constants() -> dict[int, str]:
    words = {id(w): name for name, w in vars(abilities).items() if isinstance(w, Term)}
    hooks = vars(abilities.stats).items()
    return words | {id(h): f"stats.{n}" for n, h in hooks if isinstance(h, abilities.stats.Hook)}

"""Short digests of what content does. They leave out its name and its wording."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from hashlib import sha256
from types import CodeType

from spearhead.abilities import Mark
from spearhead.engine.ability import Ability, HeldAbility, Passive
from spearhead.engine.declarations import rules_of
from spearhead.engine.stats import Hook
from spearhead.engine.terms import Term
from spearhead.engine.warscroll import Warscroll, slug

_WORDING = {"text", "told", "summary", "words", "otherwise", "reason"}
_NAMED = (Ability, Passive, Mark)


def fingerprint(content: object) -> str:
    return sha256(" ".join(_tokens(content)).encode()).hexdigest()[:8]


@lru_cache(maxsize=4096)
def effect_ids(held: HeldAbility) -> tuple[str, ...]:
    """An id for each of the ability's rules: its hook, and a digest that tells it from others."""
    ids, seen = [], Counter[str]()
    for rule in rules_of(held.ability):
        seen[each := f"{slug(rule.hook.text)}/{fingerprint(rule)}"] += 1
        ids.append(each if seen[each] == 1 else f"{each}-{seen[each]}")
    return tuple(ids)


def hook_in(effect: str) -> str:
    return effect.partition("/")[0]


def _tokens(node: object) -> Iterator[str]:
    if isinstance(node, Enum):
        yield str(node.name)
    elif node is None or isinstance(node, str | int | float):
        yield repr(node)
    elif isinstance(node, Hook):
        yield slug(node.text)
    elif isinstance(node, Warscroll | HeldAbility):
        yield type(node).__name__  # It has a fingerprint of its own.
    elif isinstance(node, Mapping):
        yield from _tokens(list(node.items()))
    elif isinstance(node, set | frozenset):
        yield from sorted(map(fingerprint, node))
    elif isinstance(node, tuple | list):
        yield from ("(", *(token for item in node for token in _tokens(item)), ")")
    elif isinstance(code := getattr(node, "__code__", node), CodeType):
        # Not its instructions, which differ between Pythons.
        yield from _tokens([code.co_names, code.co_consts])
    else:
        yield from _word(node)


def _word(word: object) -> Iterator[str]:
    """A field at its default is left out, so that adding one to a word changes nothing."""
    kind = type(word)
    if is_dataclass(word):
        parts = {
            f.name: value for f in fields(word) if (value := getattr(word, f.name)) != f.default
        }
    else:
        parts = dict(vars(word)) if isinstance(word, Term) else {}
    if not kind.__module__.startswith("spearhead."):
        parts["run"] = getattr(kind, "run", None)
    ignored = {*_WORDING, "name"} if isinstance(word, _NAMED) else _WORDING
    yield kind.__name__
    yield from _tokens({name: part for name, part in parts.items() if name not in ignored})

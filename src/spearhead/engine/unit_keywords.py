"""A unit's keywords as they stand now: the second of the `layers`.

A modifier grants a keyword, or takes one away as "-Keyword", which prevails. "Wizard (2)" is
granted and taken along with "Wizard".
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from spearhead.engine.context import Context
from spearhead.engine.layers import working
from spearhead.engine.modifiers import Modifier, Source, is_live
from spearhead.engine.stats import KEYWORDS

if TYPE_CHECKING:
    from spearhead.engine.state import State
    from spearhead.engine.unit import Unit


def has_keyword(state: State, unit: Unit, keyword: str) -> bool:
    has = keyword in unit.warscroll.keywords
    sources = state.in_force.get(KEYWORDS)
    if not sources or keyword.partition(" (")[0] not in sources.keywords:
        return has
    for source, _ in sources.about(unit):
        word = cast("Modifier", source.rule).value
        if word[0] == "-":
            if _is_case_of(keyword, word[1:]) and _applies(state, source, unit):
                return False
        elif not has and _is_case_of(word, keyword):
            has = _applies(state, source, unit)
    return has


def keywords_of(state: State, unit: Unit) -> list[str]:
    """The printed ones that it keeps, and then those that it has gained."""
    words = dict.fromkeys([*unit.warscroll.keywords, *_on_offer(state)])
    return [word for word in words if has_keyword(state, unit, word)]


def _on_offer(state: State) -> Iterator[str]:
    words = (cast("Modifier", source.rule).value for source in state.in_force.get(KEYWORDS, ()))
    return (word for word in words if word[0] != "-")


def _is_case_of(word: str, keyword: str) -> bool:
    return word == keyword or word.partition(" (")[0] == keyword


def _applies(state: State, source: Source, unit: Unit) -> bool:
    user = None if source.user is None else state.units[source.user]
    effect, under_way = source.effect or source.rule, working.on
    if effect in under_way or not is_live(source, user):
        return False
    whose = (source.held, source.player, source.side, user)
    context = Context(state, *whose, source.picks, source.values, unit)
    under_way += (KEYWORDS, effect)
    try:
        return source.rule.concerns(context, unit)
    finally:
        del under_way[-2:]

"""Looking inside a declaration."""

from typing import TypeVar

from spearhead.engine.modifiers import Rule
from spearhead.engine.terms import Term, walk

T = TypeVar("T")


def parts_of(declaration: object, kind: type[T]) -> list[T]:
    """Every word of that kind within it, each once, in the order written."""
    words = (part for part in walk(declaration) if isinstance(part, Term))
    return list({id(word): word for word in words if isinstance(word, kind)}.values())


def rules_of(declaration: object) -> list[Rule]:
    return parts_of(declaration, Rule)  # type: ignore[type-abstract]

"""Looking inside a declaration."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TypeVar

from spearhead.engine.ability import Ability, Passive
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Rule

T = TypeVar("T")


def parts_of(declaration: object, kind: type[T]) -> list[T]:
    """Every step or rule of that kind within it, each once, in the order written."""
    found = {id(part): part for part in _walk(declaration) if isinstance(part, kind)}
    return list(found.values())


def rules_of(declaration: object) -> list[Rule]:
    return parts_of(declaration, Rule)  # type: ignore[type-abstract]


def _walk(node: object) -> Iterator[object]:
    if isinstance(node, dict):
        node = list(node.values())
    if isinstance(node, tuple | list):
        for item in node:
            yield from _walk(item)
    elif isinstance(node, Ability | Passive | Step | Rule):
        yield node
        names = [field.name for field in fields(node)] if is_dataclass(node) else vars(node)
        yield from _walk([getattr(node, name) for name in names])

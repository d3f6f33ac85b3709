"""Play, learn and study Warhammer Age of Sigmar: Spearhead."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spearhead.game import Game, Result, View

__all__ = ["Game", "Result", "View"]


def __getattr__(name: str) -> Any:
    # The engine is loaded on first use, so that `spearhead --help` starts at once.
    if name in __all__:
        return getattr(import_module("spearhead.game"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

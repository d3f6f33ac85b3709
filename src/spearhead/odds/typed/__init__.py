"""Odds for a weapon and a target that a player types in, on the command line or in a form."""

from spearhead.odds.typed.attack import TypedAttack, typed_odds

__all__ = ["TypedAttack", "typed_odds"]

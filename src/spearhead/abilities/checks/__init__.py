"""Checks a declaration as a compiler would. A fault reads "whose: field: word: what is wrong"."""

from spearhead.abilities.checks.arguments import argument_faults, call_faults
from spearhead.abilities.checks.bindings import declaration_faults, marks_given

__all__ = ["argument_faults", "call_faults", "declaration_faults", "marks_given"]

"""Counts the blunders that an agent makes against itself."""

from spearhead.analysis.blunders.tally import Blunders, count_blunders, fixtures, totals

__all__ = ["Blunders", "count_blunders", "fixtures", "totals"]

"""The review of a finished battle: its chances over time, its costliest decisions and its luck."""

from spearhead.analysis.review.battle import Review, review
from spearhead.analysis.review.luck import Swing
from spearhead.analysis.review.mistakes import Mistake
from spearhead.analysis.review.plays import Moment, Play

__all__ = ["Mistake", "Moment", "Play", "Review", "Swing", "review"]

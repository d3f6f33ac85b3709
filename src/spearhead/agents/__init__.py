"""Computer players. Each sees only a player's `View` of the battle."""

from spearhead.agents.base import Agent, Suggestion
from spearhead.agents.catalogue import LEVELS, make_agent
from spearhead.agents.greedy import suggest
from spearhead.agents.review import win_chance
from spearhead.agents.search import hint

__all__ = ["LEVELS", "Agent", "Suggestion", "hint", "make_agent", "suggest", "win_chance"]

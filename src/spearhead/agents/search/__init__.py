"""The `search` agent."""

from spearhead.agents.search.agent import SearchAgent, hint

__all__ = ["SearchAgent", "hint"]

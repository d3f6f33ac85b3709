"""The `search` agent, which looks ahead."""

from spearhead.agents.search.agent import SearchAgent

__all__ = ["SearchAgent"]

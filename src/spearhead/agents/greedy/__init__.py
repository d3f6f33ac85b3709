"""The `greedy` agent, which is the baseline and gives suggestions."""

from spearhead.agents.greedy.agent import GreedyAgent, suggest

__all__ = ["GreedyAgent", "suggest"]

"""The `greedy` agent."""

from spearhead.agents.base import Suggestion
from spearhead.agents.chance import RandomAgent
from spearhead.engine.decisions import Choice
from spearhead.game import View


class GreedyAgent:
    def choose(self, view: View) -> Choice:
        return suggest(view).choice


def suggest(view: View) -> Suggestion:
    return Suggestion(RandomAgent(view.state.serial).choose(view), "This is one legal choice.")

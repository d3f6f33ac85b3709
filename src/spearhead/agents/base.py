"""What a computer player is."""

from typing import NamedTuple, Protocol

from spearhead.engine.decisions import Choice, Decision
from spearhead.errors import BadInputError
from spearhead.game import View


class Agent(Protocol):
    """Anything with this one method can play."""

    def choose(self, view: View) -> Choice:
        """A legal answer to `view.decision`."""


class Suggestion(NamedTuple):
    """A legal choice, and a short sentence that says why."""

    choice: Choice
    reason: str


def pending(view: View) -> Decision:
    decision = view.decision
    if decision is None:
        raise BadInputError("This player has no decision to make just now.")
    return decision

"""What every decision has, and how a choice is refused."""

from __future__ import annotations

import reprlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from spearhead.errors import BadInputError

if TYPE_CHECKING:
    from spearhead.engine.context import Context

Choice = Any
"""A string, None, or nested sequences of strings and numbers. Each decision says which."""

ASK = object()
"""What `Decision.only` gives when there is more than one answer."""


class Topic(StrEnum):
    """What a decision is about."""

    ROLE = "role"
    REGIMENT_ABILITY = "regiment ability"
    ENHANCEMENT = "enhancement"
    REALM = "realm"
    MAP = "map"
    TERRITORY = "territory"
    TERRAIN = "terrain"
    FIRST_TURN = "first turn"
    DISCARD = "discard"
    CARD = "card"
    SCORE = "score"
    DEPLOY = "deploy"
    ABILITY = "ability"
    REACTION = "reaction"
    FIGHT = "fight"
    PICK = "pick"
    OPTION = "option"
    NUMBER = "number"
    ORDER = "order"
    MOVE = "move"
    PILE_IN_TARGET = "pile-in target"
    SET_UP = "set up"
    RETURN = "return"
    MODELS = "models"
    POINT = "point"
    WEAPON = "weapon"
    CRIT = "crit"
    TARGETS = "targets"
    SLAIN = "slain"
    COHERENCY = "coherency"
    REROLL = "re-roll"
    DICE = "dice"
    CONTEST = "contest"


class Refusal(NamedTuple):
    reason: str
    rule: str = ""

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class ChoiceError(BadInputError):
    """A choice was refused, and nothing changed."""


class MalformedChoiceError(ChoiceError):
    """It is not an answer to this kind of decision at all."""

    def __init__(self, wanted: str, got: object) -> None:
        super().__init__(f"Expected {wanted}, but got {reprlib.repr(got)}.")


class IllegalChoiceError(ChoiceError):
    """A rule forbids it."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(str(Refusal(reason, rule)))
        self.reason, self.rule = reason, rule


@dataclass(eq=False, slots=True, kw_only=True)
class Decision(ABC):
    """`context` is the ability being resolved, if any, and `asker` the part of it that asks.

    A `top_level` decision stands between abilities, where the state alone tells the whole story.
    A `veiled` one is asked even with a single answer, as not asking would betray a hidden card.
    """

    player: int
    topic: Topic
    prompt: str
    context: Context | None = None
    asker: object = None
    top_level: bool = False
    veiled: bool = False

    @abstractmethod
    def accept(self, choice: Choice) -> Choice:
        """The choice in its standard form, or a `ChoiceError`."""

    @abstractmethod
    def default(self) -> Choice:
        """Some legal choice."""

    def only(self) -> Choice:
        """The choice to take without asking, or `ASK`."""
        return ASK


def sequence(value: object, wanted: str, least: int, most: int) -> Sequence[Any]:
    if not isinstance(value, list | tuple) or not least <= len(value) <= most:
        raise MalformedChoiceError(wanted, value)
    return value


def whole_number(value: object, wanted: str, below: int) -> int:
    if type(value) is not int or not 0 <= value < below:
        raise MalformedChoiceError(wanted, value)
    return value

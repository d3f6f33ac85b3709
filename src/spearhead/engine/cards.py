"""Battle tactics, twists, and where each side's cards are."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import NamedTuple

from spearhead.engine import keywords as kw
from spearhead.engine.ability import Ability, HeldAbility, Origin
from spearhead.engine.grammar import sentence
from spearhead.engine.language import Computed, Condition, Steps, as_steps
from spearhead.engine.timing import Timing
from spearhead.engine.warscroll import slug


@dataclass(eq=False)
class Tactic:
    """A card that is scored at the end of its holder's turn, or else played as its command."""

    name: str
    scores: Condition
    command: Ability

    def __post_init__(self) -> None:
        self.key = slug(self.name)
        keywords = (kw.COMMAND, *self.command.keywords)
        command = replace(self.command, keywords=keywords, repeatable=True)
        self.held = HeldAbility(command, f"command/{self.key}", Origin.COMMAND, card=self.key)

    @cached_property
    def text(self) -> str:
        return sentence(f"score 1 VP if {self.scores.says('it')}")


@dataclass(eq=False)
class Twist:
    """`effect` happens as it is drawn. The scores are extra victory points for either player."""

    name: str
    effect: Steps = ()
    _: KW_ONLY
    each_turn: Computed | None = None
    at_round_end: Computed | None = None

    def __post_init__(self) -> None:
        self.key = slug(self.name)
        never: tuple[Timing, ...] = ()
        drawn = Ability(self.name, never, effect=self.effect)
        self.held = HeldAbility(drawn, f"twist/{self.key}", Origin.BATTLEPLAN)

    @cached_property
    def text(self) -> str:
        parts = [step.describe() for step in as_steps(self.effect)]
        for moment, points in (("your turn", self.each_turn), ("the round", self.at_round_end)):
            if points:
                parts.append(f"extra VP as {moment} ends: {points.describe()}")
        return " ".join(sentence(part) for part in parts if part)


class Piles(NamedTuple):
    """One side's hidden cards, by key. The top of the deck comes first.

    Its owner knows where in the deck the `known` cards are, and everyone where the `shown` cards
    are. `tags` are the owner's secret notes on cards in hand, as (tag, card).
    """

    deck: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    tags: tuple[tuple[str, str], ...] = ()

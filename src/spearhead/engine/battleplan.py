"""What a battleplan must supply: the table, the sequence, the cards and the rules in force."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from spearhead.engine.ability import Held
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.cards import Tactic, Twist
from spearhead.engine.clock import Phase

if TYPE_CHECKING:
    from spearhead.engine.battle import Battle, Procedure
    from spearhead.engine.state import State
    from spearhead.engine.unit import Unit

Stage = Callable[["Battle"], "Procedure[bool | None]"]
"""One step of a phase. It is played again for as long as it returns True."""

Schedule = Mapping[Phase, Mapping[str, Stage]]
"""Each phase's stages, in order, by the names that a saved battle knows them by."""


class Battleplan(ABC):
    """`abilities` are those that every player has, or that belong to the battlefield.

    `allowed_modules` gives the name of each optional module by its id; `modules` are in force.
    """

    id: str
    name: str
    rounds: int
    battlefield: Battlefield
    schedule: Schedule
    abilities: tuple[Held, ...]
    tactics: tuple[Tactic, ...] = ()
    twists: Mapping[str, tuple[Twist, ...]] = {}
    allows_doubles: bool = False
    allowed_modules: Mapping[str, str] = {}
    modules: tuple[str, ...] = ()
    advanced: tuple[str, ...] = ()
    """The modules of the Advanced Rules that are in force."""
    has_pieces = False
    """Whether there can be manifestations or faction terrain."""
    matched_play = False
    """Whether it takes armies built from rosters, and not Spearhead armies."""

    def outcome(self, state: State) -> tuple[int | None, str]:
        """The winning side, if any, and why."""
        first, second = (side.vp for side in state.sides)
        if first == second:
            return None, f"level on victory points after round {state.round}"
        return int(second > first), f"more victory points after round {state.round}"

    @abstractmethod
    def covered(self, state: State, attacker: Unit, target: Unit) -> tuple[bool, ...]:
        """For each attacking model: does terrain give the target Cover from it?"""

    @abstractmethod
    def obscured(self, state: State, attacker: Unit, target: Unit) -> tuple[bool, ...]:
        """For each attacking model: does terrain forbid it to shoot the target?"""

    @abstractmethod
    def objective_points(self, state: State, side: int) -> list[tuple[str, int]]:
        """What the side would score for objectives if its turn ended now, with the reasons."""

    @cached_property
    def tactic(self) -> dict[str, Tactic]:
        return {tactic.key: tactic for tactic in self.tactics}

    @cached_property
    def twist(self) -> dict[str, Twist]:
        return {twist.key: twist for deck in self.twists.values() for twist in deck}

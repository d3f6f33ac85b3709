"""`Game`: one battle, played a choice at a time."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from spearhead import battlepacks
from spearhead.armies import find_army
from spearhead.dice import Seeded, Stream, Unpredictable
from spearhead.engine.army import Army
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.cards import Piles, Tactic
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import Choice, Decision, IllegalChoiceError
from spearhead.engine.events import Event
from spearhead.engine.redeal import redealt
from spearhead.engine.runner import Runner
from spearhead.engine.state import State
from spearhead.errors import BadInputError
from spearhead.rules import muster, scoring, sequence

FAR_APART = 0.1
"""The share of the larger army's points by which the other can fall short without remark."""


@dataclass(frozen=True)
class Setup:
    """What was agreed before the first roll. With four armies, the first two are a team."""

    armies: tuple[Army, ...]
    battlepack: str = battlepacks.DEFAULT
    modules: tuple[str, ...] = ()
    discreet: bool = False
    board: battlepacks.Overrides | None = None
    battleplan: battlepacks.Chosen = None

    def __post_init__(self) -> None:
        if len(self.armies) not in (2, 4):
            raise BadInputError(
                f"A battle takes 2 armies, or 4 for Doubles, not {len(self.armies)}."
            )
        for army, teammate in zip(self.armies[::2], self.armies[1::2], strict=True):
            if len(self.armies) == 4 and army.id == teammate.id:
                raise BadInputError(f"Teammates must take different armies, not {army.name} twice.")
        for army in self.armies:
            if (army.composition is not None) != self.plan.matched_play:
                kind = "a Matched Play" if army.composition else "a Spearhead"
                raise BadInputError(f"{army.name} is {kind} army, so cannot play {self.plan.name}.")

    @property
    def plan(self) -> BattleRules:
        doubles = len(self.armies) == 4
        return battlepacks.find_battleplan(
            self.battlepack, self.modules, doubles, self.board, self.battleplan
        )

    @property
    def mismatch(self) -> str | None:
        """A remark, if the two sides' points are far apart."""
        points = [army.composition.points for army in self.armies if army.composition]
        if not points or max(points) - min(points) <= FAR_APART * max(points):
            return None
        return f"The sides are far apart: {points[0]:,} points against {points[1]:,}."


class Result(NamedTuple):
    """`winner` is a side, 0 or 1, or None for a draw."""

    winner: int | None
    vp: tuple[int, int]
    reason: str


class Game:
    """A battle between the armies, given by id, name or object.

    With a `seed` the dice repeat; without one they come from the operating system. `log=False`
    keeps no events or choices, which is faster but cannot be saved. `discreet` pauses wherever
    an unseen card could be played, so that between people a pause tells nothing. `board` has a
    player's own measurements, from `battlepacks.read_overrides`.

    `battleplan` is an id, a name, or a player's own from `battlepacks.read_battleplan`. Without
    one it is rolled for. Without a `battlepack`, it is the battleplan's, or else Fire and Jade.
    """

    _origin: dict[str, Any] | None = None
    """Where `choices` and `rolls` begin, if not with the battle. `records` writes and reads it."""

    def __init__(
        self,
        *armies: str | Army,
        battlepack: str | None = None,
        battleplan: battlepacks.Chosen = None,
        modules: Sequence[str] = (),
        seed: int | None = None,
        log: bool = True,
        discreet: bool = False,
        board: battlepacks.Overrides | None = None,
    ) -> None:
        found = tuple(find_army(army) if isinstance(army, str) else army for army in armies)
        pack = battlepacks.battlepack_for(battlepack, battleplan)
        if battleplan is None:
            # With dice of its own, so that naming the plan that a seed picks gives the same battle.
            dice = Unpredictable() if seed is None else Seeded(~seed)
            battleplan = battlepacks.rolled_battleplan(pack, dice)
        setup = Setup(found, pack, tuple(modules), discreet, board, battleplan)
        self._begin(setup, Unpredictable() if seed is None else Seeded(seed), log)

    def _begin(self, setup: Setup, dice: Stream, log: bool) -> None:
        battle = muster.new_battle(setup.plan, setup.armies, dice, log, setup.discreet)
        self.setup, self._runner = setup, Runner(sequence.play, battle)
        self._choices: list[Choice] | None = [] if log else None

    @classmethod
    def _begun(cls, setup: Setup, dice: Stream) -> Game:
        game = cls.__new__(cls)
        game._begin(setup, dice, log=True)
        return game

    @classmethod
    def _of(
        cls,
        setup: Setup,
        runner: Runner,
        choices: list[Choice] | None,
        origin: dict[str, Any] | None = None,
    ) -> Game:
        game = cls.__new__(cls)
        game.setup, game._runner, game._choices, game._origin = setup, runner, choices, origin
        return game

    @property
    def decision(self) -> Decision | None:
        """The pending decision, or None once the battle is over."""
        return self._runner.decision

    def apply(self, choice: Choice) -> None:
        """Answer the pending decision. A refused choice raises, and changes nothing."""
        decision = self._runner.decision
        if decision is None:
            raise IllegalChoiceError("The battle is over")
        accepted = decision.accept(choice)
        if self._choices is not None:
            self._choices.append(accepted)
        self._runner.apply(accepted)

    def copy(self) -> Game:
        """An independent game that, if seeded, plays on exactly as this one would."""
        runner = self._runner.copy()
        runner.keep_history(self._runner.battle)
        choices = None if self._choices is None else self._choices.copy()
        return Game._of(self.setup, runner, choices, self._origin)

    def rehearsal(self, dice: Stream | None = None) -> Game:
        """A copy that stops after every ability, to see what that did. It may roll other dice."""
        return self.copy()._rehearsing(dice)

    def _rehearsing(self, dice: Stream | None) -> Game:
        battle = self._runner.settled
        battle.dice, self._runner.pausing = dice or battle.dice, True
        return self

    def view(self, player: int | None) -> View:
        """What a player, or for None a spectator, may know."""
        if player is not None and player not in range(len(self.setup.armies)):
            raise BadInputError(f"There is no player {player} in this battle.")
        return View(self, player)

    @property
    def state(self) -> State:
        """All that is public. It is for reading only."""
        return self._runner.settled.state

    @property
    def log(self) -> Sequence[Event]:
        """Every event so far, secrets included. Show a player `view(player).log()`."""
        return self._runner.settled.log or ()

    @property
    def choices(self) -> Sequence[Choice]:
        """Every choice applied so far, secrets included."""
        return self._choices or ()

    @property
    def rolls(self) -> Sequence[int]:
        """Every draw from the dice so far, the shuffles included."""
        return self._runner.settled.rolls

    @property
    def uses(self) -> dict[str, int]:
        """How often each ability has been used, by its key."""
        return self._runner.settled.uses

    @property
    def result(self) -> Result | None:
        state = self.state
        if state.phase is not Phase.OVER:
            return None
        winner, reason = state.plan.outcome(state)
        return Result(winner, scoring.points(state), reason)


class View:
    """A live window on a game that shows no hidden card and no die to come."""

    def __init__(self, game: Game, player: int | None) -> None:
        self._game, self.player = game, player
        self.side = None if player is None else game.state.players[player].side

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def decision(self) -> Decision | None:
        """The pending decision, if it is this player's."""
        decision = self._game.decision
        return decision if decision and decision.player == self.player else None

    @property
    def _piles(self) -> Piles:
        return Piles() if self.side is None else self._game._runner.settled.piles[self.side]

    @property
    def hand(self) -> list[Tactic]:
        return [self.state.plan.tactic[card] for card in self._piles.hand]

    @property
    def card_notes(self) -> dict[str, str]:
        """This side's secret notes, each with the key of the card that it is about."""
        return dict(self._piles.tags)

    def shown(self, side: int) -> list[Tactic]:
        """The cards that everyone knows to be in that side's hand."""
        piles = self._game._runner.settled.piles[side]
        return [self.state.plan.tactic[card] for card in piles.hand if card in piles.shown]

    def log(self, start: int = 0) -> list[Event]:
        return [event.seen_by(self.side) for event in self._game.log[start:]]

    def sample(self, rng: random.Random) -> Game:
        """A game that this one could be, for all the player knows, with fresh dice and no log."""
        runner, dice = self._game._runner, Seeded(rng.getrandbits(64))
        mark = redealt(runner.bookmark(), runner.battle, self.side, dice)
        sample = Runner.resume(sequence.play, mark, dice)
        sample.battle.discreet = False
        return Game._of(self._game.setup, sample, None)

    def rehearsal(self, rng: random.Random, dice: Stream) -> Game:
        """As `Game.rehearsal`, of a sample."""
        return self.sample(rng)._rehearsing(dice)

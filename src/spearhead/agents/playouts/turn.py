"""What is at stake in a turn, and how it is scored."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from spearhead.agents.estimates.chances import RUN
from spearhead.agents.playouts.arrays import Array, between
from spearhead.agents.playouts.board import Board
from spearhead.agents.playouts.position import Position
from spearhead.agents.playouts.scoring import Scoring
from spearhead.engine.clock import Phase
from spearhead.rules.combat_range import COMBAT_RANGE

WHOLE_TURN = frozenset(
    (Phase.HERO, Phase.MOVEMENT, Phase.SHOOTING, Phase.CHARGE, Phase.COMBAT, Phase.END_OF_TURN)
)


class Start(NamedTuple):
    """How a turn is to begin. It is one of the `left`; `cards` is the share of a hand for it.

    One that is `unsettled` begins a round, whose priority roll may give it to the other side.
    `twist` is the extra points that each site will score.
    """

    left: int
    unsettled: bool
    cards: float
    twist: Array


class Errand(NamedTuple):
    """A side gains up to `worth` by having the unit with that id near `aim`."""

    unit: int
    aim: complex
    worth: float


@dataclass(frozen=True)
class Turn:
    """The phases that are `due` have yet to end. Units arrive only while the hero phase is.

    `twist` is the extra points for each site, and `bounties` those for destroying a unit, by id.
    The `lead` is that of the side whose turn it is; `size` is the battle's, as `size_of` gives it.
    The `opener` is the side that will choose the first turn of the battle, if that is known.
    """

    board: Board
    scoring: Scoring
    size: float
    round: int
    due: frozenset[Phase]
    twist: Array
    following: Start
    lead: float = 0.0
    bounties: tuple[tuple[int, float], ...] = ()
    errands: tuple[Errand, ...] = ()
    uncontrollable: tuple[int, ...] = ()
    foe_fights_first: bool = False
    opener: int | None = None

    @property
    def deploying(self) -> bool:
        return Phase.DEPLOYMENT in self.due

    def settle_control(self, position: Position) -> None:
        own, foe = position.own, position.foe
        lead = own.scores(own.now).sum(0) - foe.scores(foe.now).sum(0)
        position.holder = np.sign(lead) + (lead == 0) * position.holder * self.board.objective
        position.holder[list(self.uncontrollable)] = 0

    def points(self, position: Position, hopeful: bool = False) -> Array:
        """What the side gains on its foe by ending the turn so. `hopeful` is as for a `Deck`."""
        own, held = position.own, position.holder > 0
        points = self.scoring.points(position.holder, position.began, own.side, self.round)
        points += self.cards(position, hopeful).sum(0) + (self.twist * held).sum(0)
        for sign, force in ((1, own), (-1, position.foe)):
            ids = force.now.ids
            for id_, bounty in self.bounties:
                if id_ in ids:
                    points -= np.float32(sign * bounty) * force.fallen[ids.index(id_)]
            for id_, aim, worth in self.errands:
                if id_ in ids:
                    unit = ids.index(id_)
                    way, pace = np.abs(force.at[unit] - aim), force.now.move[unit] + RUN
                    near = between(0.45 - 0.25 * way / pace) + 0.8 * between(1 - way / 1.5)
                    points += sign * worth * near * (force.health[unit] > 0)
        return points

    def cards(self, position: Position, hopeful: bool = False) -> Array:
        """What each card in the hand scores."""
        own, foe, held = position.own, position.foe, position.holder > 0
        alive, losses = own.health > 0, own.fallen.sum(0)
        taken = held & (position.began < 0)
        fighters = [f.footing * (f.fought & (f.health > 0))[:, None] for f in (own, foe)]
        fought_over = np.concatenate(fighters).any(0)
        busy = (position.living_gap() < COMBAT_RANGE).any(1, keepdims=True) & self.board.wholly
        beheaded = ((foe.health + foe.waiting) * foe.now.general).sum(0) == 0
        done = [
            held,
            taken,
            taken & ~fought_over,
            (own.inside & alive[:, None] & ~busy).any(0),
            own.fought.any(0) & (losses == 0),
            foe.fallen.sum(0) > losses,
            beheaded & foe.fallen.any(0),
        ]
        return self.board.decks[own.side].scored(position.hand, done, hopeful)

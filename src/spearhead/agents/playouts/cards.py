"""How the simulator scores battle tactic cards."""

from typing import Any

import numpy as np

from spearhead.agents.estimates import goals
from spearhead.agents.estimates.goals import Feat, Task
from spearhead.agents.estimates.ground import Ground
from spearhead.agents.playouts.arrays import Array
from spearhead.engine.cards import Tactic
from spearhead.engine.state import State

_HALF_DONE = np.float32(0.45)


class Deck:
    """How one side scores each card. The last card is a blank, for an empty place in a hand.

    `sites` and `regions` say, for each of those and each card, whether the card sends units there.
    """

    def __init__(self, state: State, ground: Ground, side: int, cards: list[Tactic]) -> None:
        self.number = {card.key: number for number, card in enumerate(cards)}
        self.blank = len(cards)
        sites, regions = len(ground.sites), len(ground.regions[side])
        self._first = {
            Task.HOLD: 0,
            Task.TAKE: sites,
            Task.STAND: 3 * sites,
            Task.FIGHT: 3 * sites + regions,
            Task.DESTROY: 3 * sites + regions + 1,
            Task.BEHEAD: 3 * sites + regions + 2,
        }
        never = 3 * sites + regions + 3
        wants = np.zeros((never + 1, len(cards) + 1), np.float32)
        self._ways: list[Array] = []
        for number, ways in enumerate([*goals.ways_to_score(state, ground, side, cards), ()]):
            pairs = []
            for way in ways:
                rows = [self._row(feat) for feat in way]
                wants[rows, number] = 1 / len(way)
                # A lone TAKE is read strictly, as taking the site without fighting there.
                strict = sites * (len(way) == 1 and way[0].task is Task.TAKE)
                pairs.append((rows[0] + strict, rows[-1] + strict))
            self._ways.append(np.array(pairs or [(never, never)]).T)
        self._all_ways = np.hstack(self._ways)
        self._starts = np.cumsum([0, *(ways.shape[1] for ways in self._ways[:-1])])
        self.sites, self.regions = wants[:sites], wants[3 * sites : 3 * sites + regions]

    def _row(self, feat: Feat) -> int:
        return self._first[feat.task] + feat.at

    def scored(self, hand: Array, done: list[Any], hopeful: bool = False) -> Array:
        """What each card of the hand scores. `done` has the rows in the order that `_first` has.

        If `hopeful`, one of two feats earns part of the point, so that a plan can find both.
        """
        feats = np.vstack([*done, np.zeros_like(done[-1])])
        points = np.zeros(hand.shape, np.float32)
        for card in np.flatnonzero(np.bincount(hand.ravel())):
            first, second = feats[self._ways[card]]
            met = (first & second).any(0)
            credit = np.maximum(met, _HALF_DONE * (first | second).any(0)) if hopeful else met
            points += (hand == card) * credit
        return points

    def chances(self, likely: list[Array]) -> Array:
        """The chance of scoring each card, from that of each feat, in the order of `scored`."""
        first, second = np.vstack([*likely, np.zeros_like(likely[-1])])[self._all_ways]
        lone = (self._all_ways[0] == self._all_ways[1])[:, None]
        by_way = np.where(lone, first, first * second)
        ends = [*self._starts[1:], len(by_way)]
        return np.array([by_way[a:b].max(0) for a, b in zip(self._starts, ends, strict=True)])

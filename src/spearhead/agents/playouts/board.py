"""What does not change during a play-out: the battlefield, the cards and the scoring."""

import numpy as np

from spearhead.agents.estimates import goals
from spearhead.agents.estimates.goals import Feat, Task
from spearhead.agents.estimates.ground import Ground, ground_of
from spearhead.agents.playouts.profiles import Array
from spearhead.engine.state import State

_BEHIND_THE_LINE = 6.5
_TYPICAL_RADIUS = 1.0
_SHARED_FEAT = 0.55  # What each of a card's two feats is worth to the policy.


class Deck:
    """How one side scores each card. The last card is a blank, for an empty place in a hand.

    A card's ways are the pairs of `feats` from its entry in `starts` up to the next card's.
    """

    def __init__(self, state: State, ground: Ground, side: int) -> None:
        cards = list(state.plan.tactics)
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
        pairs: list[tuple[int, int]] = []
        self.starts = []
        for number, ways in enumerate([*goals.ways_to_score(state, ground, side, cards), ()]):
            self.starts.append(len(pairs))
            pairs.append((never, never))
            for way in ways:
                rows = [self._row(feat) for feat in way]
                wants[rows, number] = 1.0 if len(way) == 1 else _SHARED_FEAT
                # A lone TAKE is read strictly, as taking the site without fighting there.
                strict = sites * (len(way) == 1 and way[0].task is Task.TAKE)
                pairs.append((rows[0] + strict, rows[-1] + strict))
        self.feats = np.array(pairs).T
        self.hold, self.take = wants[:sites], wants[sites : 2 * sites]
        self.stand = wants[3 * sites : 3 * sites + regions]

    def _row(self, feat: Feat) -> int:
        return self._first[feat.task] + feat.at

    def scored(self, hand: Array, done: list[Array]) -> Array:
        """How many cards of the hand score. `done` has the rows in the order that `_first` has."""
        feats = np.vstack([*done, np.zeros_like(done[-1])])
        met = np.logical_or.reduceat(feats[self.feats[0]] & feats[self.feats[1]], self.starts)
        scored: Array = np.take_along_axis(met, hand, 0).sum(0)
        return scored


class Board:
    """Points are complex numbers. `points[a, b]` is a turn's score for a objectives against b."""

    def __init__(self, state: State, ground: Ground) -> None:
        self.ground, self.width, self.height = ground, ground.field.width, ground.field.height
        sites = ground.sites
        self.sites = np.array([[complex(site.x, site.y)] for site in sites], np.complex64)
        self.radius = np.array([[site.radius] for site in sites], np.float32)
        self.objective = np.array([[site.objective] for site in sites])
        self.points = _objective_points(state, ground)
        self.decks = [Deck(state, ground, side) for side in (0, 1)]
        self.facing = [
            np.array([[complex(r.dx, r.dy)] for r in regions], np.complex64)
            for regions in ground.regions
        ]
        self.start = [np.array([[r.start] for r in rs], np.float32) for rs in ground.regions]
        self.wholly = np.array([[region.wholly] for region in ground.regions[0]])

    def detours(self, side: int, region_worth: Array) -> tuple[Array, Array, Array]:
        """For each site: the best region to be in as well, whether one can be, and where."""
        short = self.shortfall(side, self.sites.T, _TYPICAL_RADIUS) + 0.3
        overlaps = short < self.radius.T + _TYPICAL_RADIUS / 2
        worth = region_worth[:, None] * overlaps[:, :, None]
        best, worthwhile = worth.argmax(0), worth.max(0) > 0
        shifts = np.take_along_axis((self.facing[side] * np.maximum(short, 0)).T, best, 1)
        return best, worthwhile, self.sites + shifts * worthwhile

    def shortfall(self, side: int, at: Array, radius: float) -> Array:
        """How much further a disc must go to be in each of the side's regions."""
        margin = np.where(self.wholly, radius, -radius).astype(np.float32)
        short: Array = self.start[side] + margin - (at * self.facing[side].conj()).real
        return short

    def on_table(self, at: Array, radius: float) -> Array:
        x = np.minimum(np.maximum(at.real, radius), self.width - radius)
        y = np.minimum(np.maximum(at.imag, radius), self.height - radius)
        clipped: Array = (x + 1j * y).astype(np.complex64)
        return clipped

    def entries(self, side: int, radius: float) -> Array:
        """For each site, the nearest point at which a unit of that side could be set up."""
        forward, line = self.facing[side][-1], self.start[side][-1]
        at = self.sites
        for _ in range(3):
            too_far = (at * forward.conj()).real - (line - _BEHIND_THE_LINE - radius / 2)
            at = self.on_table(at - forward * np.maximum(too_far, 0), radius)
        return at


def board_of(state: State) -> Board:
    ground = ground_of(state.battlefield)
    key = ("board", state.plan)
    board = ground.findings.get(key)
    if not isinstance(board, Board):
        board = ground.findings[key] = Board(state, ground)
    return board


def _objective_points(state: State, ground: Ground) -> Array:
    keys = [site.place.key for site in ground.sites if site.objective]
    scene = State(state.plan, ground.field, state.players, state.sides, round=2)
    points = np.zeros((len(keys) + 1,) * 2, np.float32)
    for ours in range(len(keys) + 1):
        for theirs in range(len(keys) + 1 - ours):
            scene.control = {key: int(n >= ours) for n, key in enumerate(keys[: ours + theirs])}
            points[ours, theirs] = sum(n for _, n in state.plan.objective_points(scene, 0))
    return points

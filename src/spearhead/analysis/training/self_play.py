"""Battles in the simulator, begun from real armies on a real battlefield."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from spearhead.agents import make_agent
from spearhead.agents.playouts import reading
from spearhead.agents.playouts.arrays import Array
from spearhead.agents.playouts.movement import Orders
from spearhead.agents.playouts.planning import Planner, Sweep
from spearhead.agents.playouts.position import Position
from spearhead.agents.playouts.turn import WHOLE_TURN, Start, Turn
from spearhead.agents.value.features import Features, describe
from spearhead.agents.value.judging import Margin
from spearhead.agents.value.network import Weights, points_to_come
from spearhead.armies import army_ids
from spearhead.engine.clock import Phase
from spearhead.game import Game
from spearhead.rules.tactics import HAND_SIZE

BATTLES = 8
"""How many are played side by side from each set-up."""

_ROLLS, _ROLLS_TO_SCORE = 2, 8
_TRACE = 0.6  # How much of a later turn's surprise is credited to an earlier one: TD(lambda).
_WHIMS = 0.06  # The share of units given any orders at all, so that bad positions are seen too.
_KEEPS_PRIORITY = 21 / 36  # Whoever went first chooses again on a tie.
_FAR_BEHIND = 0.2  # The share of double turns that are taken from far enough behind to draw cards.
_ROOM = 7  # Armies are padded to a multiple of this many units.
_MATCHED_PLAY = ("stormcast-1000", "skaven-1000")


class Lesson(NamedTuple):
    """Positions, and the points that their movers went on to gain."""

    features: Features
    size: Array
    gains: Array


class _Seen(NamedTuple):
    features: Features
    foretold: Array


def set_up(rng: random.Random) -> Game:
    """A real battle, up to the choice of first turn. Most are Spearhead, and a few are larger."""
    kind = rng.choices(("two", "doubles", "matched play"), (16, 1, 2))[0]
    if kind == "matched play":
        armies, pack = rng.choices(_MATCHED_PLAY, k=2), "handbook-2026"
    else:
        armies = rng.sample(army_ids(), 4 if kind == "doubles" else 2)
        others = ("sand-and-bone", "city-of-ash") * (kind == "two")
        pack = rng.choice(("fire-and-jade", "fire-and-jade", *others))
    game = Game(*armies, battlepack=pack, seed=rng.getrandbits(32), log=False)
    agent = make_agent("greedy", rng.getrandbits(32))
    while (decision := game.decision) and not game.state.round:
        game.apply(agent.choose(game.view(decision.player)))
    return game


def lesson(task: tuple[int, Weights]) -> Lesson:
    seed, weights = task
    return _SelfPlay(seed, weights).lesson()


class _SelfPlay:
    def __init__(self, seed: int, weights: Weights) -> None:
        state = set_up(random.Random(seed)).state
        self._rng, self._judge = np.random.default_rng(seed), Margin(weights)
        self._rounds, self._has_twists = state.plan.rounds, bool(state.plan.twists)
        self._has_cards = bool(state.plan.tactics)
        side = int(self._rng.integers(2))
        self._turn = replace(reading.turn_in(state, side), bounties=(), uncontrollable=(), lead=0)
        self._position = reading.position_in(state, side, reading.figures_in(state, None))
        self._position = self._position.tiled(BATTLES)
        self._calm = np.zeros_like(self._turn.twist)
        cards = np.arange(len(state.plan.tactics))[:, None].repeat(BATTLES, 1)
        self._decks = [self._rng.permuted(cards, axis=0) for _ in range(2)]
        self._taught: list[tuple[Features, Array]] = []

    def lesson(self) -> Lesson:
        self._redeploy()
        self._play_round(1, cards=True)
        units = max(len(force.at) for force in (self._position.own, self._position.foe))
        room = _ROOM * ceil(units / _ROOM)
        size = np.full(BATTLES, self._turn.size, np.float32)
        return together([Lesson(_padded(each, room), size, gains) for each, gains in self._taught])

    def _redeploy(self) -> None:
        """Each side deploys afresh in half of the battles, and keeps `greedy`'s in the rest."""
        start = Start(2 * self._rounds, False, self._has_cards, self._calm)
        turn = replace(self._turn, due=frozenset((Phase.DEPLOYMENT,)), following=start)
        for _ in range(2):
            own = self._position.own
            own.may_move = (own.health > 0) & (self._rng.random(BATTLES) < 0.5)
            returns, own.waiting = own.waiting, own.waiting | own.may_move
            own.health = own.health * ~own.may_move
            planner = Planner(turn, self._position, self._judge, self._seed())
            self._position = planner.play(planner.plan(1, [Sweep.BROAD]), 1).turned()
            self._position.foe.waiting = returns

    def _play_round(self, number: int, cards: bool) -> Array:
        """Play on to the end. Gives how much better the first side fared than was foretold."""
        twist = self._twist()
        left = 2 * (self._rounds - number + 1)
        starts = [
            Start(left, False, cards and self._has_cards, twist),
            Start(left - 1, False, self._has_cards * self._rng.choice([1, 1, 1, 1, 2 / 3]), twist),
            Start(left - 2, True, self._has_cards, self._calm),
        ]
        seen, expected = [], []
        for start, following in pairwise(starts):
            # A round's twist is not yet drawn when its first turn is chosen.
            known = self._calm if start.left == left else twist
            seen.append(self._look(start._replace(twist=known)))
            expected.append(self._play_turn(number, start, following))
        surprise = self._between_rounds(number + 1, starts[2]) if left > 2 else np.zeros(BATTLES)
        for (features, foretold), mean in zip(seen[::-1], expected[::-1], strict=True):
            gains = mean - _TRACE * surprise
            self._taught.append((features, gains.astype(np.float32)))
            surprise = gains - foretold
        return surprise

    def _between_rounds(self, number: int, start: Start) -> Array:
        """The winner of the roll picks the order that it likes. One order is played, at random."""
        before, settled = self._look(start), start._replace(unsettled=False)
        as_before = self._look(settled).foretold
        self._position = self._position.turned()
        given, seized = (-self._look(settled._replace(cards=c)).foretold for c in (start.cards, 0))
        yields = _KEEPS_PRIORITY * (given > as_before)
        behind = (1 - _KEEPS_PRIORITY) * _FAR_BEHIND * (given < as_before)
        seizes = (1 - _KEEPS_PRIORITY) * (1 - _FAR_BEHIND) * (seized < as_before)
        chances = [1 - yields - behind - seizes, yields + behind, seizes]
        gains = sum(c * v for c, v in zip(chances, (as_before, given, seized), strict=True))
        odds = (0.6, 0.15, 0.25)
        order = self._rng.choice(3, p=odds)
        if not order:
            self._position = self._position.turned()
        surprise = self._play_round(number, cards=order != 2) * (-1 if order else 1)
        gains += surprise * np.minimum(chances[order] / odds[order], 1)
        self._taught.append((before.features, gains.astype(np.float32)))
        passed_on: Array = gains - before.foretold
        return passed_on

    def _look(self, start: Start) -> _Seen:
        number = self._rounds - (start.left - 1) // 2 - start.unsettled
        features = describe(replace(self._turn, round=number), self._position, start)
        return _Seen(features, points_to_come(self._judge.weights, features, self._turn.size))

    def _play_turn(self, number: int, start: Start, following: Start) -> Array:
        """Gives the plan's mean worth, which has less of the dice in it than its outcome has."""
        position = self._position
        for force in (position.own, position.foe):
            force.close_ranks()
            for may in (force.may_move, force.may_shoot, force.may_charge):
                may.fill(True)
            for did in (force.retreated, force.charged, force.fought, force.fallen):
                did.fill(False)
        position.began, position.hand = position.holder, self._hand(number, start)
        position.own.cards = self._to_draw(position.own.side, number + 1)
        turn = replace(
            self._turn, round=number, due=WHOLE_TURN, twist=start.twist, following=following
        )
        planner = Planner(turn, position, self._judge, self._seed())
        orders = planner.plan(_ROLLS)
        mean = replace(planner, seed=self._seed()).worth(orders, _ROLLS_TO_SCORE)
        self._position = self._outcome(turn, self._whimsical(planner, orders)).turned()
        return mean

    def _whimsical(self, planner: Planner, orders: Orders) -> Orders:
        for unit in planner.units():
            if (whims := np.flatnonzero(self._rng.random(BATTLES) < _WHIMS)).size:
                tried = planner.options(orders, unit)
                picks = self._rng.integers(len(tried.goal), size=len(whims))
                for array, choices in zip(orders, tried, strict=True):
                    array[unit, whims] = choices[picks, whims]
        return orders

    def _outcome(self, turn: Turn, orders: Orders) -> Position:
        """Each battle takes a different roll of the dice."""
        ends = Planner(turn, self._position, self._judge, self._seed()).play(orders, BATTLES)
        return ends.changed(lambda array: array[..., :: BATTLES + 1].copy())

    def _hand(self, number: int, start: Start) -> Array:
        side = self._position.own.side
        hand = np.full((HAND_SIZE, BATTLES), self._turn.board.decks[side].blank)
        drawn = self._decks[side][HAND_SIZE * (number - 1) :][: round(HAND_SIZE * start.cards)]
        hand[: len(drawn)] = drawn
        return hand

    def _to_draw(self, side: int, number: int) -> Array:
        """As `Force.cards`, for a hand that is drawn in that round."""
        shares = np.zeros((self._turn.board.decks[side].blank + 1, BATTLES), np.float32)
        left = self._decks[side][HAND_SIZE * (number - 1) :]
        np.put_along_axis(shares, left, 1 / max(1, len(left)), 0)
        return shares

    def _twist(self) -> Array:
        """Two objectives are each worth a point more in about as many rounds as in real battles."""
        twist = self._calm.copy()
        if self._has_twists and self._rng.random() < 0.4:
            twist[self._rng.permutation(self._turn.board.objectives)[:2]] = 1
        return twist

    def _seed(self) -> int:
        return int(self._rng.integers(1 << 32))


def _padded(features: Features, room: int) -> Features:
    """With units that count for nothing, so that the lessons of many armies fit one array."""
    own, foe = (np.pad(rows, ((0, 0), (0, room - rows.shape[1]), (0, 0))) for rows in features[:2])
    return features._replace(own=own, foe=foe)


def together(lessons: Sequence[Lesson]) -> Lesson:
    features, sizes, gains = zip(*lessons, strict=True)
    joined = (np.concatenate(rows, -1) for rows in zip(*features, strict=True))
    return Lesson(Features(*joined), np.concatenate(sizes), np.concatenate(gains))

"""Fits `win_chance` to battles in the real engine, and measures how well it foretells them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from spearhead.agents import make_agent
from spearhead.agents.playouts.arrays import Array
from spearhead.agents.review import Forecaster
from spearhead.agents.value import chances
from spearhead.agents.value.network import Weights
from spearhead.analysis.arena import pairings
from spearhead.analysis.seeds import agent_seed, battle_seed
from spearhead.analysis.simulation import Fixture
from spearhead.armies import army_ids
from spearhead.engine.clock import Phase
from spearhead.game import Game

_SAMPLED = 0.03  # The share of the pauses between abilities that are looked at.
_RIDGE = 3.0
_STEPS = 200
_FOLDS = 5
_PLAYERS = ("greedy", "greedy", "search:50")  # The full `search` would take an hour more.


class Forecast(NamedTuple):
    """`round` is the one that was starting, or else 0. `score` is the active side's in the end."""

    evidence: Array
    round: int
    score: float


def fixtures(games: int, seed: int) -> list[Fixture]:
    """Each battle has one agent in both seats."""
    pairs = islice(pairings(army_ids(), seed), games)
    return [
        Fixture(pair, (_PLAYERS[number % len(_PLAYERS)],) * 2, battle_seed(seed, number))
        for number, pair in enumerate(pairs)
    ]


@dataclass(frozen=True)
class Forecasts:
    """Plays a battle. It looks as a spectator as rounds 1 and 2 start, and as a player at times."""

    network: Weights

    def __call__(self, fixture: Fixture) -> list[Forecast]:
        game = Game(*fixture.armies, battlepack=fixture.battlepack, seed=fixture.seed, log=False)
        agents = [make_agent(a, agent_seed(fixture.seed, n)) for n, a in enumerate(fixture.agents)]
        rng, seen, begun = random.Random(fixture.seed), [], 0
        while (decision := game.decision) is not None:
            state, view = game.state, game.view(decision.player)
            if decision.top_level and state.round and state.phase is not Phase.START_OF_ROUND:
                if begun < state.round <= 2:
                    begun = state.round
                    seen.append((Forecaster(self.network).evidence(state), begun, state.active))
                elif rng.random() < _SAMPLED:
                    seen.append((Forecaster(self.network).evidence(view), 0, state.active))
            game.apply(agents[decision.player].choose(view))
        assert game.result is not None
        winner = game.result.winner
        return [
            Forecast(evidence, number, 0.5 if winner is None else float(winner == side))
            for evidence, number, side in seen
        ]


def calibrate(battles: Sequence[list[Forecast]]) -> tuple[Weights, dict[str, Any]]:
    """The fit to all the battles, and its accuracy on each fifth when fitted to the other four."""
    said, forecasts = [], []
    for fold in range(_FOLDS):
        seen = [f for n, battle in enumerate(battles) if n % _FOLDS != fold for f in battle]
        unseen = [forecast for battle in battles[fold::_FOLDS] for forecast in battle]
        said.append(chances.chance(fit(seen), _arrays(unseen)[0]))
        forecasts += unseen
    return fit(forecasts), {"battles": len(battles), **accuracy(np.hstack(said), forecasts)}


def _arrays(forecasts: Sequence[Forecast]) -> tuple[Array, Array]:
    return np.stack([f.evidence for f in forecasts], 1), np.array([f.score for f in forecasts])


def fit(forecasts: Sequence[Forecast]) -> Weights:
    """The weights that make the results likeliest, with those of the traits kept small."""
    autograd, xp = import_module("autograd"), import_module("autograd.numpy")
    adam = import_module("autograd.misc.optimizers").adam
    known, scores = _arrays(forecasts)

    def surprise(weights: Weights, _: int) -> Any:
        chance = xp.clip(chances.chance(weights, known, xp), 1e-4, 1 - 1e-4)
        likelihood = xp.sum(scores * xp.log(chance) + (1 - scores) * xp.log(1 - chance))
        return (_RIDGE * xp.sum(weights["traits"] ** 2) / 2 - likelihood) / len(scores)

    weights = chances.unfitted()
    for step_size in (0.05, 0.01):
        weights = adam(autograd.grad(surprise), weights, num_iters=_STEPS // 2, step_size=step_size)
    return weights


def accuracy(said: Array, forecasts: Sequence[Forecast]) -> dict[str, Any]:
    """Brier scores as shares of a coin's, and how each tenth of the range came out.

    Each forecast counts for both sides.
    """
    scores, rounds = np.array([(f.score, f.round) for f in forecasts]).T
    errors, coins = (said - scores) ** 2, (0.5 - scores) ** 2
    said, scores = np.hstack([said, 1 - said]), np.hstack([scores, 1 - scores])
    tenths = np.minimum(9, (10 * said).astype(int))
    return {
        "brier_share": {
            f"round {number}": float(errors[rounds == number].sum() / coins[rounds == number].sum())
            for number in (1, 2)
            if coins[rounds == number].any()
        },
        "tenths": [
            {
                "forecasts": int(among.sum()),
                "said": float(said[among].mean()),
                "scored": float(scores[among].mean()),
            }
            for among in (tenths == tenth for tenth in range(10))
            if among.any()
        ],
    }

"""Fits the search's evaluation to battles that `greedy` plays against itself."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from spearhead.agents import make_agent
from spearhead.agents.estimates.chances import turns_left
from spearhead.agents.playouts.evaluation import FEATURES, features
from spearhead.agents.playouts.profiles import Array
from spearhead.agents.playouts.simulator import Simulator
from spearhead.analysis.seeds import agent_seed
from spearhead.analysis.simulation import Fixture
from spearhead.engine.clock import Phase
from spearhead.engine.state import State
from spearhead.game import Game

_RIDGE = 1.0
_EARLY = (Phase.START_OF_TURN, Phase.HERO, Phase.MOVEMENT)


class Sample(NamedTuple):
    """A position as a turn began, and how much more side 0 than side 1 scored from then on."""

    turns_left: int
    features: list[float]
    gain: int


def _margin(state: State) -> int:
    return state.sides[0].vp - state.sides[1].vp


def samples_of(fixture: Fixture) -> list[Sample]:
    """Play the battle, and describe the position at the first decision of each turn."""
    game = Game(*fixture.armies, battlepack=fixture.battlepack, seed=fixture.seed, log=False)
    agents = [
        make_agent(name, agent_seed(fixture.seed, n)) for n, name in enumerate(fixture.agents)
    ]
    seen: dict[int, tuple[list[float], int]] = {}
    while (decision := game.decision) is not None:
        state = game.state
        if state.phase in _EARLY and (left := turns_left(state) + 1) not in seen:
            simulator = Simulator(state)
            described = features(
                simulator.armies([state], 1), simulator.holders(state.control, 1), state.active
            )
            seen[left] = described[:, 0].tolist(), _margin(state)
        game.apply(agents[decision.player].choose(game.view(decision.player)))
    final = _margin(game.state)
    return [Sample(left, values, final - margin) for left, (values, margin) in seen.items()]


def _least_squares(known: Array, gains: Array) -> Array:
    """No weight is negative, or the search would throw away whatever that feature counts."""
    kept = np.ones(known.shape[1], bool)
    while True:
        used = known * kept
        weights: Array = np.linalg.solve(used.T @ used + _RIDGE * np.eye(len(kept)), used.T @ gains)
        if weights.min() >= 0:
            return weights
        kept[weights.argmin()] = False


def fit(battles: Iterable[list[Sample]]) -> dict[str, Any]:
    """The contents of a weights file: a least-squares fit for each number of turns left."""
    played = list(battles)
    samples = [sample for battle in played for sample in battle]
    fits = []
    for left in range(1, max(sample.turns_left for sample in samples) + 1):
        own = [sample for sample in samples if sample.turns_left == left] or samples
        known = np.array([sample.features for sample in own])
        gains = np.array([sample.gain for sample in own])
        weights = _least_squares(known, gains)
        error = float(np.sqrt(np.mean((known @ weights - gains) ** 2)))
        named = dict(zip(FEATURES, weights.round(3).tolist(), strict=True))
        fits.append({"turns left": left, **named, "error": round(error, 2)})
    return {"battles": len(played), "fits": fits}

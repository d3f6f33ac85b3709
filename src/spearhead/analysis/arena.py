"""Measures one agent against another, over paired battles between many armies."""

import random
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, variance
from typing import Any

from spearhead.analysis.intervals import wilson
from spearhead.analysis.seeds import battle_seed
from spearhead.analysis.simulation import Fixture, Outcome


def pairings(armies: Sequence[str], seed: int) -> Iterator[tuple[str, str]]:
    """Endless pairs, in which every army appears once before any appears again."""
    rng = random.Random(seed)
    while True:
        order = rng.sample(sorted(armies), len(armies))
        yield from zip(order[::2], [*order[1::2], order[0]], strict=False)


def fixtures(
    agents: tuple[str, str], armies: Sequence[str], pairs: int, seed: int, battlepack: str
) -> list[Fixture]:
    """Two battles for each pairing and seed. In the second, the agents swap seats and armies."""
    numbered = islice(zip(count(), pairings(armies, seed)), pairs)
    return [
        Fixture(pairing, seated, battle_seed(seed, number), battlepack)
        for number, pairing in numbered
        for seated in (agents, agents[::-1])
    ]


def interval(scores: Sequence[float]) -> tuple[float, float]:
    """A 95% Wilson interval for the mean score of battles that were played in pairs.

    The spread between pairs sets how many independent battles they are worth.
    """
    mean = fmean(scores)
    pairs = [fmean(scores[first : first + 2]) for first in range(0, len(scores), 2)]
    spread = variance(pairs) if len(pairs) > 1 else 0.0
    worth = mean * (1 - mean) / spread * len(pairs) if spread else len(pairs)
    return wilson(mean, worth)


def standings(agents: tuple[str, str], outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """The results of `fixtures`, in their order. The score is the first agent's; a draw is half."""
    seated = [(number % 2, outcome) for number, outcome in enumerate(outcomes)]
    scores = [0.5 if o.winner is None else float(o.winner == seat) for seat, o in seated]
    forfeits = [o.forfeit.side ^ seat for seat, o in seated if o.forfeit]
    return {
        "agents": list(agents),
        "games": len(outcomes),
        "wins": [scores.count(1.0), scores.count(0.0)],
        "draws": scores.count(0.5),
        "forfeits": [forfeits.count(0), forfeits.count(1)],
        "score": fmean(scores),
        "interval": list(interval(scores)),
        "mean_vp": [fmean(o.vp[seat ^ agent] for seat, o in seated) for agent in (0, 1)],
        "cpu_seconds": sum(outcome.cpu_seconds for outcome in outcomes),
    }

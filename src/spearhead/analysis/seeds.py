"""The seeds of battles, and of the agents that play them."""

import hashlib


def battle_seed(seed: int, number: int) -> int:
    """The seed of a run's nth battle."""
    return seed * 1_000_003 + number


def agent_seed(seed: int, player: int, step: int = 0) -> int:
    """A player's seed in the battle with this one. An agent built for each step has one a step.

    It is a hash, so the only way back to the battle's seed is to try every one. That is quick
    for a small seed, as it would be from the dice that a player sees, and hopeless for a large.
    """
    return int.from_bytes(hashlib.sha256(f"agent {seed} {player} {step}".encode()).digest()[:4])

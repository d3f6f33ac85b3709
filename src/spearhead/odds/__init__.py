"""Exact odds of attacks and charges."""

from spearhead.odds.attacks import AttackOdds, Target, attack_odds
from spearhead.odds.charges import ChargeRoll, Reroll, roll_needed
from spearhead.odds.distribution import Distribution
from spearhead.odds.profiles import AttackProfile, Crit, Quantity

__all__ = [
    "AttackOdds",
    "AttackProfile",
    "ChargeRoll",
    "Crit",
    "Distribution",
    "Quantity",
    "Reroll",
    "Target",
    "attack_odds",
    "roll_needed",
]

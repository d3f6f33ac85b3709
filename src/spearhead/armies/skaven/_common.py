"""Abilities that more than one Skaven army has."""

from spearhead.abilities import (
    D3,
    END_OF_ANY_TURN,
    ENEMY,
    FRIENDLY,
    ROLL,
    TARGET,
    THIS,
    YOUR_HERO_PHASE,
    Ability,
    MortalDamage,
    On,
    Pick,
    ReturnModels,
    add,
    cast,
    stats,
    until_your_turn,
    visible_within,
    wholly_within,
)

WILL_OF_THE_HORNED_RAT = Ability(
    "Will of the Horned Rat",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(13)),
    effect=On(3, until_your_turn(add(TARGET, stats.CONTROL_SCORE, ROLL))),
)
WITHER = Ability(
    "Wither",
    YOUR_HERO_PHASE,
    declare=Pick(ENEMY & visible_within(13)),
    effect=cast(6, MortalDamage(D3)),
)
SEETHING_SWARM = Ability("Seething Swarm", END_OF_ANY_TURN, effect=ReturnModels(D3, THIS))

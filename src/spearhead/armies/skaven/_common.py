"""Abilities and warscrolls that more than one Skaven army has."""

from spearhead.abilities import (
    D3, END_OF_ANY_TURN, FRIENDLY, ROLL, TARGET, THIS, YOUR_HERO_PHASE, Ability, MortalDamage, On,
    Pick, ReturnModels, Warscroll, add, cast, melee, pick_visible_enemy, stats, until_your_turn,
    wholly_within,
)  # fmt: skip

WILL_OF_THE_HORNED_RAT = Ability(
    "Will of the Horned Rat",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(13)),
    effect=On(3, until_your_turn(add(TARGET, stats.CONTROL_SCORE, ROLL))),
)
WITHER = Ability(
    "Wither",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(13),
    effect=cast(6, MortalDamage(D3)),
)
SEETHING_SWARM = Ability("Seething Swarm", END_OF_ANY_TURN, effect=ReturnModels(D3, THIS))

GREY_SEER = Warscroll(
    "Grey Seer",
    move=6,
    health=5,
    save=6,
    control=2,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Warpstone Staff", 3, 4, 4, 1, D3),),
    abilities=(WILL_OF_THE_HORNED_RAT, WITHER),
)

CLANRATS = Warscroll(
    "Clanrats",
    move=6,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(melee("Rusty Blade", 2, 4, 5, 0, 1),),
    abilities=(SEETHING_SWARM,),
)

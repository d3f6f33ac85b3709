"""Stone Lobbas (Sons of Behemat).

The names, figures and mechanics are as the GitHub project dragoonant/mallet-swordtip records them.
"""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, D3, END_OF_ANY_TURN, ENEMY, FRIENDLY, GENERAL, IN_COMBAT, MELEE,
    ONCE_PER_BATTLE, OTHER, RANGED, TARGET, THIS, YOUR_HERO_PHASE, YOUR_SHOOTING_PHASE, Ability,
    Army, Did, Heal, LowerHighestDie, On, Once, OneOf, Option, Passive, Pick, Rule, Span, Warscroll,
    add, general, has_done, kw, melee, ranged, stats, suffered, this_turn, unit, until_your_turn,
    weapon, weapons_have, whenever, wholly_within,
)  # fmt: skip
from spearhead.armies.sons_of_behemat._common import heroic_general


def _technique(name: str, benefit: Rule) -> Option:
    return Once(name, this_turn(benefit), span=Span.TURN)


# Battle traits

BOULDER_BASHER = heroic_general("Boulder Basher")
BOWLED_OVER = Ability(
    "Bowled Over",
    YOUR_SHOOTING_PHASE,
    declare=Pick(ENEMY & suffered(Did.DAMAGED, ALLIED, ranged=True)),
    effect=On(3, until_your_turn(whenever(stats.CHARGE_SETTLED, TARGET, LowerHighestDie()))),
)
CLOSE_ONE_EYE = Ability(
    "Close One Eye!",
    YOUR_HERO_PHASE,
    by=GENERAL,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=this_turn(add(TARGET, stats.HIT, 1, weapons=RANGED)),
)

# Regiment abilities

SURLY_SORTS = Ability(
    "Surly Sorts",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & IN_COMBAT),
    effect=this_turn(add(TARGET, stats.ATTACKS, 1, weapons=MELEE)),
)
GREEDY_AND_GRABBY = Passive("Greedy and Grabby", add(FRIENDLY, stats.CONTROL_SCORE, 5))

# Enhancements

ARD_EAD = Ability(
    "'Ard 'Ead",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(add(THIS, stats.HIT, 1, weapons=weapon("'Eadbutt"))),
)
HUMONGOUS_STRIDES = Passive("Humongous Strides", add(THIS, stats.CHARGE_ROLL, 1))
LUCKY_ROCK = Ability(
    "Lucky Rock",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(add(THIS, stats.ATTACKS, 1, weapons=weapon("Hurlin' Rocks"))),
)
HUNGRY_GOBBLER = Ability(
    "Hungry Gobbler",
    END_OF_ANY_TURN,
    when=has_done(Did.SLEW, ENEMY, ranged=False),
    effect=Heal(D3, THIS),
)

# Warscrolls

DROP_TOSS_OR_ROLL = Ability(
    "Drop, Toss or Roll",
    YOUR_SHOOTING_PHASE,
    effect=OneOf(
        _technique("Drop", weapons_have(THIS, kw.SHOOT_IN_COMBAT, weapons=RANGED)),
        _technique("Toss", add(THIS, stats.RANGE, 6, weapons=RANGED)),
        _technique("Roll", add(THIS, stats.HIT, 1, weapons=RANGED)),
    ),
)

ROCK_HURLER = Warscroll(
    "Rock-hurler",
    move=8,
    health=12,
    save=5,
    control=5,
    keywords=("Monster", "Reinforcements"),
    base=90,
    weapons=(
        ranged("Hurlin' Rocks", 12, 3, 4, 2, 1, D3),
        melee("Massive Club and Rocks", 4, 4, 2, 1, 2),
        melee("'Eadbutt", 1, 4, 2, 2, 3),
    ),
    abilities=(DROP_TOSS_OR_ROLL,),
)

ARMY = Army(
    "Stone Lobbas",
    faction="Sons of Behemat",
    alliance="Destruction",
    units=(general(ROCK_HURLER), unit(ROCK_HURLER), unit(ROCK_HURLER)),
    battle_traits=(BOULDER_BASHER, BOWLED_OVER, CLOSE_ONE_EYE),
    regiment_abilities=(SURLY_SORTS, GREEDY_AND_GRABBY),
    enhancements=(ARD_EAD, HUMONGOUS_STRIDES, LUCKY_ROCK, HUNGRY_GOBBLER),
)

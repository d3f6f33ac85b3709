"""Epicurean Revellers (Hedonites of Slaanesh)."""

from spearhead.abilities import (
    ALLIED, ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, CHARGED, D3, D6, DEPLOYMENT_PHASE, DICE_TOTAL,
    ENEMY, FRIENDLY, GENERAL, MELEE, MODELS, NORMAL_MOVE, NOT_IN_COMBAT, ONCE_PER_BATTLE,
    ONCE_PER_TURN_ARMY, SUBJECT, TARGET, THIS, VISIBLE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE,
    Ability, Army, Models, On, Passive, Pick, PickSecondFighter, RaiseDice, SetUp, Tally,
    UseAbility, Warscroll, add, beyond, cast, count, flag, flagged, for_that_ability, general,
    in_combat_with, kw, melee, named, pick_visible_friend, stats, this_turn, unit, until_your_turn,
    visible_within, ward, weapon, weapons_have, whenever, wholly_in_combat_range, wholly_within,
)  # fmt: skip

DAEMONETTE_UNITS = FRIENDLY & named("Daemonettes")
SEEKERS_OR_FIENDS = FRIENDLY & named("Seekers", "Fiends")
COUNTED_BY_MODEL = stats.Stat("counts each of its models as a unit for Favour Most Fickle")


COURTS = flagged(COUNTED_BY_MODEL)
UNITS = Tally(
    "the number of allied units on the battlefield",
    count(ALLIED & ~COURTS) + MODELS(ALLIED & COURTS),
)


# Battle traits

FAVOUR_MOST_FICKLE = Passive(
    "Favour Most Fickle",
    add(FRIENDLY, stats.CONTROL, 2, when=UNITS >= 5),
    add(FRIENDLY, stats.HIT, 1, weapons=MELEE, companions=True, when=UNITS.equals(4)),
    add(FRIENDLY, stats.WOUND, 1, weapons=MELEE, companions=True, when=UNITS.equals(4)),
    add(FRIENDLY, stats.RUN_ROLL, 1, when=UNITS.equals(3)),
    add(FRIENDLY, stats.CHARGE_ROLL, 1, when=UNITS.equals(3)),
    ward(FRIENDLY, 5, when=UNITS.equals(2)),
    add(FRIENDLY, stats.ATTACKS, 2, weapons=MELEE, companions=True, when=UNITS.equals(1)),
    summary="Your units get a different bonus as their number dwindles.",
)

# Regiment abilities

DAEMONIC_ONSLAUGHT = Ability(
    "Daemonic Onslaught",
    DEPLOYMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(SEEKERS_OR_FIENDS & wholly_within(12, GENERAL)),
    effect=UseAbility(NORMAL_MOVE, TARGET, must=True),
)
BRINGERS_OF_DEGRADATION = Passive(
    "Bringers of Degradation",
    whenever(
        stats.PICKED_TO_FIGHT, DAEMONETTE_UNITS, PickSecondFighter(DAEMONETTE_UNITS), quiet=True
    ),
)

# Enhancements

HIGH_COURTIERS = Passive(
    "High Courtiers",
    ward(THIS, 5, when=wholly_in_combat_range(ALLIED & named("Daemonettes"))),
    ward(DAEMONETTE_UNITS, 5, when=THIS.is_(wholly_in_combat_range(SUBJECT))),
)
IRRESISTIBLE_SOUL_MUSK = Ability(
    "Irresistible Soul-Musk",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(SEEKERS_OR_FIENDS & wholly_within(12) & VISIBLE),
    effect=SetUp(TARGET, beyond(6)),
)
TWISTED_GRACE = Passive(
    "Twisted Grace",
    whenever(stats.PILING_IN, THIS, for_that_ability(add(THIS, stats.PILE_IN, D6)), when=CHARGED),
)
EXCESS_OF_VIOLENCE = Ability(
    "Excess of Violence",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=pick_visible_friend(12),
    effect=until_your_turn(weapons_have(TARGET, kw.CRIT_TWO_HITS, weapons=MELEE, companions=True)),
)

# Warscrolls

DISPENSERS_OF_FAVOUR = Ability(
    "Dispensers of Favour",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12), MODELS(THIS), up_to=True),
    effect=cast(
        6,
        until_your_turn(
            weapons_have(TARGET & named("Daemonettes"), kw.ANTI_CHARGE),
            add(TARGET & named("Seekers"), stats.MOVE, 2),
            add(TARGET & named("Fiends"), stats.HIT, 1, weapons=MELEE),
        ),
    ),
)
THRICEFOLD_COURT = Passive("Thricefold Court", flag(THIS, COUNTED_BY_MODEL))
SOPORIFIC_MUSK = Ability(
    "Soporific Musk",
    ANY_CHARGE_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(ENEMY & (in_combat_with() | (visible_within(9) & THIS.is_(NOT_IN_COMBAT)))),
    effect=On(4, this_turn(flag(TARGET, stats.STRIKE_LAST))),
)
LITHE_AND_SWIFT = Passive(
    "Lithe and Swift", add(THIS, stats.ATTACKS, 1, weapons=weapon("Piercing Claws"), when=CHARGED)
)
QUICKSILVER_SPEED = Passive(
    "Quicksilver Speed",
    whenever(stats.RUN_ROLL.rolled, THIS, RaiseDice(4), when=DICE_TOTAL <= 3),
)

THRICEFOLD_DISCORD = Warscroll(
    "Thricefold Discord",
    move=6,
    health=3,
    save=5,
    control=2,
    ward=5,
    keywords=("Infantry", "Hero", "Wizard"),
    base=28.5,
    weapons=(melee("Thricefold Arsenal", 3, 3, 3, 1, 2),),
    abilities=(DISPENSERS_OF_FAVOUR, THRICEFOLD_COURT),
)
FIENDS = Warscroll(
    "Fiends",
    move=10,
    health=4,
    save=5,
    control=1,
    ward=6,
    keywords=("Beast",),
    base=(75, 42),
    weapons=(melee("Deadly Pincers and Barbed Stinger", 4, 4, 3, 1, D3),),
    abilities=(SOPORIFIC_MUSK,),
)
DAEMONETTES = Warscroll(
    "Daemonettes",
    move=6,
    health=1,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(melee("Piercing Claws", 2, 3, 4, 1, 1),),
    abilities=(LITHE_AND_SWIFT,),
)
SEEKERS = Warscroll(
    "Seekers",
    move=14,
    health=3,
    save=6,
    control=1,
    ward=6,
    keywords=("Cavalry",),
    base=(60, 35),
    weapons=(
        melee("Agonising Claws", 3, 3, 4, 1, 1, kw.anti("Cavalry")),
        melee("Steed's Poisoned Tongue", 2, 3, 4, 0, 1, kw.COMPANION),
    ),
    abilities=(QUICKSILVER_SPEED,),
)

ARMY = Army(
    "Epicurean Revellers",
    faction="Hedonites of Slaanesh",
    alliance="Chaos",
    units=(
        general(THRICEFOLD_DISCORD, Models(1, base=40), 2),
        unit(FIENDS, 3),
        unit(DAEMONETTES, 10),
        unit(DAEMONETTES, 10),
        unit(SEEKERS, 5),
    ),
    battle_traits=(FAVOUR_MOST_FICKLE,),
    regiment_abilities=(DAEMONIC_ONSLAUGHT, BRINGERS_OF_DEGRADATION),
    enhancements=(HIGH_COURTIERS, IRRESISTIBLE_SOUL_MUSK, TWISTED_GRACE, EXCESS_OF_VIOLENCE),
)

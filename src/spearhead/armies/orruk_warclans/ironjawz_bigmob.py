"""Ironjawz Bigmob (Orruk Warclans)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ANY_HERO_PHASE, CHARGE_ROLLED, CHARGED, DECLARED_TARGET, EACH, ENEMY, FOE,
    FRIENDLY, HEALTH_OF, IN_COMBAT, MELEE, ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, SET_UP_THIS_TURN,
    TARGET, THIS, YOUR_HERO_PHASE, Ability, Army, InAnyOrder, ModelsOf, MortalDamage, Move, On,
    Passive, Pick, Provided, Retarget, Successes, Warscroll, add, arrival, beyond, count, flag,
    general, kw, melee, set_to, stats, unit, until_your_turn, ward, wholly_within, within,
    you_declare,
)  # fmt: skip

SETTLED = FRIENDLY & ~SET_UP_THIS_TURN


BASHERS = count(ModelsOf(THIS) & within(3, TARGET))

# Battle traits

ERE_WE_GO = arrival("'Ere We Go!", 3, beyond(6), kw.CORE, holds_back="Brutes")
MIGHTY_DESTROYERS = Ability(
    "Mighty Destroyers",
    ANY_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(SETTLED),
    effect=InAnyOrder(TARGET, Move(EACH, 3, Provided(IN_COMBAT, IN_COMBAT))),
)

# Regiment abilities

NATURAL_DISASTER = Passive(
    "Natural Disaster", add(FRIENDLY, stats.ATTACKS, 1, weapons=MELEE, when=CHARGE_ROLLED >= 8)
)
A_PROPER_RUCKUS = Ability(
    "A Proper Ruckus",
    you_declare("Mighty Destroyers"),
    ONCE_PER_BATTLE,
    when=DECLARED_TARGET.is_(FRIENDLY),
    effect=Retarget(SETTLED),
)

# Enhancements

ARMOUR_OF_GORK = Passive("Armour of Gork", ward(THIS, 6))
TROPHY_SKULLS = Passive("Trophy Skulls", set_to(THIS, stats.CONTROL, 5))
MEGA_BOSSY = Passive(
    "Mega Bossy", add(FRIENDLY & wholly_within(12), stats.CHARGE_ROLL, 1, when=THIS.is_(CHARGED))
)
AMBERBONE_WHETSTONE = Passive("Amberbone Whetstone", set_to(THIS, stats.REND, 2, weapons=MELEE))

# Warscrolls

GET_STUCK_IN_LADZ = Ability(
    "Get Stuck In, Ladz!",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=On(2, until_your_turn(add(TARGET, stats.ATTACKS, 1, weapons=MELEE))),
)
SHIELD_BASH = Ability(
    "Shield Bash",
    ANY_COMBAT_PHASE,
    declare=Pick(ENEMY & within(1)),
    effect=MortalDamage(Successes(BASHERS, 6, stats.roll_named("shield bash"))),
)
UNLEASHED_RAGE = Passive("Unleashed Rage", flag(THIS, stats.STRIKE_FIRST, when=CHARGED))
YOU_MESSIN = Passive("You Messin'?", flag(FOE, stats.NO_CONTESTING, when=HEALTH_OF <= 2))

MEGABOSS = Warscroll(
    "Megaboss",
    move=4,
    health=8,
    save=3,
    control=2,
    keywords=("Hero", "Infantry"),
    base=60,
    weapons=(melee("Boss-choppa", 8, 4, 2, 1, 2),),
    abilities=(GET_STUCK_IN_LADZ,),
)
ARDBOYZ = Warscroll(
    "Ardboyz",
    move=4,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Choppa or Stikka", 2, 4, 3, 1, 1, kw.ANTI_CHARGE),),
    abilities=(SHIELD_BASH,),
)
BRUTE_RAGERZ = Warscroll(
    "Brute Ragerz",
    move=4,
    health=3,
    save=5,
    control=1,
    keywords=("Infantry", "Brute", "Reinforcements"),
    base=40,
    weapons=(melee("Rager Weapons", 3, 4, 2, 1, 2),),
    abilities=(UNLEASHED_RAGE,),
)
BRUTES = Warscroll(
    "Brutes",
    move=4,
    health=3,
    save=3,
    control=1,
    keywords=("Infantry", "Brute"),
    base=40,
    weapons=(melee("Brute Weapons", 3, 4, 3, 1, 2),),
    abilities=(YOU_MESSIN,),
)

ARMY = Army(
    "Ironjawz Bigmob",
    faction="Orruk Warclans",
    alliance="Destruction",
    units=(
        general(MEGABOSS),
        unit(BRUTE_RAGERZ, 3),
        unit(ARDBOYZ, 5),
        unit(ARDBOYZ, 5),
        unit(BRUTES, 5),
    ),
    battle_traits=(ERE_WE_GO, MIGHTY_DESTROYERS),
    regiment_abilities=(NATURAL_DISASTER, A_PROPER_RUCKUS),
    enhancements=(ARMOUR_OF_GORK, TROPHY_SKULLS, MEGA_BOSSY, AMBERBONE_WHETSTONE),
)

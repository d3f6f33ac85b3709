"""Marsh Wardens: a made-up army, to show how one is written."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE,
    D3,
    ENEMY,
    FRIENDLY,
    IN_COMBAT,
    ONCE_PER_TURN,
    RANGED,
    TARGET,
    THIS,
    UNIT,
    YOUR_HERO_PHASE,
    Ability,
    Army,
    Gain,
    Mark,
    MortalDamage,
    Passive,
    Pick,
    Spend,
    Warscroll,
    add,
    after_running,
    at,
    cast,
    flag,
    general,
    kw,
    melee,
    ranged,
    stats,
    this_phase,
    unit,
    visible_within,
    ward,
)

OMENS = Mark("omens", most=3)

READ_THE_MISTS = Passive("Read the Mists", at(stats.ROUND_BEGAN, Gain(OMENS)))
FORETOLD_STRIKE = Ability(
    "Foretold Strike",
    ANY_COMBAT_PHASE,
    ONCE_PER_TURN,
    declare=(Spend(OMENS, 2), Pick(FRIENDLY & IN_COMBAT)),
    effect=this_phase(flag(TARGET, stats.STRIKE_FIRST)),
)
SURE_FOOTED = Passive("Sure-footed", after_running(FRIENDLY, kw.CHARGE))
REED_CLOAKS = Passive("Reed Cloaks", add(UNIT, stats.HIT, -1, weapons=RANGED, against=FRIENDLY))
BOG_IRON = Passive("Bog Iron", ward(THIS, 5))
WISP_LIGHT = Ability(
    "Wisp Light",
    YOUR_HERO_PHASE,
    declare=Pick(ENEMY & visible_within(12)),
    effect=cast(6, MortalDamage(D3)),
)

SEER = Warscroll(
    "Mire Seer",
    move=5,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Staff", 3, 4, 4, 1, D3),),
    abilities=(WISP_LIGHT,),
)
WARDENS = Warscroll(
    "Wardens",
    move=6,
    health=2,
    save=4,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(ranged("Darts", 10, 1, 4, 4, 0, 1), melee("Eel Spear", 2, 3, 4, 1, 1, kw.ANTI_CHARGE)),
)

ARMY = Army(
    "Marsh Wardens",
    faction="Marshfolk",
    alliance="Order",
    units=(general(SEER), unit(WARDENS, 5), unit(WARDENS, 5)),
    battle_traits=(READ_THE_MISTS, FORETOLD_STRIKE),
    regiment_abilities=(SURE_FOOTED, REED_CLOAKS),
    enhancements=(BOG_IRON,),
)

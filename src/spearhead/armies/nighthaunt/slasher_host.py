"""Slasher Host (Nighthaunt)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, CHARGE_TOTAL, CHARGED, CHARGED_THIS_PHASE, D6, END_OF_ANY_TURN, ENEMY,
    EVERY_UNIT, FRIENDLY, GENERAL, MELEE, MODELS, ONCE_PER_BATTLE, START_OF_FIRST_ROUND, SUBJECT,
    TARGET, THIS, UNIT, YOUR_HERO_PHASE, Ability, Army, Did, Heal, Passive, Pick, ReturnModels,
    Said, Span, Warscroll, add, critical_on, flag, general, has_done, ignores, kw, melee, some,
    stats, this_battle, this_turn, unit, until_your_turn, ward, weapon, weapons_have, wholly_within,
    within,
)  # fmt: skip

ALREADY_TARGETED = Said(
    "another unit has targeted your general this phase",
    some(EVERY_UNIT & ~SUBJECT & has_done(Did.TARGETED, THIS, Span.PHASE)),
)

# Battle traits

ETHEREAL = Passive("Ethereal", ignores(FRIENDLY, stats.SAVE, negative_only=False))
WAVE_OF_TERROR = Ability(
    "Wave of Terror",
    ANY_CHARGE_PHASE,
    by=FRIENDLY & CHARGED_THIS_PHASE,
    when=CHARGE_TOTAL >= 10,
    declare=Pick(ENEMY & within(1)),
    effect=this_turn(flag(TARGET, stats.STRIKE_LAST)),
)

# Regiment abilities

DEATH_STALKERS = Ability(
    "Death Stalkers",
    START_OF_FIRST_ROUND,
    declare=Pick(ENEMY),
    effect=this_battle(add(FRIENDLY, stats.REND, 1, weapons=MELEE, against=TARGET)),
)
CHORUS_OF_TERROR = Passive(
    "Chorus of Terror", add(UNIT, stats.HIT, -1, weapons=MELEE, against=FRIENDLY & CHARGED)
)

# Enhancements

SOULFIRE_RING = Ability(
    "Soulfire Ring", END_OF_ANY_TURN, when=has_done(Did.SLEW), effect=Heal(D6, THIS)
)
SHADOWS_EDGE = Passive(
    "Shadow's Edge", weapons_have(THIS, kw.CRIT_MORTAL, weapons=weapon("Sword of Stolen Hours"))
)
BEACON_OF_NAGASHIZZAR = Ability(
    "Beacon of Nagashizzar",
    YOUR_HERO_PHASE,
    ONCE_PER_BATTLE,
    effect=ReturnModels(1, FRIENDLY, must=True),
)
CLOAKED_IN_SHADOW = Passive(
    "Cloaked in Shadow",
    flag(ENEMY, stats.NO_ATTACKS, against=THIS, when=ALREADY_TARGETED),
    summary="Only one enemy unit can attack your general in each phase.",
)

# Warscrolls

DISCORPORATE = Ability(
    "Discorporate",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(9)),
    effect=until_your_turn(ward(TARGET, 5)),
)
DRAWN_TO_WAR = Passive("Drawn to War", ward(GENERAL, 4, when=within(1)))
REAPED_LIKE_CORN = Passive(
    "Reaped Like Corn", critical_on(THIS, 5, weapons=MELEE, against=ENEMY & (MODELS >= 5))
)
CHILLING_HORDE = Passive("Chilling Horde", add(THIS, stats.WOUND, 1, weapons=MELEE, when=CHARGED))

KNIGHT_OF_SHROUDS = Warscroll(
    "Knight of Shrouds",
    move=8,
    health=5,
    save=4,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry", "Fly"),
    base=32,
    weapons=(melee("Sword of Stolen Hours", 5, 4, 3, 1, 2, kw.CRIT_AUTO_WOUND),),
    abilities=(DISCORPORATE,),
)
SPIRIT_HOSTS = Warscroll(
    "Spirit Hosts",
    move=8,
    health=3,
    save=4,
    control=1,
    ward=6,
    keywords=("Infantry", "Fly"),
    base=50,
    weapons=(melee("Spectral Claws and Daggers", 6, 4, 4, 0, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(DRAWN_TO_WAR,),
)
GRIMGHAST_REAPERS = Warscroll(
    "Grimghast Reapers",
    move=8,
    health=1,
    save=4,
    control=1,
    ward=6,
    keywords=("Infantry", "Fly"),
    base=32,
    weapons=(melee("Slasher Scythe", 2, 4, 3, 1, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(REAPED_LIKE_CORN,),
)
CHAINRASPS = Warscroll(
    "Chainrasps",
    move=8,
    health=1,
    save=5,
    control=1,
    ward=6,
    keywords=("Infantry", "Fly", "Reinforcements"),
    base=25,
    weapons=(melee("Malignant Weapon", 2, 4, 5, 0, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(CHILLING_HORDE,),
)

ARMY = Army(
    "Slasher Host",
    faction="Nighthaunt",
    alliance="Death",
    units=(
        general(KNIGHT_OF_SHROUDS),
        unit(SPIRIT_HOSTS, 3),
        unit(GRIMGHAST_REAPERS, 5),
        unit(GRIMGHAST_REAPERS, 5),
        unit(CHAINRASPS, 10),
        unit(CHAINRASPS, 10),
    ),
    battle_traits=(ETHEREAL, WAVE_OF_TERROR),
    regiment_abilities=(DEATH_STALKERS, CHORUS_OF_TERROR),
    enhancements=(SOULFIRE_RING, SHADOWS_EDGE, BEACON_OF_NAGASHIZZAR, CLOAKED_IN_SHADOW),
)

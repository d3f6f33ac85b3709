"""Sunblooded Prowlers (Seraphon)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, ANY_SHOOTING_PHASE, CONTROLLED, D3, EACH, END_OF_ANY_TURN, ENEMY, FOE,
    FRIENDLY, MELEE, NORMAL_MOVE, NOT_IN_COMBAT, OBJECTIVE, ONCE_PER_TURN_ARMY, RANGED, REPLACEABLE,
    ROLL, TARGET, THIS, VISIBLE, YOUR_HERO_PHASE, YOUR_SHOOTING_PHASE, Ability, Afterwards, Army,
    Clear, Did, Each, Mark, Models, MortalDamage, On, Passive, Pick, Replace, Spend, UseAbility,
    Warscroll, add, arrival, beyond, cap, contesting, dice_showing, flag, general, held_back,
    in_combat_with, includes, keyword, kw, melee, pick_visible_friend, ranged, stats, suffered,
    this_turn, unit, until_your_turn, ward, weapons_have, whenever, wholly_within,
)  # fmt: skip

VENOMITES = Mark("Venomites", most=1, token=True)
ACOLYTES = Mark("Sun Acolyte", token=True)
SAURUS = FRIENDLY & keyword("Saurus")

# Battle traits

CHAMELEON_AMBUSH = arrival("Chameleon Ambush", 3, beyond(6))
VENGEANCE_OF_AZYR = Ability(
    "Vengeance of Azyr",
    END_OF_ANY_TURN,
    ONCE_PER_TURN_ARMY,
    effect=Each(ENEMY & in_combat_with(ALLIED & keyword("Saurus")), On(4, MortalDamage(1, EACH))),
)
HIDDEN_HUNTERS = held_back("Hidden Hunters", "Hunters of Huanchi", "Spawn of Chotec")

# Regiment abilities

SCALED_AEGIS = Ability(
    "Scaled Aegis",
    YOUR_HERO_PHASE,
    declare=Pick(SAURUS),
    effect=On(3, until_your_turn(ward(TARGET, 6))),
)
FOLLOWERS_OF_HUANCHI = Ability(
    "Followers of Huanchi",
    YOUR_SHOOTING_PHASE,
    declare=Pick(FRIENDLY & keyword("Skink")),
    effect=On(
        3, this_turn(weapons_have(TARGET, kw.CRIT_AUTO_WOUND, weapons=RANGED, companions=True))
    ),
)

# Enhancements

INSTINCTIVE_COMMANDER = Ability(
    "Instinctive Commander",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12) & VISIBLE & NOT_IN_COMBAT),
    effect=On(3, UseAbility(NORMAL_MOVE, TARGET)),
)
SAVAGE_MAULING = Ability(
    "Savage Mauling",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE),
    effect=this_turn(flag(TARGET, stats.NO_WARD)),
)
VENOMITE_SWARM = Ability(
    "Venomite Swarm",
    ANY_COMBAT_PHASE,
    when=VENOMITES.marked,
    declare=Pick(FOE),
    effect=On(2, MortalDamage(ROLL), dice=D3, otherwise=Clear(VENOMITES, THIS)),
)
BLESSED_BY_THE_OLD_ONES = Ability(
    "Blessed by the Old Ones",
    END_OF_ANY_TURN,
    when=REPLACEABLE,
    effect=On(2, Replace(THIS, beyond(6), optional=True, only="Sunblood")),
    must=True,
    anywhere=True,
)

# Warscrolls

SCALED_PROTECTORS = Passive(
    "Scaled Protectors",
    flag(THIS, stats.IGNORES_FIRST_DAMAGE, when=includes("Sunblood")),
    add(THIS, stats.CONTROL_SCORE, 1, when=includes("Sunblood")),
)
SAVAGE_BELLOW = Ability(
    "Savage Bellow",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=On(3, this_turn(weapons_have(TARGET, kw.CRIT_TWO_HITS, companions=True))),
)
SUN_ACOLYTES = Passive(
    "Sun Acolytes",
    add(THIS, stats.CONTROL_SCORE, ACOLYTES.on),
    cap(THIS, stats.CONTROL_SCORE, 1, when=~ACOLYTES.marked),
    whenever(
        stats.SAVE.after,
        THIS,
        Afterwards(Spend(ACOLYTES, dice_showing(1), THIS)),
        when=ACOLYTES.marked & (dice_showing(1) >= 1),
    ),
    summary="Each of this unit's 3 Sun Acolytes adds 1 to its control score, and one is lost "
    "for each unmodified save roll of 1.",
)
ORDERED_COHORTS = Passive(
    "Ordered Cohorts", add(THIS, stats.SAVE, 1, when=contesting(OBJECTIVE & CONTROLLED))
)
STAR_VENOM = Ability(
    "Star-Venom",
    ANY_SHOOTING_PHASE,
    declare=Pick(ENEMY & suffered(Did.DAMAGED, ranged=True)),
    effect=On(2, this_turn(add(TARGET, stats.WOUND, -1, weapons=MELEE))),
)
NERVE_SHREDDING_SCREECHES = Ability(
    "Nerve-Shredding Screeches",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE),
    effect=On(4, this_turn(add(TARGET, stats.HIT, -1, weapons=MELEE))),
)

SUNBLOOD_PACK = Warscroll(
    "Sunblood Pack",
    move=5,
    health=3,
    save=4,
    control=1,
    keywords=("Hero", "Infantry", "Saurus"),
    base=32,
    weapons=(melee("Celestite Weapons", 3, 3, 3, 1, 2),),
    abilities=(SCALED_PROTECTORS, SAVAGE_BELLOW),
)
SPAWN_OF_CHOTEC = Warscroll(
    "Spawn of Chotec",
    move=5,
    health=8,
    save=5,
    control=1,
    keywords=("Beast", "Skink"),
    base=(90, 52),
    weapons=(
        ranged("Glob of Flame Acid", 16, 1, 4, 2, 2, D3 + 3, kw.COMPANION),
        melee("Fiery Maw", 3, 3, 3, 2, 3, kw.COMPANION),
    ),
    abilities=(SUN_ACOLYTES,),
)
SAURUS_WARRIORS = Warscroll(
    "Saurus Warriors",
    move=5,
    health=2,
    save=4,
    control=1,
    keywords=("Infantry", "Saurus"),
    base=32,
    weapons=(melee("Celestite Club", 2, 3, 3, 1, 1),),
    abilities=(ORDERED_COHORTS,),
)
HUNTERS_OF_HUANCHI = Warscroll(
    "Hunters of Huanchi",
    move=8,
    health=1,
    save=6,
    control=1,
    keywords=("Infantry", "Skink"),
    base=25,
    weapons=(ranged("Dartpipe", 10, 2, 3, 3, 0, 1), melee("Feeble Claws", 1, 4, 5, 0, 1)),
    abilities=(STAR_VENOM,),
)
TERRAWINGS = Warscroll(
    "Terrawings",
    move=12,
    health=2,
    save=5,
    control=1,
    keywords=("Beast", "Fly", "Reinforcements"),
    base=32,
    weapons=(melee("Snapping Beaks", 3, 4, 4, 0, 1, kw.COMPANION),),
    abilities=(NERVE_SHREDDING_SCREECHES,),
)

ARMY = Army(
    "Sunblooded Prowlers",
    faction="Seraphon",
    alliance="Order",
    units=(
        general(SUNBLOOD_PACK, Models(1, base=40, name="Sunblood"), 2, tokens={"Venomites": 1}),
        unit(SAURUS_WARRIORS, 5),
        unit(SAURUS_WARRIORS, 5),
        unit(HUNTERS_OF_HUANCHI, Models(1, base=28.5), 4),
        unit(HUNTERS_OF_HUANCHI, Models(1, base=28.5), 4),
        unit(TERRAWINGS, 3),
        unit(SPAWN_OF_CHOTEC, tokens={"Sun Acolyte": 3}),
    ),
    battle_traits=(CHAMELEON_AMBUSH, VENGEANCE_OF_AZYR, HIDDEN_HUNTERS),
    regiment_abilities=(SCALED_AEGIS, FOLLOWERS_OF_HUANCHI),
    enhancements=(INSTINCTIVE_COMMANDER, SAVAGE_MAULING, VENOMITE_SWARM, BLESSED_BY_THE_OLD_ONES),
)

"""Sentinels of Embergard (Cities of Sigmar)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ANY_NUMBER, ANY_SHOOTING_PHASE, CHARGED, D3, EACH, EDGE, END_OF_ANY_TURN,
    ENEMY, FOE, FRIENDLY, FRIENDLY_DECLARER, GENERAL, HEALTH_OF, HERO, IN_COMBAT, MELEE, MODELS,
    NOT_IN_COMBAT, OBJECTIVE, ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, POINT, RANGED, TARGET, TERRAIN,
    THIS, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Afterwards, Army, Each, If, Mark,
    MortalDamage, MoveMark, On, Passive, Pick, Picked, PickPoint, SetUp, Warscroll, add,
    after_retreating, after_running, beyond, cannot_use, chant, contested_by, contesting, general,
    in_combat_with, kw, melee, multiply, pick_visible_enemy, ranged, retreats_unharmed, some, stats,
    this_turn, unit, ward, weapons_have, whenever, wholly_within, within, you_declare,
)  # fmt: skip

THEXA = Mark("Thexa", most=1, token=True)
GROUND = Picked("ground", "the chosen terrain")
PRIZE = Picked("prize", "the chosen objective")

# Battle traits

RANGER_DOCTRINES = Ability(
    "Ranger Doctrines",
    you_declare(kw.FIGHT, GENERAL | FRIENDLY & ~HERO & wholly_within(12, GENERAL)),
    ONCE_PER_TURN_ARMY,
    by=FRIENDLY_DECLARER,
    effect=Afterwards(PickPoint(6, GENERAL), SetUp(THIS, within(1, POINT) & NOT_IN_COMBAT)),
)

# Regiment abilities

WORTHY_FOE = ENEMY & ((MODELS >= 6) | (HEALTH_OF >= 3))
COME_AND_TAKE_IT_BLAGGARDS = Passive(
    "Come and Take It, Blaggards!",
    add(FRIENDLY & ~HERO & in_combat_with(WORTHY_FOE), stats.CONTROL_SCORE, 5),
)
CLOSE_QUARTERS_DRILL = Passive(
    "Close-Quarters Drill",
    weapons_have(FRIENDLY, kw.SHOOT_IN_COMBAT, weapons=RANGED),
    add(FRIENDLY & IN_COMBAT, stats.HIT, -1, weapons=RANGED),
)

# Enhancements

HOT_BLOODED_ENDURANCE = Passive(
    "Hot-Blooded Endurance",
    after_running(THIS, kw.CHARGE),
    after_retreating(THIS, kw.CHARGE),
    retreats_unharmed(THIS),
)
THROWING_KNIVES = Ability(
    "Throwing Knives",
    ANY_SHOOTING_PHASE,
    declare=pick_visible_enemy(10),
    effect=On(3, MortalDamage(1)),
)
TRAINED_RANGER = Ability(
    "Trained Ranger",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & wholly_within(6, EDGE)),
    effect=SetUp(TARGET, wholly_within(3, EDGE) & beyond(6)),
)
BLADE_OF_THE_KRAKEN = Ability(
    "Blade of the Kraken",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(multiply(THIS, stats.ATTACKS, 2, weapons=MELEE)),
)

# Warscrolls

VETERAN_SKIRMISHERS = Ability(
    "Veteran Skirmishers",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=On(3, this_turn(add(TARGET, stats.MOVE, 2), cannot_use(TARGET, kw.RUN))),
)
PREY, RECALL_THEXA = ENEMY & THEXA.marked, MoveMark(THEXA, to=THIS)
PROWLING_ASH_PANTHER = Ability(
    "Prowling Ash Panther",
    END_OF_ANY_TURN,
    when=some(PREY) | within(6, ENEMY),
    effect=If(
        THEXA.marked,
        Pick(ENEMY & within(6)),
        MoveMark(THEXA, to=TARGET),
        otherwise=(MortalDamage(D3, PREY), RECALL_THEXA),
    ),
    rules=(whenever(stats.DESTROYED, PREY, RECALL_THEXA),),
    summary="Send Thexa after a nearby enemy. The next time that you use this, Thexa mauls that"
    " enemy and comes back.",
)
CONSECRATE_THE_LAND = Ability(
    "Consecrate the Land",
    YOUR_HERO_PHASE,
    declare=Pick(OBJECTIVE & within(12)),
    effect=chant(3, this_turn(ward(FRIENDLY & contesting(TARGET), 5))),
)
UNBREACHABLE_WILL = Ability(
    "Unbreachable Will",
    ANY_COMBAT_PHASE,
    when=~CHARGED,
    declare=Pick(FOE),
    effect=this_turn(add(TARGET, stats.REND, -1, against=THIS)),
)
CINDER_AND_ASH = Ability(
    "Cinder and Ash",
    END_OF_ANY_TURN,
    ONCE_PER_TURN_ARMY,
    when=contesting(TERRAIN & contested_by(ENEMY)) | contesting(OBJECTIVE & contested_by(ENEMY)),
    effect=(
        Pick(TERRAIN & contested_by(THIS), up_to=True, as_=GROUND),
        Pick(OBJECTIVE & contested_by(THIS), up_to=True, as_=PRIZE),
        Pick(ENEMY & contesting(GROUND | PRIZE), ANY_NUMBER, up_to=True),
        Each(TARGET, On(3, MortalDamage(1, EACH))),
    ),
    summary="Enemies that contest the same objective or terrain feature as this unit may be burnt.",
)

JORVAN_KREEL = Warscroll(
    "Jorvan Kreel, Heir of the Kraken",
    move=6,
    health=5,
    save=4,
    control=2,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Ranger Blades", 6, 3, 4, 1, 2),),
    abilities=(VETERAN_SKIRMISHERS, PROWLING_ASH_PANTHER),
)
MALLUS_FORGEPRIEST = Warscroll(
    "Mallus Forgepriest",
    move=5,
    health=5,
    save=4,
    control=2,
    keywords=("Hero", "Priest", "Infantry"),
    base=28.5,
    weapons=(melee("Sigmarite Warhammer", 4, 4, 3, 1, D3),),
    abilities=(CONSECRATE_THE_LAND,),
)
FREEGUILD_GALLANTS = Warscroll(
    "Freeguild Gallants",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry",),
    base=28.5,
    weapons=(melee("Weapons of Gallantry", 2, 3, 4, 1, 1),),
    abilities=(UNBREACHABLE_WILL,),
)
FREEGUILD_GRENADIERS = Warscroll(
    "Freeguild Grenadiers",
    move=5,
    health=1,
    save=4,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(
        ranged("Ruin-sweeper Arsenal", 10, 1, 4, 2, 2, 1),
        melee("Grenadier Bardiche", 2, 4, 4, 1, 2),
    ),
    abilities=(CINDER_AND_ASH,),
)

ARMY = Army(
    "Sentinels of Embergard",
    faction="Cities of Sigmar",
    alliance="Order",
    units=(
        general(JORVAN_KREEL, tokens={"Thexa": 1}),
        unit(MALLUS_FORGEPRIEST),
        unit(FREEGUILD_GALLANTS, 5),
        unit(FREEGUILD_GRENADIERS, 5),
        unit(FREEGUILD_GRENADIERS, 5),
    ),
    battle_traits=(RANGER_DOCTRINES,),
    regiment_abilities=(COME_AND_TAKE_IT_BLAGGARDS, CLOSE_QUARTERS_DRILL),
    enhancements=(HOT_BLOODED_ENDURANCE, THROWING_KNIVES, TRAINED_RANGER, BLADE_OF_THE_KRAKEN),
)

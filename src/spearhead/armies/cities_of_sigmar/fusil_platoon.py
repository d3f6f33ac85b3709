"""Fusil-Platoon (Cities of Sigmar)."""

from spearhead.abilities import (
    CAVALRY, D3, DEPLOYMENT_PHASE, ENEMY, ENEMY_COMBAT_PHASE, FOE, FRIENDLY, HERO, INFANTRY, MELEE,
    MOVED, NORMAL_MOVE, ONCE_PER_BATTLE, ONCE_PER_TURN, ONCE_PER_TURN_ARMY, OTHER, RANGED,
    REPLACEABLE, TARGET, THIS, UNIT, WAR_MACHINE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE,
    YOUR_SHOOTING_PHASE, Ability, Army, Did, Mark, Models, MoveMark, On, Passive, Pick, Replace,
    UseAbility, Warscroll, add, beyond, cast, d3_mortal_on_2, for_that_ability, gains_keyword,
    general, keyword, kw, melee, must_use, named, ranged, stats, suffered, this_battle, this_phase,
    this_turn, unit, until_your_turn, ward, weapons_have, wholly_within,
)  # fmt: skip

SQUIRE = Mark("Blackpowder Squire", most=1, token=True)
FUSILIERS = named("Freeguild Fusiliers")

# Battle traits

FORTIFY_POSITION = Passive(
    "Fortify Position", add(UNIT, stats.REND, -1, against=FRIENDLY & keyword("Castelite") & ~MOVED)
)

# Regiment abilities

RESPECTED_LEADER = Ability(
    "Respected Leader",
    DEPLOYMENT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_battle(gains_keyword(FRIENDLY & named("Wildercorps Hunters"), kw.REINFORCEMENTS)),
)
WELL_PROVISIONED = Ability(
    "Well Provisioned",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & ~HERO),
    effect=On(3, this_phase(add(TARGET, stats.WOUND, 1, weapons=RANGED))),
)

# Enhancements

BRACE = Passive("Brace!", ward(THIS, 5))
ADEPT_TACTICIAN = Ability(
    "Adept Tactician",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(REPLACEABLE & FUSILIERS, 2),
    effect=Replace(TARGET, beyond(6), 10),
)
SHIELD_BASH = Ability(
    "Shield Bash",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_TURN,
    declare=Pick(FOE & (INFANTRY | WAR_MACHINE | CAVALRY)),
    effect=On(
        3, for_that_ability(must_use(TARGET, kw.RETREAT)), UseAbility(kw.RETREAT, TARGET, must=True)
    ),
    summary="On a 3+, an enemy in combat with your general is made to retreat.",
)
POINT_BLANK_VOLLEY = Ability(
    "Point-Blank Volley",
    ENEMY_COMBAT_PHASE,
    ONCE_PER_TURN,
    declare=Pick(FOE),
    effect=d3_mortal_on_2(),
)

# Warscrolls

MARK_TARGETS = Ability(
    "Mark Targets",
    YOUR_SHOOTING_PHASE,
    declare=Pick(ENEMY & suffered(Did.TARGETED, ranged=True)),
    effect=this_turn(add(FRIENDLY, stats.HIT, 1, weapons=RANGED, against=TARGET)),
)
BLAZING_WEAPONS = Ability(
    "Blazing Weapons",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=cast(6, until_your_turn(weapons_have(TARGET, kw.CRIT_MORTAL, weapons=MELEE))),
)
CANT_STOP = Ability(
    "Can't Stop!",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_TURN_ARMY,
    when=SQUIRE.marked,
    declare=Pick(FRIENDLY & OTHER & FUSILIERS),
    effect=MoveMark(SQUIRE, to=TARGET),
)
BLACKPOWDER_SQUIRE = Passive(
    "Blackpowder Squire", weapons_have(THIS, kw.SHOOT_IN_COMBAT, weapons=RANGED, when=SQUIRE.marked)
)
EXPERT_TRACKERS = Ability(
    "Expert Trackers", DEPLOYMENT_PHASE, effect=UseAbility(NORMAL_MOVE, must=True)
)

FUSIL_MAJOR = Warscroll(
    "Fusil-Major on Ogor Warhulk",
    move=5,
    health=8,
    save=3,
    control=2,
    keywords=("Hero", "Infantry", "Castelite"),
    base=50,
    weapons=(ranged("Long-Fusil", 24, 3, 3, 3, 1, 2), melee("Warhulk's Mace", 4, 4, 2, 2, 2)),
    abilities=(MARK_TARGETS,),
)
ALCHEMITE_WARFORGER = Warscroll(
    "Alchemite Warforger",
    move=5,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Tongstaff", 3, 4, 4, 1, D3),),
    abilities=(BLAZING_WEAPONS,),
)
FREEGUILD_FUSILIERS = Warscroll(
    "Freeguild Fusiliers",
    move=5,
    health=1,
    save=4,
    control=1,
    keywords=("Infantry", "Castelite", "Reinforcements"),
    base=28.5,
    weapons=(ranged("Fusil-cannon", 18, 2, 4, 4, 1, 1), melee("Bayonet", 1, 4, 4, 0, 1)),
    abilities=(CANT_STOP, BLACKPOWDER_SQUIRE),
)
WILDERCORPS_HUNTERS = Warscroll(
    "Wildercorps Hunters",
    move=5,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry",),
    base=25,
    weapons=(
        ranged("Hunting Crossbow", 15, 2, 4, 4, 1, 1),
        melee("Hunting Weapons", 2, 4, 4, 0, 1),
        melee("Trailhound's Ferocious Bite", 2, 4, 3, 0, 1),
    ),
    abilities=(EXPERT_TRACKERS,),
)

ARMY = Army(
    "Fusil-Platoon",
    faction="Cities of Sigmar",
    alliance="Order",
    units=(
        general(FUSIL_MAJOR),
        unit(ALCHEMITE_WARFORGER),
        unit(FREEGUILD_FUSILIERS, 5, tokens={"Blackpowder Squire": 1}),
        unit(FREEGUILD_FUSILIERS, 5),
        unit(
            WILDERCORPS_HUNTERS,
            Models(1, base=40, name="Wildercorps Warden"),
            Models(1, weapons=("Hunting Crossbow", "Hunting Weapons"), base=40),
            Models(3, weapons=("Hunting Crossbow", "Hunting Weapons"), base=28.5),
            Models(2, weapons=("Hunting Crossbow", "Hunting Weapons")),
            Models(4, weapons=("Trailhound's Ferocious Bite",), name="Trailhound"),
        ),
    ),
    battle_traits=(FORTIFY_POSITION,),
    regiment_abilities=(RESPECTED_LEADER, WELL_PROVISIONED),
    enhancements=(BRACE, ADEPT_TACTICIAN, SHIELD_BASH, POINT_BLANK_VOLLEY),
)

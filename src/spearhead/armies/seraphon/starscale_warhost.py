"""Starscale Warhost (Seraphon)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, CONTROLLED, D6, EACH, END_OF_ANY_TURN, ENEMY, ENEMY_MOVEMENT_PHASE,
    FOE, FRIENDLY, FRIENDLY_TERRITORY, GENERAL, HEALTH_OF, IN_COMBAT, MELEE, MODELS, NORMAL_MOVE,
    OBJECTIVE, ONCE_PER_BATTLE, ONCE_PER_PHASE, OTHER, TARGET, THIS, YOUR_HERO_PHASE, Ability, Army,
    Each, MortalDamage, On, OneOf, Option, Passive, Pick, SlayModel, UseAbility, Warscroll, add,
    battle_damaged, can_use, contesting, general, in_combat_with, kw, melee, ranged, set_to, stats,
    subtract, this_turn, unit, until_your_turn, ward, weapon, weapons_have, wholly_inside,
    wholly_within,
)  # fmt: skip

# Battle traits

BEAST_OF_THE_DARK_JUNGLES = Ability(
    "Beast of the Dark Jungles",
    ANY_COMBAT_PHASE,
    by=GENERAL,
    when=IN_COMBAT,
    effect=OneOf(
        Option("Gargantuan Jaws", Pick(FOE), On(HEALTH_OF(TARGET) + 1, SlayModel())),
        Option("Roar", Pick(FOE), this_turn(subtract(TARGET, stats.CONTROL_SCORE, D6))),
    ),
)

# Regiment abilities

PREDATORY_FIGHTERS = Ability(
    "Predatory Fighters",
    END_OF_ANY_TURN,
    ONCE_PER_PHASE,
    effect=Each(ENEMY & in_combat_with(ALLIED), On(3, MortalDamage(1, EACH))),
)
TEMPLE_CITY_GUARDIANS = Passive(
    "Temple-City Guardians", ward(FRIENDLY & wholly_inside(FRIENDLY_TERRITORY), 6)
)

# Enhancements

SOTEKS_GAZE = Ability(
    "Sotek's Gaze", END_OF_ANY_TURN, effect=this_turn(add(THIS, stats.CONTROL_SCORE, D6))
)
ANCIENT_STRATEGIST = Ability(
    "Ancient Strategist",
    ENEMY_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12) & can_use(NORMAL_MOVE)),
    effect=UseAbility(NORMAL_MOVE, TARGET, must=True),
)
BLADE_OF_REALITIES = Passive(
    "Blade of Realities", add(THIS, stats.REND, 1, weapons=weapon("Relic Celestite Weapon"))
)
THE_WRATH_OF_CHOTEC = Passive(
    "The Wrath of Chotec", set_to(THIS, stats.ATTACKS, 6, weapons=weapon("Sunbolt Gauntlet"))
)

# Warscrolls

ANCIENT_WARLORD = Ability(
    "Ancient Warlord",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=until_your_turn(add(TARGET, stats.CHARGE_ROLL, 1)),
)
BATTLE_DAMAGED = battle_damaged("Carnosaur's Massive Jaws")
ORDERED_COHORTS = Passive(
    "Ordered Cohorts", add(THIS, stats.SAVE, 1, when=contesting(OBJECTIVE & CONTROLLED))
)
BRUTAL_BLOWS = Passive(
    "Brutal Blows",
    weapons_have(THIS, kw.CRIT_TWO_HITS, weapons=MELEE, against=ENEMY & (MODELS >= 5)),
)

SAURUS_OLDBLOOD = Warscroll(
    "Saurus Oldblood on Carnosaur",
    move=10,
    health=14,
    save=4,
    control=5,
    keywords=("Hero", "Monster"),
    base=(120, 92),
    weapons=(
        ranged("Sunbolt Gauntlet", 12, D6, 3, 3, 1, 1, kw.SHOOT_IN_COMBAT),
        melee("Relic Celestite Weapon", 5, 3, 3, 1, 2),
        melee("Carnosaur's Massive Jaws", 3, 4, 2, 2, 3, kw.COMPANION),
    ),
    abilities=(ANCIENT_WARLORD, BATTLE_DAMAGED),
)
SAURUS_WARRIORS = Warscroll(
    "Saurus Warriors",
    move=5,
    health=2,
    save=4,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Celestite Club", 2, 3, 3, 1, 1),),
    abilities=(ORDERED_COHORTS,),
)
KROXIGOR = Warscroll(
    "Kroxigor",
    move=5,
    health=6,
    save=4,
    control=2,
    keywords=("Infantry",),
    base=50,
    weapons=(melee("Drakebite Maul", 4, 4, 2, 1, 2),),
    abilities=(BRUTAL_BLOWS,),
)

ARMY = Army(
    "Starscale Warhost",
    faction="Seraphon",
    alliance="Order",
    units=(
        general(SAURUS_OLDBLOOD),
        unit(SAURUS_WARRIORS, 5),
        unit(SAURUS_WARRIORS, 5),
        unit(KROXIGOR, 3),
    ),
    battle_traits=(BEAST_OF_THE_DARK_JUNGLES,),
    regiment_abilities=(PREDATORY_FIGHTERS, TEMPLE_CITY_GUARDIANS),
    enhancements=(SOTEKS_GAZE, ANCIENT_STRATEGIST, BLADE_OF_REALITIES, THE_WRATH_OF_CHOTEC),
)

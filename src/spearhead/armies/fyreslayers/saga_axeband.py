"""Saga Axeband (Fyreslayers)."""

from spearhead.abilities import (
    ANY_HERO_PHASE, ANY_NUMBER, CHARGED, D3, EACH, ENEMY, FRIENDLY, HAS_SLAIN_MODELS, MELEE,
    NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_ROUND, ONCE_PER_TURN_ARMY, START_OF_ANY_TURN,
    START_OF_FIRST_ROUND, START_OF_YOUR_TURN, TARGET, THIS, VICTIM, YOU, YOUR_HERO_PHASE,
    YOUR_SHOOTING_PHASE, Ability, Army, Each, Gain, Heal, Mark, MortalDamage, On, Once, OneOf,
    Passive, Pick, ReturnModels, SetUp, Span, Warscroll, add, beyond, bodyguard, general, kw,
    may_reroll, melee, stats, this_turn, unit, visible_within, ward, wholly_in_combat_range,
    wholly_within, within,
)  # fmt: skip

ACTIVATION = stats.roll_named("activation")
FURY = Mark("Rune of Fury", most=1, span=Span.UNTIL_YOUR_TURN)
HEAT = Mark("Rune of Searing Heat", most=1, span=Span.UNTIL_YOUR_TURN)
DETERMINATION = Mark("Rune of Fiery Determination", most=1, span=Span.UNTIL_YOUR_TURN)
ZEAL = Mark("Rune of Relentless Zeal", most=1, span=Span.UNTIL_YOUR_TURN)
ENHANCED = Mark("Enhanced rune", most=1, span=Span.UNTIL_YOUR_TURN)


# Battle traits

AWAKEN_THE_RUNES = Ability(
    "Awaken the Runes",
    START_OF_YOUR_TURN,
    ONCE_PER_ROUND,
    declare=OneOf(*(Once(rune.name, Gain(rune)) for rune in (FURY, HEAT, DETERMINATION, ZEAL))),
    effect=On(6, Gain(ENHANCED), name=ACTIVATION),
)
RUNE_OF_FURY = Passive(
    "Rune of Fury",
    add(FRIENDLY, stats.HIT, 1, weapons=MELEE, when=FURY.held),
    add(FRIENDLY, stats.ATTACKS, 1, weapons=MELEE, when=FURY.held & ENHANCED.held),
)
RUNE_OF_SEARING_HEAT = Passive(
    "Rune of Searing Heat",
    add(FRIENDLY, stats.REND, 1, weapons=MELEE, when=HEAT.held),
    add(FRIENDLY, stats.DAMAGE, 1, weapons=MELEE, when=HEAT.held & ENHANCED.held),
)
RUNE_OF_FIERY_DETERMINATION = Passive(
    "Rune of Fiery Determination",
    ward(FRIENDLY, 5, when=DETERMINATION.held),
    add(FRIENDLY, stats.SAVE, 1, when=DETERMINATION.held & ENHANCED.held),
)
RUNE_OF_RELENTLESS_ZEAL = Passive(
    "Rune of Relentless Zeal",
    add(FRIENDLY, stats.MOVE, 2, when=ZEAL.held),
    add(FRIENDLY, stats.CHARGE_ROLL, 2, when=ZEAL.held & ENHANCED.held),
)

# Regiment abilities

MAGMIC_TUNNELS = Ability(
    "Magmic Tunnels",
    START_OF_FIRST_ROUND,
    ONCE_PER_BATTLE,
    effect=(Pick(FRIENDLY, 2, up_to=True), SetUp(TARGET, beyond(6))),
)
FYRESTEEL_THROWING_AXES = Ability(
    "Fyresteel Throwing Axes",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & NOT_IN_COMBAT & within(10, ENEMY), ANY_NUMBER, up_to=True),
    effect=Each(
        TARGET, Pick(ENEMY & visible_within(10, EACH), as_=VICTIM), On(4, MortalDamage(D3, VICTIM))
    ),
)

# Enhancements

TOO_STUBBORN_TO_DIE = Ability("Too Stubborn to Die", START_OF_ANY_TURN, effect=Heal(D3, THIS))
HORN_OF_GRIMNIR = Ability(
    "Horn of Grimnir",
    YOUR_HERO_PHASE,
    when=NOT_IN_COMBAT,
    effect=Each(FRIENDLY & HAS_SLAIN_MODELS, On(3, ReturnModels(1, EACH))),
)
SPIRIT_OF_GRIMNIR = Passive("Spirit of Grimnir", may_reroll(YOU, ACTIVATION))
POWERFUL_PRESENCE = Passive("Powerful Presence", add(THIS, stats.CONTROL_SCORE, 3))

# Warscrolls

ICON_OF_GRIMNIR = Passive("Icon of Grimnir", add(FRIENDLY & wholly_within(12), stats.SAVE, 1))
PLANT_THE_ICON = Ability(
    "Plant the Icon",
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(ward(FRIENDLY & wholly_within(12), 5)),
)
DUTY_UNTO_DEATH = bodyguard("Duty unto Death", wholly_in_combat_range())
WHIRLWIND_OF_DESTRUCTION = Passive(
    "Whirlwind of Destruction", add(THIS, stats.ATTACKS, 1, weapons=MELEE, when=CHARGED)
)

BATTLESMITH = Warscroll(
    "Battlesmith",
    move=4,
    health=5,
    save=5,
    control=5,
    ward=6,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Ancestral Battle-axe", 5, 3, 3, 1, 2),),
    abilities=(ICON_OF_GRIMNIR, PLANT_THE_ICON),
)
HEARTHGUARD_BERZERKERS = Warscroll(
    "Hearthguard Berzerkers",
    move=4,
    health=2,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Flamestrike Poleaxe", 2, 3, 3, 1, 2, kw.CRIT_MORTAL),),
    abilities=(DUTY_UNTO_DEATH,),
)
VULKITE_BERZERKERS = Warscroll(
    "Vulkite Berzerkers",
    move=4,
    health=2,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Fyresteel Handaxes", 2, 4, 3, 1, 1, kw.ANTI_CHARGE),),
    abilities=(WHIRLWIND_OF_DESTRUCTION,),
)

ARMY = Army(
    "Saga Axeband",
    faction="Fyreslayers",
    alliance="Order",
    units=(
        general(BATTLESMITH),
        unit(HEARTHGUARD_BERZERKERS, 5),
        unit(VULKITE_BERZERKERS, 5),
        unit(VULKITE_BERZERKERS, 5),
        unit(VULKITE_BERZERKERS, 5),
        unit(VULKITE_BERZERKERS, 5),
    ),
    battle_traits=(
        AWAKEN_THE_RUNES,
        RUNE_OF_FURY,
        RUNE_OF_SEARING_HEAT,
        RUNE_OF_FIERY_DETERMINATION,
        RUNE_OF_RELENTLESS_ZEAL,
    ),
    regiment_abilities=(MAGMIC_TUNNELS, FYRESTEEL_THROWING_AXES),
    enhancements=(TOO_STUBBORN_TO_DIE, HORN_OF_GRIMNIR, SPIRIT_OF_GRIMNIR, POWERFUL_PRESENCE),
)

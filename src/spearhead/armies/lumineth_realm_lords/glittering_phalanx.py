"""Glittering Phalanx (Lumineth Realm-Lords)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CHARGED, D3, D6, ENEMY, FOE, FRIENDLY, GENERAL, ONCE_PER_BATTLE,
    ONCE_PER_ROUND, ONCE_PER_TURN_ARMY, RANGED, SAVE_OF, START_OF_ROUND, TARGET, THAT, THIS, UNIT,
    YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, YOUR_SHOOTING_PHASE, Ability, Army, Gain, Mark,
    MortalDamage, On, OneOf, Option, Passive, Pick, PickSecondFighter, SetUp, Span, Warscroll, add,
    beyond, bodyguard, cast, critical_on, general, kw, melee, multiply, pick_visible_enemy,
    pick_visible_friend, ranged, set_to, stats, subtract, this_phase, this_turn, unit,
    until_your_turn, ward, weapon, whenever, wholly_in_combat_range, within,
)  # fmt: skip

SHINING = Mark("Shining Company", most=1, span=Span.ROUND)
EMPOWERED = Mark("Power of Hysh", most=1, span=Span.ROUND)
FOUGHT_SECOND = Mark(
    "Lightning Reactions",
    most=1,
    span=Span.PHASE,
    internal=True,
    words="been the second pick for Lightning Reactions this phase",
)

# Battle traits

FACETS_OF_WAR = Ability(
    "Facets of War",
    START_OF_ROUND,
    ONCE_PER_ROUND,
    effect=OneOf(Option(SHINING.name, Gain(SHINING)), Option(EMPOWERED.name, Gain(EMPOWERED))),
    must=True,
)
LIGHTNING_REACTIONS = Passive(
    "Lightning Reactions",
    whenever(
        stats.PICKED_TO_FIGHT,
        FRIENDLY,
        PickSecondFighter(FRIENDLY, reward=Gain(FOUGHT_SECOND, to=THAT)),
        quiet=True,
    ),
)
POWER_OF_HYSH = Ability(
    "Power of Hysh",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    when=EMPOWERED.held,
    declare=Pick(FRIENDLY),
    effect=On(2, until_your_turn(critical_on(TARGET, 5))),
    keywords=("Facet of War",),
)
SHINING_COMPANY = Passive(
    "Shining Company", add(UNIT, stats.HIT, -1, against=FRIENDLY, when=SHINING.held)
)

# Regiment abilities

ARCANE_PROWESS = Passive("Arcane Prowess", add(GENERAL, stats.CASTING, 1))
HEIGHTENED_REFLEXES = Passive(
    "Heightened Reflexes", add(FRIENDLY & FOUGHT_SECOND.marked, stats.SAVE, 1)
)

# Enhancements

OVERWHELMING_HEAT = Ability(
    "Overwhelming Heat",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(24),
    effect=cast(
        7, until_your_turn(multiply(TARGET, stats.MOVE, 0.5)), On(SAVE_OF(TARGET), MortalDamage(D3))
    ),
)
PROTECTION_OF_HYSH = Ability(
    "Protection of Hysh",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=cast(7, until_your_turn(ward(TARGET, 5))),
)
WAYSTONE = Ability(
    "Waystone", YOUR_MOVEMENT_PHASE, effect=SetUp(THIS, beyond(6)), keywords=(kw.CORE,)
)
SPEED_OF_HYSH = Ability(
    "Speed of Hysh",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(18),
    effect=cast(5, until_your_turn(multiply(TARGET, stats.MOVE, 2))),
)

# Warscrolls

DARKNESS_OF_THE_SOUL = Ability(
    "Darkness of the Soul",
    YOUR_HERO_PHASE,
    declare=Pick(ENEMY & within(12)),
    effect=On(3, this_turn(subtract(TARGET, stats.CONTROL_SCORE, D6))),
)
SWORDMASTERS = Passive(
    "Swordmasters",
    set_to(THIS, stats.MORTAL_ON, 2, weapons=weapon("Sunmetal Greatblade: Perfect Strike")),
)
GUARDIANS = bodyguard("Guardians", wholly_in_combat_range())
LOFTED_SHOTS = Ability(
    "Lofted Shots",
    YOUR_SHOOTING_PHASE,
    effect=this_phase(
        add(THIS, stats.RANGE, 6, weapons=weapon("Auralan Bow")),
        add(THIS, stats.HIT, -1, weapons=RANGED),
    ),
)
MOONFIRE_FLASK = Ability(
    "Moonfire Flask",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOE & CHARGED),
    effect=On(2, MortalDamage(D3)),
)

SCINARI_CATHALLAR = Warscroll(
    "Scinari Cathallar",
    move=6,
    health=5,
    save=6,
    control=2,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Despairing Touch", 3, 3, 4, 0, D3),),
    abilities=(DARKNESS_OF_THE_SOUL,),
)
VANARI_BLADELORDS = Warscroll(
    "Vanari Bladelords",
    move=6,
    health=2,
    save=4,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(
        melee("Sunmetal Greatblade: Perfect Strike", 1, 0, 0, 0, 1),
        melee(
            "Sunmetal Greatblade: Flurry of Blows",
            3,
            3,
            4,
            1,
            1,
            kw.CRIT_MORTAL,
            kw.anti("Infantry"),
        ),
    ),
    abilities=(SWORDMASTERS, GUARDIANS),
)
VANARI_AURALAN_SENTINELS = Warscroll(
    "Vanari Auralan Sentinels",
    move=6,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(
        ranged("Auralan Bow", 18, 2, 3, 4, 1, 1, kw.CRIT_AUTO_WOUND),
        melee("Vanari Dagger", 1, 3, 4, 0, 1),
    ),
    abilities=(LOFTED_SHOTS,),
)
VANARI_AURALAN_WARDENS = Warscroll(
    "Vanari Auralan Wardens",
    move=6,
    health=1,
    save=4,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(melee("Warden's Pike", 2, 3, 4, 0, 1, kw.CRIT_MORTAL, kw.ANTI_CHARGE),),
    abilities=(MOONFIRE_FLASK,),
)

ARMY = Army(
    "Glittering Phalanx",
    faction="Lumineth Realm-Lords",
    alliance="Order",
    units=(
        general(SCINARI_CATHALLAR),
        unit(VANARI_AURALAN_SENTINELS, 5),
        unit(VANARI_AURALAN_SENTINELS, 5),
        unit(VANARI_AURALAN_WARDENS, 10),
        unit(VANARI_BLADELORDS, 5),
    ),
    battle_traits=(FACETS_OF_WAR, LIGHTNING_REACTIONS, POWER_OF_HYSH, SHINING_COMPANY),
    regiment_abilities=(ARCANE_PROWESS, HEIGHTENED_REFLEXES),
    enhancements=(OVERWHELMING_HEAT, PROTECTION_OF_HYSH, WAYSTONE, SPEED_OF_HYSH),
)

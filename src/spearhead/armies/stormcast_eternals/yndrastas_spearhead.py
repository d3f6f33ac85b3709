"""Yndrasta's Spearhead (Stormcast Eternals)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, ANY_NUMBER, CHARGE_ROLLED, CHARGED, CHARGED_THIS_PHASE,
    CONTROLLED, D3, D6, EACH, END_OF_ANY_TURN, ENEMY, FRIENDLY, GENERAL, IN_COMBAT, MODELS, MONSTER,
    OBJECTIVE, ONCE_PER_BATTLE, SET_UP_THIS_PHASE, TARGET, THIS, VICTIM, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, Ability, Army, Each, Heal, InAnyOrder, MortalDamage, On, Passive, Pick,
    PileIn, ReturnModels, Warscroll, add, arrival, beyond, contesting, flag, general, held_back,
    impact, kw, melee, ranged, set_to, stats, this_phase, this_turn, unit, until_your_turn, ward,
    weapon, wholly_within, within,
)  # fmt: skip

# Battle traits

SCIONS_OF_THE_STORM = held_back(
    "Scions of the Storm", "Yndrasta, the Celestial Spear", "Annihilators"
)
LIGHTNING_STRIKE_ARRIVAL = arrival("Lightning-Strike Arrival", 3, beyond(6), kw.CORE)

# Regiment abilities

DRIVE_THEM_BACK = Ability(
    "Drive Them Back",
    END_OF_ANY_TURN,
    declare=Pick(FRIENDLY & contesting() & IN_COMBAT, ANY_NUMBER, up_to=True),
    effect=(
        InAnyOrder(TARGET, PileIn(EACH)),
        Each(
            TARGET & within(1, ENEMY),
            Pick(ENEMY & within(1, EACH), as_=VICTIM),
            On(4, MortalDamage(1, VICTIM)),
        ),
    ),
)
DEFEND_TO_THE_LAST = Passive(
    "Defend to the Last", ward(FRIENDLY & contesting(OBJECTIVE & CONTROLLED), 6)
)

# Enhancements

THE_PRIME_HUNTRESS = Passive(
    "The Prime Huntress",
    set_to(THIS, stats.DAMAGE, 2 * D6, weapons=weapon("Thengavar"), against=ENEMY & MONSTER),
)
DAZZLING_RADIANCE = Ability(
    "Dazzling Radiance",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    when=SET_UP_THIS_PHASE,
    effect=ReturnModels(1, FRIENDLY & wholly_within(12)),
)
STRIKE_WITH_THE_TEMPESTS_RAGE = Passive(
    "Strike with the Tempest's Rage", flag(THIS, stats.STRIKE_FIRST, when=CHARGED)
)
HAWK_OF_THE_CELESTIAL_SKIES = Ability(
    "Hawk of the Celestial Skies",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_phase(add(FRIENDLY & wholly_within(12, GENERAL), stats.HIT, 1)),
)

# Warscrolls

CHAMPION_OF_SIGMAR = Ability(
    "Champion of Sigmar", ANY_COMBAT_PHASE, ONCE_PER_BATTLE, effect=this_phase(ward(THIS, 5))
)
LIGHTNING_STRIKES = Passive(
    "Lightning Strikes",
    add(
        THIS, stats.DAMAGE, 1, weapons=weapon("Celestial Greatsword"), against=ENEMY & (MODELS >= 5)
    ),
)
BANNER_OF_THE_REFORGED = Ability(
    "Banner of the Reforged",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=(Heal(D3), until_your_turn(add(TARGET, stats.CONTROL_SCORE, 3))),
)
FORCE_OF_A_FALLING_STAR = Ability(
    "Force of a Falling Star",
    ANY_CHARGE_PHASE,
    when=CHARGED_THIS_PHASE & (CHARGE_ROLLED >= 8),
    declare=Pick(ENEMY & within(1)),
    effect=this_turn(flag(TARGET, stats.STRIKE_LAST)),
)
AZYR_UNLEASHED = impact("Azyr Unleashed", On(2, MortalDamage(D3)))

YNDRASTA = Warscroll(
    "Yndrasta, the Celestial Spear",
    move=12,
    health=8,
    save=3,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry", "Fly"),
    base=60,
    weapons=(
        ranged("Thengavar", 12, 1, 3, 2, 2, 4, kw.SHOOT_IN_COMBAT),
        melee("Blade of the High Heavens", 5, 3, 3, 2, 3),
    ),
    abilities=(CHAMPION_OF_SIGMAR,),
)
VANQUISHERS = Warscroll(
    "Vanquishers",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Celestial Greatsword", 2, 3, 3, 1, 1),),
    abilities=(LIGHTNING_STRIKES,),
)
KNIGHT_VEXILLOR = Warscroll(
    "Knight-Vexillor",
    move=5,
    health=6,
    save=3,
    control=5,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(melee("Sigmarite Warblade", 4, 3, 3, 1, 2),),
    abilities=(BANNER_OF_THE_REFORGED,),
)
ANNIHILATORS = Warscroll(
    "Annihilators",
    move=4,
    health=3,
    save=2,
    control=1,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Meteoric Hammer", 3, 3, 3, 1, 2),),
    abilities=(FORCE_OF_A_FALLING_STAR,),
)
STORMSTRIKE_CHARIOT = Warscroll(
    "Stormstrike Chariot",
    move=10,
    health=10,
    save=3,
    control=2,
    keywords=("War Machine",),
    base=(120, 92),
    weapons=(
        ranged("Great Stormbow", 18, 2, 3, 3, 1, 1),
        melee("Stormstrike Axe", 3, 3, 3, 1, 1),
        melee("Gryph-chargers' Beaks and Claws", 6, 4, 3, 1, 1, kw.COMPANION),
    ),
    abilities=(AZYR_UNLEASHED,),
)

ARMY = Army(
    "Yndrasta's Spearhead",
    faction="Stormcast Eternals",
    alliance="Order",
    units=(
        general(YNDRASTA),
        unit(KNIGHT_VEXILLOR),
        unit(ANNIHILATORS, 3),
        unit(VANQUISHERS, 5),
        unit(VANQUISHERS, 5),
        unit(STORMSTRIKE_CHARIOT),
    ),
    battle_traits=(SCIONS_OF_THE_STORM, LIGHTNING_STRIKE_ARRIVAL),
    regiment_abilities=(DRIVE_THEM_BACK, DEFEND_TO_THE_LAST),
    enhancements=(
        THE_PRIME_HUNTRESS,
        DAZZLING_RADIANCE,
        STRIKE_WITH_THE_TEMPESTS_RAGE,
        HAWK_OF_THE_CELESTIAL_SKIES,
    ),
)

"""Carrion Retainers (Flesh-Eater Courts)."""

from spearhead.abilities import (
    ALLIED, ANY_NUMBER, CONTROLLED, D3, D6, EACH, END_OF_ANY_TURN, FRIENDLY, HERO, MELEE, OBJECTIVE,
    ONCE_PER_BATTLE, OTHER, TARGET, THAT, THIS, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability,
    Allocate, Army, Deeds, Did, Each, Gain, Heal, Mark, MortalDamage, Passive, ReturnModels,
    SafeRetreat, Span, Spend, Successes, Warscroll, add, after_retreating, cast, contesting, count,
    general, has_done, kw, melee, named, pick_visible_enemy, pick_visible_friend, retreats_unharmed,
    set_to, stats, unit, until_your_turn, whenever, wholly_in_combat_range, wholly_within, within,
)  # fmt: skip

DEEDS = Mark("Noble Deeds", most=6)
CRYPTGUARD_UNIT = FRIENDLY & named("Cryptguard")


# Battle traits

SUMMON_LOYAL_SUBJECTS = Ability(
    "Summon Loyal Subjects",
    YOUR_MOVEMENT_PHASE,
    by=FRIENDLY & HERO,
    when=DEEDS.on >= 1,
    effect=(
        ReturnModels(ANY_NUMBER, CRYPTGUARD_UNIT & within(9), each_for=Spend(DEEDS, 1, THIS)),
        ReturnModels(
            ANY_NUMBER,
            FRIENDLY & named("Morbheg Knights") & within(9),
            each_for=Spend(DEEDS, 2, THIS),
        ),
    ),
)
FEEDING_FRENZY = Passive(
    "Feeding Frenzy",
    add(
        FRIENDLY & wholly_within(12, ALLIED & HERO & DEEDS.on.equals(6)),
        stats.ATTACKS,
        1,
        weapons=MELEE,
    ),
)
NOBLE_DEEDS = Passive(
    "Noble Deeds",
    whenever(
        stats.RESOLVED,
        FRIENDLY & HERO,
        Gain(DEEDS, Deeds(Did.DAMAGED, THAT, span=Span.ABILITY, ranged=False), THAT),
        about=kw.FIGHT,
        quiet=True,
    ),
)

# Regiment abilities

CRUSADING_ARMY = Passive(
    "Crusading Army", add(FRIENDLY, stats.RUN_ROLL, 1), add(FRIENDLY, stats.CHARGE_ROLL, 1)
)
DEFENDERS_OF_THE_REALM = Passive(
    "Defenders of the Realm", add(FRIENDLY, stats.SAVE, 1, when=contesting(OBJECTIVE & CONTROLLED))
)

# Enhancements

ULGUAN_CLOAK = Passive("Ulguan Cloak", set_to(THIS, stats.SEEN_WITHIN, 12))
BLOOD_RIVER_CHALICE = Ability(
    "Blood-River Chalice", YOUR_HERO_PHASE, ONCE_PER_BATTLE, effect=Heal(2 * D3, THIS)
)
ROUSING_ORATION = Ability(
    "Rousing Oration",
    YOUR_HERO_PHASE,
    effect=Gain(DEEDS, Successes(count(ALLIED & OTHER & wholly_within(12)), 5), THIS),
)
FEED_CRYPTGUARD = Each(
    CRYPTGUARD_UNIT & within(6, TARGET),
    Allocate(),
    ReturnModels(Deeds(Did.DAMAGED, THIS, TARGET, Span.ABILITY), EACH),
)
CRIMSON_VICTUALS = Ability(
    "Crimson Victuals",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(18),
    effect=cast(6, MortalDamage(D3), FEED_CRYPTGUARD),
)

# Warscrolls

DERANGED_TRANSFORMATION = Ability(
    "Deranged Transformation",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(18),
    effect=cast(6, until_your_turn(add(TARGET, stats.MOVE, 2), add(TARGET, stats.WOUND, 1))),
)
ROYAL_BODYGUARD = Passive(
    "Royal Bodyguard", add(FRIENDLY & HERO & wholly_in_combat_range(), stats.WARD_ROLL, 1)
)
PREDATORS_POUNCE = Passive(
    "Predator's Pounce", after_retreating(THIS, kw.CHARGE), retreats_unharmed(THIS)
)
VICTORY_FEAST = Ability(
    "Victory Feast",
    END_OF_ANY_TURN,
    when=has_done(Did.SLEW),
    effect=(Heal(D6, THIS), SafeRetreat()),
)

ABHORRANT_ARCHREGENT = Warscroll(
    "Abhorrant Archregent",
    move=6,
    health=6,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(melee("Gory Talons and Fangs", 5, 3, 3, 1, 2),),
    abilities=(DERANGED_TRANSFORMATION,),
)
CRYPTGUARD = Warscroll(
    "Cryptguard",
    move=6,
    health=1,
    save=6,
    control=1,
    ward=5,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(melee("Cursed Weapon", 3, 4, 4, 1, 1),),
    abilities=(ROYAL_BODYGUARD,),
)
MORBHEG_KNIGHTS = Warscroll(
    "Morbheg Knights",
    move=12,
    health=4,
    save=4,
    control=1,
    ward=6,
    keywords=("Cavalry", "Fly"),
    base=(75, 42),
    weapons=(
        melee("Grisly Lance", 2, 3, 4, 1, 1, kw.CHARGE_DAMAGE),
        melee("Nightshrieker's Claws and Teeth", 3, 4, 3, 1, 2, kw.COMPANION),
    ),
    abilities=(PREDATORS_POUNCE,),
)
VARGHULF_COURTIER = Warscroll(
    "Varghulf Courtier",
    move=10,
    health=8,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry"),
    base=(90, 52),
    weapons=(melee("Immense Claws", 7, 4, 3, 1, 2), melee("Dagger-like Fangs", 1, 3, 2, 2, 3)),
    abilities=(VICTORY_FEAST,),
)

ARMY = Army(
    "Carrion Retainers",
    faction="Flesh-Eater Courts",
    alliance="Death",
    units=(
        general(ABHORRANT_ARCHREGENT),
        unit(CRYPTGUARD, 10),
        unit(MORBHEG_KNIGHTS, 3),
        unit(VARGHULF_COURTIER),
    ),
    battle_traits=(SUMMON_LOYAL_SUBJECTS, FEEDING_FRENZY, NOBLE_DEEDS),
    regiment_abilities=(CRUSADING_ARMY, DEFENDERS_OF_THE_REALM),
    enhancements=(ULGUAN_CLOAK, BLOOD_RIVER_CHALICE, ROUSING_ORATION, CRIMSON_VICTUALS),
)

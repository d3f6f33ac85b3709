"""Bloodcrave Hunt (Soulblight Gravelords)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, CHARGED, D3, D6, DAMAGED, DECLARER, ENEMY, FRIENDLY, FRIENDLY_TERRITORY,
    HEALTH_OF, INFANTRY, ONCE_PER_BATTLE, RANGED, REPLACEABLE, SLAIN_MODELS, TARGET, THAT, THIS,
    YOUR_COMBAT_PHASE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, Deeds, Did, Heal,
    MortalDamage, On, Passive, Pick, Repeat, Replace, ReturnModels, SetUp, Span, Successes,
    Warscroll, add, arrival, beyond, cast, for_that_ability, general, held_back, ignores, keyword,
    kw, melee, named, passes_across, pick_visible_enemy, stats, suffered, unit, whenever,
    wholly_inside, within, you_declare,
)  # fmt: skip

LEGION = stats.roll_named("legion")

# Battle traits

DEATHS_DESCENT = held_back("Death's Descent", "Vargheists")
SWOOP_DOWN = arrival("Swoop Down", 3, beyond(6), kw.CORE)
FEED = Heal(Deeds(Did.DAMAGED, THAT, span=Span.ABILITY, ranged=False), THAT)
THE_HUNGER = Passive(
    "The Hunger",
    whenever(stats.RESOLVED, FRIENDLY & keyword("Vampire"), FEED, about=kw.FIGHT, when=DAMAGED),
)

# Regiment abilities

ENDLESS_LEGIONS = Ability(
    "Endless Legions",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(REPLACEABLE & named("Deathrattle Skeletons")),
    effect=Replace(TARGET, wholly_inside(FRIENDLY_TERRITORY) & beyond(6), D6, optional=True),
    keywords=(kw.CORE,),
)
RUINOUS_CHARGERS = Ability(
    "Ruinous Chargers",
    ANY_CHARGE_PHASE,
    by=FRIENDLY & named("Blood Knights") & CHARGED,
    effect=MortalDamage(D3, ENEMY & suffered(Did.PASSED_ACROSS, span=Span.PHASE)),
)

# Enhancements

CLOUD_OF_BATS = Ability(
    "Cloud of Bats",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    effect=SetUp(THIS, beyond(6)),
    keywords=(kw.CORE,),
)
GRAVE_SAND_SHARD = Ability(
    "Grave-Sand Shard",
    you_declare("Skeleton Legion", by=FRIENDLY & within(9)),
    ONCE_PER_BATTLE,
    effect=for_that_ability(add(DECLARER, LEGION, 1)),
)
AURA_OF_NIGHT = Passive(
    "Aura of Night", ignores(THIS, stats.SAVE, negative_only=True, weapons=RANGED)
)
SPIRIT_GALE = Ability("Spirit Gale", YOUR_HERO_PHASE, effect=cast(7, MortalDamage(1, ENEMY)))

# Warscrolls

VILE_TRANSFERENCE = Ability(
    "Vile Transference",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(6),
    effect=cast(6, Repeat(HEALTH_OF(TARGET), On(5, MortalDamage(1), Heal(1, THIS)))),
)
RIDERS_OF_RUIN = Passive("Riders of Ruin", passes_across(THIS, ENEMY & INFANTRY))
THE_SCENT_OF_GORE = Passive("The Scent of Gore", add(THIS, stats.WOUND, 1, against=ENEMY & DAMAGED))
SKELETON_LEGION = Ability(
    "Skeleton Legion",
    YOUR_COMBAT_PHASE,
    effect=ReturnModels(Successes(SLAIN_MODELS(THIS), 6, LEGION), THIS, must=True),
)

VAMPIRE_LORD = Warscroll(
    "Vampire Lord",
    move=6,
    health=5,
    save=3,
    control=2,
    ward=6,
    keywords=("Hero", "Wizard", "Infantry", "Vampire"),
    base=40,
    weapons=(melee("Dynastic War-relic", 5, 3, 3, 1, 2),),
    abilities=(VILE_TRANSFERENCE,),
)
BLOOD_KNIGHTS = Warscroll(
    "Blood Knights",
    move=10,
    health=3,
    save=3,
    control=1,
    ward=6,
    keywords=("Cavalry", "Vampire"),
    base=(75, 42),
    weapons=(
        melee("Templar Lance or Templar Blade", 3, 3, 3, 1, 1, kw.CHARGE_DAMAGE),
        melee("Nightmare's Hooves and Teeth", 3, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(RIDERS_OF_RUIN,),
)
VARGHEISTS = Warscroll(
    "Vargheists",
    move=12,
    health=4,
    save=5,
    control=1,
    ward=6,
    keywords=("Infantry", "Vampire", "Fly"),
    base=50,
    weapons=(melee("Murderous Fangs and Talons", 3, 4, 3, 1, 2, kw.CRIT_TWO_HITS),),
    abilities=(THE_SCENT_OF_GORE,),
)
DEATHRATTLE_SKELETONS = Warscroll(
    "Deathrattle Skeletons",
    move=4,
    health=1,
    save=5,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=25,
    weapons=(melee("Ancient Weapon", 2, 4, 4, 0, 1),),
    abilities=(SKELETON_LEGION,),
)

ARMY = Army(
    "Bloodcrave Hunt",
    faction="Soulblight Gravelords",
    alliance="Death",
    units=(
        general(VAMPIRE_LORD),
        unit(DEATHRATTLE_SKELETONS, 10),
        unit(DEATHRATTLE_SKELETONS, 10),
        unit(BLOOD_KNIGHTS, 5),
        unit(VARGHEISTS, 3),
    ),
    battle_traits=(DEATHS_DESCENT, SWOOP_DOWN, THE_HUNGER),
    regiment_abilities=(ENDLESS_LEGIONS, RUINOUS_CHARGERS),
    enhancements=(CLOUD_OF_BATS, GRAVE_SAND_SHARD, AURA_OF_NIGHT, SPIRIT_GALE),
)

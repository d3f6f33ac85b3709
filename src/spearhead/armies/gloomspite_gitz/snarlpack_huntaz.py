"""Snarlpack Huntaz (Gloomspite Gitz)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, CHARGED, D3, DEPLOYMENT_PHASE, END_OF_ANY_TURN, ENEMY,
    ENEMY_MOVEMENT_PHASE, FOE, FRIENDLY, GENERAL, HERO, INFANTRY, ITS_MOVE, MELEE, NOT_IN_COMBAT,
    ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, OPPOSING, OTHER, RANGED, TARGET, THAT, THIS, UNIT,
    WAR_MACHINE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, Did, Models, MortalDamage,
    Move, On, Passive, Pick, SetUp, Span, Warscroll, Weapons, add, after_retreating, beyond,
    d3_mortal_on_2, flag, for_that_ability, general, in_combat_range, in_combat_with, kw, melee,
    named, passes_across, ranged, retreats_unharmed, some, stats, suffered, this_turn, unit, ward,
    whenever, wholly_within, within,
)  # fmt: skip

SNARLFANGS = Weapons(ranged=False, companion=True)
BOSS_AT_HAND = named("Snarlboss") & in_combat_range()

# Battle traits

FAST_AS_FRAZZLEGIT = Passive(
    "Fast as Frazzlegit", after_retreating(FRIENDLY, kw.CHARGE), retreats_unharmed(FRIENDLY)
)

# Regiment abilities

FLANKIN_FORCE = Ability(
    "Flankin' Force",
    DEPLOYMENT_PHASE,
    ONCE_PER_BATTLE,
    effect=(Pick(FRIENDLY, 2, up_to=True), SetUp(TARGET, beyond(6))),
)
FRAZZLEBOOM = Passive(
    "Frazzleboom",
    whenever(
        stats.DESTROYED,
        ALLIED & WAR_MACHINE,
        Pick(ENEMY & within(3, THAT)),
        d3_mortal_on_2(),
        when=within(3, ENEMY),
    ),
)

# Enhancements

SUNSTEALA_SHARD = Ability(
    "Sunsteala Shard",
    ENEMY_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(
        flag(
            ENEMY,
            stats.NO_ATTACKS,
            weapons=RANGED,
            against=FRIENDLY & wholly_within(6, GENERAL),
            when=~in_combat_with(OPPOSING),
        )
    ),
    summary="This turn, your units close to your general can be shot only by enemies that are "
    "in combat with them.",
)
GLARE_OF_FRAZZLEGIT = Ability(
    "Glare of Frazzlegit",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOE),
    effect=this_turn(add(TARGET, stats.HIT, -1)),
)
DEVIOUS_BACKSTABBA = Ability(
    "Devious Backstabba", END_OF_ANY_TURN, declare=Pick(FOE & HERO), effect=d3_mortal_on_2()
)
KUNNIN_AS_A_SNARLFANG = Ability(
    "Kunnin' as a Snarlfang",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(add(FRIENDLY & wholly_within(12, GENERAL), stats.REND, 1, weapons=MELEE)),
)

# Warscrolls

GREAT_SNARLIN_HOWL = Ability(
    "Great Snarlin' Howl",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & OTHER & in_combat_range()),
    effect=On(
        3,
        this_turn(
            add(THIS | TARGET, stats.REND, 1, weapons=SNARLFANGS),
            add(THIS | TARGET, stats.ATTACKS, 1, weapons=SNARLFANGS),
        ),
    ),
)
I_GOT_DIS_BOSS = Passive(
    "I Got Dis, Boss",
    ward(THIS, 5, when=some(ALLIED & BOSS_AT_HAND)),
    ward(FRIENDLY & BOSS_AT_HAND, 5),
)
FRAZZLEBURNED_SCRAP = Passive("Frazzleburned Scrap", flag(THIS, stats.STRIKE_FIRST, when=CHARGED))
CAREENING_DESTRUCTION = Ability(
    "Careening Destruction",
    YOUR_MOVEMENT_PHASE,
    effect=(
        for_that_ability(passes_across(THIS, UNIT)),
        Move(THIS, ITS_MOVE, NOT_IN_COMBAT),
        Pick(ENEMY & INFANTRY & suffered(Did.PASSED_ACROSS, span=Span.PHASE), up_to=True),
        MortalDamage(D3),
    ),
    keywords=(kw.CORE, kw.MOVE),
)

SNARLBOSS = Warscroll(
    "Snarlboss",
    move=12,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Cavalry"),
    base=(60, 35),
    weapons=(
        melee("Boss Loppa", 5, 4, 4, 1, 2),
        melee("Snarlfang's Slavering Jaws", 2, 4, 3, 0, 2, kw.COMPANION),
    ),
    abilities=(GREAT_SNARLIN_HOWL,),
)
WOLFGIT_RETINUE = Warscroll(
    "Wolfgit Retinue",
    move=12,
    health=2,
    save=5,
    control=1,
    keywords=("Cavalry",),
    base=(60, 35),
    weapons=(
        ranged("Grot Bow", 15, 2, 4, 5, 0, 1),
        melee("Stabbin' Stikka", 2, 4, 5, 0, 1),
        melee("Snarlfang's Slavering Jaws", 2, 4, 3, 0, 2, kw.COMPANION),
    ),
    abilities=(I_GOT_DIS_BOSS,),
)
SNARLPACK_CAVALRY = Warscroll(
    "Snarlpack Cavalry",
    move=12,
    health=3,
    save=4,
    control=1,
    keywords=("Cavalry",),
    base=(75, 42),
    weapons=(
        melee("Pointy Skewas", 4, 4, 5, 0, 1, kw.CHARGE_DAMAGE),
        melee("Giant Snarlfang's Jaws", 3, 4, 3, 0, 2, kw.COMPANION),
    ),
    abilities=(FRAZZLEBURNED_SCRAP,),
)
SUNSTEALA_WHEELAS = Warscroll(
    "Sunsteala Wheelas",
    move=12,
    health=6,
    save=4,
    control=2,
    keywords=("War Machine",),
    base=(105, 70),
    weapons=(
        ranged("Grot Bow", 15, 2, 4, 5, 0, 1),
        melee("Wheela Slicers and Stabbin' Stikka", 4, 4, 4, 0, 1),
        melee("Snarlfangs' Slavering Jaws", 4, 4, 3, 0, 2, kw.COMPANION),
    ),
    abilities=(CAREENING_DESTRUCTION,),
)

ARMY = Army(
    "Snarlpack Huntaz",
    faction="Gloomspite Gitz",
    alliance="Destruction",
    units=(
        general(SNARLBOSS),
        unit(
            WOLFGIT_RETINUE,
            Models(1, weapons=("Grot Bow", "Snarlfang's Slavering Jaws")),
            Models(1, weapons=("Stabbin' Stikka", "Snarlfang's Slavering Jaws")),
        ),
        unit(SNARLPACK_CAVALRY, 3),
        unit(SNARLPACK_CAVALRY, 3),
        unit(SUNSTEALA_WHEELAS),
        unit(SUNSTEALA_WHEELAS),
    ),
    battle_traits=(FAST_AS_FRAZZLEGIT,),
    regiment_abilities=(FLANKIN_FORCE, FRAZZLEBOOM),
    enhancements=(SUNSTEALA_SHARD, GLARE_OF_FRAZZLEGIT, DEVIOUS_BACKSTABBA, KUNNIN_AS_A_SNARLFANG),
)

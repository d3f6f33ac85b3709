"""Warpspark Clawpack (Skaven)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, D3, D6, DECLARED_TARGET, ENEMY_MOVEMENT_PHASE, FRIENDLY, IN_COMBAT,
    NORMAL_MOVE, NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_PHASE, TARGET, THIS, YOUR_HERO_PHASE,
    Ability, Army, Models, MortalDamage, On, Passive, Phase, Pick, RollInstead, SafeRetreat, SetUp,
    UseAbility, Warscroll, beyond, cannot_use, cast, flag, general, in_phase, kw, melee, named,
    opponent_declares, pick_visible_enemy, ranged, set_to, stats, this_phase, this_turn, unit,
    using, ward, weapon, whenever, within,
)  # fmt: skip
from spearhead.armies.skaven._common import CLANRATS, GREY_SEER, SEETHING_SWARM

CLANRAT_UNITS = FRIENDLY & named("Clanrats")
STORMFIEND_UNIT = FRIENDLY & named("Stormfiends")


# Battle traits

ALWAYS_THREE_CLAWSTEPS_AHEAD = Ability(
    "Always Three Clawsteps Ahead",
    ENEMY_MOVEMENT_PHASE,
    ONCE_PER_PHASE,
    declare=Pick(FRIENDLY & NOT_IN_COMBAT),
    effect=UseAbility(NORMAL_MOVE, TARGET, must=True),
)

# Regiment abilities

WARPSTONE_LACED_ARMOUR = Ability(
    "Warpstone-Laced Armour",
    opponent_declares(kw.ATTACK),
    ONCE_PER_BATTLE,
    when=DECLARED_TARGET.is_(STORMFIEND_UNIT),
    effect=this_turn(ward(STORMFIEND_UNIT, 5)),
)
ENDLESS_SWARM_OF_RATS = Passive(
    "Endless Swarm of Rats",
    whenever(
        stats.ABILITY_ROLL.before, CLANRAT_UNITS, RollInstead(D6), when=using(SEETHING_SWARM.name)
    ),
    summary="Seething Swarm returns up to D6 Clanrats instead of D3.",
)

# Enhancements

SKITTERLEAP = Ability(
    "Skitterleap",
    YOUR_HERO_PHASE,
    effect=cast(
        6,
        SetUp(THIS, beyond(6)),
        this_turn(cannot_use(THIS, kw.MOVE, when=in_phase(Phase.MOVEMENT))),
    ),
)
SKILLED_MANIPULATOR = Passive(
    "Skilled Manipulator", ward(THIS, 4, when=within(1, ALLIED & named("Clanrats")))
)
SCURRY_AWAY = Ability("Scurry Away", ANY_COMBAT_PHASE, when=IN_COMBAT, effect=On(3, SafeRetreat()))
CAGE_OF_WARP_LIGHTNING = Ability(
    "Cage of Warp Lightning",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=pick_visible_enemy(6),
    effect=On(2, this_phase(flag(TARGET, stats.STRIKE_LAST)), otherwise=MortalDamage(1, THIS)),
)

# Warscrolls

SHOCK_GAUNTLETS = Passive(
    "Shock Gauntlets", set_to(THIS, stats.CRITICAL_HITS, D6, weapons=weapon("Shock Gauntlets"))
)
WARP_LIGHTNING_BLAST = Passive(
    "Warp Lightning Blast",
    flag(THIS, stats.ONE_TARGET, weapons=weapon("Warp Lightning Blast")),
    flag(THIS, stats.MORTAL_HITS, weapons=weapon("Warp Lightning Blast")),
)

STORMFIENDS = Warscroll(
    "Stormfiends",
    move=6,
    health=6,
    save=4,
    control=2,
    keywords=("Infantry",),
    base=60,
    weapons=(
        ranged("Ratling Cannons", 15, 3 * D6, 4, 3, 1, 1),
        ranged("Windlaunchers", 15, 3, 4, 3, 2, D3),
        melee("Shock Gauntlets", 4, 4, 2, 1, 2),
        melee("Clubbing Blows", 4, 4, 2, 0, 2),
    ),
    abilities=(SHOCK_GAUNTLETS,),
)
WARP_LIGHTNING_CANNON = Warscroll(
    "Warp Lightning Cannon",
    move=3,
    health=8,
    save=4,
    control=2,
    keywords=("War Machine",),
    base=(120, 92),
    weapons=(
        ranged("Warp Lightning Blast", 20, 2 * D6, 4, 0, 0, 1),
        melee("Crew's Teeth and Knives", D6, 4, 5, 0, 1),
    ),
    abilities=(WARP_LIGHTNING_BLAST,),
)

ARMY = Army(
    "Warpspark Clawpack",
    faction="Skaven",
    alliance="Chaos",
    units=(
        general(GREY_SEER),
        unit(
            STORMFIENDS,
            Models(1, weapons=("Shock Gauntlets",)),
            Models(1, weapons=("Windlaunchers", "Clubbing Blows")),
            Models(1, weapons=("Ratling Cannons", "Clubbing Blows")),
        ),
        unit(WARP_LIGHTNING_CANNON),
        unit(CLANRATS, 10),
        unit(CLANRATS, 10),
    ),
    battle_traits=(ALWAYS_THREE_CLAWSTEPS_AHEAD,),
    regiment_abilities=(WARPSTONE_LACED_ARMOUR, ENDLESS_SWARM_OF_RATS),
    enhancements=(SKITTERLEAP, SKILLED_MANIPULATOR, SCURRY_AWAY, CAGE_OF_WARP_LIGHTNING),
)

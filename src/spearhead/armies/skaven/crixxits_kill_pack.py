"""Crixxit's Kill-Pack (Skaven)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, D3, EDGE, ENEMY, FRIENDLY, HERO, IN_COMBAT, MODELS,
    ONCE_PER_BATTLE_ARMY, ONCE_PER_TURN_ARMY, OTHER, TARGET, THIS, UNIT, VISIBLE, YOUR_CHARGE_PHASE,
    YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, Clear, Mark, Models, MortalDamage, On,
    Passive, Pick, SetUp, UseAbility, Warscroll, add, beyond, called, flag, general, hit_only_on,
    in_combat_with, kw, melee, named, passes_across, ranged, stats, this_turn, unit, using, ward,
    wholly_in_combat_range, wholly_within, within,
)  # fmt: skip

BOMB_RAT = Mark("Bomb Rat", most=1, token=True)
SHADOW_TRAVEL = stats.roll_named("shadow-travel")
UNENGAGED = called(
    "enemy unit", ENEMY & ~in_combat_with(ALLIED & OTHER), "that no other allied unit is fighting"
)

# Battle traits

CLOAKED_IN_SHADOW = Ability(
    "Cloaked in Shadow",
    ANY_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    by=FRIENDLY & HERO,
    declare=Pick(FRIENDLY & OTHER & (MODELS >= 2)),
    effect=On(
        3, SetUp(THIS, wholly_within(6, TARGET) & ~in_combat_with(UNENGAGED)), name=SHADOW_TRAVEL
    ),
)

# Regiment abilities

WAY_OF_THE_FIENDISH_CLAW = Ability(
    "Way of the Fiendish Claw",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    declare=Pick(FRIENDLY & HERO),
    effect=this_turn(flag(TARGET, stats.STRIKE_FIRST)),
)
WAY_OF_THE_SKITTERING_SHADE = Ability(
    "Way of the Skittering Shade",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    declare=Pick(FRIENDLY & wholly_within(6, EDGE)),
    effect=SetUp(TARGET, wholly_within(3, EDGE) & beyond(6)),
)

# Enhancements

MASTER_OF_SHADOWS = Passive("Master of Shadows", add(THIS, SHADOW_TRAVEL, 1))
MURDEROUS_ACROBATICS = Passive(
    "Murderous Acrobatics", passes_across(THIS, ENEMY, when=using(kw.CHARGE))
)
DEATH_SCREECH = Ability(
    "Death Screech",
    ANY_COMBAT_PHASE,
    declare=Pick(ENEMY & within(6)),
    effect=On(3, this_turn(add(TARGET, stats.HIT, -1))),
)
JUST_ANOTHER_SHADOW = Passive(
    "Just Another Shadow", ward(THIS, 4, when=wholly_in_combat_range(ALLIED & (MODELS >= 3)))
)

# Warscrolls

GO_GO_HUNT_THEM_DOWN = Ability(
    "Go-Go, Hunt Them Down",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & named("Gutter Runners") & wholly_within(12) & VISIBLE),
    effect=On(3, this_turn(add(TARGET, stats.CHARGE_ROLL, 1))),
)
SHADOWY_KILLERS = Passive("Shadowy Killers", hit_only_on(UNIT, 5, against=THIS))
BOMB_RATS = Ability(
    "Bomb Rats",
    YOUR_CHARGE_PHASE,
    ONCE_PER_TURN_ARMY,
    when=BOMB_RAT.marked,
    declare=Pick(ENEMY & within(9)),
    effect=On(3, MortalDamage(1), otherwise=Clear(BOMB_RAT, THIS)),
)
SMOKE_BOMBS = Ability(
    "Smoke Bombs",
    ANY_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    when=IN_COMBAT,
    effect=On(4, UseAbility(kw.RETREAT)),
)

DEATHMASTER_CRIXXIT = Warscroll(
    "Deathmaster Crixxit",
    move=7,
    health=6,
    save=5,
    control=2,
    ward=5,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(melee("The Blades of Thirteen Cuts", 13, 2, 4, 1, 1, kw.CRIT_MORTAL),),
    abilities=(GO_GO_HUNT_THEM_DOWN,),
)
DEATHMASTER = Warscroll(
    "Deathmaster",
    move=7,
    health=5,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Weeping Blade", 5, 3, 4, 1, D3, kw.anti("Hero"), kw.CRIT_MORTAL),),
    abilities=(SHADOWY_KILLERS,),
)
GUTTER_RUNNERS = Warscroll(
    "Gutter Runners",
    move=7,
    health=1,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(melee("Eshin Specialist Blades", 3, 3, 4, 1, 1, kw.CRIT_MORTAL),),
    abilities=(BOMB_RATS,),
)
NIGHT_RUNNERS = Warscroll(
    "Night Runners",
    move=7,
    health=1,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(
        ranged(
            "Slings and Poisoned Stars", 10, 2, 4, 4, 0, 1, kw.CRIT_AUTO_WOUND, kw.SHOOT_IN_COMBAT
        ),
        melee("Poisoned Blades", 2, 4, 5, 0, 1, kw.CRIT_MORTAL),
    ),
    abilities=(SMOKE_BOMBS,),
)

ARMY = Army(
    "Crixxit's Kill-Pack",
    faction="Skaven",
    alliance="Chaos",
    units=(
        general(DEATHMASTER_CRIXXIT),
        unit(DEATHMASTER),
        unit(GUTTER_RUNNERS, Models(1, base=32), 4, tokens={"Bomb Rat": 1}),
        unit(GUTTER_RUNNERS, 5, tokens={"Bomb Rat": 1}),
        unit(NIGHT_RUNNERS, 10),
    ),
    battle_traits=(CLOAKED_IN_SHADOW,),
    regiment_abilities=(WAY_OF_THE_FIENDISH_CLAW, WAY_OF_THE_SKITTERING_SHADE),
    enhancements=(MASTER_OF_SHADOWS, MURDEROUS_ACROBATICS, DEATH_SCREECH, JUST_ANOTHER_SHADOW),
)

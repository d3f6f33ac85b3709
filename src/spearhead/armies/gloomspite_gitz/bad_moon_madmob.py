"""Bad Moon Madmob (Gloomspite Gitz)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ANY_MOVEMENT_PHASE, D3, D6, EDGE, END_OF_ANY_TURN, ENEMY,
    ENEMY_MOVEMENT_PHASE, FOE, FOUGHT, FRIENDLY, FRIENDLY_TERRITORY, IN_RESERVE, INFANTRY,
    NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_BATTLE_ARMY, RANGED, START_OF_ANY_TURN,
    START_OF_FIRST_ROUND, TARGET, TERRITORY, THIS, UNDEPLOYED, UNIT, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, Ability, Army, Deeds, Did, Gain, Heal, HoldBack, If, Mark, MortalDamage,
    Move, MoveMark, On, OneOf, Option, Passive, Phase, Pick, PickAll, ReturnModels, RollOffIfShared,
    SetUp, Span, Successes, Told, Warscroll, add, at, beyond, flag, from_round, general,
    in_combat_range, in_phase, in_round, kw, melee, named, ranged, retreats_unharmed, some, stats,
    suffered, this_battle, this_phase, this_turn, unit, until_your_turn, ward, wholly_inside,
    wholly_within,
)  # fmt: skip

MOON = Mark("Bad Moon", most=1, shared=True)
UNDER_THE_MOON = TERRITORY & MOON.marked
MOONLIT = wholly_inside(UNDER_THE_MOON)
STABBAS = FRIENDLY & named("Moonclan Stabbas")


# Battle traits

# There is one moon, so a second army that follows it takes the territory already picked.
PICK_MOONLIT = RollOffIfShared(Pick(TERRITORY))
MOONLIGHT = this_battle(
    add(STABBAS & MOONLIT, stats.CONTROL_SCORE, 3),
    retreats_unharmed(FRIENDLY & named("Squig Hoppers") & MOONLIT),
    add(FRIENDLY & named("Rockgut Troggoths") & MOONLIT, stats.SAVE, 1),
)
MOONSET = this_battle(
    at(stats.ROUND_BEGAN, MoveMark(MOON, to=TERRITORY & ~TARGET), when=in_round(3))
)
UNDER_THE_LIGHT_OF_THE_BAD_MOON = Ability(
    "Under the Light of the Bad Moon",
    START_OF_FIRST_ROUND,
    ONCE_PER_BATTLE,
    declare=Told(
        PICK_MOONLIT.describe(),
        If(some(UNDER_THE_MOON), PickAll(UNDER_THE_MOON), otherwise=PICK_MOONLIT),
    ),
    effect=(Gain(MOON, to=TARGET), MOONLIGHT, MOONSET),
    summary="The Bad Moon helps your units in one territory, and crosses to the other as round "
    "3 starts.",
)
SQUIGALANCHE = Ability(
    "Squigalanche",
    YOUR_MOVEMENT_PHASE,
    rules=(at(stats.MUSTERED, HoldBack(UNDEPLOYED & named("Squig Hoppers"), 1)),),
    by=IN_RESERVE,
    when=from_round(3),
    effect=SetUp(THIS, wholly_inside(FRIENDLY_TERRITORY) & wholly_within(3, EDGE) & beyond(6)),
)

# Regiment abilities

THE_LUNATIC_HORDES = Ability(
    "The Lunatic Hordes", YOUR_HERO_PHASE, by=STABBAS, effect=ReturnModels(D3, THIS)
)
THE_HAND_OF_GORK = Ability(
    "The Hand of Gork",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    by=FRIENDLY & NOT_IN_COMBAT,
    effect=SetUp(THIS, beyond(9)),
    keywords=(kw.CORE,),
)

# Enhancements

FIGHT_ANOTHER_DAY = Ability(
    "Fight Another Day", END_OF_ANY_TURN, when=FOUGHT, effect=Move(THIS, 2 * D6, NOT_IN_COMBAT)
)
THE_CLAMMY_COWL = Passive("The Clammy Cowl", add(UNIT, stats.HIT, -1, against=THIS))
HALLUCINOGENIC_FUNGUS_BREW = Passive(
    "Hallucinogenic Fungus Brew",
    ward(THIS, 4, when=in_round(1)),
    ward(THIS, 5, when=in_round(2)),
    ward(THIS, 6, when=in_round(3, 4)),
)
NIGHTSHADE_MUSHROOM = Ability(
    "Nightshade Mushroom",
    ENEMY_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & in_combat_range()),
    effect=this_turn(
        flag(ENEMY, stats.NO_ATTACKS, weapons=RANGED, against=TARGET, when=in_phase(Phase.SHOOTING))
    ),
)

# Warscrolls

IM_DA_BOSS = Ability(
    "I'm Da Boss",
    YOUR_HERO_PHASE,
    declare=Pick(STABBAS & wholly_within(12)),
    effect=OneOf(
        Option("Rally", ReturnModels(D6), when=TARGET.is_(NOT_IN_COMBAT)),
        Option("Goad", until_your_turn(add(TARGET, stats.HIT, 1))),
    ),
)
BOING_BOING_BOING = Ability(
    "Boing! Boing! Boing!",
    ANY_MOVEMENT_PHASE,
    declare=Pick(ENEMY & suffered(Did.PASSED_ACROSS, span=Span.PHASE)),
    effect=MortalDamage(Successes(Deeds(Did.PASSED_ACROSS, THIS, TARGET, Span.PHASE), 4)),
)
REGENERATION = Ability("Regeneration", START_OF_ANY_TURN, effect=Heal(D3, THIS))
NETTERS = Ability(
    "Netters",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE & INFANTRY),
    effect=On(2, this_phase(add(TARGET, stats.HIT, -1))),
)

LOONBOSS = Warscroll(
    "Loonboss",
    move=5,
    health=5,
    save=4,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Moon-slicer", 5, 4, 4, 1, D3),),
    abilities=(IM_DA_BOSS,),
)
SQUIG_HOPPERS = Warscroll(
    "Squig Hoppers",
    move=D6 + 8,
    health=2,
    save=6,
    control=1,
    keywords=("Cavalry", "Fly"),
    base=32,
    weapons=(
        melee("Slitta", 2, 4, 5, 0, 1),
        melee("Squig's Fang-filled Gob", 3, 4, 3, 1, 1, kw.COMPANION),
    ),
    abilities=(BOING_BOING_BOING,),
)
ROCKGUT_TROGGOTHS = Warscroll(
    "Rockgut Troggoths",
    move=6,
    health=5,
    save=4,
    control=2,
    ward=5,
    keywords=("Infantry",),
    base=50,
    weapons=(
        ranged("Throwin' Boulders", 10, 1, 5, 2, 2, D3),
        melee("Massive Stone Maul", 2, 4, 2, 2, 3),
    ),
    abilities=(REGENERATION,),
)
MOONCLAN_STABBAS = Warscroll(
    "Moonclan Stabbas",
    move=5,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry",),
    base=25,
    weapons=(melee("Stabba", 2, 4, 5, 0, 1),),
    abilities=(NETTERS,),
)

ARMY = Army(
    "Bad Moon Madmob",
    faction="Gloomspite Gitz",
    alliance="Destruction",
    units=(
        general(LOONBOSS),
        unit(MOONCLAN_STABBAS, 10),
        unit(MOONCLAN_STABBAS, 10),
        unit(SQUIG_HOPPERS, 5),
        unit(SQUIG_HOPPERS, 5),
        unit(ROCKGUT_TROGGOTHS, 3),
    ),
    battle_traits=(UNDER_THE_LIGHT_OF_THE_BAD_MOON, SQUIGALANCHE),
    regiment_abilities=(THE_LUNATIC_HORDES, THE_HAND_OF_GORK),
    enhancements=(
        FIGHT_ANOTHER_DAY,
        THE_CLAMMY_COWL,
        HALLUCINOGENIC_FUNGUS_BREW,
        NIGHTSHADE_MUSHROOM,
    ),
)

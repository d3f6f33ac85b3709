"""Charnel Watch (Flesh-Eater Courts)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CHARGE_ROLLED, CHARGED, D3, EDGE, END_OF_ANY_TURN, FOE, FRIENDLY, HERO, MELEE,
    MODELS, NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_ROUND_ARMY, ONCE_PER_TURN_ARMY, RANGED, ROLL,
    START_OF_ROUND, STARTING_MODELS, TARGET, THIS, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE,
    YOUR_SHOOTING_PHASE, Ability, Army, Deeds, Did, Heal, If, Mark, Models, MortalDamage, Move,
    OneOf, Option, Passive, Pick, PickStance, RemoveDie, Reroll, ReturnModels, RollDice, SetUp,
    Successes, Warscroll, add, beyond, cap, cast, contesting, flag, from_round, general, in_round,
    keyword, kw, melee, must_attack, pick_visible_enemy, ranged, stats, subtract, this_phase,
    this_turn, unit, until_your_turn, whenever, wholly_within, you_declare,
)  # fmt: skip

GREAT_FEAST = Mark("Delusion of the Great Feast", most=1)
KNIGHTLY_HOST = Mark("Delusion of the Knightly Host", most=1)
SENTINEL = Mark("Delusion of the Sentinel", most=1)
HUNTER = Mark("Delusion of the Hunter", most=1)
DELUSIONS = (GREAT_FEAST, KNIGHTLY_HOST, SENTINEL, HUNTER)
SERFS = keyword("Serfs")


# Battle traits

DELUSION_OF_THE_GREAT_FEAST = Ability(
    GREAT_FEAST.name,
    END_OF_ANY_TURN,
    ONCE_PER_TURN_ARMY,
    when=GREAT_FEAST.held,
    effect=(Heal(1, FRIENDLY & ~SERFS), ReturnModels(D3, FRIENDLY & SERFS, must=True)),
    keywords=("Delusion",),
)
DELUSIONS_AND_MADNESS = Ability(
    "Delusions and Madness",
    START_OF_ROUND,
    ONCE_PER_ROUND_ARMY,
    declare=If(from_round(2), RollDice(name=stats.roll_named("delusion"))),
    effect=If(in_round(1) | (ROLL <= 3), PickStance(DELUSIONS, "Delusion")),
    must=True,
    summary="Pick a Delusion in round 1. In each later round, on a 1 to 3 you must change it "
    "for another.",
)
DELUSION_OF_THE_KNIGHTLY_HOST = Passive(
    KNIGHTLY_HOST.name,
    add(
        FRIENDLY & (HERO | keyword("Knights")),
        stats.HIT,
        1,
        weapons=MELEE,
        when=KNIGHTLY_HOST.held & (CHARGE_ROLLED >= 8),
    ),
)

# Regiment abilities

DELUSION_OF_THE_SENTINEL = Passive(
    SENTINEL.name, add(FRIENDLY, stats.WARD_ROLL, 1, when=SENTINEL.held & contesting(wholly=True))
)
DELUSION_OF_THE_HUNTER = Passive(
    HUNTER.name, add(FRIENDLY, stats.WOUND, 1, weapons=MELEE, when=HUNTER.held & ~contesting())
)

# Enhancements

ALMOST_LUCID = Ability(
    "Almost Lucid",
    you_declare(DELUSIONS_AND_MADNESS.name),
    ONCE_PER_BATTLE,
    when=from_round(2),
    effect=Reroll(),
)
COMPANION_OF_THE_HUNT = Ability(
    "Companion of the Hunt",
    END_OF_ANY_TURN,
    when=NOT_IN_COMBAT,
    effect=Move(THIS, 3, avoids_combat=True),
)
A_WORTHY_CHALLENGE = Ability(
    "A Worthy Challenge",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOE & (STARTING_MODELS <= 3)),
    effect=OneOf(
        Option("Accept", this_phase(must_attack(THIS, TARGET), must_attack(TARGET, THIS))),
        Option("Refuse", this_phase(flag(TARGET, stats.STRIKE_LAST))),
        opponent=True,
    ),
)
CHOIRMASTER = Ability(
    "Choirmaster",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_BATTLE,
    declare=pick_visible_enemy(6),
    effect=this_turn(add(FRIENDLY, stats.DAMAGE, 1, weapons=RANGED, against=TARGET)),
)

# Warscrolls

PURSUIT = until_your_turn(
    add(TARGET, stats.CHARGE_DICE, 1),
    cap(TARGET, stats.CHARGE_DICE, 3),
    whenever(stats.CHARGE_ROLL.rolled, TARGET, RemoveDie()),
)
SOUND_THE_PURSUIT = Ability(
    "Sound the Pursuit!",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=cast(6, PURSUIT),
)
LIE_OF_THE_LAND = Ability(
    "Lie of the Land",
    YOUR_MOVEMENT_PHASE,
    when=NOT_IN_COMBAT & wholly_within(6, EDGE),
    effect=SetUp(THIS, wholly_within(6, EDGE) & beyond(6)),
)
HOLY_BLADES_OF_BONE = Ability(
    "Holy Blades of Bone",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE & CHARGED),
    effect=MortalDamage(Successes(MODELS(TARGET), 5)),
)
SCREAMED_AT = Deeds(Did.DAMAGED, THIS, TARGET, ranged=True)
UNHOLY_CHORUS = Ability(
    "Unholy Chorus",
    YOUR_SHOOTING_PHASE,
    declare=pick_visible_enemy(10),
    # The unit may shoot before or after.
    effect=this_turn(subtract(TARGET, stats.CONTROL_SCORE, SCREAMED_AT, running=True)),
    summary="An enemy's control score falls by 1 for each damage point that this unit's "
    "shooting does to it this turn.",
)

ABHORRANT_GOREWARDEN = Warscroll(
    "Abhorrant Gorewarden",
    move=12,
    health=7,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Wizard", "Infantry", "Fly"),
    base=40,
    weapons=(melee("Gory Talons and Fangs", 5, 3, 3, 1, 2),),
    abilities=(SOUND_THE_PURSUIT,),
)
ROYAL_BEASTFLAYERS = Warscroll(
    "Royal Beastflayers",
    move=6,
    health=1,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry", "Serfs"),
    base=25,
    weapons=(melee("Beastflayer Weapons", 3, 4, 4, 0, 1),),
    abilities=(LIE_OF_THE_LAND,),
)
CRYPT_HORRORS = Warscroll(
    "Crypt Horrors",
    move=7,
    health=4,
    save=5,
    control=1,
    ward=6,
    keywords=("Infantry", "Knights", "Reinforcements"),
    base=50,
    weapons=(melee("Club and Septic Talons", 4, 4, 3, 1, 2),),
    abilities=(HOLY_BLADES_OF_BONE,),
)
CRYPT_FLAYERS = Warscroll(
    "Crypt Flayers",
    move=12,
    health=4,
    save=5,
    control=1,
    ward=6,
    keywords=("Infantry", "Knights", "Fly"),
    base=50,
    weapons=(
        ranged("Death Scream", 10, 4, 4, 3, 2, 1, kw.SHOOT_IN_COMBAT),
        melee("Piercing Talons", 4, 4, 3, 1, 1),
    ),
    abilities=(UNHOLY_CHORUS,),
)

ARMY = Army(
    "Charnel Watch",
    faction="Flesh-Eater Courts",
    alliance="Death",
    units=(
        general(ABHORRANT_GOREWARDEN),
        unit(ROYAL_BEASTFLAYERS, Models(2, base=40), Models(2, base=32), Models(3, base=28.5), 3),
        unit(CRYPT_HORRORS, 3),
        unit(CRYPT_FLAYERS, 3),
    ),
    battle_traits=(
        DELUSION_OF_THE_GREAT_FEAST,
        DELUSIONS_AND_MADNESS,
        DELUSION_OF_THE_KNIGHTLY_HOST,
    ),
    regiment_abilities=(DELUSION_OF_THE_SENTINEL, DELUSION_OF_THE_HUNTER),
    enhancements=(ALMOST_LUCID, COMPANION_OF_THE_HUNT, A_WORTHY_CHALLENGE, CHOIRMASTER),
)

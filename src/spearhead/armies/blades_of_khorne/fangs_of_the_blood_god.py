"""Fangs of the Blood God (Blades of Khorne)."""

from spearhead.abilities import (
    ALLIED, ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, ANY_HERO_PHASE, D3, D6, END_OF_ANY_TURN, ENEMY,
    ENEMY_ANYWHERE, FOE, FRIENDLY, HERO, IN_COMBAT, MELEE, NOT_IN_COMBAT, ONCE_PER_BATTLE,
    ONCE_PER_TURN, RANGED, START_OF_ROUND, TARGET, THIS, UNIT, Ability, Army, CloserTo, Did, Gain,
    Heal, If, Mark, May, Models, MortalDamage, Move, Passive, Pick, Provided, Warscroll, add, cap,
    critical_on, for_that_ability, general, has_done, in_combat_with, kw, melee, must_end_moves,
    named, some, stats, suffered, this_battle, this_turn, unit, weapons_have, whenever,
)  # fmt: skip

HUNTED = Mark("Quarry", most=1)
QUARRY = ENEMY & HUNTED.marked

# Battle traits

THE_QUARRY = Ability(
    "The Quarry",
    START_OF_ROUND,
    when=~some(ENEMY_ANYWHERE & HUNTED.marked),
    declare=Pick(ENEMY_ANYWHERE),
    effect=Gain(HUNTED, to=TARGET),
)
BLOOD_DRENCHED = Ability(
    "Blood-Drenched",
    END_OF_ANY_TURN,
    ONCE_PER_TURN,
    declare=Pick(FRIENDLY & has_done(Did.SLEW, ENEMY, ranged=False)),
    effect=this_battle(weapons_have(TARGET, kw.CRIT_MORTAL, weapons=MELEE)),
)

# Regiment abilities

SAVAGERY_UPON_SAVAGERY = Ability(
    "Savagery Upon Savagery",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & IN_COMBAT),
    effect=If(
        TARGET.is_(HERO),
        this_turn(add(TARGET, stats.ATTACKS, D3, weapons=MELEE)),
        otherwise=this_turn(add(TARGET, stats.ATTACKS, 1, weapons=MELEE)),
    ),
)
BLOODIED = ENEMY & suffered(Did.DAMAGED, by=None)
THE_SCENT_OF_BLOOD = Passive(
    "The Scent of Blood",
    add(FRIENDLY, stats.HIT, 1, weapons=MELEE, against=BLOODIED),
    add(FRIENDLY, stats.WOUND, 1, weapons=MELEE, against=BLOODIED),
)

# Enhancements

POUNCE = for_that_ability(
    add(THIS, stats.CHARGE_DICE, 1),
    cap(THIS, stats.CHARGE_DICE, 3),
    must_end_moves(THIS, in_combat_with(QUARRY)),
)
KILLING_POUNCE = Ability(
    "Killing Pounce",
    ANY_CHARGE_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(
        whenever(stats.DECLARING, THIS, May(POUNCE), about=kw.CHARGE, when=some(QUARRY))
    ),
    summary="This turn, your general can charge with an extra dice, but must then reach the "
    "quarry.",
)
EVASIVE_HUNTER = Passive(
    "Evasive Hunter",
    add(UNIT, stats.HIT, -1, weapons=RANGED, against=THIS),
    add(UNIT, stats.WOUND, -1, weapons=RANGED, against=THIS),
)
FURIOUS_BITES = Ability(
    "Furious Bites", END_OF_ANY_TURN, when=in_combat_with(QUARRY), effect=MortalDamage(D3, QUARRY)
)
SUSTAINED_BY_GORE = Ability("Sustained by Gore", END_OF_ANY_TURN, effect=Heal(D3, THIS))

# Warscrolls

STALK_THE_PREY = Ability(
    "Stalk the Prey",
    ANY_HERO_PHASE,
    effect=Move(THIS, D6, Provided(NOT_IN_COMBAT, NOT_IN_COMBAT) & CloserTo(QUARRY)),
)
UNFLAGGING_HUNTERS = Passive("Unflagging Hunters", add(THIS, stats.CHARGE_ROLL, 1))
PACK_HUNTERS = Ability(
    "Pack Hunters",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE & in_combat_with(ALLIED & named("Flesh Hounds"))),
    effect=this_turn(critical_on(THIS, 5, weapons=MELEE, against=TARGET)),
)

KARANAK = Warscroll(
    "Karanak",
    move=8,
    health=7,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Beast"),
    base=(75, 42),
    weapons=(melee("Savage Maws and Goreslick Claws", 6, 4, 3, 1, 2, kw.anti("Hero")),),
    abilities=(STALK_THE_PREY,),
)
FLESH_HOUNDS = Warscroll(
    "Flesh Hounds",
    move=8,
    health=2,
    save=6,
    control=1,
    ward=6,
    keywords=("Beast", "Reinforcements"),
    base=(60, 35),
    weapons=(melee("Blood-dark Claws", 4, 4, 3, 0, 1),),
    abilities=(UNFLAGGING_HUNTERS,),
)
CLAWS_OF_KARANAK = Warscroll(
    "Claws of Karanak",
    move=6,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(melee("Weapons of the Hunt", 3, 4, 3, 0, 1, kw.CRIT_TWO_HITS),),
    abilities=(PACK_HUNTERS,),
)

ARMY = Army(
    "Fangs of the Blood God",
    faction="Blades of Khorne",
    alliance="Chaos",
    units=(
        general(KARANAK),
        unit(FLESH_HOUNDS, 5),
        unit(FLESH_HOUNDS, 5),
        unit(CLAWS_OF_KARANAK, Models(1, base=(60, 35)), Models(1, base=40), Models(2, base=32), 4),
    ),
    battle_traits=(THE_QUARRY, BLOOD_DRENCHED),
    regiment_abilities=(SAVAGERY_UPON_SAVAGERY, THE_SCENT_OF_BLOOD),
    enhancements=(KILLING_POUNCE, EVASIVE_HUNTER, FURIOUS_BITES, SUSTAINED_BY_GORE),
)

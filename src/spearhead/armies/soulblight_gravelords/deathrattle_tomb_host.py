"""Deathrattle Tomb Host (Soulblight Gravelords)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, CRITICAL_DICE, D3, EDGE, END_OF_ANY_TURN, END_OF_YOUR_TURN, ENEMY,
    FOE, FRIENDLY, HERO, IN_RESERVE, MELEE, MODELS, NOT_IN_COMBAT, ONCE_PER_BATTLE,
    ONCE_PER_BATTLE_ARMY, ONCE_PER_TURN_ARMY, OPPOSING, OTHER, TARGET, THIS, YOUR_CHARGE_PHASE,
    YOUR_COMBAT_PHASE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Afterwards, Army, Heal, On,
    Passive, Pick, ReturnModels, SetUp, Warscroll, add, beyond, bodyguard, flag, from_round,
    general, held_back, in_combat_range, in_combat_with, kw, may_reroll, melee, set_to, stats,
    this_turn, unit, until_your_turn, weapon, whenever, wholly_within,
)  # fmt: skip

# Battle traits

THE_UNQUIET_DEAD = held_back("The Unquiet Dead", one_of=("Deathrattle Skeletons",))
THE_RISING_DEAD = Ability(
    "The Rising Dead",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    by=IN_RESERVE,
    when=from_round(3),
    effect=SetUp(THIS, wholly_within(3, EDGE) & beyond(6)),
)
AURA_OF_ANTIQUITY = Ability(
    "Aura of Antiquity",
    YOUR_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(ENEMY & in_combat_with(ALLIED)),
    effect=On(3, until_your_turn(add(TARGET, stats.REND, -1, weapons=MELEE))),
)

# Regiment abilities

OVERWHELMING_HORDES = Passive(
    "Overwhelming Hordes",
    add(FRIENDLY & ~HERO, stats.WOUND, 1, weapons=MELEE, when=MODELS(OPPOSING) < MODELS),
)
DEATHMARCH = Ability(
    "Deathmarch",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & ~HERO & NOT_IN_COMBAT),
    effect=this_turn(add(TARGET, stats.MOVE, 1), add(TARGET, stats.CONTROL_SCORE, 3)),
)

# Enhancements

SHYISHAN_BLADE = Passive(
    "Shyishan Blade", set_to(THIS, stats.REND, 2, weapons=weapon("Baleful Tomb Blade"))
)
STOLEN_ANIMUS = Passive(
    "Stolen Animus",
    whenever(
        stats.HIT.after, THIS, Afterwards(Heal(CRITICAL_DICE * 2, THIS)), when=CRITICAL_DICE >= 1
    ),
)
PROPELLED_BY_HATE = Ability(
    "Propelled by Hate",
    YOUR_CHARGE_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=this_turn(may_reroll(TARGET, stats.CHARGE_ROLL)),
)
SOUL_DRAIN_PENDANT = Ability(
    "Soul-Drain Pendant",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOE),
    effect=On(2, this_turn(flag(TARGET, stats.STRIKE_LAST))),
)

# Warscrolls

KING_OF_SHAMBLING_BONES = Ability(
    "King of Shambling Bones",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=On(2, this_turn(add(TARGET, stats.HIT, 1, weapons=MELEE))),
)
GUARDIANS_OF_THE_KING = bodyguard("Guardians of the King", in_combat_range())
CURSED_TO_RISE_ONCE_MORE = Ability(
    "Cursed to Rise Once More", END_OF_YOUR_TURN, effect=ReturnModels(1, THIS)
)
SKELETON_LEGION = Ability("Skeleton Legion", END_OF_ANY_TURN, effect=ReturnModels(D3, THIS))

WIGHT_KING = Warscroll(
    "Wight King",
    move=4,
    health=5,
    save=3,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Baleful Tomb Blade", 5, 4, 3, 1, 2, kw.CRIT_MORTAL),),
    abilities=(KING_OF_SHAMBLING_BONES,),
)
BARROW_GUARD = Warscroll(
    "Barrow Guard",
    move=4,
    health=1,
    save=4,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=28.5,
    weapons=(melee("Wight Blade", 2, 4, 3, 1, 1, kw.CRIT_MORTAL),),
    abilities=(GUARDIANS_OF_THE_KING,),
)
BARROW_KNIGHTS = Warscroll(
    "Barrow Knights",
    move=10,
    health=3,
    save=4,
    control=1,
    ward=6,
    keywords=("Cavalry",),
    base=(60, 35),
    weapons=(
        melee("Barrow Lance", 2, 4, 3, 1, 1, kw.CHARGE_DAMAGE, kw.CRIT_MORTAL),
        melee("Skeletal Steed's Hooves and Teeth", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(CURSED_TO_RISE_ONCE_MORE,),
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
    "Deathrattle Tomb Host",
    faction="Soulblight Gravelords",
    alliance="Death",
    units=(
        general(WIGHT_KING),
        unit(BARROW_GUARD, 10),
        unit(BARROW_KNIGHTS, 5),
        unit(DEATHRATTLE_SKELETONS, 10),
        unit(DEATHRATTLE_SKELETONS, 10),
    ),
    battle_traits=(THE_UNQUIET_DEAD, THE_RISING_DEAD, AURA_OF_ANTIQUITY),
    regiment_abilities=(OVERWHELMING_HORDES, DEATHMARCH),
    enhancements=(SHYISHAN_BLADE, STOLEN_ANIMUS, PROPELLED_BY_HATE, SOUL_DRAIN_PENDANT),
)

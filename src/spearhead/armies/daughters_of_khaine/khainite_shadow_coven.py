"""Khainite Shadow Coven (Daughters of Khaine)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, CHARGED, D6, ENEMY, ENEMY_COMBAT_PHASE, FOE, FRIENDLY,
    IN_COMBAT, INFANTRY, MELEE, NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_TURN, ONCE_PER_TURN_ARMY,
    SAVE_OF, TARGET, THIS, UNIT, VISIBLE, YOUR_COMBAT_PHASE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE,
    YOUR_SHOOTING_PHASE, Ability, Allocate, Army, Did, If, Models, MortalDamage, Move, On, Passive,
    Pick, SetUp, Span, Warscroll, add, beyond, d3_mortal_on_2, general, impact, kw, melee, multiply,
    pick_visible_enemy, pick_visible_friend, ranged, stats, suffered, this_turn, unit,
    until_your_turn, visible_within, weapons_have, wholly_within,
)  # fmt: skip

DEFENDERS = FRIENDLY & INFANTRY & IN_COMBAT & ~CHARGED

# Battle traits

SHADOWMASKED = Ability(
    "Shadowmasked",
    ANY_CHARGE_PHASE,
    ONCE_PER_TURN,
    declare=Pick(DEFENDERS),
    effect=this_turn(
        add(UNIT, stats.HIT, -1, weapons=MELEE, against=TARGET),
        add(UNIT, stats.WOUND, -1, weapons=MELEE, against=TARGET),
    ),
)

# Regiment abilities

BLEED_THEM_PALE = Ability(
    "Bleed Them Pale",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(DEFENDERS),
    effect=Move(TARGET, 6, NOT_IN_COMBAT),
)
MURDEROUS_STRIKE = Passive(
    "Murderous Strike", add(FRIENDLY & INFANTRY & CHARGED, stats.REND, 1, weapons=MELEE)
)

# Enhancements

FRENZIED_EXHORTATIONS = Ability(
    "Frenzied Exhortations",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=On(3, this_turn(add(TARGET, stats.WARD_ROLL, 1))),
)
BOILING_BLOOD = Ability(
    "Boiling Blood",
    YOUR_SHOOTING_PHASE,
    declare=pick_visible_enemy(12),
    effect=On(SAVE_OF(TARGET), until_your_turn(multiply(TARGET, stats.MOVE, 0.5))),
)
BLADED_IMPACT = impact("Bladed Impact", d3_mortal_on_2())
SHADOW_AVATAR = Ability(
    "Shadow Avatar",
    YOUR_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(add(THIS, stats.REND, 1, weapons=MELEE)),
)

# Warscrolls

CONSECRATED_REVULSION = Ability(
    "Consecrated Revulsion",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & INFANTRY & wholly_within(12) & VISIBLE),
    effect=On(3, until_your_turn(add(TARGET, stats.SAVE, 1))),
)
INCITE = this_turn(weapons_have(TARGET, kw.CRIT_AUTO_WOUND, weapons=MELEE))
BLOODY_INCITEMENT = Ability(
    "Bloody Incitement",
    ANY_COMBAT_PHASE,
    declare=pick_visible_friend(12),
    effect=If(IN_COMBAT, INCITE, otherwise=On(3, INCITE)),
)
EXSANGUINATING_GLARE = Ability(
    "Exsanguinating Glare",
    YOUR_SHOOTING_PHASE,
    declare=Pick(FOE | ENEMY & visible_within(12) & THIS.is_(NOT_IN_COMBAT)),
    effect=On(
        3,
        MortalDamage(1),
        Allocate(),
        If(TARGET.is_(suffered(Did.SLEW, span=Span.ABILITY)), MortalDamage(1)),
    ),
)
DANCE_OF_DEATH = Ability(
    "Dance of Death",
    ENEMY_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    when=IN_COMBAT,
    effect=Move(THIS, 2 * D6, IN_COMBAT),
)
SHADOW_LEAP = Ability(
    "Shadow Leap", YOUR_MOVEMENT_PHASE, ONCE_PER_BATTLE, effect=SetUp(THIS, beyond(6))
)

SLAUGHTER_QUEEN = Warscroll(
    "Slaughter Queen on Cauldron of Blood",
    move=6,
    health=12,
    save=4,
    control=5,
    ward=6,
    keywords=("Hero", "Priest", "War Machine"),
    base=(120, 92),
    weapons=(melee("Shrine Guardians' Blades", 9, 3, 4, 1, 2),),
    abilities=(CONSECRATED_REVULSION,),
)
HAG_QUEEN = Warscroll(
    "Hag Queen",
    move=6,
    health=5,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Priest", "Infantry"),
    base=25,
    weapons=(melee("Blade of Khaine", 5, 3, 4, 1, 2),),
    abilities=(BLOODY_INCITEMENT,),
)
BLOODWRACK_MEDUSA = Warscroll(
    "Bloodwrack Medusa",
    move=8,
    health=6,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Wizard", "Infantry"),
    base=40,
    weapons=(melee("Bloodwrack Spear", 5, 3, 4, 1, 2),),
    abilities=(EXSANGUINATING_GLARE,),
)
SISTERS_OF_SLAUGHTER = Warscroll(
    "Sisters of Slaughter",
    move=6,
    health=1,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(melee("Kruiplash", 3, 3, 4, 0, 1),),
    abilities=(DANCE_OF_DEATH,),
)
KHAINITE_SHADOWSTALKERS = Warscroll(
    "Khainite Shadowstalkers",
    move=6,
    health=1,
    save=5,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=28.5,
    weapons=(
        ranged("Cursed Bolts and Missiles", 10, 2, 3, 4, 1, 1),
        melee("Blades of Murder", 2, 3, 4, 1, 1),
    ),
    abilities=(SHADOW_LEAP,),
)

ARMY = Army(
    "Khainite Shadow Coven",
    faction="Daughters of Khaine",
    alliance="Order",
    units=(
        general(SLAUGHTER_QUEEN),
        unit(HAG_QUEEN),
        unit(BLOODWRACK_MEDUSA),
        unit(KHAINITE_SHADOWSTALKERS, Models(1, base=40), 8),
        unit(SISTERS_OF_SLAUGHTER, 5),
        unit(SISTERS_OF_SLAUGHTER, 5),
    ),
    battle_traits=(SHADOWMASKED,),
    regiment_abilities=(BLEED_THEM_PALE, MURDEROUS_STRIKE),
    enhancements=(FRENZIED_EXHORTATIONS, BOILING_BLOOD, BLADED_IMPACT, SHADOW_AVATAR),
)

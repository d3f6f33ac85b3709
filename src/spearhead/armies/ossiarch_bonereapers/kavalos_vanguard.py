"""Kavalos Vanguard (Ossiarch Bonereapers)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ANY_MOVEMENT_PHASE, CAVALRY, CHARGED, ENEMY, FRIENDLY, IN_COMBAT, ITS_MOVE,
    MELEE, NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, TARGET, THIS, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, Ability, Army, If, Models, Move, On, Passive, Pick, Told, Warscroll, add,
    after_retreating, general, horizontally_within, kw, melee, passes_across, pick_visible_friend,
    retreats_unharmed, stats, this_turn, unit, ward, weapon, weapons_have,
)  # fmt: skip

# Battle traits

KAVALOS_LANCE = Ability(
    "Kavalos Lance",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY),
    effect=this_turn(passes_across(TARGET, ENEMY)),
)
CALCULATED_FEINT = Passive("Calculated Feint", retreats_unharmed(FRIENDLY & CAVALRY))

# Regiment abilities

FEIGNED_RETREAT = Ability(
    "Feigned Retreat",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(after_retreating(FRIENDLY, kw.CHARGE)),
)
REINFORCED_CONSTRUCTS = Ability(
    "Reinforced Constructs",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY),
    effect=this_turn(ward(TARGET, 5)),
)

# Enhancements

MIGHTY_ARCHAEOSSIAN = Passive("Mighty Archaeossian", ward(THIS, 5))
MURDEROUS_BLADE = Passive(
    "Murderous Blade", weapons_have(THIS, kw.CRIT_TWO_HITS, weapons=weapon("Commander's Blade"))
)
IMPERIOUS_COMMANDER = Ability(
    "Imperious Commander",
    YOUR_MOVEMENT_PHASE,
    declare=pick_visible_friend(12),
    effect=On(3, this_turn(add(TARGET, stats.MOVE, 2))),
)
COLD_SAVAGERY = Ability(
    "Cold Savagery",
    ANY_COMBAT_PHASE,
    when=IN_COMBAT & ~CHARGED,
    declare=pick_visible_friend(12),
    effect=On(3, this_turn(add(TARGET, stats.REND, 1, weapons=MELEE, companions=True))),
)

# Warscrolls

SIGNAL_THE_ADVANCE = Ability(
    "Signal the Advance",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=On(3, this_turn(add(TARGET, stats.CHARGE_ROLL, 1))),
)
LUNGE = (
    If(horizontally_within(6, ENEMY), Move(THIS, 3, IN_COMBAT, must=True)),
    If(NOT_IN_COMBAT, Move(THIS, 3)),
)
BONE_DEEP_SAVAGERY = Ability(
    "Bone-Deep Savagery",
    ANY_MOVEMENT_PHASE,
    effect=Told(
        'this unit can move up to 3", and must stay in combat, or enter it if it can',
        If(IN_COMBAT, Move(THIS, 3, IN_COMBAT), otherwise=LUNGE),
    ),
    keywords=(kw.CORE, kw.MOVE),
)
WHEEL_ABOUT = Ability(
    "Wheel About", ANY_COMBAT_PHASE, when=CHARGED, effect=On(3, Move(THIS, ITS_MOVE, NOT_IN_COMBAT))
)

LIEGE_KAVALOS = Warscroll(
    "Liege-Kavalos",
    move=10,
    health=7,
    save=3,
    control=2,
    ward=6,
    keywords=("Hero", "Cavalry"),
    base=80,
    weapons=(
        melee("Commander's Blade", 5, 3, 4, 1, 2, kw.CHARGE_DAMAGE),
        melee("Kavalos Steed's Hooves, Teeth and Barbed Tails", 4, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(SIGNAL_THE_ADVANCE,),
)
TERATIC_COHORT = Warscroll(
    "Teratic Cohort",
    move=7,
    health=1,
    save=5,
    control=1,
    ward=6,
    keywords=("Beast", "Reinforcements"),
    base=28.5,
    weapons=(melee("Cohort Weapons", 2, 3, 4, 1, 1),),
    abilities=(BONE_DEEP_SAVAGERY,),
)
KAVALOS_DEATHRIDERS = Warscroll(
    "Kavalos Deathriders",
    move=10,
    health=3,
    save=4,
    control=1,
    ward=6,
    keywords=("Cavalry",),
    base=(60, 35),
    weapons=(
        melee("Kavalos Blade", 3, 3, 4, 1, 1),
        melee("Kavalos Steed's Hooves and Teeth", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(WHEEL_ABOUT,),
)

ARMY = Army(
    "Kavalos Vanguard",
    faction="Ossiarch Bonereapers",
    alliance="Death",
    units=(
        general(LIEGE_KAVALOS),
        unit(KAVALOS_DEATHRIDERS, 5),
        unit(KAVALOS_DEATHRIDERS, 5),
        unit(TERATIC_COHORT, Models(1, base=(60, 35)), Models(2, base=32), 5),
    ),
    battle_traits=(KAVALOS_LANCE, CALCULATED_FEINT),
    regiment_abilities=(FEIGNED_RETREAT, REINFORCED_CONSTRUCTS),
    enhancements=(MIGHTY_ARCHAEOSSIAN, MURDEROUS_BLADE, IMPERIOUS_COMMANDER, COLD_SAVAGERY),
)

"""Swampskulka Gang (Orruk Warclans)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, D3, D6, EACH, ENEMY, ENEMY_MOVEMENT_PHASE, FOE, FRIENDLY, GENERAL, HERO,
    MONSTER, MOVED, ONCE_PER_BATTLE, ONCE_PER_TURN, OTHER, RANGED, ROLL, START_OF_FIRST_ROUND,
    TARGET, THIS, YOUR_HERO_PHASE, Ability, Army, Each, If, MortalDamage, On, PassDamageOn, Passive,
    Phase, Pick, Warscroll, add, after_retreating, flag, general, in_combat_range, in_phase,
    in_round, kw, melee, ranged, retreats_unharmed, set_to, some, stats, this_battle, this_phase,
    this_turn, unit, until_your_turn, ward, weapon, whenever, wholly_within,
)  # fmt: skip

UNDERLINGS = FRIENDLY & OTHER & in_combat_range()

# Battle traits

KRULEBOYZ_WAAAGH = Ability(
    "Kruleboyz Waaagh!",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    by=GENERAL,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=this_phase(flag(THIS, stats.STRIKE_FIRST), flag(TARGET, stats.STRIKE_FIRST)),
)

# Regiment abilities

COVERED_IN_MUD = Ability(
    "Covered in Mud",
    START_OF_FIRST_ROUND,
    by=FRIENDLY,
    effect=this_battle(set_to(THIS, stats.SEEN_WITHIN, 12)),
)
NOISY_RACKET = Passive("Noisy Racket", add(ENEMY, stats.WOUND, -1, when=in_round(1)))

# Enhancements

KUNNIN_PLAN = Ability(
    "Kunnin' Plan",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=this_turn(retreats_unharmed(TARGET), after_retreating(TARGET, kw.SHOOT, kw.CHARGE)),
)
MORKS_EYE_PEBBLE = Ability(
    "Mork's Eye Pebble",
    ENEMY_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(ward(FRIENDLY & wholly_within(12, GENERAL), 5, when=in_phase(Phase.SHOOTING))),
)
EGOMANIAK = Passive(
    "Egomaniak",
    whenever(stats.ALLOCATING, THIS, PassDamageOn(4, UNDERLINGS), when=some(UNDERLINGS)),
)
EYE_BITER_ASH = Ability(
    "Eye-Biter Ash",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOE),
    effect=On(
        5, this_battle(add(TARGET, stats.HIT, -1)), otherwise=this_phase(add(TARGET, stats.HIT, -1))
    ),
)

# Warscrolls

ALL_PART_OF_DA_PLAN = Ability(
    "All Part of Da Plan",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(9)),
    effect=until_your_turn(add(TARGET, stats.CONTROL_SCORE, 3)),
)
SKEWERED = Passive(
    "Skewered",
    set_to(THIS, stats.DAMAGE, 6, weapons=weapon("Beast-skewer Bolts"), against=ENEMY & MONSTER),
)
BREATH_OF_THE_MIRE_DRAKES = Ability(
    "Breath of the Mire-Drakes",
    ANY_COMBAT_PHASE,
    effect=Each(FOE, On(2, If(ROLL >= 6, MortalDamage(D3, EACH), otherwise=MortalDamage(1, EACH)))),
)
SCARE_TAKTIKZ = Ability(
    "Scare Taktikz",
    ANY_COMBAT_PHASE,
    effect=On(3, this_phase(add(ENEMY & ~HERO, stats.HIT, -1, against=THIS))),
)
PICK_EM_OFF = Passive("Pick 'Em Off", add(THIS, stats.HIT, 1, weapons=RANGED, when=~MOVED))

KILLABOSS = Warscroll(
    "Killaboss on Great Gnashtoof",
    move=10,
    health=10,
    save=3,
    control=2,
    keywords=("Hero", "Cavalry"),
    base=(105, 70),
    weapons=(
        melee("Jagged Boss-stikka", 4, 3, 3, 1, 2, kw.CRIT_MORTAL),
        melee("Gnashtoof's Bone-crushing Fangs", 5, 4, 3, 1, 2, kw.COMPANION),
    ),
    abilities=(ALL_PART_OF_DA_PLAN,),
)
BEAST_SKEWER_KILLBOW = Warscroll(
    "Beast-skewer Killbow",
    move=5,
    health=5,
    save=5,
    control=2,
    keywords=("War Machine",),
    base=(90, 52),
    weapons=(
        ranged("Beast-skewer Bolts", 24, 2, 4, 2, 2, D6, kw.CRIT_AUTO_WOUND),
        melee("Jaggedy Blades", 2, 4, 3, 0, 1, kw.CRIT_MORTAL),
    ),
    abilities=(SKEWERED,),
)
MURKNOB = Warscroll(
    "Murknob with Belcha-banna",
    move=5,
    health=6,
    save=4,
    control=5,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(melee("Murknob Cleaver", 4, 4, 3, 1, 2, kw.CRIT_MORTAL),),
    abilities=(BREATH_OF_THE_MIRE_DRAKES,),
)
GUTRIPPAZ = Warscroll(
    "Gutrippaz",
    move=5,
    health=2,
    save=5,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Wicked Hacka", 2, 4, 3, 0, 1, kw.CRIT_MORTAL),),
    abilities=(SCARE_TAKTIKZ,),
)
MAN_SKEWER_BOLTBOYZ = Warscroll(
    "Man-skewer Boltboyz",
    move=5,
    health=2,
    save=5,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(
        ranged("Man-skewer Crossbow", 18, 2, 4, 3, 1, 2, kw.CRIT_AUTO_WOUND),
        melee("Jaggedy Blade", 1, 4, 3, 0, 1, kw.CRIT_MORTAL),
    ),
    abilities=(PICK_EM_OFF,),
)

ARMY = Army(
    "Swampskulka Gang",
    faction="Orruk Warclans",
    alliance="Destruction",
    units=(
        general(KILLABOSS),
        unit(MURKNOB),
        unit(MAN_SKEWER_BOLTBOYZ, 3),
        unit(GUTRIPPAZ, 5),
        unit(GUTRIPPAZ, 5),
        unit(BEAST_SKEWER_KILLBOW),
    ),
    battle_traits=(KRULEBOYZ_WAAAGH,),
    regiment_abilities=(COVERED_IN_MUD, NOISY_RACKET),
    enhancements=(KUNNIN_PLAN, MORKS_EYE_PEBBLE, EGOMANIAK, EYE_BITER_ASH),
)

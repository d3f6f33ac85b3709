"""Spitewing Flight (Sylvaneth)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, ANY_HERO_PHASE, CHARGED, CHARGED_THIS_PHASE, CONTROL_OF, D3,
    D6, END_OF_ANY_TURN, ENEMY, FOE, FRIENDLY, GENERAL, IN_COMBAT, MELEE, NOT_IN_COMBAT,
    ONCE_PER_BATTLE_ARMY, ONCE_PER_ROUND_ARMY, ONCE_PER_TURN_ARMY, ROLL, START_OF_ROUND, TARGET,
    THIS, YOUR_HERO_PHASE, Ability, Afterwards, Army, Gain, Heal, Mark, MortalDamage, Move, On,
    Passive, Pick, SafeRetreat, Span, Warscroll, add, general, in_combat_range, in_combat_with, kw,
    melee, only_if, pick_visible_enemy, pick_visible_friend, ranged, set_to, some, stats, this_turn,
    unit, visible_within, whenever, wholly_within, within, you_declare,
)  # fmt: skip

QUARRY = Mark("Quarry", most=1)
CHORDS = Mark("Chord", words="Chords")
EXTRA_CHORD = Mark("Extra chord", most=1, span=Span.UNTIL_YOUR_TURN)
THE_QUARRY = ENEMY & QUARRY.marked
HUNTERS = FRIENDLY & within(9, THE_QUARRY)
CHORDS_HEARD = CHORDS.yours + EXTRA_CHORD.on

# Battle traits

TARGET_OF_VENGEANCE = Ability(
    "Target of Vengeance",
    START_OF_ROUND,
    ONCE_PER_ROUND_ARMY,
    when=~some(THE_QUARRY),
    declare=Pick(ENEMY),
    effect=Gain(QUARRY, to=TARGET),
)
AIRBORNE_COHESION = Passive("Airborne Cohesion", set_to(FRIENDLY, stats.COHERENCY, 2))
SONG_OF_THE_HUNT = Passive(
    "Song of the Hunt",
    whenever(stats.DESTROYED, THE_QUARRY, Gain(CHORDS)),
    add(HUNTERS, stats.RUN_ROLL, 1, when=CHORDS_HEARD >= 1),
    add(HUNTERS, stats.CHARGE_ROLL, 1, when=CHORDS_HEARD >= 1),
    add(HUNTERS, stats.HIT, 1, when=CHORDS_HEARD >= 2),
    add(HUNTERS, stats.WOUND, 1, when=CHORDS_HEARD >= 3),
    summary="Each quarry that is destroyed earns a Chord, and your units near the quarry grow "
    "stronger with each: first at running and charging, then at hitting, then at "
    "wounding.",
)

# Regiment abilities

LEAVES_ON_THE_WIND = Ability(
    "Leaves on the Wind",
    END_OF_ANY_TURN,
    ONCE_PER_BATTLE_ARMY,
    declare=Pick(FRIENDLY & IN_COMBAT),
    effect=SafeRetreat(TARGET, must=True),
)
LIFEBRINGERS = Ability(
    "Lifebringers", END_OF_ANY_TURN, ONCE_PER_TURN_ARMY, effect=Heal(D3, FRIENDLY)
)

# Enhancements

ZEPHYRKIN = Ability(
    "Zephyrkin",
    you_declare(kw.FIGHT, GENERAL),
    when=CHARGED,
    effect=Afterwards(Move(THIS, 2 * D6, NOT_IN_COMBAT)),
)
BOLD_SPIRIT = Ability(
    "Bold Spirit",
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE_ARMY,
    effect=this_turn(add(FRIENDLY & in_combat_range(), stats.WOUND, 1, weapons=MELEE)),
)
PURSUERS = FRIENDLY & wholly_within(12)
CUNNING_PURSUER = Passive(
    "Cunning Pursuer",
    add(PURSUERS, stats.CHARGE_ROLL, 1, when=THIS.is_(IN_COMBAT & ~in_combat_with(THE_QUARRY))),
    add(PURSUERS, stats.CHARGE_ROLL, 2, when=THIS.is_(in_combat_with(THE_QUARRY))),
)
HEAD_OF_THE_HUNT = Passive(
    "Head of the Hunt",
    add(THIS, stats.REND, 1, weapons=MELEE, when=some(THE_QUARRY & visible_within(9))),
)

# Warscrolls

HEARTWOOD_HUNTING_HORN = Ability(
    "Heartwood Hunting Horn",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=Gain(EXTRA_CHORD, to=TARGET),
    summary="For Song of the Hunt, one unit counts as having 1 more Chord.",
)
ZEPHYRSPITES = Ability(
    "Zephyrspites",
    you_declare(kw.SHOOT, THIS),
    effect=Afterwards(Move(THIS, D6, avoids_combat=True)),
    keywords=(kw.MOVE,),
)
SPITERIDER_CHARGE = Ability(
    "Spiterider Charge",
    ANY_CHARGE_PHASE,
    when=CHARGED_THIS_PHASE,
    declare=pick_visible_enemy(1),
    effect=On(2, MortalDamage(ROLL), dice=D3, plus=only_if(1, TARGET.is_(QUARRY.marked))),
)
DEAFENING_DRONE = Ability(
    "Deafening Drone",
    ANY_COMBAT_PHASE,
    when=~CHARGED,
    declare=Pick(FOE),
    effect=On(CONTROL_OF(TARGET) + 1, this_turn(add(TARGET, stats.ATTACKS, -1, weapons=MELEE))),
)

ARCH_REVENANT = Warscroll(
    "Arch-Revenant",
    move=12,
    health=6,
    save=4,
    control=2,
    keywords=("Hero", "Infantry", "Fly"),
    base=40,
    weapons=(melee("Arch-Revenant's Glaive", 5, 3, 4, 1, 2),),
    abilities=(HEARTWOOD_HUNTING_HORN,),
)
GOSSAMID_ARCHERS = Warscroll(
    "Gossamid Archers",
    move=12,
    health=2,
    save=5,
    control=1,
    keywords=("Infantry", "Fly"),
    base=32,
    weapons=(
        ranged("Gossamid Bow", 12, 2, 3, 4, 1, 1, kw.SHOOT_IN_COMBAT),
        melee("Cruel Talons", 1, 3, 4, 0, 1),
    ),
    abilities=(ZEPHYRSPITES,),
)
SPITERIDER_LANCERS = Warscroll(
    "Spiterider Lancers",
    move=12,
    health=5,
    save=4,
    control=2,
    keywords=("Cavalry", "Fly"),
    base=60,
    weapons=(
        melee("Spiterider Lance", 3, 3, 4, 1, 1, kw.CHARGE_DAMAGE),
        melee("Dragonspite's Mandibles", 3, 4, 3, 1, 2, kw.COMPANION),
    ),
    abilities=(SPITERIDER_CHARGE,),
)
REVENANT_SEEKERS = Warscroll(
    "Revenant Seekers",
    move=12,
    health=5,
    save=4,
    control=2,
    keywords=("Cavalry", "Fly"),
    base=60,
    weapons=(
        melee("Seeker's Sickle", 3, 3, 4, 1, 1, kw.CRIT_MORTAL),
        melee("Dragonspite's Mandibles", 3, 4, 3, 1, 2, kw.COMPANION),
    ),
    abilities=(DEAFENING_DRONE,),
)

ARMY = Army(
    "Spitewing Flight",
    faction="Sylvaneth",
    alliance="Order",
    units=(
        general(ARCH_REVENANT),
        unit(GOSSAMID_ARCHERS, 5),
        unit(SPITERIDER_LANCERS, 3),
        unit(REVENANT_SEEKERS, 3),
    ),
    battle_traits=(TARGET_OF_VENGEANCE, AIRBORNE_COHESION, SONG_OF_THE_HUNT),
    regiment_abilities=(LEAVES_ON_THE_WIND, LIFEBRINGERS),
    enhancements=(ZEPHYRKIN, BOLD_SPIRIT, CUNNING_PURSUER, HEAD_OF_THE_HUNT),
)

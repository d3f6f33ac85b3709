"""Mortisan Elite (Ossiarch Bonereapers)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, D3, DECLARED_TARGET, END_OF_YOUR_TURN, ENEMY, FRIENDLY, GENERAL, IN_RESERVE,
    MELEE, MODELS, ONCE_PER_BATTLE, ONCE_PER_PHASE_ARMY, ONCE_PER_TURN_ARMY, TARGET, THIS, UNIT,
    YOU, YOUR_CHARGE_PHASE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, AllowAgain, Army, Gain,
    Heal, Mark, MortalDamage, On, OneOf, Option, Passive, Phase, Pick, SetUp, Span, Successes,
    Warscroll, add, beyond, cast, flag, from_round, general, held_back, in_combat_range, in_phase,
    kw, melee, only_if, pick_visible_enemy, pick_visible_friend, stats, this_phase, this_turn, unit,
    until_your_turn, ward, weapons_have, wholly_within, within, you_declare,
)  # fmt: skip

DISCIPLINE = stats.roll_named("discipline")
DRILLED = Mark(
    "Already drilled",
    most=1,
    span=Span.PHASE,
    internal=True,
    words="been picked for this already this phase",
)
NEAR_THE_GENERAL = wholly_within(12, GENERAL)


# Battle traits

HERALDS_OF_NAGASH = held_back("Heralds of Nagash", "Morghast Archai")
DRILLS = OneOf(
    Option("Move", this_phase(add(TARGET, stats.MOVE, 2)), when=in_phase(Phase.MOVEMENT)),
    Option("Charge", this_phase(add(TARGET, stats.CHARGE_ROLL, 1)), when=in_phase(Phase.CHARGE)),
    Option(
        "Wound", this_phase(add(TARGET, stats.WOUND, 1, weapons=MELEE)), when=in_phase(Phase.COMBAT)
    ),
    Option("Ward", this_phase(ward(TARGET, 5)), when=in_phase(Phase.COMBAT)),
)
RELENTLESS_DISCIPLINE = Ability(
    "Relentless Discipline",
    (YOUR_MOVEMENT_PHASE, YOUR_CHARGE_PHASE, ANY_COMBAT_PHASE),
    ONCE_PER_PHASE_ARMY,
    declare=Pick(FRIENDLY & ~DRILLED.marked),
    effect=On(
        4, DRILLS, name=DISCIPLINE, unit=TARGET, plus=only_if(1, TARGET.is_(NEAR_THE_GENERAL))
    ),
)
DREAD_DESCENT = Ability(
    "Dread Descent",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_TURN_ARMY,
    by=IN_RESERVE,
    when=from_round(2),
    effect=SetUp(THIS, beyond(6)),
)

# Regiment abilities

PEERLESS_COHESION = Ability(
    "Peerless Cohesion",
    you_declare("Relentless Discipline"),
    ONCE_PER_TURN_ARMY,
    when=DECLARED_TARGET.is_(FRIENDLY),
    effect=(AllowAgain(), Gain(DRILLED, to=DECLARED_TARGET)),
)
IMMACULATE_GENERALSHIP = Passive("Immaculate Generalship", add(YOU, DISCIPLINE, 1))

# Enhancements

SHARD_STORM = Ability(
    "Shard Storm",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(12),
    effect=cast(7, MortalDamage(Successes(MODELS(TARGET), 5))),
)
LODE_OF_SATURATION = Passive(
    "Lode of Saturation", add(UNIT, stats.REND, -1, weapons=MELEE, against=THIS)
)
MEND_CONSTRUCTS = Ability(
    "Mend Constructs", YOUR_HERO_PHASE, declare=pick_visible_friend(12), effect=cast(6, Heal(D3))
)
HELM_OF_TYRANNY = Ability(
    "Helm of Tyranny",
    END_OF_YOUR_TURN,
    ONCE_PER_BATTLE,
    declare=Pick(ENEMY & within(12)),
    effect=On(3, this_turn(add(TARGET, stats.CONTROL_SCORE, -3))),
)

# Warscrolls

REFINED_CREATIONS = Ability(
    "Refined Creations",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=cast(5, until_your_turn(weapons_have(TARGET, kw.CRIT_TWO_HITS, weapons=MELEE))),
)
SOULBOUND_PROTECTORS = Passive("Soulbound Protectors", ward(GENERAL, 5, when=in_combat_range()))
SWITCH_ASPECTS = Ability(
    "Switch Aspects",
    ANY_COMBAT_PHASE,
    effect=OneOf(
        Option("Parry", this_turn(add(UNIT, stats.HIT, -1, weapons=MELEE, against=THIS))),
        Option("Pierce wards", this_turn(flag(ENEMY, stats.NO_WARD, weapons=MELEE, against=THIS))),
    ),
)
ARCHAI_HERALDS = Passive("Heralds of Nagash", add(THIS, DISCIPLINE, 1, when=~NEAR_THE_GENERAL))

MORTISAN_OSSIFECTOR = Warscroll(
    "Mortisan Ossifector",
    move=5,
    health=5,
    save=4,
    control=2,
    ward=6,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Ossified Talons", 3, 4, 4, 0, 2),),
    abilities=(REFINED_CREATIONS,),
)
IMMORTIS_GUARD = Warscroll(
    "Immortis Guard",
    move=5,
    health=4,
    save=3,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=50,
    weapons=(melee("Dread Halberd", 3, 3, 3, 1, 2),),
    abilities=(SOULBOUND_PROTECTORS,),
)
NECROPOLIS_STALKERS = Warscroll(
    "Necropolis Stalkers",
    move=6,
    health=4,
    save=4,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=50,
    weapons=(melee("Stalker Blades", 4, 3, 3, 2, 1),),
    abilities=(SWITCH_ASPECTS,),
)
MORGHAST_ARCHAI = Warscroll(
    "Morghast Archai",
    move=10,
    health=6,
    save=3,
    control=2,
    ward=6,
    keywords=("Infantry", "Fly"),
    base=60,
    weapons=(melee("Spirit Weapons", 3, 3, 2, 2, 3),),
    abilities=(ARCHAI_HERALDS,),
)

ARMY = Army(
    "Mortisan Elite",
    faction="Ossiarch Bonereapers",
    alliance="Death",
    units=(
        general(MORTISAN_OSSIFECTOR),
        unit(IMMORTIS_GUARD, 3),
        unit(NECROPOLIS_STALKERS, 3),
        unit(MORGHAST_ARCHAI, 2),
    ),
    battle_traits=(HERALDS_OF_NAGASH, RELENTLESS_DISCIPLINE, DREAD_DESCENT),
    regiment_abilities=(PEERLESS_COHESION, IMMACULATE_GENERALSHIP),
    enhancements=(SHARD_STORM, LODE_OF_SATURATION, MEND_CONSTRUCTS, HELM_OF_TYRANNY),
)

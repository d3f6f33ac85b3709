"""Bubonic Cell (Maggotkin of Nurgle)."""

from spearhead.abilities import (
    ALLIED, ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, CHARGED_THIS_PHASE, D3, EACH, END_OF_ANY_TURN,
    END_OF_YOUR_TURN, ENEMY, ENEMY_HERO_PHASE, FOE, FRIENDLY, NOT_IN_COMBAT, ONCE_PER_BATTLE,
    ONCE_PER_TURN_ARMY, TARGET, TERRAIN, THIS, UNIT, YOUR_HERO_PHASE, YOUR_SHOOTING_PHASE, Ability,
    Army, Each, Heal, Mark, Models, MortalDamage, NextStance, On, Passive, Pick, Warscroll, add, at,
    cast, d3_mortal_on_2, flag, general, in_combat_range, in_combat_with, kw, melee,
    pick_visible_enemy, ranged, retreats_unharmed, stats, this_turn, unit, until_your_turn, ward,
    wholly_within, within,
)  # fmt: skip

PESTS = Mark("Numberless Pests", most=1)
MISERY = Mark("Plague of Misery", most=1)
FILTH = Mark("Burgeoning Filth", most=1)
REVULSION = Mark("Nauseous Revulsion", most=1)
CYCLE = (PESTS, MISERY, FILTH, REVULSION)


# Battle traits

BURGEONING_FILTH = Passive(
    "Burgeoning Filth",
    add(ENEMY & in_combat_with(ALLIED), stats.CONTROL_SCORE, -3, when=FILTH.held),
)
NAUSEOUS_REVULSION = Passive(
    "Nauseous Revulsion", add(ENEMY, stats.CHARGE_ROLL, -1, when=REVULSION.held)
)
PLAGUE_OF_MISERY = Passive(
    "Plague of Misery", flag(ENEMY & within(6, ALLIED), stats.NO_MENDING, when=MISERY.held)
)
NUMBERLESS_PESTS = Passive(
    "Numberless Pests", add(UNIT, stats.HIT, -1, against=FRIENDLY, when=PESTS.held)
)
CYCLE_OF_CORRUPTION = Passive(
    "Cycle of Corruption",
    at(stats.ROUND_BEGAN, NextStance(CYCLE, stats.roll_named("cycle"))),
    summary="One of four effects is active each round: a D6 picks the first, and the others "
    "follow in order.",
)

# Regiment abilities

CORRUPTION_OF_THE_LAND = Ability(
    "Corruption of the Land",
    END_OF_YOUR_TURN,
    ONCE_PER_TURN_ARMY,
    declare=Pick(TERRAIN),
    effect=Each(ENEMY & within(3, TARGET), On(4, MortalDamage(D3, EACH))),
)
PUTREFIED_GROUND = Ability(
    "Putrefied Ground",
    ENEMY_HERO_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(add(ENEMY, stats.MOVE, -1), add(ENEMY, stats.RUN_ROLL, -1)),
)

# Enhancements

UNNATURAL_VITALITY = Passive("Unnatural Vitality", ward(THIS, 4))
SUBCUTANEOUS_SUPPURATION = Passive(
    "Subcutaneous Suppuration", add(UNIT, stats.WOUND, -1, against=THIS)
)
GASEOUS_EMANATION = Ability(
    "Gaseous Emanation",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(ENEMY & in_combat_range()),
    effect=this_turn(flag(TARGET, stats.STRIKE_LAST)),
)
OVERRIPE_DEATHS_HEADS = Ability(
    "Overripe Death's Heads",
    YOUR_SHOOTING_PHASE,
    when=NOT_IN_COMBAT,
    declare=pick_visible_enemy(7),
    effect=On(4, MortalDamage(1)),
)

# Warscrolls

FLESHY_ABUNDANCE = Ability(
    "Fleshy Abundance",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=cast(6, until_your_turn(add(UNIT, stats.WOUND, -1, against=TARGET))),
)
ENDLESS_SWARM = Ability("Endless Swarm", END_OF_ANY_TURN, effect=Heal(D3, THIS))
ATTENTION_SEEKERS = Ability(
    "Attention Seekers",
    ANY_CHARGE_PHASE,
    when=CHARGED_THIS_PHASE,
    declare=Pick(FOE),
    effect=d3_mortal_on_2(),
)
BILEWOOD_STILTS = Passive("Bilewood Stilts", retreats_unharmed(THIS))

ROTBRINGER_SORCERER = Warscroll(
    "Rotbringer Sorcerer",
    move=4,
    health=6,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Rotwood Staff", 3, 4, 3, 1, D3),),
    abilities=(FLESHY_ABUNDANCE,),
)
NURGLINGS = Warscroll(
    "Nurglings",
    move=4,
    health=4,
    save=6,
    control=1,
    ward=5,
    keywords=("Beast",),
    base=40,
    weapons=(melee("Tiny Razor-Sharp Teeth", 5, 5, 5, 0, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(ENDLESS_SWARM,),
)
BEAST_OF_NURGLE = Warscroll(
    "Beast of Nurgle",
    move=7,
    health=8,
    save=5,
    control=1,
    ward=5,
    keywords=("Beast",),
    base=60,
    weapons=(melee("Filthy Claws and Slobbering Maw", 5, 4, 3, 1, D3, kw.COMPANION),),
    abilities=(ATTENTION_SEEKERS,),
)
ROTMIRE_CREED = Warscroll(
    "Rotmire Creed",
    move=5,
    health=1,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=25,
    weapons=(
        ranged("Contagion Blowpipes", 12, 2, 4, 3, 0, 1, kw.CRIT_AUTO_WOUND),
        melee("Bilewood Weapons", 2, 4, 4, 0, 1),
    ),
    abilities=(BILEWOOD_STILTS,),
)

ARMY = Army(
    "Bubonic Cell",
    faction="Maggotkin of Nurgle",
    alliance="Chaos",
    units=(
        general(ROTBRINGER_SORCERER),
        unit(NURGLINGS, 3),
        unit(NURGLINGS, 3),
        unit(BEAST_OF_NURGLE),
        unit(ROTMIRE_CREED, Models(2, base=32), Models(2, base=28.5), 6),
    ),
    battle_traits=(
        BURGEONING_FILTH,
        NAUSEOUS_REVULSION,
        PLAGUE_OF_MISERY,
        NUMBERLESS_PESTS,
        CYCLE_OF_CORRUPTION,
    ),
    regiment_abilities=(CORRUPTION_OF_THE_LAND, PUTREFIED_GROUND),
    enhancements=(
        UNNATURAL_VITALITY,
        SUBCUTANEOUS_SUPPURATION,
        GASEOUS_EMANATION,
        OVERRIPE_DEATHS_HEADS,
    ),
)

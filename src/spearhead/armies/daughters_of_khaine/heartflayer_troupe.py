"""Heartflayer Troupe (Daughters of Khaine)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CHARGED, D3, END_OF_ANY_TURN, ENEMY, FRIENDLY, GENERAL, MELEE, MOVED,
    NOT_IN_COMBAT, ONCE_PER_BATTLE, OTHER, RANGED, ROUND, SLAIN_MODELS, TARGET, THIS, UNIT,
    YOUR_HERO_PHASE, Ability, Army, Gain, Heal, Mark, MortalDamage, On, Passive, Pick, ReturnModels,
    Successes, Warscroll, add, at, cast, critical_on, general, in_round, kw, melee, named,
    pick_visible_enemy, ranged, stats, this_phase, this_turn, unit, whenever, wholly_within, within,
)  # fmt: skip

RITES = Mark("Blood Rite", most=4, words="Blood Rites")

# Battle traits

BLOOD_RITES = Passive("Blood Rites", at(stats.ROUND_BEGAN, Gain(RITES), when=RITES.yours < ROUND))
QUICKENING_BLOODLUST = Passive(
    "Quickening Bloodlust", add(FRIENDLY, stats.RUN_ROLL, 1, when=RITES.yours >= 1)
)
HEADLONG_FURY = Passive("Headlong Fury", add(FRIENDLY, stats.CHARGE_ROLL, 1, when=RITES.yours >= 2))
ZEALOTS_RAGE = Passive(
    "Zealot's Rage", add(FRIENDLY, stats.HIT, 1, weapons=MELEE, when=RITES.yours >= 3)
)
SLAUGHTERERS_STRENGTH = Passive(
    "Slaughterer's Strength", add(FRIENDLY, stats.WOUND, 1, weapons=MELEE, when=RITES.yours >= 4)
)

# Regiment abilities

MURDEROUS_EPIPHANY = Ability(
    "Murderous Epiphany",
    YOUR_HERO_PHASE,
    ONCE_PER_BATTLE,
    when=in_round(1, 2, 3),
    effect=Gain(RITES),
)
BLESSING_OF_KHAINE = Ability(
    "Blessing of Khaine",
    ANY_COMBAT_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12, GENERAL) & ~GENERAL),
    effect=this_phase(add(TARGET, stats.WARD_ROLL, 1)),
)

# Enhancements

BATHED_IN_BLOOD = Passive(
    "Bathed in Blood", whenever(stats.MODEL_SLAIN, UNIT, Heal(1, THIS), against=THIS, quiet=True)
)
FUELLED_BY_REVENGE = Passive(
    "Fuelled by Revenge",
    add(FRIENDLY & named("Blood Stalkers") & wholly_within(12), stats.REND, 1, weapons=MELEE),
)
FLASK_OF_SHADEMIST = Ability(
    "Flask of Shademist",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_phase(add(UNIT, stats.HIT, -1, against=FRIENDLY & wholly_within(12))),
)
ZEALOUS_ORATOR = Ability(
    "Zealous Orator",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(9) & NOT_IN_COMBAT),
    effect=ReturnModels(Successes(SLAIN_MODELS(TARGET), 5)),
)

# Warscrolls

ALL_OUT_SLAUGHTER = Ability(
    "All-Out Slaughter",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=this_turn(add(TARGET, stats.ATTACKS, 1, weapons=MELEE)),
)
TURNED_TO_CRYSTAL = Ability(
    "Turned to Crystal",
    END_OF_ANY_TURN,
    declare=Pick(ENEMY & within(1)),
    effect=On(2, MortalDamage(1)),
)
HEARTSEEKERS = Passive("Heartseekers", critical_on(THIS, 5, weapons=RANGED, when=~MOVED))
DOOMFIRE = Ability(
    "Doomfire", YOUR_HERO_PHASE, declare=pick_visible_enemy(12), effect=cast(6, MortalDamage(D3))
)
FRENZIED_FERVOUR = Passive(
    "Frenzied Fervour", add(THIS, stats.REND, 1, weapons=MELEE, when=CHARGED)
)

MELUSAI_IRONSCALE = Warscroll(
    "Melusai Ironscale",
    move=8,
    health=6,
    save=5,
    control=2,
    ward=6,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(ranged("Keldrisaíth", 12, 2, 3, 3, 1, D3), melee("Keldrisaíth", 6, 3, 4, 1, 2)),
    abilities=(ALL_OUT_SLAUGHTER, TURNED_TO_CRYSTAL),
)
BLOOD_STALKERS = Warscroll(
    "Blood Stalkers",
    move=8,
    health=2,
    save=5,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=40,
    weapons=(
        ranged("Heartseeker Bow", 18, 3, 3, 4, 1, 1, kw.CRIT_AUTO_WOUND),
        melee("Scianlar", 2, 3, 4, 0, 1),
    ),
    abilities=(HEARTSEEKERS,),
)
DOOMFIRE_WARLOCKS = Warscroll(
    "Doomfire Warlocks",
    move=14,
    health=3,
    save=5,
    control=1,
    ward=6,
    keywords=("Cavalry",),
    base=(60, 35),
    weapons=(
        ranged("Doomfire Crossbow", 10, 2, 3, 4, 0, 1),
        melee("Cursed Scimitar", 2, 3, 4, 1, 1),
        melee("Dark Steed's Vicious Bite", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(DOOMFIRE,),
)
WITCH_AELVES = Warscroll(
    "Witch Aelves",
    move=6,
    health=1,
    save=6,
    control=1,
    ward=6,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(melee("Paired Sciansá", 3, 3, 4, 0, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(FRENZIED_FERVOUR,),
)

ARMY = Army(
    "Heartflayer Troupe",
    faction="Daughters of Khaine",
    alliance="Order",
    units=(
        general(MELUSAI_IRONSCALE),
        unit(WITCH_AELVES, 5),
        unit(WITCH_AELVES, 5),
        unit(DOOMFIRE_WARLOCKS, 5),
        unit(BLOOD_STALKERS, 5),
    ),
    battle_traits=(
        BLOOD_RITES,
        QUICKENING_BLOODLUST,
        HEADLONG_FURY,
        ZEALOTS_RAGE,
        SLAUGHTERERS_STRENGTH,
    ),
    regiment_abilities=(MURDEROUS_EPIPHANY, BLESSING_OF_KHAINE),
    enhancements=(BATHED_IN_BLOOD, FUELLED_BY_REVENGE, FLASK_OF_SHADEMIST, ZEALOUS_ORATOR),
)

"""Akhelian Tide Guard (Idoneth Deepkin)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, D3, END_OF_ANY_TURN, FOE, FRIENDLY, IN_COMBAT, INFANTRY,
    MELEE, MODELS, NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_BATTLE_ARMY, ONCE_PER_TURN_ARMY, OTHER,
    TARGET, THIS, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, Heal, If, MortalDamage, On,
    OneOf, Option, Passive, Pick, ReturnModels, Successes, Warscroll, add, after_retreating,
    after_running, d3_mortal_on_2, flag, general, impact, in_round, kw, melee, ranged,
    retreats_unharmed, stats, this_round, this_turn, unit, until_your_turn, ward, weapon,
    weapons_have, wholly_in_combat_range, wholly_within,
)  # fmt: skip

# Battle traits

ROYAL_IMPERATIVE = Ability(
    "Royal Imperative",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    when=in_round(3),
    effect=OneOf(
        Option("Into Them!", this_round(flag(FRIENDLY, stats.STRIKE_FIRST))),
        Option("Strike Sure", this_round(weapons_have(FRIENDLY, kw.CRIT_MORTAL, weapons=MELEE))),
    ),
)

# Regiment abilities

THE_SPEAR_OF_ASPHOREN = Ability(
    "The Spear of Asphoren",
    ANY_CHARGE_PHASE,
    ONCE_PER_TURN_ARMY,
    by=FRIENDLY & NOT_IN_COMBAT,
    effect=this_turn(add(THIS, stats.CHARGE_ROLL, 1)),
)
THE_SHIELD_OF_ULCHISS = Ability(
    "The Shield of Ulchiss",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_TURN_ARMY,
    by=FRIENDLY & IN_COMBAT,
    effect=this_turn(retreats_unharmed(THIS)),
)

# Enhancements

SHIMMERING_AMULET = Passive("Shimmering Amulet", ward(THIS, 5))
VOLTAIC_CHARGE = Passive(
    "Voltaic Charge", weapons_have(THIS, kw.CHARGE_DAMAGE, weapons=weapon("Akhelian Royal Weapons"))
)
SOUL_STEALER = Ability("Soul Stealer", END_OF_ANY_TURN, when=IN_COMBAT, effect=Heal(D3, THIS))
DUTIFUL_SOULS = Ability(
    "Dutiful Souls",
    YOUR_HERO_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=If(TARGET.is_(INFANTRY), ReturnModels(D3), otherwise=ReturnModels(1)),
)

# Warscrolls

RAIDERS_RESOLVE = Ability(
    "Raiders' Resolve",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_in_combat_range()),
    effect=On(3, until_your_turn(add(TARGET, stats.SAVE, 1))),
)
WAVE_RIDER = impact("Wave Rider", d3_mortal_on_2())
SHOCKS = If(
    MODELS(TARGET) > MODELS(THIS),
    MortalDamage(Successes(MODELS(THIS), 2)),
    otherwise=MortalDamage(Successes(MODELS(THIS), 3)),
)
BIOVOLTAIC_BLAST = impact("Biovoltaic Blast", SHOCKS, ONCE_PER_BATTLE)
BIOVOLTAIC_BARRIER = Ability(
    "Biovoltaic Barrier",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOE),
    effect=On(3, this_turn(add(TARGET, stats.ATTACKS, -1))),
)
STRIKE_ON_THE_MOVE = Passive(
    "Strike on the Move", after_running(THIS, kw.SHOOT), after_retreating(THIS, kw.SHOOT)
)

AKHELIAN_KING = Warscroll(
    "Akhelian King",
    move=12,
    health=7,
    save=3,
    control=2,
    keywords=("Hero", "Cavalry", "Fly"),
    base=60,
    weapons=(
        melee("Akhelian Royal Weapons", 5, 3, 4, 1, 2),
        melee("Deepmare's Fangs, Talons and Lashing Tails", 4, 4, 3, 1, 2, kw.COMPANION),
    ),
    abilities=(RAIDERS_RESOLVE, WAVE_RIDER),
)
AKHELIAN_MORRSARR_GUARD = Warscroll(
    "Akhelian Morrsarr Guard",
    move=14,
    health=4,
    save=4,
    control=1,
    keywords=("Cavalry", "Fly"),
    base=(60, 35),
    weapons=(
        melee("Voltspear", 2, 3, 4, 1, 1, kw.CHARGE_DAMAGE),
        melee("Fangmora's Fangs and Lashing Tail", 3, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(BIOVOLTAIC_BLAST,),
)
AKHELIAN_ISHLAEN_GUARD = Warscroll(
    "Akhelian Ishlaen Guard",
    move=14,
    health=4,
    save=4,
    control=1,
    keywords=("Cavalry", "Fly"),
    base=(60, 35),
    weapons=(
        melee("Helsabre", 3, 3, 4, 1, 1),
        melee("Fangmora's Fangs and Lashing Tail", 3, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(BIOVOLTAIC_BARRIER,),
)
NAMARTI_REAVERS = Warscroll(
    "Namarti Reavers",
    move=7,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(ranged("Whisperbow", 12, 2, 3, 4, 1, 1), melee("Keening Blade", 1, 3, 4, 0, 1)),
    abilities=(STRIKE_ON_THE_MOVE,),
)

ARMY = Army(
    "Akhelian Tide Guard",
    faction="Idoneth Deepkin",
    alliance="Order",
    units=(
        general(AKHELIAN_KING),
        unit(AKHELIAN_MORRSARR_GUARD, 3),
        unit(AKHELIAN_ISHLAEN_GUARD, 3),
        unit(NAMARTI_REAVERS, 10),
    ),
    battle_traits=(ROYAL_IMPERATIVE,),
    regiment_abilities=(THE_SPEAR_OF_ASPHOREN, THE_SHIELD_OF_ULCHISS),
    enhancements=(SHIMMERING_AMULET, VOLTAIC_CHARGE, SOUL_STEALER, DUTIFUL_SOULS),
)

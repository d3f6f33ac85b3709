"""Grundstok Trailblazers (Kharadron Overlords)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, ANY_SHOOTING_PHASE, CHARGED, D3, D6, ENEMY, ENEMY_MOVEMENT_PHASE, FLY,
    FOE, FRIENDLY, INFANTRY, NORMAL_MOVE, NOT_IN_COMBAT, ONCE_PER_BATTLE_ARMY, ROLL, TARGET, THIS,
    UNIT, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, Did, Heal, Models, On, Passive, Pick,
    SetUp, Span, UseAbility, Warscroll, add, beyond, cannot_use, d3_mortal_on_2, flag, general, kw,
    melee, named, ranged, stats, subtract, suffered, this_turn, unit, wholly_within, within,
)  # fmt: skip

GUNHAULER = ALLIED & named("Grundstok Gunhauler")

# Battle traits

GUNHAULER_ESCORT = Passive(
    "Gunhauler Escort",
    add(UNIT, stats.HIT, -1, against=FRIENDLY & INFANTRY & wholly_within(6, GUNHAULER)),
)

# Regiment abilities

RAPID_RELOCATION = Ability(
    "Rapid Relocation",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    declare=Pick(FRIENDLY & FLY),
    effect=(SetUp(TARGET, beyond(6)), this_turn(cannot_use(TARGET, kw.CHARGE))),
)
PROPELLER_DOWNDRAUGHT = Passive(
    "Propeller Downdraught", add(ENEMY & within(9, GUNHAULER), stats.CHARGE_ROLL, -1)
)

# Enhancements

CELESTIUM_BURST_BOMBLETS = Ability(
    "Celestium-Burst Bomblets",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE),
    effect=On(3, this_turn(flag(TARGET, stats.NO_WARD))),
)
PROSPECTOR_AND_PIONEER = Passive("Prospector and Pioneer", add(THIS, stats.CONTROL_SCORE, 2))
EMERGENCY_FUEL_INJECTION_PODS = Ability(
    "Emergency Fuel Injection Pods",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    effect=this_turn(flag(THIS, stats.STRIKE_FIRST)),
)
EXTRACTION_FAIL_SAFES = Passive("Extraction Fail-Safes", add(THIS, stats.RETREAT_DAMAGE, -1))

# Warscrolls

ENDRINMASTER_EXTRAORDINAIRE = Ability(
    "Endrinmaster Extraordinaire",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & FLY & wholly_within(12)),
    effect=On(2, Heal(ROLL), dice=D3),
)
BEWILDERBLAST_ROUNDS = Ability(
    "Bewilderblast Rounds",
    ANY_SHOOTING_PHASE,
    ONCE_PER_BATTLE_ARMY,
    declare=Pick(ENEMY & suffered(Did.DAMAGED, span=Span.PHASE, ranged=True)),
    effect=this_turn(subtract(TARGET, stats.CONTROL_SCORE, D6)),
)
GUNHAULER_OVERWATCH = Ability(
    "Gunhauler Overwatch", ANY_COMBAT_PHASE, declare=Pick(FOE & CHARGED), effect=d3_mortal_on_2()
)
CLOUDWEAVING_SKYFARERS = Ability(
    "Cloudweaving Skyfarers",
    ENEMY_MOVEMENT_PHASE,
    when=NOT_IN_COMBAT,
    effect=On(3, UseAbility(NORMAL_MOVE)),
)

ENDRINMASTER = Warscroll(
    "Endrinmaster with Dirigible Suit",
    move=12,
    health=8,
    save=3,
    control=2,
    keywords=("Hero", "Infantry", "Fly"),
    base=40,
    weapons=(
        ranged("Aethercannon", 18, 1, 3, 3, 2, 3),
        ranged("Dirigible Suit Weapon Battery", 12, 6, 3, 3, 1, 1),
        melee("Upgraded Aethermatic Saw", 4, 3, 3, 2, 2),
    ),
    abilities=(ENDRINMASTER_EXTRAORDINAIRE,),
)
GRUNDSTOK_THUNDERERS = Warscroll(
    "Grundstok Thunderers",
    move=4,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(
        ranged("Aethershot Rifle", 18, 2, 3, 4, 1, 1),
        ranged("Aetheric Fumigator or Decksweeper", 10, 5, 3, 4, 0, 1, kw.SHOOT_IN_COMBAT),
        ranged("Grundstok Mortar or Aethercannon", 18, 2, 4, 3, 1, 2),
        melee("Gun Butt", 1, 4, 5, 0, 1),
    ),
    abilities=(BEWILDERBLAST_ROUNDS,),
)
GRUNDSTOK_GUNHAULER = Warscroll(
    "Grundstok Gunhauler",
    move=14,
    health=10,
    save=2,
    control=2,
    keywords=("War Machine", "Fly"),
    base=(105, 70),
    weapons=(ranged("Sky Ordnance", 15, 3, 4, 3, 2, 3), melee("Boarding Weapons", 4, 4, 4, 0, 1)),
    abilities=(GUNHAULER_OVERWATCH,),
)
ENDRINRIGGERS = Warscroll(
    "Endrinriggers",
    move=12,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry", "Fly", "Reinforcements"),
    base=32,
    weapons=(
        ranged("Rapid Fire Rivet Gun", 10, 3, 3, 4, 1, 1, kw.SHOOT_IN_COMBAT),
        ranged("Aethermatic Volley Gun", 15, 2 * D6, 4, 4, 0, 1, kw.CRIT_TWO_HITS),
        ranged("Skyrigger Heavy Weapon", 15, 1, 4, 3, 1, D3, kw.anti("Monster")),
        melee("Aethermatic Saw", 3, 4, 3, 1, 2, kw.ANTI_CHARGE),
        melee("Gun Butt", 1, 4, 5, 0, 1),
    ),
    abilities=(CLOUDWEAVING_SKYFARERS,),
)

ARMY = Army(
    "Grundstok Trailblazers",
    faction="Kharadron Overlords",
    alliance="Order",
    units=(
        general(ENDRINMASTER),
        unit(
            GRUNDSTOK_THUNDERERS,
            Models(1, weapons=("Aethershot Rifle", "Gun Butt")),
            Models(2, weapons=("Aetheric Fumigator or Decksweeper", "Gun Butt")),
            Models(2, weapons=("Grundstok Mortar or Aethercannon", "Gun Butt")),
        ),
        unit(GRUNDSTOK_GUNHAULER),
        unit(
            ENDRINRIGGERS,
            Models(1, weapons=("Rapid Fire Rivet Gun", "Aethermatic Saw")),
            Models(1, weapons=("Aethermatic Volley Gun", "Gun Butt")),
            Models(1, weapons=("Skyrigger Heavy Weapon", "Gun Butt")),
        ),
    ),
    battle_traits=(GUNHAULER_ESCORT,),
    regiment_abilities=(RAPID_RELOCATION, PROPELLER_DOWNDRAUGHT),
    enhancements=(
        CELESTIUM_BURST_BOMBLETS,
        PROSPECTOR_AND_PIONEER,
        EMERGENCY_FUEL_INJECTION_PODS,
        EXTRACTION_FAIL_SAFES,
    ),
)

"""Skyhammer Task Force (Kharadron Overlords)."""

from spearhead.abilities import (
    ANY_HERO_PHASE, D3, D6, END_OF_ANY_TURN, ENEMY, FOE, FRIENDLY, FRIENDLY_DECLARER, GENERAL,
    INFANTRY, NOT_IN_COMBAT, ONCE_PER_BATTLE, SLAIN_MODELS, TARGET, THIS, UNIT, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, Ability, Army, Did, Gain, Heal, Mark, Models, MortalDamage, On, Passive,
    Pick, Reroll, ReturnModels, SafeRetreat, Span, Successes, Transport, Warscroll, add,
    after_retreating, battle_damaged, cannot_use, contesting, general, kw, melee, named, ranged,
    retreats_unharmed, stats, suffered, this_phase, this_turn, unit, until_your_turn, using, ward,
    wholly_in_combat_range, wholly_within, you_declare,
)  # fmt: skip

TRANSPORTED = Mark(
    "Transported", most=1, span=Span.TURN, words="been carried by Ply the Skies this turn"
)
ASSAULTING = Mark("Free to charge", most=1, span=Span.TURN)
FRIGATE = named("Arkanaut Frigate")
COMPANY = FRIENDLY & named("Arkanaut Company")

# Battle traits

PLY_THE_SKIES = Ability(
    "Ply the Skies",
    you_declare(kw.MOVE, FRIGATE),
    by=FRIENDLY_DECLARER,
    when=~using(kw.CHARGE),
    declare=Pick(FRIENDLY & INFANTRY & wholly_in_combat_range() & NOT_IN_COMBAT),
    effect=(
        Transport(wholly_in_combat_range() & NOT_IN_COMBAT),
        Gain(TRANSPORTED, to=TARGET),
        this_turn(cannot_use(TARGET, kw.CHARGE, when=~ASSAULTING.marked)),
    ),
    summary="As the Frigate moves, it can carry a nearby Infantry unit with it. That unit "
    "cannot charge this turn, except by Assault Boat.",
)

# Regiment abilities

ASSAULT_BOAT = Ability(
    "Assault Boat",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    by=FRIENDLY & TRANSPORTED.marked,
    effect=Gain(ASSAULTING, to=THIS),
    summary="A unit that the Frigate carried this turn can still charge.",
)
DISENGAGE = Ability(
    "Disengage",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    by=FRIENDLY & FRIGATE,
    effect=(this_phase(retreats_unharmed(THIS)), this_turn(after_retreating(THIS, kw.SHOOT))),
)

# Enhancements

THERES_NO_REWARD_WITHOUT_RISK = Ability(
    "There's No Reward Without Risk",
    you_declare(kw.CHARGE, FRIENDLY & wholly_within(12, GENERAL)),
    ONCE_PER_BATTLE,
    effect=Reroll(),
)
MASTERWROUGHT_ARMOUR = Passive("Masterwrought Armour", ward(THIS, 6))
FLASK_OF_VINTAGE_GOROGNA = Ability(
    "Flask of Vintage Gorogna", ANY_HERO_PHASE, ONCE_PER_BATTLE, effect=Heal(D6, THIS)
)
LEAVE_NO_DUARDIN_BEHIND = Ability(
    "Leave No Duardin Behind",
    YOUR_HERO_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(COMPANY & wholly_within(12)),
    effect=ReturnModels(Successes(SLAIN_MODELS(TARGET), 4)),
)

# Warscrolls

ALWAYS_TAKE_WHAT_YOU_ARE_OWED = Ability(
    "Always Take What You Are Owed",
    YOUR_HERO_PHASE,
    declare=Pick(COMPANY & wholly_within(12)),
    effect=until_your_turn(add(TARGET, stats.CONTROL_SCORE, D6)),
)
TIMED_CHARGES = Ability(
    "Timed Charges",
    END_OF_ANY_TURN,
    declare=Pick(FOE),
    effect=On(2, MortalDamage(1), SafeRetreat()),
)
GLORY_SEEKERS = Passive("Glory-Seekers", add(THIS, stats.HIT, 1, against=UNIT & contesting()))
BATTLE_DAMAGED = battle_damaged("Heavy Skyhook")
BOMB_RACKS = Ability(
    "Bomb Racks",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(ENEMY & suffered(Did.PASSED_ACROSS, span=Span.PHASE)),
    effect=MortalDamage(D3 + 1),
)

ARKANAUT_ADMIRAL = Warscroll(
    "Arkanaut Admiral",
    move=4,
    health=6,
    save=3,
    control=2,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(
        ranged("Masterwork Volley Pistol", 10, 3, 3, 3, 1, 2, kw.SHOOT_IN_COMBAT),
        melee("Skalfhammer", 3, 3, 2, 1, 3),
    ),
    abilities=(ALWAYS_TAKE_WHAT_YOU_ARE_OWED,),
)
SKYWARDENS = Warscroll(
    "Skywardens",
    move=12,
    health=2,
    save=4,
    control=1,
    keywords=("Infantry", "Fly", "Reinforcements"),
    base=32,
    weapons=(
        ranged("Vulcaniser Pistol", 10, 3, 3, 3, 1, 1, kw.SHOOT_IN_COMBAT),
        ranged("Aethermatic Volley Gun", 15, 2 * D6, 4, 4, 0, 1),
        melee("Skypike", 2, 3, 3, 1, 2, kw.CRIT_MORTAL),
        melee("Gun Butt", 1, 4, 5, 0, 1),
    ),
    abilities=(TIMED_CHARGES,),
)
ARKANAUT_COMPANY = Warscroll(
    "Arkanaut Company",
    move=4,
    health=1,
    save=4,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(
        ranged("Privateer Pistol", 10, 2, 4, 4, 0, 1, kw.SHOOT_IN_COMBAT),
        ranged("Aethermatic Volley Gun", 15, 2 * D6, 4, 4, 0, 1),
        ranged("Light Skyhook", 15, 1, 4, 3, 2, D3),
        melee("Arkanaut Cutter", 2, 4, 4, 0, 1),
        melee("Gun Butt", 1, 4, 5, 0, 1),
        melee("Skypike", 2, 3, 3, 1, 2, kw.CRIT_MORTAL),
    ),
    abilities=(GLORY_SEEKERS,),
)
ARKANAUT_FRIGATE = Warscroll(
    "Arkanaut Frigate",
    move=12,
    health=15,
    save=3,
    control=5,
    keywords=("War Machine", "Fly"),
    base=(120, 92),
    weapons=(
        ranged("Heavy Skyhook", 24, 2, 4, 3, 2, D6),
        ranged("Aethershot Carbines", 12, 4, 3, 3, 1, 2, kw.SHOOT_IN_COMBAT),
        melee("Crew's Boarding Weapons", 8, 4, 4, 0, 1),
    ),
    abilities=(BATTLE_DAMAGED, BOMB_RACKS),
)

ARMY = Army(
    "Skyhammer Task Force",
    faction="Kharadron Overlords",
    alliance="Order",
    units=(
        general(ARKANAUT_ADMIRAL),
        unit(
            ARKANAUT_COMPANY,
            Models(4, weapons=("Privateer Pistol", "Arkanaut Cutter")),
            Models(1, weapons=("Skypike",)),
        ),
        unit(
            ARKANAUT_COMPANY,
            Models(3, weapons=("Privateer Pistol", "Arkanaut Cutter")),
            Models(1, weapons=("Aethermatic Volley Gun", "Gun Butt")),
            Models(1, weapons=("Light Skyhook", "Gun Butt")),
        ),
        unit(
            SKYWARDENS,
            Models(2, weapons=("Vulcaniser Pistol", "Skypike")),
            Models(1, weapons=("Aethermatic Volley Gun", "Gun Butt")),
        ),
        unit(ARKANAUT_FRIGATE),
    ),
    battle_traits=(PLY_THE_SKIES,),
    regiment_abilities=(ASSAULT_BOAT, DISENGAGE),
    enhancements=(
        THERES_NO_REWARD_WITHOUT_RISK,
        MASTERWROUGHT_ARMOUR,
        FLASK_OF_VINTAGE_GOROGNA,
        LEAVE_NO_DUARDIN_BEHIND,
    ),
)

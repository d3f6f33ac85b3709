"""Zenestra's Zealots (Cities of Sigmar)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, D3, DECLARER, EACH, ENEMY, FRIENDLY, GENERAL, HEALTH_OF, HERO, MELEE,
    NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_TURN, ONCE_PER_TURN_ARMY, OTHER, ROLL, TARGET, THAT,
    THAT_OTHER, THIS, VISIBLE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, YOUR_TURN, Ability, Afterwards,
    Army, Clear, Each, If, Mark, Models, MortalDamage, MoveMark, On, Passive, Pick, ReturnCard,
    ReturnModels, Successes, Warscroll, add, after_running, arrival, flag, for_that_ability,
    general, held_back, kw, melee, named, pick_visible_friend, ranged, set_to, stats, this_round,
    this_turn, unit, until_your_turn, ward, weapon, whenever, wholly_within, within, you_declare,
)  # fmt: skip

ENVOY = Mark("Relic Envoy", most=1, token=True)
FOLLOWER = FRIENDLY & ~HERO & wholly_within(12) & VISIBLE

# Battle traits

SUDDEN_AMBUSH = arrival("Sudden Ambush", 2, within(6, ENEMY) & NOT_IN_COMBAT)
LADY_OF_THE_WHEEL = Passive(
    "Lady of the Wheel",
    whenever(
        stats.MODEL_SLAIN,
        ALLIED,
        Afterwards(MortalDamage(Successes(HEALTH_OF(THAT), 5), THAT_OTHER)),
        weapons=MELEE,
    ),
)
SHADOWY_SPYMASTER = held_back("Shadowy Spymaster", "Freeguild Command Corps Whisperblade")

# Regiment abilities

FIERCE_ZEALOTS = Passive(
    "Fierce Zealots", add(FRIENDLY & named("Freeguild Steelhelms"), stats.CONTROL_SCORE, 3)
)
FERVENT_RUSH = Ability(
    "Fervent Rush",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_TURN_ARMY,
    by=FRIENDLY,
    effect=this_turn(after_running(THIS, kw.CHARGE)),
)

# Enhancements

STAND_FAST_COMRADES = Ability(
    "Stand Fast, Comrades",
    YOUR_HERO_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOLLOWER),
    effect=this_round(ward(TARGET, 4)),
)
STEP_TO_IT = Ability(
    "Step to It!",
    you_declare(kw.RUN, FRIENDLY & ~HERO & wholly_within(12, GENERAL)),
    ONCE_PER_TURN,
    effect=for_that_ability(set_to(DECLARER, stats.RUN_ROLL, 6)),
)
ARDENT_DEMAND = Ability(
    "Ardent Demand",
    ANY_COMBAT_PHASE,
    declare=Pick(FOLLOWER),
    effect=this_turn(add(TARGET, stats.HIT, 1, weapons=MELEE)),
)
DEVOUT_COMMANDER = Passive(
    "Devout Commander",
    add(THIS, stats.ATTACKS, 1, weapons=weapon("Master-forged Weapon")),
    add(THIS, stats.REND, 1, weapons=weapon("Master-forged Weapon")),
)

# Warscrolls

MARSHALS_ORDERS = Ability(
    "Marshal's Orders",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=MoveMark(ENVOY, to=TARGET),
)
RELIC_ENVOY = Passive(
    "Relic Envoy",
    add(FRIENDLY & OTHER & ENVOY.marked, stats.WOUND, 1, weapons=MELEE),
    whenever(stats.DESTROYED, THIS, Clear(ENVOY)),
)
BLESS_OR_SMITE = If(
    EACH.is_(ENEMY), MortalDamage(ROLL, EACH), otherwise=until_your_turn(ward(EACH, 5))
)
VESSEL_OF_SIGMAR = Ability(
    "Vessel of Sigmar",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & VISIBLE | ENEMY & VISIBLE, 3, up_to=True),
    effect=Each(TARGET, On(2, BLESS_OR_SMITE, dice=D3)),
)
FOREWARNED_IS_FOREARMED = Passive(
    "Forewarned Is Forearmed", flag(THIS, stats.STRIKE_FIRST, when=YOUR_TURN)
)
TALENTED_CHAMPIONS = Ability(
    "Talented Champions", you_declare(kw.COMMAND), ONCE_PER_TURN, effect=Afterwards(ReturnCard())
)
FANATICAL_FOLLOWERS = Ability(
    "Fanatical Followers", ANY_COMBAT_PHASE, effect=ReturnModels(1, THIS, must=True)
)

FREEGUILD_MARSHAL_AND_RELIC_ENVOY = Warscroll(
    "Freeguild Marshal and Relic Envoy",
    move=5,
    health=5,
    save=3,
    control=2,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(
        ranged("Duelling Pistols", 10, 4, 3, 4, 1, 1, kw.SHOOT_IN_COMBAT),
        melee("Master-forged Weapon", 5, 3, 4, 1, 2),
    ),
    abilities=(MARSHALS_ORDERS, RELIC_ENVOY),
)
PONTIFEX_ZENESTRA = Warscroll(
    "Pontifex Zenestra, Matriarch of the Great Wheel",
    move=5,
    health=9,
    save=5,
    control=2,
    ward=4,
    keywords=("Hero", "Priest", "Infantry"),
    base=(90, 52),
    weapons=(melee("Sceptre of the Wheel", 3, 4, 4, 1, D3),),
    abilities=(VESSEL_OF_SIGMAR,),
)
FREEGUILD_COMMAND_CORPS_WHISPERBLADE = Warscroll(
    "Freeguild Command Corps Whisperblade",
    move=5,
    health=3,
    save=6,
    control=2,
    keywords=("Infantry",),
    base=28.5,
    weapons=(melee("Enchanted Rapier", 4, 3, 4, 2, 2),),
    abilities=(FOREWARNED_IS_FOREARMED,),
)
FREEGUILD_COMMAND_CORPS_ARCH_KNIGHT_AND_RETINUE = Warscroll(
    "Freeguild Command Corps Arch-Knight and Retinue",
    move=5,
    health=2,
    save=4,
    control=2,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(melee("Command Weapons", 3, 3, 4, 1, 1),),
    abilities=(TALENTED_CHAMPIONS,),
)
FREEGUILD_STEELHELMS = Warscroll(
    "Freeguild Steelhelms",
    move=5,
    health=1,
    save=4,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(melee("Freeguild Weapons", 2, 4, 4, 0, 1),),
    abilities=(FANATICAL_FOLLOWERS,),
)

ARMY = Army(
    "Zenestra's Zealots",
    faction="Cities of Sigmar",
    alliance="Order",
    units=(
        general(FREEGUILD_MARSHAL_AND_RELIC_ENVOY, tokens={"Relic Envoy": 1}),
        unit(PONTIFEX_ZENESTRA),
        unit(FREEGUILD_COMMAND_CORPS_WHISPERBLADE),
        unit(
            FREEGUILD_COMMAND_CORPS_ARCH_KNIGHT_AND_RETINUE,
            Models(1, base=40),
            Models(1, base=32),
            3,
        ),
        unit(FREEGUILD_STEELHELMS, 5),
        unit(FREEGUILD_STEELHELMS, 5),
    ),
    battle_traits=(SUDDEN_AMBUSH, LADY_OF_THE_WHEEL, SHADOWY_SPYMASTER),
    regiment_abilities=(FIERCE_ZEALOTS, FERVENT_RUSH),
    enhancements=(STAND_FAST_COMRADES, STEP_TO_IT, ARDENT_DEMAND, DEVOUT_COMMANDER),
)

"""Castelite Company (Cities of Sigmar)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, CARDS_IN_HAND, CAVALRY, CHARGED, CHARGED_THIS_PHASE, CONTROLLED, D3, D6,
    END_OF_ANY_TURN, ENEMY, ENEMY_CONTROLLED, ENEMY_SHOOTING_PHASE, FOE, FRIENDLY, MOVED,
    NOT_IN_COMBAT, OBJECTIVE, ONCE_PER_BATTLE, ONCE_PER_ROUND, ONCE_PER_TURN, START_OF_ANY_TURN,
    START_OF_ROUND, TARGET, THIS, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, Clear, Gain,
    Heal, Mark, MortalDamage, On, OneOf, Option, Passive, Pick, ReturnModels, Span, UseAbility,
    Warscroll, add, budgeted_rerolls, contested_by, contesting, flag, general, in_combat_range, kw,
    melee, named, ranged, stats, this_battle, unit, until_your_turn, ward, weapon, whenever,
    wholly_within,
)  # fmt: skip
from spearhead.armies.cities_of_sigmar._cards import SetCardApart

CONSECRATED = Mark("Consecrated", most=1)
STEELHELMS = FRIENDLY & named("Freeguild Steelhelms")

# Battle traits

THE_OFFICARS_ORDER = Ability(
    "The Officar's Order",
    START_OF_ROUND,
    ONCE_PER_ROUND,
    when=CARDS_IN_HAND >= 1,
    effect=SetCardApart(),
)

# Regiment abilities

FOR_SIGMAR_CHARGE = Passive(
    "For Sigmar, Charge!", flag(FRIENDLY & CAVALRY & CHARGED, stats.STRIKE_FIRST)
)
IRONWELD_DISCIPLINE = Ability(
    "Ironweld Discipline",
    ENEMY_SHOOTING_PHASE,
    ONCE_PER_TURN,
    by=FRIENDLY & named("Ironweld Great Cannon"),
    effect=On(3, UseAbility(kw.SHOOT)),
)

# Enhancements

FLASK_OF_LETHISIAN_DARKWATER = Ability(
    "Flask of Lethisian Darkwater", START_OF_ANY_TURN, ONCE_PER_BATTLE, effect=Heal(D6, THIS)
)
GLIMPSED = Mark("Glimmering used", span=Span.PHASE, internal=True)
GLIMMERING = Passive(
    "Glimmering", *budgeted_rerolls(THIS, GLIMPSED, stats.HIT, stats.WOUND, stats.SAVE, allowance=1)
)
BRAZIER_OF_HOLY_FLAME = Ability(
    "Brazier of Holy Flame",
    END_OF_ANY_TURN,
    declare=Pick(STEELHELMS & in_combat_range()),
    effect=ReturnModels(D3),
)
HEIRLOOM_BLADE = Passive(
    "Heirloom Blade", add(THIS, stats.REND, 1, weapons=weapon("Master-forged Longsword"))
)

# Warscrolls

DECISIVE_COMMANDER = Ability(
    "Decisive Commander",
    YOUR_HERO_PHASE,
    declare=Pick(STEELHELMS & wholly_within(12)),
    effect=On(
        2,
        OneOf(
            Option("On Your Feet!", ReturnModels(D3), when=TARGET.is_(NOT_IN_COMBAT)),
            Option("Yield No Quarter!", until_your_turn(add(TARGET, stats.CONTROL_SCORE, 3))),
        ),
    ),
)
HOLY_GROUND = TARGET & CONSECRATED.marked
CONSECRATE_THE_LAND = Ability(
    "Consecrate the Land",
    YOUR_MOVEMENT_PHASE,
    declare=Pick(OBJECTIVE & CONTROLLED & contested_by(THIS) & ~contested_by(ENEMY)),
    effect=On(
        3,
        Gain(CONSECRATED, to=TARGET),
        this_battle(
            ward(FRIENDLY & contesting(HOLY_GROUND), 6),
            whenever(
                stats.CONTROL_GAINED,
                HOLY_GROUND,
                Clear(CONSECRATED, TARGET),
                when=TARGET.is_(ENEMY_CONTROLLED),
            ),
        ),
    ),
    summary="Consecrate an objective: your units have Ward (6+) while they contest it, until "
    "the enemy takes it.",
)
DEVASTATING_CHARGE = Ability(
    "Devastating Charge",
    ANY_CHARGE_PHASE,
    when=CHARGED_THIS_PHASE,
    declare=Pick(FOE),
    effect=On(2, MortalDamage(D3)),
)
SHOT_AND_SHELL = Passive(
    "Shot and Shell",
    flag(THIS, stats.NO_ATTACKS, weapons=weapon("Great Cannon: Cannonball"), when=MOVED),
)

FREEGUILD_CAVALIER_MARSHAL = Warscroll(
    "Freeguild Cavalier-Marshal",
    move=10,
    health=7,
    save=3,
    control=2,
    keywords=("Hero", "Cavalry"),
    base=(75, 42),
    weapons=(
        ranged("Dragoon Pistol", 10, 2, 3, 4, 1, 1, kw.SHOOT_IN_COMBAT),
        melee("Master-forged Longsword", 5, 3, 4, 1, 2),
        melee("Warhorse's Steel-shod Hooves", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(DECISIVE_COMMANDER,),
)
FREEGUILD_STEELHELMS = Warscroll(
    "Freeguild Steelhelms",
    move=5,
    health=1,
    save=4,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(melee("Freeguild Weapon", 2, 4, 4, 0, 1),),
    abilities=(CONSECRATE_THE_LAND,),
)
FREEGUILD_CAVALIERS = Warscroll(
    "Freeguild Cavaliers",
    move=10,
    health=3,
    save=3,
    control=1,
    keywords=("Cavalry", "Reinforcements"),
    base=(60, 35),
    weapons=(
        melee("Cavalier Weapon", 3, 4, 4, 1, 1, kw.CHARGE_DAMAGE),
        melee("Warhorse's Steel-shod Hooves", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(DEVASTATING_CHARGE,),
)
IRONWELD_GREAT_CANNON = Warscroll(
    "Ironweld Great Cannon",
    move=3,
    health=8,
    save=4,
    control=2,
    keywords=("War Machine", "Reinforcements"),
    base=90,
    weapons=(
        ranged("Great Cannon: Cannonball", 24, 2, 4, 2, 2, D3 + 2),
        ranged("Great Cannon: Grapeshot", 12, 5, 3, 3, 1, 2),
        melee("Crew's Tools and Sidearms", 2, 4, 4, 0, 1),
    ),
    abilities=(SHOT_AND_SHELL,),
)

ARMY = Army(
    "Castelite Company",
    faction="Cities of Sigmar",
    alliance="Order",
    units=(
        general(FREEGUILD_CAVALIER_MARSHAL),
        unit(FREEGUILD_STEELHELMS, 5),
        unit(FREEGUILD_STEELHELMS, 5),
        unit(FREEGUILD_CAVALIERS, 5),
        unit(IRONWELD_GREAT_CANNON),
    ),
    battle_traits=(THE_OFFICARS_ORDER,),
    regiment_abilities=(FOR_SIGMAR_CHARGE, IRONWELD_DISCIPLINE),
    enhancements=(FLASK_OF_LETHISIAN_DARKWATER, GLIMMERING, BRAZIER_OF_HOLY_FLAME, HEIRLOOM_BLADE),
)

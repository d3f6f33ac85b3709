"""Scrapglutt (Ogor Mawtribes)."""

from spearhead.abilities import (
    ANY_HERO_PHASE, CHARGE_ROLLED, D3, D6, EDGE, END_OF_ANY_TURN, ENEMY, FOUGHT, FRIENDLY,
    FRIENDLY_TERRITORY, GENERAL, IN_RESERVE, INFANTRY, MELEE, MODELS, NOT_IN_COMBAT,
    ONCE_PER_BATTLE, PASSED_DICE, ROLL, TARGET, THIS, UNDEPLOYED, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, YOUR_SHOOTING_PHASE, Ability, Afterwards, Army, Cancel, Clear, Did,
    FightNext, Heal, HoldBack, Mark, MoveMark, On, OneOf, Option, Passive, Pick, ReturnModels,
    SetUp, SlayModel, Spend, Warscroll, Weapons, add, at, flag, general, ignores, in_combat_range,
    in_round, kw, melee, named, ranged, stats, suffered, this_battle, this_turn, unit,
    until_your_turn, ward, weapon, whenever, wholly_inside, wholly_within, within, you_declare,
)  # fmt: skip

GNOBLAR, FROST_SABRE, TRAP = (
    Mark("Gnoblar", token=True),
    Mark("Frost Sabre", most=1, token=True),
    Mark("Trap", most=1, token=True),
)
LOSE_A_TOKEN = OneOf(
    Option("Gnoblar", Spend(GNOBLAR, of=THIS), when=GNOBLAR.marked),
    Option("Frost Sabre", Clear(FROST_SABRE, THIS), when=FROST_SABRE.marked),
)

# Battle traits

BETTER_LATE_THAN_NEVER = Passive(
    "Better Late than Never",
    at(stats.MUSTERED, HoldBack(UNDEPLOYED & named("Ironguts") & MODELS.equals(4))),
)
LETS_GET_STUCK_IN = Ability(
    "Let's Get Stuck In",
    YOUR_MOVEMENT_PHASE,
    by=IN_RESERVE,
    when=in_round(3),
    effect=SetUp(THIS, wholly_inside(FRIENDLY_TERRITORY) & wholly_within(6, EDGE) & NOT_IN_COMBAT),
)

# Regiment abilities

ITS_A_HARD_LIFE = Ability(
    "It's a Hard Life",
    ANY_HERO_PHASE,
    declare=Pick(FRIENDLY & named("Gnoblars") & in_combat_range(GENERAL)),
    effect=On(2, Heal(ROLL, GENERAL), SlayModel(), dice=D3),
)
FRENZIED_ARTILLERY = Passive(
    "Frenzied Artillery",
    add(
        FRIENDLY & named("Gnoblar Scraplauncher"),
        stats.ATTACKS,
        3,
        weapons=Weapons(companion=True),
        when=CHARGE_ROLLED >= 6,
    ),
)

# Enhancements

MASSIVE_BULK = Passive("Massive Bulk", add(THIS, stats.HEALTH, 2))
SPRING_THE_TRAP = On(4, Cancel(), Clear(TRAP, TARGET))
NASTY_TRAP = Ability(
    "Nasty Trap",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(ENEMY & within(12)),
    effect=(
        MoveMark(TRAP, to=TARGET),
        this_battle(
            whenever(stats.DECLARING, TARGET, SPRING_THE_TRAP, about=kw.MOVE, when=TRAP.marked)
        ),
    ),
)
VETERAN_HUNTER = Ability(
    "Veteran Hunter",
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(ENEMY & within(12)),
    effect=this_turn(add(THIS, stats.REND, 1, weapons=MELEE, against=TARGET)),
)
SAVAGE_INSTINCTS = Ability(
    "Savage Instincts",
    you_declare(kw.FIGHT, by=THIS),
    declare=Pick(FRIENDLY & in_combat_range() & ~FOUGHT),
    effect=Afterwards(FightNext(TARGET)),
)

# Warscrolls

STAYING_USEFUL = Passive(
    "Staying Useful",
    ward(THIS, 5, when=GNOBLAR.marked | FROST_SABRE.marked),
    whenever(stats.WARD_ROLL.after, THIS, LOSE_A_TOKEN, when=PASSED_DICE >= 1, quiet=True),
    flag(THIS, stats.NO_ATTACKS, weapons=weapon("Frost Sabre's Fangs"), when=~FROST_SABRE.marked),
    summary="This unit has Ward (5+) while it has a Gnoblar or its Frost Sabre, and loses one "
    "of them each time the ward works.",
)
NO_SLACKING = Ability(
    "No Slacking!",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & INFANTRY & wholly_within(12)),
    effect=On(3, until_your_turn(add(TARGET, stats.CONTROL_SCORE, ROLL))),
)
RAIN_OF_SCRAP = Ability(
    "Rain of Scrap",
    YOUR_SHOOTING_PHASE,
    declare=Pick(ENEMY & suffered(Did.SLEW, ranged=True)),
    effect=this_turn(add(TARGET, stats.HIT, -1)),
)
NO_SHORTAGE_OF_VOLUNTEERS = Ability(
    "No Shortage of Volunteers", END_OF_ANY_TURN, effect=ReturnModels(D3, THIS)
)
DOWN_TO_THE_IRONGUTS = Passive(
    "Down to the Ironguts", ignores(THIS, stats.CONTROL_SCORE, negative_only=True)
)

MANTRAPPERS = Warscroll(
    "Mantrappers",
    move=6,
    health=7,
    save=5,
    control=5,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(
        ranged("Mantrapper Crossbow", 12, 2, 4, 2, 1, D3),
        melee("Frost Sabre's Fangs", 3, 4, 3, 1, 1, kw.COMPANION),
        melee("Culling Knife", 4, 4, 2, 1, 2),
    ),
    abilities=(STAYING_USEFUL, NO_SLACKING),
)
GNOBLAR_SCRAPLAUNCHER = Warscroll(
    "Gnoblar Scraplauncher",
    move=9,
    health=9,
    save=4,
    control=2,
    keywords=("War Machine",),
    base=(120, 92),
    weapons=(
        ranged("Piles of Old Scrap", 24, 3 * D6, 4, 4, 0, 1, kw.CRIT_AUTO_WOUND),
        melee("Scrappers' Stabbers", 7, 5, 5, 0, 1),
        melee("Rhinox's Sharp Horns", 2, 4, 2, 1, D3, kw.COMPANION),
    ),
    abilities=(RAIN_OF_SCRAP,),
)
GNOBLARS = Warscroll(
    "Gnoblars",
    move=5,
    health=1,
    save=6,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=25,
    weapons=(
        ranged("Sharp Stuff", 8, 1, 4, 5, 0, 1),
        melee("Motley Assortment of Weapons", 1, 5, 5, 0, 1),
    ),
    abilities=(NO_SHORTAGE_OF_VOLUNTEERS,),
)
IRONGUTS = Warscroll(
    "Ironguts",
    move=6,
    health=4,
    save=5,
    control=2,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Irongut Weapon", 3, 4, 2, 2, 3),),
    abilities=(DOWN_TO_THE_IRONGUTS,),
)

ARMY = Army(
    "Scrapglutt",
    faction="Ogor Mawtribes",
    alliance="Destruction",
    units=(
        general(MANTRAPPERS, tokens={"Gnoblar": 3, "Frost Sabre": 1, "Trap": 1}),
        unit(IRONGUTS, 2),
        unit(IRONGUTS, 2),
        unit(IRONGUTS, 4),
        unit(GNOBLARS, 12),
        unit(GNOBLAR_SCRAPLAUNCHER),
    ),
    battle_traits=(BETTER_LATE_THAN_NEVER, LETS_GET_STUCK_IN),
    regiment_abilities=(ITS_A_HARD_LIFE, FRENZIED_ARTILLERY),
    enhancements=(MASSIVE_BULK, NASTY_TRAP, VETERAN_HUNTER, SAVAGE_INSTINCTS),
)

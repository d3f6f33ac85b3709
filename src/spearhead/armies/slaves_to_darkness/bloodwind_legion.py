"""Bloodwind Legion (Slaves to Darkness)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CHARGED, CONTROLLED, D3, EDGE, END_OF_ANY_TURN, ENEMY, ENEMY_CONTROLLED,
    FRIENDLY, FRIENDLY_TERRITORY, MELEE, NOT_IN_COMBAT, OBJECTIVE, ONCE_PER_BATTLE, ONCE_PER_TURN,
    OTHER, START_OF_FIRST_ROUND, TARGET, THIS, UNIT, YOUR_CHARGE_PHASE, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, Ability, Army, Did, Gain, Mark, MortalDamage, On, Option, Passive, Pick,
    RollDice, RollOnTable, Selector, SetUp, Step, Warscroll, add, arrival, beyond, cannot_use,
    contesting, flag, general, has_done, impact, kw, melee, named, stats, this_phase, unit, ward,
    weapon, wholly_inside, wholly_within, within,
)  # fmt: skip

TZEENTCHS_GIFT = Mark("Ward of Tzeentch", most=1)
SLAANESHS_GIFT = Mark("Grace of Slaanesh", most=1)
NURGLES_GIFT = Mark("Blessing of Nurgle", most=1)
KHORNES_GIFT = Mark("Fury of Khorne", most=1)
WARRIOR_UNITS = FRIENDLY & named("Chaos Warriors")


def roll_for_gift(who: Selector) -> Step:
    gifts = (TZEENTCHS_GIFT, SLAANESHS_GIFT, NURGLES_GIFT, KHORNES_GIFT)
    return RollOnTable(
        RollDice(name=stats.roll_named("Eye of the Gods"), unit=who),
        Option("Snubbed by the Gods"),
        *(Option(gift.name, Gain(gift, to=who)) for gift in gifts),
    )


# Battle traits

EYE_OF_THE_GODS = Ability(
    "Eye of the Gods",
    END_OF_ANY_TURN,
    ONCE_PER_TURN,
    by=FRIENDLY,
    when=has_done(Did.DESTROYED, ENEMY)
    | (NOT_IN_COMBAT & contesting(OBJECTIVE & ~ENEMY_CONTROLLED)),
    effect=roll_for_gift(THIS),
)
WARD_OF_TZEENTCH = Passive("Ward of Tzeentch", ward(FRIENDLY & TZEENTCHS_GIFT.marked, 6))
GRACE_OF_SLAANESH = Passive(
    "Grace of Slaanesh", add(FRIENDLY & SLAANESHS_GIFT.marked, stats.RUN_ROLL, 1)
)
BLESSING_OF_NURGLE = Passive(
    "Blessing of Nurgle", add(UNIT, stats.WOUND, -1, against=FRIENDLY & NURGLES_GIFT.marked)
)
FURY_OF_KHORNE = Passive(
    "Fury of Khorne", add(FRIENDLY & KHORNES_GIFT.marked, stats.REND, 1, weapons=MELEE)
)
DREADED_ARRIVAL = arrival(
    "Dreaded Arrival",
    2,
    wholly_inside(FRIENDLY_TERRITORY) & within(1, EDGE) & beyond(6),
    holds_back="Chaos Knights",
)

# Regiment abilities

THE_DREAD_BANNER = Ability(
    "The Dread Banner",
    START_OF_FIRST_ROUND,
    ONCE_PER_BATTLE,
    declare=Pick(WARRIOR_UNITS),
    effect=roll_for_gift(TARGET),
)
FIERCE_CONQUERORS = Passive("Fierce Conquerors", add(WARRIOR_UNITS, stats.CONTROL_SCORE, 3))

# Enhancements

MARK_OF_KHORNE = Passive("Mark of Khorne", add(THIS, stats.REND, 1, weapons=MELEE, when=CHARGED))
MARK_OF_SLAANESH = Passive("Mark of Slaanesh", flag(THIS, stats.STRIKE_FIRST))
MARK_OF_TZEENTCH = Ability(
    "Mark of Tzeentch",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & OTHER),
    effect=(SetUp(TARGET, wholly_within(6) & beyond(6)), this_phase(cannot_use(TARGET, kw.MOVE))),
)
MARK_OF_NURGLE = Passive("Mark of Nurgle", add(UNIT, stats.WOUND, -1, weapons=MELEE, against=THIS))

# Warscrolls

FAVOURED_OF_THE_PANTHEON = Ability(
    "Favoured of the Pantheon", YOUR_HERO_PHASE, effect=On(4, roll_for_gift(THIS))
)
IRON_WILLED_CHAMPION = Ability(
    "Iron-Willed Champion",
    ANY_COMBAT_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=On(2, this_phase(add(TARGET, stats.HIT, 1))),
)
SWIFT_DEATH = impact("Swift Death", On(2, MortalDamage(D3)), timing=YOUR_CHARGE_PHASE)
BRINGERS_OF_DESOLATION = Passive(
    "Bringers of Desolation",
    add(THIS, stats.WOUND, 1, weapons=MELEE, against=ENEMY & contesting(OBJECTIVE & ~CONTROLLED)),
)
IMPALING_CHARGE = Passive(
    "Impaling Charge", add(THIS, stats.REND, 1, weapons=weapon("Cursed Lance"), when=CHARGED)
)

CHAOS_LORD = Warscroll(
    "Chaos Lord",
    move=5,
    health=6,
    save=3,
    control=2,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(melee("Reaperblade", 5, 3, 3, 1, 2, kw.CRIT_MORTAL),),
    abilities=(FAVOURED_OF_THE_PANTHEON, IRON_WILLED_CHAMPION),
)
CHAOS_CHARIOT = Warscroll(
    "Chaos Chariot",
    move=10,
    health=7,
    save=4,
    control=2,
    keywords=("War Machine",),
    base=(120, 92),
    weapons=(
        melee("Chaos War-flail", 6, 3, 3, 0, 1),
        melee("Driver's Lashing Whip", 2, 4, 4, 0, 1),
        melee("Warhorses' Trampling Hooves", 4, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(SWIFT_DEATH,),
)
CHAOS_WARRIORS = Warscroll(
    "Chaos Warriors",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Rune-etched Halberd", 2, 3, 3, 1, 1),),
    abilities=(BRINGERS_OF_DESOLATION,),
)
CHAOS_KNIGHTS = Warscroll(
    "Chaos Knights",
    move=10,
    health=4,
    save=3,
    control=1,
    keywords=("Cavalry",),
    base=(75, 42),
    weapons=(
        melee("Cursed Lance", 3, 3, 3, 1, 1, kw.CHARGE_DAMAGE),
        melee("Chaos Steed's Trampling Hooves", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(IMPALING_CHARGE,),
)

ARMY = Army(
    "Bloodwind Legion",
    faction="Slaves to Darkness",
    alliance="Chaos",
    units=(
        general(CHAOS_LORD),
        unit(CHAOS_CHARIOT),
        unit(CHAOS_WARRIORS, 5),
        unit(CHAOS_WARRIORS, 5),
        unit(CHAOS_KNIGHTS, 5),
    ),
    battle_traits=(
        EYE_OF_THE_GODS,
        WARD_OF_TZEENTCH,
        GRACE_OF_SLAANESH,
        BLESSING_OF_NURGLE,
        FURY_OF_KHORNE,
        DREADED_ARRIVAL,
    ),
    regiment_abilities=(THE_DREAD_BANNER, FIERCE_CONQUERORS),
    enhancements=(MARK_OF_KHORNE, MARK_OF_SLAANESH, MARK_OF_TZEENTCH, MARK_OF_NURGLE),
)

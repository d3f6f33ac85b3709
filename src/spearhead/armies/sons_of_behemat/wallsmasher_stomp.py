"""Wallsmasher Stomp (Sons of Behemat)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, CHARGED_THIS_PHASE, CONTROLLED, D3, EACH, ENEMY, FOE,
    FRIENDLY, GENERAL, HEALTH_OF, OBJECTIVE, ONCE_PER_PHASE_ARMY, OTHER, POINT, TARGET, THAT_OTHER,
    THIS, YOUR_HERO_PHASE, Ability, Army, Each, Heal, If, MortalDamage, On, Passive, Pick, Picked,
    PickPoint, SlayModel, Warscroll, add, contesting, flag, flagged, general, melee, ranged, set_to,
    stats, this_phase, this_turn, unit, using, weapon, whenever, wholly_within, within,
)  # fmt: skip
from spearhead.armies.sons_of_behemat._common import heroic_general

STUFF_EM = "Stuff 'Em in Me Bag"
BIG_BAG = stats.Stat("has room in its bag for a second enemy unit")
SLAYER = Picked(THAT_OTHER.name, "its slayer")
SECOND = Picked("second", "the second target")


HAS_BIG_BAG = flagged(BIG_BAG)

# Battle traits

GRAB_THOSE_ROCKS_AND_CHUCK_EM = Ability(
    "Grab Those Rocks and Chuck 'Em!",
    YOUR_HERO_PHASE,
    by=GENERAL,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=this_turn(add(TARGET, stats.ATTACKS, 1, weapons=weapon("Throwin' Rocks"))),
)
BULLSTOMPER = heroic_general("Bullstomper")
BELLOWING_ROAR = Ability(
    "Bellowing Roar",
    ANY_COMBAT_PHASE,
    by=FRIENDLY,
    declare=Pick(FOE),
    effect=On(2, this_phase(add(TARGET, stats.HIT, -1))),
)

# Regiment abilities

FOE_CHOMPERS = Passive(
    "Foe-Chompers",
    whenever(
        stats.MODEL_SLAIN, ENEMY, Heal(D3, SLAYER), when=using(STUFF_EM) & SLAYER.is_(FRIENDLY)
    ),
)
EARTH_SHAKING_CHARGE = Ability(
    "Earth-Shaking Charge",
    ANY_CHARGE_PHASE,
    ONCE_PER_PHASE_ARMY,
    by=FRIENDLY & CHARGED_THIS_PHASE,
    effect=Each(FOE, On(3, this_turn(flag(EACH, stats.STRIKE_LAST)))),
)

# Enhancements

MONSTROUSLY_TOUGH = Passive("Monstrously Tough", set_to(THIS, stats.HEALTH, 15))
EXTRA_BIG_BAG = Passive(
    "Extra-Big Bag",
    flag(THIS, BIG_BAG),
    summary="Your general can pick two enemy units for Stuff 'Em in Me Bag.",
)
FURIOUSLY_TERRITORIAL = Passive(
    "Furiously Territorial",
    add(THIS, stats.HIT, 1, against=ENEMY & contesting(OBJECTIVE & ~CONTROLLED)),
)
LANKY_GIT = Passive("Lanky Git", set_to(THIS, stats.CHARGE_DICE, 3))

# Warscrolls

STUFF_EM_IN_ME_BAG = Ability(
    STUFF_EM,
    ANY_COMBAT_PHASE,
    declare=(Pick(FOE), If(HAS_BIG_BAG, Pick(FOE & ~TARGET, up_to=True, as_=SECOND))),
    effect=Each(TARGET | SECOND, On(HEALTH_OF(EACH) * 2, SlayModel(EACH))),
    summary="Roll at least twice an enemy's Health on a D6 to slay one of its models. With "
    "Extra-Big Bag, your general can try this on two enemy units.",
)
TIMBER = Passive(
    "Timber!",
    whenever(
        stats.MODEL_SLAIN,
        THIS,
        PickPoint(3, roll_off=True),
        MortalDamage(D3, ENEMY & within(2, POINT)),
    ),
)

MANCRUSHER_GARGANT = Warscroll(
    "Mancrusher Gargant",
    move=8,
    health=12,
    save=5,
    control=10,
    keywords=("Monster", "Reinforcements"),
    base=(90, 52),
    weapons=(
        ranged("Throwin' Rocks", 12, 1, 5, 2, 2, D3),
        melee("Massive Club", 4, 4, 2, 1, 2),
        melee("'Eadbutt", 1, 4, 2, 2, 4),
        melee("Mighty Kick", 1, 4, 2, 2, D3),
    ),
    abilities=(STUFF_EM_IN_ME_BAG, TIMBER),
)

ARMY = Army(
    "Wallsmasher Stomp",
    faction="Sons of Behemat",
    alliance="Destruction",
    units=(general(MANCRUSHER_GARGANT), unit(MANCRUSHER_GARGANT), unit(MANCRUSHER_GARGANT)),
    battle_traits=(GRAB_THOSE_ROCKS_AND_CHUCK_EM, BULLSTOMPER, BELLOWING_ROAR),
    regiment_abilities=(FOE_CHOMPERS, EARTH_SHAKING_CHARGE),
    enhancements=(MONSTROUSLY_TOUGH, EXTRA_BIG_BAG, FURIOUSLY_TERRITORIAL, LANKY_GIT),
)

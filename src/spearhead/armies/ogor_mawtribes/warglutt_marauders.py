"""Warglutt Marauders (Ogor Mawtribes)."""

from spearhead.abilities import (
    ALLIED, CHARGED, D3, D6, EDGE, END_OF_ANY_TURN, END_OF_YOUR_TURN, FOE, FOUGHT, FRIENDLY,
    IN_COMBAT, MELEE, MODELS, NOT_IN_COMBAT, ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, OTHER,
    SET_UP_THIS_TURN, TARGET, THIS, UNDEPLOYED, UNIT, YOUR_COMBAT_PHASE, YOUR_HERO_PHASE, Ability,
    Army, Heal, HoldBack, MortalDamage, Move, On, OneOf, Option, Passive, Pick, RaiseDice,
    Warscroll, add, arrival, at, beyond, each_within, flag, general, kw, melee, named, stats,
    this_battle, this_turn, unit, visible_within, ward, whenever, wholly_within,
)  # fmt: skip
from spearhead.armies.ogor_mawtribes._common import FRESH_MEAT

# Battle traits

MORE_OGORS_MY_LORD = arrival("More Ogors, My Lord!", 3, each_within(1, EDGE) & beyond(6))
MORSELS = OneOf(
    Option(
        "Raw and Bloody Flesh", this_battle(add(THIS, stats.HIT, 1, weapons=MELEE, when=CHARGED))
    ),
    Option(
        "Exotic Giblets", this_battle(add(UNIT, stats.WARD_ROLL, -1, weapons=MELEE, against=THIS))
    ),
    Option("Steaming Brains", this_battle(add(THIS, stats.CONTROL_SCORE, 3))),
)
SCOFF_DOWN_FRESH_FLESH = Ability(
    "Scoff Down Fresh Flesh", END_OF_ANY_TURN, by=FRIENDLY & FOUGHT, when=FRESH_MEAT, effect=MORSELS
)
NOMADIC_WARRIORS = Passive(
    "Nomadic Warriors",
    at(
        stats.MUSTERED,
        HoldBack(UNDEPLOYED & named("Gluttons") & MODELS.equals(3)),
        HoldBack(UNDEPLOYED & named("Maulbeast Cavalry"), 1),
    ),
)

# Regiment abilities

BRUTISH_BARGING = Ability(
    "Brutish Barging",
    END_OF_YOUR_TURN,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & CHARGED),
    effect=Move(TARGET, 2 * D6, NOT_IN_COMBAT, avoids_combat=True),
)
BLINDING_DUST_CLOUDS = Passive(
    "Blinding Dust Clouds", add(UNIT, stats.HIT, -1, against=FRIENDLY & SET_UP_THIS_TURN)
)

# Enhancements

LUNGBURSTER = Passive(
    "Lungburster",
    whenever(stats.RUN_ROLL.after, FRIENDLY & wholly_within(9), RaiseDice(4), quiet=True),
)
DEATHCHEATER = Passive("Deathcheater", ward(THIS, 6, when=beyond(3, ALLIED & OTHER)))
GRISTLEGOBBLER = Ability(
    "Gristlegobbler",
    END_OF_ANY_TURN,
    ONCE_PER_BATTLE,
    when=IN_COMBAT,
    effect=(MortalDamage(D3, FOE), Heal(3, THIS)),
)
WALLWRECKER = Passive("Wallwrecker", flag(THIS, stats.PASSES_TERRAIN))

# Warscrolls

ROARING_WARLORD = Ability(
    "Roaring Warlord",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & visible_within(12)),
    effect=On(3, this_turn(add(TARGET, stats.CHARGE_ROLL, 1))),
)
WALL_OF_MEAT = Passive("Wall of Meat", add(THIS, stats.SAVE, 1, when=~CHARGED))
STOMPING_MARAUDERS = Passive("Stomping Marauders", add(THIS, stats.CONTROL_SCORE, 2, when=CHARGED))
SHOCK_AND_GORE = Ability(
    "Shock and Gore",
    YOUR_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    when=CHARGED,
    declare=Pick(FOE),
    effect=On(3, this_turn(add(TARGET, stats.WOUND, -1))),
)

TYRANT = Warscroll(
    "Tyrant",
    move=6,
    health=8,
    save=4,
    control=3,
    keywords=("Hero", "Infantry"),
    base=50,
    weapons=(melee("Tyrant's Meatcleavers", 4, 4, 2, 2, 3),),
    abilities=(ROARING_WARLORD,),
)
GLUTTONS = Warscroll(
    "Gluttons",
    move=6,
    health=4,
    save=5,
    control=2,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Glutton Weapons", 4, 4, 2, 1, 2),),
    abilities=(WALL_OF_MEAT,),
)
IRONGUTS = Warscroll(
    "Ironguts",
    move=6,
    health=4,
    save=4,
    control=2,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Irongut Weapon", 3, 4, 2, 2, 3),),
    abilities=(STOMPING_MARAUDERS,),
)
MAULBEAST_CAVALRY = Warscroll(
    "Maulbeast Cavalry",
    move=10,
    health=7,
    save=3,
    control=3,
    keywords=("Cavalry",),
    base=(90, 52),
    weapons=(
        melee("Gutbiter Weapons", 3, 4, 2, 2, 3),
        melee("Maulbeast's Horns and Fangs", 4, 4, 2, 1, 2, kw.COMPANION),
    ),
    abilities=(SHOCK_AND_GORE,),
)

ARMY = Army(
    "Warglutt Marauders",
    faction="Ogor Mawtribes",
    alliance="Destruction",
    units=(
        general(TYRANT),
        unit(GLUTTONS, 2),
        unit(GLUTTONS, 3),
        unit(IRONGUTS, 3),
        unit(MAULBEAST_CAVALRY),
        unit(MAULBEAST_CAVALRY),
    ),
    battle_traits=(MORE_OGORS_MY_LORD, SCOFF_DOWN_FRESH_FLESH, NOMADIC_WARRIORS),
    regiment_abilities=(BRUTISH_BARGING, BLINDING_DUST_CLOUDS),
    enhancements=(LUNGBURSTER, DEATHCHEATER, GRISTLEGOBBLER, WALLWRECKER),
)

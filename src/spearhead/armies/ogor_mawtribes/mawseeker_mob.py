"""Mawseeker Mob (Ogor Mawtribes)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ANY_HERO_PHASE, D3, D6, EACH, EDGE, END_OF_ANY_TURN, ENEMY,
    ENEMY_MOVEMENT_PHASE, FRIENDLY, GENERAL, IN_RESERVE, MELEE, NOT_IN_COMBAT, ON_TABLE,
    ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, ROLL, START_OF_FIRST_ROUND, START_OF_ROUND, TARGET, THIS,
    VISIBLE, YOUR_HERO_PHASE, YOUR_TURN, Ability, AdjustRoll, Afterwards, Army, Clear, First, Gain,
    Heal, If, InAnyOrder, Mark, May, Move, On, OneOf, Option, Passive, Phase, Pick, PickAll, Picked,
    RollDice, SetUp, Warscroll, add, at, beyond, from_round, general, held_back, in_combat_with,
    in_phase, keyword, kw, melee, must_use, opponent_declares, some, stats, the, this_turn, unit,
    until_your_turn, visible_to, visible_within, weapons_have, wholly_within, within, you_declare,
)  # fmt: skip
from spearhead.armies.ogor_mawtribes._common import FRESH_MEAT

CAULDRON, CONDUIT = Mark("Full cauldron", most=1), Mark("Conduit", most=1)
FULL = GENERAL.is_(CAULDRON.marked)
FILL, EMPTY = Gain(CAULDRON, to=GENERAL), Clear(CAULDRON, GENERAL)
RAVENOUS = Picked("ravenous", "a ravenous unit")


CASTER = the(
    "this unit (or, instead, a unit marked 'Conduit')", First(FRIENDLY & CONDUIT.marked | THIS)
)

# Battle traits

FRENZIED_HUNTERS = Ability(
    "Frenzied Hunters",
    START_OF_ROUND,
    ONCE_PER_BATTLE,
    by=IN_RESERVE,
    when=from_round(2),
    effect=SetUp(THIS, within(1, EDGE) & beyond(6)),
)
CHUCK_EM_IN_THE_POT = Ability(
    "Chuck 'Em in the Pot",
    END_OF_ANY_TURN,
    when=FRESH_MEAT & GENERAL.is_(ON_TABLE),
    effect=FILL,
    must=True,
)
WOT_NO_MEAT = Passive(
    "Wot? No Meat!?",
    at(stats.MUSTERED, Clear(CAULDRON), quiet=True),
    summary="Your general's cauldron starts the battle empty.",
)
FROM_OUT_THE_CAVERNS = held_back("From Out the Caverns", "Gorger Mawpack")

# Regiment abilities

DISH_TESTERS = Ability(
    "Dish Testers",
    ANY_COMBAT_PHASE,
    when=FULL,
    declare=Pick(FRIENDLY & wholly_within(12, GENERAL) & visible_to(GENERAL)),
    effect=(this_turn(add(TARGET, stats.HIT, 1, weapons=MELEE)), EMPTY),
)
EAGER_PROCURERS = Passive(
    "Eager Procurers", add(FRIENDLY & wholly_within(12, GENERAL), stats.MOVE, 2, when=~FULL)
)

# Enhancements

GENEROUS_PORTIONS = Ability(
    "Generous Portions",
    END_OF_ANY_TURN,
    when=FULL,
    effect=Heal(1, FRIENDLY & wholly_within(9) & VISIBLE),
)
DISGUSTING_EATER = Ability(
    "Disgusting Eater",
    opponent_declares(kw.CHARGE, by=ENEMY & visible_within(12)),
    ONCE_PER_BATTLE,
    effect=OneOf(
        Option("Subtract D3", AdjustRoll(D3, -1)),
        Option("Empty the cauldron", AdjustRoll(3, -1), Afterwards(EMPTY), when=FULL),
    ),
)
HUNGER_PANGS = Ability(
    "Hunger Pangs",
    ENEMY_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    when=some(FRIENDLY & NOT_IN_COMBAT),
    effect=(
        If(~FULL, PickAll(FRIENDLY & wholly_within(9), as_=RAVENOUS)),
        InAnyOrder(
            FRIENDLY & NOT_IN_COMBAT,
            If(
                EACH.is_(RAVENOUS),
                Move(EACH, D6, NOT_IN_COMBAT),
                otherwise=Move(EACH, D3, NOT_IN_COMBAT),
            ),
        ),
    ),
    summary='Your units that are not in combat each move D3", or D6" if they are near your '
    "general and the cauldron is empty.",
)
WELL_STOCKED_LARDER = Ability("Well-Stocked Larder", START_OF_FIRST_ROUND, effect=FILL)

# Warscrolls

RUST_MAW = Ability(
    "Rust-Maw",
    YOUR_HERO_PHASE,
    declare=(Pick(ENEMY & visible_within(12, CASTER)), RollDice(2 * D6, stats.CASTING)),
    effect=(
        Clear(CONDUIT),
        If(ROLL >= 6, until_your_turn(add(TARGET, stats.REND, -1, weapons=MELEE))),
    ),
)
BUTCHERS_CAULDRON = Ability(
    "Butcher's Cauldron",
    you_declare("Rust-Maw", by=THIS),
    when=FULL,
    effect=On(2, May(AdjustRoll(2)), dice=D3, otherwise=EMPTY),
)
A_TASTE_FOR_THE_ARCANE = Passive(
    "A Taste for the Arcane",
    weapons_have(
        THIS,
        kw.CRIT_TWO_HITS,
        weapons=MELEE,
        when=in_combat_with(ENEMY & (keyword("Wizard") | keyword("Priest"))),
    ),
)
BESTIAL_HUNGER = Passive(
    "Bestial Hunger",
    must_use(THIS, kw.CHARGE, when=YOUR_TURN & in_phase(Phase.CHARGE) & within(12, ENEMY)),
)
CONDUITS_OF_GUT_MAGIC = Ability(
    "Conduits of Gut Magic",
    ANY_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    when=~CONDUIT.marked,
    effect=Gain(CONDUIT, to=THIS),
    summary="The next time that Rust-Maw is cast, its range and sight are measured from this unit.",
)

BUTCHER = Warscroll(
    "Butcher",
    move=6,
    health=8,
    save=5,
    control=3,
    ward=6,
    keywords=("Hero", "Wizard", "Infantry"),
    base=50,
    weapons=(melee("Butcher's Tools", 4, 4, 2, 2, 3),),
    abilities=(RUST_MAW, BUTCHERS_CAULDRON),
)
CLEAVERS = Warscroll(
    "Cleavers",
    move=6,
    health=4,
    save=5,
    control=2,
    ward=6,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Cleaver's Tools", 4, 4, 2, 2, 3),),
    abilities=(A_TASTE_FOR_THE_ARCANE,),
)
GORGER_MAWPACK = Warscroll(
    "Gorger Mawpack",
    move=6,
    health=5,
    save=6,
    control=2,
    ward=6,
    keywords=("Infantry",),
    base=50,
    weapons=(melee("Clubs, Claws and Jaws", 5, 4, 2, 1, 2),),
    abilities=(BESTIAL_HUNGER,),
)
GUTSEERS = Warscroll(
    "Gutseers",
    move=6,
    health=4,
    save=5,
    control=2,
    ward=6,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Gutseers' Tools", 3, 4, 2, 2, 3),),
    abilities=(CONDUITS_OF_GUT_MAGIC,),
)

ARMY = Army(
    "Mawseeker Mob",
    faction="Ogor Mawtribes",
    alliance="Destruction",
    units=(general(BUTCHER), unit(CLEAVERS, 3), unit(GUTSEERS, 3), unit(GORGER_MAWPACK, 5)),
    battle_traits=(FRENZIED_HUNTERS, CHUCK_EM_IN_THE_POT, WOT_NO_MEAT, FROM_OUT_THE_CAVERNS),
    regiment_abilities=(DISH_TESTERS, EAGER_PROCURERS),
    enhancements=(GENEROUS_PORTIONS, DISGUSTING_EATER, HUNGER_PANGS, WELL_STOCKED_LARDER),
)

"""Skaven, 980 points: a Claw-horde."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ANY_TERRAIN, CAVALRY, CHARGED, COVER, D3, D6, DAMAGED, DEPLOYMENT_PHASE,
    DICE_TOTAL, END_OF_ANY_TURN, END_OF_YOUR_TURN, ENEMY, ENEMY_HERO_PHASE, EVERY_UNIT, FRIENDLY,
    FRIENDLY_PIECES, HERO, INFANTRY, MELEE, MONSTER, MOVED, NORMAL_MOVE, NOT_IN_COMBAT, OBJECTIVE,
    ON_TABLE, ONCE_PER_ROUND_ARMY, ONCE_PER_TURN_ARMY, OTHER, REPLACEABLE, SET_UP_THIS_TURN,
    START_OF_ROUND, TARGET, THAT, THIS, UNDEPLOYED, VISIBLE, WIZARD, YOUR_CHARGE_PHASE,
    YOUR_COMBAT_PHASE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, YOUR_SHOOTING_PHASE, Ability,
    Afterwards, Army, Clear, Composition, Gain, Heal, HoldBack, If, Mark, Models, MortalDamage,
    Passive, Pick, PieceKind, RemoveDie, Replace, Reserve, RollInstead, SetUp, SetUpPiece, Span,
    UseAbility, Warscroll, add, at, beyond, called, d3_mortal_on_2, flag, general, in_combat_range,
    keyword, kw, melee, named, pick_visible_enemy, ranged, reserved, retreats_unharmed, some, stats,
    this_turn, unit, until_your_turn, ward, weapon, whenever, wholly_within,
)  # fmt: skip
from spearhead.abilities.advanced.commands import as_command
from spearhead.abilities.advanced.magic import IS_MISCAST, CannotBeUnbound, as_spell
from spearhead.armies.matched_play._common import (
    HALF_STRENGTH, PRIMAL_ENERGY, PRIMAL_MANIFESTATIONS, commanded,
)  # fmt: skip
from spearhead.armies.skaven._common import SEETHING_SWARM

SKAVEN = FRIENDLY & keyword("Skaven")
VERMINUS, MOULDER = keyword("Verminus"), keyword("Moulder")

# Battle traits


GNAWHOLES = called("friendly Gnawhole", FRIENDLY_PIECES & named("Gnawhole"))
SPARE_GNAWHOLES = called(
    "Gnawhole",
    EVERY_UNIT & FRIENDLY & named("Gnawhole") & ~ON_TABLE,
    "(of your three) off the battlefield",
)


TOO_QUICK_TO_HIT_HIT = Passive(
    "Too Quick to Hit-hit", retreats_unharmed(SKAVEN & (INFANTRY | CAVALRY))
)
THE_LURKING_VERMINTIDE = Ability(
    "The Lurking Vermintide",
    DEPLOYMENT_PHASE,
    by=UNDEPLOYED & keyword("Skaven"),
    effect=Reserve(THIS),
    keywords=(kw.DEPLOY,),
)
GNAWHOLE_AMBUSH = Ability(
    "Gnawhole Ambush",
    YOUR_MOVEMENT_PHASE,
    by=reserved("in the tunnels below"),
    when=some(GNAWHOLES),
    effect=SetUp(THIS, wholly_within(6, GNAWHOLES) & beyond(9)),
)
SPLINTERS_OF_THE_VERMINDOOM = Ability(
    "Splinters of the Vermindoom",
    START_OF_ROUND,
    ONCE_PER_ROUND_ARMY,
    when=some(SPARE_GNAWHOLES),
    effect=SetUpPiece(SPARE_GNAWHOLES, beyond(9) & beyond(3, OBJECTIVE) & beyond(1, ANY_TERRAIN)),
    rules=(at(stats.MUSTERED, HoldBack(SPARE_GNAWHOLES, 2), quiet=True),),
)
ALWAYS_THREE_CLAWSTEPS_AHEAD = Ability(
    "Always Three Clawsteps Ahead",
    ENEMY_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    by=SKAVEN & ~MONSTER,
    when=NOT_IN_COMBAT & ~SET_UP_THIS_TURN,
    effect=UseAbility(NORMAL_MOVE, must=True),
)

# Battle formation: Claw-horde

CLAW_PICKED = Ability(
    "Claw-picked",
    YOUR_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & VERMINUS & CHARGED, 3, up_to=True),
    effect=this_turn(add(TARGET, stats.REND, 1, weapons=MELEE)),
)

# Lore of Ruin

LORE_OF_RUIN = (
    as_spell(
        6,
        Ability(
            "Skitterleap",
            YOUR_HERO_PHASE,
            by=SKAVEN & WIZARD,
            declare=Pick(SKAVEN & HERO & wholly_within(13) & VISIBLE),
            effect=SetUp(TARGET, beyond(9)),
            keywords=(kw.UNLIMITED,),
        ),
    ),
    as_spell(
        6,
        Ability(
            "Warpgale",
            YOUR_HERO_PHASE,
            by=SKAVEN & WIZARD,
            declare=pick_visible_enemy(18),
            effect=this_turn(flag(TARGET, stats.STRIKE_LAST)),
        ),
    ),
    as_spell(
        6,
        Ability(
            "Wither",
            YOUR_HERO_PHASE,
            by=SKAVEN & WIZARD,
            declare=pick_visible_enemy(13),
            effect=MortalDamage(D3),
        ),
    ),
)

# Enhancements

SHORT_TEMPERED = Passive(
    "Short-tempered",
    add(SKAVEN & wholly_within(13), stats.RUN_ROLL, 1),
    add(SKAVEN & wholly_within(13), stats.CHARGE_ROLL, 1),
)
FOULHIDE = Ability("Foulhide", END_OF_ANY_TURN, effect=Heal(D3, THIS))

# Warscrolls

WARPSTONE = Mark("warpstone shards", 1, Span.PHASE, internal=True)


THIRTEEN = If(
    DICE_TOTAL.equals(13),
    CannotBeUnbound(),
    Afterwards(MortalDamage(D3, THIS)),
    otherwise=RemoveDie(),
)
WARPSTONE_SHARDS = Ability(
    "Warpstone Shards",
    YOUR_HERO_PHASE,
    effect=Gain(WARPSTONE, to=THIS),
    rules=(
        whenever(
            stats.CASTING.before,
            THIS,
            RollInstead(3 * D6, fixed=True),
            when=WARPSTONE.marked,
            quiet=True,
        ),
        whenever(
            stats.CASTING.rolled,
            THIS,
            Clear(WARPSTONE, THIS),
            If(~IS_MISCAST, THIRTEEN),
            when=WARPSTONE.marked,
        ),
    ),
)
CORNERED_RAT = Passive(
    "Cornered Rat", add(THIS, stats.ATTACKS, 3, weapons=weapon("Warpforged Halberd"), when=DAMAGED)
)
CRUEL_COMMANDER = Ability(
    "Cruel Commander",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & ~HERO & VERMINUS & INFANTRY & wholly_within(13)),
    effect=(MortalDamage(1), until_your_turn(add(TARGET, stats.CONTROL_SCORE, 5))),
)
LORD_OF_FLESH_GRAFTING = Ability(
    "Lord of Flesh-grafting",
    END_OF_ANY_TURN,
    declare=Pick(FRIENDLY & OTHER & MOULDER & wholly_within(13)),
    effect=Heal(3),
)
TYRANNICAL_PACKMASTER = Ability(
    "Tyrannical Packmaster",
    YOUR_CHARGE_PHASE,
    declare=Pick(FRIENDLY & OTHER & MOULDER & in_combat_range()),
    effect=this_turn(add(TARGET, stats.CHARGE_ROLL, 1)),
)
ELITE_BODYGUARD = Passive("Elite Bodyguard", ward(SKAVEN & INFANTRY & HERO & in_combat_range(), 5))
WARPSTONE_SNIPERS = Ability(
    "Warpstone Snipers",
    YOUR_SHOOTING_PHASE,
    when=~MOVED & ~SET_UP_THIS_TURN,
    effect=this_turn(add(THIS, stats.RANGE, 6, weapons=weapon("Warplock Jezzail"))),
)
UNLEASHED_WARP_FURY = Ability(
    "Unleashed Warp-fury",
    ANY_COMBAT_PHASE,
    effect=(MortalDamage(D3, THIS), this_turn(add(THIS, stats.ATTACKS, 1, weapons=MELEE))),
)
VOLATILE_GROUND = Passive(
    "Volatile Ground",
    whenever(
        stats.HAS_CROSSED, ENEMY & ~keyword("Manifestation"), d3_mortal_on_2(THAT), against=THIS
    ),
)
TUNNELS_THROUGH_REALITY = Ability(
    "Tunnels Through Reality",
    YOUR_MOVEMENT_PHASE,
    when=some(GNAWHOLES & OTHER),
    declare=Pick(SKAVEN & NOT_IN_COMBAT & wholly_within(6)),
    effect=SetUp(TARGET, wholly_within(6, GNAWHOLES & OTHER) & beyond(9)),
)
THE_ENDLESS_VERMINTIDE = as_command(
    Ability(
        "The Endless Vermintide",
        END_OF_YOUR_TURN,
        ONCE_PER_TURN_ARMY,
        declare=Pick(REPLACEABLE & ~HERO & keyword("Skaven") & INFANTRY),
        effect=Replace(TARGET, wholly_within(6, GNAWHOLES) & beyond(3), HALF_STRENGTH),
    )
)

_FACTION = ("Chaos", "Skaven")
_FULL_COMMAND = (kw.CHAMPION, kw.STANDARD_BEARER, kw.MUSICIAN)

GREY_SEER = Warscroll(
    "Grey Seer",
    move=6,
    health=5,
    save=6,
    control=2,
    keywords=(kw.HERO, kw.WIZARD, "Wizard (1)", kw.INFANTRY, *_FACTION, "Masterclan"),
    base=32,
    weapons=(melee("Warpstone Staff", 3, 4, 4, 1, D3),),
    abilities=(WARPSTONE_SHARDS,),
)
CLAWLORD = Warscroll(
    "Clawlord on Gnaw-beast",
    move=9,
    health=7,
    save=4,
    control=2,
    keywords=(kw.HERO, kw.CAVALRY, *_FACTION, "Verminus"),
    base=(75, 42),
    weapons=(
        ranged("Ratling Pistol", 10, D6, 3, 3, 1, 1, kw.CRIT_AUTO_WOUND, kw.SHOOT_IN_COMBAT),
        melee("Warpforged Halberd", 5, 3, 4, 1, 2),
        melee("Gnaw-beast's Chisel Fangs", 4, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(CORNERED_RAT, CRUEL_COMMANDER, SHORT_TEMPERED, FOULHIDE),
)
MASTER_MOULDER = Warscroll(
    "Master Moulder",
    move=6,
    health=5,
    save=6,
    control=2,
    keywords=(kw.HERO, kw.INFANTRY, *_FACTION, "Moulder"),
    base=32,
    weapons=(
        ranged("Warpsyringe Pistol", 10, D6, 4, 2, 2, 1, kw.SHOOT_IN_COMBAT),
        melee("Arsenal of Mutation", 4, 3, 4, 1, 1, kw.CRIT_TWO_HITS),
    ),
    abilities=(LORD_OF_FLESH_GRAFTING, TYRANNICAL_PACKMASTER),
)
CLANRATS = Warscroll(
    "Clanrats",
    move=6,
    health=1,
    save=5,
    control=1,
    keywords=(kw.INFANTRY, *_FACTION, "Verminus"),
    base=25,
    weapons=(melee("Rusty Weapon", 2, 4, 5, 0, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(SEETHING_SWARM,),
)
STORMVERMIN = Warscroll(
    "Stormvermin",
    move=6,
    health=1,
    save=4,
    control=1,
    keywords=(kw.INFANTRY, *_FACTION, "Verminus"),
    base=28.5,
    weapons=(melee("Stormvermin Weapons", 3, 3, 4, 1, 1, kw.ANTI_CHARGE),),
    abilities=(ELITE_BODYGUARD,),
)
WARPLOCK_JEZZAILS = Warscroll(
    "Warplock Jezzails",
    move=6,
    health=2,
    save=4,
    control=1,
    keywords=(kw.INFANTRY, *_FACTION, "Skryre"),
    base=(60, 35),
    weapons=(
        ranged("Warplock Jezzail", 18, 2, 4, 3, 2, 2, kw.CRIT_AUTO_WOUND),
        melee("Rusty Knives", 2, 4, 5, 0, 1),
    ),
    abilities=(WARPSTONE_SNIPERS,),
)
RAT_OGORS = Warscroll(
    "Rat Ogors",
    move=6,
    health=4,
    save=5,
    control=1,
    keywords=(kw.INFANTRY, *_FACTION, "Moulder"),
    base=50,
    weapons=(
        ranged("Warpfire Gun", 10, 2 * D6, 2, 4, 2, 1, kw.SHOOT_IN_COMBAT),
        melee("Claws, Blades and Fangs", 5, 4, 3, 1, 2),
    ),
    abilities=(UNLEASHED_WARP_FURY,),
)
GNAWHOLE = Warscroll(
    "Gnawhole",
    kind=PieceKind.FACTION_TERRAIN,
    move=0,
    health=6,
    save=4,
    control=0,
    keywords=("Faction Terrain", *_FACTION),
    base=100,
    weapons=(),
    terrain_abilities=(COVER,),
    abilities=(VOLATILE_GROUND, TUNNELS_THROUGH_REALITY, THE_ENDLESS_VERMINTIDE),
)

ARMY = Army(
    "Skaven 1000",
    faction="Skaven",
    alliance="Chaos",
    units=(
        general(GREY_SEER),
        commanded(CLANRATS, 20, *_FULL_COMMAND),
        commanded(WARPLOCK_JEZZAILS, 3, kw.CHAMPION),
        unit(CLAWLORD),
        commanded(STORMVERMIN, 10, *_FULL_COMMAND),
        commanded(CLANRATS, 20, *_FULL_COMMAND),
        unit(MASTER_MOULDER),
        unit(RAT_OGORS, Models(2, ("Claws, Blades and Fangs",)), 1),
        *[unit(GNAWHOLE)] * 3,
        *PRIMAL_MANIFESTATIONS,
    ),
    battle_traits=(
        TOO_QUICK_TO_HIT_HIT,
        THE_LURKING_VERMINTIDE,
        GNAWHOLE_AMBUSH,
        SPLINTERS_OF_THE_VERMINDOOM,
        ALWAYS_THREE_CLAWSTEPS_AHEAD,
        CLAW_PICKED,
        *LORE_OF_RUIN,
        *PRIMAL_ENERGY,
    ),
    composition=Composition(980, 1000, ((0, 1, 2), (3, 4, 5), (6, 7))),
)

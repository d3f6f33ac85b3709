"""Stormcast Eternals, 970 points: a Thunderhead Host."""

from spearhead.abilities import (
    ALLIED, ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, CAVALRY, CHARGED, COVER, D3, DAMAGE_IS_MORTAL,
    DEPLOYMENT_PHASE, EACH, ENEMY, ENEMY_ANYWHERE, FOE, FRIENDLY, FRIENDLY_TERRITORY, HERO,
    IN_RESERVE, INFANTRY, MANIFESTATION, MELEE, MODELS, MONSTER, NOT_IN_COMBAT, OBJECTIVE, ON_TABLE,
    ONCE_PER_BATTLE, ONCE_PER_BATTLE_ARMY, ONCE_PER_TURN_ARMY, PRIEST, REPLACEABLE, ROLL,
    STARTING_MODELS, TARGET, THIS, UNDEPLOYED, UNIT, VISIBLE, WIZARD, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, Ability, Army, Closest, Composition, Each, Gain, Heal, If, Mark, Models,
    MortalDamage, On, Passive, Pick, PickAll, PieceKind, Repeat, Replace, Reserve, SetUp, Span,
    Successes, Warscroll, add, after_retreating, after_running, beyond, contested_by, contesting,
    count, d3_mortal_on_2, flag, gains_keyword, general, in_combat_with, inside, keyword, kw, melee,
    pick_visible_enemy, ranged, repels, reserved, set_to, some, stats, this_battle, this_round,
    this_turn, unit, until_your_turn, using, visible_within, ward, weapon, wholly_inside,
    wholly_within, within,
)  # fmt: skip
from spearhead.abilities.advanced.commands import as_command
from spearhead.abilities.advanced.magic import as_prayer, as_spell
from spearhead.armies.matched_play._common import (
    HALF_STRENGTH, PRIMAL_ENERGY, PRIMAL_MANIFESTATIONS, commanded,
)  # fmt: skip

STORMCAST = FRIENDLY & keyword("Stormcast Eternals")
WARRIOR_CHAMBER = keyword("Warrior Chamber")

# Battle traits

FINEST_HOUR = Mark("had its finest hour", 1)
DESCENDED = Mark("came down with the storm", 1, Span.TURN, internal=True)

THE_CELESTIAL_REALM = Ability(
    "The Celestial Realm",
    DEPLOYMENT_PHASE,
    by=UNDEPLOYED & keyword("Stormcast Eternals"),
    when=count(STORMCAST) > count(IN_RESERVE & keyword("Stormcast Eternals")),
    effect=Reserve(THIS),
    keywords=(kw.DEPLOY,),
)
SCIONS_OF_THE_STORM = Ability(
    "Scions of the Storm",
    YOUR_MOVEMENT_PHASE,
    by=reserved("in the Celestial Realm"),
    effect=(SetUp(THIS, beyond(9)), Gain(DESCENDED, to=THIS & ON_TABLE)),
)
THEIR_FINEST_HOUR = Ability(
    "Their Finest Hour",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    by=STORMCAST,
    when=~FINEST_HOUR.marked,
    declare=Gain(FINEST_HOUR, to=THIS),
    effect=this_turn(add(THIS, stats.WOUND, 1, weapons=MELEE), add(THIS, stats.SAVE, 1)),
)
HEAVENS_SENT = as_command(
    Ability(
        "Heavens-sent",
        YOUR_MOVEMENT_PHASE,
        ONCE_PER_BATTLE,
        declare=Pick(
            REPLACEABLE
            & keyword("Stormcast Eternals")
            & ~keyword("Unique")
            & (INFANTRY | CAVALRY)
            & (STARTING_MODELS >= 2)
        ),
        effect=Replace(TARGET, beyond(9), HALF_STRENGTH),
    )
)

# Battle formation: Thunderhead Host

SYNCHRONISED_STRIKES = Passive(
    "Synchronised Strikes",
    add(
        FRIENDLY
        & WARRIOR_CHAMBER
        & wholly_within(
            12,
            ALLIED & keyword("Stormcast Eternals") & ~HERO & ~keyword("Beast") & ~WARRIOR_CHAMBER,
        ),
        stats.HIT,
        1,
        weapons=MELEE,
    ),
)

# Lore of the Storm

BLASTED = Mark("picked for Lightning Blast", 1, Span.TURN, internal=True)


LORE_OF_THE_STORM = (
    as_spell(
        5,
        Ability(
            "Lightning Blast",
            YOUR_HERO_PHASE,
            by=STORMCAST & WIZARD,
            declare=(Pick(Closest(ENEMY & ~BLASTED.marked & VISIBLE)), Gain(BLASTED, to=TARGET)),
            effect=MortalDamage(D3),
            keywords=(kw.UNLIMITED,),
        ),
    ),
    as_spell(
        7,
        Ability(
            "Starfall",
            YOUR_HERO_PHASE,
            by=STORMCAST & WIZARD,
            declare=Pick(ENEMY & (INFANTRY | CAVALRY) & visible_within(18)),
            effect=until_your_turn(add(TARGET, stats.CHARGE_DICE, -1)),
        ),
    ),
    as_spell(
        6,
        Ability(
            "Thundershock",
            YOUR_HERO_PHASE,
            by=STORMCAST & WIZARD,
            declare=pick_visible_enemy(12),
            effect=until_your_turn(add(TARGET, stats.WOUND, -1)),
        ),
    ),
)

# Prayers of the Stormhosts

_FAITHFUL = STORMCAST & wholly_within(12) & VISIBLE

PRAYERS_OF_THE_STORMHOSTS = (
    as_prayer(
        6,
        Ability(
            "Bless Weapons",
            YOUR_HERO_PHASE,
            by=STORMCAST & PRIEST,
            declare=Pick(_FAITHFUL & INFANTRY),
            effect=(
                If(ROLL >= 12, PickAll(_FAITHFUL)),
                until_your_turn(add(TARGET, stats.ATTACKS, 1, weapons=MELEE)),
            ),
        ),
    ),
    as_prayer(
        4,
        Ability(
            "Translocation",
            YOUR_HERO_PHASE,
            by=STORMCAST & PRIEST,
            declare=Pick(_FAITHFUL),
            effect=(
                SetUp(TARGET, beyond(9)),
                If(ROLL >= 8, this_round(add(UNIT, stats.HIT, -1, against=TARGET))),
            ),
        ),
    ),
    as_prayer(
        4,
        Ability(
            "Healing Storm",
            YOUR_HERO_PHASE,
            by=STORMCAST & PRIEST,
            declare=Pick(_FAITHFUL),
            effect=If(ROLL >= 8, Heal(D3, _FAITHFUL), otherwise=Heal(D3)),
            keywords=(kw.UNLIMITED,),
        ),
    ),
)

# Enhancements

MIRRORSHIELD = Passive("Mirrorshield", set_to(THIS, stats.SHOT_WITHIN, 9))
STAUNCH_DEFENDER = Passive(
    "Staunch Defender",
    add(
        STORMCAST & contesting(OBJECTIVE & inside(FRIENDLY_TERRITORY) & contested_by(THIS)),
        stats.CONTROL_SCORE,
        3,
    ),
)

# Warscrolls


INDOMITABLE_LORESEEKERS = Passive(
    "Indomitable Loreseekers",
    add(THIS, stats.CASTING, 1, when=using(kw.SUMMON)),
    add(THIS, stats.BANISHMENT, 1),
    repels(THIS, MANIFESTATION),
    ward(THIS, 4, against=MANIFESTATION, when=DAMAGE_IS_MORTAL),
)
STALWART_DEFENDERS = Passive(
    "Stalwart Defenders",
    add(
        THIS, stats.CONTROL_SCORE, 3, when=contesting(OBJECTIVE & wholly_inside(FRIENDLY_TERRITORY))
    ),
)
LIGHTNING_STRIKES = Passive(
    "Lightning Strikes",
    add(
        THIS, stats.DAMAGE, 1, weapons=weapon("Celestial Greatsword"), against=ENEMY & (MODELS >= 5)
    ),
)
BRACE_FOR_IMPACT = Ability(
    "Brace for Impact",
    ANY_CHARGE_PHASE,
    declare=Pick(FOE & CHARGED),
    effect=Repeat(Successes(MODELS(THIS), 6), this_turn(flag(TARGET, stats.STRIKE_LAST))),
)
BLAZING_IMPACT = Ability(
    "Blazing Impact",
    YOUR_MOVEMENT_PHASE,
    when=DESCENDED.marked,
    declare=Pick(ENEMY & within(10), 3, up_to=True),
    effect=Each(TARGET, d3_mortal_on_2(EACH)),
)
HOLD_THE_SHIELDWALL = Ability(
    "Hold the Shieldwall",
    ANY_COMBAT_PHASE,
    when=~CHARGED & in_combat_with(ENEMY & CHARGED),
    effect=On(4, this_turn(flag(THIS, stats.STRIKE_FIRST))),
)
HUNTED = ENEMY & keyword("Hunted")
STAR_MARKED = Passive(
    "Star-marked",
    add(THIS, stats.MOVE, 2, when=some(HUNTED)),
    add(THIS, stats.HIT, 1, against=HUNTED),
)
ASTRAL_COMPASS = Ability(
    "Astral Compass",
    DEPLOYMENT_PHASE,
    ONCE_PER_BATTLE_ARMY,
    declare=Pick(ENEMY_ANYWHERE),
    effect=this_battle(gains_keyword(TARGET, "Hunted")),
    anywhere=True,
)
VANGUARD_CHAMBER = Ability(
    "Vanguard Chamber",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    effect=this_turn(
        after_running(THIS, kw.SHOOT, kw.CHARGE), after_retreating(THIS, kw.SHOOT, kw.CHARGE)
    ),
)
STEP_INTO_THE_STORM = Ability(
    "Step Into the Storm",
    YOUR_MOVEMENT_PHASE,
    declare=Pick(STORMCAST & ~MONSTER & NOT_IN_COMBAT & wholly_within(6)),
    effect=SetUp(TARGET, beyond(9)),
)

_FACTION = ("Order", "Stormcast Eternals")
_WARRIORS = (kw.INFANTRY, *_FACTION, "Warrior Chamber")

KNIGHT_ARCANUM = Warscroll(
    "Knight-Arcanum",
    move=5,
    health=6,
    save=3,
    control=2,
    keywords=(kw.HERO, kw.WIZARD, "Wizard (1)", *_WARRIORS),
    base=40,
    weapons=(melee("Valedictor's Stave", 3, 3, 3, 1, D3, kw.anti("Manifestation")),),
    abilities=(INDOMITABLE_LORESEEKERS, MIRRORSHIELD),
)
LORD_RELICTOR = Warscroll(
    "Lord-Relictor",
    move=5,
    health=6,
    save=3,
    control=2,
    keywords=(kw.HERO, kw.PRIEST, "Priest (1)", *_WARRIORS),
    base=40,
    weapons=(melee("Relic Hammer", 4, 3, 3, 1, 2, kw.CRIT_AUTO_WOUND),),
    abilities=(Passive("Mortis Priest", add(THIS, stats.CHANTING, 1)), STAUNCH_DEFENDER),
)
LIBERATORS = Warscroll(
    "Liberators",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=_WARRIORS,
    base=40,
    weapons=(
        melee("Warhammer", 2, 3, 3, 1, 1, kw.CRIT_MORTAL),
        melee("Grandhammer", 2, 3, 3, 1, 2, kw.CRIT_MORTAL),
    ),
    abilities=(STALWART_DEFENDERS,),
)
VANQUISHERS = Warscroll(
    "Vanquishers",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=_WARRIORS,
    base=40,
    weapons=(melee("Celestial Greatsword", 2, 3, 3, 1, 1, kw.anti(kw.INFANTRY)),),
    abilities=(LIGHTNING_STRIKES,),
)
ANNIHILATORS = Warscroll(
    "Annihilators",
    move=4,
    health=3,
    save=2,
    control=1,
    keywords=_WARRIORS,
    base=40,
    weapons=(melee("Meteoric Hammer", 3, 3, 3, 1, 2),),
    abilities=(BRACE_FOR_IMPACT, BLAZING_IMPACT),
)
VINDICTORS = Warscroll(
    "Vindictors",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=_WARRIORS,
    base=40,
    weapons=(melee("Stormspear", 2, 3, 3, 1, 1, kw.ANTI_CHARGE),),
    abilities=(HOLD_THE_SHIELDWALL,),
)
VANGUARD_HUNTERS = Warscroll(
    "Vanguard-Hunters",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=(kw.INFANTRY, *_FACTION, "Vanguard Chamber"),
    base=40,
    weapons=(
        ranged("Boltstorm Pistol", 10, 2, 4, 4, 1, 1, kw.SHOOT_IN_COMBAT),
        melee("Stormwrought Weapon", 2, 3, 3, 1, 1),
    ),
    abilities=(STAR_MARKED, ASTRAL_COMPASS, VANGUARD_CHAMBER),
)
STORMREACH_PORTAL = Warscroll(
    "Stormreach Portal",
    kind=PieceKind.FACTION_TERRAIN,
    move=0,
    health=12,
    save=4,
    control=0,
    keywords=("Faction Terrain", *_FACTION),
    base=100,
    weapons=(),
    terrain_abilities=(COVER, kw.IMPASSABLE),
    abilities=(STEP_INTO_THE_STORM,),
)

ARMY = Army(
    "Stormcast 1000",
    faction="Stormcast Eternals",
    alliance="Order",
    units=(
        general(KNIGHT_ARCANUM),
        unit(
            LIBERATORS,
            Models(1, ("Warhammer",), name=kw.CHAMPION),
            Models(2, ("Grandhammer",)),
            Models(7, ("Warhammer",)),
        ),
        commanded(VANQUISHERS, 5, kw.CHAMPION, kw.STANDARD_BEARER, kw.MUSICIAN),
        commanded(ANNIHILATORS, 3, kw.CHAMPION),
        unit(LORD_RELICTOR),
        commanded(VINDICTORS, 10, kw.CHAMPION, kw.STANDARD_BEARER, kw.STANDARD_BEARER),
        commanded(VANGUARD_HUNTERS, 5, kw.CHAMPION, kw.STANDARD_BEARER),
        unit(STORMREACH_PORTAL),
        *PRIMAL_MANIFESTATIONS,
    ),
    battle_traits=(
        THE_CELESTIAL_REALM,
        SCIONS_OF_THE_STORM,
        THEIR_FINEST_HOUR,
        HEAVENS_SENT,
        SYNCHRONISED_STRIKES,
        *LORE_OF_THE_STORM,
        *PRAYERS_OF_THE_STORMHOSTS,
        *PRIMAL_ENERGY,
    ),
    composition=Composition(970, 1000, ((0, 1, 2, 3), (4, 5))),
)

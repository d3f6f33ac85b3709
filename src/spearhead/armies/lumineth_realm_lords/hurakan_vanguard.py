"""Hurakan Vanguard (Lumineth Realm-Lords)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, ANY_HERO_PHASE, ANY_MOVEMENT_PHASE, ANY_SHOOTING_PHASE, CAVALRY,
    CHARGED, D3, D6, DEPLOYMENT_PHASE, EACH, EDGE, END_OF_YOUR_TURN, ENEMY, ENEMY_HERO_PHASE,
    FRIENDLY, FRIENDLY_DECLARER, FRIENDLY_TERRITORY, INFANTRY, LARGE_TERRAIN, NOT_IN_COMBAT,
    ONCE_PER_BATTLE_ARMY, ONCE_PER_TURN_ARMY, OTHER, ROUND, TARGET, THIS, UNIT, YOUR_HERO_PHASE,
    Ability, Army, Clear, Clockwise, CloserTo, Did, Each, Gain, If, Mark, MortalDamage, Move, On,
    Passive, Pick, PickAll, Picked, SetUp, Span, Successes, Told, Warscroll, add, after_retreating,
    beyond, called, cast, flag, for_that_ability, general, in_combat_range, in_combat_with, inside,
    kw, melee, must_end_moves, only_if, pick_visible_friend, ranged, retreats_unharmed, shoots_from,
    some, stats, subtract, suffered, the, this_battle, this_turn, unit, using, ward, whenever,
    wholly_within, within, you_declare,
)  # fmt: skip

RIDE_THE_HURRICANE = "Ride the Hurricane"
GUSTS = Mark("Hurricanes ridden", span=Span.ROUND, internal=True, words="gusts")
DOWNWIND = Picked("downwind", "the downwind edge")


HOME_TERRAIN = LARGE_TERRAIN & inside(FRIENDLY_TERRITORY)
LEEWARD = Mark("Leeward", most=1)
LEEWARD_EDGE = the("the leeward edge", EDGE & LEEWARD.marked)
WIND_BLOWS = some(called("leeward edge", LEEWARD_EDGE))
BLOW = Told(
    "the target becomes the leeward edge",
    Each(EDGE, If(EACH.is_(TARGET), Gain(LEEWARD, to=EACH), otherwise=Clear(LEEWARD, EACH))),
)
VEER = Told(
    "the next edge clockwise becomes the leeward edge",
    PickAll(Clockwise(LEEWARD_EDGE)),
    BLOW,
)


# Battle traits

GALE_FORCE = Ability(
    "Gale Force",
    you_declare(kw.ATTACK),
    ONCE_PER_TURN_ARMY,
    by=FRIENDLY_DECLARER,
    declare=Pick(LEEWARD_EDGE, as_=DOWNWIND),
    effect=for_that_ability(add(THIS, stats.HIT, 1, against=ENEMY & CloserTo(DOWNWIND, than=THIS))),
    keywords=(RIDE_THE_HURRICANE,),
    summary="+1 to hit an enemy that is nearer the leeward edge than the attacker is, before "
    "the wind turns.",
)
PULLED_BY_THE_WINDS = Ability(
    "Pulled by the Winds",
    ANY_MOVEMENT_PHASE,
    ONCE_PER_TURN_ARMY,
    when=WIND_BLOWS,
    declare=Pick(FRIENDLY & NOT_IN_COMBAT),
    effect=Move(TARGET, D6, CloserTo(LEEWARD_EDGE) & NOT_IN_COMBAT),
    keywords=(RIDE_THE_HURRICANE,),
)
STORM_BREWING = Ability(
    "Storm Brewing",
    DEPLOYMENT_PHASE,
    declare=Pick(EDGE),
    effect=(
        BLOW,
        this_battle(whenever(stats.RESOLVED, None, VEER, about=RIDE_THE_HURRICANE)),
    ),
)

# Regiment abilities

LIFTED_DEBRIS = Ability(
    "Lifted Debris",
    YOUR_HERO_PHASE,
    declare=Pick(ENEMY & CloserTo(LEEWARD_EDGE, than=HOME_TERRAIN)),
    effect=MortalDamage(Successes(ROUND, 3)),
    keywords=(RIDE_THE_HURRICANE,),
)
ROARING_HEADWIND = Ability(
    "Roaring Headwind",
    ENEMY_HERO_PHASE,
    ONCE_PER_BATTLE_ARMY,
    declare=Pick(ENEMY),
    effect=this_turn(must_end_moves(TARGET, CloserTo(LEEWARD_EDGE), when=using(kw.MOVE))),
)

# Enhancements

WIND_WHISPERER = Ability(
    "Wind Whisperer",
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE_ARMY,
    when=WIND_BLOWS,
    declare=Pick(EDGE),
    effect=BLOW,
)
GUARDIANS = OTHER & INFANTRY & in_combat_range()
TEMPLE_GUARDIANS = Passive(
    "Temple Guardians", ward(FRIENDLY & GUARDIANS, 5), ward(THIS, 5, when=some(ALLIED & GUARDIANS))
)
CURVED_SHOTS = Passive("Curved Shots", shoots_from(THIS, LEEWARD_EDGE))
SCATTERED_TO_THE_WINDS = Passive(
    "Scattered to the Winds",
    whenever(stats.DECLARING, None, Gain(GUSTS), about=RIDE_THE_HURRICANE),
    subtract(ENEMY & within(6), stats.CONTROL_SCORE, GUSTS.yours),
)

# Warscrolls

GUIDE_THE_GUSTS = Ability(
    "Guide the Gusts",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=cast(
        6, this_turn(after_retreating(TARGET, kw.SHOOT, kw.CHARGE), retreats_unharmed(TARGET))
    ),
)
HURRICANE_WINDS = Ability(
    "Hurricane Winds",
    ANY_SHOOTING_PHASE,
    declare=Pick(ENEMY & suffered(Did.DAMAGED, ranged=True)),
    effect=On(3, this_turn(flag(TARGET, stats.STRIKE_LAST))),
)
EYE_OF_THE_STORM = Passive(
    "Eye of the Storm", add(UNIT, stats.HIT, -1, against=FRIENDLY & wholly_within(6))
)
LEAP_INTO_THE_STORM = Ability(
    "Leap into the Storm",
    END_OF_YOUR_TURN,
    when=NOT_IN_COMBAT & WIND_BLOWS,
    effect=SetUp(THIS, wholly_within(3, LEEWARD_EDGE) & beyond(6)),
    keywords=(RIDE_THE_HURRICANE,),
)
WALL_OF_BLADES = Ability(
    "Wall of Blades",
    ANY_COMBAT_PHASE,
    when=~CHARGED & in_combat_with(ENEMY & CHARGED),
    effect=On(
        3,
        this_turn(flag(THIS, stats.STRIKE_FIRST)),
        plus=only_if(1, in_combat_with(ENEMY & CAVALRY & CHARGED)),
    ),
)

HURAKAN_WINDMAGE = Warscroll(
    "Hurakan Windmage",
    move=12,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Wizard", "Infantry", "Fly"),
    base=(60, 35),
    weapons=(ranged("Windblast Vortex", 12, 1, 2, 3, 2, D3), melee("Aspiragillum", 3, 3, 4, 1, D3)),
    abilities=(GUIDE_THE_GUSTS,),
)
HURAKAN_SPIRIT_OF_THE_WIND = Warscroll(
    "Hurakan Spirit of the Wind",
    move=18,
    health=8,
    save=4,
    control=5,
    ward=5,
    keywords=("Monster", "Fly"),
    base=60,
    weapons=(
        ranged("Bow of the Wind's Vengeance", 15, 4, 2, 3, 2, 2),
        melee("Swirling Shards", 6, 2, 4, 0, 1),
    ),
    abilities=(HURRICANE_WINDS, EYE_OF_THE_STORM),
)
HURAKAN_WINDCHARGERS = Warscroll(
    "Hurakan Windchargers",
    move=14,
    health=3,
    save=4,
    control=1,
    keywords=("Cavalry",),
    base=(60, 35),
    weapons=(
        ranged("Windcharger Bow", 12, 3, 3, 4, 1, 1),
        melee("Windcharger Blade", 1, 4, 4, 0, 1),
        melee("Treerunner's Claws", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(LEAP_INTO_THE_STORM,),
)
VANARI_AURALAN_WARDENS = Warscroll(
    "Vanari Auralan Wardens",
    move=6,
    health=1,
    save=4,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(melee("Warden Pike and Blade", 2, 3, 4, 0, 1, kw.ANTI_CHARGE, kw.CRIT_MORTAL),),
    abilities=(WALL_OF_BLADES,),
)

ARMY = Army(
    "Hurakan Vanguard",
    faction="Lumineth Realm-Lords",
    alliance="Order",
    units=(
        general(HURAKAN_WINDMAGE),
        unit(HURAKAN_WINDCHARGERS, 5),
        unit(VANARI_AURALAN_WARDENS, 10),
        unit(HURAKAN_SPIRIT_OF_THE_WIND),
    ),
    battle_traits=(GALE_FORCE, PULLED_BY_THE_WINDS, STORM_BREWING),
    regiment_abilities=(LIFTED_DEBRIS, ROARING_HEADWIND),
    enhancements=(WIND_WHISPERER, TEMPLE_GUARDIANS, CURVED_SHOTS, SCATTERED_TO_THE_WINDS),
)

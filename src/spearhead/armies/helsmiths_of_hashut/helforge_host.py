"""Helforge Host (Helsmiths of Hashut)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, ANY_HERO_PHASE, D3, DEPLOYMENT_PHASE, EACH, ENEMY, FRIENDLY, INFANTRY,
    MODELS, ONCE_PER_BATTLE, ONCE_PER_TURN, ONCE_PER_TURN_ARMY, RANGED, ROUND, TARGET, THIS,
    VISIBLE, YOUR_HERO_PHASE, YOUR_SHOOTING_PHASE, Ability, Army, Clear, Did, Each, Gain, Greater,
    InAnyOrder, Mark, MortalDamage, Move, On, Owned, Passive, Pick, Picked, Repeat, ReturnModels,
    SoleTargetOf, Spend, Warscroll, add, being, beyond, cannot_use, critical_on, flag, flagged,
    general, in_round, kw, melee, named, only_if, pick_visible_enemy, ranged, stats, suffered,
    this_battle, this_turn, unit, until_your_turn, used, ward, wholly_within, within,
)  # fmt: skip

POINTS = Mark("Daemonic Power", most=3)
GONG_CARRIER = Mark("Gong Carrier", most=1, token=True)
EMPOWERED = stats.Stat("counts as having at least 1 Daemonic Power")
BYSTANDERS = Picked("bystanders", "the further targets")


POWER = Owned("Daemonic Power", Greater(POINTS.on, only_if(1, flagged(EMPOWERED))))
IN_REACH = being(
    'wholly within 6" of this unit (3" more for each of its points)',
    wholly_within(POINTS.on(THIS) * 3 + 6),
)

# Battle traits

HARNESS_DAEMONIC_POWER = Ability(
    "Harness Daemonic Power",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    effect=(
        Clear(POINTS),
        Repeat(ROUND + 1, Pick(FRIENDLY & (POINTS.on < 3), up_to=True), Gain(POINTS, 1, TARGET)),
    ),
    must=True,
    first=True,
    summary="Take back all your Daemonic Power points, then share out new ones among your "
    "units: 1 more than the round number, and at most 3 to a unit.",
)

# Regiment abilities

GRINDING_ADVANCE = Ability(
    "Grinding Advance",
    DEPLOYMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & named("Infernal Cohort with Hashutite Spears"), 2, up_to=True),
    effect=(
        InAnyOrder(TARGET, Move(EACH, 3)),
        this_battle(cannot_use(TARGET, kw.CHARGE, when=in_round(1))),
    ),
)
SUPPRESSIVE_BOMBARDMENT = Ability(
    "Suppressive Bombardment",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_TURN,
    declare=Pick(
        ENEMY & INFANTRY & suffered(Did.DAMAGED, ALLIED & named("Tormentor Bombard"), ranged=True)
    ),
    effect=until_your_turn(add(TARGET, stats.CHARGE_DICE, -1)),
)

# Enhancements

SCROLL_OF_PETRIFICATION = Ability(
    "Scroll of Petrification",
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(ward(THIS, 2), cannot_use(THIS), flag(THIS, stats.NO_FRIENDLY_PICKS)),
)
CHALICE_OF_DARKNESS = Ability(
    "Chalice of Darkness",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_BATTLE,
    declare=pick_visible_enemy(12),
    effect=MortalDamage(D3),
)
TALISMAN_OF_OBSIDIAN = Passive("Talisman of Obsidian", flag(THIS, stats.IGNORES_FIRST_DAMAGE))
AMULET_OF_BURNING_HATE = Ability(
    "Amulet of Burning Hate",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_turn(critical_on(THIS, 5)),
)

# Warscrolls

BLACK_HEARTED_CONQUEROR = Passive(
    "Black-Hearted Conqueror",
    flag(FRIENDLY & IN_REACH & VISIBLE, EMPOWERED, when=POINTS.on(THIS) >= 1),
    summary="While this unit has Daemonic Power points, your units near it count as having at "
    "least 1.",
)
DAEMONIC_STRENGTH = Passive(
    "Daemonic Strength", add(THIS, stats.MOVE, POWER), add(THIS, stats.ATTACKS, POWER)
)
CALCULATED_TRAJECTORY = Passive(
    "Calculated Trajectory",
    add(THIS, stats.HIT, 1, weapons=RANGED, against=ENEMY & beyond(12, THIS) & (MODELS >= 5)),
)
RUINOUS_BOMBARDMENT = Ability(
    "Ruinous Bombardment",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_TURN_ARMY,
    when=used(kw.SHOOT),
    declare=Pick(ENEMY & SoleTargetOf(THIS)),
    effect=(
        Pick(ENEMY & ~TARGET & within(6, TARGET), POWER(THIS), up_to=True, as_=BYSTANDERS),
        Each(TARGET | BYSTANDERS, On(3, this_turn(add(EACH, stats.CONTROL_SCORE, -3)))),
    ),
    summary="After this unit aims all its shots at one enemy, that enemy and others near it may"
    " lose 3 from their control scores.",
)
STRIKE_THE_GONGS = Ability(
    "Strike the Gongs",
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE,
    declare=Spend(GONG_CARRIER, of=THIS),
    effect=ReturnModels(D3, THIS),
)
DAEMONIC_RESILIENCE = Passive(
    "Daemonic Resilience",
    ward(THIS, 6, when=POWER.equals(1)),
    ward(THIS, 5, when=POWER >= 2),
    flag(THIS, stats.IGNORES_FIRST_DAMAGE, when=POWER.equals(3)),
)

WAR_DESPOT = Warscroll(
    "War Despot",
    move=4,
    health=6,
    save=3,
    control=2,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Daemonflame Glaive", 5, 3, 3, 1, 2, kw.CRIT_MORTAL),),
    abilities=(BLACK_HEARTED_CONQUEROR,),
)
DOMINATOR_ENGINE = Warscroll(
    "Dominator Engine with Immolation Cannons",
    move=6,
    health=10,
    save=2,
    control=2,
    keywords=("War Machine", "Reinforcements"),
    base=80,
    weapons=(
        ranged("Immolation Cannons", 8, 5, 2, 4, 1, D3, kw.SHOOT_IN_COMBAT),
        melee("Horns and Pummelling Strikes", 3, 4, 3, 1, D3),
    ),
    abilities=(DAEMONIC_STRENGTH,),
)
TORMENTOR_BOMBARD = Warscroll(
    "Tormentor Bombard",
    move=4,
    health=8,
    save=3,
    control=2,
    keywords=("War Machine",),
    base=100,
    weapons=(
        ranged(
            "Torrent of Ruinous Energy", 30, 4, 3, 3, 1, D3, kw.anti("Cavalry"), kw.anti("Infantry")
        ),
        melee("Artillerist Weapons", 3, 4, 4, 0, 1),
    ),
    abilities=(CALCULATED_TRAJECTORY, RUINOUS_BOMBARDMENT),
)
INFERNAL_COHORT = Warscroll(
    "Infernal Cohort with Hashutite Spears",
    move=4,
    health=1,
    save=3,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(melee("Hashutite Spear", 2, 3, 4, 0, 1, kw.ANTI_CHARGE),),
    abilities=(STRIKE_THE_GONGS, DAEMONIC_RESILIENCE),
)

ARMY = Army(
    "Helforge Host",
    faction="Helsmiths of Hashut",
    alliance="Chaos",
    units=(
        general(WAR_DESPOT),
        unit(DOMINATOR_ENGINE),
        unit(TORMENTOR_BOMBARD),
        unit(INFERNAL_COHORT, 5),
        unit(INFERNAL_COHORT, 5, tokens={"Gong Carrier": 1}),
    ),
    battle_traits=(HARNESS_DAEMONIC_POWER,),
    regiment_abilities=(GRINDING_ADVANCE, SUPPRESSIVE_BOMBARDMENT),
    enhancements=(
        SCROLL_OF_PETRIFICATION,
        CHALICE_OF_DARKNESS,
        TALISMAN_OF_OBSIDIAN,
        AMULET_OF_BURNING_HATE,
    ),
)

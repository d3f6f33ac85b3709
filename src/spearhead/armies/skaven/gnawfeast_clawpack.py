"""Gnawfeast Clawpack (Skaven)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CORNER, D3, D6, DAMAGED, DECLARED_TARGET, DEPLOYMENT_PHASE, ENEMY, FRIENDLY,
    IN_RESERVE, MELEE, MOVED, NOT_IN_COMBAT, ONCE_PER_BATTLE, PICKED_WEAPON, TARGET, THIS,
    UNDEPLOYED, YOUR_MOVEMENT_PHASE, YOUR_SHOOTING_PHASE, Ability, Army, Models, MortalDamage, On,
    Passive, Pick, PickWeapon, ReplaceElsewhere, Reserve, SetUp, Warscroll, add, beyond, general,
    in_combat_with, kw, melee, ranged, retreats_unharmed, set_to, stats, this_phase, unit, ward,
    weapon, weapons_have, wholly_within, you_declare,
)  # fmt: skip
from spearhead.armies.skaven._common import CLANRATS, GREY_SEER

# Battle traits

THE_LURKING_VERMINTIDE = Ability(
    "The Lurking Vermintide",
    DEPLOYMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(UNDEPLOYED),
    effect=Reserve(),
    keywords=(kw.DEPLOY,),
)
GNAWHOLE_AMBUSH = Ability(
    "Gnawhole Ambush",
    YOUR_MOVEMENT_PHASE,
    by=IN_RESERVE,
    effect=SetUp(THIS, wholly_within(6, CORNER) & beyond(9)),
    keywords=(kw.CORE,),
)

# Regiment abilities

WARPSTONE_LACED_BULLETS = Ability(
    "Warpstone-Laced Bullets",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_BATTLE,
    declare=(Pick(FRIENDLY), PickWeapon(ranged=True)),
    effect=this_phase(weapons_have(TARGET, kw.CRIT_MORTAL, weapons=PICKED_WEAPON)),
)
TOO_QUICK_TO_HIT_HIT = Passive("Too Quick to Hit-Hit", retreats_unharmed(FRIENDLY))

# Enhancements

WARPSTONE_CHARM = Passive("Warpstone Charm", add(ENEMY & in_combat_with(), stats.SAVE, -1))
SKRYRE_CONNECTIONS = Passive(
    "Skryre Connections", set_to(THIS, stats.ATTACKS, 2 * D6, weapons=weapon("Ratling Pistol"))
)
CLOAK_OF_STITCHED_VICTORIES = Passive("Cloak of Stitched Victories", ward(THIS, 5))
LEAD_THE_SEETHING_HORDE = Ability(
    "Lead the Seething Horde",
    you_declare("Call for Reinforcements"),
    when=DECLARED_TARGET.is_(FRIENDLY),
    effect=ReplaceElsewhere(wholly_within(13) & NOT_IN_COMBAT),
)

# Warscrolls

CORNERED_RAT = Passive(
    "Cornered Rat", add(THIS, stats.ATTACKS, 3, weapons=weapon("Warpforged Halberd"), when=DAMAGED)
)
MORE_MORE_WARP_ENERGY = Ability(
    "More-More Warp Energy!",
    you_declare(kw.SHOOT, by=THIS),
    when=~MOVED,
    effect=On(
        2,
        this_phase(set_to(THIS, stats.DAMAGE, 3, weapons=weapon("Warplock Musket"))),
        otherwise=MortalDamage(D3, THIS),
    ),
)
UNLEASHED_WARP_FURY = Ability(
    "Unleashed Warp-Fury",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=(MortalDamage(D3, THIS), this_phase(add(THIS, stats.ATTACKS, 1, weapons=MELEE))),
)

CLAWLORD = Warscroll(
    "Clawlord on Gnaw-beast",
    move=9,
    health=7,
    save=4,
    control=2,
    ward=6,
    keywords=("Hero", "Cavalry"),
    base=(75, 42),
    weapons=(
        ranged("Ratling Pistol", 10, D6, 3, 3, 1, 1, kw.CRIT_AUTO_WOUND, kw.SHOOT_IN_COMBAT),
        melee("Warpforged Halberd", 5, 3, 4, 1, 2),
        melee("Gnaw-beast's Chisel Fangs", 4, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(CORNERED_RAT,),
)
WARLOCK_ENGINEER = Warscroll(
    "Warlock Engineer",
    move=6,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(
        ranged("Warplock Musket", 24, 2, 3, 3, 2, D3, kw.CRIT_AUTO_WOUND),
        melee("Warpforged Dagger", 3, 4, 4, 0, 2),
    ),
    abilities=(MORE_MORE_WARP_ENERGY,),
)
RAT_OGORS = Warscroll(
    "Rat Ogors",
    move=6,
    health=4,
    save=5,
    control=1,
    keywords=("Infantry",),
    base=50,
    weapons=(
        ranged("Warpfire Gun", 10, 2 * D6, 2, 4, 2, 1, kw.SHOOT_IN_COMBAT),
        melee("Claws, Blades and Fangs", 5, 4, 3, 1, 2),
    ),
    abilities=(UNLEASHED_WARP_FURY,),
)

ARMY = Army(
    "Gnawfeast Clawpack",
    faction="Skaven",
    alliance="Chaos",
    units=(
        general(CLAWLORD),
        unit(GREY_SEER),
        unit(WARLOCK_ENGINEER),
        unit(CLANRATS, 10),
        unit(CLANRATS, 10),
        unit(RAT_OGORS, Models(2, weapons=("Claws, Blades and Fangs",)), 1),
    ),
    battle_traits=(THE_LURKING_VERMINTIDE, GNAWHOLE_AMBUSH),
    regiment_abilities=(WARPSTONE_LACED_BULLETS, TOO_QUICK_TO_HIT_HIT),
    enhancements=(
        WARPSTONE_CHARM,
        SKRYRE_CONNECTIONS,
        CLOAK_OF_STITCHED_VICTORIES,
        LEAD_THE_SEETHING_HORDE,
    ),
)

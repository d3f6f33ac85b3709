"""Tyrant's Bellow (Ogor Mawtribes)."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, ANY_MOVEMENT_PHASE, ANY_NUMBER, CHARGED, CHARGED_THIS_PHASE,
    D3, D6, DECLARED_TARGET, EACH, EDGE, ENEMY, FRIENDLY, GENERAL, IN_COMBAT, MOVED,
    ONCE_PER_BATTLE, ONCE_PER_PHASE, OTHER, RANGED, TARGET, THIS, UNIT, VICTIM, YOUR_HERO_PHASE,
    Ability, Army, Each, Heal, MortalDamage, On, Passive, Pick, Warscroll, add, arrival, beyond,
    general, held_back, in_combat_range, in_combat_with, kw, melee, named, opponent_declares,
    ranged, set_to, stats, this_phase, unit, until_your_turn, ward, weapon, wholly_within, within,
)  # fmt: skip

BEASTS = FRIENDLY & named("Ironblaster", "Mournfang Pack")

# Battle traits

ON_THE_MAWPATH = held_back(
    "On the Mawpath", "Ironblaster", "Mournfang Pack", one_of=("Ogor Gluttons",)
)
BELLOWING_ARRIVAL = arrival("Bellowing Arrival", 3, within(1, EDGE) & beyond(6), kw.CORE)

# Regiment abilities

PULVERISING_GIRTH = Ability(
    "Pulverising Girth",
    ANY_CHARGE_PHASE,
    ONCE_PER_PHASE,
    declare=Pick(FRIENDLY & IN_COMBAT & CHARGED_THIS_PHASE, ANY_NUMBER, up_to=True),
    effect=Each(
        TARGET, Pick(ENEMY & in_combat_with(EACH), as_=VICTIM), On(4, MortalDamage(1, VICTIM))
    ),
)
BRED_FOR_TOUGHNESS = Passive("Bred for Toughness", add(BEASTS, stats.HEALTH, 1))

# Enhancements

LONGSTRIDER = Passive("Longstrider", set_to(THIS, stats.MOVE, 8))
FLASK_OF_STONEHORN_BLOOD = Ability(
    "Flask of Stonehorn Blood",
    opponent_declares(kw.ATTACK),
    ONCE_PER_BATTLE,
    when=THIS.is_(DECLARED_TARGET),
    effect=this_phase(ward(THIS, 3)),
)
BLUBBERGRUB = Ability(
    "Blubbergrub",
    ANY_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(BEASTS & in_combat_range()),
    effect=Heal(D6),
)
BOOMING_ROAR = Ability(
    "Booming Roar",
    ANY_COMBAT_PHASE,
    effect=On(4, this_phase(add(ENEMY & within(9, GENERAL), stats.HIT, -1))),
)

# Warscrolls

BULLY_OF_THE_FIRST_DEGREE = Ability(
    "Bully of the First Degree",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=until_your_turn(add(TARGET, stats.CONTROL_SCORE, 3)),
)
RHINOX_CHARGE = Passive(
    "Rhinox Charge",
    set_to(THIS, stats.DAMAGE, 3, weapons=weapon("Rhinox's Sharp Horns"), when=CHARGED),
)
FIRING_FROM_THE_BELLY = Passive(
    "Firing from the Belly", add(THIS, stats.HIT, 1, weapons=RANGED, when=~MOVED)
)
DRIVEN_BY_HUNGER = Passive("Driven by Hunger", add(THIS, stats.CHARGE_ROLL, 1))
LINEBREAKERS = Passive("Linebreakers", add(UNIT, stats.WOUND, -1, weapons=RANGED, against=THIS))

TYRANT = Warscroll(
    "Tyrant",
    move=6,
    health=8,
    save=4,
    control=5,
    keywords=("Hero", "Infantry"),
    base=50,
    weapons=(
        ranged("Ogor Pistols", 10, 2, 4, 3, 1, D3, kw.SHOOT_IN_COMBAT),
        melee("Thundermace", 3, 4, 2, 2, 3),
        melee("Beastskewer Glaive", 2, 4, 2, 1, 2, kw.anti("Monster")),
    ),
    abilities=(BULLY_OF_THE_FIRST_DEGREE,),
)
IRONBLASTER = Warscroll(
    "Ironblaster",
    move=9,
    health=9,
    save=4,
    control=2,
    keywords=("War Machine",),
    base=(120, 92),
    weapons=(
        ranged("Ironblaster Cannon", 18, 2, 4, 2, 2, D3 + 3),
        melee("Clubber", 2, 4, 2, 0, 2),
        melee("Rhinox's Sharp Horns", 2, 4, 2, 1, D3, kw.COMPANION),
    ),
    abilities=(RHINOX_CHARGE,),
)
LEADBELCHERS = Warscroll(
    "Leadbelchers",
    move=6,
    health=4,
    save=5,
    control=2,
    keywords=("Infantry",),
    base=40,
    weapons=(
        ranged("Leadbelcher Gun", 15, D3, 4, 3, 1, 1),
        melee("Bludgeoning Blow", 2, 4, 2, 0, 2),
    ),
    abilities=(FIRING_FROM_THE_BELLY,),
)
OGOR_GLUTTONS = Warscroll(
    "Ogor Gluttons",
    move=6,
    health=4,
    save=5,
    control=2,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Ogor Weapons", 4, 4, 2, 1, 2),),
    abilities=(DRIVEN_BY_HUNGER,),
)
MOURNFANG_PACK = Warscroll(
    "Mournfang Pack",
    move=9,
    health=6,
    save=4,
    control=2,
    keywords=("Cavalry",),
    base=(90, 52),
    weapons=(
        melee("Culling Clubs and Hackers", 3, 4, 2, 1, 2),
        melee("Mournfang's Tusks", 4, 4, 2, 1, 2, kw.COMPANION),
    ),
    abilities=(LINEBREAKERS,),
)

ARMY = Army(
    "Tyrant's Bellow",
    faction="Ogor Mawtribes",
    alliance="Destruction",
    units=(
        general(TYRANT),
        unit(MOURNFANG_PACK, 2),
        unit(OGOR_GLUTTONS, 3),
        unit(OGOR_GLUTTONS, 3),
        unit(LEADBELCHERS, 4),
        unit(IRONBLASTER),
    ),
    battle_traits=(ON_THE_MAWPATH, BELLOWING_ARRIVAL),
    regiment_abilities=(PULVERISING_GIRTH, BRED_FOR_TOUGHNESS),
    enhancements=(LONGSTRIDER, FLASK_OF_STONEHORN_BLOOD, BLUBBERGRUB, BOOMING_ROAR),
)

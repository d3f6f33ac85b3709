"""Bitterbark Copse (Sylvaneth)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, D3, D6, END_OF_ANY_TURN, ENEMY, FOE, FOUGHT, FRIENDLY, MELEE, NOT_IN_COMBAT,
    OBJECTIVE, ONCE_PER_TURN, TARGET, TERRAIN, THIS, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability,
    Army, Gain, Heal, If, Mark, MortalDamage, On, OneOf, Option, Passive, Pick, ReturnModels, SetUp,
    Told, Warscroll, add, battle_damaged, beyond, cannot_use, cast, contested_by, contesting,
    each_within, flag, general, ignores, kw, melee, named, pick_visible_friend, ranged, stats,
    this_phase, unit, until_your_turn, ward, whenever, within,
)  # fmt: skip

SEED_SPENT = Mark("Seed of Rebirth used", most=1, words="used this before")
BY_TERRAIN = within(3, TERRAIN)


# Battle traits

STRIKE_AND_FADE = Ability(
    "Strike and Fade",
    END_OF_ANY_TURN,
    ONCE_PER_TURN,
    declare=Pick(FRIENDLY & FOUGHT & BY_TERRAIN),
    effect=On(2, SetUp(TARGET, each_within(3, TERRAIN) & beyond(6))),
)
LEY_LINES = Ability(
    "Ley Lines", END_OF_ANY_TURN, ONCE_PER_TURN, effect=Heal(1, FRIENDLY & BY_TERRAIN)
)

# Regiment abilities

VENGEFUL_SPIRITS_OF_THE_LAND = Ability(
    "Vengeful Spirits of the Land",
    END_OF_ANY_TURN,
    ONCE_PER_TURN,
    declare=Pick(ENEMY & contesting()),
    effect=On(4, MortalDamage(D3)),
)
WALKERS_OF_THE_HIDDEN_PATHS = Ability(
    "Walkers of the Hidden Paths",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_TURN,
    declare=Pick(FRIENDLY & BY_TERRAIN & NOT_IN_COMBAT),
    effect=(SetUp(TARGET, beyond(6)), this_phase(cannot_use(TARGET, kw.MOVE))),
)

# Enhancements

GNARLED_WARRIOR = Passive("Gnarled Warrior", ignores(THIS, stats.SAVE, negative_only=True))
TREESONG = Ability(
    "Treesong",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=cast(7, until_your_turn(add(TARGET, stats.REND, 1, weapons=MELEE))),
)
# Healing a unit that would be destroyed saves it.
SURVIVE = Told("it survives and ignores the remaining damage, then Heal (1) it", Heal(1, THIS))
SEED_OF_REBIRTH = Passive(
    "Seed of Rebirth",
    whenever(
        stats.WOULD_BE_DESTROYED,
        THIS,
        Gain(SEED_SPENT),
        On(3, SURVIVE),
        when=~SEED_SPENT.held,
    ),
)
REGROWTH = Ability(
    "Regrowth", YOUR_HERO_PHASE, declare=pick_visible_friend(18), effect=cast(5, Heal(D6))
)

# Warscrolls

VERDUROUS_HARMONY = Ability(
    "Verdurous Harmony",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(18),
    effect=cast(
        7, If(TARGET.is_(named("Tree-Revenants")), ReturnModels(D3), otherwise=ReturnModels(1))
    ),
)
GROUNDSHAKER = Ability(
    "Groundshaker",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE),
    effect=On(4, this_phase(flag(TARGET, stats.STRIKE_LAST))),
)
BATTLE_DAMAGED = battle_damaged("Massive Impaling Talons")
ENVOYS_OF_THE_EVERQUEEN = Passive(
    "Envoys of the Everqueen", ward(FRIENDLY & contesting(OBJECTIVE & contested_by(THIS)), 6)
)
MARTIAL_MEMORIES = Ability(
    "Martial Memories",
    ANY_COMBAT_PHASE,
    effect=OneOf(
        Option("Attack", this_phase(add(THIS, stats.HIT, 1))),
        Option("Defend", this_phase(add(THIS, stats.SAVE, 1))),
    ),
)

BRANCHWYCH = Warscroll(
    "Branchwych",
    move=6,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Greenwood Scythe and Bittergrub", 3, 3, 4, 1, D3),),
    abilities=(VERDUROUS_HARMONY,),
)
TREELORD = Warscroll(
    "Treelord",
    move=5,
    health=14,
    save=3,
    control=5,
    keywords=("Monster",),
    base=(105, 70),
    weapons=(
        ranged("Strangleroots", 10, 3, 3, 2, 1, 2, kw.SHOOT_IN_COMBAT),
        melee("Sweeping Blows", 5, 4, 2, 1, 2),
        melee("Massive Impaling Talons", 2, 4, 2, 2, 3),
    ),
    abilities=(GROUNDSHAKER, BATTLE_DAMAGED),
)
KURNOTH_HUNTERS = Warscroll(
    "Kurnoth Hunters",
    move=5,
    health=5,
    save=4,
    control=2,
    keywords=("Infantry",),
    base=50,
    weapons=(ranged("Kurnoth Greatbow", 18, 2, 3, 3, 1, 2), melee("Vicious Claws", 3, 3, 3, 0, 1)),
    abilities=(ENVOYS_OF_THE_EVERQUEEN,),
)
TREE_REVENANTS = Warscroll(
    "Tree-Revenants",
    move=6,
    health=2,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(melee("Enchanted Blade", 2, 3, 4, 1, 1),),
    abilities=(MARTIAL_MEMORIES,),
)

ARMY = Army(
    "Bitterbark Copse",
    faction="Sylvaneth",
    alliance="Order",
    units=(general(BRANCHWYCH), unit(TREELORD), unit(KURNOTH_HUNTERS, 3), unit(TREE_REVENANTS, 5)),
    battle_traits=(STRIKE_AND_FADE, LEY_LINES),
    regiment_abilities=(VENGEFUL_SPIRITS_OF_THE_LAND, WALKERS_OF_THE_HIDDEN_PATHS),
    enhancements=(GNARLED_WARRIOR, TREESONG, SEED_OF_REBIRTH, REGROWTH),
)

"""Cursed Shacklehorde (Nighthaunt)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, ANY_HERO_PHASE, CAVALRY, CHARGE_ROLLED, CONTROLLED, D3,
    END_OF_ANY_TURN, ENEMY, FOE, FRIENDLY, HERO, IN_COMBAT, IN_RESERVE, INFANTRY, MELEE, OBJECTIVE,
    ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, ROLL, ROUND, TARGET, THIS, VICTIM, YOUR_COMBAT_PHASE,
    YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, MortalDamage, On, OneOf, Option, Passive,
    Pick, Said, SetUp, UseAbility, Warscroll, add, beyond, contesting, flag, from_round, general,
    held_back, ignores, in_combat_range, in_combat_with, kw, melee, multiply, must_end_moves, named,
    only_if, pick_visible_enemy, ranged, stats, subtract, this_battle, this_turn, unit, using,
    wholly_within, within,
)  # fmt: skip

DEFENDING_REVENANTS = FRIENDLY & named("Bladegheist Revenants") & contesting(OBJECTIVE & CONTROLLED)
WEAK_CHARGE = Said(
    "it charges with an unmodified roll of 4 or less", using(kw.CHARGE) & (CHARGE_ROLLED < 5)
)

# Battle traits

ETHEREAL = Passive("Ethereal", ignores(FRIENDLY, stats.SAVE, negative_only=True))
SPECTRAL_PROCESSION = held_back(
    "Spectral Procession", one_of=("Bladegheist Revenants", "Dreadscythe Harridans")
)
CACKLING_ARRIVAL = Ability(
    "Cackling Arrival",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_TURN_ARMY,
    when=from_round(2),
    declare=Pick(IN_RESERVE),
    effect=SetUp(TARGET, beyond(6)),
)

# Regiment abilities

DISCORPORATE = Ability(
    "Discorporate",
    ANY_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY),
    effect=On(3, this_turn(add(TARGET, stats.SAVE, 1))),
)
MOUNTING_DREAD = Ability(
    "Mounting Dread",
    END_OF_ANY_TURN,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY),
    effect=On(2, this_turn(subtract(ENEMY & in_combat_with(TARGET), stats.CONTROL_SCORE, ROUND))),
)

# Enhancements

DEATHLY_POSSESSOR = Ability(
    "Deathly Possessor",
    ANY_COMBAT_PHASE,
    declare=(
        Pick(ENEMY & HERO & within(12)),
        Pick(ENEMY & ~TARGET & in_combat_range(TARGET), as_=VICTIM),
    ),
    effect=On(
        2,
        OneOf(
            Option("The Hero", MortalDamage(ROLL)), Option("The victim", MortalDamage(ROLL, VICTIM))
        ),
        dice=D3,
    ),
)
TALES_OF_HORROR = Ability(
    "Tales of Horror",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(ENEMY & (INFANTRY | CAVALRY) & within(6)),
    effect=this_battle(
        multiply(TARGET, stats.RETURNS_AS, 0.5, when=using("Call for Reinforcements"))
    ),
)
SPECTRAL_HOWL = Ability(
    "Spectral Howl",
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(ENEMY & within(12)),
    effect=this_turn(add(TARGET, stats.CHARGE_DICE, -1)),
)
UNHOLY_VISAGE = Ability(
    "Unholy Visage",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(6),
    effect=On(
        3, UseAbility(kw.RETREAT, TARGET, must=True), MortalDamage(2 * D3, TARGET & IN_COMBAT)
    ),
)

# Warscrolls

CAPTURED_SOUL_ENERGY = Ability(
    "Captured Soul Energy",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=On(3, this_turn(add(TARGET, stats.WOUND, 1, weapons=MELEE))),
)
ANOTHER_LINK_IN_THE_CHAIN = Ability(
    "Another Link in the Chain",
    YOUR_COMBAT_PHASE,
    effect=On(
        3,
        this_turn(add(FRIENDLY & wholly_within(12), stats.HIT, 1, weapons=MELEE)),
        plus=only_if(1, THIS.is_(wholly_within(12, ALLIED & named("Spirit Torment")))),
    ),
)
THRASHING_DESPERATION = Passive(
    "Thrashing Desperation",
    must_end_moves(ENEMY, beyond(0.5, DEFENDING_REVENANTS), when=WEAK_CHARGE),
    summary="While these Revenants contest an objective that you control, an enemy cannot reach"
    " them with an unmodified charge roll of 4 or less.",
)
HARROWING_SHRIEKS = Passive("Harrowing Shrieks", flag(FOE, stats.NO_HEALING))
PHANTASMAL_DISCORPORATION = Ability(
    "Phantasmal Discorporation", YOUR_MOVEMENT_PHASE, ONCE_PER_BATTLE, effect=SetUp(THIS, beyond(6))
)

SPIRIT_TORMENT = Warscroll(
    "Spirit Torment",
    move=8,
    health=5,
    save=5,
    control=2,
    ward=5,
    keywords=("Hero", "Infantry", "Fly"),
    base=40,
    weapons=(melee("Shacklegheist Chains", 5, 4, 3, 1, 2, kw.CRIT_AUTO_WOUND),),
    abilities=(CAPTURED_SOUL_ENERGY,),
)
CHAINGHASTS = Warscroll(
    "Chainghasts",
    move=8,
    health=3,
    save=6,
    control=2,
    ward=5,
    keywords=("Infantry", "Fly"),
    base=32,
    weapons=(
        ranged("Ghastflails", 12, 2, 4, 3, 2, 1, kw.CRIT_AUTO_WOUND),
        melee("Ghastflails", 2, 4, 3, 2, 1, kw.CRIT_AUTO_WOUND),
    ),
    abilities=(ANOTHER_LINK_IN_THE_CHAIN,),
)
BLADEGHEIST_REVENANTS = Warscroll(
    "Bladegheist Revenants",
    move=8,
    health=2,
    save=6,
    control=1,
    ward=5,
    keywords=("Infantry", "Fly"),
    base=32,
    weapons=(melee("Tomb Greatblade", 2, 3, 3, 1, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(THRASHING_DESPERATION,),
)
DREADSCYTHE_HARRIDANS = Warscroll(
    "Dreadscythe Harridans",
    move=8,
    health=2,
    save=6,
    control=1,
    ward=5,
    keywords=("Infantry", "Fly"),
    base=32,
    weapons=(melee("Scythed Limbs", 3, 4, 4, 1, 1, kw.CRIT_AUTO_WOUND),),
    abilities=(HARROWING_SHRIEKS,),
)
DREADBLADE_HARROWS = Warscroll(
    "Dreadblade Harrows",
    move=12,
    health=3,
    save=6,
    control=1,
    ward=5,
    keywords=("Cavalry", "Fly"),
    base=(60, 35),
    weapons=(
        melee("Dreadblade", 4, 4, 3, 1, 2, kw.CRIT_AUTO_WOUND),
        melee(
            "Ethereal Steed's Ghostly Hooves and Teeth",
            3,
            5,
            3,
            0,
            1,
            kw.CRIT_AUTO_WOUND,
            kw.COMPANION,
        ),
    ),
    abilities=(PHANTASMAL_DISCORPORATION,),
)

ARMY = Army(
    "Cursed Shacklehorde",
    faction="Nighthaunt",
    alliance="Death",
    units=(
        general(SPIRIT_TORMENT),
        unit(CHAINGHASTS, 2),
        unit(BLADEGHEIST_REVENANTS, 5),
        unit(BLADEGHEIST_REVENANTS, 5),
        unit(DREADSCYTHE_HARRIDANS, 5),
        unit(DREADSCYTHE_HARRIDANS, 5),
        unit(DREADBLADE_HARROWS, 2),
    ),
    battle_traits=(ETHEREAL, SPECTRAL_PROCESSION, CACKLING_ARRIVAL),
    regiment_abilities=(DISCORPORATE, MOUNTING_DREAD),
    enhancements=(DEATHLY_POSSESSOR, TALES_OF_HORROR, SPECTRAL_HOWL, UNHOLY_VISAGE),
)

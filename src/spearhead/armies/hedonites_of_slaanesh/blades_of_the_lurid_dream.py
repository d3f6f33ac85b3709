"""Blades of the Lurid Dream (Hedonites of Slaanesh)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CONTROL_OF, D3, EACH, ENEMY, ENEMY_SHOOTING_PHASE, FOE, FRIENDLY, MELEE,
    NORMAL_MOVE, ONCE_PER_BATTLE, ONCE_PER_TURN, ROLL, TARGET, THIS, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, YOUR_SHOOTING_PHASE, Ability, Army, Did, Each, Gain, Heal, Models,
    MortalDamage, On, Passive, Pick, RollDice, Successes, UseAbility, Warscroll, add,
    after_retreating, after_running, at, cast, flag, general, kw, may_reroll, melee, on_rolls,
    ranged, stats, suffered, this_phase, this_turn, unit, until_your_turn, ward, weapons_have,
    within,
)  # fmt: skip
from spearhead.armies.hedonites_of_slaanesh._temptation import DEPRAVITY, TEMPTATION_DICE, Tempt

# Battle traits

TEMPTATIONS_OF_SLAANESH = Passive(
    "Temptations of Slaanesh",
    at(stats.ROUND_BEGAN, Gain(TEMPTATION_DICE, 6)),
    *on_rolls((stats.HIT.rolled, stats.WOUND.rolled, stats.SAVE.rolled), ENEMY, Tempt()),
)
TANTALISING_TORMENT = Passive(
    "Tantalising Torment", after_running(FRIENDLY, kw.CHARGE, when=DEPRAVITY.yours >= 12)
)
SADISTIC_SPITE = Passive(
    "Sadistic Spite",
    weapons_have(FRIENDLY, kw.CRIT_MORTAL, weapons=MELEE, when=DEPRAVITY.yours >= 18),
)
OBLIVIOUS_INDULGENCE = Passive(
    "Oblivious Indulgence", ward(FRIENDLY, 5, when=DEPRAVITY.yours >= 24)
)

# Regiment abilities

UNPARALLELED_SPEED = Ability(
    "Unparalleled Speed",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    by=FRIENDLY,
    effect=this_phase(flag(THIS, stats.STRIKE_FIRST)),
)
LOCUS_OF_DIVERSION = Ability(
    "Locus of Diversion",
    YOUR_MOVEMENT_PHASE,
    by=FRIENDLY,
    effect=this_turn(after_retreating(THIS, kw.SHOOT, kw.CHARGE)),
)

# Enhancements

SCEPTRE_OF_DOMINATION = Ability(
    "Sceptre of Domination",
    ANY_COMBAT_PHASE,
    effect=Each(FOE, On(5, this_phase(flag(EACH, stats.STRIKE_LAST)))),
)
CACOPHONIC_CHOIR = Ability(
    "Cacophonic Choir",
    YOUR_HERO_PHASE,
    effect=cast(
        6,
        RollDice(name=stats.roll_named("cacophony")),
        MortalDamage(D3, ENEMY & within(6) & (CONTROL_OF < ROLL)),
    ),
)
PENDANT_OF_SLAANESH = Ability("Pendant of Slaanesh", YOUR_HERO_PHASE, effect=Heal(D3, THIS))
TWISTED_MIRROR = Ability(
    "Twisted Mirror",
    YOUR_SHOOTING_PHASE,
    ONCE_PER_TURN,
    declare=Pick(ENEMY & within(9)),
    effect=On(4, until_your_turn(add(TARGET, stats.SAVE, -1))),
)

# Warscrolls

VISION_OF_DAMNATION = Ability(
    "Vision of Damnation", YOUR_HERO_PHASE, effect=cast(6, Gain(DEPRAVITY, Successes(6, 4)))
)
UNRIVALLED_VELOCITY = Passive("Unrivalled Velocity", may_reroll(THIS, stats.CHARGE_ROLL))
SLAUGHTER_AT_ANY_COST = Ability(
    "Slaughter at Any Cost",
    ENEMY_SHOOTING_PHASE,
    when=suffered(Did.DAMAGED, by=None),
    effect=UseAbility(NORMAL_MOVE, must=True),
)
LIGHT_FOOTED_KILLERS = Passive("Light-Footed Killers", after_running(THIS, kw.SHOOT))

SHARDSPEAKER_OF_SLAANESH = Warscroll(
    "Shardspeaker of Slaanesh",
    move=6,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Haze Staff", 3, 3, 4, 1, D3),),
    abilities=(VISION_OF_DAMNATION,),
)
SLICKBLADE_SEEKERS = Warscroll(
    "Slickblade Seekers",
    move=12,
    health=4,
    save=5,
    control=1,
    keywords=("Cavalry", "Reinforcements"),
    base=(75, 42),
    weapons=(
        melee("Slickblade Glaive", 3, 3, 4, 1, 1, kw.CHARGE_DAMAGE),
        melee("Exalted Steed's Poisoned Tongue", 3, 3, 4, 0, 1, kw.COMPANION),
    ),
    abilities=(UNRIVALLED_VELOCITY,),
)
SLAANGOR_FIENDBLOODS = Warscroll(
    "Slaangor Fiendbloods",
    move=6,
    health=3,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=40,
    weapons=(
        melee("Razor-sharp Claws", 4, 4, 3, 1, 2),
        melee("Razor-sharp Claw and Gilded Weapon", 5, 4, 3, 1, 2),
    ),
    abilities=(SLAUGHTER_AT_ANY_COST,),
)
BLISSBARB_ARCHERS = Warscroll(
    "Blissbarb Archers",
    move=6,
    health=1,
    save=6,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(ranged("Blissbarb Bow", 18, 2, 3, 4, 1, 1), melee("Sybarite Blade", 1, 3, 4, 0, 1)),
    abilities=(LIGHT_FOOTED_KILLERS,),
)

ARMY = Army(
    "Blades of the Lurid Dream",
    faction="Hedonites of Slaanesh",
    alliance="Chaos",
    units=(
        general(SHARDSPEAKER_OF_SLAANESH),
        unit(
            BLISSBARB_ARCHERS,
            5,
            Models(1, weapons=("Sybarite Blade",), base=25, name="Blissbrew Homonculus"),
        ),
        unit(BLISSBARB_ARCHERS, 5),
        unit(SLICKBLADE_SEEKERS, 5),
        unit(
            SLAANGOR_FIENDBLOODS,
            Models(2, weapons=("Razor-sharp Claws",)),
            Models(1, weapons=("Razor-sharp Claw and Gilded Weapon",)),
        ),
    ),
    battle_traits=(
        TEMPTATIONS_OF_SLAANESH,
        TANTALISING_TORMENT,
        SADISTIC_SPITE,
        OBLIVIOUS_INDULGENCE,
    ),
    regiment_abilities=(UNPARALLELED_SPEED, LOCUS_OF_DIVERSION),
    enhancements=(SCEPTRE_OF_DOMINATION, CACOPHONIC_CHOIR, PENDANT_OF_SLAANESH, TWISTED_MIRROR),
)

"""The abilities on Stormcast warscrolls."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, CHARGED, DAMAGE_IS_MORTAL, DEPLOYMENT_PHASE, EACH, ENEMY,
    ENEMY_ANYWHERE, FOE, FRIENDLY_TERRITORY, MANIFESTATION, MODELS, OBJECTIVE, ONCE_PER_BATTLE_ARMY,
    ONCE_PER_TURN_ARMY, TARGET, THIS, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Each, On,
    Passive, Pick, Repeat, Successes, add, after_retreating, after_running, contesting,
    d3_mortal_on_2, flag, gains_keyword, in_combat_with, keyword, kw, repels, some, stats,
    this_battle, this_turn, using, ward, weapon, wholly_inside, within,
)  # fmt: skip
from spearhead.factions.declarations import ByOwner
from spearhead.factions.stormcast_eternals.battle_traits import DESCENDED

MORTIS_PRIEST = Passive("Mortis Priest", add(THIS, stats.CHANTING, 1))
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

WARSCROLLS: ByOwner = {
    "Knight-Arcanum": (INDOMITABLE_LORESEEKERS,),
    "Lord-Relictor": (MORTIS_PRIEST,),
    "Liberators": (STALWART_DEFENDERS,),
    "Vanquishers": (LIGHTNING_STRIKES,),
    "Annihilators": (BRACE_FOR_IMPACT, BLAZING_IMPACT),
    "Vindictors": (HOLD_THE_SHIELDWALL,),
    "Vanguard-Hunters": (STAR_MARKED, ASTRAL_COMPASS, VANGUARD_CHAMBER),
}

"""Skaven lores."""

from spearhead.abilities import (
    D3, HERO, TARGET, VISIBLE, WIZARD, YOUR_HERO_PHASE, Ability, MortalDamage, Pick, SetUp, beyond,
    flag, kw, pick_visible_enemy, stats, this_turn, wholly_within,
)  # fmt: skip
from spearhead.abilities.advanced.magic import as_spell
from spearhead.factions.declarations import ByOwner
from spearhead.factions.skaven.selectors import SKAVEN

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

LORES: ByOwner = {
    "Lore of Ruin": LORE_OF_RUIN,
}

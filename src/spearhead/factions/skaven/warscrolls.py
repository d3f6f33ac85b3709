"""The abilities on Skaven warscrolls."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, D3, D6, DAMAGED, DICE_TOTAL, END_OF_ANY_TURN, FRIENDLY, HERO, INFANTRY, MELEE,
    MOVED, OTHER, SET_UP_THIS_TURN, TARGET, THIS, YOUR_CHARGE_PHASE, YOUR_HERO_PHASE,
    YOUR_SHOOTING_PHASE, Ability, Afterwards, Clear, Gain, Heal, If, Mark, MortalDamage, Passive,
    Pick, RemoveDie, ReturnModels, RollInstead, Span, add, in_combat_range, stats, this_turn,
    until_your_turn, ward, weapon, whenever, wholly_within,
)  # fmt: skip
from spearhead.abilities.advanced.magic import IS_MISCAST, CannotBeUnbound
from spearhead.factions.declarations import ByOwner
from spearhead.factions.skaven.selectors import MOULDER, SKAVEN, VERMINUS

WARPSTONE = Mark(
    "warpstone shards", 1, Span.PHASE, internal=True, words="used this since its last spell"
)


THIRTEEN = If(
    DICE_TOTAL.equals(13),
    CannotBeUnbound(),
    Afterwards(MortalDamage(D3, THIS)),
    otherwise=RemoveDie(),
)
WARPSTONE_SHARDS = Ability(
    "Warpstone Shards",
    YOUR_HERO_PHASE,
    effect=Gain(WARPSTONE, to=THIS),
    rules=(
        whenever(
            stats.CASTING.before,
            THIS,
            RollInstead(3 * D6, fixed=True),
            when=WARPSTONE.marked,
            quiet=True,
        ),
        whenever(
            stats.CASTING.rolled,
            THIS,
            Clear(WARPSTONE, THIS),
            If(~IS_MISCAST, THIRTEEN),
            when=WARPSTONE.marked,
        ),
    ),
    summary="Cast the next spell with 3D6 and drop one dice. On a total of 13, keep all three: "
    "the spell cannot be unbound, but the caster is hurt.",
)
CORNERED_RAT = Passive(
    "Cornered Rat", add(THIS, stats.ATTACKS, 3, weapons=weapon("Warpforged Halberd"), when=DAMAGED)
)
CRUEL_COMMANDER = Ability(
    "Cruel Commander",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & ~HERO & VERMINUS & INFANTRY & wholly_within(13)),
    effect=(MortalDamage(1), until_your_turn(add(TARGET, stats.CONTROL_SCORE, 5))),
)
LORD_OF_FLESH_GRAFTING = Ability(
    "Lord of Flesh-grafting",
    END_OF_ANY_TURN,
    declare=Pick(FRIENDLY & OTHER & MOULDER & wholly_within(13)),
    effect=Heal(3),
)
TYRANNICAL_PACKMASTER = Ability(
    "Tyrannical Packmaster",
    YOUR_CHARGE_PHASE,
    declare=Pick(FRIENDLY & OTHER & MOULDER & in_combat_range()),
    effect=this_turn(add(TARGET, stats.CHARGE_ROLL, 1)),
)
ELITE_BODYGUARD = Passive("Elite Bodyguard", ward(SKAVEN & INFANTRY & HERO & in_combat_range(), 5))
WARPSTONE_SNIPERS = Ability(
    "Warpstone Snipers",
    YOUR_SHOOTING_PHASE,
    when=~MOVED & ~SET_UP_THIS_TURN,
    effect=this_turn(add(THIS, stats.RANGE, 6, weapons=weapon("Warplock Jezzail"))),
)
UNLEASHED_WARP_FURY = Ability(
    "Unleashed Warp-fury",
    ANY_COMBAT_PHASE,
    effect=(MortalDamage(D3, THIS), this_turn(add(THIS, stats.ATTACKS, 1, weapons=MELEE))),
)
SEETHING_SWARM = Ability("Seething Swarm", END_OF_ANY_TURN, effect=ReturnModels(D3, THIS))

WARSCROLLS: ByOwner = {
    "Grey Seer": (WARPSTONE_SHARDS,),
    "Clawlord on Gnaw-beast": (CORNERED_RAT, CRUEL_COMMANDER),
    "Master Moulder": (LORD_OF_FLESH_GRAFTING, TYRANNICAL_PACKMASTER),
    "Clanrats": (SEETHING_SWARM,),
    "Stormvermin": (ELITE_BODYGUARD,),
    "Warplock Jezzails": (WARPSTONE_SNIPERS,),
    "Rat Ogors": (UNLEASHED_WARP_FURY,),
}

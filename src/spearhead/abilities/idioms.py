"""Phrases that many armies repeat."""

from spearhead.abilities.conditions import VISIBLE, from_round, named
from spearhead.abilities.harm import MortalDamage
from spearhead.abilities.lasting import at
from spearhead.abilities.modifiers import set_to
from spearhead.abilities.moving import HoldBack, SetUp
from spearhead.abilities.picks import Pick
from spearhead.abilities.places import in_combat_with, visible_within, wholly_within
from spearhead.abilities.quantities import DAMAGE_ON, ROLL
from spearhead.abilities.rolling import On
from spearhead.abilities.selectors import ENEMY, FRIENDLY, IN_RESERVE, TARGET, THIS, UNDEPLOYED
from spearhead.abilities.timings import YOUR_MOVEMENT_PHASE
from spearhead.abilities.weapons import weapon
from spearhead.dice import D3
from spearhead.engine import stats
from spearhead.engine.ability import Ability, Passive
from spearhead.engine.language import Condition, Selector

FOE = ENEMY & in_combat_with(THIS)
"""An enemy unit in combat with this unit."""


def pick_visible_friend(inches: int) -> Pick:
    return Pick(FRIENDLY & wholly_within(inches) & VISIBLE)


def pick_visible_enemy(inches: int) -> Pick:
    return Pick(ENEMY & visible_within(inches))


def d3_mortal_on_2(to: Selector = TARGET) -> On:
    """Roll a D3: a 2 or 3 deals that much mortal damage."""
    return On(2, MortalDamage(ROLL, to), dice=D3)


def held_back(name: str, *whole: str, one_of: tuple[str, ...] = ()) -> Passive:
    """Every unit of the warscrolls `whole`, and one of each of `one_of`, starts in reserve."""
    steps = [HoldBack(UNDEPLOYED & named(warscroll)) for warscroll in whole]
    steps += [HoldBack(UNDEPLOYED & named(warscroll), 1) for warscroll in one_of]
    return Passive(name, at(stats.MUSTERED, *steps))


def arrival(
    name: str, first_round: int, where: Condition, *keywords: str, holds_back: str = ""
) -> Ability:
    """How a held-back unit comes on. `holds_back` is its warscroll, if no other trait names it."""
    return Ability(
        name,
        YOUR_MOVEMENT_PHASE,
        by=IN_RESERVE,
        when=from_round(first_round),
        effect=SetUp(THIS, where),
        keywords=keywords,
        rules=held_back(name, holds_back).rules if holds_back else (),
    )


def battle_damaged(weapon_name: str, attacks: int = 1) -> Passive:
    weakened = set_to(
        THIS, stats.ATTACKS, attacks, weapons=weapon(weapon_name), when=DAMAGE_ON >= 10
    )
    return Passive("Battle Damaged", weakened)

"""Words that more than one Ogor Mawtribes army needs."""

from spearhead.abilities import DESTROYED_THIS_TURN, ENEMY, EVERY_UNIT, Said, some

FRESH_MEAT = Said(
    "an enemy unit was destroyed this turn",
    some(EVERY_UNIT & ENEMY & DESTROYED_THIS_TURN),
    "no enemy unit was destroyed this turn",
)

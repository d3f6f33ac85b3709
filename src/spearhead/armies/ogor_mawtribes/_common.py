"""Words that more than one Ogor Mawtribes army needs."""

from spearhead.abilities import DESTROYED_THIS_TURN, ENEMY, EVERY_UNIT, Fact, some

FRESH_MEAT = Fact(
    "an enemy unit was destroyed this turn", some(EVERY_UNIT & ENEMY & DESTROYED_THIS_TURN).holds
)

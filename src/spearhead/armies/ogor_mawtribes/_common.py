"""Words that more than one Ogor Mawtribes army needs."""

from spearhead.abilities import DESTROYED_THIS_TURN, ENEMY_ANYWHERE, some

FRESH_MEAT = some(ENEMY_ANYWHERE & DESTROYED_THIS_TURN)

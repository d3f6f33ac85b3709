"""The units that Stormcast abilities speak of."""

from spearhead.abilities import FRIENDLY, keyword

STORMCAST = FRIENDLY & keyword("Stormcast Eternals")
WARRIOR_CHAMBER = keyword("Warrior Chamber")

"""The manifestation lores that any faction may take."""

from spearhead.abilities import FRIENDLY, VISIBLE, WIZARD, beyond, wholly_within
from spearhead.abilities.advanced.magic import as_spell
from spearhead.abilities.advanced.manifestations import summoning
from spearhead.factions.declarations import ByOwner

_CASTER = FRIENDLY & WIZARD
_NEAR_THE_CASTER = wholly_within(12) & VISIBLE & beyond(9)

PRIMAL_ENERGY = (
    as_spell(5, summoning("The Burning Head", _CASTER, _NEAR_THE_CASTER, "Summon Burning Head")),
    as_spell(6, summoning("Emerald Lifeswarm", _CASTER, _NEAR_THE_CASTER)),
    as_spell(7, summoning("Ravenak's Gnashing Jaws", _CASTER, _NEAR_THE_CASTER)),
)

LORES: ByOwner = {
    "Primal Energy": PRIMAL_ENERGY,
}

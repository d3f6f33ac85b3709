"""The units and terrain that Skaven abilities speak of."""

from spearhead.abilities import FRIENDLY, FRIENDLY_PIECES, called, keyword, named

SKAVEN = FRIENDLY & keyword("Skaven")
VERMINUS, MOULDER = keyword("Verminus"), keyword("Moulder")
GNAWHOLES = called("friendly Gnawhole", FRIENDLY_PIECES & named("Gnawhole"))

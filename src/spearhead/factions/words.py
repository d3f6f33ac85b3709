"""Words that several factions use."""

from spearhead.abilities import STARTING_MODELS, TARGET, Half, Tally

HALF_STRENGTH = Tally("half as many (rounded up)", Half(STARTING_MODELS(TARGET)))

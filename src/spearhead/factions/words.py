"""Words that several factions use."""

from spearhead.abilities import STARTING_MODELS, TARGET, Half, Tally

HALF_STRENGTH = Tally("half (rounding up) of its", Half(STARTING_MODELS(TARGET)))

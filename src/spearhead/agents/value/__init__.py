"""What a position between turns is worth, as learned from self-play."""

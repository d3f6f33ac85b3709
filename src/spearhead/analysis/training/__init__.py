"""Learns what a position is worth, from battles that the computer plays against itself."""

"""Flesh-Eater Courts."""

"""Modules that are off until the players choose them."""

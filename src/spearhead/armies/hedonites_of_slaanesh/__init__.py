"""Hedonites of Slaanesh."""

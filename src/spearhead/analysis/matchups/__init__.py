"""Armies played against each other many times, and the tables that come of it."""

"""Helsmiths of Hashut."""

"""Ogor Mawtribes."""

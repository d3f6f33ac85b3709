"""Nighthaunt."""

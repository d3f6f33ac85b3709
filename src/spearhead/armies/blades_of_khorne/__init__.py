"""Blades of Khorne."""

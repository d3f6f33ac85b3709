"""Ossiarch Bonereapers."""

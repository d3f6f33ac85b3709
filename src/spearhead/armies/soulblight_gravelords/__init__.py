"""Soulblight Gravelords."""

"""Lumineth Realm-Lords."""

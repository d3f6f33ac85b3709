"""Disciples of Tzeentch."""

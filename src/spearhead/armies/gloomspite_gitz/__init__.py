"""Gloomspite Gitz."""

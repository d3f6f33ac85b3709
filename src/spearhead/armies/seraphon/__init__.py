"""Seraphon."""

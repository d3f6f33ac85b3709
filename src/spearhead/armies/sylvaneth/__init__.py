"""Sylvaneth."""

"""Fyreslayers."""

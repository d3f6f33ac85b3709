"""Slaves to Darkness."""

"""Kharadron Overlords."""

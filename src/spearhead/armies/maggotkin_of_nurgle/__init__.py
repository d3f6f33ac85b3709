"""Maggotkin of Nurgle."""

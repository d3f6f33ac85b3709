"""Idoneth Deepkin."""

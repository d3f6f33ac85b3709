"""Daughters of Khaine."""

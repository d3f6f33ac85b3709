"""Stormcast Eternals."""

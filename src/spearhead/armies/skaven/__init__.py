"""Skaven."""

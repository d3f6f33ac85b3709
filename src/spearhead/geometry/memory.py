"""Keeps measurements on the groups and scenes that they were made on."""

from collections.abc import Hashable
from typing import TypeVar

Value = TypeVar("Value")

# A group that stands still through a long search is measured against very many others.
CAPACITY = 256


def remember(measured: dict[Hashable, object], key: Hashable, value: Value) -> Value:
    """Store a value and return it, forgetting everything else if the store is full."""
    if len(measured) >= CAPACITY:
        measured.clear()
    measured[key] = value
    return value

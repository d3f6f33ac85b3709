"""Keeps measurements on the groups and scenes that they were made on."""

from collections.abc import Hashable
from typing import Any, TypeVar

Value = TypeVar("Value")
Memory = dict[Hashable, Any]

# A group that stands still through a long search is measured against very many others.
CAPACITY = 256


def remember(measured: Memory, key: Hashable, value: Value) -> Value:
    """Store a value and return it, forgetting everything else if the store is full."""
    if len(measured) >= CAPACITY:
        measured.clear()
    measured[key] = value
    return value

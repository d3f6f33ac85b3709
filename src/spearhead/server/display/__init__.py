"""A battle as JSON, ready for the page to draw."""

from typing import Any

Json = dict[str, Any]

"""The hash of the text that each declaration was written from. None of the text is kept.

Each faction has them in a `sources.json`, which `scripts/record_sources.py` writes.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path


def sources_file(faction: str) -> Path:
    package = import_module(f"{__package__}.{faction.replace('-', '_')}")
    return Path(package.__path__[0]) / "sources.json"


@cache
def recorded(faction: str) -> Mapping[str, str]:
    """The hashes of a faction, by its id, each under its declaration's label."""
    path = sources_file(faction)
    return dict(json.loads(path.read_bytes())) if path.exists() else {}

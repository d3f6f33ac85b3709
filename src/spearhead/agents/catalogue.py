"""Finds a computer player by name."""

import inspect
import re
import sys
from importlib import import_module
from pathlib import Path

from spearhead.agents.base import Agent
from spearhead.agents.chance import RandomAgent
from spearhead.agents.gentle import GentleAgent
from spearhead.agents.greedy import GreedyAgent
from spearhead.agents.search import SearchAgent
from spearhead.errors import BadInputError

LEVELS = {"Easy": "random", "Gentle": "gentle", "Normal": "greedy", "Hard": "search"}
"""The levels that a person can play against, the easiest first, each with its agent's name."""

MOST_PLAYOUTS = 100_000

_CLASS = re.compile(r"(\w+(?:\.\w+)*):(\w+)")
_NAMES = "random, gentle, greedy, search, search:N or package.module:Class"


def make_agent(name: str, seed: int | None = None) -> Agent:
    """Build `random`, `gentle`, `greedy`, `search`, `search:N` or `package.module:Class`.

    The last of these imports and runs code, so never pass a name that came from a stranger.
    """
    kind, colon, budget = name.strip().partition(":")
    if kind.lower() == "search":
        return SearchAgent(_playouts(budget) if colon else None, seed)
    if kind.lower() == "random" and not colon:
        return RandomAgent(seed)
    if kind.lower() == "gentle" and not colon:
        return GentleAgent(seed)
    if kind.lower() == "greedy" and not colon:
        return GreedyAgent(seed)
    if found := _CLASS.fullmatch(name.strip()):
        return _build(_load(found[1], found[2]), name, seed)
    raise BadInputError(f"There is no agent {name!r}. Choose {_NAMES}.")


def _playouts(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,9}", text) and 1 <= int(text) <= MOST_PLAYOUTS:
        return int(text)
    raise BadInputError(
        f"In search:N, N is a number of play-outs from 1 to {MOST_PLAYOUTS:,}, not {text!r}."
    )


def _load(module_name: str, class_name: str) -> type:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)  # Last, so that a file here shadows nothing.
    try:
        module = import_module(module_name)
    except Exception as error:
        raise BadInputError(f"The module {module_name!r} cannot be loaded: {error}.") from error
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        raise BadInputError(f"The module {module_name!r} has no class {class_name!r}.")
    if not callable(getattr(found, "choose", None)):
        raise BadInputError(f"{class_name} is not an agent, as it has no method choose(view).")
    return found


def _build(kind: type, name: str, seed: int | None) -> Agent:
    try:
        agent: Agent = kind(seed=seed) if "seed" in inspect.signature(kind).parameters else kind()
    except Exception as error:
        raise BadInputError(
            f"The agent {name!r} cannot be built, with no arguments or with a seed: {error}."
        ) from error
    return agent

"""The ids of ours that have changed since a release, and following them through a save."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

T = TypeVar("T", bound=Hashable)
Renames = Mapping[str, str]

RENAMED: dict[str, str | None] = {}
"""What each id of an army, warscroll, ability, hook, card, mark or stage has become.

None means that it is retired. A test holds that every id of a release is still ours, or is here.
"""


def known_renames() -> dict[str, str]:
    return {old: new for old, new in RENAMED.items() if new is not None}


def with_renames(data: Any, renames: Renames) -> Any:
    """JSON with each id replaced, where it stands alone or begins an option's key."""
    if not renames:
        return data
    if isinstance(data, dict):
        return dict(with_renames(list(data.items()), renames))
    if isinstance(data, list | tuple):
        return [with_renames(item, renames) for item in data]
    if isinstance(data, str):
        for head in (data, data.partition(":")[0], data.partition("@")[0]):
            if head in renames:
                return renames[head] + data[len(head) :]
    return data


def paired(old: Iterable[T], new: Iterable[T], *likenesses: Callable[[T], object]) -> dict[T, T]:
    """Which of the new each of the old has become, by each likeness in turn.

    Those that are alike are paired in order, unless there are more of them on one side.
    """
    pairs: dict[T, T] = {}
    left, right = list(old), list(new)
    for likeness in likenesses:
        groups: defaultdict[object, tuple[list[T], list[T]]] = defaultdict(lambda: ([], []))
        for side, items in enumerate((left, right)):
            for item in items:
                groups[likeness(item)][side].append(item)
        for before, after in groups.values():
            if len(before) == len(after):
                pairs.update(zip(before, after, strict=True))
        left = [item for item in left if item not in pairs]
        right = [item for item in right if item not in pairs.values()]
    return pairs

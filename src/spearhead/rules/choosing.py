"""Asking a player to choose among things."""

from collections.abc import Iterable
from typing import Any, TypeVar

from spearhead.engine.battle import Procedure
from spearhead.engine.context import Context
from spearhead.engine.decisions import PASS, ChooseMany, ChooseOne, Topic, Word
from spearhead.engine.decisions.options import keyed

T = TypeVar("T")

YES, NO = Word("yes", "Yes"), Word("no", "No")


def choose(
    player: int, topic: Topic, prompt: str, things: Iterable[T], **more: Any
) -> Procedure[T]:
    options = keyed(things)
    key = yield ChooseOne(player=player, topic=topic, prompt=prompt, options=options, **more)
    chosen: T = options[key]
    return chosen


def choose_or_pass(
    player: int, topic: Topic, prompt: str, things: Iterable[T], **more: Any
) -> Procedure[T | None]:
    options = keyed(things)
    key = yield ChooseOne(
        player=player, topic=topic, prompt=prompt, options=options, optional=True, **more
    )
    return None if key == PASS else options[key]


def choose_some(
    player: int, topic: Topic, prompt: str, things: Iterable[T], least: int, most: int, **more: Any
) -> Procedure[list[T]]:
    """From `least` to `most` of them, or as many as there are."""
    options = keyed(things)
    keys = yield from choose_keys(player, topic, prompt, options.values(), least, most, **more)
    return [options[key] for key in keys]


def choose_keys(
    player: int,
    topic: Topic,
    prompt: str,
    things: Iterable[Any],
    least: int,
    most: int,
    **more: Any,
) -> Procedure[tuple[str, ...]]:
    options = keyed(things)
    least, most = min(least, len(options)), min(most, len(options))
    keys: tuple[str, ...] = yield ChooseMany(
        player=player, topic=topic, prompt=prompt, options=options, least=least, most=most, **more
    )
    return keys


def choose_number(context: Context, prompt: str, most: int, asker: object) -> Procedure[int]:
    numbers = (Word(str(number), str(number)) for number in range(most + 1))
    chosen = yield from choose(
        context.player, Topic.NUMBER, prompt, numbers, context=context, asker=asker
    )
    return int(chosen.key)


def confirm(context: Context, prompt: str, asker: object) -> Procedure[bool]:
    answer = yield from choose(
        context.player, Topic.OPTION, prompt, (YES, NO), context=context, asker=asker
    )
    return answer is YES

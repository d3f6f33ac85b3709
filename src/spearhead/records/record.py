"""A whole saved battle: writing it, reading it, and playing it again as a check."""

import json
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, Final, Literal

from pydantic import StrictInt

from spearhead.dice import OutOfScriptError, Scripted
from spearhead.engine.decisions import ChoiceError
from spearhead.errors import BadInputError
from spearhead.game import Game
from spearhead.records.checkpoints import Loaded, SavedSetup, checkpoint, restore
from spearhead.records.events import event_json, read_events
from spearhead.records.reading import reading
from spearhead.records.snapshots import Saved
from spearhead.records.watching import Table

FORMAT = "spearhead-battle"
FORMAT_VERSION = 1
MOST_BYTES = 8_000_000
DEEPEST = 16
LARGEST = 100_000
ALL: Final = "all"

_TOO_DEEP = f"A saved battle nests at most {DEEPEST} levels deep."
_SURROGATE = re.compile("[\\ud800-\\udfff]")

Json = dict[str, Any]


class Record(Saved):
    """One that shows a single seat's view has its events only."""

    setup: SavedSetup
    events: list[Json]
    choices: Sequence[Any] = ()
    rolls: Sequence[StrictInt] = ()
    checkpoint: Json | None = None


def to_record(game: Game, seen_by: Literal["all"] | int | None = ALL) -> Json:
    """The whole battle or, for a side (None is a spectator), only what it has seen."""
    if not game.log:
        raise BadInputError("This game keeps no log, so it cannot be saved.")
    result = game.result
    record = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "setup": SavedSetup.of(game.setup).model_dump(mode="json"),
        "result": result and {"winner": result.winner, "vp": list(result.vp)},
    }
    if seen_by != ALL:
        return record | {"events": [event_json(event.seen_by(seen_by)) for event in game.log]}
    return record | {
        "events": [event_json(event) for event in game.log],
        "choices": json.loads(json.dumps(game.choices)),
        "rolls": list(game.rolls),
        "checkpoint": checkpoint(game),
    }


def read_record(content: bytes) -> Json:
    """Parse a file, and check that its battle can at least be watched."""
    if len(content) > MOST_BYTES:
        raise BadInputError(f"A saved battle is at most {MOST_BYTES // 1_000_000} MB.")
    try:
        data = json.loads(content, parse_constant=_refuse_constant)
    except RecursionError:
        raise BadInputError(_TOO_DEEP) from None
    except ValueError as error:
        raise BadInputError(f"This is not a saved battle, as it is not JSON: {error}.") from error
    _check_values(data, DEEPEST)
    events = read_events(_validated(data).events)
    with reading("events"):
        table = Table()
        for event in events:
            table.apply(event)
    checked: Json = data
    return checked


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


def _check_values(value: object, levels: int) -> None:
    """Refuse deep nesting, text that cannot be written out, and numbers that no battle has."""
    if not levels:
        raise BadInputError(_TOO_DEEP)
    if isinstance(value, dict):
        # The position of a seeded stream is the one large number.
        value = [
            *value,
            *(part for key, part in value.items() if key != "dice" or type(part) is not int),
        ]
    if isinstance(value, list):
        for item in value:
            _check_values(item, levels - 1)
    elif isinstance(value, str) and _SURROGATE.search(value):
        raise BadInputError("The saved battle is damaged: some of its text is not Unicode.")
    elif isinstance(value, int | float) and abs(value) > LARGEST:
        raise BadInputError(f"The saved battle is damaged: it has a number over {LARGEST:,}.")


def _validated(data: object) -> Record:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInputError(f'This is not a saved battle: its "format" is not "{FORMAT}".')
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise BadInputError("The saved battle is damaged: it has no format version.")
    if version > FORMAT_VERSION:
        raise BadInputError(
            f"This battle was saved by a newer spearhead, in format {version}. "
            f"This one reads formats up to {FORMAT_VERSION}: update it."
        )
    with reading("record"):
        return Record.model_validate(data)


def _whole(data: object) -> Record:
    record = _validated(data)
    if record.checkpoint is None:
        raise BadInputError("This file shows one seat's view, so it can be watched but not played.")
    return record


def from_record(data: object) -> Loaded:
    record = _whole(data)
    return restore(record.checkpoint, record.events, record.choices, record.rolls)


def first_difference(data: object) -> str | None:
    """Play all the choices again with the same dice, and say how the battle first differs."""
    record = _whole(data)
    dice, fault = Scripted(record.rolls), None
    try:
        game = Game._begun(record.setup.load(), dice)
    except OutOfScriptError as error:
        return f"The shuffles do not fit. {error}"
    log = game._runner.battle.log or []
    for number, choice in enumerate(record.choices, 1):
        try:
            game.apply(choice)
        except (ChoiceError, OutOfScriptError) as error:
            fault = f"Choice {number} no longer fits. {error}"
            break
    else:
        try:
            log = list(game.log)
        except OutOfScriptError as error:
            fault = str(error)
    for number, (then, now) in enumerate(zip_longest(read_events(record.events), log), 1):
        if then != now and (now is not None or not fault):
            was, becomes = (
                (event.text or repr(event)) if event else "nothing" for event in (then, now)
            )
            if was == becomes:
                was, becomes = repr(then), repr(now)
            return f"Event {number} was: {was}\nNow it is: {becomes}"
    return fault or (f"{len(dice.left)} saved rolls were never made." if dice.left else None)

"""Holds what an army file gave each word to that word's own annotations."""

import inspect
import math
import reprlib
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import FrameType, NoneType, UnionType
from typing import Any, Union, Unpack, get_args, get_origin, get_type_hints, is_typeddict

from spearhead.abilities.checks.naming import is_ours, public_class, spelling
from spearhead.abilities.quantities import Quantity
from spearhead.dice import Dice
from spearhead.engine import stats
from spearhead.engine.ability import Ability, Passive
from spearhead.engine.army import Army, Entry, ModelProfile, Models
from spearhead.engine.decisions import Decision
from spearhead.engine.language import Computed, Condition, Selector, Step
from spearhead.engine.modifiers import Modifier, Op, Rule, Trigger
from spearhead.engine.terms import Term
from spearhead.engine.timing import Limit, Reaction, Timing
from spearhead.engine.warscroll import Warscroll, Weapon

_NAMED = (Army, Warscroll, Weapon, Ability, Passive)
_FORWARD = {kind.__name__: kind for kind in (*_NAMED, Condition, Decision)}
_WANTED: dict[object, str] = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "True or False",
    NoneType: "None",
    Dice: "dice such as D3",
    Quantity: "a quantity such as ROLL",
    Selector: "a selector such as ENEMY",
    Condition: "a condition such as CHARGED",
    Step: "a step such as Pick(...)",
    Rule: "a modifier or trigger such as add(...)",
    Timing: "a timing such as YOUR_HERO_PHASE",
    Reaction: "a reaction such as you_declare(...)",
    Limit: "a limit such as ONCE_PER_TURN",
    Entry: "unit(...) or general(...)",
    Weapon: "melee(...) or ranged(...)",
    Ability: "an Ability",
    stats.Stat: "a stat such as stats.HIT",
    stats.RollName: "a roll such as stats.HIT",
    stats.Moment: "a moment such as stats.MODEL_SLAIN",
}

Path = tuple[str, ...]
Argument = tuple[str, object, Any]
"""Its name, its value and its annotation."""


def argument_faults(thing: object, path: Path = ()) -> Iterator[str]:
    """Each field, however deep, that holds the wrong type of value."""
    if isinstance(thing, Models):
        yield from _faults(_items(Models, thing._asdict()), (*path, "Models"))
    elif isinstance(thing, tuple | list):
        for item in thing:
            yield from argument_faults(item, path)
    elif is_dataclass(thing) and is_ours(thing) and not isinstance(thing, Dice | ModelProfile):
        if isinstance(thing, _NAMED):
            path = (thing.name if isinstance(thing.name, str) else type(thing).__name__,)
        elif isinstance(thing, Term):
            path += public_class(thing)
        yield from _faults(_arguments(thing), path)


def _faults(arguments: Iterable[Argument], path: Path) -> Iterator[str]:
    for name, value, hint in arguments:
        if _fits(value, hint):
            yield from argument_faults(value, (*path, name))
        else:
            yield _fault((*path, name), value, hint)


def call_faults(error: Exception) -> Iterator[str]:
    """What was wrong with the arguments of the word that raised this as it was being built."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").startswith("spearhead."):
            yield from _frame_faults(frame)


def _frame_faults(frame: FrameType) -> Iterator[str]:
    name, given = frame.f_code.co_name, frame.f_locals
    if name == "__post_init__":
        yield from argument_faults(given["self"])
    elif inspect.isfunction(function := frame.f_globals.get(name)):
        yield from _faults(_parameters(function, given), (name,))


def _parameters(function: Callable[..., object], given: Mapping[str, Any]) -> Iterator[Argument]:
    hints = get_type_hints(function, localns=_FORWARD)
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_POSITIONAL:
            yield from ((name, item, hints[name]) for item in given[name])
        elif parameter.kind is not parameter.VAR_KEYWORD:
            yield name, given[name], hints[name]
        elif get_origin(hints[name]) is Unpack:
            yield from _items(get_args(hints[name])[0], given[name])


def _items(kind: type, given: Mapping[str, object]) -> list[Argument]:
    return [(name, value, _hints(kind).get(name, Any)) for name, value in given.items()]


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, localns=_FORWARD)


def hint_of(thing: object, field: str) -> Any:
    kind: type = type(thing)
    return _hints(kind)[field]


def _arguments(thing: Any) -> Iterator[Argument]:
    """Its fields, under the names that they have in the functions that build it."""
    for field in (field for field in fields(thing) if field.init):
        name, value = field.name, getattr(thing, field.name)
        hint = hint_of(thing, name)
        if name == "hook" and isinstance(thing, Trigger):
            name, hint = "moment", stats.Moment
        elif name == "hook" and not isinstance(value, stats.Ignoring):
            name, hint = "stat", stats.Stat
        elif name == "value" and isinstance(thing, Modifier):
            hint = _value_of(thing)
        elif name == "models" and isinstance(thing, Entry):
            yield from (("Models: name", model.name, str) for model in value)
            yield from (("base", size, float) for model in value for size in model.base_mm)
        yield name, value, hint


def _value_of(modifier: Modifier) -> Any:
    if modifier.op is Op.ADD:
        return int | Dice | Quantity
    if modifier.op is not Op.GRANT:
        return float | Dice | Quantity if modifier.op is Op.SET else float | Quantity
    if modifier.hook is stats.WARD:
        return int | Quantity
    return bool | str | tuple[str, ...] | Computed


def _fits(value: object, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin in (tuple, Sequence):
        if not isinstance(value, tuple | list):
            return False
        wanted = parts[:1] * len(value) if origin is Sequence or parts[-1] is ... else parts
        return len(value) == len(wanted) and all(map(_fits, value, wanted))
    if origin in (dict, Mapping):
        return isinstance(value, Mapping) and _fits(list(value.items()), Sequence[tuple[parts]])  # type: ignore[valid-type]
    if hint is Dice:
        return isinstance(value, Dice) and _fits((value.count, value.plus), tuple[int, int])
    if hint in (int, float):
        number = isinstance(value, int | hint) and not isinstance(value, bool)
        return number and (isinstance(value, int) or math.isfinite(value))  # type: ignore[arg-type]
    return hint is Any or is_typeddict(hint) or isinstance(value, origin or hint)


def _fault(path: Path, value: object, hint: Any) -> str:
    lists = [part for part in (hint, *get_args(hint)) if get_origin(part) is tuple]
    if lists and isinstance(value, tuple | list):
        item = get_args(lists[0])[0]
        value = next((each for each in value if not _fits(each, item)), value)
    if isinstance(value, Dice) and not _fits(value, Dice):
        value, hint = value.plus, int | Dice
    advice = ""
    if isinstance(value, str) and value.strip("D+0123456789") == "" and value:
        advice = f" (write {value.rstrip('+')} without quotes)"
    elif lists and _fits(value, get_args(lists[0])[0]) and not _fits(value, hint):
        advice = " (a tuple of one needs a comma)"
    return f"{': '.join(path)}: must be {_wanted(hint)}, not {_shown(value)}{advice}"


def _wanted(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        if tuple[parts[0], ...] in parts:  # type: ignore[valid-type]
            parts = tuple(part for part in parts if get_origin(part) is not tuple)
        return " or ".join(_wanted(part) for part in parts if part is not NoneType)
    if origin in (tuple, Sequence):
        size = "a pair" if len(parts) == 2 and parts[1] is not ... else "a tuple"
        return f"{size}, each {_wanted(parts[0])}"
    if origin in (dict, Mapping):
        return f"a dict from {_wanted(parts[0])} to {_wanted(parts[1])}"
    return _WANTED.get(hint) or f"a {hint.__name__}"


def _shown(value: object) -> str:
    if isinstance(value, Dice):
        return str(value)
    if isinstance(value, _NAMED):
        return str(value.name)
    if inspect.isfunction(value) or isinstance(value, type):
        return f"{value.__name__} without its brackets"
    kind = next((kind for kind in _WANTED if is_ours(value) and isinstance(value, kind)), None)  # type: ignore[arg-type]
    return spelling(value) or (_WANTED[kind].split(" such as")[0] if kind else reprlib.repr(value))

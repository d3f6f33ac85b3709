"""Loading a user's own army module. It is run only when named on the command line."""

import runpy
import traceback
from collections.abc import Iterator
from pathlib import Path

from spearhead.armies import register
from spearhead.dice import Dice
from spearhead.engine.ability import Ability, Held, Passive
from spearhead.engine.army import Army, Entry
from spearhead.engine.language import Condition, Selector, Step
from spearhead.engine.modifiers import Modifier, Op, Rule
from spearhead.engine.timing import Limit
from spearhead.engine.warscroll import Warscroll, Weapon
from spearhead.errors import BadInputError

MOST_MODELS = 40


def load_army(path: Path) -> Army:
    """Run the file, check its `ARMY`, and register it."""
    if not path.is_file():
        raise BadInputError(f"There is no army file at {path}.")
    try:
        army = runpy.run_path(str(path)).get("ARMY")
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(path)]
        raise BadInputError(f"{path}{''.join(lines[-1:])}: {error}") from error
    if not isinstance(army, Army):
        raise BadInputError(f"{path}: ARMY: the file must define ARMY = Army(...).")
    if fault := next(faults(army), None):
        raise BadInputError(f"{path}: {fault}.")
    register(army)
    return army


def faults(army: Army) -> Iterator[str]:
    """What is wrong with an army, each as "whose: field: what is wanted". Read only the first."""
    yield from _tuple_of(army, "units", Entry)
    if sum(entry.general for entry in army.units) != 1:
        yield f"{army.name}: units: exactly one must be the general"
    for field in ("battle_traits", "regiment_abilities", "enhancements"):
        yield from _tuple_of(army, field, Ability, Passive)
    for entry in army.units:
        if not 1 <= len(entry.models) <= MOST_MODELS:
            yield f"{entry.warscroll.name}: models: a unit has from 1 to {MOST_MODELS}"
        yield from _warscroll_faults(entry.warscroll)
    keys = [held.key for held in army.abilities]
    for held in army.abilities:
        if keys.count(held.key) > 1:
            yield f"{held.name}: name: two abilities have it"
        yield from _ability_faults(held)


def _tuple_of(owner: Army | Warscroll | Passive, field: str, *kinds: type) -> Iterator[str]:
    value = getattr(owner, field)
    if not isinstance(value, tuple | list) or not all(isinstance(item, kinds) for item in value):
        wanted = " or ".join(kind.__name__ for kind in kinds)
        yield f"{owner.name}: {field}: must be a tuple of {wanted}"


def _numbers(owner: Warscroll | Weapon, **ranges: tuple[int, int]) -> Iterator[str]:
    for field, (least, most) in ranges.items():
        value = getattr(owner, field)
        number = value.most if isinstance(value, Dice) and field in _RANDOM else value
        absent = value is None and field in ("ward", "range")
        if not absent and (type(number) is not int or not least <= number <= most):
            yield f"{owner.name}: {field}: must be a number from {least} to {most}, not {value}"


_RANDOM = ("move", "attacks", "damage")


def _warscroll_faults(scroll: Warscroll) -> Iterator[str]:
    yield from _numbers(
        scroll, move=(0, 36), health=(1, 99), save=(2, 7), control=(0, 30), ward=(2, 6)
    )
    yield from _tuple_of(scroll, "keywords", str)
    yield from _tuple_of(scroll, "weapons", Weapon)
    yield from _tuple_of(scroll, "abilities", Ability, Passive)
    sizes = scroll.base if isinstance(scroll.base, tuple) else (scroll.base,)
    sane = all(isinstance(size, int | float) and 20 <= size <= 280 for size in sizes)
    if not sane or len(sizes) > 2 or sizes[0] < sizes[-1]:
        yield f"{scroll.name}: base: must be a diameter or (length, width), from 20 to 280 mm"
    for weapon in scroll.weapons:
        yield from _numbers(
            weapon,
            range=(1, 99),
            attacks=(1, 99),
            hit=(0, 6),
            wound=(0, 6),
            rend=(0, 6),
            damage=(1, 99),
        )


def _ability_faults(held: Held) -> Iterator[str]:
    ability = held.ability
    if isinstance(ability, Passive):
        yield from _tuple_of(ability, "rules", Rule)
        adds = (r for r in ability.rules if isinstance(r, Modifier) and r.op is Op.ADD)
        if any(isinstance(rule.value, Dice) for rule in adds):
            yield f"{held.name}: rules: only a lasting effect can add dice"
    else:
        if not ability.timings and not ability.reaction:
            yield f"{held.name}: timing: must be a timing such as YOUR_HERO_PHASE"
        for field, kind in (("limit", Limit), ("by", Selector), ("when", Condition)):
            if not isinstance(getattr(ability, field), kind | None):
                yield f"{held.name}: {field}: must be a {kind.__name__}"
        for field, steps in (("declare", ability.declare_steps), ("effect", ability.effect_steps)):
            if not all(isinstance(step, Step) for step in steps):
                yield f"{held.name}: {field}: must be a step or a tuple of steps"
    try:
        ability.describe()
    except (AttributeError, TypeError) as error:
        yield f"{held.name}: effect: a word was given the wrong kind of value ({error})"

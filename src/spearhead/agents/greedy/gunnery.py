"""What a unit can shoot from where it stands, and what moving does to its aim."""

from functools import lru_cache

from spearhead.abilities.conditions import Happened
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.ability import HeldAbility
from spearhead.engine.declarations import parts_of
from spearhead.engine.modifiers import ask
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.odds.hooks import OF_ATTACKER
from spearhead.rules import targets


def has_a_shot(state: State, unit: Unit, target: Unit) -> bool:
    weapons = targets.weapons_of(unit, ranged=True)
    return any(not isinstance(targets.reach(state, unit, w, target), str) for w in weapons)


def share_after_moving(survey: Survey, unit: Unit, target: Unit) -> float:
    """The share of its shooting damage that the unit would keep if it moved this turn."""
    if (found := _after_moving(survey, unit)) is None:
        return 1.0
    after, moved = found
    standing = survey.forecast(unit, target, ranged=True)
    return after.forecast(moved, target, ranged=True) / standing if standing else 1.0


def range_after_moving(survey: Survey, unit: Unit) -> float:
    """Its longest weapon may be one that cannot be fired on the move."""
    if not rating(unit).range or (found := _after_moving(survey, unit)) is None:
        return rating(unit).range
    after, moved = found
    weapons = targets.weapons_of(unit, ranged=True)
    usable = (w for w in weapons if not ask(after.state, stats.NO_ATTACKS, moved, None, w))
    return max((weapon.range or 0 for weapon in usable), default=0)


def _after_moving(survey: Survey, unit: Unit) -> tuple[Survey, Unit] | None:
    key = ("having moved", unit)
    if key not in survey.notes:
        survey.notes[key] = _having_moved(survey.state, unit)
    found: tuple[Survey, Unit] | None = survey.notes[key]
    return found


def _having_moved(state: State, unit: Unit) -> tuple[Survey, Unit] | None:
    """None if no rule of its side's would notice."""
    sources = (source for hook in OF_ATTACKER for source in state.in_force.get(hook, ()))
    heeded = any(source.side == unit.side and _heeds_moving(source.held) for source in sources)
    if not heeded or not unit.on_table:
        return None
    after, moved = state.copy(), unit.copy()
    after.units = [*state.units[: unit.id], moved, *state.units[unit.id + 1 :]]
    moved.note(state.clock, kw.MOVE)
    return Survey(after, unit.side, []), moved


@lru_cache(maxsize=1024)
def _heeds_moving(held: HeldAbility) -> bool:
    return any(word.what == kw.MOVE for word in parts_of(held.ability, Happened))

"""One survey for the two halves of a move: picking the unit, and then saying where it goes.

Both are judged in the position with that move's declaration left out. The second is then nearly
always the same position as the first, so its survey is used again, and the two halves agree.
"""

from dataclasses import fields
from operator import attrgetter
from typing import Any

from spearhead.abilities.acting import NORMAL_MOVE
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import slug

_MOVES = (NORMAL_MOVE, kw.RUN, kw.RETREAT)
_DECLARED = (*map(slug, _MOVES), kw.CORE, kw.MOVE, kw.RUN, kw.RETREAT)
_of_state = attrgetter(*(f.name for f in fields(State) if f.name not in ("units", "measured")))
_of_unit = attrgetter(*(f.name for f in fields(Unit)))

_last: list[tuple[Any, Survey]] = []


def for_moving(survey: Survey, mover: Unit | None = None) -> Survey:
    """A survey of a copy, whose units have the same ids. `mover` has declared its move."""
    state = survey.state.copy()
    state.serial = 0
    for unit in state.units:
        since = state.clock + 1 if mover and unit.id == mover.id else state.turn_began
        if stale := [what for what in _DECLARED if unit.did.get(what, since) < since]:
            unit.did = unit.did.copy()
            for what in stale:
                del unit.did[what]
    position = _of_state(state), [*map(_of_unit, state.units)]
    facts = (survey.side, survey.advising, survey.hand, position)
    for known, made in _last[:1]:
        if known == facts:
            return made
    fresh = Survey(state, survey.side, survey.hand, survey.advising)
    _last[:] = [(facts, fresh)]
    return fresh

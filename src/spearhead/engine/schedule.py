"""The stages of each phase, which a season lays down and a module may add to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from spearhead.engine.clock import Phase

if TYPE_CHECKING:
    from spearhead.engine.battle import Battle, Procedure

Stage = Callable[["Battle"], "Procedure[bool | None]"]
"""One step of a phase. It is played again for as long as it returns True."""

Schedule = Mapping[Phase, Mapping[str, Stage]]
"""Each phase's stages, in order, by the names that a saved battle knows them by."""


class NewStage(NamedTuple):
    """It replaces the stage of its name, or else comes `before` another, or else last."""

    phase: Phase
    name: str
    stage: Stage
    before: str | None = None


def amended(schedule: Schedule, changes: Iterable[NewStage]) -> Schedule:
    phases = dict(schedule)
    for phase, name, stage, before in changes:
        stages = list(phases[phase].items())
        place = list(phases[phase]).index(before) if before else len(stages)
        phases[phase] = dict([*stages[:place], (name, stage), *stages[place:]])
    return phases

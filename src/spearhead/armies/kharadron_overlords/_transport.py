"""Carrying a unit aboard a skyvessel for the length of one move."""

from spearhead.abilities import ON_TABLE, TARGET, THIS, Afterwards, for_that_ability, whenever
from spearhead.abilities.moving import put_back
from spearhead.abilities.places import bounds_of, worded
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Use
from spearhead.engine.language import Condition, Step
from spearhead.engine.unit import Status
from spearhead.rules import setting_up
from spearhead.rules.triggers import follow


class Transport(Step):
    """In a reaction to this unit's move: the target leaves now, and lands `where` after it."""

    def __init__(self, where: Condition) -> None:
        self.where = where
        land = _Land(where)
        # A retreat's damage can wreck the vessel only once its move has ended.
        self.landing = (for_that_ability(whenever(stats.DESTROYED, THIS, land)), Afterwards(land))

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in TARGET.select(use):
            use.scratch = unit.shape
            setting_up.take_off(battle, unit, Status.CARRIED)
        return follow(battle, self.landing, use)

    def describe(self) -> str:
        return f"take the target aboard and, when that move ends, set it up {worded(self.where)}"


class _Land(Step):
    def __init__(self, where: Condition) -> None:
        self.where = where

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in TARGET.select(use):
            if unit.status is Status.CARRIED and THIS.is_(ON_TABLE).holds(use, None):
                yield from setting_up.set_up(battle, use, unit, bounds_of(self.where, use, unit))
            if unit.status is Status.CARRIED and use.scratch is not None:
                yield from put_back(battle, unit, use.scratch)

    def describe(self) -> str:
        return f"set up the target {worded(self.where)}"

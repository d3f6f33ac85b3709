"""Scenes for units that start in reserve."""

from spearhead.engine import stats
from spearhead.engine.unit import Status


def muster(t):
    """Apply what happens before deployment. Gives the units that are held back."""
    t.announce(stats.MUSTERED)
    return [unit for unit in t.state.units if unit.status is Status.HELD_BACK]


def wait_for(t, ability, unit, phase="movement"):
    """Let rounds pass until the unit can use the ability. Gives that round."""
    while not t.can_use(ability, unit):
        t.skip_to(phase, active=0)
    return t.state.round

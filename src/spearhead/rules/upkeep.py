"""What follows from the position alone, brought up to date after each ability and phase."""

from spearhead.engine import stats
from spearhead.engine.battle import Battle
from spearhead.rules import control


def catch_up(battle: Battle) -> None:
    if stats.KEYWORDS in battle.state.in_force:
        battle.state.update_flight()
    control.lose_abandoned_terrain(battle)

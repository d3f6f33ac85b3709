"""Terrain features that are objectives for one turn."""

from spearhead.abilities.battlefield import MONUMENT
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.rules import landscape


def crumble(battle: Battle) -> Procedure[None]:
    """The stage that ends them, once the turn is scored."""
    objectives = battle.state.battlefield.objectives
    printed = tuple(place for place in objectives if not place.key.startswith(MONUMENT))
    if len(printed) < len(objectives):
        landscape.change(battle, objectives=printed)
    return done()

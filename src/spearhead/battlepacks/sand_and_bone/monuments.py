"""Terrain features that are objectives for one turn."""

from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battlefield import Objective
from spearhead.engine.context import Use
from spearhead.engine.language import Step
from spearhead.engine.warscroll import slug
from spearhead.rules import landscape

_PREFIX = "objective/monument-"


class RaiseMonument(Step):
    """The objective is contested as its terrain is, and starts under nobody's control."""

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        field = battle.state.battlefield
        for piece in use.picked():
            key = _PREFIX + slug(piece.key)
            if key not in field.by_key:
                monument = Objective(key, f"{piece.name} (monument)", piece.shape, piece.reach)
                landscape.change(battle, objectives=(*field.objectives, monument))
        return done()

    def describe(self) -> str:
        return "it is also an objective this turn"


def crumble(battle: Battle) -> Procedure[None]:
    """The stage that ends them, once the turn is scored."""
    objectives = battle.state.battlefield.objectives
    printed = tuple(place for place in objectives if not place.key.startswith(_PREFIX))
    if len(printed) < len(objectives):
        landscape.change(battle, objectives=printed)
    return done()

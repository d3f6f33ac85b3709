"""Words that only cards need."""

from dataclasses import dataclass
from typing import Any

from spearhead import geometry
from spearhead.abilities import CONTROLLED, OBJECTIVE, TARGET, TERRAIN, Every, Fact, named
from spearhead.abilities.selectors import Noun, The
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battlefield import Area, Terrain
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Condition, Selector, Step
from spearhead.rules import control


def _is_large(context: Context, piece: Terrain) -> bool:
    return piece.kind == "large"


def _short_edges(context: Context) -> tuple[Area, ...]:
    return context.state.battlefield.short_edges


def _enemy_edge(context: Context) -> Area:
    field = context.state.battlefield
    theirs = field.territories[1 - context.side].shape

    def distance(edge: Area) -> float:
        return geometry.gap(geometry.Circle(*edge.shape.centre, 0.0), theirs)

    return min(field.long_edges, key=distance)


def _has_underdog(context: Context, it: Any) -> bool:
    return context.state.underdog is not None


LARGE_TERRAIN = TERRAIN & Fact("{it} is large", _is_large, "large")
SHORT_EDGE = Noun("short edge", _short_edges)
ENEMY_EDGE = The("the enemy's long edge", _enemy_edge)
THERE_IS_AN_UNDERDOG = Fact("there is an underdog", _has_underdog)


def controlling(objective: str) -> Condition:
    """In Doubles two objectives have the name, and it takes both."""
    return Every(OBJECTIVE & named(objective), CONTROLLED)


@dataclass(frozen=True, eq=False)
class ClearControl(Step):
    of: Selector = TARGET

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for place in self.of.select(use):
            if place.key in battle.state.control:
                control.give_control(battle, place, None)
        return done()

    def describe(self) -> str:
        return f"nobody controls {self.of.each()} any longer"

"""The parts of the battlefield, and the steps that change them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from spearhead import geometry
from spearhead.abilities.things import Listed, One
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battlefield import Area, Objective
from spearhead.engine.context import Context, Use
from spearhead.engine.grammar import Definite, Noun, NounPhrase
from spearhead.engine.language import Selector, Step
from spearhead.engine.terms import Kind
from spearhead.engine.warscroll import slug
from spearhead.geometry import Circle
from spearhead.rules import control, landscape

_RELIC = "relic"
MONUMENT = "objective/monument-"
"""How the key of a terrain feature's objective begins."""


class Feature(StrEnum):
    """The value is its noun."""

    OBJECTIVE = "objective"
    TERRAIN = "terrain feature"
    RELIC = "relic"
    GROUND = "marked area"
    EDGE = "battlefield edge"
    SHORT_EDGE = "short edge"
    CORNER = "battlefield corner"
    TERRITORY = "territory"


_LISTS = {
    Feature.OBJECTIVE: "objectives",
    Feature.GROUND: "areas",
    Feature.EDGE: "edges",
    Feature.SHORT_EDGE: "short_edges",
    Feature.CORNER: "corners",
    Feature.TERRITORY: "territories",
}
_KINDS = {
    Feature.OBJECTIVE: Kind.OBJECTIVE,
    Feature.TERRAIN: Kind.TERRAIN,
    Feature.RELIC: Kind.TERRAIN,
}


@dataclass(frozen=True)
class Features(Listed):
    sort: Feature

    @property
    def kind(self) -> Kind:
        return _KINDS.get(self.sort, Kind.AREA)

    def select(self, context: Context) -> Sequence[Any]:
        field = context.state.battlefield
        if name := _LISTS.get(self.sort):
            areas: Sequence[Area] = getattr(field, name)
            return areas
        relics = self.sort is Feature.RELIC
        return [piece for piece in field.terrain if (piece.kind == _RELIC) is relics]

    def noun(self) -> NounPhrase:
        return Noun(self.sort, irregular_plural="territories" * (self.sort is Feature.TERRITORY))


@dataclass(frozen=True)
class TerritoryOf(One):
    enemy: bool

    kind = Kind.AREA

    def find(self, context: Context) -> Area:
        return context.state.battlefield.territories[context.side ^ self.enemy]

    def noun(self) -> NounPhrase:
        return Definite("enemy territory" if self.enemy else "friendly territory")


@dataclass(frozen=True)
class EnemyEdge(One):
    kind = Kind.AREA

    def find(self, context: Context) -> Area:
        field = context.state.battlefield
        theirs = field.territories[1 - context.side].shape

        def distance(edge: Area) -> float:
            x, y = edge.shape.centre
            return geometry.gap(Circle(x, y, 0.0), theirs)

        return min(field.long_edges, key=distance)

    def noun(self) -> NounPhrase:
        return Definite("the enemy's long edge")


@dataclass(frozen=True)
class Centre(One):
    kind = Kind.AREA

    def find(self, context: Context) -> Area:
        field = context.state.battlefield
        return Area("point/centre", "centre", Circle(field.width / 2, field.height / 2, 0.0))

    def noun(self) -> NounPhrase:
        return Definite("the centre of the battlefield")


@dataclass(frozen=True)
class Clockwise(Listed):
    """The battlefield edge after each of `edges`."""

    edges: Selector

    kind = Kind.AREA

    def select(self, context: Context) -> Sequence[Any]:
        edges = context.state.battlefield.edges
        return [edges[(edges.index(edge) + 1) % len(edges)] for edge in self.edges.select(context)]

    def noun(self) -> NounPhrase:
        return Definite(f"the next edge clockwise from {self.edges.one()}")


@dataclass(frozen=True)
class ClearControl(Step):
    of: Selector

    place_fields = ("of",)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for place in self.of.select(use):
            if place.key in battle.state.control:
                control.give_control(battle, place, None)
        return done()

    def describe(self) -> str:
        return f"whoever controls {self.of.each()} loses control"


@dataclass(frozen=True)
class MakeObjective(Step):
    """An objective that is contested as its terrain is, and starts under nobody's control.

    The battleplan takes it away once the turn is scored.
    """

    terrain: Selector

    place_fields = ("terrain",)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for piece in self.terrain.select(use):
            field, key = battle.state.battlefield, MONUMENT + slug(piece.key)
            if key not in field.by_key:
                monument = Objective(key, f"{piece.name} (monument)", piece.shape, piece.reach)
                landscape.change(battle, objectives=(*field.objectives, monument))
        return done()

    def describe(self) -> str:
        return f"{self.terrain.each()} is also an objective this turn"

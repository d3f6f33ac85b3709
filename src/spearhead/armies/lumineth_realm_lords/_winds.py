"""The leeward edge: which it is, how it turns, and shooting from it."""

from collections.abc import Iterator
from dataclasses import dataclass

from spearhead.abilities import RANGED, Mark
from spearhead.abilities.modifiers import Worded, modifier
from spearhead.abilities.selectors import The
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battlefield import Area
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Computed, Selector, Step
from spearhead.engine.modifiers import Op
from spearhead.engine.unit import Unit
from spearhead.geometry import Body, Group

LEEWARD = Mark("Leeward", most=1)

_VIEWPOINTS_PER_INCH = 4
_SPECK = 1 / 1024


def _leeward_edge(context: Context) -> Area | None:
    return next((e for e in context.state.battlefield.edges if LEEWARD.read(context, e)), None)


LEEWARD_EDGE = The("the leeward edge", _leeward_edge)


def _blow_towards(battle: Battle, use: Use, leeward: Area) -> None:
    for edge in battle.state.battlefield.edges:
        LEEWARD.write(battle, use, edge, int(edge == leeward))


@dataclass(frozen=True, eq=False)
class Leeward(Step):
    edge: Selector

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for edge in self.edge.select(use):
            _blow_towards(battle, use, edge)
        return done()

    def describe(self) -> str:
        return f"{self.edge.one()} becomes the leeward edge"


class Veer(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        edges = battle.state.battlefield.edges
        for edge in LEEWARD_EDGE.select(use):
            _blow_towards(battle, use, edges[(edges.index(edge) + 1) % len(edges)])
        return done()

    def describe(self) -> str:
        return "the next edge clockwise becomes the leeward edge"


@dataclass(frozen=True, slots=True)
class _Viewpoints(Computed):
    """Specks along an edge, as tall as the shooter, to measure and sight from."""

    edge: Selector

    def value(self, context: Context, it: Unit) -> Group:
        height = it.roster[0].height
        targets = context.other.shape.bodies if context.other else ()
        points = (p for edge in self.edge.select(context) for p in _along(edge, targets))
        specks = (Body(x, y, 0, _SPECK, _SPECK, height) for x, y in points)
        return Group(tuple(specks), it.shape.airborne)

    def describe(self, it: str = "it") -> str:
        return f"any point on {self.edge.one()}"


def _along(edge: Area, targets: tuple[Body, ...]) -> Iterator[tuple[float, float]]:
    """The edge's point opposite each target, and then evenly spaced ones."""
    (x, y), half = edge.shape.centre, edge.shape.radius
    steps = int(half * _VIEWPOINTS_PER_INCH)
    offsets = [step / _VIEWPOINTS_PER_INCH for step in range(-steps, steps + 1)]
    if edge.key in ("edge/top", "edge/bottom"):
        yield from ((body.x, y) for body in targets)
        yield from ((x + offset, y) for offset in offsets)
    else:
        yield from ((x, body.y) for body in targets)
        yield from ((x, y + offset) for offset in offsets)


def shoots_from(who: Selector, edge: Selector) -> Worded:
    viewpoints = _Viewpoints(edge)
    text = f"{{who}} can measure range and sight from {viewpoints.describe()}"
    return modifier(who, stats.SHOOTS_FROM, Op.GRANT, viewpoints, text, {"weapons": RANGED})

"""Words for the places and conditions that cards speak of."""

from dataclasses import dataclass
from typing import Any

from spearhead import geometry
from spearhead.abilities import (
    ALLIED,
    CONTROLLED,
    DECLARED_TARGET,
    ENEMY,
    LARGE_TERRAIN,
    OBJECTIVE,
    TARGET,
    Ability,
    Deeds,
    Did,
    Every,
    Fact,
    Passive,
    named,
    wholly_inside,
)
from spearhead.abilities.selectors import Noun, The, Things
from spearhead.battlepacks.wording import Said, called
from spearhead.engine.ability import Held, Origin
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battlefield import Area, Terrain
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Condition, Selector, Step
from spearhead.engine.warscroll import slug
from spearhead.rules import control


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


SHORT_EDGE = Noun("short edge", _short_edges)
ENEMY_EDGE = The("the enemy's long edge", _enemy_edge)
THERE_IS_AN_UNDERDOG = Fact("there is an underdog", _has_underdog)

ATTACKED = called("allied unit that the attack targets", ALLIED & DECLARED_TARGET)
ENEMIES_LOST = Deeds(Did.DESTROYED, to=ENEMY)
ALLIES_LOST = Deeds(Did.DESTROYED, to=ALLIED)


def controlling(objective: str) -> Condition:
    """In Doubles two objectives have the name, and it takes both."""
    held = Every(OBJECTIVE & named(objective), CONTROLLED)
    return Said(f"you control the {objective} objective", held)


def controlling_large_terrain(territory: Selector) -> Condition:
    """In Doubles a territory has two, and it takes both."""
    held = Every(LARGE_TERRAIN & wholly_inside(territory), CONTROLLED)
    return Said(f"you control the large terrain in {territory.one()}", held)


def piece_named(name: str) -> Things:
    """A terrain feature or relic, if it is on the battlefield."""

    def find(context: Context) -> list[Terrain]:
        return [piece for piece in context.state.battlefield.terrain if piece.name == name]

    return Noun(name, find)


def of_the_battlefield(*abilities: Ability | Passive) -> tuple[Held, ...]:
    """Abilities that either player can use, and passive ones that are no player's."""
    return tuple(Held(a, f"battleplan/{slug(a.name)}", Origin.BATTLEPLAN) for a in abilities)


@dataclass(frozen=True, eq=False)
class ClearControl(Step):
    of: Selector = TARGET

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for place in self.of.select(use):
            if place.key in battle.state.control:
                control.give_control(battle, place, None)
        return done()

    def describe(self) -> str:
        return f"whoever controls {self.of.each()} loses control"

"""What does not change during a battle: the battlefield and the decks."""

from functools import cached_property
from typing import cast

import numpy as np
import shapely

from spearhead.agents.estimates import goals
from spearhead.agents.estimates.ground import Ground, ground_of
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.playouts.arrays import TINY, Array, between, column
from spearhead.agents.playouts.cards import Deck
from spearhead.engine.state import State
from spearhead.engine.unit import Status
from spearhead.geometry import Polygon
from spearhead.rulesets.battle_tactics import BATTLE_TACTICS

_PITCH = 1.5
_FLATTENED = 0.7  # A unit in a line needs this share of a disc's radius.
_REPLACED_WITHIN = 6
_CLIMB = 4.0
_USUAL_ARMIES = 90.0  # The most that two Spearhead armies are worth together.


class Board:
    """The objectives come first among the `sites`, and there are `objectives` of them."""

    def __init__(self, state: State, ground: Ground) -> None:
        self.ground, self.width, self.height = ground, ground.field.width, ground.field.height
        sites, plan = ground.sites, state.plan
        self.sites = column((complex(site.x, site.y) for site in sites), np.complex64)
        self.radius = column(site.radius for site in sites)
        self.objective = column((site.objective for site in sites), bool)
        self.objectives = int(self.objective.sum())
        self.has_cards = bool(plan.tactics)
        attempts = [goals.as_card(each) for each in BATTLE_TACTICS] if plan.matched_play else []
        self.decks = [Deck(state, ground, side, [*plan.tactics, *attempts]) for side in (0, 1)]
        self.facing = [
            column((complex(r.dx, r.dy) for r in regions), np.complex64)
            for regions in ground.regions
        ]
        self.start = [column(r.start for r in regions) for regions in ground.regions]
        self.wholly = column((region.wholly for region in ground.regions[0]), bool)
        self._margin = np.where(self.wholly, 1, -1).astype(np.float32)
        x, y, dx, dy, self._half = np.array(ground.walls, np.float32).reshape(-1, 5).T[..., None]
        self._middle, self._across = x + 1j * y, dx - 1j * dy
        self._gap = getattr(plan.battleplan.map, "deployment_gap", 0)

    def shortfall(self, side: int, at: Array, radius: Array) -> Array:
        """How much further each disc must go to be in each of the side's regions."""
        along = (at[:, None] * self.facing[side].conj()).real
        short: Array = self.start[side] + self._margin * radius[:, None] - along
        return short

    def on_table(self, at: Array, radius: Array) -> Array:
        inside = np.empty_like(at)
        inside.real = np.minimum(np.maximum(at.real, radius), self.width - radius)
        inside.imag = np.minimum(np.maximum(at.imag, radius), self.height - radius)
        return inside

    def hindrance(self, start: Array, end: Array) -> Array:
        """The inches that each unit loses in going round or over the walls on its way."""
        here, there = ((at[:, None] - self._middle) * self._across for at in (start, end))
        before, after = here.imag, there.imag
        along = here.real + (there.real - here.real) * (before / (before - after + TINY))
        lost = between(self._half + 1 - np.abs(along), 0, _CLIMB) * (before * after < 0)
        inches: Array = lost.max(1, initial=0)
        return inches

    def entries(self, side: int, radius: float, deploying: bool) -> Array:
        """Points at which a unit of that size could be deployed, or else arrive later."""
        points, depth, from_enemy, from_edge = self._homes[side]
        room = np.minimum(depth, from_enemy - self._gap if deploying else depth)
        if not deploying:
            room = np.minimum(room, _REPLACED_WITHIN - from_edge)
        entries: Array = points[room >= min(room.max(), _FLATTENED * radius)]
        return entries

    @cached_property
    def _homes(self) -> list[tuple[Array, Array, Array, Array]]:
        """A grid over each territory, with how far each point is from its bounds."""
        xs, ys = (np.arange(_PITCH / 2, far, _PITCH) for far in (self.width, self.height))
        x, y = (each.ravel() for each in np.meshgrid(xs, ys))
        from_edge = np.minimum.reduce([x, y, self.width - x, self.height - y])
        areas = [
            shapely.union_all([shapely.Polygon(s.points) for s in cast(Polygon, t.shape).solids])
            for t in self.ground.field.territories
        ]
        grid, homes = shapely.points(x, y), []
        for own, enemy in (areas, areas[::-1]):
            away = shapely.distance(grid, own)
            inside = away == away.min()  # A sliver of a territory may hold no point of the grid.
            far = (shapely.distance(grid[inside], each) for each in (own.boundary, enemy))
            points = (x + 1j * y)[inside].astype(np.complex64)
            homes.append((points, next(far), next(far), from_edge[inside]))
        return homes


def board_of(state: State) -> Board:
    ground = ground_of(state.battlefield)
    key = ("board", state.plan)
    board = ground.findings.get(key)
    if not isinstance(board, Board):
        board = ground.findings[key] = Board(state, ground)
    return board


def size_of(state: State) -> float:
    """How many times larger than a Spearhead battle this one is."""
    mustered = (u for u in state.units if not u.replacement and u.status is not Status.OUT_OF_PLAY)
    worth = sum(rating(unit).worth for unit in mustered if unit.warscroll.is_unit)
    return max(1.0, worth / _USUAL_ARMIES)

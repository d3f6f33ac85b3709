"""How the battle stands for one side: who holds what, and what each thing is worth.

Every value is in victory points.
"""

from functools import cached_property
from math import prod
from typing import Any

from spearhead import geometry
from spearhead.agents.estimates import goals
from spearhead.agents.estimates.chances import RUN, still_to_come, turns_left
from spearhead.agents.estimates.forecasts import Forecasts
from spearhead.agents.estimates.goals import Feat, Task, Way
from spearhead.agents.estimates.ground import Ground, ground_of
from spearhead.agents.estimates.plan_scoring import holding_worth
from spearhead.agents.estimates.ratings import (
    chance_of_dealing,
    comes_back,
    health_left,
    kill_chance,
    rating,
)
from spearhead.agents.estimates.tactic_plans import TacticPlan
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.cards import Tactic
from spearhead.engine.clock import Phase, Span
from spearhead.engine.modifiers import ask
from spearhead.engine.state import Did, State
from spearhead.engine.unit import SET_UP, Unit
from spearhead.odds.charges import ChargeTable, charge_table, crosses
from spearhead.odds.unit_means import Means
from spearhead.rules import characteristics, control
from spearhead.rules.combat_range import engagements

_UNUSUAL_CARD = 0.15  # The chance of scoring a card whose condition is not understood.
_FINISHING = 0.3  # The share of a unit's worth that goes only with its last model.
# What a side's own general, and its other heroes, give it in each turn beyond their attacks.
_LEADING, _SUPPORTING = 0.12, 0.03


class Survey:
    """Made afresh for each decision. It works out each part only if that is asked for.

    One that is `advising` a person takes the time to agree with the chances that they are shown.
    """

    def __init__(self, state: State, side: int, hand: list[Tactic], advising: bool = False) -> None:
        self.state, self.side, self.hand, self.advising = state, side, hand, advising
        self.friends, self.enemies = state.on_table(side), state.on_table(1 - side)
        self.turns_left = turns_left(state)
        self.point_worth = 0.03 + 0.04 * self.turns_left
        self._moves: dict[Unit, float] = {}
        self._scores: dict[tuple[Unit, int], int] = {}
        self._prices: dict[Unit, tuple[float, float, int]] = {}
        self._strides: dict[tuple[Unit, Span], float] = {}
        self._bounties: dict[Unit, float] = {}
        self._charges: dict[Unit, ChargeTable] = {}
        self._chances: dict[Feat, float] = {}
        self.notes: dict[object, Any] = {}

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.state.battlefield)

    @cached_property
    def tactics(self) -> TacticPlan:
        return TacticPlan(self.state, self.side)

    @cached_property
    def engaged(self) -> dict[int, tuple[int, ...]]:
        return engagements(self.state)

    def opponents(self, unit: Unit) -> list[Unit]:
        return self.enemies if unit.side == self.side else self.friends

    def move(self, unit: Unit) -> float:
        if unit not in self._moves:
            self._moves[unit] = characteristics.move(self.state, unit).mean
        return self._moves[unit]

    # Control

    def score(self, unit: Unit) -> int:
        """The unit's control score if all of it contests."""
        models = len(unit.alive)
        return self._score(unit, models) if unit.on_table else models * unit.warscroll.control

    def _score(self, unit: Unit, models: int) -> int:
        in_force = self.state.in_force
        if stats.CONTROL_SCORE not in in_force and stats.CONTROL not in in_force:
            return models * unit.warscroll.control
        if (unit, models) not in self._scores:
            self._scores[unit, models] = control.control_score(self.state, unit, models)
        return self._scores[unit, models]

    @cached_property
    def presence(self) -> list[dict[Unit, int]]:
        """For each site, the control score of each unit that contests it."""
        state, sites = self.state, self.ground.sites
        barring = stats.NO_CONTESTING in state.in_force or stats.UNCONTESTABLE in state.in_force
        found: list[dict[Unit, int]] = [{} for _ in sites]
        for unit in self.friends + self.enemies:
            for at, models in self.ground.footing(unit.shape):
                if not barring or control.contests(state, unit, sites[at].place):
                    found[at][unit] = self._score(unit, models)
        return found

    @cached_property
    def leads(self) -> list[float]:
        """For each site, this side's control score less the enemy's. The holder wins a tie."""
        leads = []
        for site, scores in zip(self.ground.sites, self.presence, strict=True):
            holder = self.state.control.get(site.place.key) if site.objective else None
            lead = 0.5 if holder == self.side else -0.5
            leads.append(lead + sum([n if u.side == self.side else -n for u, n in scores.items()]))
        return leads

    @cached_property
    def stakes(self) -> dict[Unit, float]:
        """For each enemy on a site that the side does not firmly lead at, that site's worth."""
        disputed = [at for at, lead in enumerate(self.leads) if lead < 2][::-1]
        standing = ((unit, at) for at in disputed for unit in self.presence[at])
        return {unit: self.site_worth[at] for unit, at in standing if unit.side != self.side}

    @cached_property
    def holding_worth(self) -> list[float]:
        return holding_worth(self.state, self.ground, self.side)

    @cached_property
    def site_worth(self) -> list[float]:
        state, sites = self.state, self.ground.sites
        worth = list(goals.twist_for_holding(state, self.ground, self.side))
        for at, points in enumerate(self.holding_worth):
            worth[at] += points
        for (task, at), points in self.wanted.items():
            if task in (Task.HOLD, Task.TAKE):
                worth[at] += points
        if stats.UNCONTROLLABLE not in state.in_force:
            return worth
        barred = (bool(ask(state, stats.UNCONTROLLABLE, site.place)) for site in sites)
        return [0.0 if bar else points for bar, points in zip(barred, worth, strict=True)]

    # Damage

    @cached_property
    def _means(self) -> Means:
        return Means(self.state)

    @cached_property
    def _forecasts(self) -> Forecasts | Means:
        """In the full game too many rules alter others for any to be left out."""
        return self._means if self.state.plan.has_pieces else Forecasts(self.state)

    def damage(
        self, unit: Unit, target: Unit, ranged: bool = False, charged: bool = False
    ) -> float:
        """The mean, with all its models attacking. With `charged` it first charges, if it can."""
        return self._means.damage(unit, target, ranged, charged and unit.id not in self.engaged)

    def forecast(
        self, unit: Unit, target: Unit, ranged: bool = False, charged: bool = False
    ) -> float:
        """As `damage`, but quicker, for attacks that will be made from somewhere else."""
        return self._forecasts.damage(unit, target, ranged, charged and unit.id not in self.engaged)

    def charge_table(self, unit: Unit) -> ChargeTable:
        if unit not in self._charges:
            self._charges[unit] = charge_table(self.state, unit)
        return self._charges[unit]

    def harm(self, unit: Unit, damage: float) -> float:
        """What its enemy gains by attacks of this mean damage on the unit."""
        if damage <= 0:
            return 0.0
        if unit not in self._prices:
            rated = rating(unit)
            worth = rated.worth * self.point_worth * (0.7 if comes_back(self.state, unit) else 1.0)
            self._prices[unit] = worth, (1 - _FINISHING) * worth / rated.health, health_left(unit)
        worth, a_point, left = self._prices[unit]
        harm = a_point * (damage if damage < left else left)
        if self.tactics.goals:
            harm += min(1.0, damage) * self.tactics.for_hurting(unit)
        if (killed := chance_of_dealing(damage, left)) > 0.05:
            harm += killed * (_FINISHING * worth + self._bounty(unit))
        return harm

    def life_worth(self, unit: Unit) -> float:
        """What its enemy gains by destroying it."""
        return self.harm(unit, 10 * rating(unit).health)

    def _bounty(self, unit: Unit) -> float:
        if unit not in self._bounties:
            bounty: float = goals.twist_for_destroying(self.state, unit) + self.tactics.bounty(unit)
            if unit.side != self.side == self.state.active:
                bounty += self.wanted.get(Feat(Task.DESTROY), 0.0)
                bounty += self.wanted.get(Feat(Task.BEHEAD), 0.0) * unit.general
            elif unit.side == self.side and rating(unit).hero:
                bounty += self.turns_left * (_LEADING if unit.general else _SUPPORTING)
            self._bounties[unit] = bounty
        return self._bounties[unit]

    def meets(self, unit: Unit, target: Unit, span: Span) -> float:
        """The chance that the unit is in combat with the target, or charges it, within `span`."""
        if unit.id in self.engaged:
            return float(target.id in self.engaged[unit.id])
        if not still_to_come(self.state, unit.side, Phase.CHARGE, span):
            return 0.0
        gap = geometry.gap(unit.shape, target.shape) - self.stride(unit, span)
        return crosses(self.charge_table(unit), max(3.0, gap))

    def stride(self, unit: Unit, span: Span) -> float:
        """How far the unit can yet move within `span`, without running."""
        if (unit, span) not in self._strides:
            state, active = self.state, unit.side == self.state.active
            spent = active and (state.did(unit, kw.MOVE) or state.did(unit, SET_UP))
            free = not spent and still_to_come(state, unit.side, Phase.MOVEMENT, span)
            self._strides[unit, span] = self.move(unit) if free else 0.0
        return self._strides[unit, span]

    # Cards

    @cached_property
    def ways(self) -> dict[Tactic, tuple[Way, ...]]:
        cards = self.hand + goals.attempts(self.state, self.side)
        found = goals.ways_to_score(self.state, self.ground, self.side, cards)
        return dict(zip(cards, found, strict=True))

    def card_chance(self, card: Tactic) -> float:
        """The chance of scoring a card in hand at the end of this side's present or next turn."""
        chances = (prod(map(self.chance, way)) for way in self.ways[card])
        return max(chances, default=_UNUSUAL_CARD)

    @cached_property
    def wanted(self) -> dict[Feat, float]:
        """What each feat would add through the cards in hand."""
        wanted: dict[Feat, float] = {}
        for ways in self.ways.values():
            gains: dict[Feat, float] = {}
            for way in ways:
                for feat in way if all(map(self._possible, way)) else ():
                    gain = prod([self.chance(other) for other in way if other != feat])
                    if gain > gains.get(feat, 0.0):
                        gains[feat] = gain
            for feat, gain in gains.items():
                wanted[feat] = wanted.get(feat, 0.0) + gain
        return wanted

    @cached_property
    def _horizon(self) -> Span:
        return Span.TURN if self.state.active == self.side else Span.BATTLE

    def _possible(self, feat: Feat) -> bool:
        if feat.task is not Task.TAKE:
            return True
        state = self.state
        began = state.control_at_start if state.active == self.side else state.control
        return began.get(self.ground.sites[feat.at].place.key) == 1 - self.side

    def chance(self, feat: Feat) -> float:
        if feat not in self._chances:
            self._chances[feat] = self._estimate(feat) if self._possible(feat) else 0.0
        return self._chances[feat]

    def _estimate(self, feat: Feat) -> float:
        if feat.task in (Task.HOLD, Task.TAKE):
            return self._hold_chance(feat.at)
        if feat.task is Task.STAND:
            return self._stand_chance(feat.at)
        span = self._horizon
        if feat.task is Task.FIGHT:
            fought = any(self.state.did(unit, kw.FIGHT) for unit in self.friends)
            meetings = (self.meets(u, e, span) for u in self.friends for e in self.enemies)
            return 0.7 * max(meetings, default=0.0) if not fought else 0.9
        prey = [u for u in self.state.units if u.side != self.side]
        prey = [unit for unit in prey if unit.general or feat.task is Task.DESTROY]
        return max(map(self._death_chance, prey), default=0.0)

    def _death_chance(self, enemy: Unit) -> float:
        if not enemy.on_table:
            fallen = (deed.other for deed in self.state.deeds if deed.did is Did.DESTROYED)
            return float(self.state.active == self.side and enemy.id in fallen)
        blows = [
            chance * self.forecast(unit, enemy)
            for unit in self.friends
            if (chance := self.meets(unit, enemy, self._horizon))
        ]
        return 0.8 * kill_chance(sum(sorted(blows)[-2:]), enemy)

    def _range(self, unit: Unit) -> float:
        stride = self.stride(unit, self._horizon)
        return stride + RUN if stride and unit.id not in self.engaged else stride / 2

    def _hold_chance(self, at: int) -> float:
        lead, (_, x, y, radius, _) = self.leads[at], self.ground.sites[at]
        if lead > 0:
            return 0.9
        helpers = [
            self.score(unit)
            for unit in self.friends
            if unit not in self.presence[at]
            and geometry.shapes.distance_between(unit.shape.centre, (x, y))
            < self._range(unit) + radius + rating(unit).base
        ]
        if helpers and lead > -1:
            return 0.8
        if helpers or any(unit.side == self.side for unit in self.presence[at]):
            return 0.5 if lead + sum(helpers) > 0 else 0.25
        return 0.03

    def _stand_chance(self, at: int) -> float:
        region = self.ground.regions[self.side][at]
        chances = [0.03]
        for unit in self.friends:
            short = region.shortfall(*unit.shape.centre, rating(unit).radius)
            if short < self._range(unit) and not (region.wholly and unit.id in self.engaged):
                chances.append(0.9 if short <= 0 else 0.7)
        return max(chances)

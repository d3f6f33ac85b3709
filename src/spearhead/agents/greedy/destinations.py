"""Where one unit should go. Spots are scored as discs, and only the best is planned."""

from collections.abc import Iterator
from functools import cached_property
from math import dist, hypot, inf
from typing import NamedTuple

from spearhead.agents.estimates.chances import still_to_come
from spearhead.agents.estimates.goals import Task
from spearhead.agents.estimates.ground import Region, Site
from spearhead.agents.estimates.plan_scoring import OBJECTIVE_WORTH
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy import combat
from spearhead.agents.greedy.errands import errands
from spearhead.agents.greedy.gunnery import has_a_shot, range_after_moving, share_after_moving
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.greedy.threats import threats_to
from spearhead.engine import keywords as kw
from spearhead.engine.clock import Phase, Span
from spearhead.engine.unit import Unit
from spearhead.geometry.shapes import Point
from spearhead.odds.charges import crosses
from spearhead.rules.characteristics import flies
from spearhead.rules.combat_range import COMBAT_RANGE

_APPROACH = 0.45  # The share of a site's worth that comes of being near it for later turns.
_LONG_CHARGE = 7.5  # With `pace`, a move and a charge that fails three times in four.
_NEXT_TURN = 0.4  # The share of a shot's worth that is left if it must wait a turn.
_WORTH_HIDING = 0.1
_SETTLED = 0.3  # What a gun line with a target must gain by moving.


class Spot(NamedTuple):
    """Heading for `goal` is worth `value`. `why` ends the sentence "It should..."."""

    value: float
    goal: Point
    why: str


class _Stake(NamedTuple):
    """A site, this side's lead there without the unit, and how much it draws the unit later."""

    site: Site
    worth: float
    lead: float
    pull: float


class _Foe(NamedTuple):
    """Centres `touch` apart put the two units in contact. `shot` is after moving."""

    unit: Unit
    x: float
    y: float
    touch: float
    charge: float
    shot: float
    standing_shot: float


class Prospects:
    """What each spot would be worth to one unit, with every other unit where it stands.

    Unless it could go `anywhere`, it gives no thought to charging enemies that are far away.
    """

    def __init__(self, survey: Survey, unit: Unit, anywhere: bool = True) -> None:
        self._anywhere = anywhere
        self.survey, self.unit, self.rated = survey, unit, rating(unit)
        self.score = survey.score(unit)
        self.pace = survey.move(unit) + 2
        self.table = survey.charge_table(unit)
        self.may_act = still_to_come(survey.state, unit.side, Phase.CHARGE, Span.TURN)
        worths = enumerate(survey.site_worth)
        self.stakes = [self._stake(at, worth) for at, worth in worths if worth]
        if survey.state.plan.twist_abilities:
            self.stakes += [self._errand(at, worth) for at, worth in errands(survey, unit)]
        self.tasks = survey.tactics.tasks.get(unit.id, ())
        self._ranked: dict[tuple[float, bool], list[Spot]] = {}
        self.range = range_after_moving(survey, unit)
        self.threats = threats_to(survey, unit)
        self.foes = [self._foe(enemy) for enemy in survey.enemies]
        self.errands: list[tuple[Region, float]] = [
            (survey.ground.regions[survey.side][at], points)
            for (task, at), points in survey.wanted.items()
            if task is Task.STAND and combat.standing_in(survey, at) in ([], [unit])
        ]

    def _stake(self, at: int, worth: float) -> _Stake:
        survey, site = self.survey, self.survey.ground.sites[at]
        lead = survey.leads[at] - survey.presence[at].get(self.unit, 0)
        if not survey.holding_worth[at]:
            return _Stake(site, worth, lead, 0.0)
        company, centre = 1.0, (site.x, site.y)
        for friend in survey.friends:
            if friend is not self.unit:
                company += 40 / (40 + dist(friend.shape.centre, centre) ** 2)
        later = min(1.0, survey.turns_left / 2) * (survey.holding_worth[at] / OBJECTIVE_WORTH)
        return _Stake(site, worth, lead, _APPROACH * later * (0.5 if lead > 0 else 1.0) / company)

    def _errand(self, at: int, worth: float) -> _Stake:
        """Being there is enough, whoever holds it."""
        return _Stake(self.survey.ground.sites[at], worth, -0.5, _APPROACH * worth)

    def _foe(self, enemy: Unit) -> _Foe:
        survey, unit = self.survey, self.unit
        touch, charge = self.rated.radius + rating(enemy).radius, 0.0
        gap = dist(unit.shape.centre, enemy.shape.centre) - touch if unit.on_table else 0.0
        if self._anywhere or gap < self.pace + _LONG_CHARGE:
            charge = combat.charge_gain(survey, unit, enemy)
        shot = combat.blow(survey, unit, enemy, ranged=True) if self.rated.range else 0.0
        moving = shot and shot * share_after_moving(survey, unit, enemy)
        return _Foe(enemy, *enemy.shape.centre, touch, max(0.0, charge), moving, shot)

    def value(self, x: float, y: float, hurried: bool = False, shot: float | None = None) -> float:
        """The worth of standing there. A `hurried` unit neither shoots nor charges this turn.

        `shot` is the worth of its best shot from there, if that is known.
        """
        rated, pace = self.rated, self.pace
        base, spread = rated.base, rated.spread
        ground = later = 0.0
        for site, worth, lead, pull in self.stakes:
            outside = hypot(x - site.x, y - site.y) - site.radius - base
            if outside < spread:
                share = min(1.0, 0.5 - outside / (2 * spread + 1e-6))
                ground += worth * combat.holding_gain(lead, self.score * share)
            if pull > later:
                later = max(later, pull / (1 + (outside + 1) / pace) if outside > -1 else pull)
        for region, points in self.errands:
            short = region.shortfall(x, y, rated.radius)
            ground += points if short <= 0 else 0.0
        if self.tasks:
            ground += self.survey.tactics.value_at(self.unit, (x, y))
        if self.threats:
            later -= self.threats.at(x, y)
        charge = aimed = 0.0
        for _, foe_x, foe_y, touch, charging, moving, standing in self.foes:
            if charging <= charge and standing <= aimed:
                continue
            gap = max(COMBAT_RANGE, hypot(x - foe_x, y - foe_y) - touch)
            if charging > charge:
                charge = max(charge, charging * crosses(self.table, gap))
            shooting = moving if gap < self.range else _NEXT_TURN * standing
            in_range = shooting > aimed and gap < rated.range
            if in_range and not self.survey.ground.hides((x, y), (foe_x, foe_y)):
                aimed = shooting
        shot = aimed if shot is None else shot
        if hurried or not self.may_act:
            return ground + later + 0.2 * (charge + shot) * bool(self.survey.turns_left)
        return max(ground, charge + 0.3 * ground) + 0.2 * charge + shot + later

    def goals(self, here: Point) -> Iterator[tuple[Point, str]]:
        rated, (x, y) = self.rated, here
        for site, *_ in self.stakes:
            yield (site.x, site.y), f"head for {site.place.name}"
        for region, _ in self.errands:
            far = max(0.0, region.shortfall(x, y, rated.radius) + 1)
            yield (x + far * region.dx, y + far * region.dy), f"reach {region.name} for a card"
        for task in self.tasks:
            yield task.aim, f"take its place for {task.goal}"
        for foe in self.foes:
            if foe.charge:
                yield (foe.x, foe.y), f"close on {foe.unit.name}"
            elif foe.shot:
                apart = hypot(foe.x - x, foe.y - y) or 1.0
                share = 1 - (foe.touch + rated.range - 2) / apart
                goal = x + (foe.x - x) * share, y + (foe.y - y) * share
                yield goal, f"get in range of {foe.unit.name}"
        if self.threats and self.foes and self.threats.at(x, y) > _WORTH_HIDING:
            yield from self._refuges(here)

    def _refuges(self, here: Point) -> Iterator[tuple[Point, str]]:
        foe = min(self.foes, key=lambda foe: dist(here, (foe.x, foe.y)))
        field = self.survey.state.battlefield

        def beyond(point: Point, inches: float) -> Point:
            share = inches / (dist(point, (foe.x, foe.y)) or 1.0)
            x, y = point[0] + (point[0] - foe.x) * share, point[1] + (point[1] - foe.y) * share
            return min(max(x, 1), field.width - 1), min(max(y, 1), field.height - 1)

        yield beyond(here, self.pace), f"keep away from {foe.unit.name}"
        for friend in self.survey.friends:
            if not rating(friend).hero and dist(here, friend.shape.centre) < 2 * self.pace:
                behind = beyond(friend.shape.centre, rating(friend).radius + self.rated.radius + 1)
                yield behind, f"shelter behind {friend.name}"

    def ranked(self, distance: float, hurried: bool = False) -> list[Spot]:
        """The spots within that distance and out of combat, the best first."""
        if (distance, hurried) not in self._ranked:
            here, spots = self.unit.shape.centre, []
            for goal, why in self._goals:
                aim = self.aim(here, goal, distance)
                if (end := self._reached(here, aim, distance)) is not None:
                    spots.append(Spot(self.value(*end, hurried), aim, why))
            spots.sort(key=lambda spot: -spot.value)
            self._ranked[distance, hurried] = spots or [Spot(-inf, here, "stay where it is")]
        return self._ranked[distance, hurried]

    @cached_property
    def _goals(self) -> list[tuple[Point, str]]:
        return list(self.goals(self.unit.shape.centre))

    def best(self, distance: float, hurried: bool = False) -> Spot:
        return self.ranked(distance, hurried)[0]

    def best_from(self, point: Point, distance: float) -> float:
        """The worth of the best spot within that distance of another point."""
        ends = (self._reached(point, goal, distance) for goal, _ in self.goals(point))
        return max((self.value(*end) for end in ends if end), default=0.0)

    def aim(self, here: Point, goal: Point, distance: float) -> Point:
        """The goal or, if a wall is in the way, as far as the unit gets by going round."""
        corner = (
            None if flies(self.unit) else self.survey.ground.detour(here, goal, self.rated.radius)
        )
        if corner is None:
            return goal
        share = min(1.0, max(0.0, distance - dist(here, corner)) / (dist(corner, goal) or 1.0))
        return corner[0] + (goal[0] - corner[0]) * share, corner[1] + (goal[1] - corner[1]) * share

    def _reached(self, here: Point, goal: Point, distance: float) -> Point | None:
        """Roughly where a move towards the goal ends, if it can end clear of the enemy."""
        x, y = here
        way = hypot(goal[0] - x, goal[1] - y) or 1e-6
        dx, dy, far = (goal[0] - x) / way, (goal[1] - y) / way, min(way, distance)
        near = [
            foe for foe in self.foes if hypot(foe.x - x, foe.y - y) < far + foe.touch + COMBAT_RANGE
        ]
        for _ in range(min(2, len(near))):
            for foe in near:
                clear = foe.touch + COMBAT_RANGE
                along = (foe.x - x) * dx + (foe.y - y) * dy
                depth = clear * clear - ((foe.x - x) * dy - (foe.y - y) * dx) ** 2
                if depth > (far - along) ** 2:
                    far = along - depth**0.5 - 1e-6
        if far < 1 and self.unit.id in self.survey.engaged:
            return None
        return x + dx * max(0.0, far), y + dy * max(0.0, far)

    def staying(self, hurried: bool = False) -> float:
        survey, unit = self.survey, self.unit
        foes = [foe for foe in self.foes if foe.unit.id in survey.engaged.get(unit.id, ())]
        if not foes and self.rated.gun_line:
            by_worth = sorted(self.foes, key=lambda foe: -foe.standing_shot)
            shots = (f.standing_shot for f in by_worth if has_a_shot(survey.state, unit, f.unit))
            shot = next(shots, 0.0)
            settled = shot > 0 and not hurried and not survey.state.did(unit, kw.MOVE)
            return self.value(*unit.shape.centre, hurried, shot) + _SETTLED * settled
        if not foes:
            return self.value(*unit.shape.centre, hurried)
        dealt = max(combat.blow(survey, unit, foe.unit) for foe in foes)
        taken = sum(combat.reply(survey, unit, foe.unit) for foe in foes)
        return self.value(*unit.shape.centre, hurried=True) + dealt - taken


def prospects_of(survey: Survey, unit: Unit, distance: float = inf) -> Prospects:
    """For a unit that can go no further than `distance`."""
    anywhere = distance > survey.move(unit) + 6
    key = ("prospects of", unit, anywhere)
    if key not in survey.notes:
        survey.notes[key] = Prospects(survey, unit, anywhere)
    found: Prospects = survey.notes[key]
    return found

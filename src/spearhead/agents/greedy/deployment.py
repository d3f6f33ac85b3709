"""Deploying an army: fighters in front and spread to the objectives, and the rest behind them."""

from math import dist, hypot, inf
from typing import NamedTuple, cast

from spearhead import geometry
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.ground import Ground, Site
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.greedy.threats import threats_to
from spearhead.engine.decisions import ChoosePlacement
from spearhead.engine.unit import Unit
from spearhead.geometry import Beyond, Bound, Circle, Group, Within
from spearhead.geometry.memory import remember
from spearhead.geometry.shapes import Point
from spearhead.rules.characteristics import flies

_ACROSS = 16  # How many places are tried across the longer side of the battlefield.
_AN_INCH = 0.05  # What it is worth to stand an inch further forward, or back.
_WALLED_IN, _CROWDED, _CLEAR_SHOT, _GUARDED = 0.4, 0.25, 0.4, 0.3
_FAR_WALL = 6.0
_LONG_RANGE = 15
_STURDY = 10  # A hero with this much Health leads from the front.


class _Place(NamedTuple):
    """`depth` is how far it lies behind the foremost place."""

    x: float
    y: float
    depth: float


def stays_back(unit: Unit) -> bool:
    rated = rating(unit)
    fragile = rated.hero and rated.health < _STURDY
    return fragile or (rated.gun_line and rated.range >= _LONG_RANGE)


def precedence(unit: Unit) -> tuple[bool, bool, float]:
    """The highest goes first: the front line, then the guns, then the heroes who need a screen."""
    rated = rating(unit)
    return not stays_back(unit), not rated.hero, rated.worth


def deploy(survey: Survey, decision: ChoosePlacement) -> Suggestion | None:
    """None if the zone is not of a kind that this understands."""
    unit, ground = decision.unit, survey.ground
    places = _zone(ground, survey.side, decision.bounds)
    objectives = [site for site in ground.sites if site.objective]
    if not places or not objectives:
        return None
    post = _Post(survey, unit, objectives)
    x, y, _ = best = post.best_of(places)
    if not (poses := decision.near((x, y))):
        return None
    name = post.objective_for(best)[1].place.name
    if not stays_back(unit):
        return Suggestion(poses, f"From the front line it can head for {name}.")
    if rating(unit).gun_line:
        return Suggestion(poses, "From here it has a line of fire, and is hard to reach.")
    return Suggestion(poses, f"From behind the front line it can follow up to {name}.")


def _zone(ground: Ground, side: int, bounds: tuple[Bound, ...]) -> list[_Place]:
    """Points about the zone, if that is marked out by areas of the battlefield alone."""
    areas = [bound for bound in bounds if isinstance(bound, Within | Beyond)]
    by_units = any(isinstance(shape, Group) for bound in areas for shape in bound.shapes)
    if by_units or len(areas) < len(bounds) or not ground.field.territories:
        return []
    facts = ("zone", side, bounds)
    if facts not in ground.findings:
        field, theirs = ground.field, ground.field.territories[1 - side].shape
        step = max(field.width, field.height) / _ACROSS
        dots = (
            Circle((column + 0.5) * step, (row + 0.5) * step, 0.0)
            for column in range(round(field.width / step))
            for row in range(round(field.height / step))
        )
        gaps = {d.centre: geometry.gap(d, theirs) for d in dots if all(_keeps(d, b) for b in areas)}
        front = min(gaps.values(), default=0.0)
        remember(ground.findings, facts, [_Place(*at, gap - front) for at, gap in gaps.items()])
    return cast(list[_Place], ground.findings[facts])


def _keeps(dot: Circle, bound: Within | Beyond) -> bool:
    gaps = [geometry.gap(dot, shape) for shape in bound.shapes]
    if isinstance(bound, Within):
        return any(geometry.within(gap, bound.distance) for gap in gaps)
    return all(gap > bound.distance for gap in gaps)


class _Post:
    """What each place is worth to one unit, given those that have deployed."""

    def __init__(self, survey: Survey, unit: Unit, objectives: list[Site]) -> None:
        self.ground, self.rated, self.back = survey.ground, rating(unit), stays_back(unit)
        self.flies, self.pace = flies(unit), survey.move(unit) + 2
        self.threats = threats_to(survey, unit) if survey.enemies else None
        self.friends = [(*f.shape.centre, rating(f).radius, rating(f).hero) for f in survey.friends]
        self.pulls = [(site, self._pull(survey, site)) for site in objectives]
        field = survey.state.battlefield
        self.middle = field.width / 2, field.height / 2
        self.marks = [self.middle, field.territories[1 - survey.side].shape.centre]
        self.marks += [enemy.shape.centre for enemy in survey.enemies[:3]]

    def _pull(self, survey: Survey, site: Site) -> float:
        """An objective that will be fought over needs more units than one at home does."""
        at, (own, theirs) = (site.x, site.y), _homes(survey)
        disputed = min(1.0, dist(at, own) / (dist(at, theirs) or 1.0))
        company = sum(1 / (1 + (dist(at, friend[:2]) / 8) ** 4) for friend in self.friends)
        return (0.6 + 0.8 * disputed) / (1 + company * (1.6 - disputed))

    def objective_for(self, place: _Place) -> tuple[float, Site]:
        """The one that draws it most from there, and how much."""
        best, chosen = -1.0, self.pulls[0][0]
        for site, pull in self.pulls:
            outside = hypot(place.x - site.x, place.y - site.y) - site.radius
            if (value := pull / (1 + max(0.0, outside) / self.pace)) > best:
                best, chosen = value, site
        return best, chosen

    def best_of(self, places: list[_Place]) -> _Place:
        """Walls, sight and threats are looked into only for places that could still be best."""
        hopes = sorted((self._hope(place) for place in places), key=lambda hope: -hope[0])
        best, to_beat = places[0], -inf
        for hope, place, site in hopes:
            if hope <= to_beat:
                break
            if (value := hope - self._drawbacks((place.x, place.y), site)) > to_beat:
                best, to_beat = place, value
        return best

    def _hope(self, place: _Place) -> tuple[float, _Place, Site]:
        (x, y, depth), rated = place, self.rated
        value, site = self.objective_for(place)
        value += _AN_INCH * (min(depth, 4.0) - max(0.0, depth - 4) if self.back else -depth)
        guard = 0.0
        for friend_x, friend_y, radius, hero in self.friends:
            gap = hypot(x - friend_x, y - friend_y) - radius - rated.radius
            if gap < 0:
                value += _CROWDED * gap
            if rated.hero and not hero and gap < 3:
                guard = _GUARDED
        return value + guard, place, site

    def _drawbacks(self, point: Point, site: Site) -> float:
        loss = self.threats.at(*point) if self.threats else 0.0
        goals = () if self.flies else ((site.x, site.y), self.middle)
        if any(self._walls_off(point, goal) for goal in goals):
            loss += _WALLED_IN
        if self.rated.gun_line:
            hidden = sum(self.ground.hides(point, mark) for mark in self.marks)
            loss += _CLEAR_SHOT * hidden / len(self.marks)
        return loss

    def _walls_off(self, start: Point, goal: Point) -> bool:
        corner = self.ground.detour(start, goal, 0.0)
        return corner is not None and dist(start, corner) < _FAR_WALL


def _homes(survey: Survey) -> tuple[Point, Point]:
    territories = survey.state.battlefield.territories
    return territories[survey.side].shape.centre, territories[1 - survey.side].shape.centre

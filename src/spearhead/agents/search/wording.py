"""Where a unit is to go, in words, and what it stands ready for there."""

from math import dist

from spearhead import geometry
from spearhead.agents.estimates.chances import RUN
from spearhead.agents.estimates.ground import Site
from spearhead.agents.search.outlook import Order, Outlook
from spearhead.engine.decisions import MoveKind
from spearhead.engine.grammar import listed
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.odds.charges import crosses

_VERBS = {MoveKind.NORMAL: "Move", MoveKind.RUN: "Run with", MoveKind.RETREAT: "Retreat with"}
_MOST_NAMED = 2


def of_move(
    outlook: Outlook, unit: Unit, kind: MoveKind, order: Order, after: State
) -> tuple[str, str]:
    """The advice, and a reason for when no chance of this turn changes by much."""
    moved = after.units[unit.id]
    enemy = None if order.target is None else after.units[order.target]
    if enemy and enemy.on_table and kind is MoveKind.NORMAL:
        chance = crosses(outlook.survey.charge_table(unit), geometry.gap(moved.shape, enemy.shape))
        if chance:
            advice = f"Move {unit.name} up, ready to charge {enemy.name}."
            return advice, f"From there, {chance:.0%} of charge rolls cover the gap."
    site, reached = _nearest(outlook, moved)
    nearer = _apart(moved, site) < _apart(unit, site)
    way = "on to" if reached else "towards" if nearer else "away from"
    return f"{_VERBS[kind]} {unit.name} {way} {site.place.name}.", _in_reach(outlook, unit, moved)


def of_set_up(outlook: Outlook, unit: Unit, after: State) -> tuple[str, str]:
    placed = after.units[unit.id]
    site, reached = _nearest(outlook, placed)
    advice = f"Set up {unit.name} {'on' if reached else 'near'} {site.place.name}."
    return advice, _in_reach(outlook, placed, placed)


def _apart(unit: Unit, site: Site) -> float:
    return dist(unit.shape.centre, (site.x, site.y))


def _nearest(outlook: Outlook, unit: Unit) -> tuple[Site, bool]:
    """The nearest objective, and whether the unit is on it."""
    ground = outlook.survey.ground
    held = [ground.sites[at] for at, _ in ground.footing(unit.shape) if ground.sites[at].objective]
    objectives = held or [site for site in ground.sites if site.objective]
    return min(objectives, key=lambda site: _apart(unit, site)), bool(held)


def _in_reach(outlook: Outlook, was: Unit, unit: Unit) -> str:
    """The objectives that it draws within a move of."""
    survey = outlook.survey
    left = [at for at, _ in survey.ground.footing(was.shape)]
    sites = (s for at, s in enumerate(survey.ground.sites) if s.objective and at not in left)
    gaps = {site.place.name: geometry.gap(unit.shape, site.place.shape) for site in sites}
    near = [name for name in sorted(gaps, key=gaps.__getitem__) if gaps[name] > 0]
    near = [name for name in near if gaps[name] < survey.move(unit) + RUN][:_MOST_NAMED]
    if not near or (not survey.turns_left and outlook.state.round):
        return "It is a little better placed there than anywhere else that it could be."
    return f"From there it can reach {listed(near)} with its next move."

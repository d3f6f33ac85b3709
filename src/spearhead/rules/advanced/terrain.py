"""Behind and on terrain, as the Advanced Rules have them: judged for the whole unit (Terrain 1)."""

from collections.abc import Iterator
from math import sqrt

from spearhead import geometry
from spearhead.engine.battlefield import COVER, OBSCURING
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import PieceKind
from spearhead.geometry import Body, Circle, Polygon
from spearhead.geometry.ovals import support
from spearhead.rules.characteristics import flies
from spearhead.rules.combat_range import COMBAT_RANGE, in_combat_range


def covered(state: State, attacker: Unit, target: Unit) -> bool:
    return _sheltered(state, attacker, target, COVER)


def obscured(state: State, attacker: Unit, target: Unit) -> bool:
    exempt = flies(target) or target.warscroll.kind is PieceKind.MANIFESTATION
    if exempt or in_combat_range(attacker, target):
        return False
    return _sheltered(state, attacker, target, OBSCURING)


def wholly_on(unit: Unit, outline: Polygon | Circle) -> bool:
    return not geometry.gap(unit.shape, outline) and geometry.wholly_within(unit.shape, (outline,))


def _sheltered(state: State, attacker: Unit, target: Unit, ability: str) -> bool:
    return any(
        wholly_on(target, outline) or _behind(attacker, target, outline)
        for outline in _outlines(state, target, ability)
    )


def _outlines(state: State, target: Unit, ability: str) -> Iterator[Polygon | Circle]:
    yield from (piece.shape for piece in state.battlefield.terrain if ability in piece.abilities)
    for piece in state.pieces():
        if piece is not target and ability in piece.warscroll.terrain_abilities:
            yield from (Circle(body.x, body.y, body.long) for body in piece.shape.bodies)


def _behind(attacker: Unit, target: Unit, outline: Polygon | Circle) -> bool:
    return all(
        _crosses(one, other, hand, outline)
        for one in attacker.shape.bodies
        for other in target.shape.bodies
        for hand in (1, -1)
    )


def _crosses(one: Body, other: Body, hand: int, outline: Polygon | Circle) -> bool:
    """Whether the outermost line on one hand between two bases crosses the outline.

    A feature is all of a piece, so if it crosses both of these it crosses every line between.
    The stretch within the attacking model's combat range does not count.
    """
    dx, dy = other.x - one.x, other.y - one.y
    apart = sqrt(dx * dx + dy * dy)
    if not apart:
        return False
    across = (-hand * dy / apart, hand * dx / apart)
    radius, ax, ay = support(one.form, *across)
    _, bx, by = support(other.form, *across)
    share = sqrt(COMBAT_RANGE * (COMBAT_RANGE + 2 * radius)) / apart
    if share >= 1:
        return False
    ax, ay, bx, by = one.x + ax, one.y + ay, other.x + bx, other.y + by
    line = Polygon(((ax + (bx - ax) * share, ay + (by - ay) * share), (bx, by)))
    return not geometry.gap(line, outline)

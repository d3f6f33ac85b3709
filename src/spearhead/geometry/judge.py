"""The judge, which accepts or refuses a move or a placement and never proposes one."""

from collections.abc import Iterable, Sequence
from math import isfinite

from spearhead.geometry.bounds import Beyond, Bound, Within
from spearhead.geometry.breaches import enters, first_breach
from spearhead.geometry.cohesion import straggler
from spearhead.geometry.distances import gaps, not_clear_of
from spearhead.geometry.kernel import joined
from spearhead.geometry.layout import BODY
from spearhead.geometry.limits import Fault, FaultKind, Limits, Move, Path
from spearhead.geometry.measures import MANY, TOLERANCE, within
from spearhead.geometry.obstructions import elevations, first_misplaced, walk
from spearhead.geometry.outlines import footing
from spearhead.geometry.paths import cost_of, slides_of, strikes_body, to_climb
from spearhead.geometry.shapes import Body, Group, Point
from spearhead.geometry.table import Scene, Table


def judge_move(scene: Scene, group: Group, move: Move, limits: Limits) -> Fault | None:
    """Why one of the scene's groups may not make the move, or None if it may."""
    if scene.accepted and scene.accepted[:3] == (group, move, limits):
        return None
    if fault := _malformed(group, move):
        return fault
    after = group
    if move:
        walker = _Walker(scene, group, limits)
        for index, path in move:
            if path and (fault := walker.follow(index, path)):
                return fault
        after = Group(tuple(walker.bodies), group.airborne)
    fault = _scattered(after, limits.cohesion) or first_breach(scene, group, after, limits.ends)
    if fault is None:
        scene.accepted = (group, move, limits, after)
    return fault


def moved(scene: Scene, group: Group, move: Move) -> Group:
    """The group after a move, with its elevations set."""
    if scene.accepted and scene.accepted[:2] == (group, move):
        return scene.accepted[3]
    bodies = list(group.bodies)
    for index, path in move:
        if path:
            arrived = Body(*path[-1], *bodies[index][3:6])
            elevation = footing(arrived.x, arrived.y, arrived.form, scene.table.packed_tall)[0]
            bodies[index] = Body(*arrived[:6], elevation)
    return Group(tuple(bodies), group.airborne) if move else group


def crossed(group: Group, move: Move, other: Group) -> tuple[int, ...]:
    """The bodies whose bases pass across a base of the other group, in order of index."""
    across = (
        index
        for index, path in move
        if strikes_body(slides_of(group.bodies[index], path), other.packed, -1, -TOLERANCE)
    )
    return tuple(sorted(across))


def settled(table: Table, group: Group) -> Group:
    """The group with its elevations set for where it stands."""
    levels = elevations(group.packed, table.packed_tall)
    if levels == [body.elevation for body in group.bodies]:
        return group
    pairs = zip(group.bodies, levels, strict=True)
    return Group(tuple([Body(*body[:6], level) for body, level in pairs]), group.airborne)


def judge_placement(
    scene: Scene, group: Group, cohesion: float, bounds: Iterable[Bound]
) -> Fault | None:
    """Why a group that is not in the scene may not be placed where it is, or None if it may."""
    if fault := _misplaced(scene, group):
        return fault
    group = settled(scene.table, group)
    return _scattered(group, cohesion) or first_breach(scene, group, group, _of_position(bounds))


def judge_addition(
    scene: Scene,
    group: Group,
    body: Body,
    anchors: Sequence[int],
    cohesion: float,
    bounds: Iterable[Bound],
) -> Fault | None:
    """Why a body may not join one of the scene's groups, or None if it may.

    It must be within cohesion of one anchor, or of two if the group would then have 7 or more.
    A fault names the new body by the index that it would have.
    """
    newcomer = Group((body,), group.airborne)
    fault = (
        _misplaced(scene, newcomer)
        or _unanchored(group, newcomer, anchors, cohesion)
        or first_breach(scene, group, settled(scene.table, newcomer), _of_position(bounds))
    )
    return fault and Fault(fault.kind, len(group), fault.bound, fault.measured, fault.allowed)


class _Walker:
    """A move in progress, which follows one body's path at a time."""

    def __init__(self, scene: Scene, group: Group, limits: Limits) -> None:
        self.scene, self.group, self.limits = scene, group, limits
        self.bodies = list(group.bodies)
        self.own = group.packed.copy()
        # No part of a base goes further than this, so whatever lies beyond it cannot matter.
        reach = limits.distance + 1.0
        near = [each for each in not_clear_of(group, scene.groups, reach) if each is not group]
        solid = others = joined([each.packed for each in near])
        flies, passes = bool(limits.flies), limits.passes
        if flies or passes:
            solid = joined([each.packed for each in near if not (flies or each in passes)])
        self.crowd = (others, solid, not (flies or group in passes), flies or bool(passes))
        self.climbed = to_climb(scene.table, limits)
        self.avoided = [
            (bound, shape)
            for bound in (() if limits.flies else limits.avoid)
            for shape in not_clear_of(group, bound.shapes, reach + bound.distance)
        ]

    def follow(self, index: int, path: Path) -> Fault | None:
        """Move one body along its path, unless that is at fault."""
        body, limits = self.bodies[index], self.limits
        if limits.headings and not _keeps_course(body, path, limits.headings):
            return Fault(FaultKind.OFF_COURSE, index)
        slides = slides_of(body, path)
        length = cost_of(slides, self.climbed)
        if not within(length, limits.distance):
            return Fault(FaultKind.TOO_FAR, index, None, length, limits.distance)
        kind, elevation = walk(slides, self.own, index * BODY, self.crowd, self.scene.table.floor)
        if kind:
            return Fault(FaultKind(kind), index)
        for bound, shape in self.avoided:
            if enters(self.scene, self.group, body, slides, bound, shape):
                return Fault(FaultKind.ENTERS, index, bound, allowed=bound.distance)
        x, y, facing = path[-1]
        self.bodies[index] = Body(x, y, facing, body.long, body.short, body.height, elevation)
        return None


def _keeps_course(body: Body, path: Path, headings: Sequence[Point]) -> bool:
    (x, y, facing), *more = path
    dx, dy = x - body.x, y - body.y
    along = (abs(dx * v - dy * u) <= TOLERANCE and dx * u + dy * v >= 0 for u, v in headings)
    return not more and facing == body.facing and any(along)


def _malformed(group: Group, move: Move) -> Fault | None:
    unmoved = set(range(len(group.bodies)))
    for index, path in move:
        if index not in unmoved:
            return Fault(FaultKind.MALFORMED)
        unmoved.remove(index)
        for x, y, _ in path:
            if not isfinite(x + y):
                return Fault(FaultKind.MALFORMED, index)
    return None


def _misplaced(scene: Scene, group: Group) -> Fault | None:
    """The first body that is off the table, on an obstacle or on another body."""
    near = [each.packed for each in not_clear_of(group, scene.groups, 0.0) if each is not group]
    kind, index = first_misplaced(group.packed, joined(near), scene.table.floor)
    return Fault(FaultKind(kind), index) if kind else None


def _scattered(group: Group, cohesion: float) -> Fault | None:
    body = straggler(group, cohesion)
    return None if body is None else Fault(FaultKind.NOT_COHESIVE, body, allowed=cohesion)


def _unanchored(
    group: Group, newcomer: Group, anchors: Sequence[int], cohesion: float
) -> Fault | None:
    each = gaps(group, newcomer, flat=True)
    held = [anchor for anchor in dict.fromkeys(anchors) if within(each[anchor], cohesion)]
    needed = 2 if len(group) + 1 >= MANY else 1
    return None if len(held) >= needed else Fault(FaultKind.NOT_COHESIVE, allowed=cohesion)


def _of_position(bounds: Iterable[Bound]) -> list[Bound]:
    """The bounds that mean something for bodies that began nowhere."""
    return [bound for bound in bounds if isinstance(bound, Within | Beyond)]

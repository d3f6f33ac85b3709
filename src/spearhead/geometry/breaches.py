"""Checks of bounds: where a group ends, and on the way there."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil, inf

from spearhead.geometry.bounds import Beyond, Bound, Closer, Extent, NoFurther, Within
from spearhead.geometry.coverage import first_uncovered
from spearhead.geometry.distances import gap, gaps, not_clear_of
from spearhead.geometry.kernel import Floats, floats
from spearhead.geometry.layout import SLIDE, Form
from spearhead.geometry.limits import Fault, FaultKind
from spearhead.geometry.measures import TOLERANCE, threshold, under, within
from spearhead.geometry.outlines import Segment, footing
from spearhead.geometry.ovals import first_struck
from spearhead.geometry.paths import (
    Slide,
    length_of,
    point_along,
    slide_at,
    strikes_body,
    strikes_outline,
)
from spearhead.geometry.shapes import Body, Group, Shape
from spearhead.geometry.sight import sighted_past
from spearhead.geometry.sightlines import visible
from spearhead.geometry.table import Scene

GLANCE = 1 / 8  # Near a hidden body, sight is checked at steps this long.


def first_breach(
    scene: Scene, before: Group, after: Group, bounds: Iterable[Bound]
) -> Fault | None:
    """The first bound that `after` breaks. It stands in for `before`, which blocks no sight."""
    for bound in bounds:
        match bound:
            case Within():
                fault = _not_within(scene, before, after, bound)
            case Beyond():
                fault = _not_beyond(scene, before, after, bound)
            case Closer():
                fault = _not_closer(before, after, bound)
            case NoFurther():
                fault = _further(before, after, bound)
        if fault:
            return fault
    return None


def enters(
    scene: Scene, group: Group, body: Body, slides: Floats, bound: Beyond, shape: Shape
) -> bool:
    """Whether a sliding body comes too near one of the bound's shapes, measured horizontally."""
    clear = threshold(bound.distance, bound.inclusive)
    if not isinstance(shape, Group):
        return strikes_outline(slides, shape.packed, clear)
    if not strikes_body(slides, shape.packed, -1, clear):
        return False
    return not bound.unless_hidden or any(
        strikes_body(slides[at : at + SLIDE], shape.packed, -1, clear)
        and _seen_passing(scene, group, body, slide_at(slides, at), shape, clear)
        for at in range(0, len(slides), SLIDE)
    )


def _seen_passing(
    scene: Scene, group: Group, body: Body, slide: Slide, other: Group, clear: float
) -> bool:
    line, form = slide
    blockers = scene.packed_without(group, other)
    obstacles = scene.table.packed_opaque(group.airborne or other.airborne)
    for watcher in other.bodies:
        for x, y in _points_near(line, form, watcher, clear):
            level = footing(x, y, form, scene.table.packed_tall)[0]
            if visible(
                (x, y, *form, level, level + body.height), watcher.record, blockers, obstacles
            ):
                return True
    return False


def _points_near(
    line: Segment, form: Form, watcher: Body, clear: float
) -> Iterable[tuple[float, float]]:
    """Points, a glance apart, over the stretch of a slide that comes under `clear` of a body."""
    packed = floats(watcher.record)

    def near(start: float, end: float) -> bool:
        return (
            first_struck(
                *point_along(line, start), *point_along(line, end), form, packed, -1, clear
            )
            >= 0
        )

    def halves(start: float, end: float, cuts: int) -> Iterable[tuple[float, float]]:
        if not near(start, end):
            return
        middle = (start + end) / 2
        if cuts:
            yield from halves(start, middle, cuts - 1)
            yield from halves(middle, end, cuts - 1)
        else:
            parts = [part for part in (start, end) if near(part, part)] or [middle]
            yield point_along(line, parts[-1])

    return halves(0.0, 1.0, ceil(length_of(line) / GLANCE).bit_length())


def _not_within(scene: Scene, before: Group, after: Group, bound: Within) -> Fault | None:
    if bound.singly and len(bound.shapes) > 1:
        return _not_within_one(scene, before, after, bound)
    if bound.extent is Extent.WHOLLY:
        distance = bound.distance - 2 * TOLERANCE if bound.strict else bound.distance
        body = first_uncovered(after, bound.shapes, distance, bound.strict)
        if body is not None:
            return _outside(after, bound, body)
        if not bound.seen:
            return None
    limit = threshold(bound.distance, bound.strict)
    reached = [False] * len(after.bodies)
    for shape in bound.shapes:
        if bound.seen and isinstance(shape, Group):
            each = sighted_past(scene, (before,), after, shape, bound.distance, bound.strict)
        else:
            each = tuple([distance <= limit for distance in gaps(after, shape, bound.strict)])
        if bound.extent is Extent.ANY and any(each):
            return None
        reached = [earlier or now for earlier, now in zip(reached, each, strict=True)]
    if bound.extent is Extent.ANY:
        return _outside(after, bound, None)
    return None if all(reached) else _outside(after, bound, reached.index(False))


def _not_within_one(scene: Scene, before: Group, after: Group, bound: Within) -> Fault | None:
    """The fault is that of the nearest shape."""
    faults = []
    for shape in sorted(bound.shapes, key=lambda shape: gap(after, shape)):
        if not (fault := _not_within(scene, before, after, replace(bound, shapes=(shape,)))):
            return None
        faults.append(fault)
    return faults[0]


def _outside(group: Group, bound: Within, body: int | None) -> Fault:
    each = (
        gap(group, shape) if body is None else gaps(group, shape)[body] for shape in bound.shapes
    )
    return Fault(FaultKind.BOUND, body, bound, min(each, default=inf), bound.distance)


def _not_beyond(scene: Scene, before: Group, after: Group, bound: Beyond) -> Fault | None:
    limit = threshold(bound.distance, bound.inclusive)
    for shape in not_clear_of(after, bound.shapes, limit):
        if bound.unless_hidden and isinstance(shape, Group):
            # Neither group blocks, so that the answer holds whichever of them is looking.
            near = sighted_past(
                scene, (before, shape), after, shape, bound.distance, bound.inclusive
            )
        else:
            near = tuple([distance <= limit for distance in gaps(after, shape, bound.inclusive)])
        if any(near):
            body = near.index(True)
            measured = gaps(after, shape, bound.inclusive)[body]
            return Fault(FaultKind.BOUND, body, bound, measured, bound.distance)
    return None


def _not_closer(before: Group, after: Group, bound: Closer) -> Fault | None:
    began, ends = gap(before, bound.shape), gap(after, bound.shape)
    return None if under(ends, began) else Fault(FaultKind.BOUND, None, bound, ends, began)


def _further(before: Group, after: Group, bound: NoFurther) -> Fault | None:
    pairs = zip(gaps(before, bound.shape), gaps(after, bound.shape), strict=True)
    for body, (began, ends) in enumerate(pairs):
        if not within(ends, began):
            return Fault(FaultKind.BOUND, body, bound, ends, began)
    return None

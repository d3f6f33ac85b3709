"""The judge's kernels: what stops a body from following a path, or from standing where it is."""

from math import inf

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import BODY, COS, SIN, SLIDE, Form, X, Y
from spearhead.geometry.limits import FaultKind
from spearhead.geometry.measures import TOLERANCE
from spearhead.geometry.outlines import footing
from spearhead.geometry.ovals import first_struck, form_at, support
from spearhead.geometry.paths import slide_at, strikes_body
from spearhead.geometry.table import Floor

# A kernel gives a kind of fault as its value.
NO_FAULT = 0
MALFORMED = FaultKind.MALFORMED.value
OFF_TABLE = FaultKind.OFF_TABLE.value
THROUGH_BODY = FaultKind.THROUGH_BODY.value
OVERLAP = FaultKind.OVERLAP.value
ON_OBSTACLE = FaultKind.ON_OBSTACLE.value

# Other groups' bodies, those of them that cannot be crossed, whether the moving group's own cannot
# be, and whether any can.
Crowd = tuple[Floats, Floats, bool, bool]


@kernel
def walk(slides: Floats, own: Floats, at: int, crowd: Crowd, floor: Floor) -> tuple[int, float]:
    """What stops one of a group's own bodies, or else the elevation at which it arrives.

    If nothing does, its base is moved in `own`.
    """
    others, solid, own_solid, crosses = crowd
    x, y, form = own[at + X], own[at + Y], form_at(own, at)
    for slide in range(0, len(slides), SLIDE):
        (_, _, x, y), form = slide_at(slides, slide)
        if _off_table(x, y, form, floor[0], floor[1]):
            return OFF_TABLE, 0.0
    blocked = strikes_body(slides, solid, -1, -TOLERANCE) or (
        own_solid and strikes_body(slides, own, at, -TOLERANCE)
    )
    if (blocked or crosses) and (
        _overlaps(x, y, form, others, -1) or _overlaps(x, y, form, own, at)
    ):
        return OVERLAP, 0.0
    if blocked:
        return THROUGH_BODY, 0.0
    elevation, may_stop = footing(x, y, form, floor[2])
    if not may_stop:
        return ON_OBSTACLE, 0.0
    own[at + X], own[at + Y], own[at + COS], own[at + SIN] = x, y, form[2], form[3]
    return NO_FAULT, elevation


@kernel
def first_misplaced(bodies: Floats, others: Floats, floor: Floor) -> tuple[int, int]:
    """The fault and index of the first body off the table or on an obstacle, or else on a body."""
    for at in range(0, len(bodies), BODY):
        x, y, form = bodies[at + X], bodies[at + Y], form_at(bodies, at)
        if not abs(x + y) < inf:
            return MALFORMED, at // BODY
        if _off_table(x, y, form, floor[0], floor[1]):
            return OFF_TABLE, at // BODY
        if not footing(x, y, form, floor[2])[1]:
            return ON_OBSTACLE, at // BODY
    for at in range(0, len(bodies), BODY):
        x, y, form = bodies[at + X], bodies[at + Y], form_at(bodies, at)
        if _overlaps(x, y, form, others, -1) or _overlaps(x, y, form, bodies[:at], -1):
            return OVERLAP, at // BODY
    return NO_FAULT, 0


@kernel
def elevations(bodies: Floats, obstacles: Floats) -> list[float]:
    each = []
    for at in range(0, len(bodies), BODY):
        each.append(footing(bodies[at + X], bodies[at + Y], form_at(bodies, at), obstacles)[0])
    return each


@kernel
def _overlaps(x: float, y: float, form: Form, bodies: Floats, skip: int) -> bool:
    return first_struck(x, y, x, y, form, bodies, skip, -TOLERANCE) >= 0


@kernel
def _off_table(x: float, y: float, form: Form, width: float, height: float) -> bool:
    long = form[0]
    if long <= x <= width - long and long <= y <= height - long:
        return False
    wide, deep = support(form, 1.0, 0.0)[0] - TOLERANCE, support(form, 0.0, 1.0)[0] - TOLERANCE
    return not (wide <= x <= width - wide and deep <= y <= height - deep)

"""Kernels for circles and ellipses. A gap here is horizontal, and negative for an overlap."""

from math import inf, sqrt

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import BODY, COS, ELEVATION, LONG, SHORT, SIN, Form, X, Y


@kernel
def form_at(bodies: Floats, at: int) -> Form:
    return (bodies[at + LONG], bodies[at + SHORT], bodies[at + COS], bodies[at + SIN])


@kernel
def support(form: Form, nx: float, ny: float) -> tuple[float, float, float]:
    """How far the form reaches along a unit direction, and the point of its rim that does."""
    long, short, cos, sin = form
    if long == short:
        return long, long * nx, long * ny
    u, v = long * (nx * cos + ny * sin), short * (ny * cos - nx * sin)
    reach = sqrt(u * u + v * v)
    u, v = long * u / reach, short * v / reach
    return reach, u * cos - v * sin, u * sin + v * cos


@kernel
def separation(dx: float, dy: float, one: Form, other: Form) -> tuple[float, float, float]:
    """The gap from one form to another that lies (dx, dy) away, and the direction across it.

    The gap is the most by which their shadows on any line fall apart. Newton's method turns the
    line until it finds that, and halves any turn that made things worse.
    """
    apart = sqrt(dx * dx + dy * dy)
    if apart == 0.0:
        return -one[1] - other[1], 1.0, 0.0
    nx, ny = dx / apart, dy / apart
    if one[0] == one[1] and other[0] == other[1]:
        return apart - (one[0] + other[0]), nx, ny
    best, best_x, best_y, turn = -inf, nx, ny, 0.0
    for _ in range(24):
        reach, ax, ay = support(one, nx, ny)
        other_reach, bx, by = support(other, nx, ny)
        gap = dx * nx + dy * ny - (reach + other_reach)
        if gap > best:
            best, best_x, best_y = gap, nx, ny
            slope = (dy - (ay + by)) * nx - (dx - (ax + bx)) * ny
            bend = _curve_radius(one, reach) + _curve_radius(other, other_reach)
            turn = max(-0.5, min(0.5, slope / max(gap + bend, 0.25 * bend)))
        else:
            turn *= 0.5
        if abs(turn) < 1e-4:
            break
        scale = sqrt(1.0 + turn * turn)
        nx, ny = (best_x - turn * best_y) / scale, (best_y + turn * best_x) / scale
    return best, best_x, best_y


@kernel
def _curve_radius(form: Form, reach: float) -> float:
    """The radius of the rim's curve at the point that reaches this far."""
    area = form[0] * form[1]
    return area * area / (reach * reach * reach) if reach > 0.0 else 0.0


@kernel
def swept_gap(x0: float, y0: float, x1: float, y1: float, one: Form, other: Form) -> float:
    """The least gap between a form at the origin and another that slides between two points."""
    dx, dy = x1 - x0, y1 - y0
    square = dx * dx + dy * dy
    if one[0] == one[1] and other[0] == other[1]:
        along = -(x0 * dx + y0 * dy)
        if along >= square:
            x0, y0 = x1, y1
        elif along > 0.0:
            x0, y0 = x0 + dx * along / square, y0 + dy * along / square
        return sqrt(x0 * x0 + y0 * y0) - (one[0] + other[0])
    if square == 0.0:
        return separation(x0, y0, one, other)[0]
    length = sqrt(square)
    nx, ny = -dy / length, dx / length
    if x0 * nx + y0 * ny < 0.0:
        nx, ny = -nx, -ny
    reach, ax, ay = support(one, nx, ny)
    other_reach, bx, by = support(other, nx, ny)
    along = (ax + bx - x0) * dx + (ay + by - y0) * dy
    if along < 0.0:
        gap, ex, ey = separation(x0, y0, one, other)
        if ex * dx + ey * dy >= 0.0:
            return gap
    elif along > square:
        gap, ex, ey = separation(x1, y1, one, other)
        if ex * dx + ey * dy <= 0.0:
            return gap
    return x0 * nx + y0 * ny - (reach + other_reach)


@kernel
def gap_to_body(x: float, y: float, form: Form, bodies: Floats, at: int) -> float:
    dx, dy = bodies[at + X] - x, bodies[at + Y] - y
    long = bodies[at + LONG]
    if form[0] == form[1] and long == bodies[at + SHORT]:
        return sqrt(dx * dx + dy * dy) - (form[0] + long)
    return separation(dx, dy, form, form_at(bodies, at))[0]


@kernel
def slanted(gap: float, rise: float) -> float:
    """A horizontal gap as a true distance between bases at different elevations."""
    if rise == 0.0:
        return gap
    return sqrt(gap * gap + rise * rise) if gap > 0.0 else abs(rise)


@kernel
def nearest_body(
    x: float, y: float, form: Form, elevation: float, bodies: Floats, flat: bool
) -> tuple[float, int]:
    """The least gap to any of the bodies (horizontal if `flat`), and that body's offset."""
    best, nearest = inf, -1
    long = form[0]
    for at in range(0, len(bodies), BODY):
        dx, dy = bodies[at + X] - x, bodies[at + Y] - y
        gap = sqrt(dx * dx + dy * dy) - (long + bodies[at + LONG])
        if gap < best:
            if long != form[1] or bodies[at + LONG] != bodies[at + SHORT]:
                gap = separation(dx, dy, form, form_at(bodies, at))[0]
            if not flat and bodies[at + ELEVATION] != elevation:
                gap = slanted(gap, bodies[at + ELEVATION] - elevation)
            if gap < best:
                best, nearest = gap, at
    return best, nearest


@kernel
def first_struck(
    x0: float, y0: float, x1: float, y1: float, form: Form, bodies: Floats, skip: int, clear: float
) -> int:
    """The offset of the first listed body, other than `skip`, that a slide brings under `clear`.

    It is -1 if there is none. A slide of no length tests one position.
    """
    middle_x, middle_y = (x0 + x1) * 0.5, (y0 + y1) * 0.5
    margin = form[0] + clear
    half_x, half_y = abs(x1 - middle_x) + margin, abs(y1 - middle_y) + margin
    for at in range(0, len(bodies), BODY):
        x, long = bodies[at + X], bodies[at + LONG]
        if abs(x - middle_x) < half_x + long:
            y = bodies[at + Y]
            if abs(y - middle_y) < half_y + long and at != skip:
                gap = swept_gap(x0 - x, y0 - y, x1 - x, y1 - y, form_at(bodies, at), form)
                if gap < clear:
                    return at
    return -1

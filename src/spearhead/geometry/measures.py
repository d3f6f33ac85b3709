"""The grid, the one tolerance and the table of facings."""

import math

GRID = 1024
TOLERANCE = 1 / 512
STEP_HEIGHT = 1.0  # An obstacle no taller than this is crossed and stood on as if it were flat.
OVERHANG = 1.0  # How far the centre of a base may jut out from the obstacle that it stands on.
JUMP_REACH = 1 / 8  # How far a body may travel after leaving an obstacle and still have jumped.
MANY = 7  # In a group of this many bodies, each needs two neighbours.

# Rounded, so that the last bits of a platform's sine never reach a verdict.
_SINES = tuple(round(math.sin(math.radians(degrees)) * 2**30) / 2**30 for degrees in range(360))
_DIRECTIONS = tuple((_SINES[(degrees + 90) % 360], _SINES[degrees]) for degrees in range(360))


def direction(facing: int) -> tuple[float, float]:
    """The cosine and sine of a facing: whole degrees from the x axis towards the y axis."""
    return _DIRECTIONS[facing % 360]


def snap(value: float) -> float:
    """The nearest multiple of 1/1024."""
    return round(value * GRID) / GRID


def within(distance: float, limit: float) -> bool:
    """At most the limit. "More than" is `not within`."""
    return distance <= limit + TOLERANCE


def under(distance: float, limit: float) -> bool:
    """Less than the limit: exactly the limit is outside."""
    return distance < limit - TOLERANCE


def threshold(limit: float, strict: bool) -> float:
    """The greatest distance that is `under` the limit if strict, or else `within` it."""
    return math.nextafter(limit - TOLERANCE, -math.inf) if strict else limit + TOLERANCE


def neighbours_needed(size: int) -> int:
    """How many others each body of a cohesive group of this size has within reach."""
    return 2 if size >= MANY else min(1, size - 1)

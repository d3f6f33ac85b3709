"""Whether a group holds together, and which bodies to take away so that it does.

A set of bodies is a bit mask here, with bit i for body i.
"""

from collections.abc import Iterator, Sequence

from spearhead.geometry.kernel import Floats, kernel
from spearhead.geometry.layout import BODY, LONG, X, Y
from spearhead.geometry.measures import MANY, TOLERANCE, neighbours_needed
from spearhead.geometry.memory import remember
from spearhead.geometry.ovals import form_at, gap_to_body
from spearhead.geometry.shapes import Group

# Each body's neighbours.
Links = tuple[int, ...]

# How many dead ends `removal_order` explores before it takes the best single steps instead.
SEARCH_LIMIT = 300


def is_cohesive(group: Group, reach: float) -> bool:
    """Whether it is one connected group in which, with 7 or more, each body has 2 neighbours."""
    return straggler(group, reach) is None


def straggler(group: Group, reach: float) -> int | None:
    """A body that keeps the group from being cohesive, if there is one."""
    if len(group.bodies) < 2:
        return None
    stray = _strays(links_of(group, reach), _everyone(group))
    return _members(stray)[0] if stray else None


def fewest_to_remove(group: Group, reach: float) -> list[tuple[int, ...]]:
    """Every smallest set of bodies whose removal leaves the group cohesive, in order."""
    if is_cohesive(group, reach):
        return [()]
    everyone = _everyone(group)
    kept = _largest_cohesive(links_of(group, reach), everyone)
    return sorted(tuple(_members(everyone & ~each)) for each in kept)


def removal_order(
    group: Group, reach: float, count: int, preference: Sequence[int]
) -> tuple[int, ...]:
    """Bodies to remove in turn, as early in the preference as leaves the rest cohesive each time.

    Where no order does, each removal is the one that strands the fewest bodies.
    """
    order = list(dict.fromkeys([*preference, *range(len(group))]))
    count = min(count, len(group))
    links, left = links_of(group, reach), _everyone(group)
    found = _cohesive_order(links, left, count, order, set())
    if found is not None:
        return found
    removed = []
    for _ in range(count):
        sizes = [_largest_size(links, left & ~(1 << body)) for body in order]
        removed.append(order.pop(sizes.index(max(sizes))))
        left &= ~(1 << removed[-1])
    return tuple(removed)


def _cohesive_order(
    links: Links, left: int, count: int, order: list[int], dead_ends: set[int]
) -> tuple[int, ...] | None:
    if count <= 0:
        return ()
    for body in order:
        rest = left & ~(1 << body)
        if rest == left or rest in dead_ends or _strays(links, rest):
            continue
        later = _cohesive_order(links, rest, count - 1, order, dead_ends)
        if later is not None:
            return (body, *later)
        dead_ends.add(rest)
        if len(dead_ends) > SEARCH_LIMIT:
            break
    return None


def _everyone(group: Group) -> int:
    return (1 << len(group.bodies)) - 1


def _members(bodies: int) -> list[int]:
    return [body for body in range(bodies.bit_length()) if bodies >> body & 1]


def links_of(group: Group, reach: float) -> Links:
    """The others that each body is within reach of."""
    key = ("links", reach)
    known: Links | None = group.measured.get(key)
    if known is not None:
        return known
    links = [0] * len(group.bodies)
    for one, other in _close_pairs(group.packed, reach + TOLERANCE):
        links[one] |= 1 << other
        links[other] |= 1 << one
    return remember(group.measured, key, tuple(links))


def _strays(links: Links, bodies: int) -> int:
    """Those with too few neighbours, or else those cut off from the first."""
    needed = neighbours_needed(bodies.bit_count())
    return _lonely(links, bodies, needed) or bodies & ~_first_island(links, bodies)


def _lonely(links: Links, bodies: int, needed: int) -> int:
    lonely = 0
    for body, neighbours in enumerate(links):
        if (neighbours & bodies).bit_count() < needed:
            lonely |= 1 << body
    return lonely & bodies


def _first_island(links: Links, bodies: int) -> int:
    """The bodies that are connected to the first of them."""
    island = waiting = bodies & -bodies
    while waiting:
        body = waiting.bit_length() - 1
        found = links[body] & bodies & ~island
        island |= found
        waiting ^= found | 1 << body
    return island


def _islands(links: Links, bodies: int) -> Iterator[int]:
    while bodies:
        island = _first_island(links, bodies)
        yield island
        bodies &= ~island


def _core(links: Links, bodies: int) -> int:
    """What is left once those with fewer than two neighbours have gone, again and again."""
    while lonely := _lonely(links, bodies, 2):
        bodies &= ~lonely
    return bodies


def _largest_size(links: Links, bodies: int) -> int:
    """The size of the largest cohesive subset."""
    size = max(map(int.bit_count, _islands(links, _core(links, bodies))), default=0)
    if size >= MANY:
        return size
    return min(MANY - 1, max(map(int.bit_count, _islands(links, bodies)), default=0))


def _largest_cohesive(links: Links, bodies: int) -> list[int]:
    size = _largest_size(links, bodies)
    if size >= MANY:
        return [each for each in _islands(links, _core(links, bodies)) if each.bit_count() == size]
    subsets = [1 << body for body in _members(bodies)]
    for _ in range(size - 1):
        grown = (
            subset | 1 << neighbour
            for subset in subsets
            for body in _members(subset)
            for neighbour in _members(links[body] & bodies & ~subset)
        )
        subsets = list(dict.fromkeys(grown))
    return subsets


@kernel
def _close_pairs(bodies: Floats, limit: float) -> list[tuple[int, int]]:
    pairs = []
    for at in range(BODY, len(bodies), BODY):
        x, y, form = bodies[at + X], bodies[at + Y], form_at(bodies, at)
        for other in range(0, at, BODY):
            dx, dy = bodies[other + X] - x, bodies[other + Y] - y
            span = limit + form[0] + bodies[other + LONG]
            if dx * dx + dy * dy <= span * span and gap_to_body(x, y, form, bodies, other) <= limit:
                pairs.append((at // BODY, other // BODY))
    return pairs

"""A march: one attempt at a move, which sends the bodies off one at a time."""

from collections.abc import Sequence
from enum import Enum, auto

from spearhead.geometry.cohesion import Links
from spearhead.geometry.kernel import Floats, floats, kernel, unpacked
from spearhead.geometry.layout import BODY, COS, SIN, X, Y
from spearhead.geometry.limits import Move, Path
from spearhead.geometry.measures import MANY, direction
from spearhead.geometry.ovals import form_at, gap_to_body
from spearhead.geometry.planner.course import QUICK, THOROUGH, Course, Duty
from spearhead.geometry.planner.spots import Effort
from spearhead.geometry.planner.zones import NEAR, approach, header
from spearhead.geometry.shapes import Body, Point


class Grip(Enum):
    """How many of the bodies that have gone before a body must end beside."""

    LOOSE = auto()  # none: the goals themselves are cohesive
    AS_BEFORE = auto()  # as many as it started beside, from one to two
    FIRM = auto()  # two
    LEAST = auto()  # no more than cohesion asks


class March:
    """The bodies as they stand part of the way through a move.

    A zone is given here as a list of parts, so that all of a body's are joined at once.
    """

    def __init__(self, course: Course) -> None:
        self.course = course
        self.bodies = floats(unpacked(course.group.packed))
        self.gone: list[int] = []
        self.paths: list[tuple[int, Path]] = []
        self._gone_mask = 0
        self._gone_bodies: list[Floats] = []
        self._wanting: list[int] = []  # Those gone that are not known to have two neighbours.
        self._own_header = header(course.own_kind, 0.0, 1, len(self.bodies) - BODY)

    def spot(self, index: int) -> Point:
        return float(self.bodies[index * BODY + X]), float(self.bodies[index * BODY + Y])

    def body(self, index: int) -> Body:
        body = self.course.group.bodies[index]
        path = dict(self.paths).get(index)
        return Body(*path[-1], *body[3:]) if path else body

    def neighbours(self, index: int) -> list[int]:
        return _neighbours(self.bodies, index, self.course.limits.cohesion)

    def beside(self, indices: Sequence[int], need: int = 1) -> list[Floats]:
        """The zone that keeps a body in cohesion with some of these."""
        records = [self.bodies[index * BODY : (index + 1) * BODY] for index in indices]
        return self._near(records, need)

    def _near(self, records: list[Floats], need: int) -> list[Floats]:
        return [header(NEAR, self.course.limits.cohesion, need, len(records) * BODY), *records]

    def meets(self, duty: Duty, indices: Sequence[int]) -> bool:
        """Whether any of these bodies meets a duty where it now stands."""
        return any(
            approach(*self.spot(index), form_at(self.bodies, index * BODY), duty.zone)[0]
            <= duty.distance
            for index in indices
        )

    def find_path(
        self, index: int, goal: Point, zones: Sequence[Floats], effort: Effort = QUICK
    ) -> Path | None:
        """A path to the legal spot nearest to the goal, given the zones and the other bodies."""
        return self.course.find_path(index, goal, [*zones, *self.own_zone(index)], effort)

    def own_zone(self, index: int) -> list[Floats]:
        """The zone that keeps a body off the others of its group."""
        return [self._own_header, self.bodies[: index * BODY], self.bodies[(index + 1) * BODY :]]

    def take(self, index: int, path: Path) -> None:
        bodies, at = self.bodies, index * BODY
        if path:
            self.paths.append((index, path))
            bodies[at + X], bodies[at + Y], facing = path[-1]
            bodies[at + COS], bodies[at + SIN] = direction(facing)
        self.gone.append(index)
        self._gone_mask |= 1 << index
        self._gone_bodies.append(bodies[at : at + BODY])
        self._wanting.append(index)

    def send(self, index: int, goal: Point, grip: Grip, wish: Floats | None = None) -> bool:
        """Move a body towards its goal, beside those gone before and in the wished-for zone."""
        duties, holds = self.duties_of(index), self._holds(index, grip)
        options = [[*hold, wish] for hold in holds[-2:]] if wish is not None else []
        for zones in (*options, *holds):
            effort = THOROUGH if zones is holds[-1] else QUICK
            path = self.find_path(index, goal, [*duties, *zones], effort)
            if path is not None:
                self.take(index, path)
                return True
        return False

    def duties_of(self, index: int) -> list[Floats]:
        """The zones of the duties that a body keeps, unless one gone before has met them."""
        course = self.course
        if index not in course.keepers:
            return []
        return [
            duty.zone
            for duty, keeper in zip(course.duties, course.keepers, strict=True)
            if keeper == index and not self.meets(duty, self.gone)
        ]

    def finish(self) -> Move | None:
        move = tuple(self.paths)
        return move if self.course.accepts(move) else None

    def finish_towards(
        self,
        goals: Sequence[Point],
        order: Sequence[int],
        grip: Grip,
        wishes: Sequence[Floats | None] | None = None,
    ) -> Move | None:
        """Send every body that has not yet gone, and give the move if it is legal."""
        for index in order[len(self.gone) :]:
            if not self.send(index, goals[index], grip, wishes[index] if wishes else None):
                return None
        return self.finish()

    def finish_patiently(
        self, goals: Sequence[Point], order: Sequence[int], grip: Grip
    ) -> Move | None:
        """As `finish_towards`, but a body that cannot yet go waits for its next turn."""
        waiting = list(order[len(self.gone) :])
        while waiting:
            left = [index for index in waiting if not self.send(index, goals[index], grip)]
            if left == waiting:
                return None
            waiting = left
        return self.finish()

    def _holds(self, index: int, grip: Grip) -> list[list[Floats]]:
        """Sets of zones that keep a body with the others, from the best to the barely enough."""
        gone, links = self.gone, self.course.links
        if grip is Grip.LOOSE or not gone:
            return [[]]
        many = len(links) >= MANY
        before = (links[index] & self._gone_mask).bit_count()
        last = before == links[index].bit_count()
        if grip is Grip.LEAST:
            grip, before = Grip.FIRM if many else Grip.AS_BEFORE, 1
        need = min(len(gone), 2 if grip is Grip.FIRM or before > 1 or (many and last) else 1)
        least = need if many and grip is Grip.FIRM else 1
        lonely = self._lonely(index) if many and len(gone) > 1 else []
        holds = [self._near(self._gone_bodies, count) for count in range(need, least - 1, -1)]
        return [self.beside(lonely) + holds[0], *holds] if lonely else holds

    def _lonely(self, index: int) -> list[int]:
        """The bodies gone before that lack a second neighbour, and expect no other to come."""
        gone, links, lonely = self._gone_mask, self.course.links, []
        for other in self._wanting.copy():
            if not links[other] & ~(gone | 1 << index):
                if sum([gone >> each & 1 for each in self.neighbours(other)]) < 2:
                    lonely.append(other)
                else:
                    self._wanting.remove(other)
        return lonely


@kernel
def _neighbours(bodies: Floats, index: int, distance: float) -> list[int]:
    """The indices of the other bodies within a distance of one."""
    own = index * BODY
    x, y, form = bodies[own + X], bodies[own + Y], form_at(bodies, own)
    found = []
    for at in range(0, len(bodies), BODY):
        if at != own and gap_to_body(x, y, form, bodies, at) <= distance:
            found.append(at // BODY)
    return found


def front_first(course: Course, heading: Point) -> list[int]:
    """The order in which bodies that slide along a heading keep out of each other's way."""
    leads = [x * heading[0] + y * heading[1] for x, y in course.starts]
    return sorted(range(len(leads)), key=leads.__getitem__, reverse=True)


def linked_order(course: Course, heading: Point, leader: int | None, grip: Grip) -> list[int]:
    """Front first, except that each body follows those that it started beside."""
    waiting = front_first(course, heading)
    enough = 0 if grip is Grip.LOOSE else 2 if grip is Grip.FIRM else 1
    order: list[int] = []
    links, gone = course.links, 0
    while waiting:
        index = _best_linked(waiting, links, gone, enough) if leader is None or order else leader
        waiting.remove(index)
        order.append(index)
        gone |= 1 << index
    return order


def _best_linked(waiting: list[int], links: Links, gone: int, enough: int) -> int:
    """The first with enough neighbours gone, or else with the most."""
    best, most = waiting[0], 0
    for index in waiting:
        count = (links[index] & gone).bit_count()
        if count >= enough:
            return index
        if count > most:
            best, most = index, count
    return best

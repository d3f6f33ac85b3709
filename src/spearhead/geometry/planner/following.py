"""Following a leader: finishing a move once the path of its first body is fixed."""

from collections.abc import Iterator

from spearhead.geometry.limits import Move, Path
from spearhead.geometry.measures import direction
from spearhead.geometry.planner.course import Course
from spearhead.geometry.planner.march import Grip, March, linked_order
from spearhead.geometry.shapes import Point


def led_by(course: Course, leader: int, path: Path) -> March:
    march = March(course)
    march.take(leader, path)
    return march


def heading_of(course: Course, leader: int, path: Path) -> Point:
    x, y = course.starts[leader]
    return (path[-1][0] - x, path[-1][1] - y) if path else (0.0, 0.0)


def follow(course: Course, leader: int, path: Path) -> Move | None:
    """A legal move that begins with the leader's path, in whatever shape will serve.

    The others keep station on the leader, or failing that string out behind it.
    """
    first = led_by(course, leader, path)
    if len(course.group) == 1:
        return first.finish()
    heading, stations = heading_of(course, leader, path), first.stations()
    for goals, grip in (
        (stations, Grip.AS_BEFORE),
        (course.starts, Grip.AS_BEFORE),
        (stations, Grip.FIRM),
        (course.starts, Grip.FIRM),
        (stations, Grip.LOOSE),
    ):
        order = linked_order(course, heading, leader, grip)
        move = led_by(course, leader, path).finish_towards(goals, order, grip)
        if move is not None:
            return move
    return None


def compass(centre: Point, radius: float, step: int) -> Iterator[Point]:
    """Points round a circle, a step of so many degrees apart."""
    for degrees in range(0, 360, step):
        cos, sin = direction(degrees)
        yield centre[0] + radius * cos, centre[1] + radius * sin


class Novelty:
    """Tells the leaders' paths that are worth following from those much like one that failed."""

    def __init__(self) -> None:
        self._seen: set[tuple[int, int, int]] = set()

    def is_new(self, leader: int, path: Path) -> bool:
        key = (leader, round(path[-1][0] * 3), round(path[-1][1] * 3)) if path else (leader, -1, -1)
        new = key not in self._seen
        self._seen.add(key)
        return new

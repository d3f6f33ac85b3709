"""Following a leader: finishing a move once the path of its first body is fixed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from spearhead.geometry.limits import Move, Path
from spearhead.geometry.measures import direction
from spearhead.geometry.planner.course import THOROUGH, Course
from spearhead.geometry.planner.march import Grip, March, linked_order
from spearhead.geometry.shapes import Point, distance_between

CELLS_PER_INCH = 2  # A leader is followed only once into each cell.


class Opening(NamedTuple):
    """The first body to move, and its path."""

    course: Course
    leader: int
    path: Path

    @property
    def end(self) -> Point:
        return self.path[-1][:2] if self.path else self.course.starts[self.leader]

    def march(self) -> March:
        march = March(self.course)
        march.take(self.leader, self.path)
        return march

    def order(self, grip: Grip) -> list[int]:
        (x, y), (end_x, end_y) = self.course.starts[self.leader], self.end
        return linked_order(self.course, (end_x - x, end_y - y), self.leader, grip)

    def stations(self) -> list[Point]:
        """Where each body would be if it copied the leader's move."""
        return self.course.shifted(self.course.starts[self.leader], self.end)


# A way for the other bodies to follow, which gives a legal move or None.
Style = Callable[[Opening], Move | None]


def keep_station(opening: Opening, grip: Grip = Grip.AS_BEFORE) -> Move | None:
    return opening.march().finish_towards(opening.stations(), opening.order(grip), grip)


def string_out(opening: Opening, grip: Grip = Grip.AS_BEFORE) -> Move | None:
    """Each body moves as little as it can."""
    return opening.march().finish_patiently(opening.course.starts, opening.order(grip), grip)


def draw_together(opening: Opening) -> Move | None:
    """The nearest go first, and make for an unmet duty or else for the group's centre."""
    course, march = opening.course, opening.march()
    goal = course.group.centre
    for duty, keeper in zip(course.duties, course.keepers, strict=True):
        if not march.meets(duty, march.gone):
            path = course.find_path(keeper, course.starts[keeper], [duty.zone], THOROUGH)
            goal = path[-1][:2] if path else course.starts[keeper]
    others = [index for index in range(len(course.starts)) if index != opening.leader]
    others.sort(key=lambda index: distance_between(course.starts[index], opening.end))
    return march.finish_patiently(
        [goal] * len(course.starts), [opening.leader, *others], Grip.LEAST
    )


LAST_RESORTS: tuple[Style, ...] = (
    draw_together,
    lambda opening: keep_station(opening, Grip.FIRM),
    lambda opening: string_out(opening, Grip.FIRM),
    lambda opening: keep_station(opening, Grip.LOOSE),
)


def follow(openings: Iterable[Opening], styles: Sequence[Style], most: int) -> Move | None:
    """The first legal move that any of so many openings gives, trying the chosen styles first."""
    tried = []
    for opening in islice(_distinct(openings), most):
        if len(opening.course.group) == 1:
            styles = styles[:1]
        else:
            tried.append(opening)
        for style in styles:
            if (move := style(opening)) is not None:
                return move
    for opening in tried[: most // 3]:
        for style in LAST_RESORTS:
            if (move := style(opening)) is not None:
                return move
    return None


def _distinct(openings: Iterable[Opening]) -> Iterator[Opening]:
    seen = set()
    for opening in openings:
        x, y = opening.end
        cell = (opening.leader, round(x * CELLS_PER_INCH), round(y * CELLS_PER_INCH))
        if cell not in seen:
            seen.add(cell)
            yield opening


def compass(centre: Point, radius: float, step: int) -> Iterator[Point]:
    """Points round a circle, a step of so many degrees apart."""
    for degrees in range(0, 360, step):
        cos, sin = direction(degrees)
        yield centre[0] + radius * cos, centre[1] + radius * sin

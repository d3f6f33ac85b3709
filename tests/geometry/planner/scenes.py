"""Groups and tables for the planner's tests."""

from spearhead.geometry import (
    Body,
    Group,
    Obstacle,
    Polygon,
    Scene,
    Table,
    judge_move,
    moved,
    snap,
)

OPEN = Table(30, 22)


def ranks(x, y, count=1, files=5, size=(32, 32), facing=90, spacing=0.1):
    """Ranks along x from a first body at (x, y), with each further rank at a greater y."""
    long, short = size[0] / 50.8, size[1] / 50.8
    return Group(
        tuple(
            Body(
                snap(x + index % files * (2 * short + spacing)),
                snap(y + index // files * (2 * long + spacing)),
                facing,
                long,
                short,
                1.5,
            )
            for index in range(count)
        )
    )


def box(left, top, right, bottom):
    return Polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def walled(*outlines, height=3.0, standable=False):
    return Table(30, 22, tuple(Obstacle(each, height, True, False, standable) for each in outlines))


def on(table, *groups):
    return Scene(table, groups)


def outcome(scene, limits, move):
    """The scene's first group after a move, which must be legal and on the grid."""
    assert move is not None
    assert judge_move(scene, scene.groups[0], move, limits) is None
    assert all(x == snap(x) and y == snap(y) for _, path in move for x, y, _ in path)
    return moved(scene, scene.groups[0], move)

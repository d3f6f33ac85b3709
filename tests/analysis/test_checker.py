import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import affinity

from spearhead.analysis.checker import BreachKind, check_frames
from spearhead.analysis.checker.bases import Base, gap

ROUND = [25.4]  # One inch across.
OVAL = [101.6, 50.8]  # Four inches by two.
WALL = {
    "outline": [[11, 2], [11.5, 2], [11.5, 8], [11, 8]],
    "height": 3,
    "unstable": True,
    "opaque": True,
}


def unit(name, *places, base=ROUND, facing=0, coherency=0.5):
    """Units whose names start with "foe" are on the other side."""
    models = [
        {"id": str(number), "x": x, "y": y, "facing": facing, "base_mm": base}
        for number, (x, y) in enumerate(places)
    ]
    side = int(name.startswith("foe"))
    return {"id": name, "side": side, "coherency": coherency, "models": models}


def frame(*units, moves=(), placed=(), terrain=()):
    return {
        "table": [30, 22],
        "units": list(units),
        "moves": [dict(zip(("unit", "kind", "allowed"), move, strict=True)) for move in moves],
        "placed": list(placed),
        "terrain": list(terrain),
    }


def kinds(*frames):
    return {breach.kind for breach in check_frames(frames)}


def only_if(condition, kind):
    return {kind} if condition else set()


def move_to(x, kind, *others, allowed=12, terrain=()):
    """Unit "a" moves along y = 5 from x = 5, with an enemy at x = 13."""
    others = (unit("foe", (13, 5)), *others)
    return kinds(
        frame(unit("a", (5, 5)), *others, terrain=terrain),
        frame(unit("a", (x, 5)), *others, terrain=terrain, moves=[("a", kind, allowed)]),
    )


@pytest.mark.parametrize(("x", "bad"), [(6, False), (6 - 1 / 512, False), (5.995, True)])
def test_round_bases_may_touch_but_not_overlap(x, bad):
    assert kinds(frame(unit("a", (5, 5)), unit("b", (x, 5)))) == only_if(bad, BreachKind.OVERLAP)


@pytest.mark.parametrize(("x", "bad"), [(6.5, False), (6.495, True), (5, True)])
def test_an_oval_is_measured_as_it_faces(x, bad):
    found = kinds(frame(unit("a", (5, 5), base=OVAL, facing=90), unit("b", (x, 5))))
    assert found == only_if(bad, BreachKind.OVERLAP)


@pytest.mark.parametrize(
    ("place", "facing", "bad"),
    [((2, 1), 0, False), ((29, 20), 90, False), ((2, 1), 5, True), ((28.01, 5), 0, True)],
)
def test_the_whole_base_stays_on_the_table(place, facing, bad):
    found = kinds(frame(unit("a", place, base=OVAL, facing=facing)))
    assert found == only_if(bad, BreachKind.OFF_TABLE)


@pytest.mark.parametrize(
    ("places", "coherency", "bad"),
    [
        ([(5, 5), (6.5, 5)], 0.5, False),
        ([(5, 5), (6.51, 5)], 0.5, True),
        ([(5, 5), (8, 5)], 2, False),
        ([(5, 5), (6, 5), (9, 5), (10, 5)], 0.5, True),
        ([(x, 5) for x in range(1, 7)], 0.5, False),
        ([(x, 5) for x in range(1, 8)], 0.5, True),
        ([(x, y) for x in range(1, 5) for y in (5, 6)], 0.5, False),
    ],
)
def test_coherency(places, coherency, bad):
    found = kinds(frame(unit("a", *places, coherency=coherency)))
    assert found == only_if(bad, BreachKind.INCOHERENT)


def test_coherency_is_judged_only_after_a_move_or_a_set_up():
    whole, split = unit("a", (5, 5), (6.5, 5), (8, 5)), unit("a", (5, 5), (6.5, 5), (8, 5))
    del split["models"][1]
    assert not kinds(frame(whole), frame(split))
    assert kinds(frame(whole), frame(split, placed=["a"])) == {BreachKind.INCOHERENT}
    assert kinds(frame(whole), frame(split, moves=[("a", "run", 5)])) == {BreachKind.INCOHERENT}


@pytest.mark.parametrize(("x", "bad"), [(8, False), (8.005, True)])
def test_a_move_keeps_to_its_allowance(x, bad):
    assert move_to(x, "normal", allowed=3) == only_if(bad, BreachKind.MOVED_TOO_FAR)


def test_two_moves_between_frames_add_up():
    moves = [("a", "normal", 3), ("a", "other", 2)]
    assert not kinds(frame(unit("a", (5, 5))), frame(unit("a", (10, 5)), moves=moves))


@pytest.mark.parametrize(
    ("base", "facing", "allowed", "bad"),
    [(OVAL, 60, 2, False), (OVAL, 60, 1.99, True), (OVAL, 120, 2, False), (ROUND, 90, 0, False)],
)
def test_turning_an_oval_costs_distance(base, facing, allowed, bad):
    found = kinds(
        frame(unit("a", (5, 5), base=base)),
        frame(unit("a", (5, 5), base=base, facing=facing), moves=[("a", "normal", allowed)]),
    )
    assert found == only_if(bad, BreachKind.MOVED_TOO_FAR)


@pytest.mark.parametrize("after", [unit("a", (5.1, 5)), unit("a", (5, 5), (6, 5))])
def test_models_move_or_appear_only_when_the_frame_says_so(after):
    assert kinds(frame(unit("a", (5, 5))), frame(after)) == {BreachKind.UNEXPLAINED_MOVE}
    assert not kinds(frame(unit("a", (5, 5))), frame(after, placed=["a"]))


@pytest.mark.parametrize(("x", "bad"), [(11.5, False), (11.49, True), (5, True)])
def test_a_charge_ends_within_half_an_inch(x, bad):
    assert move_to(x, "charge") == only_if(bad, BreachKind.SHORT_CHARGE)


def test_a_charge_is_not_judged_after_casualties_or_a_later_enemy_move():
    start = frame(unit("a", (5, 5)), unit("foe", (14.5, 5), (13, 5)))
    charger, charge = unit("a", (11.5, 5)), ("a", "charge", 7)
    assert not kinds(start, frame(charger, unit("foe", (14.5, 5)), moves=[charge]))
    fled, flight = unit("foe", (16.5, 5), (15, 5)), ("foe", "other", 2)
    assert not kinds(start, frame(charger, fled, moves=[charge, flight]))
    assert kinds(start, frame(charger, fled, moves=[flight, charge])) == {BreachKind.SHORT_CHARGE}


@pytest.mark.parametrize("kind", ["normal", "run", "retreat", "pile-in", "other"])
def test_some_moves_must_end_outside_combat_range(kind):
    assert not move_to(9, kind)
    bad = kind in ("normal", "run", "retreat")
    assert move_to(9.01, kind) == only_if(bad, BreachKind.ENDED_IN_COMBAT_RANGE)


def test_a_hidden_enemy_excuses_a_normal_move_but_not_a_retreat():
    assert not move_to(10, "normal", terrain=[WALL])
    assert not move_to(10, "normal", unit("friend", (11.5, 5)))
    too_near = {BreachKind.ENDED_IN_COMBAT_RANGE}
    assert move_to(10, "normal", terrain=[{**WALL, "opaque": False}]) == too_near
    assert move_to(10, "retreat", terrain=[WALL]) == too_near


@pytest.mark.parametrize(
    ("model", "wall", "bad"),
    [
        (unit("a", (10.5, 5)), WALL, False),
        (unit("a", (10.51, 5)), WALL, True),
        (unit("a", (9, 5), base=OVAL), WALL, False),
        (unit("a", (9.01, 5), base=OVAL), WALL, True),
        (unit("a", (10, 5), base=OVAL, facing=90), WALL, False),
        (unit("a", (11, 5)), {**WALL, "height": 1}, False),
        (unit("a", (11, 5)), {**WALL, "unstable": False}, False),
    ],
)
def test_nobody_stands_on_an_unstable_wall(model, wall, bad):
    expected = only_if(bad, BreachKind.ON_UNSTABLE_TERRAIN)
    assert kinds(frame(model, terrain=[wall])) == expected
    assert kinds(frame(model), frame(model, terrain=[wall])) == expected


def test_a_breach_is_reported_once_with_its_frame():
    frames = [frame(), frame(unit("a", (0.25, 5)), placed=["a"]), frame(unit("a", (0.25, 5)))]
    assert [str(breach) for breach in check_frames(frames)] == [
        'Frame 2, unit a: off the table (model 0, by 0.250")'
    ]


BASES = st.builds(
    Base,
    st.floats(0, 8),
    st.floats(0, 8),
    st.integers(0, 179),
    st.floats(1, 2.4),
    st.floats(0.5, 1),
)


@given(BASES, BASES)
def test_gaps_agree_with_shapely(a, b):
    def polygon(base):
        oval = affinity.scale(shapely.Point(0, 0).buffer(1, quad_segs=64), base.long, base.short)
        return affinity.translate(affinity.rotate(oval, base.facing), base.x, base.y)

    assert max(gap(a, b), 0) == pytest.approx(polygon(a).distance(polygon(b)), abs=0.0005)


@pytest.mark.parametrize(
    ("x", "allowed", "bad"), [(10, True, False), (9.9, True, True), (10, False, True)]
)
def test_a_charge_may_end_at_terrain_only_where_a_rule_allows_it(x, allowed, bad):
    start, end = (frame(unit("a", (at, 5)), unit("foe", (20, 5)), terrain=[WALL]) for at in (5, x))
    end["moves"] = [{"unit": "a", "kind": "charge", "allowed": 7, "to_terrain": allowed}]
    assert kinds(start, end) == only_if(bad, BreachKind.SHORT_CHARGE)

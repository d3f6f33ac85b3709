"""Placing terrain before the battle, in Fire and Jade and in Sand and Bone."""

import pytest

from spearhead.abilities import Phase
from spearhead.battlepacks import find_battleplan
from spearhead.battlepacks.terrain_set_up import OpenTerrain
from spearhead.engine.battlefield import COVER, OBSCURING, UNSTABLE
from spearhead.engine.decisions import IllegalChoiceError, Topic
from tests.battlepacks.scenes import FOUR_ARMIES, PLANS, at_terrain, play_until


@pytest.mark.parametrize(
    ("pose", "reason"),
    [
        ((10, 3.9, 0), "long edges"),
        ((23, 5, 0), "objective"),
        ((4, 8.5, 0), "enemy territory"),
        ((20, 17, 0), "wholly within your territory"),
    ],
)
def test_a_piece_is_refused_with_the_reason(pose, reason):
    game = at_terrain("fire-and-jade", "aqshy", "horizontal")
    with pytest.raises(IllegalChoiceError, match=reason):
        game.apply(pose)
    assert game.state.battlefield.terrain == ()


def test_pieces_must_be_more_than_six_inches_apart():
    game = at_terrain("fire-and-jade", "aqshy", "horizontal")
    game.apply((10, 5, 0))
    with pytest.raises(IllegalChoiceError, match='more than 6" from all other terrain'):
        game.apply((19.75, 5, 90))
    game.apply((20, 5, 90))
    large, small = game.state.battlefield.terrain
    assert (large.abilities, small.abilities) == ((COVER, OBSCURING, UNSTABLE), (COVER, UNSTABLE))
    assert (large.opaque, small.opaque) == (True, False)


def test_the_first_piece_must_leave_room_for_the_second():
    game = at_terrain("sand-and-bone", "ossia", "diagonal")
    game.apply("large-wall-and-small-fence")
    with pytest.raises(IllegalChoiceError, match="no legal spot for the Small Fence"):
        game.apply((26.5, 7.5, 90))
    game.apply(game.decision.near(26.5, 7.5, 90))
    game.apply(game.decision.default())
    assert len(game.state.battlefield.terrain) == 3


@pytest.mark.parametrize("second", [(8.5, 20.5, 315), (9.5, 21.5, 90)])
def test_in_doubles_a_domicile_may_go_wherever_both_shrines_still_fit(second):
    game = at_terrain("fire-and-jade", "aqshy", "diagonal", *FOUR_ARMIES)
    game.apply((10.5, 7.5, 90))
    game.apply(second)
    for _ in range(2):
        game.apply(game.decision.default())
    names = [piece.name for piece in game.state.battlefield.terrain]
    assert names == ["Ruined Domicile"] * 2 + ["Ravaged Shrine"] * 2


def test_the_attacker_has_the_group_that_the_defender_leaves():
    game = at_terrain("sand-and-bone", "dolorum", "horizontal")
    defender = game.decision.player
    game.apply("large-fence-and-small-wall")
    play_until(game, lambda decision: decision.topic is Topic.DEPLOY)
    assert [(p.name, p.placed_by == defender) for p in game.state.battlefield.terrain] == [
        ("Large Fence", True),
        ("Small Wall", True),
        ("Large Wall", False),
        ("Small Fence", False),
    ]


def test_ossia_has_the_crypt_in_the_middle():
    (crypt,) = at_terrain("sand-and-bone", "ossia", "horizontal").state.battlefield.terrain
    assert (crypt.name, crypt.abilities) == ("Crypt of Blood", (COVER, UNSTABLE))
    assert crypt.shape.centre == pytest.approx((15, 11))


@pytest.mark.parametrize(
    ("plan", "realm", "layout"),
    [
        pytest.param(plan, realm, layout.key, id=f"{realm}-{layout.key}{'-doubles' * doubles}")
        for plain in PLANS
        if isinstance(plain.map.terrain, OpenTerrain)
        for doubles in (False, True)
        for plan in [find_battleplan(plain.id, (), doubles)]
        for realm in plan.twists
        for layout in plan.map.maps
    ],
)
def test_the_suggested_layout_is_legal_for_both_sides(plan, realm, layout):
    game = at_terrain(
        plan.id, realm, layout, *(FOUR_ARMIES if "doubles" in plan.module_ids else ())
    )
    play_until(game, lambda decision: decision.topic is Topic.TERRAIN)
    field, attacker = game.state.battlefield, game.state.attacker
    for pose in plan.map.hints(field, 1 - attacker) + plan.map.hints(field, attacker):
        game.apply(pose)
    assert game.state.phase is Phase.DEPLOYMENT

from contextlib import nullcontext
from dataclasses import replace

import pytest

from spearhead.abilities import (
    ANY_HERO_PHASE,
    ENEMY,
    FRIENDLY,
    Ability,
    MortalDamage,
    Passive,
    Pick,
    SetUp,
    Warscroll,
    beyond,
    kw,
    unit,
    ward,
    within,
)
from spearhead.battlepacks.border_war.terrain_list import FEATURES, FOOTPRINTS, Kind
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.warscroll import PieceKind
from spearhead.game import Setup
from spearhead.geometry import Polygon, settled
from spearhead.records import snapshots
from spearhead.records.changes import Changes
from spearhead.rules.combat_range import in_combat
from spearhead.rules.setting_up import place_on
from spearhead.rules.targets import reach
from spearhead.server.display.units import unit_json
from tests.answers import by, row
from tests.made_up import BOW, SWORD, scroll
from tests.rules.advanced.scenes import BLUES, feature, war

GIANT = scroll("Reds", BOW, SWORD, keywords=("Monster",))


def shrine(*abilities, weapons=()):
    return Warscroll(
        "Shrine",
        move=0,
        health=4,
        save=4,
        control=0,
        keywords=(),
        base=76.2,
        weapons=weapons,
        kind=PieceKind.FACTION_TERRAIN,
        terrain_abilities=abilities,
    )


def across(kind, y, theirs=None, ours=GIANT, **more):
    t = war([ours], [theirs or scroll("Blues", keywords=("Monster",), health=9)], **more)
    red, blue = t.place("Reds", 10, 4), t.place("Blues", 10, 20)
    feature(t, kind, 10, y)
    return t, red, blue


def test_a_unit_behind_terrain_has_cover_unless_it_charged():
    t, red, blue = across(Kind.OBSTACLE, 15)
    assert t.attack(red, blue, "Bow").hit == 5
    t.charged(blue)
    assert t.attack(red, blue, "Bow").hit == 4


def test_terrain_within_the_attackers_combat_range_is_ignored():
    t, red, blue = across(Kind.OBSTACLE, 5)
    assert t.attack(red, blue, "Bow").hit == 4


def test_one_clear_line_from_any_model_denies_cover_to_all():
    t, red, blue = across(Kind.OBSTACLE, 10, ours=unit(GIANT, 5))
    assert t.attack(red, blue, "Bow").hit == 4
    assert t.attack(t.place(red, 10, 4, models=1), blue, "Bow").hit == 5


@pytest.mark.parametrize(
    ("target", "hidden"),
    [
        ({"keywords": ("Monster",)}, True),
        ({"keywords": ("Monster", "Fly")}, False),
        ({"keywords": ("Monster",), "kind": PieceKind.MANIFESTATION}, False),
    ],
)
def test_obscuring_stops_shooting_but_not_at_flyers_or_manifestations(target, hidden):
    t, red, blue = across(Kind.OBSCURING, 15, scroll("Blues", **target))
    assert (reach(t.state, red, BOW, blue) == "they are behind Obscuring terrain") is hidden


def test_with_the_module_off_terrain_gives_no_cover():
    t, red, blue = across(Kind.OBSCURING, 15, modules=["no-terrain"])
    assert (t.attack(red, blue, "Bow").hit, reach(t.state, red, BOW, blue)) == (4, (True,))


def test_area_terrain_can_be_stood_on_and_covers_those_wholly_on_it():
    t, red, blue = across(Kind.AREA, 16.5)
    t.skip_to("movement", active=1)
    t.use("Normal Move", blue, by(0, -3.5))
    assert (blue.shape.bodies[0].elevation, t.attack(red, blue, "Bow").hit) == (2, 5)
    assert [unit_json(t.state, unit)["models"][0]["elevation"] for unit in (red, blue)] == [0, 2]


@pytest.mark.parametrize("kind", [Kind.OBSCURING, Kind.POWER])
def test_unstable_terrain_cannot_be_stood_on(kind):
    t, _, blue = across(kind, 16.5, scroll("Blues", move=12))
    t.skip_to("movement", active=1)
    with pytest.raises(IllegalChoiceError, match="terrain"):
        t.use("Normal Move", blue, by(0, -3.5))


def test_impassable_terrain_cannot_be_crossed():
    t, _, blue = across(Kind.AREA, 16.5, scroll("Blues", move=14))
    t.reshape(terrain=(replace(t.state.battlefield.terrain[0], abilities=(kw.IMPASSABLE,)),))
    t.skip_to("movement", active=1)
    with pytest.raises(IllegalChoiceError, match="Impassable"):
        t.use("Normal Move", blue, by(0, -7))


def test_a_charge_may_end_at_a_tower_whose_top_has_no_room():
    t, red, blue = across(Kind.AREA, 10)
    top = Polygon(((9.4, 9.4), (10.6, 9.4), (10.6, 10.6), (9.4, 10.6)))
    t.reshape(terrain=(replace(t.state.battlefield.terrain[0], shape=top, height=3.0),))
    t.place(blue, 10, 10)
    t.state.stand(blue, settled(t.state.battlefield.table, blue.shape))
    t.skip_to("charge")
    t.use("Charge", red, by(0, 4.5), dice=[3, 3])
    assert (t.state.did(red, "charged"), in_combat(t.state, red)) == (True, True)


def size_of(length, width):
    """The rulebook's sizes of terrain."""
    short, long = sorted((length, width))
    return "large" if short > 7 or long > 12 else "medium" if long > 7 else "small"


def test_the_terrain_list_has_each_type_and_true_sizes():
    assert {feature.kind for feature in FEATURES} == set(Kind)
    assert len({feature.key for feature in FEATURES}) == len(FEATURES)
    assert [size_of(*footprint) for footprint in FOOTPRINTS.values()] == list(FOOTPRINTS)


def test_faction_terrain_deploys_clear_of_objectives():
    t = war([GIANT, shrine()])
    t.skip_to("deployment")
    piece = t.unit("Shrine")
    with pytest.raises(IllegalChoiceError, match='more than 3"'):
        t.use("Deploy Faction Terrain", piece, row(26, 7.5))
    piece.did = {}
    t.use("Deploy Faction Terrain", piece, row(30, 5))
    assert piece.on_table


def test_faction_terrain_gives_cover_can_be_shot_and_is_no_unit():
    t = war(
        [GIANT],
        [scroll("Blues", keywords=("Monster",)), shrine("Cover")],
        enemy_traits=(Passive("Aegis", ward(FRIENDLY, 4)),),
    )
    red, blue, piece = (
        t.place("Reds", 10, 4),
        t.place("Blues", 10, 20),
        t.place("Shrine", 10, 15, damage=3),
    )
    assert (t.attack(red, blue, "Bow").hit, t.can_use("Rally", piece)) == (5, False)
    t.skip_to("shooting")
    t.use("Shoot", red, piece, dice=[4, 4, 1])
    assert not piece.on_table
    assert not any(deed.did == "destroyed" for deed in t.state.deeds)


def test_armed_faction_terrain_fights_once_without_piling_in_and_needs_no_retreat():
    t = war([BLUES], [shrine(weapons=(SWORD,))])
    piece = t.place("Shrine", 10, 15)
    attacker = t.place_below("Blues", piece)
    t.skip_to("combat", active=1)
    assert t.fights(dice=[1, 1]) == [piece, attacker]
    assert [decision.unit for decision in t.decisions if decision.topic == "move"] == [attacker]
    t.skip_to("movement", active=0)
    assert (t.can_use("Normal Move", attacker), t.can_use("Retreat", attacker)) == (True, False)


@pytest.mark.parametrize(("abilities", "passable"), [((), True), ((kw.IMPASSABLE,), False)])
def test_models_cross_faction_terrain_unless_it_is_impassable(abilities, passable):
    t = war([scroll("Reds"), shrine(*abilities)])
    red, _ = t.place("Reds", 10, 4), t.place("Shrine", 13, 4)
    t.skip_to("movement")
    with nullcontext() if passable else pytest.raises(IllegalChoiceError, match="through"):
        t.use("Normal Move", red, by(6, 0))
    assert (red.shape.centre == (16, 4)) is passable


def garrisoned():
    hex_ = Ability(
        "Hex", ANY_HERO_PHASE, declare=Pick(ENEMY & within(9, FRIENDLY)), effect=MortalDamage(4)
    )
    blink = Ability("Blink", ANY_HERO_PHASE, effect=SetUp(FRIENDLY, beyond(9)))
    t = war([GIANT], [BLUES, shrine()], traits=(hex_, blink), enemy_traits=(blink,))
    red, blue, piece = t.place("Reds", 10, 4), t.place("Blues", 40, 28), t.place("Shrine", 10, 14)
    place_on(t.battle, blue, piece)
    return t, red, blue, piece


def test_a_unit_on_faction_terrain_is_measured_from_it_and_can_be_picked():
    t, red, blue, piece = garrisoned()
    assert (t.gap(red, blue), t.can_pick("Hex")) == (8, [blue, piece])
    with pytest.raises(IllegalChoiceError, match='more than 9"'):
        t.use("Blink", None, row(15, 14), player=0)


def test_a_unit_on_faction_terrain_must_be_retreated_from_but_cannot_fight_or_move():
    t, red, blue, _ = garrisoned()
    t.place(red, 10, 11)
    t.skip_to("movement")
    assert (t.can_use("Normal Move", red), t.can_use("Retreat", red)) == (False, True)
    t.skip_to("combat")
    assert not t.can_use("Fight", blue)
    t.skip_to("movement")
    assert "on a faction terrain feature" in t.why_not("Retreat", blue)


def test_covering_fire_goes_at_the_feature_that_the_nearest_unit_is_on():
    t, red, _, piece = garrisoned()
    t.skip_to("shooting", active=1)
    assert t.can_pick("Covering Fire", red) == [piece]


def test_a_unit_leaves_faction_terrain_when_it_is_set_up_again_or_the_feature_falls():
    t, _, blue, _ = garrisoned()
    t.use("Blink", None, row(35, 25), player=1)
    assert (blue.placed_on, blue.shape.centre) == (None, (35, 25))
    t, _, blue, piece = garrisoned()
    t.use("Hex", None, piece)
    assert (blue.placed_on, blue.status) == (None, "held back")


def test_a_saved_battle_keeps_a_unit_on_its_feature():
    t, _, blue, piece = garrisoned()
    setup = Setup(tuple(player.army for player in t.state.players), "border-war")
    units = snapshots.load(snapshots.save(t.battle), setup, Changes()).state.units
    assert units[blue.id].shape is units[piece.id].shape

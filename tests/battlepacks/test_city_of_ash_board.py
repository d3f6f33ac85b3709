"""City of Ash's manors, fortified objectives and relics."""

import pytest

from spearhead.battlepacks.city_of_ash import manors
from spearhead.engine.battlefield import COVER, UNSTABLE
from spearhead.engine.decisions import IllegalChoiceError, Topic
from spearhead.engine.warscroll import slug
from spearhead.rules import control, targets
from tests.answers import go, option_key
from tests.battlepacks.scenes import at_terrain, duel, play_until, settle, table

CROSSROADS, BASTION = "shattered-crossroads", "ashen-bastion"


@pytest.mark.parametrize(
    ("realm", "layout", "corners"),
    [
        (CROSSROADS, "horizontal", 8),
        (CROSSROADS, "diagonal", 5),
        (BASTION, "horizontal", 2),
        (BASTION, "diagonal", 1),
    ],
)
def test_a_manor_goes_on_an_objectives_corner_in_its_own_territory(realm, layout, corners):
    field = at_terrain("city-of-ash", realm, layout).state.battlefield
    assert [len(manors.sites(field, side, manors.MANOR)) for side in (0, 1)] == [corners] * 2


def test_a_manor_lies_along_the_objectives_edges():
    game = at_terrain("city-of-ash", BASTION, "horizontal")
    defender = game.decision.player
    game.apply(option_key(game.decision, "Ruin, top right corner"))
    manor = game.state.battlefield.terrain[0]
    assert {(20.5, 7.5), (16, 7.5), (20.5, 11)} <= set(manor.shape.points)
    assert (manor.abilities, manor.placed_by) == ((COVER, UNSTABLE), defender)


@pytest.mark.parametrize(
    ("realm", "names"),
    [
        (CROSSROADS, ["Barrel of Emberstone", "Crate of Aqua Ghyranis"]),
        (BASTION, ["Battered Barricade", "Inconspicuous Manhole"]),
    ],
)
def test_the_defender_picks_a_starting_relic_and_the_attacker_has_the_other(realm, names):
    game = at_terrain("city-of-ash", realm, "horizontal")
    defender = 1 - game.state.attacker
    choice = play_until(game, lambda decision: decision.topic is Topic.OPTION)
    assert (choice.player, [option.name for option in choice.options.values()]) == (defender, names)
    game.apply(slug(names[1]))
    with pytest.raises(IllegalChoiceError, match="your territory"):
        game.apply((3, 11, 0))
    game.apply((3, 9.5, 0))
    with pytest.raises(IllegalChoiceError, match="other relics"):
        game.apply((3, 16, 0))
    game.apply((3, 19, 0))
    relics = game.state.battlefield.terrain[2:]
    assert [(r.name, r.placed_by) for r in relics] == [
        (names[1], defender),
        (names[0], 1 - defender),
    ]


def test_a_rectangular_objective_is_contested_up_to_its_corner():
    t = table(BASTION)
    ruin, seer = t.objective("Ruin"), t.place("Grey Seer", 20.9, 14.9)
    assert control.contests(t.state, seer, ruin)
    assert not control.contests(t.state, t.place(seer, 21, 15), ruin)


def test_fortified_objectives():
    t = table(BASTION)
    liberators, seer = t.place("Liberators", 10, 13, models=2), t.place("Grey Seer", 10, 16)
    t.terrain("Inconspicuous Manhole", 15, 9)
    assert t.attack(seer, liberators).hit == 4
    t.terrain("Ruined Manor", 18, 9.5, 180)
    assert t.attack(seer, liberators).hit == 5
    t.place(liberators, 8.5, 13)
    assert t.attack(seer, liberators).hit == 4


def test_a_relic_is_no_terrain_feature_and_gives_no_cover():
    t = table(BASTION, modules=["desolation"])
    barricade = t.terrain("Battered Barricade", 15, 4)
    veritant, engineer = t.place("Lord-Veritant", 15, 2), t.place("Warlock Engineer", 15, 9.5)
    settle(t)
    assert control.controller(t.state, barricade) == 0
    assert t.attack(engineer, veritant).hit == 4
    assert not t.can_use("Desolate the Land", player=0)


def test_barrel_of_emberstone():
    t = table(CROSSROADS)
    t.terrain("Barrel of Emberstone", 15, 5, side=1)
    vigilant, seer = t.place("Lord-Vigilant", 15, 8), t.place("Grey Seer", 18, 5)
    t.place("Lord-Veritant", 3, 3)
    assert t.can_pick("Barrel of Emberstone") == [vigilant]
    assert not t.can_use("Barrel of Emberstone", player=1)
    t.use("Barrel of Emberstone")
    assert t.attack(vigilant, seer).wound == 2
    assert t.attack(vigilant, seer, "Gryph-stalker's Beak and Talons").wound == 3
    assert not t.can_use("Barrel of Emberstone")
    t.skip_to("hero")
    assert t.attack(vigilant, seer).wound == 3
    assert t.can_use("Barrel of Emberstone", player=1)


def test_crate_of_aqua_ghyranis():
    t = table(CROSSROADS)
    veritant, seer = duel(t, y=10.5)
    assert t.ward(veritant) is None
    t.terrain("Crate of Aqua Ghyranis", 15, 5)
    assert (t.ward(veritant), t.ward(seer)) == (5, None)
    assert t.ward(t.place(seer, 20, 5)) == 5


def test_ulguan_steel_caltrops():
    t = table(CROSSROADS)
    t.terrain("Ulguan Steel Caltrops", 18, 10)
    veritant, seer = duel(t)
    still, far = t.place("Warlock Engineer", 22, 10), t.place("Lord-Vigilant", 3, 3)
    t.skip_to("combat")
    assert not t.can_use("Ulguan Steel Caltrops")
    for unit in (veritant, seer, far):
        t.charged(unit)
    t.stage("active", dice=[3, 1])  # It is compulsory, so nobody is asked.
    assert [unit.damage for unit in (veritant, seer, still, far)] == [3, 0, 0, 0]
    assert not t.can_use("Ulguan Steel Caltrops")


def test_battered_barricade():
    t = table(BASTION)
    t.terrain("Battered Barricade", 15, 4)
    veritant, engineer = t.place("Lord-Veritant", 15, 6), t.place("Warlock Engineer", 15, 18)
    assert "Battered Barricade" in targets.reasons_not_to_shoot(t.state, engineer)[0]
    clawlord = t.place_below("Clawlord", veritant, gap=2.9)
    assert targets.reasons_not_to_shoot(t.state, clawlord) is None
    t.place(clawlord, 3, 18)
    t.place(veritant, 15, 7)
    assert targets.reasons_not_to_shoot(t.state, engineer) is None


def test_inconspicuous_manhole():
    t = table(BASTION)
    t.terrain("Inconspicuous Manhole", 15, 18, side=1)
    veritant, seer = t.place("Lord-Veritant", 15, 20), t.place("Grey Seer", 5, 12)
    t.place("Lord-Vigilant", 19, 18)
    t.skip_to("movement")
    assert t.can_pick("Inconspicuous Manhole") == [veritant]
    t.use("Inconspicuous Manhole", None, go(5, 20))
    assert veritant.shape.centre[1] < 11
    assert t.gap(veritant, seer) > 6
    assert not t.can_use("Normal Move", veritant)

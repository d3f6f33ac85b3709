"""The battleplan that the packs share: before the battle, the start of a round, and scoring."""

import pytest

from spearhead.abilities import Phase
from spearhead.battlepacks import find_battleplan
from spearhead.engine.decisions import IllegalChoiceError, Topic
from spearhead.engine.events import Scored
from spearhead.errors import BadInputError
from spearhead.game import Game
from spearhead.rules import scoring
from tests.answers import row
from tests.battlepacks.scenes import PLANS, SIDE_0_WINS, SIDE_1_WINS, asked, table, vp
from tests.battles import finished
from tests.table import SKAVEN, STORMCAST


def _before_the_battle(realm="aqshy"):
    t = table(realm)
    t.state.round, t.state.phase = 0, Phase.PRE_BATTLE
    return t


@pytest.mark.parametrize(("role", "attacker"), [("Attack", 1), ("Defend", 0)])
def test_the_winner_of_the_roll_off_chooses_roles(role, attacker):
    t = _before_the_battle()
    t.stage("roles", role, dice=[3, 3, *SIDE_1_WINS])
    assert (asked(t), t.state.attacker) == ([1], attacker)


def test_the_pre_battle_sequence_runs_in_order():
    game, steps = Game(STORMCAST, SKAVEN, seed=1), []
    game.apply("attacker")
    while game.state.phase is Phase.PRE_BATTLE:
        steps.append((game.decision.topic, game.decision.player == game.state.attacker))
        game.apply(game.decision.default())
    picks = (Topic.REGIMENT_ABILITY, Topic.ENHANCEMENT)
    assert steps == [
        *((topic, attacks) for attacks in (True, False) for topic in picks),
        *((topic, False) for topic in (Topic.REALM, Topic.MAP, Topic.TERRITORY)),
        *((Topic.TERRAIN, attacks) for attacks in (False, False, True, True)),
    ]


@pytest.mark.parametrize("attacker", [0, 1])
def test_the_defender_gets_the_territory_that_they_choose(attacker):
    t = _before_the_battle()
    t.state.attacker = attacker
    t.stage("map", "Diagonal", "bottom territory")
    assert t.state.battlefield.territories[1 - attacker].key == "territory/bottom"
    assert t.state.battlefield.territories[attacker].shape.points == ((0, 0), (30, 0), (0, 22))


@pytest.mark.parametrize("realm", ["dolorum", "ashen-bastion"])
def test_the_later_packs_diagonal_runs_the_other_way(realm):
    assert table(realm).state.plan.map.maps[1].territories[0].points == ((0, 0), (30, 0), (30, 22))


def test_the_attacker_deploys_everything_first_and_then_chooses_who_begins():
    game, deployers = Game(STORMCAST, STORMCAST, seed=2), []
    while game.decision.topic is not Topic.FIRST_TURN:
        if game.decision.topic is Topic.SET_UP:
            deployers.append(game.decision.player == game.state.attacker)
        game.apply(game.decision.default())
    assert deployers == [True] * 4 + [False] * 4
    assert game.decision.player == game.state.attacker


def test_units_deploy_more_than_six_inches_from_enemy_territory():
    t = table("aqshy")
    t.skip_to("deployment")
    veritant = t.unit("Lord-Veritant")
    t.use("Deploy Unit", veritant, row(15, 4.2))
    assert veritant.on_table
    with pytest.raises(IllegalChoiceError, match='more than 6"'):
        t.use("Deploy Unit", t.unit("Prosecutors"), row(3, 4.25))


def test_each_side_draws_three_and_later_discards_and_draws_back_up():
    t = table("aqshy")
    t.skip_to("start of round")
    t.stage("cards")
    first, second, third = t.battle.piles[0].hand
    top = t.battle.piles[0].deck[0]
    t.stage("cards", [t.state.plan.tactic[second].name], [])
    assert t.battle.piles[0].hand == (first, third, top)
    assert [(side.hand_size, side.discarded) for side in t.state.sides] == [(3, (second,)), (3, ())]


@pytest.mark.parametrize(
    ("dice", "choice", "behind", "hands"),
    [
        (SIDE_1_WINS, "first", 0, [3, 0]),
        (SIDE_1_WINS, "first", 4, [3, 0]),
        (SIDE_1_WINS, "first", 5, [3, 3]),
        (SIDE_1_WINS, "first", -5, [3, 0]),
        (SIDE_1_WINS, "second", 0, [3, 3]),
        (SIDE_0_WINS, "second", 0, [3, 3]),
        ([4, 4], "first", 0, [3, 3]),
    ],
)
def test_seizing_the_initiative_costs_the_draw_unless_far_behind(dice, choice, behind, hands):
    t = table("aqshy")
    scoring.score(t.battle, 0, 5 + behind, "")
    scoring.score(t.battle, 1, 5, "")
    t.skip_to("start of round")
    t.stage("priority", choice, dice=dice)
    t.stage("cards")
    assert asked(t) == [int(dice == SIDE_1_WINS)]
    assert [side.hand_size for side in t.state.sides] == hands


@pytest.mark.parametrize(
    ("ours", "theirs", "points"), [(0, 0, 0), (1, 1, 1), (1, 0, 2), (2, 2, 2), (2, 3, 2), (3, 2, 3)]
)
def test_objectives_score_for_the_active_side(ours, theirs, points):
    t = table("aqshy")
    for place, side in zip(t.state.battlefield.objectives, [0] * ours + [1] * theirs, strict=False):
        t.objective(place.name, held_by=side)
    t.skip_to("end of turn")
    t.stage("score")
    assert vp(t) == [points, 0]


def test_a_card_is_scored_or_played_but_never_both():
    t = table("aqshy")
    t.hand("Raze", "Raid", "Take the Flanks")
    t.hand("Raze", side=1)
    t.place("Lord-Veritant", 15, 20)
    t.place("Grey Seer", 15, 2)
    t.use("Inspiring Presence", dice=[1])
    t.skip_to("end of turn")
    t.stage("score", ["Raid"])
    assert [card.name for card in t.decisions[-1].options.values()] == ["Raid"]
    assert (vp(t), t.battle.piles[0].hand) == ([1, 0], ("take-the-flanks",))


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_a_battle_is_four_rounds_each_with_a_new_twist_of_its_realm(plan):
    game = finished(battlepack=plan.id, modules=["desolation"])
    state = game.state
    deck = {twist.key for twist in plan.twists[state.battlefield.realm]}
    assert state.round == len(deck & set(state.twists)) == 4
    assert sum(game.result.vp) == sum(e.points for e in game.log if isinstance(e, Scored))


def test_a_plan_is_found_by_part_of_its_name_and_built_once():
    plan = find_battleplan("sand-and-bone", ("desolation",))
    assert find_battleplan("Sand", ("Desol", "desolation")) is plan
    assert (plan.name, plan.modules, plan.allows_doubles) == (
        "Sand and Bone",
        ("desolation",),
        True,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("sand-and-bones-2",), "Did you mean sand-and-bone"),
        (("fire-and-jade", ("magic",)), "No module of Fire and Jade matches 'magic'.*desolation"),
        (("city-of-ash", (), True), "Doubles is played on Fire and Jade or Sand and Bone"),
    ],
)
def test_a_way_to_play_that_does_not_exist_is_refused(arguments, message):
    with pytest.raises(BadInputError, match=message):
        find_battleplan(*arguments)

"""Each kind of blunder that `greedy` avoids, beside a scene in which the same play is right."""

import pytest

from spearhead import Game
from spearhead.abilities import DrawCard
from spearhead.agents import make_agent
from spearhead.agents.estimates.chances import retreat_toll
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy import cards, gunnery, options
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.greedy.threats import threats_to
from spearhead.engine import keywords as kw
from spearhead.engine.decisions import ChooseOne, Topic
from spearhead.engine.unit import Status
from spearhead.rules.control import stands_at
from spearhead.rules.tactics import Card
from tests.agents.scenes import game_at, play_phase, play_while
from tests.table import SKAVEN, STORMCAST, Table

GREEDY = make_agent("greedy", 0)


def uses(table, phase, name, **when):
    game = game_at(table, phase, **when)
    clock = table.state.clock
    play_while(game, GREEDY, lambda state: state.clock == clock)
    return any(f"uses {name}" in event.text for event in game.log)


def general(table, player=0):
    return next(unit for unit in table.state.units if unit.general and unit.player == player)


@pytest.mark.parametrize(("left", "fatal"), [(4, 0), (3, 1 / 3), (2, 2 / 3), (1, 1)])
def test_it_does_not_retreat_if_that_may_well_kill_the_unit(left, fatal):
    t = Table()
    engineer = t.place_below("Warlock", t.place("Lord-Vigilant", 12, 16))
    engineer.damage = engineer.warscroll.health - left
    assert retreat_toll(t.state, engineer) == pytest.approx((2, fatal))
    assert uses(t, "movement", "Retreat", active=1) == (not fatal)


def test_a_ward_makes_a_retreat_less_deadly():
    t = Table(options=["Hallowed Scrolls"])
    lord = t.place("Lord-Vigilant", 12, 16, damage=5)
    assert retreat_toll(t.state, lord)[1] == pytest.approx((2 / 3) ** 3 / 3)


@pytest.mark.parametrize("threatened", [False, True])
def test_a_fragile_hero_leaves_a_threatened_objective_to_others(threatened):
    t = Table(STORMCAST, "warpspark-clawpack")
    t.reshape(objectives=(t.objective("Dracothion"),))
    seer = t.place(general(t, 1), 15, 19, damage=1)
    t.place("Lord-Veritant", *((12, 3) if threatened else (1, 1)))
    if threatened:
        t.place("Liberators", 14, 3)
    play_phase(t, "movement", GREEDY, active=1)
    assert stands_at(seer, t.objective("Dracothion")) != threatened


def test_a_general_counts_the_friends_of_the_unit_that_it_would_charge():
    risks = []
    for supported in (False, True):
        t = Table()
        lord = t.place(general(t, 1), 15, 21, damage=3)
        prey = t.place("Prosecutors", 15, 10, models=1)
        if supported:
            t.place("Liberators", 12, 3)
        t.skip_to("charge", active=1)
        risks.append(threats_to(Survey(t.state, 1, []), lord).of_charging(prey))
    assert risks[1] > risks[0] + 0.3


@pytest.mark.parametrize(("gap", "used"), [(4, True), (10, False), (13, False)])
def test_a_counter_charge_is_played_only_with_a_fair_chance(gap, used):
    t = Table()
    t.place_below("Warlock", t.place("Lord-Vigilant", 5, 2), gap)
    t.hand("Counter-charge")
    assert uses(t, "charge", "Counter-charge", active=1) == used


@pytest.mark.parametrize(("gap", "used"), [(0.4, True), (11, False)])
def test_striking_first_is_for_a_unit_that_will_fight(gap, used):
    t = Table()
    t.place_below("Rat Ogors", t.place("Liberators", 5, 2), gap)
    t.hand("Stand Guard")
    t.skip_to("hero", active=1)
    assert uses(t, "hero", "Stand Guard") == used


@pytest.mark.parametrize(("did", "used"), [(kw.RUN, True), (kw.MOVE, False)])
def test_even_in_the_last_round_a_run_and_charge_is_for_a_unit_that_ran(did, used):
    t = Table()
    lord = t.place("Lord-Vigilant", 15, 4)
    t.place_below("Warlock", lord, 4)
    t.state.first = 1
    t.skip_to("movement", round=4, active=0)
    t.did(lord, did)
    assert uses(t, "charge", "Storm Charge") == used


@pytest.mark.parametrize(
    ("foe", "models", "used"), [("Rat Ogors", 3, True), ("Clanrats", 1, False)]
)
def test_revenge_for_the_slain_is_for_a_unit_that_will_lose_models(foe, models, used):
    t = Table(options=["Blaze of Glory"])
    t.place_below(foe, t.place("Liberators", 5, 2), models=models)
    assert uses(t, "combat", "Blaze of Glory", round=4, active=0) == used


@pytest.mark.parametrize("gap", [0.4, 6])
def test_an_easier_retreat_is_bought_only_to_be_made(gap):
    t = Table("skyhammer-task-force", SKAVEN, options=["Disengage"])
    t.place_below("Rat Ogors", t.place("Arkanaut Frigate", 15, 4, damage=9), gap)
    choices = " ".join(map(str, play_phase(t, "movement", GREEDY, round=3, active=0)))
    assert ("disengage" in choices, "retreat:" in choices) == (gap < 3, gap < 3)


@pytest.mark.parametrize(("at", "used"), [((15, 11), True), ((20, 11), False)])
def test_a_bonus_against_those_on_an_objective_needs_an_enemy_there(at, used):
    t = Table()
    t.place("Lord-Vigilant", 15, 4)
    t.place("Grey Seer", *at)
    choices = play_phase(t, "hero", GREEDY)
    assert (t.objective("Dracothion").key in choices) == used
    assert any("plan-the-attack" in str(choice) for choice in choices) == used


@pytest.mark.parametrize(
    ("army", "name", "phase"),
    [
        ("bloodbound-gore-pilgrims", "Headhunter", "combat"),
        ("snarlpack-huntaz", "Devious Backstabba", "end of turn"),
    ],
)
def test_what_needs_an_enemy_hero_is_used_on_one(army, name, phase):
    t = Table(army, SKAVEN, options=[name])
    t.place_below("Grey Seer", t.place(general(t), 15, 4))
    assert uses(t, phase, name)


def test_a_friend_is_healed_once_it_is_badly_hurt():
    for damage in (0, 4):
        t = Table("tyrants-bellow", SKAVEN, options=["Blubbergrub"])
        t.place_below("Ironblaster", t.place(general(t), 15, 2), damage=damage)
        assert uses(t, "movement", "Blubbergrub") == bool(damage)


@pytest.mark.parametrize(("rats", "used"), [(3, True), (9, False)])
def test_a_control_score_is_cut_as_the_turn_ends_only_if_that_turns_the_objective(rats, used):
    t = Table("mortisan-elite", SKAVEN, options=["Helm of Tyranny"])
    t.place(general(t), 15, 9)
    t.place("Clanrats", 13, 11, models=rats)
    assert uses(t, "end of turn", "Helm of Tyranny") == used


@pytest.mark.parametrize(("pressed", "facet"), [(False, "power-of-hysh"), (True, "shining")])
def test_a_status_is_picked_for_what_it_switches_on(pressed, facet):
    t = Table("glittering-phalanx", SKAVEN)
    t.place_below("Grey Seer", t.place("Vanari Auralan Wardens", 15, 4))
    if pressed:
        t.place_below("Rat Ogors", t.place(general(t), 4, 4))
        t.place_below("Clanrats", t.place("Vanari Auralan Sentinels", 23, 4))
    t.skip_to("start of round")
    t.state.step = "active"
    game = game_at(t, "start of round")
    assert game.decision.topic is Topic.OPTION
    assert GREEDY.choose(game.view(0)).startswith(facet)


@pytest.mark.parametrize(("enemy_at", "stays"), [((3, 20), True), ((29, 21), False)])
def test_a_cannon_stands_still_while_it_has_a_target(enemy_at, stays):
    t = Table("castelite-company", SKAVEN)
    t.reshape(objectives=(t.objective("Dracothion"),))
    cannon = t.place("Ironweld Great Cannon", 2, 2)
    t.place("Rat Ogors", *enemy_at, models=1)
    before = cannon.shape
    play_phase(t, "movement", GREEDY)
    assert (cannon.shape is before) == stays


def test_a_gun_is_known_to_lose_range_or_aim_by_moving():
    t = Table("castelite-company", SKAVEN)
    cannon, knights = t.place("Ironweld Great Cannon", 2, 2), t.place("Freeguild Cavaliers", 9, 2)
    survey = Survey(t.state, 0, [])
    assert (rating(cannon).range, gunnery.range_after_moving(survey, cannon)) == (24, 12)
    assert gunnery.range_after_moving(survey, knights) == 0


def test_a_gun_line_keeps_its_distance():
    t = Table("fusil-platoon", SKAVEN)
    t.place_below("Clanrats", t.place("Freeguild Fusiliers", 13, 6), 4, models=4)
    assert not uses(t, "charge", "Charge")


def test_it_does_not_roll_for_a_far_charge_when_most_rolls_reach_only_a_bad_one():
    for blocked in (False, True):
        t = Table()
        lord = t.place("Lord-Veritant", 15, 2, damage=3)
        t.place("Warlock", 24, 2, damage=4)
        if blocked:
            t.place_below("Rat Ogors", lord, 3.5)
        assert uses(t, "charge", "Charge") != blocked


def deployed(*armies, seed):
    game = Game(*armies, seed=seed)
    play_while(game, GREEDY, lambda state: not state.round)
    return game.state


@pytest.mark.parametrize("seed", range(3))
def test_a_hero_is_never_the_ambusher(seed):
    state = deployed(SKAVEN, STORMCAST, seed=seed)
    (waiting,) = (u for u in state.units if u.side == 0 and u.status is Status.RESERVE)
    assert kw.HERO not in waiting.warscroll.keywords


@pytest.mark.parametrize("seed", range(4))
def test_fighters_deploy_in_front_of_the_guns(seed):
    state = deployed("castelite-company", SKAVEN, seed=seed)
    survey, enemy_land = Survey(state, 0, []), Survey(state, 0, []).ground.regions[0][-1]
    depth = {u.warscroll.name: enemy_land.shortfall(*u.shape.centre, 0) for u in survey.friends}
    cannon = next(u for u in survey.friends if "Cannon" in u.name)
    assert depth["Freeguild Steelhelms"] < depth["Ironweld Great Cannon"]
    assert not survey.ground.hides(cannon.shape.centre, (15, 11))


def test_it_gives_up_its_worst_card_by_the_word_that_asks():
    t = Table()
    t.place("Liberators", 13, 10)
    t.place("Grey Seer", 29, 21)
    survey = Survey(t.state, 0, [])
    good, bad = t.card("The Dracothion Dais"), t.card("Cut Off the Head")
    assert cards.card_rank(survey, good) > cards.card_rank(survey, bad)
    hand = {card.key: Card(card.key, card.name, card) for card in (good, bad)}
    for asker, picked in ((DrawCard(2), bad), (None, good)):
        decision = ChooseOne(player=0, topic=Topic.CARD, prompt="", options=hand, asker=asker)
        assert options.choose_one(survey, decision, 0).choice == picked.key

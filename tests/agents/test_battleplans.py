"""The computer plays for what a battleplan scores, and uses its twist with sense."""

import numpy as np
import pytest

from spearhead.agents.greedy.agent import answer
from spearhead.agents.greedy.destinations import Prospects
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.playouts import reading
from spearhead.dice import Scripted
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import ASK
from spearhead.engine.state import NOBODY
from spearhead.rules.damage import resolve_damage
from spearhead.rules.stages import ABILITIES
from tests.battlepacks.plans.scenes import field, hold, marked, new_round, objectives, place, points
from tests.battlepacks.plans.test_scoring import GL, GL1, GL2, SC, SS, SS1, SS2, H


def worths(t, side=0):
    survey = Survey(t.state, side, [])
    return {s.place.name: w for s, w in zip(survey.ground.sites, survey.holding_worth, strict=True)}


def one_ability(t, dice=()):
    """Greedy makes the next of side 0's choices in this phase."""
    t.battle.dice, t.state.cursor, t.state.passes = Scripted(dice), 0, 0
    for steps in (ABILITIES["active"](t.battle), resolve_damage(t.battle)):
        choice = None
        try:
            while True:
                decision = steps.send(choice)
                if (choice := decision.only()) is ASK:
                    choice = decision.accept(answer(Survey(t.state, 0, []), decision).choice)
        except StopIteration:
            pass


def test_an_objective_is_worth_what_the_plan_pays_for_it():
    worth = worths(field("curse"))
    assert min(worth[GL], worth[SS]) > 1.3 * max(worth[H], worth[SC]) > 0
    t = field("whats-yours")
    new_round(t)
    assert worths(t)[SS1] > worths(t)[GL1]
    new_round(t)
    assert worths(t)[SS1] < worths(t)[GL1]


def test_terrain_is_worth_holding_once_it_scores_or_for_a_twist():
    t = field("avalanche")
    assert worths(t)["Wood 2"] == 0
    t.reshape(objectives=())
    assert worths(t)["Wood 2"] > 0
    worth = worths(field("into-the-fire"))
    assert worth["Place of Power 2"] > worth["Place of Power 1"] == 0


@pytest.mark.parametrize("plan", ["curse", "caverns", "power-of", "bloodstained"])
def test_play_outs_score_as_the_plan_does(plan):
    t = field(plan)
    t.place("Reds", 5, 5)
    t.place("Blues", 55, 40)
    names, t.state.round = objectives(t), 2
    hold(t, [], names[:1])
    t.state.control_at_start = t.state.control
    scoring, figures = reading.turn_in(t.state, 0).scoring, reading.figures_in(t.state, None)
    for ours, theirs in ((names[:2], names[2:3]), (names[1:3], names[3:]), (names[2:], [])):
        expected = points(t, ours, theirs) / 3
        position = reading.position_in(t.state, 0, figures)
        assert np.allclose(scoring.points(position.holder, position.began, 0, 2), expected)


def underdog_with(plan, ours, theirs):
    t = field(plan)
    for name, held in (("Reds", ours), ("Blues", theirs)):
        x, y = place(t, held[0]).shape.centre
        t.place(name, x, y + 1)
    hold(t, ours, theirs)
    new_round(t, underdog=0)
    t.stage("rage")
    return t


def test_it_covets_the_pair_that_it_holds():
    t = underdog_with("whats-yours", [GL1, GL2], [SS1, SS2])
    one_ability(t)
    assert marked(t, "coveted") == [GL1, GL2]


def test_it_removes_an_objective_of_the_enemys_and_none_of_its_own():
    t = underdog_with("escape", [GL1, SS1], [SS2, GL2, SC, H])
    hold(t, [GL1, SS1, H], [SS2, GL2, SC])
    one_ability(t)
    assert SS2 not in objectives(t)
    t = underdog_with("escape", [H, SS1, SS2], [GL1, GL2, SC])
    one_ability(t)
    assert len(objectives(t)) == 6


@pytest.mark.parametrize(("plan", "dice"), [("curse", []), ("warped", [3])])
def test_it_hurts_the_enemy_with_the_echoes_and_the_fire(plan, dice):
    t = underdog_with(plan, [H], [SC])
    one_ability(t, dice)
    assert [t.lost(unit) > 0 for unit in t.state.on_table()] == [False, True]


@pytest.mark.parametrize(("ours", "theirs", "low"), [([SC], [GL2], True), ([GL1], [SC], False)])
def test_it_keeps_the_clouds_over_what_it_holds(ours, theirs, low):
    t = underdog_with("hidden-under", ours, theirs)
    one_ability(t)
    assert bool(t.state.battlefield.table.mists) == low


def test_it_opens_and_takes_a_passage_that_leads_somewhere_better():
    t = field("caverns")
    reds = t.place("Reds", 5, 3)
    t.place("Blues", 2, 42)
    new_round(t, underdog=0)
    one_ability(t)
    assert "Wood 3" in marked(t, "hidden passage")
    t.skip_to(Phase.MOVEMENT)
    one_ability(t)
    assert reds.shape.centre[0] > 14


def test_it_shuns_a_passage_that_leads_away_from_its_objective():
    t = field("caverns")
    reds = t.place("Reds", 16, 19)
    t.place("Blues", 58, 2)
    for wood in ("Wood 1", "Wood 3"):
        t.set_mark("hidden passage", 1, place(t, wood), player=NOBODY)
    t.skip_to(Phase.MOVEMENT)
    one_ability(t)
    assert not t.state.did(reds, "set up")


def test_a_unit_with_a_nugget_heads_for_base_camp():
    t = field("seize")
    reds = t.place("Reds", 15, 22)
    t.place("Blues", 58, 2)
    t.skip_to(Phase.MOVEMENT, round=2)
    assert Prospects(Survey(t.state, 0, []), reds).best(9).why == f"head for {SS1}"
    t.set_mark("nugget", 1, reds)
    assert Prospects(Survey(t.state, 0, []), reds).best(9).why == f"head for {GL2}"

import random

import pytest

from spearhead import Game
from spearhead.agents import make_agent
from spearhead.agents.estimates import forecasts
from spearhead.agents.greedy import orders
from spearhead.agents.greedy.survey import Survey
from spearhead.armies import army_ids
from spearhead.engine import keywords as kw
from tests.table import STORMCAST, Table


def test_a_forecast_counts_what_a_unit_has_done_and_lasting_effects():
    t = Table("fusil-platoon", STORMCAST)
    guns, lord = t.place("Freeguild Fusiliers", 5, 2), t.place("Lord-Vigilant", 5, 15)
    seen = []
    for _ in range(2):
        survey = Survey(t.state, 0, [])
        seen.append(survey.forecast(lord, guns))
        assert seen[-1] == pytest.approx(survey.damage(lord, guns))
        t.did(guns, kw.MOVE)
    assert seen[0] < seen[1]
    t = Table()
    liberators, ogors = t.place("Liberators", 5, 2), t.place("Rat Ogors", 5, 15)
    bare = Survey(t.state, 0, []).forecast(ogors, liberators)
    t.use("Shield of Azyr")
    assert Survey(t.state, 0, []).forecast(ogors, liberators) == pytest.approx(bare * 2 / 3)


@pytest.mark.parametrize("seed", range(2))
def test_what_greedy_remembers_changes_none_of_its_choices(seed):
    armies, battles = random.Random(seed).sample(army_ids(), 2), []
    for forgetful in (False, True):
        game, agent = Game(*armies, seed=seed), make_agent("greedy", seed)
        while game.decision:
            for memory in (forecasts._means, forecasts._rule_books, orders._last) * forgetful:
                memory.clear()
            game.apply(agent.choose(game.view(game.decision.player)))
        battles.append(game.choices)
    assert battles[0] == battles[1]

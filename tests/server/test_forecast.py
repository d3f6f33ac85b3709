from dataclasses import replace

from spearhead.geometry import Circle
from spearhead.server.advice.previews import forecast
from tests.agents.scenes import game_at
from tests.rules.test_control import armies


def test_a_unit_on_two_objectives_is_forecast_to_take_only_the_one_that_it_gains():
    t = armies(9)
    t.place("Reds", 6, 6, per_row=9)
    near, far = (
        replace(objective, shape=Circle(x, 6, 3))
        for objective, x in zip(t.state.battlefield.objectives, (5, 15), strict=False)
    )
    t.reshape(objectives=(near, far))
    view = game_at(t, t.state.phase).view(None)
    for held in ({}, {near.key: 0}):
        t.state.control = held
        outlook = forecast(view, t.state)["control"]
        assert (outlook[near.key]["side"], outlook[far.key]["side"]) == (0, 0 if held else None)

import json

import pytest

from spearhead.armies import all_armies
from spearhead.game import Game
from spearhead.server.audience import encoded
from spearhead.server.display.board import board_json, player_json
from spearhead.server.display.decisions import decision_json
from spearhead.server.display.units import unit_json
from tests.server.client import STARTERS
from tests.table import Table

SPEARHEADS = [army for army in all_armies() if army.composition is None]


@pytest.mark.parametrize("army", SPEARHEADS, ids=lambda army: army.id)
def test_every_army_can_be_shown_before_there_is_a_battlefield(army):
    game = Game(army, STARTERS[1], seed=1)
    assert game.decision.topic != "terrain"
    while game.decision.topic != "terrain":
        shown = [board_json(game), player_json(game.state, game.state.players[0])]
        board, _, decision = json.loads(
            encoded([*shown, decision_json(game.view(game.decision.player), game.decision, "id")])
        )
        assert len([unit for unit in board["units"] if unit["side"] == 0]) == len(army.units)
        game.apply(decision["options"][0]["key"])


def test_a_lasting_effect_is_shown_on_its_unit_alone():
    t = Table()
    liberators, prosecutors = t.place("Liberators", 10, 5), t.place("Prosecutors", 20, 5)
    t.use("Shield of Azyr", None, liberators)
    shielded, other = unit_json(t.state, liberators), unit_json(t.state, prosecutors)
    assert (shielded["ward"], other["ward"], other["effects"]) == (5, None, [])
    (effect,) = shielded["effects"]
    assert (effect["name"], effect["lasts"]) == ("Shield of Azyr", "until your next turn")
    assert "Ward (5+)" in effect["text"]


def test_an_effect_on_everyones_attacks_is_shown_on_the_units_that_it_shields():
    t = Table()
    shrouded, outside = t.place("Liberators", 14, 11), t.place("Grey Seer", 10, 20)
    t.twist("Wreathed in Smoke", "Dracothion", underdog=0)
    names = [[e["name"] for e in unit_json(t.state, u)["effects"]] for u in (shrouded, outside)]
    assert names == [["Wreathed in Smoke"], []]

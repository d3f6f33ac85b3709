"""Battles that 25ea598 saved with modifiers applied by hand. Never regenerate the files."""

import gzip
import json
from pathlib import Path

import pytest

from spearhead import records
from spearhead.rosters.imported import unenforced
from spearhead.server.display.units import unit_json

PROMPTS = {
    "between-abilities": "Use an ability, or pass",
    "picking-a-span": "For how long?",
    "setting-up": "Set up Fen Witch",
}


def record(name):
    return json.loads(
        gzip.decompress((Path(__file__).parent / f"saved/{name}.json.gz").read_bytes())
    )


def sheets(game):
    return [unit_json(game.state, unit) for unit in game.state.units[:3]]


@pytest.mark.parametrize("name", PROMPTS)
def test_it_opens_where_it_was_with_the_same_figures(name):
    game, note = records.from_record(record(name))
    assert (note, game.decision.prompt) == (None, PROMPTS[name])
    assert len(game.log) == len(record(name)["events"])
    witch, guard, catchers = sheets(game)
    assert (witch["move"], witch["weapons"][0]["attacks"]) == ("6", "D3+1 -1")
    assert guard["move"] == ("5" if name == "between-abilities" else "4")
    assert guard["weapons"][0]["rend"] == 3
    assert (catchers["move"], catchers["ward"]) == ("8", 5)
    assert catchers["weapons"][0]["rend"] == (2 if name == "setting-up" else 1)


def test_what_was_being_applied_by_hand_is_not_now_enforced_as_well():
    game = records.from_record(record("between-abilities")).game
    assert "Battle Damaged" in [each.name for each in unenforced(game.setup.armies[0])]


def test_a_control_can_be_finished_and_saved_again():
    game = records.from_record(record("picking-a-span")).game
    game.apply("PHASE")
    game.apply("pass")
    opened = records.from_record(json.loads(json.dumps(records.to_record(game)))).game
    assert sheets(opened) == sheets(game)
    assert sheets(opened)[2]["weapons"][0]["rend"] == 2


def test_its_modifiers_are_named_and_can_be_ended():
    game = records.from_record(record("picking-a-span")).game
    assert [(each["name"], each["text"]) for each in sheets(game)[1]["effects"]] == [
        ("Dig In", "+2 to Rend for Reed Guard's melee weapons."),
        ("Sure Feet", '-1" to Move for Reed Guard.'),
    ]
    for choice in ("pass", "end", "0"):
        game.apply(choice)
    assert game.log[-1].text.count("end the modifier of Battle Damaged") == 1
    assert sheets(game)[0]["weapons"][0]["attacks"] == "D3+1"

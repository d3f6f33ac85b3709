from contextlib import closing

import pytest

from spearhead import records
from spearhead.server.match import Match
from spearhead.server.store import Store
from tests.formats.stored import EXPECTED, data_folder, saved_battle


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(data_folder(tmp_path_factory.mktemp("battles")))) as store:
        yield store


def standing(game):
    state, decision = game.state, game.decision
    return {
        "round": state.round,
        "vp": [side.vp for side in state.sides],
        "pending": decision and [decision.player, decision.topic],
        "events": len(game.log),
        "units": [f"{u.name}: {len(u.alive)} alive, {u.damage} damage" for u in state.units],
        "effects": [source.held.name for source in state.lasting],
    }


def as_released(name):
    return {key: value for key, value in EXPECTED[name].items() if key not in ("id", "token")}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_opens_whole_and_plays_on(name):
    game, note = records.from_record(saved_battle(name))
    assert (standing(game), note) == (as_released(name), None)
    round_saved = game.state.round
    while game.decision and game.state.round == round_saved:
        game.apply(game.decision.default())
    assert game.result or game.state.round == round_saved + 1


@pytest.mark.parametrize("name", EXPECTED)
def test_a_battle_of_the_database_opens_whole(store, name):
    match = Match(store, store.listing(EXPECTED[name]["id"]))
    assert standing(match.game) == as_released(name)
    assert match.game.log == records.read_events(saved_battle(name)["events"])

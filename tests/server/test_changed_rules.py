"""A stored battle is never rewritten because a rule has changed."""

import json
from pathlib import Path

import pytest

from spearhead import armies, records
from spearhead.agents import make_agent
from spearhead.armies.loading import load_army
from spearhead.server.audience import Guest, updates
from spearhead.server.match import Match
from spearhead.server.refusals import RefusedError, StaleError
from tests.server.matches import BOTH, OWNER, stored_rows

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "marsh_wardens.py"
WARD = 'Passive("Bog Iron", ward(THIS, 5))'


@pytest.fixture
def rewrite(tmp_path, monkeypatch):
    """Loads the example army, with one passage changed."""
    monkeypatch.setattr(armies, "_guests", {})

    def load(old="", new=""):
        source, file = EXAMPLE.read_text(), tmp_path / f"army{len(list(tmp_path.iterdir()))}.py"
        assert old in source
        file.write_text(source.replace(old, new))
        return load_army(file)

    return load


@pytest.fixture
def match(start, rewrite):
    """Stopped in mid-ability, just after the Seer has made ward rolls."""
    for seed in range(1, 30):
        match = start(armies=(rewrite().id, "tyrants-bellow"), seed=seed, practice=True)
        agent = make_agent("greedy", seed)
        while decision := match.game.decision:
            since = match.game.log[match.checkpoint["snapshot"]["logged"] :]
            if any("Mire Seer rolls" in e.text and "for ward" in e.text for e in since):
                return match
            match.answer(decision, agent.choose(match.game.view(decision.player)))
    raise AssertionError("The Seer never made a ward roll in mid-ability.")


def test_a_changed_rule_is_told_and_nothing_is_written_until_a_player_agrees(
    match, rewrite, store, archive
):
    listing, log, rows = match.listing, list(match.game.log), stored_rows(store)
    rewrite(WARD, WARD.replace("5", "2"))
    reopened = Match(store, listing)
    (update,) = map(json.loads, updates(reopened, [Guest.holding(listing, listing.token)]))
    assert (update["view"]["paused"], update["view"]["decision"]) == ("rules", None)
    assert "needs 5+" in update["view"]["note"]
    assert "needs 2+" in update["view"]["note"]
    for token in (None, listing.token):
        assert len(archive.export(listing.id, token)["events"]) == len(log)
    with pytest.raises(StaleError):
        reopened.pending(BOTH, reopened.decision_id)
    assert reopened.undo_point(BOTH) is None
    assert stored_rows(store) == rows

    reopened.rewind()
    resumed = Match(store, listing)
    assert resumed.note is None
    assert resumed.game.log == log[: len(resumed.game.log)] != log
    (kept,) = (each for each in store.listings()[0] if each.terms.superseded)
    assert len(archive.story(kept.id, kept.token)["events"]) == len(log)
    with pytest.raises(RefusedError, match="watched or exported"):
        Match(store, kept)
    while decision := resumed.game.decision:
        resumed.answer(decision, decision.default())
    assert records.first_difference(archive.export(listing.id, None)) is None


def test_an_import_is_not_rewound_unasked(match, rewrite, archive):
    saved = json.dumps(records.to_record(match.game)).encode()
    rewrite(WARD, WARD.replace("5", "2"))
    imported = archive.take_in(saved, OWNER)
    assert Match(archive.store, imported).note
    assert len(archive.story(imported.id, None)["events"]) == len(match.game.log)


def test_new_wording_is_no_change(match, rewrite, store):
    rewrite('melee("Staff"', 'melee("Crooked Staff"')
    assert Match(store, match.listing).note is None


def test_an_undo_that_a_changed_rule_would_rewrite_is_refused(match, rewrite, store):
    while not match.game.decision.top_level:
        match.answer(match.game.decision, match.game.decision.default())
    match.answer(match.game.decision, match.game.decision.default())
    with store._database.transaction(writing=True) as connection:
        query = "DELETE FROM checkpoints WHERE number NOT IN (0, ?)"
        connection.execute(query, (len(match.steps) - 1,))
    rewrite(WARD, WARD.replace("5", "2"))
    reopened, rows = Match(store, match.listing), stored_rows(store)
    with pytest.raises(RefusedError, match="a rule has changed"):
        reopened.undo(BOTH)
    assert stored_rows(store) == rows

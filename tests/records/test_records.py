import contextlib
import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spearhead import Game, records
from spearhead.analysis.checker import check_frames
from spearhead.errors import BadInputError
from spearhead.records.watching import Table, positions
from tests.battles import finished, moments, when


@cache
def whole_battle():
    return json.dumps(records.to_record(finished(seed=1)))


@cache
def mid_attack():
    game = when(lambda g: g.decision.topic == "slain" and g.state.lasting, seed=1)
    return json.dumps(records.to_record(game))


def test_a_saved_battle_verifies():
    assert records.first_difference(records.read_record(whole_battle().encode())) is None


def test_verifying_names_the_first_difference():
    record = json.loads(whole_battle())
    number = next(n for n, event in enumerate(record["events"]) if event["type"] == "Scored")
    record["events"][number]["points"] = 9
    assert f"Event {number + 1} was" in records.first_difference(record)


@pytest.mark.parametrize("field", ["rolls", "choices"])
def test_verifying_notices_a_cut_history(field):
    record = json.loads(whole_battle())
    record[field] = record[field][:60]
    assert records.first_difference(record)


def test_a_battle_resumed_at_any_decision_goes_on_alike():
    resumed = None
    for number, game in enumerate(moments(seed=2)):
        if resumed:
            resumed.apply(game.choices[-1])
            assert list(resumed.log[-30:]) == list(game.log[-30:])
        if not resumed or number % 5 == 0:
            saved = json.loads(json.dumps(records.checkpoint(game)))
            resumed, note = records.restore(saved)
            resumed._runner.battle.log = list(game.log)
            assert note is None
    assert resumed.result == game.result


def test_a_resumed_battle_is_saved_whole():
    record = json.loads(mid_attack())
    assert records.to_record(records.from_record(record).game) == record


def test_a_journal_that_no_longer_fits_resumes_from_the_snapshot_and_says_so():
    record = json.loads(mid_attack())
    record["checkpoint"]["choices"][0] = "an-ability-since-renamed"
    game, note = records.from_record(record)
    assert "resumes from the start of the ability" in note
    assert game.decision.top_level
    assert len(game.log) < len(record["events"])


def test_the_events_alone_rebuild_the_table():
    table, seen = Table(), 0
    for game in moments(seed=3):
        for event in game.log[seen:]:
            table.apply(event)
        seen = len(game.log)
        for unit in game.state.on_table() if game.decision and game.decision.top_level else ():
            token = table.units[unit.key]
            poses = [(body.x, body.y, body.facing) for body in unit.shape.bodies]
            assert (token.poses, token.damage) == (
                dict(zip(unit.alive, poses, strict=True)),
                unit.damage,
            )
    assert table.vp == game.result.vp


def test_positions_have_a_line_for_each_scored_turn_and_satisfy_the_checker():
    frames = list(positions(records.read_events(json.loads(whole_battle())["events"])))
    assert [f["round"] for f in frames if f["ability"] is None] == [1, 1, 2, 2, 3, 3, 4, 4]
    assert frames[0]["table"] == [30, 22]
    assert check_frames(frames) == []


def test_a_seats_export_holds_no_secret_and_can_only_be_watched():
    game = when(lambda g: g.state.phase == "hero")
    record = records.read_record(json.dumps(records.to_record(game, seen_by=0)).encode())
    draws = {e["side"]["key"]: e["cards"] for e in record["events"] if e.get("verb") == "draws"}
    assert (len(draws["s0"]), draws["s1"]) == (3, [])
    assert not {"choices", "rolls", "checkpoint"} & set(record)
    with pytest.raises(BadInputError, match="watched but not played"):
        records.from_record(record)


def test_a_game_without_a_log_cannot_be_saved():
    with pytest.raises(BadInputError, match="keeps no log"):
        records.to_record(Game("vigilant", "gnawfeast", log=False))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[1]", "not a saved battle"),
        (b'{"format": "spearhead-battle", "version": NaN}', "not a number"),
        (b'{"format": "spearhead-battle", "version": 3}', "newer spearhead, in format 3"),
        (b'{"format": "spearhead-battle", "version": 1}', "damaged in its record"),
        (b'["\\ud800"]', "not Unicode"),
        (b"[1e999]", "number over 100,000"),
        (b"[" * 100_000, "nests at most 16"),
        (b"[" * 20 + b"]" * 20, "nests at most 16"),
        (b" " * (records.MOST_BYTES + 1), "at most 8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(BadInputError, match=cause):
        records.read_record(content)


JUNK = st.sampled_from([None, True, -1, 0, 7, 10**9, 0.5, "", "u99", [], [[]], {}, {"key": 1}])


@settings(max_examples=60)
@given(st.data())
def test_a_damaged_record_opens_or_is_refused_clearly(data):
    record = json.loads(mid_attack())
    holder = record
    key = data.draw(
        st.sampled_from(["checkpoint", "checkpoint", "events", "setup", "choices", "rolls"])
    )
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 5)):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    holder[key] = data.draw(JUNK)
    content = json.dumps(record).encode()
    with contextlib.suppress(BadInputError):
        game, _ = records.from_record(records.read_record(content))
        assert game.decision or game.result
    with contextlib.suppress(BadInputError):
        told = records.first_difference(records.read_record(content))
        assert told is None or told.startswith(("Event", "Choice", "The ")) or "rolls" in told


def test_a_battle_saved_in_format_1_still_opens_and_plays_on():
    record = records.read_record((Path(__file__).parent / "format-1.json").read_bytes())
    game, _ = records.from_record(record)
    assert (game.state.round, record["version"]) == (2, 1)
    assert len(list(positions(records.read_events(record["events"])))) > 20
    while game.decision:
        game.apply(game.decision.default())
    assert game.result.reason.endswith("after round 4")

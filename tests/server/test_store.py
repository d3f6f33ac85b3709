import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from spearhead.cli.main import run
from spearhead.server.match import Match
from spearhead.server.refusals import UnreadableError
from spearhead.server.store import Store
from spearhead.server.store.database import FILE_NAME
from tests.server.kills import survive

FORMAT_1 = Path(__file__).parent / "format-1.sqlite3.gz"


@pytest.fixture
def path(tmp_path):
    """A database as format 1 wrote it, with one battle in its second round."""
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(FORMAT_1.read_bytes()))
    return tmp_path / FILE_NAME


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_format_1_opens_and_plays_on(path):
    with closing(Store(path.parent)) as store:
        (listing,), _ = store.listings()
        match = Match(store, listing)
        assert [seat.name for seat in listing.seats] == ["Ada", "Computer (Normal)"]
        assert match.game.state.round == listing.standing.round == 2
        assert len(match.game.log) == sum(len(step.events) for step in match.steps) > 100
        while decision := match.game.decision:
            match.answer(decision, decision.default())
        assert store.listing(listing.id).standing.result is not None


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer spearhead"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "some other program"),
        (lambda path: path.write_bytes(b"Dear diary, " * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
    ],
)
def test_an_unusable_file_is_named_and_left_alone(path, capsys, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    assert run(["serve", "--no-browser", "--port", "0", "--data-dir", str(path.parent)]) == 2
    message = capsys.readouterr().err
    assert cause in message
    assert str(path) in message
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE steps SET step = '{' WHERE number = 3",
        "DELETE FROM steps WHERE number = 3",
        "UPDATE steps SET step = CAST(x'7bff7d' AS TEXT) WHERE number = 3",
        "DELETE FROM checkpoints",
    ],
)
def test_a_damaged_battle_says_so_and_can_be_deleted(path, statement):
    execute(path, statement)
    with closing(Store(path.parent)) as store:
        (listing,), _ = store.listings()
        with pytest.raises(UnreadableError, match="damaged"):
            Match(store, listing)
        store.delete(listing)
        assert store.listings() == ([], [])


def test_a_killed_server_loses_no_acknowledged_choice(tmp_path):
    assert survive(tmp_path, kills=2) > 0

from contextlib import closing

import pytest

from spearhead.server.archive import Archive
from spearhead.server.match import Match
from spearhead.server.messages import NewBattle
from spearhead.server.settings import Settings
from spearhead.server.store import Store
from tests.server.client import STARTERS, browser
from tests.server.hosting import running
from tests.server.matches import OWNER


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    own_agents = ("tests.server.bots:Stalled", "tests.server.bots:Faulty")
    with running(tmp_path_factory.mktemp("battles"), agents=own_agents) as address:
        yield address


@pytest.fixture
def web(url):
    with browser(url) as client:
        yield client


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def archive(store, tmp_path):
    return Archive(Settings(tmp_path), store)


@pytest.fixture
def start(archive):
    """Starts a match with no server."""

    def started(kinds=("here", "here"), armies=STARTERS, seed=1, **terms):
        seats = [{"army": army, "kind": kind} for army, kind in zip(armies, kinds, strict=True)]
        listing = archive.create(NewBattle(seats=seats, seed=seed, **terms), OWNER)
        return Match(archive.store, listing)

    return started

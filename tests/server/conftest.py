import pytest

from tests.server.client import browser
from tests.server.hosting import running


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    own_agents = ("tests.server.bots:Stalled", "tests.server.bots:Faulty")
    with running(tmp_path_factory.mktemp("battles"), agents=own_agents) as address:
        yield address


@pytest.fixture
def web(url):
    with browser(url) as client:
        yield client

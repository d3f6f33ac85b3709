"""A real Chromium for the tests of the page."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import SETTING, find_chromium
from tests.browser.player import DESKTOP, PATIENCE_MS, Player
from tests.server.hosting import running


def pytest_collection_modifyitems(items):
    """Run browser tests last: while Playwright is open, no other test could use `asyncio.run`."""
    items.sort(key=lambda item: "browser" in getattr(item, "fixturenames", ()))


@pytest.fixture(scope="session")
def browser():
    path = find_chromium()
    if path is None:
        reason = f"NO CHROMIUM: THE PAGE IS NOT TESTED. Install it, or set {SETTING} to its path."
        if os.environ.get("CI"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    with running(tmp_path_factory.mktemp("battles")) as address:
        yield address


@pytest.fixture
def arrive(browser, url):
    """Opens a browser of its own for each player. Any error in the page fails the test."""
    expect.set_options(timeout=PATIENCE_MS)
    players = []

    def arrive(device=DESKTOP, **preferences):
        players.append(Player(browser, url, device, **preferences))
        return players[-1]

    yield arrive
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []

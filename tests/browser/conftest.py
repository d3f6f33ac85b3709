"""A real Chromium for the tests of the page."""

import os

import pytest
from playwright.sync_api import sync_playwright

from scripts.chromium import SETTING, find_chromium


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

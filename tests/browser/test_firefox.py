"""A short visit in a second engine."""

import os

import httpx
import pytest

from scripts.firefox import find_firefox
from tests.browser.firefox import launched
from tests.browser.scenes import MOVE, first_move


@pytest.fixture
def firefox(tmp_path):
    path = find_firefox()
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("NO FIREFOX: install it.")
    with launched(path, tmp_path) as browser:
        yield browser


def test_the_page_opens_and_a_unit_is_dragged_in_firefox(firefox, url):
    firefox.go(url)
    firefox.find(".new-battle .primary")
    ticket = httpx.post(f"{url}/api/battles/import", json=first_move(), trust_env=False).json()
    firefox.go("{}/#/battle/{id}/{token}".format(url, **ticket))
    firefox.find(MOVE)
    key = firefox.evaluate(f'document.querySelector(".unit-row:has({MOVE})").dataset.unit')
    model = f".unit[data-key={key}]:not(.ghost) .model"
    before = firefox.find(model)
    firefox.drag(before, firefox.find(".board > svg"))
    firefox.find(".forecast")
    firefox.drag(firefox.find(".decision-panel footer .primary:enabled"))
    firefox.find(".decision-panel .pass")
    assert firefox.find(model) != before

    firefox.go(f"{url}/study/odds.html")
    firefox.find("main table")
    assert firefox.errors == []

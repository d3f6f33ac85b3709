"""Finds a Firefox for the page's smoke test, and installs one where it can."""

from __future__ import annotations

import shutil

from scripts.chromium import install_with_apt
from scripts.environment import say

_USUAL_PLACES = (
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
)


def find_firefox() -> str | None:
    return next(filter(None, map(shutil.which, _USUAL_PLACES)), None)


def prepare_firefox() -> None:
    if not find_firefox():
        say("Installing Firefox for the smoke test.")
        install_with_apt("firefox-esr")

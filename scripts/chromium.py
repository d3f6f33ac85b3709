"""Finds a Chromium for the browser tests, and installs one where it can."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.environment import PYTHON, output_of, say

SETTING = "SPEARHEAD_CHROMIUM"
_USUAL_PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_chromium(python: str | Path = sys.executable) -> str | None:
    """The browser that the setting names, or else the system's, or else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    for place in _USUAL_PLACES:
        if found := shutil.which(place):
            return found
    return shutil.which(output_of([python, "-c", _ASK_PLAYWRIGHT]) or "")


def prepare_chromium() -> None:
    """Install Debian's Chromium if we are root, and failing that Playwright's, which anyone may."""
    if SETTING in os.environ or find_chromium(PYTHON):
        return
    say("Installing Chromium for the browser tests.")
    has_apt = install_with_apt("chromium")
    if not find_chromium(PYTHON):
        libraries = ["--with-deps"] if has_apt else []
        subprocess.call([PYTHON, "-m", "playwright", "install", *libraries, "chromium"])


def install_with_apt(package: str) -> bool:
    """Says whether that could be tried, which takes Debian's tools and root."""
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for action in (["update"], ["install", "--no-install-recommends", package]):
        subprocess.call(["apt-get", "-qq", *action], env=unattended, stdout=subprocess.DEVNULL)
    return True

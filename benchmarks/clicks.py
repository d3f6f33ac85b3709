"""How many clicks a battle takes on the page, with and without what is done for the player.

    python -m benchmarks.clicks [SEED ...]

A script plays the Stormcast against the greedy computer in Chromium, once each way. It uses each
ability that costs no card, drags every unit towards the centre, shoots, charges and fights with all
that can, and takes the first of any other options. Both battles must roll the same dice.
"""

import sys
import tempfile
from math import dist
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts.chromium import find_chromium
from tests.browser.player import Player, computer, here
from tests.server.hosting import running

FREE_ABILITY = ".offer:not(:has(.cost)) .option"
MOVER = ".unit-row:has(button:text-is('Move'))"


def act(player: Player) -> None:
    if player.sees(FREE_ABILITY):
        player.press(FREE_ABILITY)
    elif player.sees(MOVER):
        key = player.panel.locator(MOVER).first.get_attribute("data-unit")
        start = player.positions(f".unit[data-key={key}]")[0]
        # A shorter drag would be a tap.
        player.drag(start, (15, 11) if dist(start, (15, 11)) > 0.2 else (15, 12))
        player.panel.locator("footer .primary:enabled").wait_for()
        player.press("footer .primary")
    elif player.sees(".unit-row button:text-is('Retreat')"):
        player.pass_on()
    else:
        player.decide()


def played(browser: Browser, url: str, seed: int, spared: bool) -> tuple[int, list[str]]:
    """The clicks, and the dice that were rolled."""
    player = Player(browser, url, skipRoutine=spared)
    player.start(here(), computer(level="greedy"), seed=seed)
    player.play_until(act=lambda: act(player))
    dice = player.page.locator(".log .die").all_text_contents()
    player.context.close()
    return player.inputs, dice


def main(seeds: list[int]) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder)) as url,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu"]
        ) as browser,
    ):
        for seed in seeds:
            before, dice = played(browser, url, seed, spared=False)
            after, same_dice = played(browser, url, seed, spared=True)
            remark = "" if dice == same_dice else ", but the battles differed"
            cut = 1 - after / before
            print(f"Seed {seed}: {before} clicks then {after}, -{cut:.0%}{remark}", flush=True)


if __name__ == "__main__":
    main([int(seed) for seed in sys.argv[1:]] or [1, 2, 3])

"""A server started with its owner's bot, army and board."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server.hosting import spawned

ROOT = Path(__file__).parents[2]
BOT = """
class Plodder:
    def choose(self, view):
        return view.decision.default()
"""
BOARD = """
[objectives.aqshy]
dracothion = { radius = 4.25 }

[objectives.ghyran]
dracothion = { radius = 4.25 }
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "plodder.py").write_text(BOT)
    (folder / "board.toml").write_text(BOARD)
    options = ["--agent", "plodder:Plodder", "--board", "board.toml"]
    options += ["--army", str(ROOT / "docs/examples/marsh_wardens.py")]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        with spawned(folder / "battles", *options) as (_, address):
            patch.undo()
            yield address


def test_the_owners_bot_plays_the_owners_army_on_the_owners_board(arrive):
    player = arrive()
    player.go()
    page = player.page
    player.button("Change army").last.click()
    page.get_by_label("Search").fill("marsh")
    page.get_by_role("dialog").get_by_role("button", name="Marsh Wardens").click()
    page.get_by_label("Player").last.select_option("plodder:Plodder")
    player.load_dice(1)
    player.button("Begin the battle").click()
    clock = page.locator(".clock")
    player.play_until(lambda: "Round 2" in clock.inner_text(), player.hurry)
    expect(page.locator(".scoreboard")).to_contain_text("Marsh Wardens")
    expect(page.locator(".board circle[r='4.25']").first).to_be_attached()

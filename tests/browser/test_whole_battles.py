"""Battles played from the first screen to the result."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE, computer, here


def assert_finished(player):
    expect(player.panel.get_by_role("heading")).to_have_text(re.compile("Victory to|A draw"))
    scores = player.page.locator(".scoreboard .vp").all_text_contents()
    for row, score in zip(player.page.locator(".result tbody tr").all(), scores, strict=True):
        *rounds, total = map(int, row.locator("td").all_inner_texts())
        assert (len(rounds), sum(rounds), total) == (4, int(score), int(score))
    expect(player.page.get_by_role("link", name="Review")).to_be_visible()
    player.button("Look at the table").click()
    expect(player.panel.locator(".final")).to_have_text(" \N{EN DASH} ".join(scores))
    expect(player.page.locator(".clock")).to_contain_text("Round 4 of 4")
    assert player.page.locator(".log .die").count() > 20


def test_a_battle_is_set_up_and_played_through_at_desktop_size(arrive):
    player = arrive()
    player.go()
    player.page.get_by_label("Player").last.select_option("random")
    player.load_dice(1)
    player.button("Begin the battle").click()
    player.play_until(act=player.decide)
    assert_finished(player)


def test_a_battle_is_played_through_by_touch_on_a_phone(arrive):
    player = arrive(PHONE)
    player.start(here(), computer(), seed=3)

    def overflows():
        return player.page.evaluate("document.documentElement.scrollWidth > 390")

    player.play_until(overflows, player.decide)
    assert_finished(player)
    expect(player.page.locator(".board > svg")).to_be_in_viewport(ratio=1)


def test_the_guided_battle_teaches_each_part_of_a_turn(arrive):
    player = arrive()
    player.go()
    player.button("Learn to play in 15 minutes").click()
    lessons = set()

    def over():
        lessons.update(player.page.locator(".guide h3").all_inner_texts())
        return "The lesson is over" in lessons

    player.play_until(over)
    taught = {"Welcome, commander", "Terrain", "Deploy", "Take the objectives", "Shooting"}
    assert lessons >= taught | {"Charging", "Combat order", "The lesson is over"}

"""Moving, measuring and reading at the table."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.battles import when
from tests.browser.player import computer, here
from tests.browser.scenes import CENTRE, MOVE, first_move, liberators, offered, saved


@pytest.fixture
def player(arrive):
    player = arrive()
    player.take_in(first_move())
    player.wait()
    return player


def arrive_when(arrive, test, *armies):
    """At the first player's first decision that passes the test."""
    game = when(
        lambda game: game.decision.player == 0 and test(game.decision), *armies, agent="greedy"
    )
    player = arrive()
    player.take_in(saved(game))
    player.wait()
    return player


def test_a_drag_is_previewed_then_confirmed_then_undone(player):
    unit = liberators(player)
    before = player.positions(unit)
    player.drag(before[0], CENTRE)
    expect(player.panel.locator(".forecast")).to_contain_text("VP if your turn ended like this")
    expect(player.panel.get_by_role("table")).to_contain_text(re.compile(r"Clanrats.*\d%"))
    expect(player.page.locator(".zones .legal")).to_be_visible()
    assert player.positions(unit) == before
    proposed = player.positions(".ghost")

    player.answer(player.button("Confirm").click)
    assert player.positions(unit) == proposed
    assert 1 < max(map(dist, before, proposed)) <= 5.001
    player.panel.get_by_text("Not usable now").click()
    expect(player.panel.locator(".blocked")).to_contain_text("Run: Liberators")

    player.answer(player.button("Undo (U)").click)
    assert player.positions(unit) == before
    assert player.sees(MOVE)


def test_a_model_dragged_out_of_its_unit_is_refused_with_the_rule(player):
    first = player.positions(liberators(player))[0]
    player.press(MOVE)
    player.button("One model").click()
    player.drag(first, (29, 1) if first[0] < CENTRE[0] else (1, 21))
    expect(player.panel.get_by_role("alert")).to_contain_text("Core Rules 15")
    expect(player.button("Confirm")).to_be_disabled()


def test_a_unit_is_moved_by_keyboard(player):
    unit = liberators(player)
    before = player.positions(unit)
    player.panel.locator(MOVE).press("Enter")
    player.page.keyboard.press("ArrowDown" if before[0][1] < CENTRE[1] else "ArrowUp")
    expect(player.button("Confirm")).to_be_enabled()
    player.answer(lambda: player.page.keyboard.press("Enter"))
    assert player.positions(unit) != before


def test_the_table_can_be_measured_zoomed_and_read(player):
    player.page.keyboard.press("r")
    player.drag((12, 9), (15, 13))
    expect(player.page.locator(".board .label")).to_have_text(re.compile(r'(4\.9|5|5\.1)"'))
    player.page.keyboard.press("r")

    player.tap(*player.positions(".unit.side-1")[0])
    expect(player.page.locator(".sheet")).to_contain_text(re.compile("Clawlord.*Health.*Rend"))

    whole = dist(player.on_screen(0, 0), player.on_screen(1, 0))
    player.page.keyboard.press("+")
    assert dist(player.on_screen(0, 0), player.on_screen(1, 0)) > 1.3 * whole


def test_attacks_are_split_between_targets(arrive):
    player = arrive_when(arrive, lambda decision: decision.topic == "targets")
    expect(player.panel.locator(".option").first).to_contain_text(re.compile(r"\d\.\d damage"))
    player.button("Split attacks").click()
    row = player.panel.locator("tr:has(td:has(input) ~ td input)").first
    first, last = row.get_by_role("spinbutton").first, row.get_by_role("spinbutton").last
    last.fill(last.get_attribute("max"))
    last.blur()
    expect(first).to_have_value("0")
    target = last.get_attribute("aria-label").split(" at ")[1]
    player.answer(player.button("Attack").click)
    expect(player.page.get_by_role("log")).to_contain_text(re.compile(f"attacks? on {target}"))


def test_a_silenced_ability_no_longer_interrupts(arrive):
    player = arrive_when(arrive, lambda decision: decision.topic == "reaction")
    interruption = player.panel.get_attribute("data-decision")
    for box in player.panel.get_by_label("Keep asking me about this").all():
        box.uncheck()
    player.page.reload()
    player.wait()
    assert player.panel.get_attribute("data-decision") != interruption


def test_what_is_done_for_the_player_is_told_in_the_log(arrive):
    game = when(lambda game: [name[:5] for name in offered(game)] == ["Shoot"], agent="greedy")
    player = arrive()
    player.take_in(saved(game))
    told = player.page.locator(".log .done-for-you", has_text="shoots, as no other unit can")
    expect(told).to_have_count(1)
    player.wait()
    player.page.reload()
    player.wait()
    expect(told).to_have_count(1)


def test_slain_models_are_returned_beside_their_unit(arrive):
    armies = "gnawfeast-clawpack", "vigilant-brotherhood"
    player = arrive_when(arrive, lambda decision: decision.topic == "return", *armies)
    expect(player.button("Confirm")).to_be_enabled()
    returned = player.positions(".ghost")
    player.answer(player.button("Confirm").click)
    expect(player.page.get_by_role("log")).to_contain_text(f"regains {len(returned)} model")


def test_the_other_side_is_animated_and_can_be_skipped(arrive):
    player = arrive(pace=1.8)
    player.start(computer("vigilant-brotherhood"), here("gnawfeast-clawpack"), seed=3)
    player.wait()
    player.button("Set up the rest for me").click()
    expect(player.page.locator(".tray")).to_contain_text("is set up")
    player.button("Skip").click()
    assert player.wait() == "deciding"
    expect(player.page.locator(".clock")).to_contain_text("Round 1")

"""The list of battles: resuming, watching, exporting, importing and deleting."""

import re

from playwright.sync_api import expect

from spearhead import records
from spearhead.server.refusals import UnreadableError
from spearhead.server.store import Store
from tests.battles import when
from tests.browser.player import computer, here


def test_a_battle_is_watched_exported_deleted_imported_and_resumed(arrive, tmp_path):
    player = arrive()
    page = player.page
    player.start(here(name="Keeper"), computer(), seed=3)
    player.set_up()
    standing = player.positions(".unit")
    row = page.locator(".saved", has_text="Keeper")

    page.get_by_role("link", name="Battles").click()
    row.get_by_role("link", name="Watch").click()
    player.button("To the end").click()
    assert player.positions(".unit") == standing
    player.button("To the start").click()
    assert player.positions(".unit") == []

    page.go_back()
    with page.expect_download() as download:
        row.get_by_role("button", name="Export").click()
    download.value.save_as(file := tmp_path / "battle.json")
    row.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(row).to_have_count(0)

    page.get_by_label("Watch a file").set_input_files(file)
    player.button("To the end").click()
    assert player.positions(".unit") == standing

    page.get_by_role("link", name="Battles").click()
    page.get_by_label("Import a battle").set_input_files(file)
    row.get_by_role("link", name="Resume").click()
    assert player.wait() == "deciding"
    assert player.positions(".unit") == standing


def test_a_damaged_file_and_an_unknown_battle_are_explained(arrive, tmp_path):
    player = arrive()
    (file := tmp_path / "battle.json").write_text('{"format": ')
    player.go("#/battles")
    player.page.get_by_label("Import a battle").set_input_files(file)
    expect(player.page.get_by_role("alert")).to_contain_text("JSON")
    player.go("#/battle/0123456789abcdef0123")
    expect(player.panel).to_contain_text("The battle is closed")


def test_the_address_holds_no_token_and_a_seat_moves_only_on_purpose(arrive):
    player, other = arrive(), arrive()
    player.start(here(name="Mover"), computer(), seed=3)
    player.wait()
    assert re.fullmatch(r"#/battle/\w+", player.page.evaluate("location.hash"))
    player.page.reload()
    assert player.wait() == "deciding"
    other.page.goto(player.page.url)
    expect(other.panel).to_contain_text("You are watching")

    player.button("Share").click()
    player.button("Use my seat on another device").click()
    other.page.goto(player.page.get_by_label("Open this on your other device").input_value())
    assert other.wait() == "deciding"
    assert other.page.url == player.page.url
    other.page.get_by_role("link", name="Battles").click()
    other.page.locator(".saved", has_text="Mover").get_by_role("link", name="Resume").click()
    assert other.wait() == "deciding"


def test_a_changed_rule_is_put_to_the_player(arrive):
    record = records.to_record(when(lambda game: game.decision.topic == "slain"))
    next(e for e in reversed(record["events"]) if e["type"] == "Damaged")["amount"] += 1
    player = arrive()
    player.take_in(record)
    expect(player.panel).to_contain_text("A rule has changed")
    player.button("Resume from here").click()
    player.wait()
    player.page.get_by_role("link", name="Battles").click()
    expect(player.page.locator(".saved")).to_have_count(2)
    expect(player.page.locator(".saved", has_text="Kept from before")).to_have_count(1)


def test_a_choice_that_fails_is_told_though_the_decision_is_put_afresh(arrive, monkeypatch):
    def full(*arguments):
        raise UnreadableError("The disk is full.")

    player = arrive()
    player.start(here(), here("gnawfeast-clawpack"), seed=3)
    player.wait()
    monkeypatch.setattr(Store, "append", full)
    player.decide()
    expect(player.page.get_by_role("alert").filter(has_text="The disk is full.")).to_be_visible()

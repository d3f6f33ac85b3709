"""The list of battles: resuming, watching, exporting, importing and deleting."""

from playwright.sync_api import expect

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
    expect(player.desk).to_contain_text("The battle is closed")

import json

import pytest
from playwright.sync_api import expect

from spearhead import records
from tests.battles import finished
from tests.browser.player import PATIENCE_MS, PHONE, Player, here
from tests.odds import lists
from tests.server.hosting import running

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=PATIENCE_MS)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_a_citation_lands_on_its_section(arrive):
    reader = arrive(PHONE)
    for citation, title in [
        ("Core Rules 17.0", "The attack sequence"),
        ("Spearhead 1.5", "spells and prayers"),
        ("Magic 7.0, Terrain 1.5", "Manifestations"),
        ("Pre-battle sequence", "The battleplan"),
    ]:
        reader.go(f"study/reference.html?q={citation}")
        heading = reader.page.locator(".wanted > h3")
        expect(heading).to_contain_text(title)
        expect(heading).to_be_in_viewport()
        assert fits(reader.page)


def test_a_search_leads_to_an_armys_sheet(arrive):
    reader = arrive()
    page = reader.page
    reader.go("study/reference.html")
    expect(page.get_by_role("heading", name="Cover and terrain")).to_be_visible()
    page.keyboard.press("/")
    page.keyboard.insert_text(MARKUP)
    expect(page.get_by_role("status")).to_contain_text(f"Nothing mentions “{MARKUP}”")
    page.get_by_role("searchbox").fill("seething swarm")
    page.locator("section", has_text="Gnawfeast").get_by_role("link").first.click()
    expect(page.get_by_role("heading", name="Gnawfeast Clawpack")).to_be_visible()
    page.get_by_label("Enhancement").select_option("Warpstone Charm")
    expect(page.locator(".phase", has_text="Warpstone Charm")).to_have_count(1)
    expect(page.locator(".phase", has_text="Skryre Connections")).to_have_count(0)
    page.emulate_media(media="print")
    expect(reader.button("Print")).to_be_hidden()


def test_the_address_of_the_odds_can_be_shared(arrive):
    player, friend = arrive(), arrive(PHONE)
    player.go("study/odds.html")
    averages = player.page.locator(".averages")
    expect(averages).to_contain_text("Liberators5.33")
    target = player.page.get_by_role("region", name="Target")
    target.get_by_text("Casualties, enhancements and effects").click()
    target.get_by_label("Fight to the Last").check()
    player.button("Compare another attacker").click()
    expect(averages).to_contain_text("B: Liberators")
    player.page.get_by_role("region", name="Attacker B").get_by_text("Remove").click()
    expect(averages).not_to_contain_text("B: Liberators")
    expect(averages).to_contain_text("Liberators3.56")
    friend.page.goto(player.page.url)
    expect(friend.page.locator(".averages")).to_have_text(averages.text_content())
    expect(friend.page.get_by_label("Fight to the Last")).to_be_checked()
    assert fits(friend.page)


def test_typed_and_charge_odds(arrive):
    player = arrive()
    page = player.page
    player.go("study/odds.html?of=typed&a.attacks=6&a.hit=4&a.wound=4&a.damage=2")
    expect(page.locator(".averages")).to_contain_text("3.00")
    page.get_by_label("Attacks").fill(MARKUP)
    expect(page.get_by_role("alert")).to_contain_text("Attacks")
    page.get_by_role("link", name="Charge").click()
    page.get_by_label("re-roll").select_option("all")
    expect(page.get_by_role("row", name="7½")).to_contain_text("82.6%")


def test_a_battles_review(arrive, url):
    player = arrive(PHONE)
    page, game = player.page, finished(seed=4)
    seating = {"seats": [here(name=MARKUP), here("gnawfeast-clawpack", name="Ana")]}
    record = json.dumps(records.to_record(game) | {"seating": seating})
    ticket = player.context.request.post(f"{url}/api/battles/import", data=record).json()
    player.go(f"study/review.html#{ticket['id']}")
    expect(page.get_by_role("heading", name=MARKUP, exact=True)).to_be_visible()
    expect(page.locator(".mistake").first).to_contain_text("Better:")
    page.get_by_role("slider").press("Home")
    expect(page.locator(".moment")).to_contain_text("Deployment, at 0\N{EN DASH}0")
    assert fits(page)


def test_changing_a_unit_keeps_its_circumstances(arrive):
    player = arrive()
    player.go("study/odds.html?a.unit=gnawfeast-clawpack/clanrats&a.modifiers=hit~1")
    target = player.page.get_by_role("region", name="Target")
    for label in ("In cover", "Charged"):
        target.get_by_label(label).check()
    target.get_by_label("Unit").select_option(label="Rat Ogors (3)")
    for label in ("In cover", "Charged"):
        expect(target.get_by_label(label)).to_be_checked()
    expect(player.page.locator(".results")).to_contain_text("Counts your +1 to hit rolls")


def test_a_pasted_lists_odds_are_given_only_bare_and_take_modifiers(browser, tmp_path):
    with running(tmp_path / "battles", catalogues=lists.write_data(tmp_path)) as url:
        player = Player(browser, url, PHONE)
        page = player.page
        player.go("study/odds.html?a.unit=gnawfeast-clawpack/clanrats")
        attacker = page.get_by_role("region", name="Attacker A")
        attacker.get_by_label("Army").select_option(label="Paste your own list…")
        attacker.get_by_label("Army list").fill(lists.LIST)
        target = page.get_by_role("region", name="Target")
        target.get_by_label("Army").select_option(label="Paste your own list…")
        target.get_by_label("Army list").fill("Half typed")
        player.button("Use this list").click()
        attacker.get_by_label("Unit").select_option(label="Hookmen")
        expect(target.get_by_label("Army list")).to_have_value("Half typed")
        expect(page.locator(".averages")).to_contain_text("cannot apply them")
        expect(player.button("Models slain")).to_be_hidden()
        expect(page.locator(".unenforced")).to_contain_text(f"Barbs (Hookmen): {lists.HOOKED}")
        page.get_by_label("Show the odds without").check()
        expect(page.locator(".averages")).to_contain_text("1.67*")
        attacker.get_by_label("Add your own modifier").select_option(label="Crit (D6 Hits)")
        attacker.get_by_label("Weapon for").select_option("Hook")
        page.reload()
        expect(page.locator(".averages")).to_contain_text("2.71*")
        expect(page.locator(".unenforced")).to_contain_text("modifiers that you add: Barbs")
        assert fits(page)
        player.context.close()
    assert player.errors == []

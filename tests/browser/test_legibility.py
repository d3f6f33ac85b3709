"""What is written on the table and around it can be read, in the thick of a mirror match."""

import pytest
from playwright.sync_api import expect

from spearhead import Game, records
from spearhead.agents import make_agent
from tests.browser.player import PHONE

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
_CUT = """(all) => all.filter(
    (e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1
).length"""
_PIXELS = "(all) => all.map((e) => parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a)"
_UNDER_A_TAG = """(models) => models.filter((model) => {
    const { x, y, width, height } = model.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest(".tag");
}).length"""


@pytest.fixture(scope="module")
def casualties():
    """A mirror match, where a side is to pick which of its models are slain."""
    game = Game("gnawfeast-clawpack", "gnawfeast-clawpack", seed=3)
    agents = [make_agent("greedy", player) for player in (0, 1)]
    while decision := game.decision:
        view = game.view(decision.player)
        if decision.topic == "slain" and decision.most < len(decision.options) and view.hand:
            break
        game.apply(agents[decision.player].choose(view))
    return records.to_record(game)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_names_numbers_and_cards_can_be_read(arrive, casualties, device):
    player = arrive(device)
    player.take_in(casualties)
    player.wait()
    page = player.page
    names = page.locator(".tag .place text")
    expect(names).to_have_count(5)
    assert min(names.evaluate_all(_PIXELS)) >= 11
    assert page.locator(".unit .rim").evaluate_all(_UNDER_A_TAG) == 0

    listed = player.panel.locator(".option .badge").all_text_contents()
    assert listed
    assert page.locator(".model .number:visible").all_text_contents() == listed

    page.locator(".card.back").click()
    expect(page.locator(".card > small").first).to_be_visible()
    assert page.locator(".card, .card > *, .facts").evaluate_all(_CUT) == 0

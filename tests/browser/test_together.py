"""Two people: by link, and on one device."""

import random

from playwright.sync_api import expect

from tests.battles import when
from tests.browser.player import here
from tests.hands import twin

MARKUP = "<img src=x onerror=alert(1)><b>'\"&amp;"


def hand(player):
    return player.page.locator(".hand .card > b").evaluate_all(
        "(names) => names.map((name) => name.firstChild.textContent)"
    )


def take_turns(players, reached):
    """Whoever has a decision makes it."""
    while not reached():
        for player in players:
            if player.panel.get_attribute("data-state") == "deciding":
                player.hurry()
                player.page.wait_for_timeout(30)
        players[0].page.wait_for_timeout(30)


def test_two_browsers_play_each_other_before_a_spectator(arrive):
    host, friend, spectator = arrive(), arrive(), arrive()
    for player in (host, friend):  # The shortest of the pauses that hide a forced answer.
        player.context.add_init_script("Math.random = () => 0")
    host.go()
    host.page.get_by_label("Name").first.fill(MARKUP)
    host.page.get_by_label("Player").last.select_option("link")
    host.button("Begin the battle").click()
    friend.page.goto(host.page.get_by_label("Send this link").input_value())
    friend.page.get_by_label("Your name").fill("Bea")
    friend.button("Take my seat").click()
    expect(host.page.locator(".scoreboard")).to_contain_text("Bea")
    spectator.page.goto(host.page.url)

    take_turns([host, friend], lambda: host.page.locator(".log .turnscored").count())
    expect(spectator.page.locator(".log .turnscored")).to_have_count(1)
    assert hand(host) or hand(friend)
    assert hand(spectator) == []
    for player in (host, friend, spectator):
        expect(player.page.locator(".scoreboard")).to_contain_text(MARKUP)
        assert player.page.locator("img[src=x]").count() == 0
    assert host.positions(".unit.side-1:not(.ghost)") == spectator.positions(".unit.side-1")

    host.go("#/battles")
    expect(host.page.locator(".saved").first).to_contain_text(MARKUP)


def test_hands_lie_face_down_on_a_shared_device(arrive):
    player = arrive()
    player.start(here(name="Ann"), here("gnawfeast-clawpack", name="Bea"), seed=3)
    player.play_until(lambda: player.page.locator(".card.back").count(), player.hurry)
    assert hand(player) == []
    back = player.page.locator(".card.back")
    owner = back.inner_text()
    back.click()
    names = hand(player)
    assert len(names) == 3
    player.button("Hide my cards").click()
    assert hand(player) == []
    back.click()

    while not back.count():
        player.answer(player.decide)
    assert back.inner_text() != owner
    assert not any(name in player.page.locator("body").inner_text() for name in names)


def test_a_shared_device_looks_the_same_whatever_a_face_down_hand_holds(arrive):
    def second_side_moves(game):
        state = game.state
        return (state.phase, state.active) == ("movement", 1) and game.decision.top_level

    game, rng = when(second_side_moves, agent="greedy", discreet=True), random.Random(2)
    players, screens = [arrive(), arrive()], [[], []]
    for player, seen in zip(players, screens, strict=True):
        player.take_in(twin(game, rng, own_deck=False))
        player.wait()
        player.press(".unit-row button")
        player.tap(15, 11)
        expect(player.panel.locator(".forecast")).to_contain_text("and any from cards")
        seen.append(player.panel.locator(".forecast").text_content())
        player.page.keyboard.press("Escape")
        player.press(".suggest")
        expect(player.panel.get_by_role("alert")).to_contain_text("Show your cards first")
        while player.wait() == "deciding" and len(seen) < 14:
            seen.append(player.panel.locator("h2, .offer, .blocked, .tip").all_text_contents())
            player.answer(player.pass_on if player.sees(".pass") else player.decide)
        seen.append(player.panel.get_by_role("heading").text_content())
    assert screens[0] == screens[1]
    assert "whether or not you hold one" in str(screens[0])


def test_a_dropped_connection_comes_back(arrive):
    player = arrive()
    sockets = []

    def relay(socket):
        socket.connect_to_server()
        sockets.append(socket)

    player.page.route_web_socket("**/socket", relay)
    player.start(here(), here("gnawfeast-clawpack"), seed=3)
    player.wait()
    player.answer(player.decide)
    prompt = player.panel.get_by_role("heading").text_content()
    log = player.page.get_by_role("log").text_content()
    sockets[0].close(code=1001, reason="A test")
    expect(player.panel).to_contain_text("Reconnecting")
    expect(player.panel.get_by_role("heading")).to_have_text(prompt)
    expect(player.page.get_by_role("log")).to_have_text(log)
    assert player.answer(player.decide) == "deciding"

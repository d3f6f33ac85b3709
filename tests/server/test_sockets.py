import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.server.client import STARTERS, create, deciding, friends, play_together, seated


def topic(name):
    return lambda view: view["decision"]["topic"] == name


def against(web, level):
    seats = [{"army": STARTERS[0], "kind": "computer", "level": level}]
    seats.append({"army": STARTERS[1], "kind": "here"})
    return web.post("/api/battles", json={"seats": seats, "seed": 1}).json()


def test_a_repeated_answer_is_stale(url, web):
    with seated(url, create(web, "here", "here")) as person:
        answer = {"decision": person.decision["id"], "choice": person.any_choice()}
        assert person.ask("answer", **answer)["type"] == "reply"
        asked = person.decision
        assert person.ask("answer", **answer)["stale"]
        assert person.decision == asked


def test_a_refused_choice_says_why_and_changes_nothing(url, web):
    with seated(url, create(web, "here", "here")) as person:
        person.play(until=topic("terrain"))
        refusal = person.about("answer", choice=[0, 0, 0])
        assert "wholly within your territory" in refusal["error"]
        assert refusal["rule"] == "Pre-battle sequence"
        person.answer(person.any_choice())


def test_nobody_acts_for_another_seat(url):
    with friends(url) as people, seated(url, people[0].ticket | {"token": None}) as spectator:
        decider = deciding(people)
        (other,) = (person for person in people if person is not decider)
        asked = {"decision": decider.decision["id"], "choice": decider.any_choice()}
        for request in ("answer", "suggest", "plan", "judge", "zones", "preview"):
            assert "another player's" in other.ask(request, **asked)["error"]
            assert "spectator" in spectator.ask(request, **asked)["error"]
        decider.answer(asked["choice"])
        assert spectator.ask("undo")["type"] == "refused"
        assert other.view["spectators"] == 1


def test_a_token_opens_its_own_battle_only(url, web):
    one, other = create(web, "here", "link"), create(web, "here", "link")
    for token in (other["token"], "", "é"):
        with seated(url, one | {"token": token}) as stranger:
            assert stranger.heard == [
                {"type": "closed", "error": "That link is not for a seat in this battle."}
            ]


def test_reconnecting_finds_the_battle_as_it_was(url, web):
    ticket = create(web, "here", "computer")
    with seated(url, ticket) as before:
        before.play(until=topic("set up"))
    with seated(url, ticket) as after:
        assert after.events == before.events
        for person in (before, after):
            person.decision.pop("id")
        assert after.view == before.view


def test_one_device_shows_the_hand_of_whoever_decides_and_logs_no_secret(url, web):
    hands = {}
    with seated(url, create(web, "here", "here", seed=1)) as both:
        while len(hands) < 2:
            assert both.view["viewer"] == both.decision["player"]
            if both.view["hand"]:
                hands[both.view["side"]] = both.view["hand"]
            both.answer(both.any_choice())
    assert hands[0] != hands[1]
    draws = [event for event in both.events if event.get("secret")]
    assert draws
    assert not any(event["cards"] for event in draws)


def secrets_heard(listener, message, other_hand):
    """The cards of the other hand that a message names, apart from the listener's own copies."""
    view, own_side = message["view"], f"s{listener.view['side']}"
    piles = [side[pile] for side in view["sides"] for pile in ("shown", "discarded", "scored")]
    known = [card for pile in (view["hand"], *piles) for card in pile]
    events = [e for e in message["events"] if "cards" not in e or e["side"]["key"] != own_side]
    text = json.dumps([view, events])
    return [
        card["name"]
        for card in other_hand
        if card not in known
        for name in (card["key"], card["name"], card["command"]["name"])
        if re.search(rf"[\"/ ]{re.escape(name)}[\"@.,:]", text)
    ]


def test_no_hidden_card_reaches_the_wrong_seat_in_a_whole_battle(url):
    checked = 0
    with friends(url) as people, seated(url, people[0].ticket | {"token": None}) as spectator:
        everyone = [*people, spectator]
        while decider := deciding(everyone):
            for listener in everyone:
                views = [message for message in listener.heard if message["type"] == "view"]
                for holder in (person for person in people if person is not listener):
                    assert not secrets_heard(listener, views[-1], holder.view["hand"])
                    checked += len(holder.view["hand"])
            decider.answer(decider.any_choice())
    assert checked > 500
    for listener in everyone:
        heard = json.dumps(listener.heard)
        assert not any(person.ticket["token"] in heard for person in people)
        assert not re.search(r'"(deck|piles|twist_decks|dice|seed|rolls)":', heard)


def test_people_are_paused_whether_or_not_they_hold_the_card(url):
    with friends(url) as people:
        person = play_together(people, until=lambda view: view["decision"]["forced"])
        (other,) = (each for each in people if each is not person)
        assert (person.decision["veiled"], person.decision["options"]) == (True, [])
        assert other.view["waiting"]["player"] == person.decision["player"]


def test_undo_takes_back_a_set_up_for_everyone(url):
    with friends(url) as people:
        person = play_together(people, until=topic("set up"))
        (other,) = (each for each in people if each is not person)
        units, events = other.view["units"], list(other.events)
        person.answer(person.any_choice())
        assert person.view["can_undo"]
        assert person.ask("undo")["type"] == "reply"
        other.catch_up()
        assert (other.view["units"], other.events) == (units, events)
        assert "another person has acted" in other.ask("undo")["error"]


def test_a_thinking_computer_holds_up_no_other_battle(url, web):
    with seated(url, against(web, "tests.server.bots:Stalled")) as kept_waiting:
        while kept_waiting.decision:
            kept_waiting.answer(kept_waiting.any_choice())
        with seated(url, against(web, "greedy")) as person:
            person.play(until=topic("set up"))
        kept_waiting.catch_up()
        assert kept_waiting.view["waiting"] == {"player": 0, "computer": True}


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "u0", "pass"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("x"), inner),
    max_leaves=8,
)
FIELDS = st.sampled_from(["choice", "point", "target", "offer", "unit", "facing", "models"])
KINDS = st.sampled_from(["plan", "judge", "zones", "preview", "other"])


@pytest.mark.parametrize("name", ["deploy", "set up", "move", "targets"])
def test_nonsense_is_refused_without_a_fault(url, web, caplog, name):
    with seated(url, create(web, "here", "here", seed=2, practice=True)) as person:
        person.play(until=topic(name))

        @settings(max_examples=60, derandomize=True, deadline=None, database=None)
        @given(KINDS, st.dictionaries(FIELDS, VALUES, max_size=2))
        def ask(kind, fields):
            assert person.about(kind, **fields)["type"] in ("reply", "refused")

        ask()
        for text in ("{", "[" * 30_000, b"\xff", '{"type": "undo", "ref": "\\ud800"}'):
            person.socket.send(text)
            assert person.listen()["type"] == "refused"
    assert not caplog.records

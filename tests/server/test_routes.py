import json

import pytest

from spearhead import records
from tests.server.client import STARTERS, bearing, browser, create, friends, play_together, seated


def seats(**first):
    return [{"army": STARTERS[0], "kind": "here", **first}, {"army": STARTERS[1], "kind": "here"}]


def listed(web, ticket):
    battles = web.get("/api/battles").json()["battles"]
    return next((battle for battle in battles if battle["id"] == ticket["id"]), None)


def in_round(number):
    return lambda view: view["round"] == number and view["phase"] == "movement"


def test_the_catalogue_leads_to_sheets_and_cards(web):
    catalogue = web.get("/api/catalogue").json()
    assert set(STARTERS) <= {army["id"] for army in catalogue["armies"]}
    levels = {level["name"]: level for level in catalogue["levels"]}
    assert (levels["Normal"]["id"], "first win" in levels["Gentle"]["text"]) == ("greedy", True)
    assert web.get(f"/api/armies/{STARTERS[0]}").json()["name"] == "Vigilant Brotherhood"
    assert len(web.get("/api/battlepacks/fire-and-jade").json()["tactics"]) == 12
    for pack in catalogue["battlepacks"]:
        assert web.get(f"/api/battlepacks/{pack['id']}").json()["name"] == pack["name"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": seats(army="nobody")}, "nobody"),
        ({"seats": seats(kind="ghost")}, "seats.0.kind"),
        ({"seats": seats(name="x" * 201)}, "seats.0.name"),
        ({"seats": seats() + seats()[:1]}, "not 3"),
        ({"seats": seats(), "battlepack": "nowhere"}, "nowhere"),
        ({"seats": seats(kind="link"), "seed": 1}, "foretell the dice"),
        ({"seats": seats(kind="computer", level="tests.server.unlisted:Bot")}, "no level"),
        ({"seats": seats(kind="computer", level="search:99999")}, "no level"),
        ([], "The message"),
    ],
)
def test_a_bad_battle_is_refused_with_its_cause(web, body, cause):
    response = web.post("/api/battles", json=body)
    assert response.status_code in (400, 422)
    assert cause in response.json()["error"]


def test_a_name_stays_text(web):
    name = "<img src=x onerror=alert(1)>'); DROP TABLE battles;--"
    ticket = web.post("/api/battles", json={"seats": seats(name=name)}).json()
    assert listed(web, ticket)["seats"][0]["name"] == name


def test_the_longest_names_are_taken_and_survive_an_export(web):
    twins = [seat | {"name": "x" * 200} for seat in seats()]
    ticket = web.post("/api/battles", json={"seats": twins}).json()
    saved = web.get(f"/api/battles/{ticket['id']}/export", headers=bearing(ticket)).content
    imported = web.post("/api/battles/import", content=saved).json()
    assert [seat["name"] for seat in listed(web, imported)["seats"]] == [
        "x" * 198 + " 1",
        "x" * 198 + " 2",
    ]


def test_the_guided_battle_is_always_the_same(url, web):
    logs = []
    for _ in range(2):
        with seated(url, web.post("/api/battles/guided", json={}).json()) as learner:
            learner.play(until=lambda view: view["phase"] == "deployment")
            logs.append(learner.events)
    assert logs[0] == logs[1]
    assert learner.view["guided"]
    assert learner.view["seats"][1]["name"] == "Computer (Gentle)"
    assert learner.view["practice"]


def test_a_whole_battle_is_listed_watched_exported_and_counted(url, web):
    ticket = create(web, "here", "computer", seed=3)
    with seated(url, ticket) as person:
        person.play()
    result, path = person.view["result"], f"/api/battles/{ticket['id']}"
    assert listed(web, ticket)["result"] == result
    assert web.get(f"{path}/events", headers=bearing(ticket)).json()["events"] == person.events
    assert records.first_difference(records.read_record(web.get(f"{path}/export").content)) is None
    outcome = {0: "wins", 1: "losses", None: "draws"}[result["winner"]]
    armies = web.get("/api/battles").json()["records"]
    assert next(army for army in armies if army["army"] == STARTERS[0])[outcome] >= 1


def test_an_import_resumes_against_the_same_opponent(url, web):
    ticket = create(web, "here", "computer", seed=4)
    with seated(url, ticket) as person:
        person.play(until=in_round(1))
    saved = web.get(f"/api/battles/{ticket['id']}/export", headers=bearing(ticket)).content
    with seated(url, web.post("/api/battles/import", content=saved).json()) as again:
        assert again.events == person.events
        assert again.decision | {"id": ""} == person.decision | {"id": ""}
        assert again.view["hand"] == person.view["hand"]
        assert [seat["kind"] for seat in again.view["seats"]] == ["here", "computer"]


def test_an_import_cannot_name_an_agent(web):
    ticket = create(web, "here", "computer")
    saved = web.get(f"/api/battles/{ticket['id']}/export", headers=bearing(ticket)).json()
    saved["seating"]["seats"][1]["level"] = "tests.server.unlisted:Bot"
    imported = web.post("/api/battles/import", json=saved).json()
    assert [seat["kind"] for seat in listed(web, imported)["seats"]] == ["here", "here"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: json.dumps(saved)[:-50], "not JSON"),
        (lambda saved: json.dumps(saved | {"version": 99}), "newer"),
        (lambda saved: json.dumps(saved | {"checkpoint": {}}), "damaged"),
    ],
)
def test_a_bad_import_names_its_cause_and_adds_nothing(web, spoil, cause):
    ticket = create(web, "here", "here")
    saved = web.get(f"/api/battles/{ticket['id']}/export", headers=bearing(ticket)).json()
    before = web.get("/api/battles").json()
    assert cause in web.post("/api/battles/import", content=spoil(saved)).json()["error"]
    assert web.get("/api/battles").json() == before


def test_an_unfinished_battle_by_link_is_exported_as_each_seat_sees_it(url, web):
    with friends(url) as people:
        play_together(people, until=in_round(1))
    for person in people:
        path = f"/api/battles/{person.ticket['id']}/export"
        saved = web.get(path, headers=bearing(person.ticket)).json()
        assert saved["events"] == person.events
        assert not {"checkpoint", "rolls", "choices"} & set(saved)
        assert web.post("/api/watch", json=saved).json()["events"] == person.events
    assert people[0].events != people[1].events


def test_an_invitation_works_in_one_browser_only(url, web):
    ticket = create(web, "here", "link")
    with seated(url, ticket) as host, browser(url) as friend:
        path = f"/api/battles/{ticket['id']}/join"
        invite = {"invite": host.view["seats"][1]["invite"], "name": "Friend"}
        assert friend.post(path, json={"invite": "guess"}).status_code == 403
        theirs = friend.post(path, json=invite).json()
        assert friend.post(path, json=invite).json() == theirs
        assert web.post(path, json=invite).status_code == 403
        assert listed(friend, ticket)["token"] == theirs["token"] != ticket["token"]
        host.catch_up()
    assert (host.view["seats"][1]["name"], host.view["seats"][1]["invite"]) == ("Friend", None)
    assert listed(web, ticket)["token"] == ticket["token"]
    with browser(url) as stranger:
        assert listed(stranger, ticket) is None


def test_the_creator_deletes_a_battle_and_its_guests_are_told(url, web):
    with friends(url) as (host, guest):
        path = f"/api/battles/{host.ticket['id']}"
        assert web.delete(path, headers=bearing(guest.ticket)).status_code == 403
        assert web.delete(path, headers=bearing(host.ticket)).status_code == 204
        assert "deleted" in guest.listen()["error"]
    assert listed(web, host.ticket) is None
    assert web.get(f"{path}/events").status_code == 404

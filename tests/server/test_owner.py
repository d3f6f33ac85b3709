"""Who may list and delete battles. Being on loopback proves nothing."""

import json

import pytest

from spearhead import records
from spearhead.server import archive, launch
from spearhead.server.settings import Limits
from spearhead.server.visitors import owner_secret
from tests.battles import finished
from tests.formats.stored import CREATORS_DEVICE, EXPECTED, data_folder
from tests.server.client import bearing, browser, create
from tests.server.hosting import running


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return data_folder(tmp_path_factory.mktemp("battles"))


@pytest.fixture(scope="module")
def url(folder):
    with running(folder) as address:
        yield address


@pytest.fixture
def owner(url, folder):
    with browser(url) as web:
        answer = web.get(launch.owners_address(f"{url}/", folder))
        assert (answer.status_code, answer.headers["location"]) == (303, "/")
        yield web


def tokens(web, **request):
    return {b["id"]: b["token"] for b in web.get("/api/battles", **request).json()["battles"]}


def test_a_stranger_on_loopback_lists_and_deletes_nothing(web):
    battle = EXPECTED["doubles-finished"]["id"]
    web.get("/?owner=guess")
    listed = web.get("/api/battles").json()
    assert (listed["battles"], listed["records"], listed["owner"]) == ([], [], False)
    assert web.get(f"/api/battles/{battle}").json()["token"] is None
    for headers in ({}, bearing({"token": "guess"})):
        assert web.delete(f"/api/battles/{battle}", headers=headers).status_code == 403


def test_the_releases_battles_stay_in_their_owners_list(owner, web):
    stored = {battle["id"]: battle["token"] for battle in EXPECTED.values()}
    by_link = [battle["id"] for name, battle in EXPECTED.items() if "city-of-ash" in name]
    assert tokens(owner).items() >= (stored | dict.fromkeys(by_link)).items()
    assert tokens(web, headers={"Cookie": f"spearhead_device={CREATORS_DEVICE}"}) == stored


def test_the_owner_deletes_a_guests_battle_but_takes_no_seat_in_it(owner, web, folder):
    one, other = (create(web, "here", "computer")["id"] for _ in range(2))
    assert tokens(owner)[one] is None
    assert web.delete(f"/api/battles/{one}").status_code == 403
    assert owner.delete(f"/api/battles/{one}").status_code == 204
    secret = bearing({"token": owner_secret(folder)})
    assert web.delete(f"/api/battles/{other}", headers=secret).status_code == 204
    assert tokens(web) == {}


@pytest.mark.parametrize(
    ("headers", "secure"), [({}, False), ({"X-Forwarded-Proto": "https"}, True)]
)
def test_cookies_are_secure_over_https(owner, headers, secure):
    cookies = owner.get("/api/battles", headers=headers).headers.get_list("set-cookie")
    assert ["Secure" in cookie for cookie in cookies] == [secure, secure]


def test_the_list_comes_a_page_at_a_time(owner, monkeypatch):
    everything = owner.get("/api/battles").json()
    monkeypatch.setattr(archive, "PAGE", 4)
    pages = [owner.get("/api/battles").json()]
    while pages[-1]["next"]:
        pages.append(owner.get("/api/battles", params={"before": pages[-1]["next"]}).json())
    assert len(pages[0]["battles"]) == 4
    assert [battle for page in pages for battle in page["battles"]] == everything["battles"]
    assert pages[0]["records"] == everything["records"] != []


def test_a_full_server_still_imports_a_finished_battle(tmp_path):
    saved = json.dumps(records.to_record(finished()))
    with running(tmp_path, limits=Limits(unfinished_battles=1)) as url, browser(url) as web:
        ticket = create(web, "here", "here")
        unfinished = web.get(f"/api/battles/{ticket['id']}/export", headers=bearing(ticket))
        assert web.post("/api/battles/import", content=unfinished.content).status_code == 429
        assert web.post("/api/battles/import", content=saved).status_code == 200

import mimetypes
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from spearhead.records import MOST_BYTES
from spearhead.server.settings import Limits
from tests.server.client import STARTERS, bearing, browser, create, seated
from tests.server.hosting import running

TIGHT = Limits(
    burst=40,
    message_rate=0.01,
    request_rate=0.01,
    unfinished_battles=3,
    open_battles=2,
    spectators=1,
)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9"}, 200),
        ({"Host": "[::1]:9", "Origin": "http://[::1]:9"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(web, headers, status):
    assert web.get("/api/battles", headers=headers).status_code == status


def test_a_socket_opens_from_our_own_page_only(url, web):
    ticket = create(web, "here", "here")
    with seated(url, ticket, origin=url) as person:
        assert person.decision
    with pytest.raises(InvalidStatus, match="403"), seated(url, ticket, origin="http://a.example"):
        pass


def test_the_page_may_load_nothing_from_other_hosts(web):
    assert "default-src 'self'" in web.get("/").headers["content-security-policy"]


def test_files_keep_their_types_whatever_the_system_says(tmp_path):
    for suffix in (".css", ".js", ".svg", ".html"):
        mimetypes.add_type("text/plain", suffix)
    paths = ("/styles/base.css", "/main.js", "/favicon.svg", "/")
    with running(tmp_path) as url, browser(url) as web:
        types = [web.get(path).headers["content-type"].partition(";")[0] for path in paths]
    assert types == ["text/css", "text/javascript", "image/svg+xml", "text/html"]


def test_too_much_at_once_is_refused(url, web):
    assert web.post("/api/battles/guided", content=b" " * 70_000).status_code == 413
    assert web.post("/api/battles/import", content=b" " * (MOST_BYTES + 1)).status_code == 413
    ticket = create(web, "here", "here")
    with seated(url, ticket) as person, pytest.raises(ConnectionClosedError, match="1009"):
        person.ask("undo", padding=" " * 70_000)


def test_a_shared_server_keeps_its_limits_and_each_browser_to_its_own_battles(tmp_path):
    with (
        running(tmp_path, names=("table.example",), limits=TIGHT) as url,
        browser(url) as web,
        browser(url) as stranger,
        ExitStack() as sockets,
    ):
        tickets = [create(web, "here", "here") for _ in range(3)]
        seats = [{"army": army, "kind": "here"} for army in STARTERS]
        assert "3 unfinished" in web.post("/api/battles", json={"seats": seats}).json()["error"]

        named = {"Host": "table.example", "Origin": "https://table.example"}
        assert stranger.get("/api/battles", headers=named).json()["battles"] == []
        assert stranger.delete(f"/api/battles/{tickets[0]['id']}").status_code == 403

        *_, third = (sockets.enter_context(seated(url, ticket)) for ticket in tickets)
        assert "2 battles open" in third.heard[0]["error"]
        watching = tickets[0] | {"token": None}
        first, second = (sockets.enter_context(seated(url, watching)) for _ in range(2))
        assert "1 spectators" in second.heard[0]["error"]
        assert web.delete(
            f"/api/battles/{tickets[2]['id']}", headers=bearing(tickets[2])
        ).is_success

        assert "Slow down" in [first.ask("undo") for _ in range(41)][-1]["error"]
        assert [web.get("/api/battles") for _ in range(40)][-1].status_code == 429

"""A person's browser, as far as the server can tell."""

import json
import random
from contextlib import contextmanager

import httpx
from pydantic import TypeAdapter
from websockets.sync.client import connect

from spearhead.server import outbound

STARTERS = ("vigilant-brotherhood", "gnawfeast-clawpack")
PATIENCE = 120

# Whatever any test hears is held to the types that the page's are made from.
_UNASKED = TypeAdapter(outbound.Update | outbound.Refused | outbound.Closed)
_REPLIES = {name: TypeAdapter(kind) for name, kind in outbound.Replies.__annotations__.items()}


def browser(url):
    return httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE)


def bearing(ticket):
    return {"Authorization": f"Bearer {ticket['token']}"}


def create(web, *kinds, armies=STARTERS, **more):
    seats = [{"army": army, "kind": kind} for army, kind in zip(armies, kinds, strict=True)]
    response = web.post("/api/battles", json={"seats": seats, **more})
    assert response.status_code == 200, response.text
    return response.json()


def socket_address(url, battle):
    return f"{url.replace('http', 'ws', 1)}/api/battles/{battle}/socket"


@contextmanager
def seated(url, ticket, **options):
    address = socket_address(url, ticket["id"])
    with connect(address, proxy=None, max_size=None, max_queue=None, **options) as socket:
        socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
        yield Client(socket)


@contextmanager
def friends(url, **more):
    """A battle by link, with both people connected."""
    with browser(url) as web, browser(url) as other:
        ticket = create(web, "here", "link", **more)
        with seated(url, ticket) as host:
            invite = {"invite": host.view["seats"][1]["invite"]}
            theirs = other.post(f"/api/battles/{ticket['id']}/join", json=invite).json()
            with seated(url, theirs) as guest:
                host.ticket, guest.ticket = ticket, theirs
                yield host, guest


def random_choice(decision, rng):
    """A legal choice among options, or None where the server must plan one."""
    keys = [option["key"] for option in decision.get("options", ())]
    if decision["kind"] == "many":
        return rng.sample(keys, rng.randint(decision["least"], decision["most"]))
    if decision["kind"] in ("one", "ability"):
        return rng.choice(keys + ["pass"] * decision["optional"])
    return None


def random_plan(decision, rng):
    wanders = decision["kind"] == "move" and not decision["goals"]
    point = [rng.uniform(5, 25), rng.uniform(5, 17)] if wanders else None
    return {"type": "plan", "decision": decision["id"], "point": point}


class Client:
    def __init__(self, socket):
        self.socket, self.rng = socket, random.Random(0)
        self.heard, self.events, self.view = [], [], None
        self.listen()

    @property
    def decision(self):
        return self.view["decision"]

    def listen(self):
        text = self.socket.recv(PATIENCE)
        message = json.loads(text)
        if message["type"] != "reply":
            _UNASKED.validate_json(text, strict=True)
        self.heard.append(message)
        if message["type"] == "view":
            self.view = message["view"]
            self.events[message["since"] :] = message["events"]
        return message

    def ask(self, type, **fields):
        ref = len(self.heard)
        self.socket.send(json.dumps({"type": type, "ref": ref, **fields}))
        while (message := self.listen()).get("ref") != ref:
            pass
        if message["type"] == "reply":
            fields = {name: part for name, part in message.items() if name not in ("type", "ref")}
            _REPLIES[type].validate_json(json.dumps(fields), strict=True)
        return message

    def about(self, type, **fields):
        """Ask about the pending decision."""
        return self.ask(type, decision=self.decision["id"], **fields)

    def answer(self, choice, **fields):
        reply = self.about("answer", choice=choice, **fields)
        assert reply["type"] == "reply", reply

    def catch_up(self):
        """Hear all that has been sent so far."""
        self.ask("nothing")

    def wait(self):
        while not (self.decision or self.view["result"]):
            self.listen()

    def any_choice(self):
        choice = random_choice(self.decision, self.rng)
        return (
            self.ask(**random_plan(self.decision, self.rng))["choice"] if choice is None else choice
        )

    def play(self, until=lambda view: False, suggested=False):
        """Play the only person in the battle, to the end or to such a decision."""
        self.wait()
        while not (self.view["result"] or until(self.view)):
            self.answer(self.about("suggest")["choice"] if suggested else self.any_choice())
            self.wait()


def deciding(clients):
    """The client whose decision it is, once all are up to date."""
    for client in clients:
        client.catch_up()
    return next((client for client in clients if client.decision), None)


def play_together(clients, until=lambda view: False):
    while (client := deciding(clients)) and not until(client.view):
        client.answer(client.any_choice())
    return client

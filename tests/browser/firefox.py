"""A stock Firefox, driven over WebDriver BiDi. Playwright needs a build of its own."""

import json
import re
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browser.player import PATIENCE_MS


class Firefox:
    def __init__(self, socket):
        self.socket, self.errors = socket, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE_MS / 1000)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, script):
        expression, target = f"JSON.stringify(({script}) ?? null)", {"context": self.tab}
        reply = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        return json.loads(reply["result"]["value"])

    def find(self, selector):
        """Waits for an element, and gives its middle."""
        script = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()"
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (box := self.evaluate(script)):
            assert time.monotonic() < deadline, f"no {selector}: {self.errors}"
            time.sleep(0.05)
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def drag(self, *points):
        """With one point, a click."""
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        self.send("input.performActions", context=self.tab, actions=[mouse])


@contextmanager
def launched(path, profile):
    # So that it calls no host of its own: our server needs no name looked up.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [path, "--headless", "--remote-debugging-port", "0", "--profile", profile]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))
            with connect(f"{address[0]}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()

"""How quickly the server answers many battles at once, and how soon it serves its page.

    python benchmarks/server.py [--battles 50] [--computers 2] [--pause 2] [--seconds 60]

Each battle is between two people, who wait a random time before each choice and ask the server to
plan their moves. Beside them, the hardest computer level plays itself without a pause.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]
Timings = defaultdict[str, list[float]]


@contextmanager
def serving(folder: str) -> Iterator[str]:
    command = [sys.executable, "-m", "spearhead", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen([*command, "--data-dir", folder], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            yield re.findall(r"http://[^/]+", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


class Seat:
    """One browser. It keeps the latest view, and times its own requests."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.replies = socket, asyncio.Queue[Json]()
        self.view: Json = {}
        self.listening = asyncio.create_task(self._listen())

    @classmethod
    async def take(cls, url: str, ticket: Json) -> "Seat":
        address = f"ws{url.removeprefix('http')}/api/battles/{ticket['id']}/socket"
        seat = cls(await connect(address, proxy=None, max_size=None, open_timeout=None))
        await seat.socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
        while not seat.view:
            await asyncio.sleep(0.01)
        return seat

    async def _listen(self) -> None:
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] == "view":
                self.view = message["view"]
            else:
                self.replies.put_nowait(message)

    async def ask(self, timings: Timings, kind: str, **fields: object) -> Json:
        request = {"type": kind, "decision": self.view["decision"]["id"], **fields}
        started = time.perf_counter()
        await self.socket.send(json.dumps(request))
        reply = await self.replies.get()
        timings[kind].append(time.perf_counter() - started)
        if reply["type"] != "reply":
            raise SystemExit(f"The server refused a request: {reply}")
        return reply

    async def decide(self, timings: Timings, rng: random.Random) -> None:
        decision = self.view["decision"]
        keys = [option["key"] for option in decision.get("options", ())]
        choice: object
        if decision["kind"] == "many":
            choice = rng.sample(keys, decision["least"])
        elif "options" in decision:
            choice = rng.choice(keys + ["pass"] * decision["optional"])
        else:
            wanders = decision["kind"] == "move" and not decision["goals"]
            point = (rng.uniform(5, 25), rng.uniform(5, 17)) if wanders else None
            trial = await self.ask(timings, "plan", point=point)
            choice = (trial if trial["legal"] else await self.ask(timings, "plan"))["choice"]
        await self.ask(timings, "answer", choice=choice)


async def start(url: str, armies: list[str], kinds: tuple[str, str]) -> list[Seat]:
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=None) as web:
        pairs = zip(armies, kinds, strict=True)
        wanted = [{"army": army, "kind": kind, "level": "search"} for army, kind in pairs]
        ticket = (await web.post("/api/battles", json={"seats": wanted})).json()
        seats = [await Seat.take(url, ticket)]
        if invite := seats[0].view["seats"][1]["invite"]:
            joined = await web.post(f"/api/battles/{ticket['id']}/join", json={"invite": invite})
            seats.append(await Seat.take(url, joined.json()))
        return seats


async def next_to_decide(seats: list[Seat]) -> Seat | None:
    while not any(seat.view["result"] for seat in seats):
        if seat := next((seat for seat in seats if seat.view["decision"]), None):
            return seat
        await asyncio.sleep(0.002)
    return None


class Benchmark:
    def __init__(self, url: str, pause: float) -> None:
        self.url, self.pause, self.rng = url, pause, random.Random(0)
        catalogue = httpx.get(f"{url}/api/catalogue", trust_env=False, timeout=None).json()
        self.armies = [army["id"] for army in catalogue["armies"] if not army["matched_play"]]
        self.timings: Timings = defaultdict(list)

    async def _start(self, *kinds: str) -> list[Seat]:
        return await start(self.url, self.rng.sample(self.armies, 2), (kinds[0], kinds[1]))

    async def under_way(self, head_start: int) -> list[Seat]:
        """A battle that has played some choices untimed, so that every round is measured."""
        seats = await self._start("here", "link")
        for _ in range(self.rng.randint(0, head_start)):
            if seat := await next_to_decide(seats):
                await seat.decide(defaultdict(list), self.rng)
        return seats

    async def people(self, seats: list[Seat]) -> None:
        while True:
            await asyncio.sleep(self.rng.expovariate(1 / self.pause))
            if seat := await next_to_decide(seats):
                await seat.decide(self.timings, self.rng)
            else:
                seats = await self._start("here", "link")

    async def computers(self) -> None:
        while True:
            (seat,) = await self._start("computer", "computer")
            while not seat.view["result"]:
                await asyncio.sleep(0.5)


async def measure(url: str, options: argparse.Namespace) -> Timings:
    benchmark = Benchmark(url, options.pause)
    battles = [await benchmark.under_way(options.head_start) for _ in range(options.battles)]
    players = [*map(benchmark.people, battles)]
    players += [benchmark.computers() for _ in range(options.computers)]
    failed, _ = await asyncio.wait(map(asyncio.create_task, players), timeout=options.seconds)
    for task in failed:
        task.result()
    return benchmark.timings


def seconds_to_the_page(folder: str) -> float:
    started = time.perf_counter()
    with serving(folder) as url:
        httpx.get(url, trust_env=False).raise_for_status()
        return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=50)
    parser.add_argument("--computers", type=int, default=2, help="battles between computers")
    parser.add_argument("--pause", type=float, default=2, help="mean seconds before each choice")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--head-start", type=int, default=300, help="most choices untimed")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        with serving(folder) as url:
            timings = asyncio.run(measure(url, options))
        timings["all"] = [seconds for kind in timings.values() for seconds in kind]
        for kind, seconds in timings.items():
            cuts = statistics.quantiles(seconds, n=100)
            figures = ", ".join(f"p{n} {1000 * cuts[n - 1]:.0f} ms" for n in (50, 95, 99))
            print(f"{kind}: {len(seconds)} requests, {figures}")
        start_up = statistics.median(seconds_to_the_page(folder) for _ in range(3))
        print(f"The page is served {start_up:.2f} s after a start.")


if __name__ == "__main__":
    main()

"""Kills a server at random moments while it plays: `python -m tests.server.kills [KILLS]`."""

import random
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from threading import Timer

from websockets.exceptions import ConnectionClosed

from spearhead.server.store import Store
from tests.server.client import browser, create, seated
from tests.server.hosting import spawned

LONGEST_LIFE = 0.5


def survive(folder, kills):
    """Gives how many choices were acknowledged, and fails if any of them was lost."""
    rng, ticket, acknowledged, events, total = random.Random(kills), None, [], [], 0
    for _ in range(kills):
        with spawned(folder) as (process, url), browser(url) as web:
            ticket = ticket or create(web, "here", "here")
            with seated(url, ticket) as person:
                assert person.events[: len(events)] == events, person.heard[0].get("error")
                before = len(acknowledged)
                play_until_killed(person, process, rng.uniform(0, LONGEST_LIFE), acknowledged)
        stored = stored_choices(folder, ticket)
        assert stored[: len(acknowledged)] == acknowledged
        assert len(stored) <= len(acknowledged) + 1  # One may be stored and not yet acknowledged.
        total += len(acknowledged) - before
        acknowledged, events = stored, person.events
        if person.view["result"]:
            ticket, acknowledged, events = None, [], []
    return total


def play_until_killed(person, process, seconds, acknowledged):
    """The clock starts at the first acknowledgement, so that every life has something to lose."""
    killer = Timer(seconds, process.kill)
    with suppress(ConnectionClosed):
        while person.decision:
            person.answer(choice := person.any_choice())
            acknowledged.append(choice)
            if killer.ident is None:
                killer.start()
    killer.cancel()


def stored_choices(folder, ticket):
    with closing(Store(folder)) as store:
        steps = store.history(ticket["id"]).steps
    return [choice for step in steps for choice in step.choices]


if __name__ == "__main__":
    number = int(sys.argv[1]) if sys.argv[1:] else 50
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{number} kills lost none of {survive(Path(scratch), number)} acknowledged choices.")

"""Bots that a user might bring."""

import os
from pathlib import Path
from threading import Event


class Stalled:
    """It thinks for longer than any test waits."""

    def choose(self, view):
        Event().wait()


class Faulty:
    def choose(self, view):
        if view.decision.topic == "enhancement":
            raise RuntimeError("a fault of the bot's own")
        return "no such option"


class Hesitant:
    """It fails at every other try."""

    def choose(self, view):
        flag = Path(os.environ["HESITANT_FLAG"])
        if not flag.exists():
            flag.touch()
            raise RuntimeError("not yet")
        flag.unlink()
        return view.decision.default()


class Dying:
    def choose(self, view):
        os._exit(1)

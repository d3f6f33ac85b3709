"""Bots that play as `random` does, except when a test has them go wrong."""

import os
import time
from pathlib import Path

from spearhead.agents.chance import RandomAgent


class Faulty(RandomAgent):
    """Fails in the battles where it is player 1."""

    def choose(self, view):
        if view.player == 1 and view.state.round == 2:
            raise ZeroDivisionError("a fault in the bot")
        return super().choose(view)


class Illegal:
    def choose(self, view):
        return "no such option"


class Quitting:
    def choose(self, view):
        raise SystemExit


class Stalling(RandomAgent):
    """Where STALL_FILE is set, makes that file in mid-battle and waits to be killed."""

    def choose(self, view):
        if view.state.round == 2 and (path := os.environ.get("STALL_FILE")):
            Path(path).touch()
            time.sleep(600)
        return super().choose(view)

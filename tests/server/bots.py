"""Bots that a user might bring."""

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

"""Tasks and bots for worker processes, and ways to watch those processes."""

import os
import signal
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[1]


def hang(folder):
    """Leave this process's id in the folder, and never return."""
    (Path(folder) / str(os.getpid())).touch()
    time.sleep(600)


def die():
    os.kill(os.getpid(), signal.SIGTERM)


class Hanging:
    def choose(self, view):
        hang(os.environ["HANG_FOLDER"])


class AwkwardError(Exception):
    """It pickles, but does not unpickle."""

    def __init__(self, one, other):
        super().__init__(f"{one} {other}")


class Raising:
    def choose(self, view):
        raise AwkwardError("a secret", "card")


class Malformed:
    def choose(self, view):
        return lambda: None


def until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never came about."
        time.sleep(0.05)


def hanging_in(folder, count=1):
    """The ids of the processes that hang there, once there are so many."""
    until(lambda: len(list(folder.iterdir())) >= count)
    return [int(path.name) for path in folder.iterdir()]


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

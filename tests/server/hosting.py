"""Real servers on loopback: in a thread, or in a process that can be killed."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from unittest.mock import patch

from spearhead.server import computer, launch
from spearhead.server.settings import LOOPBACK, Settings

# A killed server cannot tidy up after its workers.
_UNTIDY = "ignore:resource_tracker"


@contextmanager
def running(data_dir, port=0, quick_hints=True, **settings):
    """Gives the server's address, with no slash at the end. Its computer does not dawdle."""
    with launch.listen(LOOPBACK, port) as listener, patch.object(computer, "VEIL_SECONDS", 0):
        server = launch.build_server(Settings(data_dir, quick_hints=quick_hints, **settings))
        address = launch.address_of(listener).rstrip("/")
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


def serve_command(data_dir, *options):
    command = [sys.executable, "-W", _UNTIDY, "-m", "spearhead", "serve", "--no-browser"]
    return [*command, "--port", "0", "--data-dir", str(data_dir), *options]


@contextmanager
def spawned(data_dir, *options):
    """Gives the process of `spearhead serve`, and its address."""
    command = serve_command(data_dir, *options)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http://[^/]+", process.stdout.readline())[0]
        finally:
            process.kill()

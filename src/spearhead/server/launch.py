"""Finding a port, and running the server on it."""

import signal
import socket
from pathlib import Path

import uvicorn

from spearhead.errors import BadInputError
from spearhead.server.app import create_app
from spearhead.server.settings import LOOPBACK, Settings
from spearhead.server.visitors import owner_secret

DEFAULT_PORT = 8000
_PORTS_TRIED = 20
_LOCAL_NAMES = {"0.0.0.0": LOOPBACK, "::": "::1"}
_SECONDS_TO_STOP = 3


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on that port or, if none is named, on the first free one from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else (port,):
        try:
            listener = socket.create_server((host, number), family=family)
        except (OSError, TypeError) as error:
            reason = getattr(error, "strerror", None) or str(error)
        else:
            # Connections inherit this. Without it, a reply that follows a view waits for 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInputError(f"Cannot listen on {host} port {number}: {reason.partition(' (')[0]}.")


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = _LOCAL_NAMES.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def owners_address(address: str, folder: Path) -> str:
    return f"{address}?owner={owner_secret(folder)}"


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    """A closed terminal stops the server as cleanly as Ctrl+C, unless `nohup` has said not to."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])


def build_server(settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(settings),
        log_level="warning",
        server_header=False,
        ws_max_size=settings.limits.message_size,
        ws_per_message_deflate=not settings.private,
        timeout_graceful_shutdown=_SECONDS_TO_STOP,
    )
    return uvicorn.Server(config)

"""How a server is set up, and the limits that it keeps."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from spearhead.battlepacks import Overrides
from spearhead.rosters.bsdata.fetching import Source, source

LOOPBACK = "127.0.0.1"
WEB = Path(__file__).parent / "web"


@dataclass(frozen=True)
class Limits:
    """The size is in bytes. A rate is how many a second, after a burst has been used up."""

    message_size: int = 64 * 1024
    message_rate: float = 200
    request_rate: float = 50
    burst: int = 1000
    unfinished_battles: int = 500
    open_battles: int = 200
    spectators: int = 30
    sockets_a_seat: int = 8
    sockets: int = 800


@dataclass(frozen=True)
class Settings:
    """`names` are more host names to answer to. The agents, armies and board are the user's own.

    `catalogues` is their own copy of BSData, in place of the one fetched from `data_source`.
    """

    data_dir: Path
    host: str = LOOPBACK
    names: tuple[str, ...] = ()
    agents: tuple[str, ...] = ()
    armies: tuple[Path, ...] = ()
    board: Overrides | None = None
    limits: Limits = Limits()
    quick_hints: bool = False
    catalogues: Path | None = None
    data_source: Callable[[bool], Source] = source

    @property
    def private(self) -> bool:
        """Whether it is meant for this machine alone. A proxy may still let others in."""
        return is_loopback(self.host) and not self.names


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ip_address(host).is_loopback)


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True

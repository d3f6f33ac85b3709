"""Plays a run's battles on this computer's cores or on a Dask cluster."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from spearhead.analysis.matchups.fingerprints import Fingerprints, StaleWorkerError, take_up
from spearhead.analysis.matchups.playing import Failed, Played, play_one
from spearhead.analysis.matchups.study import Study
from spearhead.analysis.simulation import Fixture, run_all
from spearhead.errors import BadInputError, CutShortError
from spearhead.shell import command_line

if TYPE_CHECKING:
    from distributed import Client, Future

Battles = Generator[tuple[int, Played | Failed], None, None]

_CONNECT_SECONDS = 10
_MOST_QUEUED = 2000


def on_cores(study: Study, code: Fingerprints, numbers: Sequence[int], jobs: int) -> Battles:
    fixtures = [study.fixture(number) for number in numbers]
    # Without workers, the code is what this process has just loaded.
    task = partial(_play_with, code) if min(jobs, len(fixtures)) > 1 else play_one
    with closing(run_all(task, fixtures, jobs)) as battles:
        yield from zip(numbers, battles, strict=True)


def _play_with(code: Fingerprints, fixture: Fixture) -> Played | Failed:
    take_up(code)
    return play_one(fixture)


def connect(address: str, key: Path | None) -> Client:
    """`key` holds the certificate that all of the cluster's machines share, and its private key."""
    try:
        from distributed import Client, Security
    except ImportError:
        install = command_line(["pip", "install", "spearhead[cluster]"])
        raise BadInputError(f"A cluster needs Dask: {install}") from None
    security = None
    if key is not None:
        if not key.is_file():
            raise BadInputError(f"There is no key file at {key}.")
        files = dict.fromkeys(("tls_ca_file", "tls_client_cert", "tls_client_key"), str(key))
        security = Security(require_encryption=True, **files)  # type: ignore[no-untyped-call]
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False, security=security)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        advice = " A tls:// address needs --cluster-key." * (address[:4] == "tls:" and not key)
        reason = advice or f" {str(error).rstrip('.')}."
        raise BadInputError(f"Cannot reach a Dask scheduler at {address}.{reason}") from error


def on_cluster(study: Study, code: Fingerprints, numbers: Sequence[int], client: Client) -> Battles:
    """In the order that they end. The scheduler hands a lost worker's battles to the others."""
    from distributed import as_completed

    waiting, ending = iter(numbers), as_completed(loop=client.loop)  # type: ignore[no-untyped-call]
    under_way: dict[Future[Played | Failed], int] = {}

    def queue(more: int) -> None:
        for number in islice(waiting, more):
            future = client.submit(_play_with, code, study.fixture(number), pure=False)
            under_way[future] = number
            ending.add(future)  # type: ignore[no-untyped-call]

    queue(_MOST_QUEUED)
    for future in ending:
        yield under_way.pop(future), _result(future, client)
        queue(1)


def _result(future: Future[Played | Failed], client: Client) -> Played | Failed:
    try:
        return future.result()
    except StaleWorkerError:
        raise
    except Exception as error:
        if future.status == "cancelled" or client.status != "running":
            raise CutShortError("The connection to the Dask scheduler was lost.") from error
        return Failed(f"{type(error).__name__}: {error}")

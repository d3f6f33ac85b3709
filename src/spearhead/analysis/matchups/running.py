"""Plays a run's battles on this computer's cores or on a Dask cluster."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING

from spearhead.analysis.matchups.playing import Failed, Played, play_one
from spearhead.analysis.matchups.study import Study
from spearhead.analysis.simulation import run_all
from spearhead.errors import BadInputError, CutShortError

if TYPE_CHECKING:
    from distributed import Client, Future

Battles = Generator[tuple[int, Played | Failed], None, None]

_CONNECT_SECONDS = 10
_MOST_QUEUED = 2000


def on_cores(study: Study, numbers: Sequence[int], jobs: int) -> Battles:
    fixtures = [study.fixture(number) for number in numbers]
    with closing(run_all(play_one, fixtures, jobs)) as battles:
        yield from zip(numbers, battles, strict=True)


def connect(address: str) -> Client:
    try:
        from distributed import Client
    except ImportError:
        raise BadInputError("A cluster needs Dask: pip install 'spearhead[cluster]'.") from None
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BadInputError(f"Cannot reach a Dask scheduler at {address}: {error}.") from error


def on_cluster(study: Study, numbers: Sequence[int], client: Client) -> Battles:
    """In the order that they end. The scheduler hands a lost worker's battles to the others."""
    from distributed import as_completed

    waiting, ending = iter(numbers), as_completed(loop=client.loop)  # type: ignore[no-untyped-call]
    under_way: dict[Future[Played | Failed], int] = {}

    def queue(more: int) -> None:
        for number in islice(waiting, more):
            future = client.submit(play_one, study.fixture(number), pure=False)
            under_way[future] = number
            ending.add(future)  # type: ignore[no-untyped-call]

    queue(_MOST_QUEUED)
    for future in ending:
        yield under_way.pop(future), _result(future, client)
        queue(1)


def _result(future: Future[Played | Failed], client: Client) -> Played | Failed:
    try:
        return future.result()
    except Exception as error:
        if future.status == "cancelled" or client.status != "running":
            raise CutShortError("The connection to the Dask scheduler was lost.") from error
        return Failed(f"{type(error).__name__}: {error}")

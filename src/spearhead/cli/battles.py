"""What the commands that play battles share."""

from __future__ import annotations

import os
import signal
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar

import typer

from spearhead.cli.output import print_note, print_text, progress
from spearhead.errors import BadInputError

if TYPE_CHECKING:
    from spearhead.analysis.simulation import Outcome
    from spearhead.battlepacks import Chosen

T = TypeVar("T")

MOST_GAMES = 1_000_000
MOST_FORFEITS_SHOWN = 3
AGENTS = "random, gentle, greedy, search, search:N or package.module:Class"

Games = Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many battles to play.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Agents = Annotated[str, typer.Option(help=f"X,Y: {AGENTS}.")]
Battlepack = Annotated[str, typer.Option(help="The battlepack's id.")]
AnyBattlepack = Annotated[
    str | None,
    typer.Option(help="The battlepack's id. By default the battleplan's, or fire-and-jade."),
]
Battleplan = Annotated[
    str | None,
    typer.Option(metavar="ID|FILE", help="A battleplan, or your own file. By default, rolled for."),
]
Modules = Annotated[
    list[str] | None, typer.Option("--module", help="A module or house rule to play with.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=512, help="Processes. By default, one a core.")
]
ArmyFiles = Annotated[
    list[Path] | None,
    typer.Option("--army", help="A Python file that defines an army of your own."),
]


class Terminated(BaseException):
    """SIGTERM has come. Like Ctrl+C, it passes through a bot's `except Exception`."""


@contextmanager
def playing(results: Generator[T, None, None], total: int, done: int = 0) -> Iterator[Iterator[T]]:
    """The results, under a progress bar. However the block ends, the workers end with it."""

    def terminate(*_: object) -> NoReturn:
        raise Terminated

    def counted() -> Iterator[T]:
        for result in results:
            yield result
            advance()

    before = signal.signal(signal.SIGTERM, terminate)
    try:
        with closing(results), progress("Battles", total, done=done) as advance:
            yield counted()
    finally:
        signal.signal(signal.SIGTERM, before)


def exit_on_forfeits(outcomes: Sequence[Outcome], as_json: bool) -> None:
    """After the results, say who forfeited and show the first errors, and exit with 1."""
    from spearhead.analysis.simulation import forfeited

    forfeits = [outcome.forfeit for outcome in outcomes if outcome.forfeit]
    for error in [*dict.fromkeys(map(str, forfeits))][:MOST_FORFEITS_SHOWN]:
        print_note(error)
    for agent, times in Counter(forfeit.agent for forfeit in forfeits).items():
        (print_note if as_json else print_text)(forfeited(agent, times, len(outcomes)))
    if forfeits:
        raise typer.Exit(1)


def cores(jobs: int | None) -> int:
    return jobs or os.cpu_count() or 1


def load_armies(files: list[Path] | None) -> tuple[Path, ...]:
    from spearhead.armies.loading import load_army

    for path in files or ():
        load_army(path)
    return tuple(files or ())


def read_battleplan(typed: str | None, battlepack: str | None) -> Chosen:
    """It is a file if there is one of that name, or if it is written as a file's name is."""
    from spearhead import battlepacks

    if typed and (os.path.isfile(typed) or "/" in typed or typed.lower().endswith(".toml")):
        return battlepacks.read_battleplan(typed, battlepack)
    return typed


def read_agents(text: str, players: int) -> tuple[str, ...]:
    """One name for each player, from one for all, one for each side, or one for each player."""
    from spearhead.agents import make_agent

    names = [name.strip() for name in text.split(",")]
    if len(names) not in (1, 2, players):
        raise BadInputError(f"--agents takes one for each side or player, not {len(names)}.")
    for name in names:
        make_agent(name, 0)
    return tuple(names[player * len(names) // players] for player in range(players))

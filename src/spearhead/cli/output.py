"""How commands print. Results go to standard output and everything else to standard error.

No text is ever read as Rich markup. Rich is imported on first use, to keep `--help` quick.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

if TYPE_CHECKING:
    from rich.console import Console

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]

_PIPED_WIDTH = 160
# Control characters in a user's text could otherwise drive the terminal.
_CONTROLS = {code: "?" for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}


def print_json(value: object) -> None:
    """Print a value as one line of JSON, so that several calls make JSON Lines."""
    print(json.dumps(value, allow_nan=False))


def print_text(text: str = "") -> None:
    """Print a line of the result."""
    print(_printable(text, sys.stdout))


def print_heading(text: str) -> None:
    """Print a line of the result in bold."""
    _console(sys.stdout).print(_printable(text, sys.stdout), style="bold")


def print_note(text: str) -> None:
    """Print a warning, an error or a remark on standard error."""
    print(_printable(text, sys.stderr), file=sys.stderr)


def print_table(
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    title: str | None = None,
    right: Sequence[str] = (),
) -> None:
    """Print a table for a person. The columns named in `right` are aligned to the right."""
    from rich import box
    from rich.table import Table

    if title:
        print_heading(title)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        heading = _printable(column, sys.stdout)
        table.add_column(heading, justify="right" if column in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*(_printable(str(cell), sys.stdout) for cell in row))
    _console(sys.stdout).print(table)


@contextmanager
def progress(description: str, total: int, *, done: int = 0) -> Iterator[Callable[[], None]]:
    """Show a bar on standard error, if that is a terminal. Yields a function that adds one step."""
    from rich import progress as bars

    console = _console(sys.stderr)
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
    )
    with bars.Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(description, total=total, completed=done)
        yield lambda: bar.advance(task)


def _console(stream: TextIO) -> Console:
    from rich.console import Console

    width = None if stream.isatty() else _PIPED_WIDTH
    return Console(file=stream, width=width, markup=False, emoji=False, highlight=False)


def _printable(text: str, stream: TextIO) -> str:
    encoding = stream.encoding or "utf-8"
    return text.translate(_CONTROLS).encode(encoding, "replace").decode(encoding)

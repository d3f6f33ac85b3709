"""`spearhead replay`: tell or check a saved battle."""

from pathlib import Path
from typing import Annotated

import typer

from spearhead.cli.output import print_heading, print_json, print_note, print_text
from spearhead.errors import BadInputError

app = typer.Typer()


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(help="A saved battle.")],
    positions: Annotated[
        bool, typer.Option("--positions", help="Print the table after each ability, as JSON Lines.")
    ] = False,
    verify: Annotated[
        bool, typer.Option("--verify", help="Play the choices again; exit 1 on a difference.")
    ] = False,
) -> None:
    """Tell a saved battle."""
    from spearhead import records
    from spearhead.engine.events import PhaseBegan
    from spearhead.records import watching

    try:
        with file.open("rb") as stream:
            record = records.read_record(stream.read(records.MOST_BYTES + 1))
    except OSError as error:
        raise BadInputError(f"Cannot read {file}: {error.strerror}.") from error
    log = records.read_events(record["events"])
    if positions:
        for frame in watching.positions(log):
            print_json(frame)
    if verify:
        difference = records.first_difference(record)
        tell = print_note if positions else print_text
        tell(difference or f"Verified: all {len(log)} events happen again.")
        raise typer.Exit(1 if difference else 0)
    for event in () if positions else log:
        if event.text:
            (print_heading if isinstance(event, PhaseBegan) else print_text)(event.text)

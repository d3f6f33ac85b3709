"""`spearhead serve`: start the game, and open it in the browser."""

from pathlib import Path
from typing import Annotated

import typer

from spearhead.cli.lists import Data

app = typer.Typer()


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default, the first free one from 8000 up."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    data_dir: Annotated[
        Path | None, typer.Option(help="Where battles are kept, if not in your own data folder.")
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A host name that friends will use. May be repeated."),
    ] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:CLASS", help="Offer your own bot as an opponent."),
    ] = None,
    army: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Offer your own army.")
    ] = None,
    board: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play with your own box's measurements.")
    ] = None,
    quick_hints: Annotated[
        bool, typer.Option("--quick-hints", help="Take hints from Normal, to spare a busy server.")
    ] = False,
    data: Data = None,
) -> None:
    """Start the game and open it in your browser."""
    import threading
    import webbrowser

    from platformdirs import user_data_path

    from spearhead.battlepacks import read_overrides
    from spearhead.server import folder_lock, launch
    from spearhead.server.settings import Settings

    folder = data_dir or user_data_path("spearhead", appauthor=False)
    settings = Settings(
        folder,
        host,
        names=tuple(allow_host or ()),
        agents=tuple(agent or ()),
        armies=tuple(army or ()),
        board=read_overrides(board) if board else None,
        quick_hints=quick_hints,
        catalogues=data,
    )
    with folder_lock.claim(folder) as running:
        if running:
            address = launch.owners_address(running, folder)
            print(f"Spearhead is already running at {address}")
            print("To change its settings, stop it first. For a second one, give --data-dir.")
            if not no_browser:
                webbrowser.open(address)
            return
        with launch.listen(host, port) as listener:
            folder_lock.announce(folder, plain := launch.address_of(listener))
            server, address = launch.build_server(settings), launch.owners_address(plain, folder)
            print(f"Spearhead is at {address}")
            print("Keep that address to yourself: it lists and can delete every battle.")
            print(f"Battles are kept in {folder}")
            if not settings.private:
                print("Anyone who can reach this port can start battles here.")
            print("Press Ctrl+C to stop.", flush=True)
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            launch.run(server, listener)

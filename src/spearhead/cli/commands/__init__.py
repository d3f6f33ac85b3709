"""One module for each command, named after it and found by listing this package.

A module defines `app = typer.Typer()` and puts its function under `@app.command()`. A command
with subcommands names its app: `typer.Typer(name="roster", help=...)`. Heavy imports go inside the
function, so that `--help` stays quick. Bad input is reported by raising `BadInputError`.
"""

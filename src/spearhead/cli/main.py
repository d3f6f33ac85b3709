"""Finds the commands, runs one, and turns its failures into messages and exit codes."""

import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from spearhead.cli import commands
from spearhead.cli.battles import Terminated
from spearhead.cli.output import print_note
from spearhead.errors import BadInputError, CutShortError

DEFAULT_COMMAND = "serve"
EXIT_CUT_SHORT = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
EXIT_TERMINATED = 143
EXIT_CLOSED_PIPE = 1
_OWN_OPTIONS = ("-h", "--help", "--version")


def main() -> NoReturn:
    """Run the command that this process was started with, and exit with its code."""
    # The agents' matrices are small, and each worker's own threads would fight the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit code."""
    try:
        code = _dispatch(list(arguments))
        sys.stdout.flush()
    except BadInputError as error:
        print_note(f"Error: {error}")
        return EXIT_BAD_INPUT
    except CutShortError as error:
        print_note(f"Error: {error}")
        return EXIT_CUT_SHORT
    except Terminated:
        return EXIT_TERMINATED
    except typer.TyperException as error:
        print_note(f"Error: {_describe_misuse(error)}")
        return EXIT_BAD_INPUT
    except (KeyboardInterrupt, typer.Abort):
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_CLOSED_PIPE
    return code


def _dispatch(arguments: list[str]) -> int:
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    if _names_no_command(arguments) and DEFAULT_COMMAND in names:
        arguments = [DEFAULT_COMMAND, *arguments]
    if arguments and arguments[0] in names:
        names = arguments[:1]
    command = typer.main.get_command(_build_app(names))
    code = command.main(arguments, prog_name="spearhead", standalone_mode=False)
    return code if isinstance(code, int) else 0


def _names_no_command(arguments: Sequence[str]) -> bool:
    return not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS)


def _build_app(names: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_root)
    for name in names:
        app.add_typer(importlib.import_module(f"{commands.__name__}.{name}").app)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"spearhead {version('spearhead')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, learn and study Warhammer Age of Sigmar: Spearhead. Unofficial.

    With no command, starts the game and opens it in your browser.
    """


def _describe_misuse(error: typer.TyperException) -> str:
    message = error.format_message()
    context = getattr(error, "ctx", None)
    command = context.command_path if context else "spearhead"
    return f"{message}{'' if message.endswith(('.', '?')) else '.'} See '{command} --help'."

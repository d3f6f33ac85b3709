"""Loading a user's own army module. It is run only when named on the command line."""

import runpy
import traceback
from pathlib import Path

from spearhead.abilities.checks import call_faults
from spearhead.armies import register
from spearhead.armies.validation import first_fault
from spearhead.engine.army import Army
from spearhead.errors import BadInputError


def load_army(path: Path) -> Army:
    """Run the file, check its `ARMY`, and register it."""
    if not path.is_file():
        raise BadInputError(f"There is no army file at {path}.")
    try:
        army = runpy.run_path(str(path)).get("ARMY")
    except Exception as error:
        raise BadInputError(f"{_where(error, path)}: {next(call_faults(error), error)}") from error
    if not isinstance(army, Army):
        raise BadInputError(f"{path}: ARMY: the file must define ARMY = Army(...).")
    if fault := first_fault(army):
        raise BadInputError(f"{path}: {fault}.")
    for held in army.abilities:
        try:
            held.ability.describe()
        except Exception as error:  # It may be in the file's own `describe`.
            fault = f"{held.name}: it cannot be described ({error})"
            raise BadInputError(f"{_where(error, path)}: {fault}.") from error
    register(army)
    return army


def _where(error: Exception, path: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(path)]
    return f"{path}{''.join(lines[-1:])}"

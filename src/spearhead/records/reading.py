"""Turning whatever goes wrong in reading a saved battle into one clear error."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from spearhead.errors import BadInputError, SpearheadError

MISFITS = (
    SpearheadError,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    AssertionError,
    ArithmeticError,
    RuntimeError,
)
"""What well-formed but inconsistent data can raise once the engine is given it."""


@contextmanager
def reading(part: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join([part, *map(str, first["loc"])])
        raise BadInputError(f"The saved battle is damaged at {where}: {first['msg']}.") from error
    except BadInputError:
        raise
    except MISFITS as error:
        raise BadInputError(f"The saved battle is damaged in its {part}: {error!r}.") from error

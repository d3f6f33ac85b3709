"""What every part of a saved battle is, and one clear error for whatever is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from spearhead.errors import BadInputError, SpearheadError

Count = Annotated[int, Field(ge=0, le=1_000_000)]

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


class Saved(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, from_attributes=True)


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

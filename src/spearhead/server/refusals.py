"""Why the server turns a request down. Any other `BadInputError` is a plain 400."""

from collections.abc import Mapping, Sequence
from typing import Any

from spearhead.errors import BadInputError


class RefusedError(BadInputError):
    status = 400


class ForbiddenError(RefusedError):
    status = 403


class MissingError(RefusedError):
    status = 404


class StaleError(RefusedError):
    """The battle has moved on since the request was made."""

    status = 409


class UnreadableError(RefusedError):
    """The store, or a battle in it, cannot be read or written."""

    status = 409


class TooLargeError(RefusedError):
    status = 413


class TooManyError(RefusedError):
    status = 429


def status_of(error: BadInputError) -> int:
    return error.status if isinstance(error, RefusedError) else RefusedError.status


def describe_invalid(faults: Sequence[Mapping[str, Any]]) -> str:
    """The first of Pydantic's complaints, with the field that it is about."""
    fault = faults[0]
    field = ".".join(str(part) for part in fault["loc"] if part != "body")
    return f"{field or 'The message'}: {fault['msg']}."[:300]

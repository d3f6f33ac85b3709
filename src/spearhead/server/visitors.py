"""Who is asking: the browser, by its cookie; the server's owner; and a seat, by its token."""

import hashlib
from pathlib import Path
from typing import Annotated, NamedTuple

from fastapi import Depends, Header, Request, Response

from spearhead.server.refusals import UnreadableError
from spearhead.server.store.rows import matches, new_secret

OWNER_FILE = "owner-secret"

_DEVICE_COOKIE = "spearhead_device"
_A_YEAR = 365 * 24 * 60 * 60


class Visitor(NamedTuple):
    """`device` is a browser's secret name for itself, by which it finds its seats again."""

    device: str
    is_owner: bool = False


def owner_secret(folder: Path) -> str:
    """It lasts as long as the folder, so that the owner's bookmark and cookie do too."""
    path = folder / OWNER_FILE
    try:
        path.touch(mode=0o600)
        if not _is_secret(secret := path.read_text(errors="replace").strip()):
            path.write_text(secret := new_secret())
    except OSError as error:
        raise UnreadableError(f"{path} cannot be used: {error.strerror}.") from error
    return secret


def is_owners(request: Request, given: str | None) -> bool:
    return matches(given, request.app.state.owner_secret)


def remember_owner(request: Request, response: Response) -> None:
    _set_cookie(request, response, _owner_cookie(request), request.app.state.owner_secret)


def _owner_cookie(request: Request) -> str:
    """Servers on one machine share their cookies whatever their ports, so each names its own."""
    digest = hashlib.sha256(request.app.state.owner_secret.encode()).hexdigest()
    return f"spearhead_owner_{digest[:8]}"


def _is_secret(text: str) -> bool:
    return len(text) == len(new_secret()) and text.isascii() and text.isalnum()


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    # A proxy need not say that it speaks HTTPS, so the page says so too, in the same header.
    signs = (str(request.url), *map(request.headers.get, ("x-forwarded-proto", "origin")))
    secure = any(sign and sign.startswith("https") for sign in signs)
    response.set_cookie(name, value, _A_YEAR, secure=secure, httponly=True, samesite="strict")


async def _token(authorization: Annotated[str, Header()] = "") -> str | None:
    """A proxy's own password may come in this header too, and is no seat's token."""
    scheme, _, token = authorization.partition(" ")
    return token if scheme.lower() == "bearer" and token else None


Token = Annotated[str | None, Depends(_token)]


async def _visitor(request: Request, response: Response, token: Token) -> Visitor:
    given = request.cookies.get(_DEVICE_COOKIE, "")
    device = given if _is_secret(given) else new_secret()
    _set_cookie(request, response, _DEVICE_COOKIE, device)
    remembered = is_owners(request, request.cookies.get(_owner_cookie(request)))
    if remembered:
        remember_owner(request, response)
    return Visitor(device, remembered or is_owners(request, token))


TheVisitor = Annotated[Visitor, Depends(_visitor)]

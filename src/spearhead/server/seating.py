"""Who sits where in a new battle, and how an exported one notes it."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from spearhead.engine.army import Army
from spearhead.errors import BadInputError
from spearhead.names import MAX_NAME_LENGTH
from spearhead.server import catalogue
from spearhead.server.display import Json
from spearhead.server.messages import NewSeat
from spearhead.server.store import Listing, Seat
from spearhead.server.store.rows import new_secret

Levels = dict[str, str]


class Seating(BaseModel):
    """Who played, as an exported battle notes it beside the record's own fields."""

    seats: list[NewSeat]
    practice: bool = False


def seated(wanted: Sequence[NewSeat], armies: Sequence[Army], levels: Levels) -> list[Seat]:
    """The seats, with a number after each name that would otherwise repeat."""
    seats = [_seat(seat, army, levels) for seat, army in zip(wanted, armies, strict=True)]
    names = [seat.name for seat in seats]
    return [
        replace(seat, name=f"{seat.name[: MAX_NAME_LENGTH - 2]} {number}")
        if names.count(seat.name) > 1
        else seat
        for number, seat in enumerate(seats, 1)
    ]


def _seat(wanted: NewSeat, army: Army, levels: Levels) -> Seat:
    if wanted.kind != "computer":
        invite = new_secret() if wanted.kind == "link" else None
        return Seat(army.id, army.name, wanted.kind, wanted.name or army.name, invite=invite)
    level = wanted.level or catalogue.DEFAULT_LEVEL
    if level not in levels:
        raise BadInputError(f"There is no level {level!r}. Choose {', '.join(levels)}.")
    name = wanted.name or catalogue.computer_name(levels[level])
    return Seat(army.id, army.name, wanted.kind, name, level)


def noted(listing: Listing) -> Json:
    names = [name for name in NewSeat.model_fields if name != "roster"]
    seats = [{name: getattr(seat, name) for name in names} for seat in listing.seats]
    return {"seats": seats, "practice": listing.terms.practice}


def of_import(note: object, armies: Sequence[Army], levels: Levels) -> Seating:
    """An import's seats are all here, but for the computer's at a level that it has."""
    plain = Seating(seats=[NewSeat(army=army.id, kind="here") for army in armies])
    try:
        seating = Seating.model_validate(note)
    except ValidationError:
        return plain
    for seat in seating.seats:
        if seat.kind == "link" or seat.level not in levels:
            seat.kind = "here"
    same = [seat.army for seat in seating.seats] == [army.id for army in armies]
    return seating if same else plain

"""What a client may send, over HTTP and over a battle's socket."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from spearhead import battlepacks
from spearhead.names import MAX_NAME_LENGTH

_MOST_MODELS = 100
_MOST_UNITS = 60

Key = Annotated[str, StringConstraints(max_length=200)]
Name = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, max_length=MAX_NAME_LENGTH, pattern=r"^[^\x00-\x1f]*$"
    ),
]
Number = Annotated[float, Field(ge=-1000, le=1000)]
SeatKind = Literal["here", "link", "computer"]


class NewSeat(BaseModel):
    """`roster` is a pasted army list, which takes the place of `army`."""

    army: Key = ""
    roster: str | None = None
    kind: SeatKind
    name: Name | None = None
    level: Key | None = None


class NewBattle(BaseModel):
    """`own_battleplan` is the text of a player's file, which takes the place of `battleplan`."""

    seats: Annotated[list[NewSeat], Field(min_length=2, max_length=4)]
    battlepack: Key | None = None
    battleplan: Key | None = None
    own_battleplan: str | None = None
    keep_changed: bool = False
    modules: Annotated[list[Key], Field(max_length=20)] = []
    practice: bool = False
    seed: Annotated[int, Field(ge=0, lt=2**53)] | None = None

    def chosen(self) -> battlepacks.Chosen:
        own = self.own_battleplan
        return self.battleplan if own is None else battlepacks.OwnBattleplan(own)


class Guided(BaseModel):
    name: Name | None = None


class Join(BaseModel):
    invite: Key
    name: Name | None = None


class Hello(BaseModel):
    type: Literal["hello"]
    token: Key | None = None


class Envelope(BaseModel):
    """The part of a request that its reply repeats."""

    ref: Annotated[int, Field(gt=-(2**53), lt=2**53)] | None = None


class Answer(Envelope):
    """An `automatic` answer is one that the player did not stop for, so undo goes past it."""

    type: Literal["answer"]
    decision: Key
    choice: Any
    automatic: bool = False


class Undo(Envelope):
    type: Literal["undo"]


class Resume(Envelope):
    """A player's way out of a pause: see `paused` in docs/protocol.md."""

    type: Literal["resume"]
    how: Literal["accept", "retry", "substitute"]


class Suggest(Envelope):
    type: Literal["suggest"]
    decision: Key
    quick: bool = False


class Zones(Envelope):
    type: Literal["zones"]
    decision: Key
    offer: Key | None = None
    facing: Number | None = None


class Plan(Envelope):
    type: Literal["plan"]
    decision: Key
    offer: Key | None = None
    point: tuple[Number, Number] | None = None
    facing: Number | None = None
    target: Key | None = None
    formation: bool = False


class Stand(BaseModel):
    number: Annotated[int, Field(ge=0, lt=_MOST_MODELS)]
    x: Number
    y: Number
    facing: Number = 0


class Judge(Envelope):
    type: Literal["judge"]
    decision: Key
    offer: Key | None = None
    choice: Any = None
    models: Annotated[list[Stand], Field(max_length=_MOST_MODELS)] | None = None


class Preview(Envelope):
    type: Literal["preview"]
    unit: Key | None = None
    decision: Key | None = None
    offer: Key | None = None
    choice: Any = None


class Together(Envelope):
    type: Literal["together"]
    decision: Key
    offers: Annotated[list[Key], Field(min_length=1, max_length=_MOST_UNITS)]
    point: tuple[Number, Number] | None = None


Question = Zones | Plan | Together | Judge | Preview
Request = Answer | Undo | Resume | Suggest | Question
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])

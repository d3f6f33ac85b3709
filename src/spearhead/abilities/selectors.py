"""Selectors say which things are meant: units, models, and the parts of the battlefield."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from spearhead.abilities.battlefield import Centre, EnemyEdge, Feature, Features, TerritoryOf
from spearhead.abilities.things import EachPicked, Joined, Listed, Narrowed, One, Picked, Things
from spearhead.abilities.wording import Called
from spearhead.engine import context as names
from spearhead.engine import terms
from spearhead.engine.context import Context
from spearhead.engine.grammar import (
    IS,
    Adjective,
    Claim,
    Clause,
    Definite,
    Noun,
    NounPhrase,
    Order,
    spaced,
)
from spearhead.engine.language import Not, Selector
from spearhead.engine.modifiers import Source
from spearhead.engine.terms import Kind
from spearhead.engine.unit import Model, Status, Unit
from spearhead.engine.warscroll import PieceKind
from spearhead.rules.setting_up import can_be_replaced, replacement_is_barred


class Allegiance(StrEnum):
    """The value is its adjective.

    In Doubles, an army's rules affect and target FRIENDLY units, which are its own. Where they only
    look at units, and in cards and twists, the word is ALLIED, which takes in the teammate's too.
    """

    ANY = ""
    FRIENDLY = "friendly"
    ALLIED = "allied"
    ENEMY = "enemy"


class Among(StrEnum):
    """Where units are looked for. The value is what follows "unit"."""

    TABLE = ""
    PIECES = "(manifestations and faction terrain too)"
    SURVIVORS = "(reserves included)"
    ALL = "(on the battlefield or not)"


# An enum's members are slow to look up, and no word is asked more often than `Units`.
_FRIENDLY, _ALLIED, _ENEMY = Allegiance.FRIENDLY, Allegiance.ALLIED, Allegiance.ENEMY
_GONE = (Status.DESTROYED, Status.OUT_OF_PLAY)
_TABLE, _PIECES, _SURVIVORS = Among.TABLE, Among.PIECES, Among.SURVIVORS


@dataclass(frozen=True)
class Units(Things):
    """As a condition, it holds of a unit of that allegiance, whether on the battlefield or not."""

    allegiance: Allegiance = Allegiance.ANY
    among: Among = Among.TABLE

    kind = Kind.UNIT

    def select(self, context: Context) -> Sequence[Any]:
        state, among, allegiance = context.state, self.among, self.allegiance
        if among is not _TABLE and among is not _PIECES:
            return [unit for unit in state.units if self.holds(context, unit)]
        side = context.side ^ (allegiance is _ENEMY) if allegiance else None
        units = state.on_table(side) if among is _TABLE else state.pieces(side)
        if allegiance is _FRIENDLY and len(state.players) > 2:
            return [unit for unit in units if unit.player == context.player]
        return units

    def holds(self, context: Context, it: Unit) -> bool:
        if self.among is _SURVIVORS and (it.status in _GONE or not it.warscroll.is_unit):
            return False
        allegiance = self.allegiance
        if allegiance is _FRIENDLY:
            return it.player == context.player
        if allegiance is _ENEMY:
            return it.side != context.side
        return it.side == context.side if allegiance is _ALLIED else isinstance(it, Unit)

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return not self.allegiance or (unit.side != source.side) == (self.allegiance is _ENEMY)

    def adjective(self) -> Adjective | None:
        plain = self.allegiance and self.among is _TABLE
        return Adjective(self.allegiance, Order.ALLEGIANCE) if plain else None

    def noun(self) -> NounPhrase:
        return Noun("unit", self.among, (Adjective(self.allegiance, Order.ALLEGIANCE),))


def is_of_units(things: Selector) -> bool:
    """Whether it chooses among the units on the battlefield."""
    while isinstance(things, Narrowed | Called):
        things = things.things
    return isinstance(things, Units) and things.among is _TABLE


@dataclass(frozen=True)
class Waiting(Things):
    """Friendly units that are off the battlefield in one of these ways, which `where` names."""

    where: str
    statuses: tuple[Status, ...]

    kind = Kind.UNIT

    def select(self, context: Context) -> Sequence[Any]:
        return [unit for unit in context.state.units if self.holds(context, unit)]

    def holds(self, context: Context, it: Unit) -> bool:
        return it.status in self.statuses and it.player == context.player and it.warscroll.is_unit

    def noun(self) -> NounPhrase:
        return Noun("unit", self.where, (Adjective(_FRIENDLY, Order.ALLEGIANCE),))


ABOARD = "aboard"
"""How a passenger's mark begins. Its vessel's name follows."""


@dataclass(frozen=True)
class Reserved(Waiting):
    """A passenger waits in its vessel, and so in no other kind of reserve."""

    def holds(self, context: Context, it: Unit) -> bool:
        marks = (key.name for key in context.state.marks if key.holder == it.key)
        return super().holds(context, it) and not any(name.startswith(ABOARD) for name in marks)


def reserved(where: str) -> Things:
    """Units put in reserve by a Deploy ability, to an army's own name for it: "in the tunnels"."""
    return Reserved(where, (Status.RESERVE,))


@dataclass(frozen=True)
class Replaceable(Things):
    """Those of the units that have been destroyed and can be replaced (Core Rules 24.2)."""

    units: Units

    kind = Kind.UNIT

    def select(self, context: Context) -> Sequence[Any]:
        return [unit for unit in context.state.units if self.holds(context, unit)]

    def holds(self, context: Context, it: Unit) -> bool:
        allowed = can_be_replaced(it) and not replacement_is_barred(context.state, it)
        return allowed and self.units.holds(context, it)

    def noun(self) -> NounPhrase:
        words = Adjective(spaced("destroyed, unreplaced", self.units.allegiance), Order.ALLEGIANCE)
        return Noun("unit", adjectives=(words,))

    def claim(self) -> Claim:
        if self.units != FRIENDLY:
            return super().claim()
        return Clause(IS, "among your destroyed units that can be replaced")


@dataclass(frozen=True)
class Pieces(Listed):
    """The pieces of one sort on the battlefield or, if `undeployed`, your own yet to deploy."""

    sort: PieceKind
    undeployed: bool = False

    kind = Kind.UNIT

    def select(self, context: Context) -> Sequence[Any]:
        pieces = (unit for unit in context.state.units if unit.warscroll.kind is self.sort)
        if self.undeployed:
            return [
                p for p in pieces if p.status is Status.UNDEPLOYED and p.player == context.player
            ]
        return [piece for piece in pieces if piece.on_table]

    def noun(self) -> NounPhrase:
        head = (
            "manifestation" if self.sort is PieceKind.MANIFESTATION else "faction terrain feature"
        )
        return Noun(head, "yet to deploy" * self.undeployed)


@dataclass(frozen=True)
class ModelsOf(Listed):
    units: Selector

    kind = Kind.MODEL
    unit_fields = ("units",)

    def select(self, context: Context) -> Sequence[Any]:
        return [model for unit in self.units.select(context) for model in unit.models]

    def noun(self) -> NounPhrase:
        return Noun("model", f"of {self.units.one()}")


@dataclass(frozen=True)
class AttackingModels(Listed):
    """In a trigger set off by an attack: the models that attacked the unit in that ability."""

    kind = Kind.MODEL
    needs_in_hand = (terms.ATTACK,)

    def select(self, context: Context) -> Sequence[Any]:
        attacker, attack = context.other, context.cause
        if attacker is None or attack is None:
            return ()
        strikers = {aim.model for aim in attack.scratch or () if aim.target is context.subject}
        return [model for model in attacker.models if model.number in strikers]

    def noun(self) -> NounPhrase:
        return Noun("model", "that attacked")


# Definite things


@dataclass(frozen=True)
class This(One):
    kind = Kind.UNIT
    needs_in_hand = (terms.USER,)

    def find(self, context: Context) -> Unit | None:
        return context.user

    def holds(self, context: Context, it: Any) -> bool:
        return it is context.user

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return unit.key == f"u{source.user}"

    def noun(self) -> NounPhrase:
        return Definite(self.user_text)


@dataclass(frozen=True)
class Other(Not):
    """Not this unit."""

    def adjective(self) -> Adjective:
        return Adjective("other", Order.OTHER)


@dataclass(frozen=True)
class General(One):
    """With `anywhere` it is found off the battlefield too."""

    anywhere: bool = False

    kind = Kind.UNIT

    def find(self, context: Context) -> Unit | None:
        for unit in context.state.units:
            if unit.general and unit.player == context.player and (unit.on_table or self.anywhere):
                return unit
        return None

    def could_hold(self, source: Source, unit: Unit) -> bool:
        return unit.player == source.player

    def noun(self) -> NounPhrase:
        return Definite(spaced("your general", Among.ALL * self.anywhere))


@dataclass(frozen=True)
class AnyTerrain(Joined):
    """The rules' "terrain feature" takes in faction terrain."""

    def noun(self) -> NounPhrase:
        return self.first.noun()


@dataclass(frozen=True)
class Subject(One):
    kind = Kind.UNIT
    needs_in_hand = (terms.SUBJECT,)

    def find(self, context: Context) -> Unit | None:
        return context.subject

    def noun(self) -> NounPhrase:
        return Definite("that unit")


@dataclass(frozen=True)
class Opposing(One):
    text: str = "the other unit in the attack"

    kind = Kind.UNIT
    needs_in_hand = (terms.ATTACK,)

    def find(self, context: Context) -> Unit | None:
        return context.other

    def noun(self) -> NounPhrase:
        return Definite(self.text)


@dataclass(frozen=True)
class SlainModel(One):
    kind = Kind.MODEL
    needs_in_hand = (terms.SLAIN,)

    def find(self, context: Context) -> Model | None:
        return context.model

    def holds(self, context: Context, it: Any) -> bool:
        return bool(it == context.model)  # A model is a value, made afresh each time.

    def noun(self) -> NounPhrase:
        return Definite("that model")


UNIT = Units()
FRIENDLY = Units(_FRIENDLY)
ALLIED = Units(_ALLIED)
ENEMY = Units(_ENEMY)
FRIENDLY_PIECES = Units(_FRIENDLY, Among.PIECES)
ENEMY_ANYWHERE = Units(_ENEMY, _SURVIVORS)
EVERY_UNIT = Units(among=Among.ALL)
UNDEPLOYED = Waiting("yet to deploy", (Status.UNDEPLOYED,))
IN_RESERVE = Waiting("in reserve", (Status.RESERVE, Status.HELD_BACK))
REPLACEABLE = Replaceable(FRIENDLY)
REPLACEABLE_ALLY = Replaceable(ALLIED)
MANIFESTATION = Pieces(PieceKind.MANIFESTATION)
FACTION_TERRAIN = Pieces(PieceKind.FACTION_TERRAIN)

THIS = This()
OTHER = Other(THIS)
GENERAL = General()
GENERAL_ANYWHERE = General(anywhere=True)
TARGET = Picked(names.TARGET, "the target")
EACH = Picked("each", "that unit")
EACH_TARGET = EachPicked(names.TARGET, "target")

# In a reaction: the unit that declared the ability, and what it picked.
DECLARER = Picked(names.DECLARER, "the declaring unit")
DECLARED_TARGET = Picked(names.DECLARED_TARGET, "that ability's target", "targeted by that ability")

# In a trigger: whom it happened to, the other unit in that attack, and the models concerned.
THAT = Picked(names.THAT, "that unit")
THAT_OTHER = Picked(names.THAT_OTHER, "the other unit in that attack")
SLAIN_MODEL = SlainModel()
ATTACKING_MODELS = AttackingModels()

# In a modifier's condition: the unit being asked about, and the other unit in its attack.
SUBJECT = Subject()
OPPOSING = Opposing()

OBJECTIVE = Features(Feature.OBJECTIVE)
TERRAIN = Features(Feature.TERRAIN)
ANY_TERRAIN: Things = AnyTerrain(TERRAIN, FACTION_TERRAIN)
RELIC = Features(Feature.RELIC)
MARKED_GROUND = Features(Feature.GROUND)
EDGE = Features(Feature.EDGE)
SHORT_EDGE = Features(Feature.SHORT_EDGE)
CORNER = Features(Feature.CORNER)
TERRITORY = Features(Feature.TERRITORY)
FRIENDLY_TERRITORY = TerritoryOf(enemy=False)
ENEMY_TERRITORY = TerritoryOf(enemy=True)
ENEMY_EDGE = EnemyEdge()
CENTRE = Centre()

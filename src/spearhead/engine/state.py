"""Everything about a battle that both players may see."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from spearhead.engine.ability import HeldAbility
from spearhead.engine.army import Army
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.battlefield import Battlefield, Terrain
from spearhead.engine.clock import Phase, Span
from spearhead.engine.events import Tag
from spearhead.engine.keywords import FLY
from spearhead.engine.modifiers import InForce, Source, Sources, ask, granted, index
from spearhead.engine.repertoire import Repertoire
from spearhead.engine.stacking import identified
from spearhead.engine.stats import KEYWORDS, MOBILE, NOT_CHARGED, TERRAIN_ABILITIES
from spearhead.engine.unit import CHARGED, NOWHERE, Status, Unit
from spearhead.engine.unit_keywords import has_keyword
from spearhead.engine.warscroll import PieceKind
from spearhead.geometry import Group, Scene

NOBODY = -1
"""The player of a mark that is no one's."""

_TURN, _PHASE = Span.TURN, Span.PHASE  # An enum's members are slow to look up.


class Player(NamedTuple):
    """`picked` are the regiment ability and enhancement. `did` is as `Unit.did`."""

    id: int
    side: int
    name: str
    army: Army
    repertoire: Repertoire
    did: dict[str, int]
    picked: tuple[HeldAbility, ...] = ()

    @property
    def tag(self) -> Tag:
        return Tag(f"p{self.id}", self.name)


class Side(NamedTuple):
    """`team` has its overlord first. Commands of cards set `aside` can still be played."""

    team: tuple[int, ...]
    vp: int = 0
    hand_size: int = 0
    discarded: tuple[str, ...] = ()
    scored: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()


class Did(StrEnum):
    TARGETED = "targeted"
    DAMAGED = "damaged"
    SLEW = "slew"
    DESTROYED = "destroyed"
    WRECKED = "wrecked"  # A manifestation or faction terrain, which is neither slain nor a unit.
    PASSED_ACROSS = "passed across"
    FOUGHT = "fought"
    ROLLED_TO_CHARGE = "rolled to charge"


class Deed(NamedTuple):
    """Something that a unit (or no unit) did to another this turn.

    `ranged` says which kind of attack did it, if one did; `serial` is the use of the ability.
    `weapon` is named only if it is among its player's `Repertoire.watched_weapons`.
    """

    did: Did
    unit: int | None
    other: int | None
    amount: int
    clock: int
    serial: int
    ranged: bool | None = None
    weapon: str = ""


class MarkKey(NamedTuple):
    """A player's count of something, on a thing or (`holder` "") on the player."""

    player: int
    name: str
    holder: str


class Layout:
    """Where everything stands, with what has been measured since anything last moved.

    `upheld` is a `State.control` whose terrain has all been found contested by its holders.
    """

    __slots__ = ("engaged", "scene", "upheld")

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.engaged: dict[int, tuple[int, ...]] | None = None
        self.upheld: dict[str, int] | None = None


@dataclass(eq=False, slots=True)
class State:
    """Only the lists are changed in place. Every other field is replaced, so copies share it.

    `clock` counts phases; `turn_began` and `round_began` are its readings then. `first` takes
    the round's first turn. `cursor` and `passes` are the place within the stage `step`.
    """

    plan: BattleRules
    battlefield: Battlefield
    players: list[Player]
    sides: list[Side]
    units: list[Unit] = field(default_factory=list)
    round: int = 0
    phase: Phase = Phase.PRE_BATTLE
    step: str = ""
    cursor: int = 0
    passes: int = 0
    clock: int = 0
    turn_began: int = 0
    round_began: int = 0
    serial: int = 0
    active: int = 0
    first: int = 0
    attacker: int = 0
    underdog: int | None = None
    seized: int | None = None
    twists: tuple[str, ...] = ()
    engaged_at_start: tuple[int, ...] = ()
    control: dict[str, int] = field(default_factory=dict)
    control_at_start: dict[str, int] = field(default_factory=dict)
    marks: dict[MarkKey, int] = field(default_factory=dict)
    fading: dict[MarkKey, Span] = field(default_factory=dict)
    deeds: tuple[Deed, ...] = ()
    passives: tuple[Source, ...] = ()
    lasting: tuple[Source, ...] = ()
    in_force: InForce = field(default_factory=dict)
    measured: Layout | None = None

    def copy(self, units: list[Unit] | None = None) -> State:
        """With `units`, it has those very ones in place of copies of its own."""
        return State(
            self.plan,
            self.battlefield,
            self.players.copy(),
            self.sides.copy(),
            [unit.copy() for unit in self.units] if units is None else units,
            self.round,
            self.phase,
            self.step,
            self.cursor,
            self.passes,
            self.clock,
            self.turn_began,
            self.round_began,
            self.serial,
            self.active,
            self.first,
            self.attacker,
            self.underdog,
            self.seized,
            self.twists,
            self.engaged_at_start,
            self.control,
            self.control_at_start,
            self.marks,
            self.fading,
            self.deeds,
            self.passives,
            self.lasting,
            self.in_force,
            self.measured,
        )

    # Who is who

    def overlord(self, side: int) -> int:
        return self.sides[side].team[0]

    def side_tag(self, side: int) -> Tag:
        names = (player.name for player in self.players if player.side == side)
        return Tag(f"s{side}", " and ".join(names))

    def thing(self, key: str) -> Any:
        """The unit or the part of the battlefield with this key."""
        return self.battlefield.by_key[key] if "/" in key else self.units[int(key[1:])]

    def on_table(self, side: int | None = None) -> list[Unit]:
        """The units proper: manifestations and faction terrain are not among them."""
        return [
            unit
            for unit in self.units
            if unit.on_table and (side is None or unit.side == side) and unit.warscroll.is_unit
        ]

    def pieces(self, side: int | None = None) -> list[Unit]:
        """All that stands on the table and can be attacked."""
        return [u for u in self.units if u.on_table and (side is None or u.side == side)]

    def faction_terrain(self) -> list[Unit]:
        return [u for u in self.pieces() if u.warscroll.kind is PieceKind.FACTION_TERRAIN]

    def combatants(self, side: int) -> list[Unit]:
        """All that has a combat range now. What cannot move has one only in the combat phase."""
        fighting = self.phase is Phase.COMBAT
        return [
            unit
            for unit in self.units
            if unit.on_table
            and unit.side == side
            and (fighting or not unit.warscroll.immobile or ask(self, MOBILE, unit))
        ]

    # Time

    def began(self, span: Span) -> int:
        """The clock's reading when the present phase, turn, round or battle began."""
        if span is _TURN:
            return self.turn_began
        if span is _PHASE:
            return self.clock
        return self.round_began if span is Span.ROUND else 0

    def did(self, doer: Unit | Player, what: str, span: Span = Span.TURN) -> bool:
        if what not in doer.did or doer.did[what] < self.began(span):
            return False
        return not (what == CHARGED and ask(self, NOT_CHARGED, doer))

    def note(
        self,
        did: Did,
        unit: Unit | None,
        other: Unit | None,
        amount: int = 1,
        ranged: bool | None = None,
        serial: int | None = None,
        weapon: str = "",
    ) -> None:
        """Without a `serial`, the deed belongs to the ability that was declared last."""
        ids = (unit.id if unit else None, other.id if other else None)
        serial = self.serial if serial is None else serial
        self.deeds += (Deed(did, *ids, amount, self.clock, serial, ranged, weapon),)

    # Places

    @property
    def layout(self) -> Layout:
        if self.measured is None:
            groups = tuple([u.shape for u in self.units if u.on_table and u.placed_on is None])
            self.measured = Layout(Scene(self.battlefield.table, groups))
        return self.measured

    @property
    def scene(self) -> Scene:
        return self.layout.scene

    def stand(self, unit: Unit, shape: Group) -> None:
        unit.shape, unit.status, unit.on_table = shape, Status.ON_TABLE, True
        unit.placed_on = self.measured = None
        if (flies := has_keyword(self, unit, FLY)) != shape.airborne:
            unit.shape, self.measured = Group(shape.bodies, flies), None
        for occupant in self.occupants(unit):
            occupant.shape = unit.shape

    def place_on(self, unit: Unit, feature: Unit) -> None:
        self.stand(unit, feature.shape)
        unit.shape, unit.placed_on, self.measured = feature.shape, feature.id, None

    def occupants(self, piece: Unit) -> list[Unit]:
        return [] if piece.warscroll.is_unit else [u for u in self.units if u.placed_on == piece.id]

    def take_off(self, unit: Unit, status: Status) -> None:
        unit.shape, unit.status, unit.on_table = NOWHERE, status, False
        unit.placed_on = self.measured = None

    def terrain_abilities(self, piece: Unit | Terrain) -> tuple[str, ...]:
        """With what effects give and take. A `Terrain`'s `abilities` are kept in step with it."""
        if isinstance(piece, Unit):
            printed = piece.warscroll.terrain_abilities
        else:
            printed = piece.abilities if piece.printed is None else piece.printed
        if not (changes := granted(ask(self, TERRAIN_ABILITIES, piece))):
            return printed
        names = dict.fromkeys([*printed, *changes])
        return tuple(name for name in names if name[0] != "-" and f"-{name}" not in names)

    def reshape(self, battlefield: Battlefield) -> None:
        self.battlefield, self.measured = battlefield, None

    # Effects

    def reindex(self) -> None:
        self.in_force = index(self.passives + self.lasting, self.in_force)
        self.update_flight()

    def begin_effects(self, sources: Iterable[Source]) -> None:
        self.in_force = self.in_force.copy()
        for source in map(identified, sources):
            self.lasting += (source,)
            hook = source.rule.hook
            self.in_force[hook] = Sources((*self.in_force.get(hook, ()), source))
        if KEYWORDS in self.in_force:
            self.update_flight()

    def update_flight(self) -> None:
        """Geometry reads Fly from a unit's shape, which must follow the keyword as it changes."""
        for unit in self.units:
            standing = unit.on_table and unit.placed_on is None
            if standing and has_keyword(self, unit, FLY) != unit.shape.airborne:
                self.stand(unit, unit.shape)

    def end_effects(self, ended: Callable[[Source], bool]) -> None:
        kept = tuple([source for source in self.lasting if not ended(source)])
        if len(kept) < len(self.lasting):
            self.lasting = kept
            self.reindex()

"""The five relics: their abilities, and where they can be put. Their sizes are inferred."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spearhead.abilities import (
    ALLIED, CHARGED, EACH, FRIENDLY_TERRITORY, ONCE_PER_TURN_ARMY, RELIC, TARGET, UNIT,
    YOUR_COMBAT_PHASE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Each, Passive, Pick, Said,
    SetUp, Span, Told, Weapons, beyond, d3_mortal_on_2, gets, named, picked, set_to, some, stats,
    the, ward, wholly_inside, wholly_within, within,
)  # fmt: skip
from spearhead.battlepacks.boards import RELIC as KIND
from spearhead.battlepacks.boards import Piece
from spearhead.battlepacks.open_placement import Clearance, OpenPlacement
from spearhead.battlepacks.terrain_set_up import add_terrain, piece_in_play
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import UNSTABLE, Battlefield
from spearhead.engine.context import Use
from spearhead.engine.decisions import Word
from spearhead.engine.grammar import sentence
from spearhead.engine.language import Selector, Step
from spearhead.engine.terms import Name
from spearhead.engine.unit import Unit
from spearhead.rules import landscape

FROM_ENEMIES, FROM_RELICS = 3, 6

BARREL = Piece("Barrel of Emberstone", KIND, 2.4, 2, 1.5, (UNSTABLE,))
CRATE = Piece("Crate of Aqua Ghyranis", KIND, 2.6, 1.6, 1.5, (UNSTABLE,))
CALTROPS = Piece("Ulguan Steel Caltrops", KIND, 3.5, 1.2, 0.5, (UNSTABLE,))
BARRICADE = Piece("Battered Barricade", KIND, 4, 1.2, 1.5, (UNSTABLE,))
MANHOLE = Piece("Inconspicuous Manhole", KIND, 2.2, 2, 0.5, (UNSTABLE,))


def _the(relic: Piece) -> Selector:
    return the(f"the {relic.name}", RELIC & named(relic.name))


_SNAGGED = UNIT & within(3, _the(CALTROPS)) & CHARGED

ABILITIES: tuple[Ability | Passive, ...] = (
    Ability(
        BARREL.name,
        YOUR_HERO_PHASE,
        ONCE_PER_TURN_ARMY,
        declare=Pick(ALLIED & within(3, _the(BARREL))),
        effect=gets(1, stats.WOUND, Span.TURN, weapons=Weapons(companion=False)),
    ),
    Passive(CRATE.name, ward(UNIT & wholly_within(6, _the(CRATE)), 5)),
    Ability(
        CALTROPS.name,
        YOUR_COMBAT_PHASE,
        ONCE_PER_TURN_ARMY,
        when=Said('a unit that charged this turn is within 3" of the caltrops', some(_SNAGGED)),
        effect=Told(
            "roll a D3 for each such unit: a 2 or 3 deals it that much mortal damage",
            Each(_SNAGGED, d3_mortal_on_2(EACH)),
        ),
        must=True,
    ),
    Passive(
        BARRICADE.name,
        set_to(UNIT & wholly_within(3, _the(BARRICADE)), stats.SHOT_WITHIN, 3),
        told='A unit wholly within 3" of the barricade can be shot only by models within 3" of it.',
    ),
    Ability(
        MANHOLE.name,
        YOUR_MOVEMENT_PHASE,
        ONCE_PER_TURN_ARMY,
        declare=Pick(ALLIED & wholly_within(3, _the(MANHOLE))),
        effect=SetUp(picked("that unit again"), wholly_inside(FRIENDLY_TERRITORY) & beyond(6)),
    ),
)


def as_option(relic: Piece) -> Word:
    ability = next(ability for ability in ABILITIES if ability.name == relic.name)
    return Word(relic.key, relic.name, f"{sentence(ability.timing_text)} {ability.describe()}")


def placement(field: Battlefield, relic: Piece, side: int, units: Sequence[Unit]) -> OpenPlacement:
    """Where the side may put a relic, whether or not it is on the battlefield already."""
    others = [piece for piece in field.terrain if piece.name != relic.name]
    clearances = (
        Clearance(FROM_RELICS, [piece for piece in others if piece.kind == KIND], "other relics"),
        Clearance(FROM_ENEMIES, [unit for unit in units if unit.side != side], "enemy units"),
        Clearance(0, [*others, *units], "terrain or a model"),
    )
    return OpenPlacement(field, relic, clearances, "Relics")


def _put(battle: Battle, use: Use, name: str) -> Procedure[None]:
    """Place a relic, or move it. One that moves keeps its key, and who first placed it."""
    state, relic = battle.state, piece_in_play(battle.state, name)
    field = state.battlefield
    where = placement(field, relic, use.side, state.on_table())
    if pose := (yield from where.ask(battle, use.player, use)):
        ground = relic.outline.posed(*pose)
        if any(piece.name == name for piece in field.terrain):
            moved = (replace(p, shape=ground) if p.name == name else p for p in field.terrain)
            landscape.change(battle, terrain=tuple(moved))
        else:
            add_terrain(battle, relic, ground, None)


_WHERE = f'more than {FROM_ENEMIES}" from enemy units and {FROM_RELICS}" from other relics'


@dataclass(frozen=True)
class PlaceRelic(Step):
    name: str

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return _put(battle, use, self.name)

    def describe(self) -> str:
        return f"place the {self.name}, {_WHERE}"


@dataclass(frozen=True)
class MoveRelic(Step):
    def reads(self) -> tuple[Name, ...]:
        return (TARGET.binding,)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for relic in use.picked():
            yield from _put(battle, use, relic.name)

    def describe(self) -> str:
        return f"move it anywhere {_WHERE}"

"""The Crypt of Blood and the Icon of Nulahmia, whose abilities either player can use."""

from dataclasses import dataclass

from spearhead.abilities import (
    ANY_COMBAT_PHASE, D3, END_OF_ANY_TURN, FRIENDLY, IT, ONCE_PER_TURN_ARMY, TERRAIN,
    YOU_ARE_UNDERDOG, Ability, MortalDamage, On, Pick, Span, Told, Weapons, called, gets, named,
    only_if, stats, within,
)  # fmt: skip
from spearhead.battlepacks.boards import SMALL, Piece
from spearhead.battlepacks.open_placement import Clearance, OpenPlacement
from spearhead.battlepacks.terrain_set_up import add_terrain, piece_in_play
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import COVER, LARGE, UNSTABLE
from spearhead.engine.context import Use
from spearhead.engine.language import Step
from spearhead.engine.timing import Timing

CRYPT = Piece("Crypt of Blood", LARGE, 4.5, 1.6, 2, (COVER, UNSTABLE))
ICON = Piece("Icon of Nulahmia", SMALL, 2, 2, 4, (COVER, UNSTABLE))

ICON_GAP = 3


def _gamble(name: str, timing: Timing, piece: Piece, boon: Step, bane: Step) -> Ability:
    roll = On(4, boon, plus=only_if(1, YOU_ARE_UNDERDOG), otherwise=bane)
    odds = f"roll a D6 (+1 for the underdog). On a 4+, {boon.describe()}"
    return Ability(
        name,
        timing,
        ONCE_PER_TURN_ARMY,
        declare=Pick(FRIENDLY & within(6, called(piece.name, TERRAIN & named(piece.name)))),
        effect=Told(f"{odds}. Otherwise, {bane.describe()}", roll),
    )


UNHOLY_DRAUGHT = _gamble(
    "Unholy Draught",
    ANY_COMBAT_PHASE,
    CRYPT,
    gets(1, stats.HIT, Span.TURN, weapons=Weapons(ranged=False, companion=False)),
    MortalDamage(D3, IT),
)
VEILED_PROMISES = _gamble(
    "Veiled Promises",
    END_OF_ANY_TURN,
    ICON,
    gets(3, stats.CONTROL_SCORE, Span.TURN),
    gets(-3, stats.CONTROL_SCORE, Span.TURN),
)


@dataclass(frozen=True)
class PlaceIcon(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        field, icon = battle.state.battlefield, piece_in_play(battle.state, ICON.name)
        clearances = (
            Clearance(0, field.objectives, "an objective"),
            Clearance(ICON_GAP, field.terrain, "all terrain"),
            Clearance(ICON_GAP, battle.state.on_table(), "all units"),
        )
        placement = OpenPlacement(field, icon, clearances, use.held.name)
        if pose := (yield from placement.ask(battle, use.player, use)):
            add_terrain(battle, icon, icon.outline.posed(*pose), None)

    def describe(self) -> str:
        return (
            f'place the {ICON.name} off the objectives, more than {ICON_GAP}" from all terrain and '
            f"units. It stays, and lets either player use {VEILED_PROMISES.name}"
        )

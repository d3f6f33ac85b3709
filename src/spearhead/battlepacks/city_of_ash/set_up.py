"""Setting up the manors and the starting relics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from spearhead.battlepacks.boards import Board, Piece, TerrainSetUp
from spearhead.battlepacks.city_of_ash import manors, relics
from spearhead.battlepacks.open_placement import OpenPlacement
from spearhead.battlepacks.terrain_set_up import add_terrain
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.decisions import Topic
from spearhead.rules.choosing import choose


@dataclass(frozen=True, eq=False)
class ManorsAndRelics(TerrainSetUp):
    """`starting` has the two relics that each realm begins with."""

    starting: Mapping[str, tuple[Piece, ...]]

    def place(self, battle: Battle, board: Board) -> Procedure[None]:
        """The manors, and then the starting relics, of which the defender has the choice."""
        state, manor = battle.state, board.piece(manors.MANOR.name)
        sides = (1 - state.attacker, state.attacker)
        for side in sides:
            sites = manors.sites(state.battlefield, side, manor)
            prompt = f"Choose the corner for your {manor.name}"
            site = yield from choose(
                state.overlord(side), Topic.TERRAIN, prompt, sites, asker=manor
            )
            add_terrain(battle, manor, sites[site], side)
        left = {
            relics.as_option(relic): relic
            for relic in self._starting_relics(board, state.battlefield)
        }
        for side in sides:
            player = state.overlord(side)
            relic = left.pop((yield from choose(player, Topic.OPTION, "Choose your relic", left)))
            if pose := (
                yield from _at_home(board, state.battlefield, side, relic).ask(battle, player)
            ):
                add_terrain(battle, relic, relic.outline.posed(*pose), side)

    def lacks_room(self, board: Board, field: Battlefield, side: int) -> Sequence[Piece]:
        manor = board.piece(manors.MANOR.name)
        if not manors.sites(field, side, manor):
            return [manor]
        starting = self._starting_relics(board, field)
        return [
            relic for relic in starting if not _at_home(board, field, side, relic).is_possible()
        ]

    def _starting_relics(self, board: Board, field: Battlefield) -> list[Piece]:
        return [board.piece(relic.name) for relic in self.starting[field.realm]]


def _at_home(board: Board, field: Battlefield, side: int, relic: Piece) -> OpenPlacement:
    anywhere = relics.placement(field, relic, side, ())
    return replace(anywhere, home=field.territories[side], hints=board.hints(field, side))

"""Putting terrain on a Spearhead board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, product

from spearhead.battlepacks.boards import HEIGHT, Board, Piece, TerrainSetUp
from spearhead.battlepacks.terrain_placement import Siting
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.grammar import listed
from spearhead.engine.state import State
from spearhead.engine.warscroll import slug
from spearhead.errors import BadInputError
from spearhead.geometry import Polygon
from spearhead.rules import landscape
from spearhead.rules.choosing import choose


def board_of(plan: BattleRules) -> Board:
    assert isinstance(plan.map, Board)
    return plan.map


def piece_in_play(state: State, name: str) -> Piece:
    return board_of(state.plan).piece(name)


def add_terrain(battle: Battle, piece: Piece, ground: Polygon, side: int | None) -> None:
    standing = battle.state.battlefield.terrain
    landscape.change(battle, terrain=(*standing, piece.covering(ground, len(standing), side)))


def place_terrain(battle: Battle) -> Procedure[None]:
    board = board_of(battle.state.plan)
    return board.terrain.place(battle, board)


def check_room(plan: BattleRules) -> None:
    """Refuse measurements with which the battle could not be set up."""
    board = board_of(plan)
    for realm, layout, side in product(board.realms, board.maps, (0, 1)):
        field = replace(
            board.battlefield, **board.scenery(realm), map=layout.key, territories=layout.halves
        )
        if pieces := board.terrain.lacks_room(board, field, side):
            raise BadInputError(
                f"With these board overrides there is no legal way to place the "
                f"{listed(piece.name for piece in pieces)} in the {layout.halves[side].name} "
                f"of {realm.name}'s {layout.key} map."
            )


@dataclass(frozen=True)
class OpenTerrain(TerrainSetUp):
    """Each side places a group of features anywhere legal in its territory.

    `groups` name the pieces, the largest first. With two groups the defender picks theirs.
    """

    groups: tuple[tuple[str, ...], ...]

    def place(self, battle: Battle, board: Board) -> Procedure[None]:
        state, defender = battle.state, 1 - battle.state.attacker
        groups = {_as_option(group): group for group in self._groups(board)}
        prompt = "Choose your terrain"
        own = yield from choose(state.overlord(defender), Topic.OPTION, prompt, groups)
        other = next((option for option in groups if option != own), own)
        for side, pieces in ((defender, groups[own]), (1 - defender, groups[other])):
            hints = board.hints(state.battlefield, side)
            for number, piece in enumerate(pieces):
                siting = Siting(state.battlefield, side, pieces[number:], hints[number:])
                pose = yield siting.decision(state.overlord(side))
                add_terrain(battle, piece, piece.outline.posed(*pose), side)

    def lacks_room(self, board: Board, field: Battlefield, side: int) -> Sequence[Piece]:
        sitings = (
            Siting(field, side, group, board.hints(field, side)) for group in self._groups(board)
        )
        return next((siting.pieces for siting in sitings if not siting.is_possible()), ())

    def _groups(self, board: Board) -> list[tuple[Piece, ...]]:
        """A Doubles team places the terrain of both of a board's players."""
        groups = [tuple(map(board.piece, group)) for group in self.groups]
        if board.height > HEIGHT:
            return [tuple(chain(*zip(groups[0], groups[-1], strict=True)))]
        return groups


def _as_option(group: Sequence[Piece]) -> Word:
    name = listed(piece.name for piece in group)
    lines = (
        f'{piece.name}: {piece.length:g}" long, with {listed(piece.abilities)}.' for piece in group
    )
    return Word(slug(name), name, "\n".join(dict.fromkeys(lines)))

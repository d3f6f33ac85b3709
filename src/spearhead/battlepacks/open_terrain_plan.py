"""The battleplan of the packs whose terrain goes wherever its player likes."""

from collections.abc import Sequence
from itertools import chain

from spearhead.battlepacks.boards import Piece
from spearhead.battlepacks.spearhead_plan import SpearheadPlan, add_terrain
from spearhead.battlepacks.terrain_placement import Siting
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.grammar import listed
from spearhead.engine.warscroll import slug
from spearhead.rules.choosing import choose


class OpenTerrainPlan(SpearheadPlan):
    """A plan in which each side places a group of features anywhere legal in its territory.

    `groups` name the pieces, the largest first. With two groups the defender picks theirs.
    """

    groups: tuple[tuple[str, ...], ...]

    def place_terrain(self, battle: Battle) -> Procedure[None]:
        state, defender = battle.state, 1 - battle.state.attacker
        groups = {_as_option(group): group for group in self._groups()}
        prompt = "Choose your terrain"
        own = yield from choose(state.overlord(defender), Topic.OPTION, prompt, groups)
        other = next((option for option in groups if option != own), own)
        for side, pieces in ((defender, groups[own]), (1 - defender, groups[other])):
            hints = self.hints(state.battlefield, side)
            for number, piece in enumerate(pieces):
                siting = Siting(state.battlefield, side, pieces[number:], hints[number:])
                pose = yield siting.decision(state.overlord(side))
                add_terrain(battle, piece, piece.outline.posed(*pose), side)

    def lacks_room(self, field: Battlefield, side: int) -> Sequence[Piece]:
        sitings = (Siting(field, side, group, self.hints(field, side)) for group in self._groups())
        return next((siting.pieces for siting in sitings if not siting.is_possible()), ())

    def _groups(self) -> list[tuple[Piece, ...]]:
        """A Doubles team places the terrain of both of a board's players."""
        groups = [tuple(map(self.piece, group)) for group in self.groups]
        if self.doubles:
            return [tuple(chain(*zip(groups[0], groups[-1], strict=True)))]
        return groups


def _as_option(group: Sequence[Piece]) -> Word:
    name = listed(piece.name for piece in group)
    lines = (
        f'{piece.name}: {piece.length:g}" long, with {listed(piece.abilities)}.' for piece in group
    )
    return Word(slug(name), name, "\n".join(dict.fromkeys(lines)))
